//! Boards, solutions and move graphs as SVG, and any SVG as PNG. All of it prints in black and white.

mod board;
mod graph;
mod layout;
mod png;
mod strip;

pub(crate) use graph::{MAX_BOARDS_DRAWN, draw_graph, too_large_to_draw};
pub(crate) use png::{missing_from_font, write_png};
pub(crate) use strip::{draw_solutions, gather_for_drawing};

use maud::{Markup, html};

/// The first is built into the program. The others stand in where an SVG is opened without it.
pub(super) const FONT: &str = "DejaVu Sans, Verdana, sans-serif";

// Blue and vermilion from Okabe and Ito's palette, which stay apart under colour blindness.
pub(super) const SAFE: &str = "#0072b2";
pub(super) const FATAL: &str = "#d55e00";
const INK: &str = "#1a1a1a";
const FAINT: &str = "#767676";

fn document(width: usize, height: usize, content: &Markup) -> String {
    let svg = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) }
            font-family=(FONT) font-size="13" fill=(INK) {
            rect width=(width) height=(height) fill="white" {}
            (content)
        }
    };
    svg.into_string() + "\n"
}

/// The tip that a path gets with `marker-end="url(#id)"`.
fn arrowhead(id: &str, colour: &str) -> Markup {
    html! {
        marker id=(id) viewBox="0 0 6 6" refX="5" refY="3" orient="auto"
            markerUnits="userSpaceOnUse" markerWidth="7" markerHeight="7" {
            path d="M0 0L6 3L0 6z" fill=(colour) {}
        }
    }
}

/// About how wide a text is at a font size.
fn text_width(text: &str, size: usize) -> usize {
    unicode_width::UnicodeWidthStr::width(text) * size * 58 / 100
}
