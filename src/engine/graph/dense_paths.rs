//! Counts paths layer by layer, for graphs in which so many boards are solvable that a depth-first
//! search would spend its time waiting for memory.

use num_bigint::BigUint;

use super::move_graph::MoveGraph;
use super::stored::{Node, Stretch};
use crate::engine::count_sheet::{CountSheet, SheetShare};
use crate::{Resources, Result};

/// Counts the solutions, or the shortest ones, of a graph with forward moves and one goal.
pub(super) fn count(graph: &MoveGraph, shortest_only: bool, resources: &Resources) -> Result<BigUint> {
    let (stored, solvable) = (&graph.stored, &graph.solvable);
    let Some(&goal) = stored.goals.first() else { return Ok(BigUint::ZERO) };
    let is_counted = |source: Node, target: Node| {
        solvable.contains(target) && (!shortest_only || solvable.moves_left(source) > solvable.moves_left(target))
    };
    let add_up = |Stretch { nodes, edges }: &Stretch, _, rows: &mut SheetShare| {
        for edge in &stored.graph.raw_edges()[edges.start as usize..edges.end as usize] {
            let (source, target) = (edge.source().index() as Node, edge.target().index() as Node);
            if is_counted(source, target) {
                rows.add((target - nodes.start) as usize, source);
            }
        }
    };
    // The latest sheet comes first, and only those are kept that a move can still come from.
    let mut sheets = vec![CountSheet::of_start(resources)?];
    let mut first = MoveGraph::START + 1;
    for stretches in &stored.layers[1..] {
        if first > goal {
            break;
        }
        resources.check_stop()?;
        let sheet = CountSheet::fill(first, stretches, |stretch| stretch.nodes.len(), &sheets, resources, add_up)?;
        first += sheet.boards() as Node;
        sheets.insert(0, sheet);
        sheets.truncate(graph.model().highest_rise());
    }
    Ok(CountSheet::paths_to(&sheets, goal))
}
