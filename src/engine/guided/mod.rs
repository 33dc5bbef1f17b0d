//! The guided engine: a heuristic search that goes only where a solution can go.
//!
//! Nearly all reachable boards are lost, and most show it within a few neighbouring columns. So the engine first
//! solves those as small puzzles of their own, and then drops every board that one of them cannot finish.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | slice | A column or a row, whichever fewer pieces have to cross between |
//! | strip | Some neighbouring slices, and of the rest only how many pieces lie on each side. The board is the widest. |
//! | state space | The puzzle that a strip sees. It allows any move that the outside might supply. |
//! | waste | By how much a move falls short of the longest, paid at each of its ends. Least waste is fewest moves. |
//! | pattern database | A strip's states on its solutions, each with the least waste still to come |
//! | heuristic | The best sum over databases whose strips share no slice. It is a lower bound on the waste left. |
//! | pass | A search from the start, layer by layer, and then back to the states on solutions |
//! | layer | The states at one distance travelled from the start. A move *rises* by its distance. |
//! | budget | The most waste that a pass allows. Iterative deepening raises it until a solution appears. |
//! | beam | The few states of each layer from which a quick pass goes on |
//! | work | The number of states that passes have looked at |
//! | time reversal | A state as it looks in a solution played backwards. It lets a pass end at the middle. |
//!
//! Take `AA_BB` and the strip of its first four cells. After two slides of A, the strip sees `_AAB` and one B beyond it.
//! Nothing can enter the gap, so that state is in no solution of the strip, and its database lacks it:
//!
//! ```text
//! board     the strip sees    its database
//! AA_BB     AA_B              has it
//! A_ABB     A_AB              has it
//! ABA_B     ABA_              has it
//! _AABB     _AAB              lacks it, so the board is dropped with all that would follow
//! ```
//!
//! A strip is searched just as the board is, guided by the narrower strips within it: see `hierarchy`.

mod arrivals;
mod block;
mod database;
mod distances;
mod exhaustive;
mod finished_pass;
mod forward_pass;
mod heuristic;
mod hierarchy;
mod paths;
mod probe;
mod question;
mod quick;
mod search;
mod sieve;
mod sliced_puzzle;
mod state;
mod state_space;
mod strip;
mod strip_move;
mod survey;
mod table;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, PoisonError};

use super::column::{Column, Columns};
use super::counts::Counts;
use super::distances::{Distances, Request};
use super::kind::Engine;
use super::method::{Estimate, Footprint, Method, check_cells, footprint_of_a_whole_search, most_states, suited_grid};
use crate::puzzle::{Model, Packed, PlainGrid};
use crate::{Puzzle, Resources, Result};
use question::ask;
use search::GuidedSearch;
use sliced_puzzle::SlicedPuzzle;

/// Unasked, the engine does not start on a puzzle that is known to have more states and more solvable ones than these.
const MAX_KNOWN_STATES: u64 = 10_000_000_000;
const MAX_KNOWN_SOLVABLE: u64 = 100_000_000;

/// Whether pruning pays is a question between so many arrangements. Below them any engine is quick, and above them a
/// sweep could not end.
const SURVEYED: std::ops::Range<f64> = 1e6..1e13;

/// If its databases leave this share of the arrangements, the engine is about as quick as a sweep.
const BREAK_EVEN: f64 = 0.1;

#[derive(Default)]
pub(super) struct Guided {
    /// The last puzzle that was surveyed, with its surviving share.
    surveyed: Mutex<Option<(Puzzle, f64)>>,
}

impl Method for Guided {
    fn takes(&self, model: Model) -> Result<()> {
        grid_of(model)?;
        Ok(())
    }

    fn gives(&self, _: Model) -> Columns {
        Column::PATHS.into()
    }

    fn cost(&self, model: Model, wanted: &Columns, known: &Counts) -> Option<Estimate> {
        let grid = model.plain_grid()?;
        let states = most_states(model, known);
        let footprint = footprint(model, wanted, known);
        if wanted.contains(&Column::SolvableStates) {
            return Some(Estimate { seconds: 1.5 * rough_seconds(states), footprint });
        }
        if model.cells() > Packed::MAX_CELLS || !SURVEYED.contains(&states) {
            return Some(Estimate { seconds: rough_seconds(states), footprint });
        }
        let surviving_share = self.surviving_share(grid, states);
        Some(Estimate { seconds: 1e-3 + 1e-9 * states * (surviving_share + 1e-3) / BREAK_EVEN, footprint })
    }

    /// The engine is quicker if only the fewest moves and the shortest solutions are wanted.
    fn count(&mut self, model: Model, wanted: &Columns, resources: &Resources) -> Result<Counts> {
        let sliced = SlicedPuzzle::best(grid_of(model)?);
        let counts = ask(wanted, GuidedSearch::new(&sliced, resources))?;
        Ok(counts.unwrap_or_else(Counts::unsolvable))
    }

    fn cost_of_distances(&self, model: Model, request: Request) -> Option<f64> {
        if !model.is_acyclic || model.plain_grid().is_none() {
            return None;
        }
        // A survey takes time, which is well spent only on a whole game with solutions of several lengths.
        if request.is_for_the_shortest_at_any_cost() && !model.is_graded && model.reversal().is_some() {
            return Some(self.cost(model, &Column::SHORTEST.into(), &Counts::default())?.seconds);
        }
        Some(rough_seconds(most_states(model, &Counts::default())))
    }

    fn distances(&self, model: Model, request: Request, resources: &Resources) -> Result<Option<Distances>> {
        let sliced = SlicedPuzzle::best(grid_of(model)?);
        let table = ask(&request, GuidedSearch::new(&sliced, resources))?;
        Ok(table.map(Distances::Table))
    }
}

impl Guided {
    /// The share of the arrangements that a survey cannot rule out. A plan asks for it several times.
    fn surviving_share(&self, grid: PlainGrid, states: f64) -> f64 {
        let mut surveyed = self.surveyed.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((puzzle, share)) = &*surveyed
            && puzzle == grid.puzzle()
        {
            return *share;
        }
        let max_work = (states / 1000.0).clamp(1e4, 1e6) as u64;
        let share = survey::surviving_share(grid, max_work, BREAK_EVEN / 4.0).unwrap_or(1.0);
        *surveyed = Some((grid.puzzle().clone(), share));
        share
    }
}

/// The puzzle as a plain grid, or the reason why this engine does not take it.
fn grid_of(model: Model) -> Result<PlainGrid> {
    let grid = suited_grid(model, |_| model.is_acyclic, Engine::Guided, "puzzles with forward moves")?;
    check_cells(model, Packed::MOST_CELLS)?;
    Ok(grid)
}

/// Guesses the time without a survey.
fn rough_seconds(states: f64) -> f64 {
    1e-3 + 200e-9 * states.powf(0.7)
}

fn footprint(model: Model, wanted: &Columns, known: &Counts) -> Footprint {
    if known.states > Some(MAX_KNOWN_STATES.into()) && known.solvable_states > Some(MAX_KNOWN_SOLVABLE.into()) {
        Footprint::TooLarge
    } else if known.states.is_some() || wanted.is_subset(&Column::SHORTEST.into()) {
        Footprint::Bearable
    } else {
        footprint_of_a_whole_search(model)
    }
}
