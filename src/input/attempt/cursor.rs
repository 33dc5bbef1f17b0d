//! A place in a folded text, and the smallest things that the grammars take from there.

use crate::input::spelling::{CLOSERS, OPENERS};

/// With the backslash, which escapes them in a text that was quoted twice.
pub(super) const QUOTES: [char; 8] = ['\'', '"', '`', '‘', '’', '“', '”', '\\'];

/// No rule looks further than this many bytes behind or ahead of a list, which keeps the time linear.
const SIGHT: usize = 200;

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    pub(super) at: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }

    pub(super) fn rest(self) -> &'a str {
        &self.text[self.at..]
    }

    /// The text before this place, as far as a rule may look.
    pub(super) fn behind(self) -> &'a str {
        &self.text[self.text.ceil_char_boundary(self.at.saturating_sub(SIGHT))..self.at]
    }

    /// The text after this place, as far as a rule may look.
    pub(super) fn ahead(self) -> &'a str {
        &self.text[self.at..self.text.floor_char_boundary(self.at + SIGHT)]
    }

    /// Passes the characters that are wanted, and gives them.
    #[inline(always)]
    pub(super) fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let (start, bytes) = (self.at, self.text.as_bytes());
        // Nearly all text is ASCII, which needs no decoding.
        while bytes.get(self.at).is_some_and(|&byte| byte.is_ascii() && is_wanted(byte.into())) {
            self.at += 1;
        }
        if bytes.get(self.at).is_some_and(|byte| !byte.is_ascii()) {
            self.pass_decoded(&is_wanted);
        }
        &self.text[start..self.at]
    }

    #[cold]
    fn pass_decoded(&mut self, is_wanted: &dyn Fn(char) -> bool) {
        self.at += self.rest().find(|c| !is_wanted(c)).unwrap_or(self.rest().len());
    }

    #[inline]
    pub(super) fn take(&mut self, expected: &str) -> bool {
        let is_there = self.text.as_bytes()[self.at..].starts_with(expected.as_bytes());
        self.at += if is_there { expected.len() } else { 0 };
        is_there
    }

    pub(super) fn take_one_of(&mut self, expected: &[char]) -> bool {
        let found = self.rest().chars().next().filter(|c| expected.contains(c));
        self.at += found.map_or(0, char::len_utf8);
        found.is_some()
    }

    /// Passes blanks within the line, and says whether there were any.
    pub(super) fn skip_blanks(&mut self) -> bool {
        !self.take_while(|c| c == ' ' || c == '\t').is_empty()
    }

    #[inline]
    pub(super) fn skip_whitespace(&mut self) {
        self.take_while(char::is_whitespace);
    }

    #[inline]
    pub(super) fn skip_quotes(&mut self) {
        self.take_while(|c| QUOTES.contains(&c));
    }

    /// Passes white space, and comments as in Python or JavaScript.
    pub(super) fn skip_comments(&mut self) {
        self.skip_whitespace();
        while self.take("#") || self.take("//") {
            self.take_while(|c| c != '\n');
            self.skip_whitespace();
        }
    }

    /// Digits, with any minus sign before them and any decimal places after them.
    pub(super) fn number(&mut self) -> Option<&'a str> {
        let mut after = *self;
        after.take("-");
        if after.take_while(|c| c.is_ascii_digit()).is_empty() {
            return None;
        }
        if after.rest().strip_prefix('.').is_some_and(begins_with_a_digit) {
            after.take(".");
            after.take_while(|c| c.is_ascii_digit());
        }
        let number = &self.text[self.at..after.at];
        *self = after;
        Some(number)
    }

    /// A word, number or symbol between the commas of a bracket, without its quotes.
    pub(super) fn value(&mut self) -> &'a str {
        self.skip_whitespace();
        self.skip_quotes();
        let value = self.take_while(|c| {
            c.is_ascii_alphanumeric()
                || !(c.is_whitespace()
                    || [&[',', ':', '='][..], &QUOTES, &OPENERS, &CLOSERS].iter().any(|ends| ends.contains(&c)))
        });
        self.skip_quotes();
        self.skip_whitespace();
        value
    }
}

pub(super) fn begins_with_a_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// A number too large for 64 bits is as far off the board as the largest that fits.
pub(super) fn integer(word: &str) -> Option<i64> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_integer = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_integer.then(|| word.parse().unwrap_or(if word == digits { i64::MAX } else { i64::MIN }))
}

/// The runs of letters in a text.
pub(super) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The letters that a text ends in, and what is before them.
pub(super) fn split_last_word(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches(char::is_alphabetic).len())
}

pub(super) fn last_line(text: &str) -> &str {
    text.rsplit_once('\n').map_or(text, |(_, line)| line)
}

pub(super) fn first_line(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(line, _)| line)
}
