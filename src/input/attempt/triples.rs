//! Moves as colour, source and target: `['R', 2, 3]`, `(R, 2, 3)` or `{"piece": "R", "from": 2, "to": 3}`.

use super::{CLOSERS, Found, OPENERS, QUOTES, Step, after_comments, begins_with_a_number, integer};
use crate::input::Symbols;
use crate::puzzle::Piece;
use crate::text::shorten;

const COLOUR_KEYS: [&str; 3] = ["PIECE", "COLOUR", "COLOR"];
const SCATTERED: &str = "the moves are scattered through the text: give them as one list";

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    rest: &'a str,
    symbols: Option<&'a Symbols>,
}

/// Triples with no brackets around them all: side by side, or each on the line below the last.
type Run = Vec<Result<Step, String>>;

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str, symbols: Option<&'a Symbols>) -> Self {
        Self { rest: text, symbols }
    }

    /// The last list of triples, and the text after its last triple.
    pub(super) fn last_list(mut self) -> Option<(Found, &'a str)> {
        let (mut list, mut runs, mut after) = (None, Vec::<Run>::new(), self.rest);
        while let Some(opener) = self.rest.find(OPENERS) {
            let (before, here) = self.rest.split_at(opener);
            let between = &after[..after.len() - here.len()];
            self.rest = here;
            if let Some(found) = self.list(before) {
                let is_a_sequel = list.is_some()
                    && (between.trim() == "+" || (between.contains(char::is_numeric) && joins_a_run(between)));
                (list, runs, after) =
                    (Some(if is_a_sequel { Err(SCATTERED.into()) } else { found }), Vec::new(), self.rest);
            } else if self.begins_a_triple() {
                let mut run = runs.pop_if(|_| joins_a_run(between)).unwrap_or_default();
                if run.is_empty() && continues_a_list(between) {
                    let broken = "a part of the list of moves cannot be read: check its brackets and its first move";
                    list = list.filter(Result::is_err).or(Some(Err(broken.into())));
                    _ = self.parts();
                    (runs, after) = (Vec::new(), self.rest);
                    continue;
                }
                run.push(self.triple(run.len() + 1));
                runs.push(run);
                after = self.rest;
            } else {
                // A comment passed here is not searched again for each bracket in it.
                self.rest = after_comments(&here[1..]);
            }
        }

        // After a list, one triple or a stretch of that list is only talk about it.
        if let Some(list) = &list {
            let steps = list.as_deref().unwrap_or_default();
            let retells = |run: &Run| {
                run.len() < steps.len()
                    && [steps, &steps[steps.len() - run.len()..]]
                        .iter()
                        .any(|steps| run.iter().zip(*steps).all(|(x, y)| x.as_ref() == Ok(y)))
            };
            runs.retain(|run| (run.len() > 1 || list.as_ref().is_ok_and(Vec::is_empty)) && !retells(run));
        }
        let found = match runs.pop() {
            None => list?,
            Some(run) if runs.is_empty() => run.into_iter().collect(),
            Some(_) => Err(SCATTERED.into()),
        };
        Some((found, after))
    }

    /// Reads the list that opens here, if one does. `before` is the text since the last bracket.
    fn list(&mut self, before: &str) -> Option<Found> {
        let mut inside = Self { rest: after_comments(self.rest.strip_prefix(['[', '('])?), ..*self };
        let is_square = self.rest.starts_with('[');
        let is_assigned = before.trim_end().strip_suffix('=').is_some_and(|name| name.trim_end().ends_with("MOVES"));
        let is_list = inside.begins_a_triple()
            || is_square
                && (inside.rest.starts_with(['.', '…'])
                    || inside.is_cut_off()
                    || (is_assigned && inside.rest.starts_with(']')));
        let found = is_list.then(|| inside.rest_of_list())?;
        // Round brackets around one triple are an aside or a call.
        if !is_square && found.as_ref().map_or(true, |steps| steps.len() < 2) {
            return None;
        }
        *self = inside;
        Some(found)
    }

    /// Whether the text ends before a first triple could be told from anything else.
    fn is_cut_off(self) -> bool {
        self.rest.len() < 16 && !self.rest.contains(CLOSERS) && (self.rest.is_empty() || self.rest.starts_with(OPENERS))
    }

    /// A triple opens with a word and then a number, which a board such as `['R', '_']` does not.
    fn begins_a_triple(mut self) -> bool {
        if self.take(&['{']) {
            let key = self.word();
            return COLOUR_KEYS.contains(&key) || key == "FROM";
        }
        let Some(colour) = self.take(&['[', '(']).then(|| self.word()) else { return false };
        let (is_known, has_comma) = (self.piece(colour).is_some(), self.take(&[',']));
        let is_word = has_comma && !colour.is_empty() && !begins_with_a_number(colour);
        (is_known && self.rest.trim().is_empty()) || ((is_known || is_word) && begins_with_a_number(self.word()))
    }

    pub(super) fn rest_of_list(&mut self) -> Found {
        let mut steps = Vec::new();
        loop {
            self.rest = after_comments(self.rest);
            if self.take(&CLOSERS) {
                return Ok(steps);
            }
            if !self.take(&[',']) {
                steps.push(self.triple(steps.len() + 1)?);
            }
        }
    }

    fn triple(&mut self, number: usize) -> Result<Step, String> {
        let written = self.rest;
        let Some((colour, from, to)) = self.parts() else {
            let shown: String = written.chars().take(24).collect();
            return Err(match shown.trim() {
                "" => format!("the list of moves breaks off before move {number}"),
                shown => format!("move {number} is not [colour, from, to] with whole numbers: it begins {shown:?}"),
            });
        };
        let unknown =
            || format!("move {number} has the colour {:?}: use A (or R) and B, or give --symbols", shorten(colour, 20));
        Ok(Step::Triple(self.piece(colour).ok_or_else(unknown)?, from, to))
    }

    fn parts(&mut self) -> Option<(&'a str, i64, i64)> {
        let has_keys = self.rest.trim_start().starts_with('{');
        self.take(&OPENERS).then_some(())?;
        let mut values = [""; 3];
        for place in 0..3 {
            let place = match has_keys.then(|| self.word()) {
                None => place,
                Some("FROM") => 1,
                Some("TO") => 2,
                Some(key) => COLOUR_KEYS.contains(&key).then_some(0)?,
            };
            (!has_keys || self.take(&[':'])).then_some(())?;
            values[place] = self.word();
            self.take(&[',']);
        }
        let parts = (values[0], integer(values[1])?, integer(values[2])?);
        self.take(&CLOSERS).then_some(parts)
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
        let ends = |c: char| {
            c.is_whitespace() || [',', ':'].iter().chain(&QUOTES).chain(&OPENERS).chain(&CLOSERS).any(|&end| end == c)
        };
        let (word, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
        self.rest = rest.trim_start_matches(QUOTES);
        word
    }
}

/// Whether a triple after this text is an item of a list whose beginning was not understood.
fn continues_a_list(before: &str) -> bool {
    let item = before.trim_end().strip_suffix([',', ';']).map(str::trim_end);
    item.is_some_and(|item| item.is_empty() || item.ends_with(CLOSERS) || item.ends_with('.'))
}

/// Whether the text between two triples leaves them in one run: the rest of a line, which may show
/// the board, and then nothing but numbering that does not begin anew.
fn joins_a_run(between: &str) -> bool {
    let lead_in = between.split_once('\n').map_or(between, |(_, later)| later);
    if lead_in.trim_matches(|c: char| !c.is_ascii_digit()) == "1" {
        return false;
    }
    lead_in
        .split(|c: char| !c.is_alphabetic())
        .all(|word| ["", "MOVE", "MOVES", "APPEND", "STEP", "SLIDE", "JUMP"].contains(&word))
}
