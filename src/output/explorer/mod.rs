//! The explorer: one HTML file in which a puzzle is played, with its graph as data.

mod data;
mod instructions;
mod page;

use std::io::Write;

use super::picture::{MAX_BOARDS_DRAWN, draw_bare_graph};
use crate::engine::DetailedView;
use crate::{Error, Limit, Result};

/// A browser holds the whole graph, and these keep the page to some tens of megabytes.
pub(crate) const MAX_BOARDS_EXPLORED: usize = 500_000;
const MAX_MOVES_EXPLORED: usize = 2_000_000;

/// What a page shows when it is opened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Opening {
    WithAnalysis,
    WithoutAnalysis,
    /// With its analysis, and a link back to the report whose page has this name.
    FromReport(&'static str),
}

pub(crate) fn too_large_to_explore() -> Error {
    Limit::ExploredGraph { boards: MAX_BOARDS_EXPLORED, moves: MAX_MOVES_EXPLORED }.into()
}

/// The view must have every move of its solvable boards, since the page takes a missing move for an illegal one.
pub(crate) fn write_explorer(out: &mut dyn Write, details: &DetailedView, opening: Opening) -> Result<()> {
    let view = &details.view;
    let moves: usize = view.nodes().map(|node| view.edge_count(node)).sum();
    if view.len() > MAX_BOARDS_EXPLORED || moves > MAX_MOVES_EXPLORED {
        return Err(too_large_to_explore());
    }
    let drawing = (view.len() <= MAX_BOARDS_DRAWN).then(|| draw_bare_graph(details));
    let (head, main) = (page::head(view.graph.puzzle()), page::main(view, moves, drawing, opening));

    // The data is streamed, so the tags around it are written by hand.
    writeln!(out, "<!DOCTYPE html><html lang=\"en\">{}<body>{}", head.into_string(), main.into_string())?;
    write!(out, "<script type=\"application/json\" id=\"graph\">")?;
    data::write(out, details)?;
    Ok(writeln!(out, "</script>\n<script>\n{}</script></body></html>", page::SCRIPT)?)
}
