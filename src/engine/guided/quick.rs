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

/// Finds short solutions. Without a deadline the effort is bounded, unless none has been found by then. The search's
/// `at_least` then says how short a solution could be. Once it has a solution, no stop or limit is an error.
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
    let mut best = match by_beams(search, space, scope, LAST_BEAM)? {
        Ok(best) => best,
        Err(unsolvable) => return Ok(Err(unsolvable)),
    };
    if search.sliced.is_graded {
        search.at_least = Some(best.moves);
        return Ok(Ok(best));
    }

    // Whatever ends this leaves the best solution, and what was proved.
    _ = close_in(search, space, scope, &mut best);
    Ok(Ok(best))
}

/// Raises the lower bound towards `best`. Under a deadline, it takes turns at that and at a wider beam, with ever more
/// effort, until the two meet.
fn close_in<W: Word>(
    search: &mut GuidedSearch,
    space: &StateSpace<W>,
    scope: Scope,
    best: &mut ShortSolutions,
) -> Result<()> {
    let sliced = search.sliced;
    let one_way = space.without_reversal();
    let mut effort = 1;
    while best.moves > sliced.slicing.fewest_moves(space.distance, 0) {
        search.max_work = search.work + effort as u64 * WORK_ON_THE_BOUND;
        match search.deepen(space, scope, best.moves) {
            Ok(Some(pass)) => {
                *best = distances::of_proved_shortest(search, &pass)?;
                break;
            }
            Ok(None) => break,
            Err(Error::Limit(Limit::Work { .. })) if search.resources.deadline.is_some() => {}
            Err(error) => return Err(error),
        }

        effort *= BEAM_GROWTH;
        search.max_work = u64::MAX;
        let budget = sliced.slicing.waste(space.distance, best.moves - 1);
        let limits = Limits { budget: Some(budget), beam: Some(effort * LAST_BEAM) };
        if let PassOutcome::Solutions(pass) = search.pass(&one_way, scope, limits)? {
            *best = distances::of_shortest(sliced, &pass)?;
        }
    }
    Ok(())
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
        let outcome = match search.pass(space, scope, Limits { budget: Some(budget), beam: Some(width) }) {
            Err(_) if best.is_some() => break,
            outcome => outcome?,
        };
        match outcome {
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
