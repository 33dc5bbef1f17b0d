//! The boards that a search found on solutions, with their distances to the goal.

use std::panic::{RefUnwindSafe, UnwindSafe};

use crate::Board;
use crate::puzzle::Packed;
use crate::resources::Buffer;

type Lookup = dyn Fn(&Board) -> Option<u64> + Send + Sync + UnwindSafe + RefUnwindSafe;

/// The boards of some solutions, each with its moves to the goal. It holds at least the start and the goal.
pub(crate) struct DistanceTable {
    /// It gives `None` for a board of the puzzle that the table lacks.
    lookup: Box<Lookup>,
    /// Where the table's solutions may not be the shortest: no solution has fewer moves.
    pub(crate) at_least: Option<u64>,
    /// Whether a solution can loop.
    pub(crate) can_loop: bool,
}

impl DistanceTable {
    pub(super) fn new(lookup: Box<Lookup>) -> Self {
        Self { lookup, at_least: None, can_loop: false }
    }

    /// Of boards with up to 64 cells, each given once with its moves left.
    pub(super) fn of_boards(mut boards: Buffer<(Packed, u32)>) -> Self {
        boards.sort_unstable();
        Self::new(Box::new(move |board| {
            let place = boards.binary_search_by_key(&Packed::new(board), |&(board, _)| board).ok()?;
            Some(boards[place].1.into())
        }))
    }

    pub(crate) fn moves_left(&self, board: &Board) -> Option<u64> {
        (self.lookup)(board)
    }
}
