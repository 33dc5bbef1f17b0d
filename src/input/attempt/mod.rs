//! Finds the moves in what a person, a program or a language model wrote.
//!
//! Reading has two steps, which `docs/check.md` states for users:
//!
//! 1. [`moves`] and [`boards`] hold the grammars, and gather what they match into lists.
//! 2. [`choice`] takes the list that counts, or refuses. It never asks whether a move is legal.
//!
//! Time is linear in the text. A list is only a stretch of the text. In a long text it is parsed again whenever its
//! steps are wanted, so memory does not grow with the number of moves.

mod boards;
mod choice;
mod cursor;
mod joint;
mod lookalike;
mod moves;
mod numbering;
mod passage;
mod reading;
#[cfg(test)]
mod tests;
mod unreadable;
mod vocabulary;
mod written;

pub(crate) use numbering::Numbering;
pub(crate) use reading::{Reading, Turns};
pub(crate) use unreadable::{Convention, Unreadable};
pub(crate) use written::Written;

use std::cell::OnceCell;

use super::symbols::{Symbols, fold};
use crate::Puzzle;
use crate::puzzle::Piece;
use boards::Alphabet;
use moves::Noted;
use passage::{Passage, Passages};

/// A way to write moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// The board after each move, with or without the start.
    Boards,
    /// The source cell of each move: `3 5 6`.
    Cells,
    /// Source and target: `3-4, 5-3`.
    Pairs,
    /// Colour, source and target: `[["A", 2, 3]]`.
    Triples,
}

/// What is known of how an attempt is written. The rest is taken from the text, or from the usual.
#[derive(Clone, Debug, Default)]
pub(crate) struct Conventions {
    pub(crate) notation: Option<Notation>,
    pub(crate) first_cell: Option<usize>,
    pub(crate) skips_walls: bool,
    pub(crate) symbols: Option<Symbols>,
}

/// A move as it was written, in the numbering of its [`Reading`]. Its cells may lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Source(i64),
    Between {
        piece: Option<Piece>,
        from: i64,
        to: i64,
    },
    /// A board that no single move makes of the one before.
    Leap(Leap),
}

impl Turn {
    /// Whether both name the same cells, as far as they name any, where the other's numbers are greater by `shift`.
    fn agrees_with(self, other: Self, shift: i64) -> bool {
        let agree = |own: i64, other: i64| own.checked_add(shift) == Some(other);
        match (self, other) {
            (Self::Between { from, to, .. }, Self::Between { from: source, to: target, .. }) => {
                agree(from, source) && agree(to, target)
            }
            (
                Self::Source(from) | Self::Between { from, .. },
                Self::Source(source) | Self::Between { from: source, .. },
            ) => agree(from, source),
            _ => self == other,
        }
    }
}

/// How a board differs from the one before, if not by one piece going into a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Leap {
    #[error("the board has other cells or pieces than the start")]
    OtherPieces,
    #[error("two pieces change places, and neither goes into a gap")]
    Exchange,
    #[error("the board differs from the one before in {0} cells, and a move changes 2")]
    Several(usize),
}

/// The text of an attempt at a puzzle.
pub(crate) struct Attempt<'a> {
    /// Folded, with `\n` for every line ending.
    text: String,
    is_one_list: bool,
    /// All the moves of a short text, once it has been scanned.
    noted: OnceCell<Vec<Noted>>,
    pub(crate) puzzle: &'a Puzzle,
    conventions: &'a Conventions,
}

impl<'a> Attempt<'a> {
    pub(crate) const MAX_BYTES: u64 = 64 << 20;

    pub(crate) fn new(written: &Written, puzzle: &'a Puzzle, conventions: &'a Conventions) -> Self {
        let mut text = fold(written.text());
        if text.contains('\r') {
            let has_line_feeds = text.contains('\n');
            text = text.replace('\r', if has_line_feeds { "" } else { "\n" });
        }
        Self { text, is_one_list: matches!(written, Written::List(_)), noted: OnceCell::new(), puzzle, conventions }
    }

    /// The list that counts, as its notation and the conventions have it.
    pub(crate) fn read(&self) -> Result<Reading<'_>, Unreadable> {
        lookalike::refuse_search_tree(&self.text)?;
        let mut lists = Passages::default();
        if self.text.trim().is_empty() {
            return Reading::new(self, None, Passage::new(Notation::Cells, 0..0));
        }
        if self.allows_moves() {
            moves::gather(self, None, &mut lists);
        }
        // Boards are dear to seek, so they are sought only where they could count.
        let answer = lists.last_of_triples().filter(|list| choice::is_plainly_the_answer(self, list));
        let open = answer.map_or(0, |list| list.span.end)..self.text.len();
        let alphabet = if self.allows(Notation::Boards) { Alphabet::find(self, open.clone()) } else { None };
        if let Some(alphabet) = &alphabet {
            if alphabet.has_digits() && self.allows_moves() {
                // Some of the numbers were cells of boards.
                lists = Passages::default();
                moves::gather(self, Some(alphabet), &mut lists);
            }
            boards::gather(self, alphabet, open, &mut lists);
        }
        let reading = choice::choose(self, alphabet.as_ref(), lists)?;
        lookalike::refuse_other_numbers(&reading)?;
        Ok(reading)
    }

    fn allows(&self, notation: Notation) -> bool {
        self.conventions.notation.is_none_or(|stated| stated == notation)
    }

    fn allows_moves(&self) -> bool {
        self.conventions.notation != Some(Notation::Boards)
    }

    /// The side that a word names: one of the symbols in use, or a usual colour.
    fn piece(&self, colour: &str) -> Option<Piece> {
        let own = self.conventions.symbols.as_ref().and_then(|symbols| symbols.meaning(colour)?.piece());
        own.or(match colour {
            "A" | "R" | "RED" => Some(Piece::A),
            "B" | "BLUE" => Some(Piece::B),
            _ => None,
        })
    }
}
