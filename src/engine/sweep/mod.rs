//! The sweep engine: visits every reachable board, and keeps only those with moves still to make.
//!
//! [`layer`](super::layer) expands the layers, and explains the words: layer, page, group, entry and tag. Here `pass` runs
//! them, `path_rows` holds path counts of any size, and `halves` lets a count end at the middle. `optima` is a search of
//! its own, for the boards on the shortest solutions.

mod halves;
mod optima;
mod pass;
mod path_rows;

use super::column::{Column, Columns};
use super::counts::{Counts, Solutions};
use super::distances::{Distances, Extent, Request};
use super::layer::Totals;
use super::method::{Estimate, Footprint, Method, check_cells, footprint_of_a_whole_search, most_states};
use crate::puzzle::{Measure, Model, MoveTable, Packed};
use crate::{Resources, Result};
use pass::{Pass, PathsWanted, Swept};

/// Unless the sweep is asked for by name, it is not run on a puzzle that is known to have more boards than this.
const MAX_KNOWN_STATES: f64 = 10e9;

pub(super) struct Sweep;

impl Method for Sweep {
    fn takes(&self, model: Model) -> Result<()> {
        check_cells(model, Packed::MAX_CELLS)
    }

    fn gives(&self, model: Model) -> Columns {
        let mut columns: Columns = Column::SIZES.into_iter().chain(Column::SHORTEST).collect();
        columns.extend(Column::CHEAPEST);
        if layered(model).is_acyclic || model.is_reversible {
            columns.insert(Column::Solutions);
        }
        if model.is_reversible {
            columns.insert(Column::SolvableStates);
        }
        columns
    }

    fn cost(&self, model: Model, wanted: &Columns, known: &Counts) -> Option<Estimate> {
        let states = most_states(model, known);
        let footprint = match known.states {
            None => footprint_of_a_whole_search(model),
            Some(_) if states > MAX_KNOWN_STATES => Footprint::TooLarge,
            Some(_) => Footprint::Bearable,
        };
        // The paths take a slower pass over half of the layers, and the sizes a quicker one over all.
        let wants_both = wants_sizes(wanted) && !wanted.is_subset(&Column::SIZES.into());
        Some(Estimate { seconds: 1e-3 + states * if wants_both { 1.5e-9 } else { 1e-9 }, footprint })
    }

    fn count(&mut self, model: Model, wanted: &Columns, resources: &Resources) -> Result<Counts> {
        let (of_costs, of_moves): (Columns, Columns) =
            wanted.iter().partition(|column| Column::CHEAPEST.contains(column));
        let mut counts = Counts::default();
        if of_costs.is_empty() || !of_moves.is_empty() {
            counts = by_moves(layered(model), &of_moves, resources)?;
        }
        if model.has_costs() && !of_costs.is_empty() {
            counts = counts.or(by_cost(model, &of_costs, resources)?);
        }
        Ok(counts)
    }

    /// Its layers hold the shortest solutions alone, and the side that must open may have none of those.
    fn cost_of_distances(&self, model: Model, request: Request) -> Option<f64> {
        let wants_shortest = matches!(request.extent, Extent::Shortest | Extent::Short) && request.first.is_none();
        (wants_shortest && request.measure == Measure::Moves && !model.is_acyclic)
            .then(|| 1e-3 + 1e-9 * most_states(model, &Counts::default()))
    }

    fn distances(&self, model: Model, _: Request, resources: &Resources) -> Result<Option<Distances>> {
        Ok(optima::distances(model, resources)?.map(Distances::Table))
    }
}

/// Several goals lie at different distances from the start. The nearest come first only if the layers count moves.
fn layered(model: Model) -> Model {
    if model.has_gaps_anywhere() { model.by_depth(Measure::Moves) } else { model }
}

fn by_moves(model: Model, wanted: &Columns, resources: &Resources) -> Result<Counts> {
    let table = MoveTable::symmetric(model);
    let pass = Pass { model, table: &table, wants_totals: wants_sizes(wanted), resources };
    let Swept { mut paths, totals } = pass.run(paths_wanted(model, wanted))?;
    if !model.is_acyclic
        && let Some(min_moves) = paths.min_moves
    {
        paths.solutions = solutions_with_backward_moves(model, min_moves);
    }
    let sizes = totals.map(Totals::sizes).unwrap_or_default();
    if !paths.is_unsolvable() && model.is_reversible {
        // Every board leads back to the start, and so to the goal.
        paths.solvable_states = sizes.states.clone();
    }
    Ok(sizes.or(paths))
}

/// A pass whose layers count the cost is Dijkstra's search, and its shortest paths are the cheapest.
fn by_cost(model: Model, wanted: &Columns, resources: &Resources) -> Result<Counts> {
    let model = model.by_depth(Measure::Cost);
    let table = MoveTable::symmetric(model);
    let wanted =
        if wanted.contains(&Column::CheapestSolutions) { PathsWanted::Counts } else { PathsWanted::FewestMoves };
    let paths = Pass { model, table: &table, wants_totals: false, resources }.run(wanted)?.paths;
    let of_moves = if paths.is_unsolvable() { Counts::unsolvable() } else { Counts::default() };
    Ok(Counts { min_cost: paths.min_moves, cheapest_solutions: paths.shortest_solutions, ..of_moves })
}

/// The solvable boards count as a size, since the sweep knows them only where they are all boards or none.
fn wants_sizes(wanted: &Columns) -> bool {
    Column::SIZES.iter().chain([&Column::SolvableStates]).any(|column| wanted.contains(column))
}

fn paths_wanted(model: Model, wanted: &Columns) -> PathsWanted {
    if wanted.contains(&Column::ShortestSolutions) || (wanted.contains(&Column::Solutions) && model.is_acyclic) {
        PathsWanted::Counts
    } else if wanted.contains(&Column::MinMoves) {
        PathsWanted::FewestMoves
    } else {
        PathsWanted::Existence
    }
}

/// Layers hold only the shortest of the paths that backward moves allow, so a pass cannot count all solutions. This
/// gives their number where the rules tell it.
fn solutions_with_backward_moves(model: Model, min_moves: u64) -> Option<Solutions> {
    match min_moves {
        0 => Some(1.into()),
        // A first move that does not end the game can be taken back, and made again, any number of times.
        2.. if model.is_reversible => Some(Solutions::Infinite),
        _ => None,
    }
}
