//! Solves the classic row directly, by looking only at the cells around the gap.
//!
//! A game from the standard start is lost exactly when a move makes one of three jams: `_AAB`, `ABB_`
//! or `AB_AB`. In the first two, a piece faces two opponents that can never part; from the third,
//! every move makes one of them. So avoiding the jams loses no solution.

use crate::puzzle::{Cell, Piece, PlainGrid};
use crate::{Move, Rules};

/// Walls on both sides, so that the view around the gap never leaves the row.
const MARGIN: usize = 4;

pub(super) struct ClassicRow {
    cells: Vec<Cell>,
    gap: usize,
    first_gap: usize,
}

impl ClassicRow {
    /// Gives `None` unless the puzzle is a standard row with one gap and the classic rules.
    pub(super) fn on(grid: PlainGrid) -> Option<Self> {
        if grid.rules() != Rules::CLASSIC {
            return None;
        }
        let (a, _) = grid.one_gap_sides()?;
        let cells = [&[Cell::Wall; MARGIN], grid.start().cells(), &[Cell::Wall; MARGIN]].concat();
        Some(Self { cells, gap: MARGIN + a, first_gap: MARGIN + a })
    }

    /// Goes back to the start.
    pub(super) fn restart(&mut self) {
        let end = self.cells.len() - MARGIN;
        self.gap = self.first_gap;
        self.cells[MARGIN..self.gap].fill(Cell::A);
        self.cells[self.gap] = Cell::Gap;
        self.cells[self.gap + 1..end].fill(Cell::B);
    }

    /// Makes one of the safe moves, in constant time. `choose` picks it by its place in dictionary
    /// order, given how many there are.
    #[inline]
    pub(super) fn advance(&mut self, choose: impl FnOnce(usize) -> usize) -> Option<Move> {
        use Cell::{A, B};
        let gap = self.gap;
        let [far_left, left, near_left, _, near_right, right, far_right] = *self.cells[gap - 3..].first_chunk()?;
        let (a_can_jump, b_can_jump) = ([left, near_left] == [A, B], [near_right, right] == [A, B]);
        // A slide that passes up a jump jams, and both jumps at once is a jam already.
        let sources = if a_can_jump {
            [Some(gap - 2), None]
        } else if b_can_jump {
            [Some(gap + 2), None]
        } else {
            let a_slides = near_left == A && [far_left, left, near_right] != [A, B, B];
            let b_slides = near_right == B && [near_left, right, far_right] != [A, A, B];
            if a_slides { [Some(gap - 1), b_slides.then_some(gap + 1)] } else { [b_slides.then_some(gap + 1), None] }
        };
        let from = sources[choose(sources.iter().flatten().count())]?;
        self.cells.swap(from, gap);
        self.gap = from;
        Some(Move { from: from - MARGIN, to: gap - MARGIN, piece: if from < gap { Piece::A } else { Piece::B } })
    }
}
