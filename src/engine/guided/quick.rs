//! Short solutions where the shortest are out of reach.
//!
//! The search first tries for the shortest, with little work. If that fails, it builds the databases that are cheap,
//! and sends ever wider beams through the board. Last, it deepens from below, to show how near the best beam came.

use super::distances::{self, ShortSolutions};
use super::exhaustive::{OrUnsolvable, all_solutions, shortest_solutions};
use super::forward_pass::{Limits, Scope};
use super::hierarchy::AMPLE_BUDGET;
use super::search::{GuidedSearch, PassOutcome};
use super::state::Word;
use super::state_space::StateSpace;
use crate::{Error, Limit, Result};

/// A search for short solutions tries beams from the first of these widths to the second, and wider ones only while it
/// has no solution.
const FIRST_BEAM: usize = 1 << 10;
const LAST_BEAM: usize = 1 << 14;

/// Each beam is so many times as wide as the last.
const BEAM_GROWTH: usize = 4;

/// The search looks at so many states in a first try for the shortest solutions.
const WORK_ON_FIRST_TRY: u64 = 1_000_000;

/// The search builds each level of databases that is expected to take at most so many states.
const WORK_ON_A_LEVEL: u64 = 8_000_000;

/// In the end, the search looks at so many states to raise its lower bound.
const WORK_ON_THE_BOUND: u64 = 10_000_000;

/// Finds short solutions. The effort is bounded, unless none has been found by then. The search's `at_least` then says
/// how short a solution could be.
pub(super) fn short_solutions<W: Word>(
    search: &mut GuidedSearch,
    space: &StateSpace<W>,
    scope: Scope,
) -> Result<OrUnsolvable<ShortSolutions>> {
    search.max_work = WORK_ON_FIRST_TRY;
    match shortest_solutions(search, space, scope) {
        Ok(Ok(pass)) => return Ok(Ok(distances::of_proved_shortest(search, &pass)?)),
        Ok(Err(unsolvable)) => return Ok(Err(unsolvable)),
        Err(Error::Limit(Limit::Work { .. })) => search.max_work = u64::MAX,
        Err(error) => return Err(error),
    }

    search.databases.set_budget(Some(AMPLE_BUDGET));
    while search.databases.next_level_work.is_some_and(|work| work <= WORK_ON_A_LEVEL)
        && !search.databases.any_is_empty()
    {
        search.add_level(2 * WORK_ON_A_LEVEL)?;
    }
    let best = match by_beams(search, space, scope, LAST_BEAM)? {
        Ok(best) => best,
        Err(unsolvable) => return Ok(Err(unsolvable)),
    };
    if search.sliced.is_graded {
        search.at_least = Some(best.moves);
        return Ok(Ok(best));
    }

    search.max_work = search.work + WORK_ON_THE_BOUND;
    match search.deepen(space, scope, best.moves) {
        Ok(Some(pass)) => Ok(Ok(distances::of_proved_shortest(search, &pass)?)),
        Ok(None) | Err(Error::Limit(Limit::Work { .. })) => Ok(Ok(best)),
        Err(error) => Err(error),
    }
}

/// Finds the solutions of the first beam that has any.
pub(super) fn any_solutions<W: Word>(
    search: &mut GuidedSearch,
    space: &StateSpace<W>,
    scope: Scope,
) -> Result<OrUnsolvable<ShortSolutions>> {
    by_beams(search, space, scope, FIRST_BEAM)
}

/// Tries ever wider beams, each for a solution shorter than the last. It ends after `last_width` if it has a solution
/// by then.
fn by_beams<W: Word>(
    search: &mut GuidedSearch,
    space: &StateSpace<W>,
    scope: Scope,
    last_width: usize,
) -> Result<OrUnsolvable<ShortSolutions>> {
    // The two halves of a solution would seldom both be in a beam.
    let space = &space.without_reversal();
    let sliced = search.sliced;
    let moves_without_waste = sliced.slicing.fewest_moves(space.distance, 0);
    let mut best = None;
    let mut budget = AMPLE_BUDGET;
    let mut width = FIRST_BEAM;
    while best.is_none() || width <= last_width {
        match search.pass(space, scope, Limits { budget: Some(budget), beam: Some(width) })? {
            PassOutcome::Solutions(pass) => {
                let found = distances::of_shortest(sliced, &pass)?;
                if sliced.is_graded || found.moves == moves_without_waste {
                    return Ok(Ok(found));
                }
                budget = sliced.slicing.waste(space.distance, found.moves - 1);
                best = Some(found);
            }
            PassOutcome::Nothing { limits_mattered: true } => {}
            PassOutcome::Nothing { limits_mattered: false } => break,
        }
        width *= BEAM_GROWTH;
    }
    if let Some(best) = best {
        return Ok(Ok(best));
    }
    // Only a pass without limits can show that there is no solution.
    match all_solutions(search, space, scope)? {
        Ok(pass) => Ok(Ok(distances::of_shortest(sliced, &pass)?)),
        Err(unsolvable) => Ok(Err(unsolvable)),
    }
}
