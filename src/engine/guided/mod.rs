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
//! | budget | The most waste that a pass allows. Iterative deepening raises it until a solution appears. |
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
mod quick;
mod search;
mod sieve;
mod sliced_puzzle;
mod state;
mod state_space;
mod strip;
mod survey;
mod table;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, PoisonError};

use super::column::{Column, Columns};
use super::counts::{Counts, Solutions};
use super::distance_table::DistanceTable;
use super::distances::{Distances, Extent, Request};
use super::kind::Engine;
use super::method::{Estimate, Footprint, Method, check_cells, check_kind, footprint_of_a_whole_search, most_states};
use crate::puzzle::{Model, Packed};
use crate::{Puzzle, Resources, Result};
use exhaustive::{Unsolvable, whole_space};
use forward_pass::Scope;
use paths::Paths;
use search::Search;
use sliced_puzzle::SlicedPuzzle;
use state::Word;
use state_space::StateSpace;

/// Unasked, it does not start on a puzzle that is known to have more states and more solvable ones than these.
const MAX_KNOWN_STATES: u64 = 10_000_000_000;
const MAX_KNOWN_SOLVABLE: u64 = 100_000_000;

/// Whether pruning pays is a question between so many arrangements. Below them any engine is quick, and above them a
/// sweep could not end.
const SURVEYED: std::ops::Range<f64> = 1e6..1e13;

/// With this share of the arrangements left by its databases, it is about as quick as a sweep.
const BREAK_EVEN: f64 = 0.1;

#[derive(Default)]
pub(super) struct Guided {
    /// The last puzzle that was surveyed, with its surviving share.
    surveyed: Mutex<Option<(Puzzle, f64)>>,
}

impl Method for Guided {
    fn takes(&self, model: Model) -> Result<()> {
        check_kind(model, model.is_acyclic, Engine::Guided, "puzzles with forward moves only")?;
        check_cells(model, Packed::MOST_CELLS)
    }

    fn gives(&self, _: Model) -> Columns {
        Column::PATHS.into()
    }

    fn cost(&self, model: Model, wanted: &Columns, known: &Counts) -> Option<Estimate> {
        let (states, footprint) = (most_states(model, known), footprint(model, wanted, known));
        if wanted.contains(&Column::SolvableStates) {
            return Some(Estimate { seconds: 1.5 * rough_seconds(states), footprint });
        }
        if model.cells() > Packed::MAX_CELLS || !SURVEYED.contains(&states) {
            return Some(Estimate { seconds: rough_seconds(states), footprint });
        }
        let mut surveyed = self.surveyed.lock().unwrap_or_else(PoisonError::into_inner);
        surveyed.take_if(|(puzzle, _)| puzzle != model.puzzle);
        let max_work = (states / 1000.0).clamp(1e4, 1e6) as u64;
        let survey =
            || (model.puzzle.clone(), survey::surviving_share(model.puzzle, max_work, BREAK_EVEN / 4.0).unwrap_or(1.0));
        let (_, surviving_share) = surveyed.get_or_insert_with(survey);
        Some(Estimate { seconds: 1e-3 + 1e-9 * states * (*surviving_share + 1e-3) / BREAK_EVEN, footprint })
    }

    /// It is quicker if only the fewest moves and the shortest solutions are wanted.
    fn count(&mut self, model: Model, wanted: &Columns, resources: &Resources) -> Result<Counts> {
        Ok(ask(Tally(wanted), model.puzzle, resources)?.unwrap_or_else(Counts::unsolvable))
    }

    fn cost_of_distances(&self, model: Model, _: Request) -> Option<f64> {
        model.is_acyclic.then(|| rough_seconds(most_states(model, &Counts::default())))
    }

    fn distances(&self, model: Model, request: Request, resources: &Resources) -> Result<Option<Distances>> {
        Ok(ask(request, model.puzzle, resources)?.map(Distances::Table))
    }
}

/// A guess that needs no survey.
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

/// Work on a puzzle that can be done in a word of any width.
trait Question {
    type Answer;

    fn answer<W: Word>(&self, space: StateSpace<W>, search: &mut Search) -> Result<Result<Self::Answer, Unsolvable>>;
}

/// `None` if there is no solution.
fn ask<Q: Question>(question: Q, puzzle: &Puzzle, resources: &Resources) -> Result<Option<Q::Answer>> {
    fn in_words_of<W: Word, Q: Question>(question: Q, search: &mut Search) -> Result<Result<Q::Answer, Unsolvable>> {
        whole_space::<W>(search.sliced).map_or_else(|proof| Ok(Err(proof)), |space| question.answer(space, search))
    }
    Guided::default().takes(puzzle.model())?;
    let sliced = SlicedPuzzle::new(puzzle, resources.tuning);
    let mut search = Search::new(puzzle, &sliced, resources);
    let answer = match sliced.cells() {
        ..=32 => in_words_of::<u32, Q>(question, &mut search),
        33..=64 => in_words_of::<u64, Q>(question, &mut search),
        _ => in_words_of::<u128, Q>(question, &mut search),
    };
    answer.map(Result::ok).map_err(|cause| search.stopped(cause))
}

struct Tally<'c>(&'c Columns);

impl Question for Tally<'_> {
    type Answer = Counts;

    fn answer<W: Word>(&self, space: StateSpace<W>, search: &mut Search) -> Result<Result<Counts, Unsolvable>> {
        let (sliced, wants) = (search.sliced, |column| self.0.contains(&column));
        let is_whole = sliced.is_graded || wants(Column::Solutions) || wants(Column::SolvableStates);
        // Where all solutions are equally long, one count serves for both.
        let scope = Scope {
            forgets_moves: !wants(Column::SolvableStates),
            counts_all: wants(Column::Solutions) || (sliced.is_graded && wants(Column::ShortestSolutions)),
            counts_shortest: !sliced.is_graded && wants(Column::ShortestSolutions),
            ..Scope::default()
        };
        let found = if is_whole { search.exhaustive(&space, scope) } else { search.shortest(&space, scope) };
        Ok(found?.map(|pass| {
            let total = |paths: &Option<Paths>| paths.as_ref().map(|paths| paths.through(&pass.joins));
            let all = total(&pass.forward.all_paths);
            Counts {
                solvable_states: wants(Column::SolvableStates).then(|| pass.solvable_boards().into()),
                min_moves: pass.least_waste().map(|waste| sliced.slicing.fewest_moves(space.distance, waste)),
                shortest_solutions: if sliced.is_graded { all.clone() } else { total(&pass.forward.shortest_paths) },
                solutions: all.map(Solutions::Finite),
                ..Counts::default()
            }
        }))
    }
}

impl Question for Request {
    type Answer = DistanceTable;

    fn answer<W: Word>(
        &self,
        mut space: StateSpace<W>,
        search: &mut Search,
    ) -> Result<Result<Self::Answer, Unsolvable>> {
        if self.first.is_some() {
            (space.has_mirror, space.reversal) = (false, None);
        }
        let (sliced, scope) = (search.sliced, Scope { first: self.first, keeps_states: true, ..Scope::default() });
        search.max_work = self.max_work;
        let table = match self.extent {
            Extent::Short => search.quick(&space, &space.without_reversal(), scope)?,
            Extent::Any => search.by_beams(&space.without_reversal(), scope, 0)?.map(|(table, _)| table),
            Extent::All => match search.exhaustive(&space, scope)? {
                Ok(pass) => Ok(distances::table(sliced, &pass, None)?),
                Err(proof) => Err(proof),
            },
            Extent::Shortest => match search.shortest(&space, scope)? {
                Ok(pass) => Ok(search.shortest_of(&pass)?),
                Err(proof) => Err(proof),
            },
        };
        let at_least = search.at_least.unwrap_or(sliced.slicing.fewest_moves(space.distance, 0));
        Ok(table.map(|mut table| {
            table.at_least = (self.extent == Extent::Short).then_some(at_least);
            table
        }))
    }
}
