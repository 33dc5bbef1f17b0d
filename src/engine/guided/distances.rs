//! The boards that a pass found on solutions, as a table to be asked about one board at a time.

use super::finished_pass::FinishedPass;
use super::search::GuidedSearch;
use super::sliced_puzzle::SlicedPuzzle;
use super::state::{State, Word};
use super::table::StateMap;
use crate::Result;
use crate::engine::distance_table::DistanceTable;

/// The shortest of the solutions that one pass found.
pub(super) struct ShortSolutions {
    pub(super) table: DistanceTable,
    pub(super) moves: u64,
}

/// The table of all solutions that the pass found.
pub(super) fn of_all<W: Word>(sliced: &SlicedPuzzle, pass: &FinishedPass<W>) -> Result<DistanceTable> {
    table(sliced, pass, None)
}

/// The pass must have found a solution.
pub(super) fn of_shortest<W: Word>(sliced: &SlicedPuzzle, pass: &FinishedPass<W>) -> Result<ShortSolutions> {
    let moves = pass.fewest_moves(sliced).expect("the pass found a solution");
    Ok(ShortSolutions { table: table(sliced, pass, pass.least_waste())?, moves })
}

/// Does as [`of_shortest`] for a pass that holds every shortest solution. The search is told their length first, so that
/// it is known even if the table does not fit in memory.
pub(super) fn of_proved_shortest<W: Word>(search: &mut GuidedSearch, pass: &FinishedPass<W>) -> Result<ShortSolutions> {
    search.at_least = pass.fewest_moves(search.sliced);
    of_shortest(search.sliced, pass)
}

/// The table of the solutions that have at most `max_waste`.
fn table<W: Word>(sliced: &SlicedPuzzle, pass: &FinishedPass<W>, max_waste: Option<u32>) -> Result<DistanceTable> {
    let space = pass.forward.space;
    let entries = pass.solved_states(max_waste).flat_map(|solved| {
        // The waste left from a state's time reversal is the waste spent before the state.
        let reversal = if solved.stands_for_its_reversal { space.time_reversed(solved.state) } else { None };
        let of_reversal = reversal.map(|reversal| (reversal, solved.spent));
        std::iter::once((solved.state, solved.left)).chain(of_reversal)
    });
    let capacity = pass.solved_states(max_waste).map(|solved| 1 + usize::from(solved.stands_for_its_reversal)).sum();
    let wastes_left = StateMap::new(capacity, entries, pass.forward.resources)?;

    let sliced = sliced.clone();
    let has_mirror = space.has_mirror;
    Ok(DistanceTable::new(Box::new(move |board| {
        let (state, distance_left) = sliced.locate(board)?;
        let stored = if has_mirror { state.min(state.mirrored(sliced.cells())) } else { state };
        let waste_left = wastes_left.get(State::<W>::truncate(stored))?;
        Some(sliced.slicing.fewest_moves(distance_left, waste_left))
    })))
}
