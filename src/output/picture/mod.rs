//! Boards, solutions and move graphs as SVG, and any SVG as PNG. All of it prints in black and white.

mod arrows;
mod board;
mod diamond;
mod graph;
mod layout;
mod png;
mod strip;
mod tour;

pub(crate) use diamond::draw_diamond;
pub(crate) use graph::{KEY_TO_COSTS, MAX_BOARDS_DRAWN, draw_bare_graph, draw_graph, graph_keys};
pub(crate) use png::{missing_from_font, write_png};
pub(crate) use strip::{check_drawable, draw_solutions, gather_for_drawing};
pub(crate) use tour::draw_tours;

use maud::{Markup, html};

use crate::{Move, Puzzle};

/// The first is built into the program. The others stand in where an SVG is opened without it.
pub(super) const FONT: &str = "DejaVu Sans, Verdana, sans-serif";

// Blue and vermilion from Okabe and Ito's palette, which stay apart under colour blindness.
pub(super) const SAFE: &str = "#0072b2";
pub(super) const FATAL: &str = "#d55e00";
const INK: &str = "#1a1a1a";
const FAINT: &str = "#767676";

type Point = (f64, f64);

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
fn arrowhead(id: &str, colour: &str, size: usize) -> Markup {
    html! {
        marker id=(id) viewBox="0 0 6 6" refX="5" refY="3" orient="auto"
            markerUnits="userSpaceOnUse" markerWidth=(size) markerHeight=(size) {
            path d="M0 0L6 3L0 6z" fill=(colour) {}
        }
    }
}

/// The tip for `marker-start`. SVG 1.1, which is all that some converters read, cannot turn an [`arrowhead`] round.
fn backward_arrowhead(id: &str, colour: &str, size: usize) -> Markup {
    html! {
        marker id=(id) viewBox="0 0 6 6" refX="1" refY="3" orient="auto"
            markerUnits="userSpaceOnUse" markerWidth=(size) markerHeight=(size) {
            path d="M6 0L0 3L6 6z" fill=(colour) {}
        }
    }
}

/// The path of a move, which stops `clearance` short of its end. A slide is straight, and a jump bows to its left.
fn arrow((x0, y0): Point, (x1, y1): Point, is_slide: bool, clearance: f64) -> String {
    let bow = if is_slide { 0.0 } else { 0.25 };
    let (x, y) = (x0.midpoint(x1) + bow * (y1 - y0), y0.midpoint(y1) - bow * (x1 - x0));
    let cut = clearance / (x1 - x).hypot(y1 - y);
    format!("M{x0} {y0}Q{x:.1} {y:.1} {:.1} {:.1}", x1 - cut * (x1 - x), y1 - cut * (y1 - y))
}

/// Gives nothing, or a text such as `, cost 14`.
fn cost_of_solution(puzzle: &Puzzle, moves: &[Move]) -> String {
    let cost: u64 = moves.iter().map(|&step| puzzle.rules().cost(puzzle.start(), step)).sum();
    if puzzle.rules().has_costs() { format!(", cost {cost}") } else { String::new() }
}

/// About how wide a text is at a font size.
fn text_width(text: &str, size: usize) -> usize {
    unicode_width::UnicodeWidthStr::width(text) * size * 58 / 100
}
