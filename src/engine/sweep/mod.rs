//! The sweep engine: visits every reachable board, and keeps no moves. It has two ways to do so.
//!
//! - `flood` finds the sizes and the solvable boards, at one bit a board.
//! - Layers follow the paths, and give the sizes too where a flood would not pay. [`layer`](super::layer) expands them,
//!   and explains the words: layer, page, group, entry and tag. Here `pass` runs them, `path_rows` holds path counts of
//!   any size, and `halves` lets a count end at the middle. `optima` keeps the layers, to find the shortest solutions.

mod flood;
mod halves;
mod optima;
mod pass;
mod path_rows;

use num_bigint::BigUint;

use super::column::{Column, Columns};
use super::counts::{Counts, Solutions};
use super::distances::{Distances, Request};
use super::layer::{Sieve, Totals};
use super::method::{Estimate, Footprint, Method, check_cells, footprint_of_a_whole_search, most_states};
use crate::puzzle::{Measure, Model, MoveTable, Packed};
use crate::{Resources, Result};
use flood::{Flooded, Wanted};
use pass::{Pass, PathsWanted, Swept};

/// Unless the sweep is asked for by name, it is not run on a puzzle that is known to have more boards than this.
const MAX_KNOWN_STATES: f64 = 10e9;

/// Layers pass over so many boards in the time that it takes to ask whether one is solvable.
const BOARDS_FOR_ONE_LOOKUP: u32 = 64;

pub(super) struct Sweep;

impl Method for Sweep {
    fn takes(&self, model: Model) -> Result<()> {
        check_cells(model, Packed::MAX_CELLS)
    }

    fn gives(&self, model: Model) -> Columns {
        let mut columns: Columns = Column::SIZES.into_iter().chain(Column::SHORTEST).collect();
        columns.extend(Column::CHEAPEST);
        columns.insert(Column::SolvableStates);
        if layered(model).is_acyclic || model.is_reversible {
            columns.insert(Column::Solutions);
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
        let seconds_a_board = match (wants_paths(wanted), model.is_acyclic) {
            (false, _) => 0.3e-9,
            // The solvable boards spare the layers most of their work.
            (true, true) if wanted.contains(&Column::SolvableStates) => 0.5e-9,
            (true, true) if wants_sizes(wanted) => 1.3e-9,
            (true, true) => 1e-9,
            // Each board must be looked up among those seen before.
            (true, false) => 15e-9,
        };
        // A flood also searches the halves, which are about as many as the root of the boards.
        let for_halves = if wants_sizes(wanted) { 1e-5 * states.sqrt() } else { 0.0 };
        Some(Estimate { seconds: 1e-3 + for_halves + states * seconds_a_board, footprint })
    }

    fn count(&mut self, model: Model, wanted: &Columns, resources: &Resources) -> Result<Counts> {
        let (of_costs, of_moves): (Columns, Columns) =
            wanted.iter().partition(|column| Column::CHEAPEST.contains(column));
        let mut counts = Counts::default();
        if of_costs.is_empty() || !of_moves.is_empty() {
            counts = by_moves(model, &of_moves, resources)?;
        }
        if model.has_costs() && !of_costs.is_empty() {
            counts = counts.or(by_cost(model, &of_costs, resources)?);
        }
        Ok(counts)
    }

    /// Its layers hold the shortest solutions alone, and the side that must open may have none of those.
    fn cost_of_distances(&self, model: Model, request: Request) -> Option<f64> {
        let is_served = request.is_for_the_shortest_at_any_cost() && request.first.is_none() && optima::suits(model);
        is_served.then(|| 1e-3 + 1.5e-9 * most_states(model, &Counts::default()))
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
    // With every move reversible, the layers up to the goal are nearly all, and they tell the solvable boards too.
    let layers_give_all = model.is_reversible && wants_paths(wanted);
    let mut flooded = None;
    if wants_sizes(wanted) && !layers_give_all && resources.tuning.bitmaps {
        let moves = wanted.contains(&Column::Edges) || wanted.contains(&Column::DeadEnds);
        flooded = flood::run(model, Wanted { moves, solvable: wanted.contains(&Column::SolvableStates) }, resources)?;
    }
    let Some(Flooded { counts, solvable }) = flooded else { return by_layers(layered(model), wanted, None, resources) };
    if counts.is_unsolvable() || !wants_paths(wanted) {
        return Ok(counts);
    }

    let is_few = |solvable: &BigUint| Some(solvable * BOARDS_FOR_ONE_LOOKUP) < counts.states;
    let pays = layered(model).is_acyclic && counts.solvable_states.as_ref().is_some_and(is_few);
    let solvable = solvable.filter(|_| pays).map(|boards| Sieve::new(move |board| boards.contains(board)));
    let of_paths = wanted.iter().copied().filter(|&column| !is_a_size(column)).collect();
    Ok(counts.or(by_layers(layered(model), &of_paths, solvable, resources)?))
}

/// The layers keep only the `solvable` boards, if those are given. No sizes may then be wanted.
fn by_layers(model: Model, wanted: &Columns, solvable: Option<Sieve>, resources: &Resources) -> Result<Counts> {
    let table = if solvable.is_some() { MoveTable::plain(model) } else { MoveTable::symmetric(model) };
    let pass = Pass { model, table: &table, wants_totals: wants_sizes(wanted), sieve: solvable.as_ref(), resources };
    let Swept { mut paths, totals } = pass.run(paths_wanted(model, wanted))?;
    // Layers hold only the shortest of the paths that backward moves allow, so they cannot count all solutions.
    if !model.is_acyclic
        && let Some(min_moves) = paths.min_moves
    {
        paths.solutions = Solutions::by_the_rules(model, min_moves);
    }
    let sizes = totals.filter(|_| solvable.is_none()).map(Totals::sizes).unwrap_or_default();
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
    let paths = Pass { model, table: &table, wants_totals: false, sieve: None, resources }.run(wanted)?.paths;
    let of_moves = if paths.is_unsolvable() { Counts::unsolvable() } else { Counts::default() };
    Ok(Counts { min_cost: paths.min_moves, cheapest_solutions: paths.shortest_solutions, ..of_moves })
}

/// Whether the column counts boards or moves, and not paths.
fn is_a_size(column: Column) -> bool {
    Column::SIZES.contains(&column) || column == Column::SolvableStates
}

fn wants_sizes(wanted: &Columns) -> bool {
    wanted.iter().any(|&column| is_a_size(column))
}

fn wants_paths(wanted: &Columns) -> bool {
    wanted.iter().any(|&column| !is_a_size(column))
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
