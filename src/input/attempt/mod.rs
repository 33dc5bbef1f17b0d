//! Finds the moves in what a person or a language model wrote, in time linear in the text.
//!
//! A wrong verdict is worse than none, so whatever might be only a part of the answer is refused.

mod cells;
mod triples;

use super::symbols::{Symbols, fold};
use crate::puzzle::Piece;
use triples::Cursor;

/// A move as it was written. Its cells may lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// A source cell, counted from 1.
    Source(i64),
    /// A colour, a source and a target, counted from 0.
    Triple(Piece, i64, i64),
}

pub(crate) struct Attempt(pub(crate) Vec<Step>);

/// A list that was found, or why it is broken.
type Found = Result<Vec<Step>, String>;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 8] = ['\'', '"', '`', '‘', '’', '“', '”', '\\'];

impl Attempt {
    pub(crate) const MAX_BYTES: u64 = 64 << 20;

    /// The last list in a text. If that is broken, an earlier one does not stand in for it.
    pub(crate) fn read(text: &str, symbols: Option<&Symbols>) -> Result<Self, String> {
        let text = fold(text).replace('−', "-");
        let found = match Cursor::new(&text, symbols).last_list() {
            Some((found, after)) => cells::announced(after).or(Some(found)),
            None => cells::whole(&text).or_else(|| cells::last_list(&text)),
        };
        let none =
            || "no list of moves was found: give source cells, as in 3 5 6, or triples, as in [[\"A\", 2, 3]]".into();
        found.unwrap_or_else(|| Err(none())).map(Self)
    }

    /// Reads a text that is one list and nothing else, as a JSON array is.
    pub(crate) fn read_list(text: &str, symbols: Option<&Symbols>) -> Result<Self, String> {
        let text = fold(text);
        cells::whole(&text)
            .unwrap_or_else(|| Cursor::new(text.get(1..).unwrap_or_default(), symbols).rest_of_list())
            .map(Self)
    }

    /// The number by which its writer calls the first cell.
    pub(crate) fn first_cell(&self) -> usize {
        usize::from(!matches!(self.0.first(), Some(Step::Triple(..))))
    }
}

/// A number too large for 64 bits is as far off the board as the largest that fits.
fn integer(word: &str) -> Option<i64> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_integer = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_integer.then(|| word.parse().unwrap_or(if word == digits { i64::MAX } else { i64::MIN }))
}

fn begins_with_a_number(text: &str) -> bool {
    text.strip_prefix('-').unwrap_or(text).starts_with(|c: char| c.is_ascii_digit())
}

/// Passes blanks, and comments as in Python or JavaScript.
fn after_comments(text: &str) -> &str {
    let mut rest = text.trim_start();
    while rest.starts_with('#') || rest.starts_with("//") {
        rest = rest.split_once('\n').map_or("", |(_, rest)| rest.trim_start());
    }
    rest
}
