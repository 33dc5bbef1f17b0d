//! Joins the moves of a text into lists. Passages of different notations may share their lines.

use std::ops::Range;

use super::{Noted, Scanned, Scanner, Told};
use crate::input::attempt::boards::Alphabet;
use crate::input::attempt::cursor::{Cursor, begins_with_a_digit, first_line, words};
use crate::input::attempt::joint::{Joint, begins_with_an_elision, is_separator};
use crate::input::attempt::passage::{Feature, Passage, Passages};
use crate::input::attempt::unreadable::excerpt;
use crate::input::attempt::{Attempt, Notation, Unreadable};
use crate::input::spelling::{CLOSERS, OPENERS};

/// The moves of a text up to this long are noted, which spares parsing them again.
const MAX_BYTES_NOTED: usize = 1 << 15;

pub(in crate::input::attempt) fn gather(attempt: &Attempt, alphabet: Option<&Alphabet>, lists: &mut Passages) {
    let (text, cells_only) = (attempt.text.as_str(), attempt.conventions.notation == Some(Notation::Cells));
    let mut noted = (text.len() <= MAX_BYTES_NOTED && alphabet.is_none()).then(|| Vec::with_capacity(16));
    let mut scanner = Scanner::new(attempt, alphabet, 0..text.len(), cells_only).inspect(|token| {
        if let (Some(noted), Scanned::Move(Told { span, notation, turn: Ok(turn), .. })) = (&mut noted, token) {
            noted.push(Noted { end: span.end, notation: *notation, turn: *turn });
        }
    });
    let mut keep = |list: Passage| {
        // A number by itself is a list only if there is nothing else.
        if list.notation != Notation::Cells || list.length > 1 || list.fills(text) {
            lists.push(list);
        }
    };
    // By notation, the loose list that the next move may continue.
    let mut growing: [Option<Loose>; 4] = Default::default();
    while let Some(token) = scanner.next() {
        match token {
            Scanned::Move(written) => match &mut growing[written.notation as usize] {
                Some(loose) if loose.is_continued_by(&written, text) => loose.add(&written, text),
                slot => slot.replace(Loose::new(&written, text)).into_iter().for_each(|loose| keep(loose.finish(text))),
            },
            Scanned::Open(start, notation) => {
                growing[notation as usize].take().into_iter().for_each(|loose| keep(loose.finish(text)));
                keep(bracketed(&mut scanner, Passage::new(notation, start..start), text));
            }
            Scanned::Close { .. } => {}
        }
    }
    growing.into_iter().flatten().for_each(|loose| keep(loose.finish(text)));
    if let Some(noted) = noted {
        attempt.noted.get_or_init(|| noted);
    }
}

fn add(list: &mut Passage, written: &Told, text: &str) {
    list.length += 1;
    list.span.end = written.span.end;
    if list.flaw.is_none() {
        list.flaw = written.flaw(list.length, text);
    }
    if written.feature == Feature::ForeignColours {
        list.feature = Feature::ForeignColours;
    }
}

/// The rest of a list in square brackets.
fn bracketed<'a>(scanner: impl Iterator<Item = Scanned<'a>>, mut list: Passage, text: &str) -> Passage {
    list.is_delimited = true;
    for token in scanner {
        match token {
            Scanned::Move(written) => add(&mut list, &written, text),
            Scanned::Open(..) => {}
            Scanned::Close { at, is_sound } => {
                list.span.end = at;
                let (number, after) = (list.length + 1, Cursor::new(text, at).ahead());
                let flaw = match is_sound {
                    true => {
                        (list.notation == Notation::Cells && is_in_a_table(&list, text)).then_some(Unreadable::Table)
                    }
                    false if after.is_empty() => Some(Unreadable::BreaksOff(number)),
                    false => Some(Unreadable::Malformed { number, text: excerpt(after) }),
                };
                list.flaw = list.flaw.or(flaw);
                break;
            }
        }
    }
    list
}

/// Whether another bracket stands beside it, with a comma between.
fn is_in_a_table(list: &Passage, text: &str) -> bool {
    let (before, after) = (Cursor::new(text, list.span.start).behind(), Cursor::new(text, list.span.end).ahead());
    follows_an_item(before) || after.strip_prefix(',').is_some_and(|rest| rest.trim_start().starts_with(OPENERS))
}

fn follows_an_item(before: &str) -> bool {
    before.trim_end().strip_suffix([',', ';']).is_some_and(|item| item.trim_end().ends_with(CLOSERS))
}

/// A list with no square brackets around it.
struct Loose<'a> {
    list: Passage,
    last: Range<usize>,
    /// What parts the first two numbers.
    first_joint: &'a str,
}

impl<'a> Loose<'a> {
    fn new(first: &Told, text: &str) -> Self {
        let mut list = Passage { feature: first.feature, ..Passage::new(first.notation, first.span.clone()) };
        add(&mut list, first, text);
        Self { list, last: first.span.clone(), first_joint: "" }
    }

    fn is_continued_by(&self, next: &Told, text: &str) -> bool {
        let joint = Joint::new(text, &self.last, next.span.start);
        match next.notation {
            Notation::Cells => joint.joins_cells(self.list.length, Cursor::new(text, next.span.end).ahead()),
            _ => joint.joins_moves(),
        }
    }

    fn add(&mut self, next: &Told, text: &'a str) {
        let (joint, list) = (Joint::new(text, &self.last, next.span.start), &mut self.list);
        if next.notation == Notation::Cells {
            if list.length == 1 {
                (self.first_joint, list.feature) = (joint.text, Feature::InTwos);
            } else if (joint.text == self.first_joint) != (list.length % 2 == 1) {
                list.feature = Feature::Plain;
            }
        } else if list.flaw.is_none() && joint.is_elision() {
            list.flaw = Some(Unreadable::BreaksOff(list.length + 1));
        }
        if list.feature == Feature::LoneBracket {
            list.feature = Feature::Plain;
        }
        add(list, next, text);
        self.last = next.span.clone();
    }

    fn finish(self, text: &str) -> Passage {
        let mut list = self.list;
        if list.feature == Feature::InTwos && (list.length < 4 || list.length % 2 == 1) {
            list.feature = Feature::Plain;
        }
        if list.notation == Notation::Cells && list.length == 1 {
            return list;
        }
        let (before, after) = (Cursor::new(text, list.span.start).behind(), Cursor::new(text, list.span.end).ahead());
        let is_in_round_brackets = before.trim_end().ends_with('(') && after.trim_start().starts_with(')');
        list.is_delimited = list.notation == Notation::Triples && list.length > 1 && is_in_round_brackets;
        let follows_an_elision = before
            .trim_end_matches([' ', ','])
            .strip_suffix("..")
            .is_some_and(|before| !before.trim_end_matches('.').ends_with(char::is_alphabetic));
        let flaw = if follows_an_elision || follows_an_item(before) && text[list.span.start..].starts_with(OPENERS) {
            Some(Unreadable::LacksItsBeginning)
        } else if begins_with_an_elision(after) || list.notation != Notation::Cells && has_a_stump(after) {
            Some(Unreadable::BreaksOff(list.length + 1))
        } else {
            None
        };
        Passage { flaw: list.flaw.or(flaw), ..list }
    }
}

/// Whether a comma and numbers follow on the line, as in `1-2, 3-1, 2`.
fn has_a_stump(after: &str) -> bool {
    let rest = first_line(after).strip_prefix(',').map(|rest| rest.trim_start_matches(is_separator));
    rest.is_some_and(|rest| begins_with_a_digit(rest) && words(rest).next().is_none())
}
