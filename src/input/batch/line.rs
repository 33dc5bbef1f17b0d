//! The fields of one attempt in a batch.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::json::{LenientString, joined, on_one_line, plain_text};
use crate::Result;
use crate::input::description::Fields;
use crate::input::fault::LineFault;
use crate::input::keys::{normal_form, puzzle_keys, refuse_near_miss};

/// A line with one of these keys holds an attempt, even if its writer has not said so.
const USUAL_ATTEMPT_KEYS: [&str; 8] =
    ["move", "attempt", "answer", "solution", "reply", "response", "output", "completion"];

/// The keys that the user names. They are compared in their [`normal_form`].
pub(crate) struct LineKeys {
    /// It is `None` unless the user has named the key of the attempt.
    moves: Option<String>,
    pub(crate) kept: Vec<String>,
    normal_kept: Vec<String>,
}

impl LineKeys {
    pub(crate) fn new(moves: Option<&str>, kept: Vec<String>) -> Self {
        let normal_kept = kept.iter().map(normal_form).collect();
        Self { moves: moves.map(normal_form), kept, normal_kept }
    }

    fn moves(&self) -> &str {
        self.moves.as_deref().unwrap_or("moves")
    }

    fn has(&self, key: &str) -> bool {
        key == self.moves() || self.normal_kept.iter().any(|kept| kept == key)
    }
}

/// The values of a line, exactly as they were written. `null` is no value.
pub(crate) struct Line<'a> {
    keys: &'a LineKeys,
    /// Each key is in its normal form.
    values: Vec<(String, &'a RawValue)>,
}

impl<'a> Visitor<'a> for Line<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some((LenientString(key), value)) = entries.next_entry::<_, &RawValue>()? {
            if value.get() != "null" {
                self.values.push((normal_form(key), value));
            }
        }
        Ok(self)
    }
}

impl<'a> Line<'a> {
    pub(crate) fn parse(bytes: &'a [u8], keys: &'a LineKeys) -> Result<Self> {
        let mut json = serde_json::Deserializer::from_slice(bytes);
        let line = json.deserialize_map(Self { keys, values: Vec::new() });
        Ok(line.and_then(|line| json.end().map(|()| line)).map_err(LineFault::NotAnObject)?)
    }

    /// Of a key that stands twice, the last counts.
    pub(crate) fn raw(&self, key: &str) -> Option<&'a RawValue> {
        self.values.iter().rfind(|(own, _)| own == key).map(|&(_, value)| value)
    }

    /// The value of each key that is kept.
    pub(crate) fn kept(&self) -> impl Iterator<Item = Option<&'a RawValue>> {
        self.keys.normal_kept.iter().map(|key| self.raw(key))
    }

    pub(crate) fn refuse_near_misses(&self) -> Result<()> {
        for (key, _) in &self.values {
            if key != "id" && !self.keys.has(key) && puzzle_keys().all(|known| known != key) {
                refuse_near_miss(key, |known| self.raw(known).is_some())?;
            }
        }
        Ok(())
    }

    /// The length of the boards that it types.
    pub(crate) fn board_bytes(&self) -> usize {
        ["start", "board", "goal"].into_iter().filter_map(|key| self.raw(key)).map(|board| board.get().len()).sum()
    }

    /// An array of texts or of grids is read as its lines, and any other array as one list.
    pub(crate) fn attempt(&self) -> Result<Cow<'a, str>> {
        let key = self.keys.moves();
        let Some(moves) = self.raw(key) else {
            return if self.is_a_position() { Ok("".into()) } else { Err(LineFault::NoMoves(key.into()).into()) };
        };
        let mut opening = moves.get().bytes().filter(|byte| !byte.is_ascii_whitespace());
        Ok(match [(); 3].map(|()| opening.next().unwrap_or_default()) {
            [b'[', b']', _] => "".into(),
            [b'"', ..] => plain_text(moves).into(),
            [b'[', b'"', _] => joined(moves, "\n", plain_text).into(),
            [b'[', b'[', b'['] => joined(moves, "\n", on_one_line).into(),
            [b'[', ..] if moves.get().contains('\\') => format!("[{}]", joined(moves, ",", on_one_line)).into(),
            [b'[', ..] => moves.get().into(),
            _ => return Err(LineFault::MovesOfOtherType(key.into()).into()),
        })
    }

    /// Whether it asks about a board alone, as `--board` does.
    fn is_a_position(&self) -> bool {
        let has = |key: &str| self.raw(key).is_some();
        let may_hold_an_attempt = USUAL_ATTEMPT_KEYS.into_iter().any(|key| has(key) && !self.keys.has(key));
        has("board") && self.keys.moves.is_none() && !may_hold_an_attempt
    }
}

impl Fields for Line<'_> {
    fn text(&self, key: &str) -> Option<Cow<'_, str>> {
        let value = self.raw(key).filter(|_| key != self.keys.moves())?;
        Some(if value.get().starts_with('"') { plain_text(value).into() } else { value.get().into() })
    }
}
