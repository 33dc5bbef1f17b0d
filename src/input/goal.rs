//! A goal as it is typed: a board, or a word that says how to make it from the start.

use super::board::TypedBoard;
use super::symbols::Symbols;
use crate::{Board, Result};

pub(crate) enum TypedGoal {
    Board(Board),
    /// The start read backwards.
    Reverse,
    /// The start's B's, then its gaps, then its A's, each side in the order in which it stands.
    Sorted,
    /// The start's pieces in the opposite order, with the gaps left where they are.
    ReversePieces,
}

impl TypedGoal {
    /// A board is read in the symbols of its start.
    pub(crate) fn read(text: &str, symbols: Option<&Symbols>) -> Result<Self> {
        Ok(match text.trim().to_lowercase().replace(['_', ' '], "-").as_str() {
            "reverse" | "reversed" => Self::Reverse,
            "sorted" => Self::Sorted,
            "reverse-pieces" => Self::ReversePieces,
            _ => Self::Board(TypedBoard::read_related(text, symbols)?),
        })
    }

    /// Where the start was numbered on request, a board that has no numbers gets them in the same way.
    pub(crate) fn numbered_if(self, is_asked: bool) -> Self {
        match self {
            Self::Board(goal) if is_asked && !goal.is_numbered() => Self::Board(goal.numbered()),
            other => other,
        }
    }

    pub(crate) fn for_start(self, start: &Board) -> Board {
        match self {
            Self::Board(goal) => goal,
            Self::Reverse => start.reversed(),
            Self::Sorted => start.sorted(),
            Self::ReversePieces => start.with_pieces_reversed(),
        }
    }
}
