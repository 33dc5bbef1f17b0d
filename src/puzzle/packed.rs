//! A board of up to 64 cells in two words.

use std::fmt;
use std::ops::{BitAnd, BitXor};

use super::coding::Coding;
use super::{Board, Cell, Move, Piece};

/// Bit i of each word stands for cell i:
///
/// ```text
/// board     A A B _ A B #
/// gaps      0 0 0 1 0 0 0
/// colours   0 0 1 0 0 1 0      1 for B
/// ```
///
/// Where pieces are numbered, each cell has [several bits](super::coding) of `colours`, so that fewer cells fit.
///
/// Walls never move, so they are not stored. Boards sort by their gaps first: those that share
/// them form a *group*, within which a board is just its `colours`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Packed<W = u64> {
    pub(crate) gaps: W,
    pub(crate) colours: W,
}

impl Packed {
    pub(crate) const MAX_CELLS: usize = 64;

    /// The board must have at most [`Self::MAX_CELLS`] cells.
    pub(crate) fn new(board: &Board) -> Self {
        Packed::wide(board).narrow()
    }

    /// It sorts as the board does, and is compared without a branch.
    #[inline]
    pub(crate) fn sort_key(self) -> u128 {
        (u128::from(self.gaps) << 64) | u128::from(self.colours)
    }

    pub(crate) fn widen(self) -> Packed<u128> {
        Packed { gaps: self.gaps.into(), colours: self.colours.into() }
    }
}

impl BitAnd for Packed {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { gaps: self.gaps & other.gaps, colours: self.colours & other.colours }
    }
}

impl BitXor for Packed {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self { gaps: self.gaps ^ other.gaps, colours: self.colours ^ other.colours }
    }
}

/// For boards of up to 128 cells, outside the inner loops.
impl Packed<u128> {
    pub(crate) const MOST_CELLS: usize = 128;

    pub(crate) fn wide(board: &Board) -> Self {
        let gaps = cells_with(board, |cell| cell == Cell::Gap);
        if !board.is_numbered() {
            return Self { gaps, colours: cells_with(board, |cell| cell == Cell::B) };
        }
        let coding = Coding::of(board);
        let codes = (0..board.cells().len()).map(|cell| board.kind(cell).map_or(0, |kind| coding.code(kind)));
        Self { gaps, colours: codes.rev().fold(0, |bits, code| (bits << coding.bits) | u128::from(code)) }
    }

    /// The board must have at most [`Packed::MAX_CELLS`] cells.
    pub(crate) fn narrow(self) -> Packed {
        Packed { gaps: self.gaps as u64, colours: self.colours as u64 }
    }

    /// Restores the board, taking its shape, its walls and its kinds of piece from `shape`.
    pub(crate) fn unpack(self, shape: &Board) -> Board {
        if shape.is_numbered() {
            let coding = Coding::of(shape);
            let kind = |cell: usize| ((self.gaps >> cell) & 1 == 0).then(|| coding.kind_on(self.colours, cell));
            let board = shape.refilled(|cell| kind(cell).map_or(Cell::Gap, |kind| kind.side.cell()));
            return board.with_numbers((0..shape.cells().len()).map(|cell| kind(cell)?.number));
        }
        shape.refilled(|index| match ((self.gaps >> index) & 1, (self.colours >> index) & 1) {
            (1, _) => Cell::Gap,
            (_, 1) => Cell::B,
            _ => Cell::A,
        })
    }

    /// The board after a move that is known to be legal. Its pieces must have no numbers.
    pub(crate) fn after(self, step: Move) -> Self {
        let ends = (1 << step.from) | (1 << step.to);
        Self {
            gaps: self.gaps ^ ends,
            colours: if step.piece == Piece::B { self.colours ^ ends } else { self.colours },
        }
    }

    /// The source and the target of the move that leads to `next`.
    pub(crate) fn ends_of_move_to(self, next: Self) -> (usize, usize) {
        ((next.gaps & !self.gaps).trailing_zeros() as usize, (self.gaps & !next.gaps).trailing_zeros() as usize)
    }

    /// The move that leads to `next`, which must be one move away. Both have the pieces of `shape`.
    pub(crate) fn move_to(self, next: Self, shape: &Board) -> Move {
        let (from, to) = self.ends_of_move_to(next);
        let piece = if shape.is_numbered() {
            Coding::of(shape).kind_on(self.colours, from).side
        } else if self.colours == next.colours {
            Piece::A
        } else {
            Piece::B
        };
        Move { from, to, piece }
    }
}

impl<W: fmt::Binary> fmt::Debug for Packed<W> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "gaps {:b}, colours {:b}", self.gaps, self.colours)
    }
}

/// A bit for each of up to 128 cells.
pub(crate) fn cells_with(board: &Board, wanted: impl Fn(Cell) -> bool) -> u128 {
    board.cells().iter().rev().fold(0, |bits, &cell| (bits << 1) | u128::from(wanted(cell)))
}

pub(super) fn open_cells(board: &Board) -> u64 {
    cells_with(board, |cell| cell != Cell::Wall) as u64
}

/// The positions of the set bits, rising.
pub(crate) fn ones<W: num_traits::PrimInt>(mut bits: W) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (!bits.is_zero()).then(|| bits.trailing_zeros() as usize)?;
        bits = bits & (bits - W::one());
        Some(lowest)
    })
}
