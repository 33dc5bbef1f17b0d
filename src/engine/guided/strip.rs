//! A strip: some neighbouring slices of a board, and how many pieces lie before and after them.
//!
//! A's move towards the later slices and B's towards the earlier, so the A's before a strip only get fewer and the B's
//! only more. A state stores each colour's *surplus*: its pieces before the strip, less the fewest that there can be.
//! The pieces after the strip are then the rest.

use std::ops::Range;

use super::sliced_puzzle::SlicedPuzzle;
use super::state::{State, Word, low_bits};

/// These bits stand for the ways across a strip's edges.
pub(super) const A_ENTERS: u8 = 1;
pub(super) const A_LEAVES: u8 = 2;
pub(super) const B_ENTERS: u8 = 4;
pub(super) const B_LEAVES: u8 = 8;
pub(super) const NEVER_OPEN: u8 = 16;

/// A number of pieces of each colour.
#[derive(Clone, Copy, Default)]
pub(super) struct PieceCounts {
    pub(super) a: u32,
    pub(super) b: u32,
}

/// A state of a strip, with its surplus read out.
#[derive(Clone, Copy)]
pub(super) struct StripView<W> {
    /// Only the bits of the strip's cells have a meaning.
    pub(super) cells: State<W>,
    pub(super) surplus: PieceCounts,
}

/// Some neighbouring slices. All of them make the whole board, with nothing outside.
#[derive(Clone)]
pub(super) struct Strip {
    pub(super) slices: Range<usize>,
    /// The number of its first cell on the board.
    pub(super) first_bit: usize,
    pub(super) cells: usize,
    /// The fewest pieces that can lie before it: the goal's A's, and the start's B's.
    pub(super) fewest_before: PieceCounts,
    pub(super) max_surplus: PieceCounts,
    /// The goal's pieces before it and in it, less `fewest_before`.
    goal_through: PieceCounts,
    /// The open cells before it, less `fewest_before`.
    room_before: u32,
    /// The gaps of the whole board.
    gaps: u32,
}

impl Strip {
    /// The puzzle's goal must lie ahead of its start.
    pub(super) fn new(sliced: &SlicedPuzzle, slices: Range<usize>) -> Self {
        let SlicedPuzzle { start, goal, open, .. } = *sliced;
        let first_bit = slices.start * sliced.slice_cells;
        let end_bit = slices.end * sliced.slice_cells;
        let before = |word: u128| (word & low_bits(first_bit)).count_ones();
        let through = |word: u128| (word & low_bits(end_bit)).count_ones();
        let fewest = PieceCounts { a: before(goal.a), b: before(start.b) };
        Self {
            slices,
            first_bit,
            cells: end_bit - first_bit,
            fewest_before: fewest,
            max_surplus: PieceCounts { a: before(start.a) - fewest.a, b: before(goal.b) - fewest.b },
            goal_through: PieceCounts { a: through(goal.a) - fewest.a, b: through(goal.b) - fewest.b },
            room_before: before(open) - fewest.a - fewest.b,
            gaps: (open & !start.a & !start.b).count_ones(),
        }
    }

    /// Whether a word has room for the strip's cells and the surplus above them.
    pub(super) fn fits<W: Word>(&self) -> bool {
        let surplus_bits = u32::BITS - self.max_surplus.a.max(self.max_surplus.b).leading_zeros();
        self.cells + surplus_bits as usize <= W::BITS
    }

    /// How far along the strip a cell of the board lies: its row plus its column. All that lies before the strip has
    /// one place, and so has all that lies after it.
    pub(super) fn place_of(&self, cell: usize, sliced: &SlicedPuzzle) -> i64 {
        let slice = sliced.slicing.slice_of(cell);
        if slice < self.slices.start {
            -1
        } else if slice < self.slices.end {
            (slice - self.slices.start + cell % sliced.slice_cells) as i64
        } else {
            (self.slices.len() + sliced.slice_cells - 1) as i64
        }
    }

    /// What the strip sees of a whole board. The board's pieces before the strip must be within their limits.
    pub(super) fn project(&self, board: State<u128>) -> State<u128> {
        let project = |word: u128, fewest: u32| {
            let surplus = (word & low_bits(self.first_bit)).count_ones() - fewest;
            self.inside(word) | self.above_cells(surplus)
        };
        State { a: project(board.a, self.fewest_before.a), b: project(board.b, self.fewest_before.b) }
    }

    /// The strip's part of a word of the whole board.
    pub(super) fn inside(&self, word: u128) -> u128 {
        (word >> self.first_bit) & low_bits(self.cells)
    }

    /// Shifts a surplus to its place in a word, above the cells.
    pub(super) fn above_cells(&self, surplus: u32) -> u128 {
        u128::from(surplus).unbounded_shl(self.cells as u32)
    }

    #[inline]
    fn surplus<W: Word>(&self, state: State<W>) -> PieceCounts {
        if self.first_bit == 0 {
            return PieceCounts::default();
        }
        let above = |word: W| if self.cells < W::BITS { (word >> self.cells).into() as u32 } else { 0 };
        PieceCounts { a: above(state.a), b: above(state.b) }
    }

    #[inline]
    pub(super) fn view<W: Word>(&self, state: State<W>) -> StripView<W> {
        StripView { cells: state, surplus: self.surplus(state) }
    }

    /// The ways across that the outside might allow, where `open` are the strip's cells that are not walls.
    ///
    /// No way is closed that a solution could take: a piece needs a gap to land in, and one too many across an edge
    /// could never come back.
    #[inline]
    pub(super) fn open_ways<W: Word>(&self, state: State<W>, open: W) -> u8 {
        let before = self.surplus(state);
        let inside = PieceCounts { a: (state.a & open).count_ones(), b: (state.b & open).count_ones() };
        let gaps_before = self.room_before - before.a - before.b;
        let gaps_inside = open.count_ones() - inside.a - inside.b;
        let gaps_after = self.gaps - gaps_before - gaps_inside;
        let way_if = |way: u8, is_open: bool| way * u8::from(is_open);
        way_if(A_ENTERS, before.a > 0)
            | way_if(B_LEAVES, (before.b < self.max_surplus.b) & (gaps_before > 0))
            | way_if(A_LEAVES, (before.a + inside.a > self.goal_through.a) & (gaps_after > 0))
            | way_if(B_ENTERS, before.b + inside.b < self.goal_through.b)
    }

    /// The strip at the other end of the board, if the puzzle is its own mirror image.
    pub(super) fn image(&self, sliced: &SlicedPuzzle) -> Option<Self> {
        sliced.has_mirror.then(|| Self::new(sliced, sliced.slices - self.slices.end..sliced.slices - self.slices.start))
    }

    /// What the strip's [image](Self::image) sees of the mirrored board.
    #[inline]
    pub(super) fn mirrored_view<W: Word>(&self, state: State<W>, image: &Self) -> StripView<W> {
        let before = self.surplus(state);
        let cells = state.mirrored(self.cells);
        // The B's after this strip are the A's before its image, and the A's likewise.
        let a = self.goal_through.b - before.b - cells.a.count_ones();
        let b = self.goal_through.a + image.max_surplus.b - before.a - cells.b.count_ones();
        StripView { cells, surplus: PieceCounts { a, b } }
    }
}
