//! The graph as CSV tables: its nodes, its edges, its layers, and the lengths of its solutions.

use std::io::Write;

use crate::Result;
use crate::engine::{Depth, DetailedView, Edge, Length, View};
use crate::output::inert;
use crate::output::lettering::Lettering;

pub(crate) fn write_nodes(out: &mut dyn Write, details: &DetailedView, lettering: &Lettering) -> Result<()> {
    let (view, graph) = (&details.view, &details.view.graph);
    let mut csv = csv::Writer::from_writer(out);
    let has_costs = graph.puzzle().rules().has_costs();
    csv.write_record(
        ["id", "board", "depth", "moves_left", "paths_to_goal"].into_iter().chain(has_costs.then_some("cost_left")),
    )?;
    view.each_node(|node| {
        let board = inert(&lettering.board(&graph.board(node)));
        let paths = details.known_paths_to_goal(node).map(|paths| paths.to_string());
        let fields = (view.number(node), board, details.depth(node), graph.moves_left(node), paths);
        Ok(if has_costs { csv.serialize((fields, details.cost_left(node))) } else { csv.serialize(fields) }?)
    })?;
    Ok(csv.flush()?)
}

pub(crate) fn write_edges(out: &mut dyn Write, view: &View, lettering: &Lettering) -> Result<()> {
    let (shape, rules) = (view.graph.puzzle().start(), view.graph.puzzle().rules());
    let mut csv = csv::Writer::from_writer(out);
    csv.write_record(
        ["source", "target", "piece", "from", "to", "kind"].into_iter().chain(rules.has_costs().then_some("cost")),
    )?;
    view.each_edge(|Edge { source, target, step, .. }| {
        let (source, target) = (view.number(source), view.number(target));
        let fields = (source, target, inert(lettering.side(step.piece)), step.from, step.to, step.kind(shape, rules));
        Ok(if rules.has_costs() { csv.serialize((fields, rules.cost(shape, step))) } else { csv.serialize(fields) }?)
    })?;
    Ok(csv.flush()?)
}

/// Leaves the solvable boards empty where they are not known.
pub(crate) fn write_layers(out: &mut dyn Write, view: &View) -> Result<()> {
    let mut csv = csv::Writer::from_writer(out);
    csv.write_record(["depth", "states", "edges", "dead_ends", "solvable_states"])?;
    for Depth { depth, states, edges, dead_ends, solvable_states } in view.by_depth()? {
        csv.serialize((depth, states, edges, dead_ends, view.knows_solvable_boards().then_some(solvable_states)))?;
    }
    Ok(csv.flush()?)
}

pub(crate) fn write_depths(out: &mut dyn Write, table: &[Depth]) -> Result<()> {
    let mut csv = csv::Writer::from_writer(out);
    for row in table {
        csv.serialize(row)?;
    }
    Ok(csv.flush()?)
}

pub(crate) fn write_lengths(out: &mut dyn Write, lengths: &[Length]) -> Result<()> {
    writeln!(out, "moves,solutions")?;
    for Length { moves, solutions } in lengths {
        writeln!(out, "{moves},{solutions}")?;
    }
    Ok(())
}
