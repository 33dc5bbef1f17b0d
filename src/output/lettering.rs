//! What an answer calls boards and pieces: A and B, or the user's own symbols.

use super::judgement::printable;
use super::solution::in_words_by_name;
use crate::input::{Stencil, Symbols};
use crate::{Board, Move, Piece, Rules};

/// Its texts take one line. They may be the user's, so each writer escapes them for its format.
#[derive(Default)]
pub(crate) struct Lettering(Option<Stencil>);

impl Lettering {
    /// It serves the boards of one puzzle, such as `shape`. `typed` is one of them as the user wrote it.
    pub(crate) fn new(shape: &Board, typed: Option<&str>, symbols: Option<&Symbols>) -> Self {
        Self((typed.is_some() || symbols.is_some()).then(|| Stencil::on_one_line(shape, typed, symbols)))
    }

    pub(crate) fn board(&self, board: &Board) -> String {
        match &self.0 {
            Some(stencil) => printable(&stencil.text(board)).into_owned(),
            None => board.to_string(),
        }
    }

    pub(crate) fn side(&self, piece: Piece) -> &str {
        self.0.as_ref().map_or(piece.letter(), |stencil| stencil.name(piece))
    }

    /// As in `T slides 3→4`, with cells counted from 1.
    pub(crate) fn in_words(&self, step: Move, shape: &Board, rules: Rules) -> String {
        in_words_by_name(&printable(self.side(step.piece)), step, shape, rules)
    }
}
