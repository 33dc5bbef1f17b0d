//! The graph engine: the whole move graph in petgraph, 16 bytes a board and 16 a move.

mod build;
mod costs_left;
mod dense_paths;
mod excerpt;
mod move_graph;
mod neighbourhood;
mod node_set;
mod paths;
mod random_play;
mod solvable;
mod stored;
mod structure;
#[cfg(test)]
mod tests;

pub use move_graph::MoveGraph;

pub(super) use excerpt::Excerpt;
pub(super) use neighbourhood::Neighbourhood;
pub(super) use node_set::NodeSet;
pub(crate) use paths::PathCounts;
pub(crate) use stored::Node;

use super::column::{Column, Columns};
use super::counts::{Counts, Solutions};
use super::distance_table::DistanceTable;
use super::distances::{Distances, Extent, Request};
use super::method::{Estimate, Footprint, Method, most_states};
use crate::puzzle::{Measure, Model};
use crate::resources::Buffer;
use crate::{Error, Limit, Resources, Result};
use costs_left::CostsLeft;

/// A board takes 16 bytes and each of its moves 16, and the search takes some on top.
const BYTES_PER_STATE: f64 = 40.0;

pub(super) struct Graph;

impl Method for Graph {
    fn takes(&self, model: Model) -> Result<()> {
        build::takes(model)
    }

    fn gives(&self, _: Model) -> Columns {
        Column::all().filter(|column| column.is_counted()).collect()
    }

    fn cost(&self, model: Model, _: &Columns, known: &Counts) -> Option<Estimate> {
        Some(Estimate { seconds: seconds(model, known), footprint: Footprint::BytesPerState(BYTES_PER_STATE) })
    }

    fn count(&mut self, model: Model, wanted: &Columns, resources: &Resources) -> Result<Counts> {
        let (stored, totals) = build::build(model, u64::MAX, resources)?.expect("no graph has 2^64 boards");
        let graph = MoveGraph::new(model, stored, resources)?;
        let stopped = |cause| graph.stored.stopped(model, cause);
        let paths = paths(&graph, wanted, resources).map_err(stopped)?;
        let structure = structure::count(&graph, wanted, resources).map_err(stopped)?;
        let cheapest = cheapest(&graph, wanted, resources).map_err(stopped)?;
        Ok(Counts {
            solvable_states: Some(graph.solvable_count().into()),
            ..totals.sizes().or(paths).or(structure).or(cheapest)
        })
    }

    /// On a plain grid with forward moves, the guided engine finds the same boards without the lost ones.
    fn cost_of_distances(&self, model: Model, _: Request) -> Option<f64> {
        let suits_guided = model.is_acyclic && model.plain_grid().is_some();
        (!suits_guided).then(|| seconds(model, &Counts::default()))
    }

    fn distances(&self, model: Model, request: Request, resources: &Resources) -> Result<Option<Distances>> {
        Ok(distances(model, request, resources)?.map(Distances::Table))
    }
}

fn seconds(model: Model, known: &Counts) -> f64 {
    1e-3 + 60e-9 * most_states(model, known)
}

/// Gives every solvable board, whatever the request, or `None` if there is no solution.
fn distances(model: Model, request: Request, resources: &Resources) -> Result<Option<DistanceTable>> {
    let limit = request.max_work;
    let graph = MoveGraph::build_within(model, limit, resources)?.ok_or(Error::Limit(Limit::Work { limit }))?;
    let mut solvable = Buffer::with_capacity(graph.solvable_count(), resources)?;
    let costs = (request.measure == Measure::Cost).then(|| CostsLeft::find(&graph, resources)).transpose()?;
    let left = |node| costs.as_ref().map_or_else(|| graph.moves_left(node), |costs| costs.get(node));
    solvable.extend(graph.solvable_nodes().filter_map(|node| Some((graph.packed(node).narrow(), left(node)?))))?;
    let mut table = DistanceTable::of_boards(solvable);
    table.can_loop = request.extent == Extent::All && solutions(&graph, false, resources)? == Solutions::Infinite;
    Ok(graph.goal().map(|_| table))
}

fn paths(graph: &MoveGraph, wanted: &Columns, resources: &Resources) -> Result<Counts> {
    let Some(min_moves) = graph.moves_left(MoveGraph::START) else { return Ok(Counts::unsolvable()) };
    let mut counts = Counts { min_moves: Some(min_moves.into()), ..Counts::default() };
    if wanted.contains(&Column::Solutions) {
        counts.solutions = Some(solutions(graph, false, resources)?);
    }
    if wanted.contains(&Column::ShortestSolutions) {
        let shortest = match &counts.solutions {
            Some(all) if graph.model().is_graded => all.clone(),
            _ => solutions(graph, true, resources)?,
        };
        let Solutions::Finite(shortest) = shortest else { unreachable!("a shortest path cannot loop") };
        counts.shortest_solutions = Some(shortest);
    }
    Ok(counts)
}

fn cheapest(graph: &MoveGraph, wanted: &Columns, resources: &Resources) -> Result<Counts> {
    if !graph.model().has_costs() || wanted.is_disjoint(&Column::CHEAPEST.into()) {
        return Ok(Counts::default());
    }
    let costs = CostsLeft::find(graph, resources)?;
    let mut counts = Counts { min_cost: costs.get(MoveGraph::START).map(Into::into), ..Counts::default() };
    if wanted.contains(&Column::CheapestSolutions) {
        let cheapest = PathCounts::cheapest(graph, &costs, resources)?.get(graph, MoveGraph::START);
        counts.cheapest_solutions = cheapest.finite().cloned();
    }
    Ok(counts)
}

fn solutions(graph: &MoveGraph, shortest_only: bool, resources: &Resources) -> Result<Solutions> {
    if graph.stored.goals.len() == 1 && solvable::are_dense(graph.solvable_count(), &graph.stored, resources) {
        return dense_paths::count(graph, shortest_only, resources).map(Solutions::Finite);
    }
    let search = if shortest_only { PathCounts::shortest } else { PathCounts::from_start };
    Ok(search(graph, resources)?.get(graph, MoveGraph::START))
}
