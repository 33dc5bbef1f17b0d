//! What one row sees of a board and of a move, as bit masks. Bit i stands for column i.

use crate::engine::crossing::alphabet::Alphabet;
use crate::engine::crossing::edge_lists::{Cost, Letter};
use crate::{Cell, Piece};

/// The columns of a row that hold an A. The other open ones hold a B or the gap.
pub(super) type Pattern = u64;

/// No row is wider than its pattern.
pub(super) const MAX_WIDTH: usize = Pattern::BITS as usize;

/// Where a row sees the gap: 0 is anywhere above it, 1 to `width` are its columns, and `width` + 1 is anywhere below.
pub(super) type GapPlace = usize;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct RowState {
    pub(super) pattern: Pattern,
    pub(super) gap: GapPlace,
}

impl RowState {
    /// Every move within the row raises this. An A takes the gap back as far as it goes itself, and so counts twice.
    pub(super) fn advance(self) -> usize {
        let columns_of_a = (0..MAX_WIDTH).filter(|column| self.pattern >> column & 1 == 1);
        2 * columns_of_a.sum::<usize>() + self.gap
    }
}

/// A letter that touches the row.
#[derive(Clone, Copy)]
pub(super) struct RowMove {
    pub(super) letter: Letter,
    /// What the ends that lie in this row pay.
    pub(super) cost: Cost,
    pub(super) gap_before: GapPlace,
    gap_after: GapPlace,
    needs_a: Pattern,
    needs_b: Pattern,
    changes: Pattern,
}

impl RowMove {
    /// Whether the pieces are right. The gap must be at [`Self::gap_before`].
    #[inline]
    pub(super) fn fits(&self, state: RowState) -> bool {
        state.pattern & (self.needs_a | self.needs_b) == self.needs_a
    }

    #[inline]
    pub(super) fn after(&self, state: RowState) -> RowState {
        RowState { pattern: state.pattern ^ self.changes, gap: self.gap_after }
    }
}

#[derive(Clone, Copy)]
pub(super) struct RowView<'a> {
    pub(super) alphabet: &'a Alphabet,
    pub(super) row: usize,
    pub(super) width: usize,
}

impl<'a> RowView<'a> {
    pub(super) fn new(alphabet: &'a Alphabet, row: usize) -> Self {
        Self { alphabet, row, width: alphabet.slicing.slice_cells() }
    }

    pub(super) fn start(self) -> RowState {
        let mut state = RowState { pattern: 0, gap: 0 };
        for (cell, &content) in self.alphabet.slicing.start().cells().iter().enumerate() {
            if content == Cell::A {
                state.pattern |= self.bit_of(cell);
            } else if content == Cell::Gap {
                state.gap = self.place_of(cell);
            }
        }
        state
    }

    /// It gives `None` if the letter does not touch the row.
    pub(super) fn move_of(self, letter: Letter) -> Option<RowMove> {
        if !self.alphabet.span(letter).contains(&self.row) {
            return None;
        }
        let action = self.alphabet.action(letter);
        let step = action.step;
        let source = self.bit_of(step.from);
        let ends = source | self.bit_of(step.to);
        let jumped = action.jumped().fold(0, |mask, cell| mask | self.bit_of(cell));
        let needs = |piece: Piece| {
            let as_mover = if step.piece == piece { source } else { 0 };
            let as_jumped = if action.jumps_only == Some(piece) { jumped } else { 0 };
            as_mover | as_jumped
        };
        Some(RowMove {
            letter,
            cost: ends.count_ones() as Cost * self.alphabet.cost_at_an_end(letter),
            gap_before: self.place_of(step.to),
            gap_after: self.place_of(step.from),
            needs_a: needs(Piece::A),
            needs_b: needs(Piece::B),
            changes: if step.piece == Piece::A { ends } else { 0 },
        })
    }

    /// The row once a B or an A has come in and filled its gap. Without the gap, both are the row as it is.
    #[inline]
    pub(super) fn fillings(self, state: RowState) -> [Pattern; 2] {
        [state.pattern, state.pattern | self.bit_at(state.gap)]
    }

    /// A full row read backwards, with its colours swapped.
    pub(super) fn mirrored(self, pattern: Pattern) -> Pattern {
        (!pattern).reverse_bits() >> (MAX_WIDTH - self.width)
    }

    /// The columns of a full row whose next column holds the other colour.
    pub(super) fn colour_changes(self, pattern: Pattern) -> Pattern {
        let all_but_the_last = (1 << (self.width - 1)) - 1;
        (pattern ^ (pattern >> 1)) & all_but_the_last
    }

    fn place_of(self, cell: usize) -> GapPlace {
        (cell + 1).saturating_sub(self.row * self.width).min(self.width + 1)
    }

    #[inline]
    fn bit_at(self, place: GapPlace) -> Pattern {
        if (1..=self.width).contains(&place) { 1 << (place - 1) } else { 0 }
    }

    /// The bit of a cell of the board, which is 0 for a cell of another row.
    fn bit_of(self, cell: usize) -> Pattern {
        self.bit_at(self.place_of(cell))
    }
}
