//! Moves written as cells, pairs or triples.
//!
//! [`bare`], [`mod@tuple`] and [`object`] are the grammars of one move. The [`Scanner`] tries them along a text, and
//! [`mod@gather`] joins what it finds into lists.

mod bare;
mod gather;
mod object;
mod scanner;
mod tuple;

pub(super) use gather::gather;
pub(super) use scanner::{Scanned, Scanner};

use std::ops::Range;

use super::cursor::{integer, split_last_word};
use super::passage::Feature;
use super::unreadable::excerpt;
use super::vocabulary::{COLOURS, PIECES, VERBS};
use super::{Attempt, Notation, Turn, Unreadable};
use crate::puzzle::Piece;

/// One move in the text.
#[derive(Clone)]
pub(super) struct Told<'a> {
    span: Range<usize>,
    pub(super) notation: Notation,
    pub(super) turn: Result<Turn, MoveFault<'a>>,
    feature: Feature,
}

/// A sound move, and where in the text it ends.
pub(super) struct Noted {
    pub(super) end: usize,
    pub(super) notation: Notation,
    pub(super) turn: Turn,
}

/// What is wrong with something that begins like a move.
#[derive(Clone, Copy)]
pub(super) enum MoveFault<'a> {
    Malformed,
    NotACell(&'a str),
    UnknownColour(&'a str),
    NamedPiece,
    Coordinates,
}

impl<'a> Told<'a> {
    fn new(span: Range<usize>, notation: Notation, turn: Result<Turn, MoveFault<'a>>) -> Self {
        Self { span, notation, turn, feature: Feature::Plain }
    }

    fn triple(attempt: &Attempt, span: Range<usize>, colour: &'a str, from: &str, to: &str) -> Self {
        let turn = match attempt.piece(colour) {
            Some(piece) => between(Some(piece), from, to),
            None if colour.contains(char::is_numeric) => Err(MoveFault::NamedPiece),
            None => Err(MoveFault::UnknownColour(colour)),
        };
        Self::new(span, Notation::Triples, turn)
    }

    /// A pair takes its colour from the words before it: `R 1-2`, `Blue jumps from 3 to 1`.
    fn pair(attempt: &Attempt, span: Range<usize>, behind: &str, from: &str, to: &str) -> Self {
        let colour = colour_before(behind);
        let piece = attempt.piece(colour);
        let is_a_colour = colour.chars().count() == 1 && colour != "I" || COLOURS.contains(&colour);
        let feature = if piece.is_none() && is_a_colour { Feature::ForeignColours } else { Feature::Plain };
        Self { feature, ..Self::new(span, Notation::Pairs, between(piece, from, to)) }
    }

    /// Its fault, as that of a list in which it is move `number`.
    fn flaw(&self, number: usize, text: &str) -> Option<Unreadable> {
        let shown = || excerpt(&text[self.span.start..]);
        Some(match self.turn.err()? {
            MoveFault::Malformed => Unreadable::Malformed { number, text: shown() },
            MoveFault::NotACell(number) => Unreadable::NotACell(excerpt(number)),
            MoveFault::UnknownColour(colour) => Unreadable::UnknownColour { number, colour: excerpt(colour) },
            MoveFault::NamedPiece => Unreadable::NamedPieces(shown()),
            MoveFault::Coordinates => Unreadable::Coordinates,
        })
    }
}

fn between(piece: Option<Piece>, from: &str, to: &str) -> Result<Turn, MoveFault<'static>> {
    let (from, to) = integer(from).zip(integer(to)).ok_or(MoveFault::Malformed)?;
    Ok(Turn::Between { piece, from, to })
}

/// The word or symbol that stands where a pair's colour would.
fn colour_before(behind: &str) -> &str {
    let mut rest = behind;
    loop {
        rest = rest.trim_end_matches([' ', '\t', ':', '*', '|', '\'', '"']);
        let (before, word) = split_last_word(rest);
        // "A jump from 3 to 1" has an article, and "A jumps from 3 to 1" a colour.
        let is_passed = ["FROM", "AT", "ON", "CELL", "POSITION"].contains(&word)
            || PIECES.contains(&word) && !before.ends_with("A ")
            || VERBS.contains(&word) && word.ends_with('S');
        if !is_passed {
            let is_part_of_a_board = before.ends_with(['_', '.', '-']) || before.ends_with("_ ");
            return if is_part_of_a_board { "" } else { word };
        }
        rest = before;
    }
}
