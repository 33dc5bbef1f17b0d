//! One puzzle seen closely: its graph, its solutions, and its boards by depth.

use maud::html;

use super::section::{Picture, Section};
use crate::engine::MoveGraph;
use crate::output::chart::{Axis, Look, Panel, Series, plot};
use crate::output::export::{self, Depth, Format, View};
use crate::output::picture::{draw_graph, draw_solutions};
use crate::puzzle::Packed;
use crate::text::{counted, grouped, shorten};
use crate::{Census, Engine, Resources, Result, solve};

/// A graph that fits a page: classic N=3 has 72 boards, and N=4 has 195.
const BOARDS_ON_A_PAGE: u32 = 150;
/// Without such a graph, one of up to this size is drawn and the reader scrolls.
const BOARDS_WITH_SCROLLING: u32 = 500;
/// A graph that is built a second time without being noticed.
const BOARDS_REBUILT_QUICKLY: u32 = 1_000_000;

/// The largest puzzle with up to `ideal` boards, or else the smallest that is `tolerable`.
fn example(rows: &[Census], ideal: u32, tolerable: impl Fn(&Census) -> bool) -> Option<&Census> {
    let candidates =
        || rows.iter().filter(|row| row.puzzle.start().cells().len() <= Packed::MAX_CELLS && tolerable(row));
    let largest = candidates().rev().filter(|row| row.states <= ideal.into()).max_by_key(|row| &row.states);
    largest.or_else(|| candidates().min_by_key(|row| &row.states))
}

pub(super) fn drawing(rows: &[Census], resources: &Resources) -> Result<Option<Section>> {
    let Some(row) = example(rows, BOARDS_ON_A_PAGE, |row| row.states <= BOARDS_WITH_SCROLLING.into()) else {
        return Ok(None);
    };
    let graph = MoveGraph::build(&row.puzzle, resources)?;
    let view = View::new(&graph, None, resources)?;
    let table = |format| {
        let mut bytes = Vec::new();
        export::write(&mut bytes, format, &view, resources).map(|()| bytes)
    };
    let caption =
        "Every reachable board, by its distance from the start. Open the SVG and point at a board for its details.";
    let mut section = Section::new("graph", format!("The graph of {}", shorten(row.puzzle.name(), 40)))
        .block(html! { p {
            "From " code { (row.puzzle.start()) } ", " (counted(graph.nodes().len(), "board")) " can be reached, and from "
            (grouped(graph.solvable_count())) " of them the goal can. A fatal move is legal, but leaves those boards for good."
        } })
        .figure("graph", Picture::Drawing(draw_graph(&view, resources)?), caption, &["nodes.csv", "edges.csv"])?
        .file("nodes.csv", table(Format::Nodes)?)
        .file("edges.csv", table(Format::Edges)?);
    if let Some(solution) = solve(&row.puzzle, resources)? {
        let (svg, drawn) = draw_solutions(&row.puzzle, solution, 2)?;
        let caption = match (drawn.len(), row.solutions == Some(2.into())) {
            (1, _) => "Its shortest solution.",
            (_, true) => "Its two solutions.",
            (_, false) => "Its first two shortest solutions, in dictionary order.",
        };
        section = section.figure("solutions", Picture::Drawing(svg), caption, &["edges.csv"])?;
    }
    Ok(Some(section))
}

pub(super) fn depths(rows: &[Census], resources: &Resources) -> Result<Option<Section>> {
    let fits = |row: &Census| row.engine == Engine::Graph || row.states <= (BOARDS_REBUILT_QUICKLY / 10).into();
    let Some(row) = example(rows, BOARDS_REBUILT_QUICKLY, fits) else { return Ok(None) };
    let graph = MoveGraph::build(&row.puzzle, resources)?;
    let table = export::depths(&View::new(&graph, None, resources)?, resources)?;
    drop(graph);

    let series = |name: &str, look, value: fn(&Depth) -> u64| {
        let points = table.iter().map(|depth| (depth.depth as f64, Some(value(depth).into()))).collect();
        Series { name: name.into(), look, points, line: true, markers: true }
    };
    let series = vec![
        series("all boards", Look::DISC, |depth| depth.states),
        series("dead ends", Look::TRIANGLE, |depth| depth.dead_ends),
        series("solvable", Look::DIAMOND, |depth| depth.solvable_states),
    ];
    let name = shorten(row.puzzle.name(), 40);
    let axis = Axis::whole("depth, the fewest moves from the start", 0, table.len() as u64 - 1);
    let chart = plot(&format!("Boards by depth in {name}"), &[Panel::new(axis, "boards", 2, series)])?;
    let most = |value: fn(&Depth) -> u64| table.iter().map(value).max().unwrap_or(0);
    let caption = format!(
        "The widest layer of {name} has {}, and no layer has more than {}.",
        counted(most(|depth| depth.states), "board"),
        counted(most(|depth| depth.solvable_states), "solvable one")
    );
    let mut csv = Vec::new();
    export::write_depths(&mut csv, &table)?;
    Section::new("depth", "Boards by depth")
        .file("layers.csv", csv)
        .figure("layers", Picture::Chart(chart), &caption, &["layers.csv"])
        .map(Some)
}
