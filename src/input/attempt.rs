//! Finds the moves in what a person or a language model wrote. Time is linear in the text.

use super::symbols::{Symbols, fold};
use crate::puzzle::Piece;
use crate::text::shorten;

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

const OPENERS: [char; 2] = ['[', '('];
const CLOSERS: [char; 2] = [']', ')'];
const QUOTES: [char; 8] = ['\'', '"', '`', '‘', '’', '“', '”', '\\'];

impl Attempt {
    pub(crate) const MAX_BYTES: u64 = 64 << 20;

    /// The last list of triples; failing that, triples that stand in a row; failing that, the last
    /// list of cells. A broken last list is an error, never a reason to take an earlier one.
    pub(crate) fn read(text: &str, symbols: Option<&Symbols>) -> Result<Self, String> {
        let text = fold(text).replace('−', "-");
        let start = Cursor { rest: &text, symbols };
        let found = start.last_list_of_triples().or_else(|| start.loose_triples()).or_else(|| last_cells(&text));
        let none = || "no list of moves was found: give source cells, as in 3 5 6, or triples, as in [[\"A\", 2, 3]]".into();
        found.unwrap_or_else(|| Err(none())).map(Self)
    }

    /// Reads a text that must be one list and nothing else, as a JSON array is.
    pub(crate) fn read_list(text: &str, symbols: Option<&Symbols>) -> Result<Self, String> {
        let text = fold(text);
        if let Some(cells) = text.strip_prefix('[').and_then(|inside| cells(inside.strip_suffix(']')?)) {
            return Ok(Self(cells));
        }
        Cursor { rest: text.get(1..).unwrap_or_default(), symbols }.rest_of_list().map(Self)
    }
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    rest: &'a str,
    symbols: Option<&'a Symbols>,
}

impl<'a> Cursor<'a> {
    fn last_list_of_triples(mut self) -> Option<Found> {
        let mut last = None;
        while let Some(opener) = self.rest.find(OPENERS) {
            let before = &self.rest[..opener];
            self.rest = &self.rest[opener + 1..];
            // `moves[]` and the `[ ]` of a check box are no lists.
            if self.rest.starts_with(']') && !before.ends_with(char::is_alphanumeric) {
                last = Some(Ok(Vec::new()));
                continue;
            }
            self.skip_blanks_and_comments();
            if self.begins_a_triple() {
                last = Some(self.rest_of_list());
            }
        }
        last
    }

    /// A triple opens with a colour and then a number, which a board such as `['R', '_']` does not.
    fn begins_a_triple(mut self) -> bool {
        self.take(&OPENERS) && !self.word().is_empty() && self.take(&[',']) && self.word().trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
    }

    fn rest_of_list(&mut self) -> Found {
        let mut steps = Vec::new();
        loop {
            self.skip_blanks_and_comments();
            if self.take(&CLOSERS) {
                return Ok(steps);
            }
            if !self.take(&[',']) {
                steps.push(self.triple(steps.len() + 1)?);
            }
        }
    }

    /// Triples without brackets around them all, parted by nothing but numbering and punctuation.
    fn loose_triples(mut self) -> Option<Found> {
        let mut steps = Vec::new();
        let mut prose_between = false;
        while let Some(opener) = self.rest.find(OPENERS) {
            let mut words = self.rest[..opener].split(|c: char| !c.is_alphabetic());
            prose_between |= !steps.is_empty() && words.any(|word| !["", "MOVE", "STEP", "SLIDE", "JUMP"].contains(&word));
            self.rest = &self.rest[opener..];
            let mut colour = Self { rest: &self.rest[1..], ..self };
            if !self.begins_a_triple() || self.piece(colour.word()).is_none() {
                self.rest = &self.rest[1..];
            } else if prose_between {
                return Some(Err("the moves are scattered through the text: give them as one list".into()));
            } else {
                match self.triple(steps.len() + 1) {
                    Ok(step) => steps.push(step),
                    Err(cause) => return Some(Err(cause)),
                }
            }
        }
        (!steps.is_empty()).then_some(Ok(steps))
    }

    fn triple(&mut self, number: usize) -> Result<Step, String> {
        let written = self.rest;
        let mut parts = || {
            let colour = self.take(&OPENERS).then(|| self.word())?;
            let from = self.take(&[',']).then(|| integer(self.word()))??;
            let to = self.take(&[',']).then(|| integer(self.word()))??;
            self.take(&[',']);
            self.take(&CLOSERS).then_some((colour, from, to))
        };
        let Some((colour, from, to)) = parts() else {
            let shown: String = written.chars().take(24).collect();
            return Err(match shown.trim() {
                "" => format!("the list of moves breaks off before move {number}"),
                shown => format!("move {number} is not [colour, from, to] with whole numbers: it begins {shown:?}"),
            });
        };
        let unknown = || format!("move {number} has the colour {:?}: use A (or R) and B, or give --symbols", shorten(colour, 20));
        Ok(Step::Triple(self.piece(colour).ok_or_else(unknown)?, from, to))
    }

    fn piece(&self, colour: &str) -> Option<Piece> {
        self.symbols.and_then(|symbols| symbols.meaning(colour)?.piece()).or(match colour {
            "A" | "R" | "RED" => Some(Piece::A),
            "B" | "BLUE" => Some(Piece::B),
            _ => None,
        })
    }

    /// Passes one of the characters, after any blanks.
    fn take(&mut self, any_of: &[char]) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(any_of).map(|rest| self.rest = rest).is_some()
    }

    /// Passes a word or a number, with any quotes around it.
    fn word(&mut self) -> &'a str {
        let text = self.rest.trim_start().trim_start_matches(QUOTES);
        let ends = |c: char| c.is_whitespace() || c == ',' || QUOTES.contains(&c) || OPENERS.contains(&c) || CLOSERS.contains(&c);
        let (word, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
        self.rest = rest.trim_start_matches(QUOTES);
        word
    }

    fn skip_blanks_and_comments(&mut self) {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with('#') || self.rest.starts_with("//") {
            self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest.trim_start());
        }
    }
}

/// A number too large for 64 bits is as far off the board as the largest that fits.
fn integer(word: &str) -> Option<i64> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_integer = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_integer.then(|| word.parse().unwrap_or(if word == digits { i64::MAX } else { i64::MIN }))
}

/// The cells of a text that holds nothing but whole numbers and separators.
fn cells(text: &str) -> Option<Vec<Step>> {
    let parts = |c: char| c.is_whitespace() || [',', ';', '→'].contains(&c) || QUOTES.contains(&c);
    let words = text.trim().trim_end_matches('.').split("->").flat_map(|part| part.split(parts));
    words.filter(|word| !word.is_empty()).map(|word| integer(word).map(Step::Source)).collect()
}

/// The whole text as cells, or else the last two or more that stand apart from the prose.
fn last_cells(text: &str) -> Option<Found> {
    let bare = text.trim().strip_prefix(OPENERS).and_then(|inside| inside.strip_suffix(CLOSERS));
    if let Some(steps) = cells(bare.unwrap_or(text)) {
        return Some(Ok(steps));
    }
    let (bracketed, after) = last_cells_in_brackets(text).unzip();
    last_cells_on_their_own(after.unwrap_or(text)).map(Ok).or(bracketed)
}

/// The list, and the text after it.
fn last_cells_in_brackets(text: &str) -> Option<(Found, &str)> {
    let mut end = text.len();
    for (opener, _) in text.rmatch_indices('[') {
        let piece = &text[opener + 1..std::mem::replace(&mut end, opener)];
        let inside = piece.split(']').next().unwrap_or(piece);
        let lines: Vec<_> = inside.lines().filter_map(|line| line.split('#').next()?.split("//").next()).collect();
        let list = lines.join("\n");
        let mut words = list.split([',', ' ', '\n']).filter(|word| !word.is_empty());
        if words.next().and_then(integer).is_some() && words.next().is_some() {
            let whole = cells(&list).filter(|_| inside.len() < piece.len());
            let broken = || format!("the list [{}] breaks off, or holds more than whole numbers", shorten(list.trim(), 24));
            return Some((whole.ok_or_else(broken), &text[opener + 1 + inside.len()..]));
        }
    }
    None
}

/// Cells after a colon or an equals sign, in bold, or on lines of their own.
fn last_cells_on_their_own(text: &str) -> Option<Vec<Step>> {
    let (mut last, mut run) = (None, Vec::new());
    for part in text.split_inclusive(['\n', ':', '=', '*']) {
        let found = cells(part.trim_end_matches('*')).unwrap_or_default();
        let goes_on = !found.is_empty() && part.ends_with('\n');
        run.extend(found);
        if !goes_on {
            last = Some(std::mem::take(&mut run)).filter(|run| run.len() > 1).or(last);
        }
    }
    Some(run).filter(|run| run.len() > 1).or(last)
}
