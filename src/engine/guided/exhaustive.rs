//! The only two grounds for "there is no solution".
//!
//! A pass under a budget or a beam may drop solutions, so it can say no more than that it found none. Nothing outside
//! this file can make an [`Unsolvable`], and here it comes only from a pass under [`Limits::NONE`], or from a goal that
//! lies behind the start.

use super::finished_pass::FinishedPass;
use super::forward_pass::{Limits, Scope};
use super::search::{GuidedSearch, PassOutcome};
use super::sliced_puzzle::SlicedPuzzle;
use super::state::Word;
use super::state_space::StateSpace;
use crate::Result;

/// Proof that the goal cannot be reached.
pub(super) struct Unsolvable(());

pub(super) type OrUnsolvable<T> = Result<T, Unsolvable>;

/// The state space of the whole board, unless the goal would need a piece to move backward.
pub(super) fn whole_space<W: Word>(sliced: &SlicedPuzzle) -> OrUnsolvable<StateSpace<W>> {
    StateSpace::whole(sliced).ok_or(Unsolvable(()))
}

/// A pass that holds every solution.
pub(super) fn all_solutions<'a: 's, 's, W: Word>(
    search: &mut GuidedSearch<'a>,
    space: &'s StateSpace<W>,
    scope: Scope,
) -> Result<OrUnsolvable<FinishedPass<'s, W>>> {
    Ok(match search.pass(space, scope, Limits::NONE)? {
        PassOutcome::Solutions(pass) => Ok(*pass),
        PassOutcome::Nothing { .. } => Err(Unsolvable(())),
    })
}

/// A pass that holds every shortest solution, and perhaps others.
pub(super) fn shortest_solutions<'a: 's, 's, W: Word>(
    search: &mut GuidedSearch<'a>,
    space: &'s StateSpace<W>,
    scope: Scope,
) -> Result<OrUnsolvable<FinishedPass<'s, W>>> {
    // Every move travels at least one cell.
    let too_many_moves = space.distance as u64 + 1;
    match search.deepen(space, scope, too_many_moves)? {
        Some(pass) => Ok(Ok(pass)),
        None => all_solutions(search, space, scope),
    }
}
