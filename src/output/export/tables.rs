//! The graph as three CSV tables: nodes, edges and layers.

use std::io::Write;

use serde::Serialize;

use super::{Edge, View};
use crate::engine::PathCounts;
use crate::{Resources, Result};

pub(super) fn write_nodes(out: &mut dyn Write, view: &View, resources: &Resources) -> Result<()> {
    let graph = view.graph;
    let (depths, paths) = (graph.depths(resources)?, PathCounts::from_everywhere(graph, resources)?);
    let mut csv = csv::Writer::from_writer(out);
    csv.write_record(["id", "board", "depth", "moves_left", "paths_to_goal"])?;
    view.each_node(resources, |node| {
        let (board, paths) = (graph.board(node).to_string(), paths.get(node).to_string());
        Ok(csv.serialize((node, board, depths[node as usize], graph.moves_left(node), paths))?)
    })?;
    Ok(csv.flush()?)
}

pub(super) fn write_edges(out: &mut dyn Write, view: &View, resources: &Resources) -> Result<()> {
    let shape = view.graph.puzzle().start();
    let mut csv = csv::Writer::from_writer(out);
    csv.write_record(["source", "target", "piece", "from", "to", "kind"])?;
    view.each_edge(resources, |Edge { source, target, step, .. }| {
        Ok(csv.serialize((source, target, step.piece.cell().symbol(), step.from, step.to, step.kind(shape)))?)
    })?;
    Ok(csv.flush()?)
}

/// The boards at one depth, and the moves from them.
#[derive(Default, Serialize)]
pub(crate) struct Depth {
    pub(crate) depth: usize,
    pub(crate) states: u64,
    pub(crate) edges: u64,
    pub(crate) dead_ends: u64,
    pub(crate) solvable_states: u64,
}

pub(crate) fn depths(view: &View, resources: &Resources) -> Result<Vec<Depth>> {
    let (graph, mut table) = (view.graph, Vec::new());
    let depths = graph.depths(resources)?;
    view.each_node(resources, |node| {
        let depth = depths[node as usize] as usize;
        table.extend((table.len()..=depth).map(|depth| Depth { depth, ..Depth::default() }));
        let row = &mut table[depth];
        row.states += 1;
        row.edges += view.edge_count(node) as u64;
        row.dead_ends += u64::from(graph.is_dead_end(node));
        row.solvable_states += u64::from(graph.moves_left(node).is_some());
        Ok(())
    })?;
    Ok(table)
}

pub(crate) fn write_depths(out: &mut dyn Write, table: &[Depth]) -> Result<()> {
    let mut csv = csv::Writer::from_writer(out);
    table.iter().try_for_each(|row| csv.serialize(row))?;
    Ok(csv.flush()?)
}
