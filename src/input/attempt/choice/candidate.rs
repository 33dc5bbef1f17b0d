//! A list that may be the attempt, with what the text around it says.

use super::standing::{self, Standing};
use crate::input::attempt::cursor::{Cursor, last_line, words};
use crate::input::attempt::joint::{has_second_thoughts, split_label};
use crate::input::attempt::passage::{Feature, Passage, Passages};
use crate::input::attempt::{Attempt, Notation, Reading, Unreadable};

/// How surely a notation is one of moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Plainness {
    /// They may be anything.
    Numbers,
    /// Pairs or boards.
    Moves,
    Triples,
}

pub(super) struct Candidate {
    pub(super) list: Passage,
    pub(super) standing: Standing,
    /// Whether it is brought in with a word such as "try".
    pub(super) is_tentative: bool,
    /// Whether the text since the list before puts that in doubt, by a word such as "wait".
    pub(super) follows_doubt: bool,
    /// Whether it follows bare numbers within their sentence, and so may be the rest of them.
    pub(super) runs_on: bool,
    /// Set if another list on its lines disagrees with it.
    pub(super) merged_conflict: Option<Unreadable>,
}

impl Candidate {
    /// In the order of the text.
    pub(super) fn all(attempt: &Attempt, lists: Passages) -> impl Iterator<Item = Self> {
        let text = attempt.text.as_str();
        // Where the lists so far end, and how the last of them was written.
        let (mut seen, mut was_whole, mut was_numbers) = (0, false, false);
        lists.in_order().into_iter().filter(|list| Reading::is_allowed(attempt, list)).filter_map(move |list| {
            let standing = standing::of(attempt, &list)?;
            let (between, lead) =
                (text.get(seen..list.span.start).unwrap_or_default(), Cursor::new(text, list.span.start).behind());
            let runs_on = was_numbers && (!between.contains(['.', '\n']) || words(between).next().is_none());
            let mut candidate = Self {
                is_tentative: standing < Standing::Answer && has_second_thoughts(last_line(lead)),
                follows_doubt: has_second_thoughts(between),
                runs_on,
                merged_conflict: None,
                standing,
                list,
            };
            if was_whole && candidate.is_whole() && makes_a_sequel(between) {
                candidate.list.flaw = Some(Unreadable::Scattered);
            }
            seen = seen.max(candidate.list.span.end);
            (was_whole, was_numbers) =
                (candidate.is_whole(), candidate.plainness() == Plainness::Numbers && !candidate.list.is_delimited);
            Some(candidate)
        })
    }

    pub(super) fn plainness(&self) -> Plainness {
        match self.list.notation {
            Notation::Cells => Plainness::Numbers,
            Notation::Pairs if self.list.feature == Feature::LoneBracket => Plainness::Numbers,
            Notation::Pairs | Notation::Boards => Plainness::Moves,
            Notation::Triples => Plainness::Triples,
        }
    }

    /// Moves in brackets, or boards from the start on: of several such, the last counts.
    pub(super) fn is_whole(&self) -> bool {
        let is_moves = self.plainness() > Plainness::Numbers && self.list.feature != Feature::Statement;
        self.list.is_delimited && is_moves && self.standing > Standing::Aside
    }

    /// Whether it is put forward as the attempt, so that the lists before it are drafts.
    pub(super) fn is_presented(&self) -> bool {
        self.is_whole()
            || self.standing >= Standing::Assigned
            || (self.standing == Standing::Named && self.list.length > 2)
    }

    /// The greatest is chosen.
    pub(super) fn weight(&self) -> impl Ord + use<> {
        let has_moves = self.list.flaw.is_some() || (self.list.moves() > 0 && self.list.feature != Feature::Statement);
        let is_answer = self.standing == Standing::Answer;
        (
            is_answer,
            self.standing > Standing::Aside,
            has_moves,
            !self.list.is_lone(),
            self.plainness(),
            self.is_presented(),
        )
    }

    /// Whether it is no rival of the chosen list, wherever it stands.
    pub(super) fn is_talk_beside(&self, chosen: &Self) -> bool {
        let is_empty = self.list.moves() == 0 && self.list.flaw.is_none();
        // Only boards that stop short of the goal may lack a board that stands apart.
        let may_be_lacking = self.list.notation == chosen.list.notation && chosen.list.feature != Feature::AtGoal;
        let is_an_aside = self.standing == Standing::Aside && !may_be_lacking;
        is_empty || self.list.feature == Feature::Statement || is_an_aside
    }

    /// Whether it is only a remark after the chosen list, if nothing has put that in doubt.
    pub(super) fn is_outweighed_by(&self, chosen: &Self) -> bool {
        let is_numbers = self.plainness() == Plainness::Numbers;
        let is_no_longer = is_numbers || self.list.moves() <= chosen.list.moves();
        match (self.standing, chosen.standing) {
            (Standing::Aside, _) | (_, Standing::Answer) if is_numbers => true,
            (_, Standing::Answer) if chosen.is_whole() && self.list.moves() < chosen.list.moves() => true,
            (standing, _) => standing <= Standing::Unmarked && self.plainness() < chosen.plainness() && is_no_longer,
        }
    }
}

/// Whether the text between two lists makes the second go on from the first.
fn makes_a_sequel(between: &str) -> bool {
    let label = split_label(last_line(between));
    between.trim() == "+" || label.is_some_and(|(number, rest)| number > 1 && words(rest).next().is_none())
}
