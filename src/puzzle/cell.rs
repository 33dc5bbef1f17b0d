//! What can stand on a board.

use std::fmt::{self, Write};
use std::hash::{Hash, Hasher};

/// One side's piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Piece {
    /// Forward is right or down.
    A,
    /// Forward is left or up.
    B,
}

impl Piece {
    pub(crate) fn letter(self) -> &'static str {
        match self {
            Self::A => "A",
            Self::B => "B",
        }
    }

    pub(crate) fn opponent(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }

    pub(crate) fn cell(self) -> Cell {
        match self {
            Self::A => Cell::A,
            Self::B => Cell::B,
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char(self.cell().symbol())
    }
}

/// What a cell holds. The order of the first three is that of a standard start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Cell {
    /// A piece that moves right or down.
    A,
    /// Nothing, so that a piece may move there.
    Gap,
    /// A piece that moves left or up.
    B,
    /// A cell that is no part of the board.
    Wall,
}

impl Hash for Cell {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u8(*self as u8);
    }

    /// A study looks up boards of up to a million cells, and a hasher takes bytes far quicker together than one by one.
    fn hash_slice<H: Hasher>(cells: &[Self], state: &mut H) {
        let (blocks, rest) = cells.as_chunks::<64>();
        for block in blocks {
            state.write(&block.map(|cell| cell as u8));
        }
        for cell in rest {
            cell.hash(state);
        }
    }
}

impl Cell {
    pub(crate) fn symbol(self) -> char {
        match self {
            Self::A => 'A',
            Self::Gap => '_',
            Self::B => 'B',
            Self::Wall => '#',
        }
    }

    pub(crate) fn piece(self) -> Option<Piece> {
        match self {
            Self::A => Some(Piece::A),
            Self::B => Some(Piece::B),
            Self::Gap | Self::Wall => None,
        }
    }
}
