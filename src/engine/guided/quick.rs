//! Short solutions where the shortest are out of reach.

use super::outward::Scope;
use super::region::Region;
use super::search::{Found, Search};
use super::space::Space;
use super::state::Word;
use super::strips::NO_BUDGET;
use crate::Result;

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
        space: &Space<W>,
        one_way: &Space<W>,
        scope: Scope,
    ) -> Result<Option<Region>> {
        self.max_work = QUICK_TRY;
        match self.shortest(space, scope, u64::MAX)? {
            Found::Solutions(lattice) => return self.shortest_of(&lattice).map(Some),
            Found::Nothing { .. } => return Ok(None),
            Found::GaveUp => {}
        }
        self.max_work = u64::MAX;
        self.strips.set_budget(Some(NO_BUDGET));
        while self.strips.next_cost.is_some_and(|cost| cost <= QUICK_LEVEL) {
            if self.widen(2 * QUICK_LEVEL)?.is_hopeless {
                return Ok(None);
            }
        }
        let Some((region, moves)) = self.by_beams(one_way, scope, LAST_BEAM)? else { return Ok(None) };
        if self.frame.is_graded {
            self.at_least = Some(moves);
            return Ok(Some(region));
        }
        self.max_work = self.work + QUICK_BOUND;
        match self.shortest(space, scope, moves)? {
            Found::Solutions(lattice) => self.shortest_of(&lattice).map(Some),
            Found::Nothing { .. } | Found::GaveUp => Ok(Some(region)),
        }
    }

    /// Ever wider beams, each for a solution shorter than the last, up to `last_width` or until there
    /// is one. Gives the best, with its moves. The space must have no reversal.
    pub(super) fn by_beams<W: Word>(
        &mut self,
        space: &Space<W>,
        scope: Scope,
        last_width: usize,
    ) -> Result<Option<(Region, u64)>> {
        let (mut best, mut budget, mut width) = (None, NO_BUDGET, FIRST_BEAM);
        while best.is_none() || width <= last_width {
            match self.pass(space, Scope { budget: Some(budget), beam: Some(width), ..scope })? {
                Found::Solutions(lattice) => {
                    let waste = lattice.least_waste();
                    let moves = self.frame.moves(space.distance, waste.unwrap_or_default());
                    best = Some((Region::new(self.frame, &lattice, waste)?, moves));
                    if self.frame.is_graded || moves == self.frame.moves(space.distance, 0) {
                        break;
                    }
                    budget = self.frame.waste(space.distance, moves - 1);
                }
                Found::Nothing { was_cut: false } => break,
                Found::Nothing { was_cut: true } | Found::GaveUp => {}
            }
            width *= 4;
        }
        Ok(best)
    }
}
