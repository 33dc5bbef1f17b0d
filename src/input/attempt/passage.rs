//! A list of moves or boards, as a stretch of the text.

use std::collections::VecDeque;
use std::ops::Range;

use super::cursor::QUOTES;
use super::{Notation, Unreadable};
use crate::input::spelling::{CLOSERS, OPENERS};

#[derive(Clone, Debug)]
pub(super) struct Passage {
    pub(super) notation: Notation,
    pub(super) span: Range<usize>,
    /// Its moves, or its boards without those that repeat the one before.
    pub(super) length: usize,
    /// Whether its writer showed where it begins: with a bracket, or with the start board.
    pub(super) is_delimited: bool,
    pub(super) feature: Feature,
    pub(super) flaw: Option<Unreadable>,
}

/// What was seen while a list was gathered, and bears on its reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Feature {
    Plain,
    /// Numbers parted in twos: `1 2, 3 1`.
    InTwos,
    /// Two numbers in brackets of their own, which are two cells rather than one pair.
    LoneBracket,
    /// Pairs, some with a colour that is not known, so that the others may not mean what they seem to.
    ForeignColours,
    /// Boards that end with the goal.
    AtGoal,
    /// The start and the goal with nothing between, as in the statement of the puzzle.
    Statement,
}

impl Passage {
    pub(super) fn new(notation: Notation, span: Range<usize>) -> Self {
        Self { notation, span, length: 0, is_delimited: false, feature: Feature::Plain, flaw: None }
    }

    /// A lone move or board, which may only be mentioned.
    pub(super) fn is_lone(&self) -> bool {
        self.length == 1 && !(self.is_delimited && self.notation != Notation::Boards)
    }

    pub(super) fn moves(&self) -> usize {
        self.length - usize::from(self.notation == Notation::Boards && self.is_delimited)
    }

    /// Whether the text holds nothing else but punctuation.
    pub(super) fn fills(&self, text: &str) -> bool {
        let is_wrapping = |c: char| {
            c.is_whitespace()
                || [&['.', ',', ';', '*'][..], &QUOTES, &OPENERS, &CLOSERS].iter().any(|set| set.contains(&c))
        };
        text[..self.span.start].chars().rev().all(is_wrapping) && text[self.span.end..].chars().all(is_wrapping)
    }
}

/// The latest lists of a text.
#[derive(Default)]
pub(super) struct Passages {
    latest: VecDeque<Passage>,
    /// Whether earlier ones were let go, so that only a clear answer can count.
    pub(super) is_incomplete: bool,
}

impl Passages {
    const MAX: usize = 10_000;

    pub(super) fn push(&mut self, list: Passage) {
        if self.latest.len() == Self::MAX {
            self.latest.pop_front();
            self.is_incomplete = true;
        }
        self.latest.push_back(list);
    }

    /// The last list of triples.
    pub(super) fn last_of_triples(&self) -> Option<&Passage> {
        self.latest.iter().rfind(|list| list.notation == Notation::Triples)
    }

    pub(super) fn in_order(self) -> Vec<Passage> {
        let mut lists = Vec::from(self.latest);
        lists.sort_by_key(|list| list.span.start);
        lists
    }
}
