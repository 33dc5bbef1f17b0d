//! Short solutions where the shortest are out of reach.

use super::distances;
use super::exhaustive::Unsolvable;
use super::finished_pass::FinishedPass;
use super::forward_pass::{Limits, Scope};
use super::hierarchy::NO_BUDGET;
use super::search::{Found, Search};
use super::state::Word;
use super::state_space::StateSpace;
use crate::engine::distance_table::DistanceTable;
use crate::{Error, Limit, Result};

/// The widths of the beams that a quick search tries in any case.
const FIRST_BEAM: usize = 1 << 10;
const LAST_BEAM: usize = 1 << 14;

/// The states that a quick search spends on a first try at the shortest solution, on a level of
/// strips, and on raising its lower bound.
const QUICK_TRY: u64 = 1_000_000;
const QUICK_LEVEL: u64 = 8_000_000;
const QUICK_BOUND: u64 = 10_000_000;

impl Search<'_> {
    /// Short solutions, by a bounded effort unless none has been found by then. `one_way` is the space
    /// without its reversal, as the two halves from a beam would seldom meet.
    pub(super) fn quick<W: Word>(
        &mut self,
        space: &StateSpace<W>,
        one_way: &StateSpace<W>,
        scope: Scope,
    ) -> Result<Result<DistanceTable, Unsolvable>> {
        self.max_work = QUICK_TRY;
        match self.shortest(space, scope) {
            Ok(Ok(pass)) => return self.shortest_of(&pass).map(Ok),
            Ok(Err(unsolvable)) => return Ok(Err(unsolvable)),
            Err(Error::Limit(Limit::Work { .. })) => self.max_work = u64::MAX,
            Err(error) => return Err(error),
        }
        self.databases.set_budget(Some(NO_BUDGET));
        while self.databases.next_cost.is_some_and(|cost| cost <= QUICK_LEVEL) && !self.databases.any_is_empty() {
            self.widen(2 * QUICK_LEVEL)?;
        }
        let (table, moves) = match self.by_beams(one_way, scope, LAST_BEAM)? {
            Ok(best) => best,
            Err(unsolvable) => return Ok(Err(unsolvable)),
        };
        if self.sliced.is_graded {
            self.at_least = Some(moves);
        }
        self.max_work = self.work + QUICK_BOUND;
        match self.deepen(space, scope, moves) {
            Ok(Some(pass)) => self.shortest_of(&pass).map(Ok),
            Ok(None) | Err(Error::Limit(Limit::Work { .. })) => Ok(Ok(table)),
            Err(error) => Err(error),
        }
    }

    /// Ever wider beams, each for a solution shorter than the last, up to `last_width` or until there
    /// is one. Gives the best, with its moves. The space must have no reversal.
    pub(super) fn by_beams<W: Word>(
        &mut self,
        space: &StateSpace<W>,
        scope: Scope,
        last_width: usize,
    ) -> Result<Result<(DistanceTable, u64), Unsolvable>> {
        let (sliced, mut best, mut budget, mut width) = (self.sliced, None, NO_BUDGET, FIRST_BEAM);
        let shortest_of = |pass: FinishedPass<W>| {
            let waste = pass.least_waste();
            Ok((
                distances::table(sliced, &pass, waste)?,
                sliced.slicing.fewest_moves(space.distance, waste.unwrap_or_default()),
            ))
        };
        while best.is_none() || width <= last_width {
            match self.pass(space, scope, Limits { budget: Some(budget), beam: Some(width) })? {
                Found::Solutions(pass) => {
                    let &mut (_, moves) = best.insert(shortest_of(pass)?);
                    if sliced.is_graded || moves == sliced.slicing.fewest_moves(space.distance, 0) {
                        break;
                    }
                    budget = sliced.slicing.waste(space.distance, moves - 1);
                }
                Found::Nothing { limits_mattered: false } => break,
                Found::Nothing { limits_mattered: true } => {}
            }
            width *= 4;
        }
        match best {
            Some(best) => Ok(Ok(best)),
            None => self.exhaustive(space, scope)?.map_or_else(|proof| Ok(Err(proof)), |all| shortest_of(all).map(Ok)),
        }
    }
}
