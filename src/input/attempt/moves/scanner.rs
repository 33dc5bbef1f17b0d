//! Walks a text once, and gives its moves and the square brackets that hold lists of them.
//!
//! Outside such brackets anything may stand between moves. Inside, only commas and comments may.

use std::iter::Peekable;
use std::ops::Range;

use super::{Told, bare, tuple};
use crate::input::attempt::boards::{Alphabet, Boards};
use crate::input::attempt::cursor::{Cursor, begins_with_a_digit, split_last_word};
use crate::input::attempt::joint::{begins_with_an_elision, is_separator};
use crate::input::attempt::{Attempt, Notation};
use crate::input::spelling::{CLOSERS, OPENERS};

pub(in crate::input::attempt) enum Scanned<'a> {
    Move(Told<'a>),
    /// A list opens at this place.
    Open(usize, Notation),
    /// The list ends at this place: with its bracket, or else at something that is not its next move.
    Close {
        at: usize,
        is_sound: bool,
    },
}

#[derive(Clone)]
pub(in crate::input::attempt) struct Scanner<'a> {
    attempt: &'a Attempt<'a>,
    cursor: Cursor<'a>,
    end: usize,
    cells_only: bool,
    /// The notation of the list that is open.
    inside: Option<Notation>,
    /// Boards written in digits, whose numbers are no moves.
    boards: Option<Peekable<Boards<'a>>>,
}

impl<'a> Scanner<'a> {
    pub(in crate::input::attempt) fn new(
        attempt: &'a Attempt,
        alphabet: Option<&Alphabet>,
        span: Range<usize>,
        cells_only: bool,
    ) -> Self {
        let alphabet = alphabet.filter(|alphabet| alphabet.has_digits());
        let boards = alphabet.map(|alphabet| Boards::new(attempt, alphabet.clone(), span.clone()).peekable());
        Self {
            attempt,
            cursor: Cursor::new(&attempt.text, span.start),
            end: span.end,
            cells_only,
            inside: None,
            boards,
        }
    }

    /// Passes the move that begins here, if one does.
    fn written(&self, cursor: &mut Cursor<'a>) -> Option<Told<'a>> {
        if cursor.rest().starts_with(OPENERS) {
            return if self.cells_only { None } else { tuple::read(self.attempt, cursor) };
        }
        bare::read(self.attempt, cursor, self.cells_only)
    }

    /// As [`Self::written`], after any quotes and the name of a call.
    fn element(&self, cursor: &mut Cursor<'a>) -> Option<Told<'a>> {
        cursor.skip_quotes();
        let mut call = *cursor;
        call.take_while(|c| c.is_alphabetic() || c == '_');
        if call.rest().starts_with('(') {
            *cursor = call;
        }
        self.written(cursor)
    }

    fn is_a_coloured_pair(&self) -> bool {
        self.attempt.piece(split_last_word(self.cursor.behind()).1).is_some()
            && self.written(&mut self.cursor.clone()).is_some_and(|written| written.notation == Notation::Pairs)
    }

    fn is_on_a_board(&mut self, written: &Told) -> bool {
        let Some(boards) = &mut self.boards else { return false };
        while boards.next_if(|board| board.span.end <= written.span.start).is_some() {}
        let is_object = self.attempt.text[written.span.clone()].contains([':', '=']);
        !is_object && boards.peek().is_some_and(|board| board.span.start < written.span.end)
    }

    /// The notation of the list whose square bracket was just passed, if it is one.
    fn opened_list(&mut self) -> Option<Notation> {
        // A comment is passed for good, so that it is not searched again for each bracket in it.
        self.cursor.skip_comments();
        let ahead = self.cursor.ahead();
        if let Some(first) = self.element(&mut self.cursor.clone()) {
            return (!self.is_on_a_board(&first)).then_some(first.notation);
        }
        let is_cut_off = ahead.len() == self.cursor.rest().len()
            && !ahead.contains(CLOSERS)
            && (ahead.is_empty() || ahead.starts_with(OPENERS));
        (is_cut_off
            || ahead.starts_with(']')
            || (ahead.starts_with("..") && ahead.contains(char::is_numeric) && begins_with_an_elision(ahead)))
        .then_some(Notation::Triples)
    }

    fn next_inside(&mut self, notation: Notation) -> Scanned<'a> {
        let mut passed = None;
        while passed != Some(self.cursor.at) {
            passed = Some(self.cursor.at);
            self.cursor.skip_comments();
            if !begins_with_a_sign(self.cursor) {
                self.cursor.take_while(|c| c != '-' && is_separator(c));
            }
            if !begins_with_a_sign(self.cursor) {
                self.cursor.take("-");
            }
        }
        let (at, mut after) = (self.cursor.at, self.cursor);
        if let Some(written) = self.element(&mut after).filter(|written| written.notation == notation) {
            self.cursor = after;
            return Scanned::Move(written);
        }
        self.inside = None;
        let is_sound = self.cursor.take_one_of(&CLOSERS);
        Scanned::Close { at: if is_sound { self.cursor.at } else { at }, is_sound }
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Scanned<'a>;

    fn next(&mut self) -> Option<Scanned<'a>> {
        if let Some(notation) = self.inside {
            return Some(self.next_inside(notation));
        }
        loop {
            let rest = self.attempt.text.as_bytes().get(self.cursor.at..self.end)?;
            let skipped = rest.iter().position(|byte| byte.is_ascii_digit() || b"[({".contains(byte))?;
            self.cursor.at += skipped;
            if begins_with_a_digit(self.cursor.rest()) {
                // The digits of `F1` belong to the name, but not those of `A1-2`.
                if self.cursor.behind().ends_with(|c: char| c.is_ascii_alphabetic() || c == '_')
                    && !self.is_a_coloured_pair()
                {
                    self.cursor.number();
                    continue;
                }
                if skipped > 0
                    && begins_with_a_sign(Cursor::new(
                        &self.attempt.text,
                        self.attempt.text.floor_char_boundary(self.cursor.at - 1),
                    ))
                {
                    self.cursor.at -= 1;
                }
            }
            let (start, mut after) = (self.cursor.at, self.cursor);
            let written = self.written(&mut after);
            self.cursor = after;
            match written {
                Some(written) if self.is_on_a_board(&written) => {}
                Some(written) => return Some(Scanned::Move(written)),
                None if self.cursor.at > start => {}
                None if self.cursor.take("[") => {
                    self.inside = self.opened_list();
                    if let Some(notation) = self.inside {
                        return Some(Scanned::Open(start, notation));
                    }
                }
                None => self.cursor.at += 1,
            }
        }
    }
}

/// Whether a minus sign is here, rather than a dash between two things.
fn begins_with_a_sign(cursor: Cursor) -> bool {
    cursor.rest().strip_prefix('-').is_some_and(begins_with_a_digit)
        && !cursor.behind().ends_with(char::is_alphanumeric)
}
