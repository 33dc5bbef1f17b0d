//! One puzzle seen closely: its graph, its solutions, and its boards by depth.

use maud::html;

use super::analysis::{Analysis, Example};
use super::layout::caption;
use super::section::{Fit, Outline, Section};
use crate::Result;
use crate::engine::Depth;
use crate::findings::Design;
use crate::output::chart::{Axis, Look, Panel, Series, Unit, plot};
use crate::output::explorer::{Opening, write_explorer};
use crate::output::export;
use crate::output::lettering::Lettering;
use crate::output::picture::{draw_graph, draw_solutions};
use crate::output::statement::scope;
use crate::text::{counted, grouped};

pub(super) const EXPLORER: &str = "explorer.html";
const GRAPH_DRAWING: [&str; 2] = ["graph.svg", "graph.png"];
const SOLUTIONS_DRAWING: [&str; 2] = ["solutions.svg", "solutions.png"];
const NODES: &str = "nodes.csv";
const EDGES: &str = "edges.csv";
const LAYERS_CHART: &str = "layers";

pub(super) const GRAPH: Outline = Outline {
    id: "graph",
    title: "The graph",
    compose: drawing,
    charts: &[],
    other_files: &[
        GRAPH_DRAWING[0],
        GRAPH_DRAWING[1],
        SOLUTIONS_DRAWING[0],
        SOLUTIONS_DRAWING[1],
        NODES,
        EDGES,
        EXPLORER,
    ],
};

pub(super) const DEPTHS: Outline =
    Outline { id: "depth", title: "Boards by depth", compose: depths, charts: &[LAYERS_CHART], other_files: &[] };

fn drawing(analysis: &Analysis, section: &mut Section) -> Result<()> {
    let Some(Example { row, graph: details, solutions }) = &analysis.example else { return Ok(()) };
    let graph = &details.view.graph;
    let lettering = &Lettering::default();
    let mut nodes = Vec::new();
    export::write_nodes(&mut nodes, details, lettering)?;
    let mut edges = Vec::new();
    export::write_edges(&mut edges, &details.view, lettering)?;
    let mut explorer = Vec::new();
    write_explorer(&mut explorer, details, Opening::FromReport(super::contents::PAGE))?;
    let caption = "Every reachable board stands at its distance from the start. The goal can be reached from the shaded ones, \
        dashed arrows are fatal moves, and a cross marks a dead end. Open the picture for its full size, and point at a board for its details.";
    section.title = format!("The graph of {}", analysis.name_of(row));
    section.block(html! { p {
        "From " code { (row.puzzle.start()) } ", " (counted(graph.nodes().len(), "board")) " can be reached. The \
         goal can be reached from "
        (grouped(graph.solvable_count())) " of them. A fatal move is legal, but after it the goal is out of reach."
    } });
    section.drawing(GRAPH_DRAWING, draw_graph(details, lettering)?, Fit::Whole, caption, &[NODES, EDGES])?;
    section.file(NODES, nodes);
    section.file(EDGES, edges);
    section.file(EXPLORER, explorer);
    if !solutions.is_empty() {
        let svg = draw_solutions(&row.puzzle, solutions);
        let best = scope::optimum(row.puzzle.rules());
        let caption = match (solutions.len(), row.counts.solutions == Some(2.into())) {
            (1, _) => format!("This is its {best} solution."),
            (_, true) => "These are its two solutions.".into(),
            (_, false) => format!("These are its first two {best} solutions, in dictionary order."),
        };
        section.drawing(SOLUTIONS_DRAWING, svg, Fit::Legible, &caption, &[EDGES])?;
    }
    Ok(())
}

fn depths(analysis: &Analysis, section: &mut Section) -> Result<()> {
    let Some((row, table)) = &analysis.depths else { return Ok(()) };

    let series = |name: &str, look, value: fn(&Depth) -> u64| {
        let points = table.iter().filter_map(|depth| Some((depth.depth? as f64, Some(value(depth).into())))).collect();
        Series::new(name, look, points)
    };
    let series = vec![
        series("all boards", Look::nth(0), |depth| depth.states),
        series("dead ends", Look::nth(2), |depth| depth.dead_ends),
        series("solvable", Look::nth(1), |depth| depth.solvable_states),
    ];
    let name = analysis.name_of(row);
    let axis = Axis::whole("depth, the fewest moves from the start", 0, table.len() as u64 - 1);
    let most = |value: fn(&Depth) -> u64| table.iter().map(value).max().unwrap_or(0);
    let widths = format!(
        "At any one depth, {name} has at most {}, and at most {}.",
        counted(most(|depth| depth.states), "board"),
        counted(most(|depth| depth.solvable_states), "solvable one")
    );
    let mut csv = Vec::new();
    export::write_depths(&mut csv, table)?;
    let caption = caption(&Design::of(std::slice::from_ref(row)), &format!("Boards by depth in {name}"), vec![widths]);
    section.chart(LAYERS_CHART, plot(caption, &[Panel::new(axis, Unit::new("boards", 2), series)])?, csv)
}
