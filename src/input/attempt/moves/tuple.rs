//! Moves in brackets of any kind, whose values may have quotes.
//!
//! ```text
//! pair   = (from, to)   (verb, from, to)   (from, to, word)
//! triple = (colour, from, to)   (colour, from, to, word)   (from, to, colour)   (verb, colour, from, to)
//!          colour(from, to)
//! ```

use super::{MoveFault, Told, between, object};
use crate::input::attempt::cursor::{Cursor, begins_with_a_digit, integer, split_last_word};
use crate::input::attempt::passage::Feature;
use crate::input::attempt::vocabulary::VERBS;
use crate::input::attempt::{Attempt, Notation};
use crate::input::spelling::{CLOSERS, OPENERS};

const MAX_VALUES: usize = 4;

/// Reads the move whose bracket opens here, if it is one.
pub(super) fn read<'a>(attempt: &Attempt, cursor: &mut Cursor<'a>) -> Option<Told<'a>> {
    let (behind, is_round) = (cursor.behind(), cursor.rest().starts_with('('));
    let mut told = bracket(attempt, cursor)?;
    // The name of a call, whatever it is, belongs to the move.
    if is_round {
        told.span.start -= behind.len() - behind.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '_').len();
    }
    Some(told)
}

fn bracket<'a>(attempt: &Attempt, cursor: &mut Cursor<'a>) -> Option<Told<'a>> {
    let (start, mut inside) = (*cursor, *cursor);
    inside.take_one_of(&OPENERS).then_some(())?;
    let (mut values, mut count) = ([""; MAX_VALUES], 0);
    let (mut after_the_first, mut is_closed) = (None, false);
    while count < MAX_VALUES && !is_closed {
        values[count] = inside.value();
        if count == 0 && inside.rest().starts_with([':', '=']) {
            return object::read(attempt, cursor);
        }
        if values[count].is_empty() {
            break;
        }
        if inside.take(",") && count == 0 {
            after_the_first = Some(inside);
        }
        inside.skip_whitespace();
        (count, is_closed) = (count + 1, inside.take_one_of(&CLOSERS));
    }

    let is_number = |value: &str| begins_with_a_digit(value.trim_start_matches('-'));
    let is_known = |value: &str| attempt.piece(value).is_some();
    // A word that is no known colour is taken for one only where a comma follows it.
    let is_colour = |value: &str| is_known(value) || (after_the_first.is_some() && !is_number(value));
    let span = start.at..inside.at;
    let triple = |colour, from, to| Told::triple(attempt, span.clone(), colour, from, to);
    let plain_pair = |from, to| Told::new(span.clone(), Notation::Pairs, between(None, from, to));
    let whole = |from: &str, to: &str| integer(from).and(integer(to)).is_some();
    let written = match values[..if is_closed { count } else { 0 }] {
        [from, to] if whole(from, to) => two_numbers(attempt, start, inside, from, to),
        [verb, from, to] if VERBS.contains(&verb) && whole(from, to) => plain_pair(from, to),
        [colour, from, to] if is_colour(colour) && whole(from, to) => triple(colour, from, to),
        [from, to, colour] if whole(from, to) && is_known(colour) => triple(colour, from, to),
        [from, to, verb] if whole(from, to) && VERBS.contains(&verb) => plain_pair(from, to),
        [colour, from, to, word] if is_colour(colour) && whole(from, to) && !is_number(word) => {
            triple(colour, from, to)
        }
        [verb, colour, from, to] if VERBS.contains(&verb) && whole(from, to) => triple(colour, from, to),
        _ => {
            // A colour and then a number, or the end of the text, was meant as a triple.
            let mut rest = after_the_first.filter(|_| is_known(values[0]) && !is_number(values[0]))?;
            let is_meant = is_number(rest.value()) || rest.rest().is_empty();
            is_meant.then(|| *cursor = rest)?;
            return Some(Told::new(start.at..rest.at, Notation::Triples, Err(MoveFault::Malformed)));
        }
    };
    *cursor = inside;
    Some(written)
}

fn two_numbers<'a>(attempt: &Attempt, start: Cursor<'a>, end: Cursor, from: &str, to: &str) -> Told<'a> {
    let (span, (_, name)) = (start.at..end.at, split_last_word(start.behind()));
    if attempt.piece(name).is_some() {
        return Told::triple(attempt, span, name, from, to);
    }
    let pair = Told::pair(attempt, span, start.behind(), from, to);
    let next = end.ahead().trim_start_matches(' ');
    let leads_on = ["->", "→", "=>", "TO", "-"]
        .iter()
        .filter_map(|link| next.strip_prefix(link))
        .any(|rest| rest.trim_start_matches(' ').starts_with(OPENERS));
    if leads_on && !attempt.puzzle.start().is_row() {
        return Told { turn: Err(MoveFault::Coordinates), ..pair };
    }
    let is_a_call = !name.is_empty() && start.rest().starts_with('(');
    if is_a_call || pair.feature != Feature::Plain { pair } else { Told { feature: Feature::LoneBracket, ..pair } }
}
