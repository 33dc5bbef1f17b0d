//! Joins the boards of a text into lists.

use std::ops::Range;

use super::{Alphabet, Boards, Shown};
use crate::input::attempt::cursor::{Cursor, words};
use crate::input::attempt::joint::{Joint, begins_with_an_elision};
use crate::input::attempt::passage::{Feature, Passage, Passages};
use crate::input::attempt::vocabulary::NAMES;
use crate::input::attempt::{Attempt, Notation, Unreadable};

pub(in crate::input::attempt) fn gather(
    attempt: &Attempt,
    alphabet: &Alphabet,
    span: Range<usize>,
    lists: &mut Passages,
) {
    let (text, puzzle) = (attempt.text.as_str(), attempt.puzzle);
    let mut growing: Option<Sequence> = None;
    for shown in Boards::new(attempt, alphabet.clone(), span) {
        let cells = shown.cells.as_deref();
        let place =
            Place { is_start: cells == Some(puzzle.start().cells()), is_goal: cells == Some(puzzle.goal().cells()) };
        match &mut growing {
            Some(sequence) if sequence.is_continued_by(&shown, place, text) => sequence.add(&shown, place, text),
            // Only a board with the right pieces begins a list.
            _ if cells.is_none() => {}
            _ => growing.replace(Sequence::new(&shown, place)).into_iter().for_each(|old| lists.push(old.finish(text))),
        }
    }
    growing.into_iter().for_each(|last| lists.push(last.finish(text)));
}

#[derive(Clone, Copy)]
struct Place {
    is_start: bool,
    is_goal: bool,
}

impl Place {
    fn feature(self) -> Feature {
        if self.is_goal { Feature::AtGoal } else { Feature::Plain }
    }
}

struct Sequence {
    list: Passage,
    last: Range<usize>,
}

impl Sequence {
    fn new(first: &Shown, place: Place) -> Self {
        let list = Passage::new(Notation::Boards, first.span.clone());
        Self {
            list: Passage { length: 1, is_delimited: place.is_start, feature: place.feature(), ..list },
            last: first.span.clone(),
        }
    }

    /// A board that is one move on may follow any few lines. One that is not must stand as the others do, or it
    /// is taken for a remark. The start begins another list wherever it is set apart.
    fn is_continued_by(&self, next: &Shown, place: Place, text: &str) -> bool {
        let joint = Joint::new(text, &self.last, next.span.start);
        let is_set_apart =
            || joint.text.matches('\n').count() > 1 || words(joint.text).any(|word| NAMES.contains(&word));
        match next.change {
            None if place.is_start && is_set_apart() => false,
            None => !joint.parts_lists(),
            Some(_) if place.is_start && (is_set_apart() || self.list.feature == Feature::AtGoal) => false,
            Some(Ok(_)) if self.list.feature != Feature::AtGoal => place.is_goal || !joint.parts_lists(),
            Some(_) => !joint.parts_lists() && joint.is_plain(),
        }
    }

    fn add(&mut self, next: &Shown, place: Place, text: &str) {
        let list = &mut self.list;
        if list.flaw.is_none() && Joint::new(text, &self.last, next.span.start).is_elision() {
            list.flaw = Some(Unreadable::BreaksOff(list.moves() + 1));
        }
        if let Some(change) = next.change {
            let leaps_to_the_goal = place.is_goal && list.moves() == 0 && change.is_err();
            list.feature = if leaps_to_the_goal { Feature::Statement } else { place.feature() };
            list.length += 1;
        }
        (list.span.end, self.last) = (next.span.end, next.span.clone());
    }

    fn finish(self, text: &str) -> Passage {
        let is_elided = self.list.feature == Feature::Plain
            && begins_with_an_elision(Cursor::new(text, self.list.span.end).ahead());
        let flaw = is_elided.then(|| Unreadable::BreaksOff(self.list.moves() + 1));
        Passage { flaw: self.list.flaw.clone().or(flaw), ..self.list }
    }
}
