//! The puzzle as bits, turned so that its strips are ranges of them.

use super::state::State;
use crate::puzzle::{PlainGrid, Reversal, Slicing, cells_with};
use crate::{Board, Cell};

/// A [`Slicing`] with its boards as bits. Cells are numbered slice by slice.
#[derive(Clone)]
pub(super) struct SlicedPuzzle {
    pub(super) slicing: Slicing,
    pub(super) slices: usize,
    pub(super) slice_cells: usize,
    /// The cells that are not walls.
    pub(super) open: u128,
    pub(super) start: State<u128>,
    pub(super) goal: State<u128>,
    pub(super) is_graded: bool,
    pub(super) has_mirror: bool,
    pub(super) reversal: Option<Reversal>,
}

impl SlicedPuzzle {
    /// Cuts the way that the fewest pieces have to cross, as that gives the tightest strips.
    pub(super) fn best(grid: PlainGrid) -> Self {
        Self::new(std::cmp::min_by_key(Slicing::by_columns(grid), Slicing::by_rows(grid), awkwardness))
    }

    pub(super) fn new(slicing: Slicing) -> Self {
        let model = slicing.model();
        Self {
            slices: slicing.slices(),
            slice_cells: slicing.slice_cells(),
            open: cells_with(slicing.start(), |cell| cell != Cell::Wall),
            start: state_of(slicing.start()),
            goal: state_of(slicing.goal()),
            is_graded: model.is_graded,
            has_mirror: model.has_mirror(),
            reversal: model.reversal(),
            slicing,
        }
    }

    pub(super) fn cells(&self) -> usize {
        self.slices * self.slice_cells
    }

    /// Whether the goal needs no piece to go back from one slice to another.
    pub(super) fn has_goal_ahead(&self) -> bool {
        self.slicing.crossings().is_some()
    }

    /// Turns a board of the puzzle into bits, and gives the distance that it has left. It gives `None` if the goal lies
    /// behind the board.
    pub(super) fn locate(&self, board: &Board) -> Option<(State<u128>, usize)> {
        let board = self.slicing.turn(board);
        let distance = self.slicing.distance_left(&board)?;
        Some((state_of(&board), distance))
    }
}

/// Slicings that make no strips at all sort last, and the others by the mean number of pieces that cross a cut.
fn awkwardness(slicing: &Slicing) -> (bool, usize) {
    let makes_no_strips = slicing.slices() == 1 || slicing.slice_cells() >= u32::BITS as usize;
    let cuts = slicing.crossings().unwrap_or_default();
    let in_all: usize = cuts.iter().map(|cut| cut.total()).sum();
    let mean_in_thousandths = 1000 * in_all / cuts.len().max(1);
    (makes_no_strips, mean_in_thousandths)
}

fn state_of(board: &Board) -> State<u128> {
    State { a: cells_with(board, |cell| cell == Cell::A), b: cells_with(board, |cell| cell == Cell::B) }
}
