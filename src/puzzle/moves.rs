//! A move, and the reasons for which one can be refused.

use super::Piece;

/// One piece going from one cell to another. Cells count from 0, row by row, walls included.
///
/// Moves compare by (from, to).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Move {
    /// The cell that the piece leaves.
    pub from: usize,
    /// The gap that it lands in.
    pub to: usize,
    /// The piece that moves.
    pub piece: Piece,
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message explains it")]
pub enum Illegal {
    #[error("a cell is off the board")]
    OffBoard,
    #[error("the source cell holds no piece")]
    NoPiece,
    #[error("the source cell holds {0}, the other colour")]
    WrongColour(Piece),
    #[error("the target cell is not a gap")]
    Occupied,
    #[error("the cells are not in one row or column")]
    NotStraight,
    #[error("the cells are not on one of the lines along which pieces move")]
    NoLine,
    #[error("the rules allow no move of distance {0}")]
    Distance(usize),
    #[error("the piece would move backward")]
    Backward,
    #[error("a cell that it jumps holds no piece")]
    JumpsNothing,
    #[error("it jumps a piece of its own colour")]
    JumpsOwnColour,
}
