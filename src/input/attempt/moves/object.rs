//! Moves with keys, in any order: `{"piece": "R", "from": 2, "to": 3}` or `Move(from=2, to=3)`.
//!
//! With a colour it is a triple, and without one a pair. Other keys are passed over, whatever they hold.

use super::{MoveFault, Told, between};
use crate::input::attempt::cursor::Cursor;
use crate::input::attempt::vocabulary::Words;
use crate::input::attempt::{Attempt, Notation};
use crate::input::spelling::{CLOSERS, OPENERS};

/// Of several that an object has, the earliest here counts.
const COLOUR_KEYS: Words = &["COLOUR", "COLOR", "PIECE"];
const SOURCE_KEYS: Words = &["FROM", "FROM_", "FROM_POS", "FROM_POSITION", "FROM_INDEX", "FROM_CELL", "SOURCE", "SRC"];
const TARGET_KEYS: Words =
    &["TO", "TO_POS", "TO_POSITION", "TO_INDEX", "TO_CELL", "TARGET", "DST", "DEST", "DESTINATION"];

/// An object that is no move is searched again for those within it. These bound how often.
const MAX_KEYS: usize = 32;
const MAX_DEPTH: usize = 6;

/// The best key of a class so far, by its rank, and its value.
#[derive(Clone, Copy, Default)]
struct Field<'a>(Option<(usize, &'a str)>);

impl<'a> Field<'a> {
    fn offer(&mut self, keys: Words, key: &str, value: &'a str) {
        let rank = keys.iter().position(|&known| known == key);
        if let Some(rank) = rank.filter(|&rank| self.0.is_none_or(|(best, _)| rank < best)) {
            self.0 = Some((rank, value));
        }
    }

    fn value(self) -> Option<&'a str> {
        self.0.map(|(_, value)| value)
    }
}

/// Reads the object whose bracket opens here, if it has a source or a target.
pub(super) fn read<'a>(attempt: &Attempt, cursor: &mut Cursor<'a>) -> Option<Told<'a>> {
    let (start, mut inside) = (cursor.at, *cursor);
    inside.take_one_of(&OPENERS);
    let [mut colour, mut from, mut to] = [Field::default(); 3];
    let mut is_closed = false;
    for _ in 0..MAX_KEYS {
        let Some((key, value)) = entry(&mut inside) else { break };
        colour.offer(COLOUR_KEYS, key, value);
        from.offer(SOURCE_KEYS, key, value);
        to.offer(TARGET_KEYS, key, value);
        inside.take(",");
        inside.skip_whitespace();
        is_closed = inside.take_one_of(&CLOSERS);
        if is_closed {
            break;
        }
    }
    let span = start..inside.at;
    let written = match (colour.value(), from.value(), to.value()) {
        (_, Some(from), Some(_)) if from.starts_with(OPENERS) => {
            Told::new(span, Notation::Pairs, Err(MoveFault::Coordinates))
        }
        (Some(colour), Some(from), Some(to)) if is_closed => Told::triple(attempt, span, colour, from, to),
        (None, Some(from), Some(to)) if is_closed => Told::new(span, Notation::Pairs, between(None, from, to)),
        (Some(_), Some(_), _) | (Some(_), _, Some(_)) => Told::new(span, Notation::Triples, Err(MoveFault::Malformed)),
        _ => return None,
    };
    *cursor = inside;
    Some(written)
}

fn entry<'a>(cursor: &mut Cursor<'a>) -> Option<(&'a str, &'a str)> {
    cursor.skip_whitespace();
    let key = quoted(cursor).unwrap_or_else(|| cursor.value());
    cursor.skip_whitespace();
    cursor.take_one_of(&[':', '=']).then_some(())?;
    cursor.skip_whitespace();
    let value = match cursor.rest().starts_with(OPENERS) {
        true => nested(cursor)?,
        false => quoted(cursor).unwrap_or_else(|| cursor.value()),
    };
    cursor.skip_whitespace();
    Some((key, value))
}

/// What stands between the straight quotes that open here, where a backslash escapes one.
fn quoted<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let rest = cursor.rest();
    let quote = rest.bytes().next().filter(|byte| b"\"'".contains(byte))?;
    let mut is_escaped = false;
    let length = rest.bytes().skip(1).position(|byte| {
        let closes = byte == quote && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })?;
    cursor.at += length + 2;
    Some(&rest[1..=length])
}

/// The bracket that opens here, with all that it holds.
fn nested<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let (rest, start, mut depth) = (cursor.rest(), cursor.at, 0);
    while depth <= MAX_DEPTH {
        cursor.take_while(|c| !(OPENERS.contains(&c) || CLOSERS.contains(&c) || c == '"' || c == '\''));
        if cursor.take_one_of(&OPENERS) {
            depth += 1;
        } else if cursor.take_one_of(&CLOSERS) {
            depth -= 1;
        } else {
            quoted(cursor)?;
        }
        if depth == 0 {
            return Some(&rest[..cursor.at - start]);
        }
    }
    None
}
