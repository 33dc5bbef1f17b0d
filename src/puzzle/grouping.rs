//! Which gaps part a layer's boards into groups.
//!
//! A group costs as much as some hundred boards, and with many gaps there are only a few boards to
//! each set of them. So the gaps of some cells can be *folded* into the word of the colours:
//!
//! ```text
//! board      _ A _ B _ B        cells 1 to 4 are folded
//! gaps       1 0 0 0 0 0
//! colours    0 0 0 1 0 1  0 1 0 1
//! ```
//!
//! A move is still a masked swap of that word, so a search works on folded boards as on any others.

use super::coding::Coding;
use super::{Board, Cell, Packed, cells_with};

/// With fewer gaps, or more orders of the pieces than this, groups are large as they are.
const FEWEST_GAPS_FOLDED: usize = 3;
const MOST_ORDERS_FOLDED: u32 = 50_000;

/// The colours and the folded gaps leave the rest of a word to the tag and to the vector kernel.
const MAX_BITS: usize = 60;

/// So many cells at each end stay unfolded, since only groups that differ can be mirror images.
const END_CELLS: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Grouping {
    /// The bits that the cells have among the colours, and the walls that are left out before them.
    cell_bits: usize,
    skipped: u64,
    /// The folded cells.
    first: usize,
    count: usize,
}

impl Grouping {
    /// Groups by all gaps.
    pub(crate) fn plain(shape: &Board) -> Self {
        Self { cell_bits: shape.cells().len() * Coding::of(shape).bits, skipped: 0, first: 0, count: 0 }
    }

    /// Folds the first cells, if any, so that boards keep their order. The pieces must have no numbers.
    pub(super) fn in_order(start: &Board) -> Self {
        let (cells, (a, b)) = (start.cells().len(), start.sides());
        let is_worthwhile = start.count(Cell::Gap) >= FEWEST_GAPS_FOLDED
            && crate::arithmetic::binomial(a + b, a) <= MOST_ORDERS_FOLDED.into();
        Self {
            cell_bits: cells,
            skipped: 0,
            first: 0,
            count: if is_worthwhile { cells.min(MAX_BITS.saturating_sub(cells)) } else { 0 },
        }
    }

    /// Folds the middle cells, if any, so that a group's mirror image is a group. Walls get no bits, which leaves
    /// more of a word to the tag. The pieces must have no numbers.
    pub(super) fn symmetric(start: &Board) -> Self {
        let Self { cell_bits: cells, count, .. } = Self::in_order(&start.without_walls());
        let skipped = cells_with(start, |cell| cell == Cell::Wall) as u64;
        let first = (cells - count).div_ceil(2).max(END_CELLS);
        Self { cell_bits: cells, skipped, first, count: cells.saturating_sub(2 * first) }
    }

    /// The bit of an open cell.
    pub(super) fn bit(self, cell: usize) -> usize {
        cell - (self.skipped & ((1 << cell) - 1)).count_ones() as usize
    }

    /// The cells of a board that have bits.
    pub(super) fn visible(self, board: &Board) -> Board {
        if self.skipped == 0 { board.clone() } else { board.without_walls() }
    }

    /// Packs a board, and folds it.
    pub(crate) fn pack(self, board: &Board) -> Packed {
        self.fold(Packed::new(&self.visible(board)))
    }

    /// How many bits the word of the colours takes.
    pub(crate) fn bits(self) -> usize {
        self.cell_bits + self.count
    }

    pub(crate) fn folds(self) -> bool {
        self.count > 0
    }

    pub(super) fn folded_cells(self) -> u64 {
        ((1 << self.count) - 1) << self.first
    }

    #[inline]
    pub(crate) fn fold(self, Packed { gaps, colours }: Packed) -> Packed {
        let folded = gaps & self.folded_cells();
        Packed { gaps: gaps ^ folded, colours: colours | (folded >> self.first).unbounded_shl(self.cell_bits as u32) }
    }

    #[inline]
    pub(crate) fn unfold(self, Packed { gaps, colours }: Packed) -> Packed {
        let folded = colours.unbounded_shr(self.cell_bits as u32);
        Packed { gaps: gaps | (folded << self.first), colours: colours ^ folded.unbounded_shl(self.cell_bits as u32) }
    }
}
