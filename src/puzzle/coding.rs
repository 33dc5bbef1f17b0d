//! The bits that stand for a piece in the colours of a [`Packed`](super::Packed) board.
//!
//! Without numbers, a cell has one bit: 0 for A and 1 for B. With them, it has as few bits as tell the kinds apart:
//!
//! ```text
//! kind    A1   A2   A3   B1   B2
//! code   000  001  010  100  101
//! ```
//!
//! The B's begin at as round a code as there is room for, so that the high bits of a cell usually tell its side.

use super::{Board, Kind, Piece};

/// The codes of one puzzle's pieces. Any of its boards gives the same.
pub(super) struct Coding {
    /// They are sorted, so the A's come first.
    kinds: Vec<Kind>,
    kinds_of_a: usize,
    /// The codes of the A's rise from 0, and those of the B's from this.
    first_b: u64,
    /// Each cell has this many.
    pub(super) bits: usize,
}

/// The codes that have `want` in the bits of `mask`.
#[derive(Clone, Copy)]
pub(super) struct CodeBlock {
    pub(super) mask: u64,
    pub(super) want: u64,
}

impl Coding {
    pub(super) fn of(board: &Board) -> Self {
        let kinds = if board.is_numbered() {
            Vec::from_iter(board.kinds().into_keys())
        } else {
            Vec::from([Piece::A, Piece::B].map(|side| Kind { side, number: None }))
        };
        let kinds_of_a = kinds.partition_point(|kind| kind.side == Piece::A);
        let codes = kinds.len().next_power_of_two().max(2);
        let first_b = (kinds_of_a..=kinds_of_a + codes - kinds.len()).max_by_key(|code| code.trailing_zeros());
        Self { first_b: first_b.expect("the codes are enough") as u64, bits: codes.ilog2() as usize, kinds, kinds_of_a }
    }

    pub(super) fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    /// All the bits of one cell.
    pub(super) fn full(&self) -> u64 {
        (1 << self.bits) - 1
    }

    /// The kind must be one of the puzzle's.
    pub(super) fn code(&self, kind: Kind) -> u64 {
        let place = self.kinds.partition_point(|&other| other < kind);
        match kind.side {
            Piece::A => place as u64,
            Piece::B => self.first_b + (place - self.kinds_of_a) as u64,
        }
    }

    /// The kind of the piece on a cell.
    pub(super) fn kind_on(&self, colours: u128, cell: usize) -> Kind {
        let code = (colours >> (cell * self.bits)) as u64 & self.full();
        match code.checked_sub(self.first_b) {
            None => self.kinds[code as usize],
            Some(among_b) => self.kinds[self.kinds_of_a + among_b as usize],
        }
    }

    /// A few blocks that hold every code of one side once, and none of the other.
    pub(super) fn blocks_of(&self, side: Piece) -> Vec<CodeBlock> {
        let mut codes = match side {
            Piece::A => 0..self.first_b,
            Piece::B => self.first_b..self.full() + 1,
        };
        let mut blocks = Vec::new();
        while !codes.is_empty() {
            let size = 1 << codes.start.trailing_zeros().min((codes.end - codes.start).ilog2());
            blocks.push(CodeBlock { mask: self.full() & !(size - 1), want: codes.start });
            codes.start += size;
        }
        blocks
    }
}
