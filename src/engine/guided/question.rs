//! The two things that the engine is asked for, counts and distances, and the passes that answer them.

use super::distances;
use super::exhaustive::{OrUnsolvable, all_solutions, shortest_solutions, whole_space};
use super::finished_pass::FinishedPass;
use super::forward_pass::Scope;
use super::paths::PathsFromStart;
use super::quick::{any_solutions, short_solutions};
use super::search::GuidedSearch;
use super::state::Word;
use super::state_space::StateSpace;
use crate::Result;
use crate::engine::column::{Column, Columns};
use crate::engine::counts::{Counts, Solutions};
use crate::engine::distance_table::DistanceTable;
use crate::engine::distances::{Extent, Request};

/// Work on a puzzle that can be done in a word of any width. A closure could not be generic in that.
pub(super) trait Question {
    type Answer;

    fn answer<W: Word>(&self, space: StateSpace<W>, search: &mut GuidedSearch) -> Result<OrUnsolvable<Self::Answer>>;
}

/// Answers in the narrowest word that holds the board. It gives `None` if there is no solution.
pub(super) fn ask<Q: Question>(question: &Q, mut search: GuidedSearch) -> Result<Option<Q::Answer>> {
    let outcome = match search.sliced.cells() {
        ..=32 => ask_in::<u32, Q>(question, &mut search),
        33..=64 => ask_in::<u64, Q>(question, &mut search),
        _ => ask_in::<u128, Q>(question, &mut search),
    };
    match outcome {
        Ok(Ok(answer)) => Ok(Some(answer)),
        Ok(Err(_unsolvable)) => Ok(None),
        Err(cause) => Err(search.stopped(cause)),
    }
}

fn ask_in<W: Word, Q: Question>(question: &Q, search: &mut GuidedSearch) -> Result<OrUnsolvable<Q::Answer>> {
    match whole_space::<W>(search.sliced) {
        Ok(space) => question.answer(space, search),
        Err(unsolvable) => Ok(Err(unsolvable)),
    }
}

/// Columns ask for their counts.
impl Question for Columns {
    type Answer = Counts;

    fn answer<W: Word>(&self, space: StateSpace<W>, search: &mut GuidedSearch) -> Result<OrUnsolvable<Counts>> {
        let sliced = search.sliced;
        let wants_all = self.contains(&Column::Solutions);
        let wants_shortest = self.contains(&Column::ShortestSolutions);
        let wants_solvable = self.contains(&Column::SolvableStates);
        // Where all solutions are equally long, the count of all serves for the shortest too.
        let scope = Scope {
            forgets_moves: !wants_solvable,
            counts_all: wants_all || (wants_shortest && sliced.is_graded),
            counts_shortest: wants_shortest && !sliced.is_graded,
            ..Scope::default()
        };
        let found = if sliced.is_graded || wants_all || wants_solvable {
            all_solutions(search, &space, scope)?
        } else {
            shortest_solutions(search, &space, scope)?
        };

        let counts_of = |pass: FinishedPass<W>| {
            let total = |paths: &PathsFromStart| paths.solutions(&pass.junctions);
            let all = pass.forward.all_paths.as_ref().map(total);
            let shortest = if sliced.is_graded { all.clone() } else { pass.forward.shortest_paths.as_ref().map(total) };
            Counts {
                solvable_states: wants_solvable.then(|| pass.solvable_boards().into()),
                min_moves: pass.fewest_moves(sliced),
                shortest_solutions: shortest,
                solutions: all.map(Solutions::Finite),
                ..Counts::default()
            }
        };
        Ok(found.map(counts_of))
    }
}

/// A request asks for the boards of some solutions.
impl Question for Request {
    type Answer = DistanceTable;

    fn answer<W: Word>(
        &self,
        mut space: StateSpace<W>,
        search: &mut GuidedSearch,
    ) -> Result<OrUnsolvable<DistanceTable>> {
        if self.first.is_some() {
            // Neither symmetry keeps the side that opens.
            space.has_mirror = false;
            space.reversal = None;
        }
        let scope = Scope { first: self.first, keeps_states: true, ..Scope::default() };
        search.max_work = self.max_work;
        Ok(match self.extent {
            Extent::All => match all_solutions(search, &space, scope)? {
                Ok(pass) => Ok(distances::of_all(search.sliced, &pass)?),
                Err(unsolvable) => Err(unsolvable),
            },
            Extent::Shortest => match shortest_solutions(search, &space, scope)? {
                Ok(pass) => Ok(distances::of_proved_shortest(search, &pass)?.table),
                Err(unsolvable) => Err(unsolvable),
            },
            Extent::Short => match short_solutions(search, &space, scope)? {
                Ok(mut found) => {
                    let moves_without_waste = search.sliced.slicing.fewest_moves(space.distance, 0);
                    found.table.at_least = Some(search.at_least.unwrap_or(moves_without_waste));
                    Ok(found.table)
                }
                Err(unsolvable) => Err(unsolvable),
            },
            Extent::Any => any_solutions(search, &space, scope)?.map(|found| found.table),
        })
    }
}
