//! The boards that a pass found on solutions, as a table to be asked about one board at a time.

use super::finished_pass::FinishedPass;
use super::sliced_puzzle::SlicedPuzzle;
use super::state::{State, Word};
use super::table::StateMap;
use crate::Result;
use crate::engine::distance_table::DistanceTable;

/// Of the solutions with at most this waste.
pub(super) fn table<W: Word>(
    sliced: &SlicedPuzzle,
    pass: &FinishedPass<W>,
    waste: Option<u32>,
) -> Result<DistanceTable> {
    let (space, resources) = (pass.forward.space, pass.forward.resources);
    let both_halves = pass.solved_states(waste).flat_map(|solved| {
        let later = space.time_reversed(solved.state).filter(|_| solved.is_doubled).map(|later| (later, solved.spent));
        [(solved.state, solved.left)].into_iter().chain(later)
    });
    let capacity = pass.solved_states(waste).map(|solved| 1 + usize::from(solved.is_doubled)).sum();
    let (wastes, sliced, has_mirror) =
        (StateMap::new(capacity, both_halves, resources)?, sliced.clone(), space.has_mirror);
    Ok(DistanceTable::new(Box::new(move |board| {
        let (state, distance) = sliced.locate(board)?;
        let stored = if has_mirror { state.min(state.mirrored(sliced.cells())) } else { state };
        Some(sliced.slicing.fewest_moves(distance, wastes.get(State::<W>::truncate(stored))?))
    })))
}
