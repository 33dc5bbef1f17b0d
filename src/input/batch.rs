//! Batches of attempts: JSON Lines, read one at a time.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use serde_json::value::RawValue;

use super::Attempt;
use super::fault::LineFault;
use crate::Result;

/// Streams the lines that are not blank, holding one in memory.
pub(crate) struct Batch<R> {
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    buffer: Vec<u8>,
    number: usize,
}

impl<R: Read> Batch<R> {
    pub(crate) fn new(source: R) -> Self {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self { reader: BufReader::with_capacity(1 << 16, decoded), buffer: Vec::new(), number: 0 }
    }

    /// Whether the next line may have to be waited for.
    pub(crate) fn is_drained(&self) -> bool {
        !self.reader.buffer().trim_ascii_start().contains(&b'\n')
    }

    /// The next line's number, and its fields or what is wrong with it.
    pub(crate) fn next_line(&mut self) -> io::Result<Option<(usize, Result<Line<'_>>)>> {
        loop {
            self.buffer.clear();
            self.number += 1;
            if self.reader.by_ref().take(Attempt::MAX_BYTES + 1).read_until(b'\n', &mut self.buffer)? == 0 {
                return Ok(None);
            }
            if self.buffer.len() as u64 > Attempt::MAX_BYTES && !self.buffer.ends_with(b"\n") {
                self.reader.skip_until(b'\n')?;
                return Ok(Some((self.number, Err(LineFault::TooLong { limit: Attempt::MAX_BYTES }.into()))));
            }
            if !self.buffer.trim_ascii().is_empty() {
                return Ok(Some((self.number, Line::parse(self.buffer.trim_ascii_end()))));
            }
        }
    }
}

/// One attempt's fields, by their keys in lower case.
pub(crate) struct Line<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Line<'a> {
    pub(crate) fn parse(bytes: &'a [u8]) -> Result<Self> {
        let fields: BTreeMap<String, &RawValue> = serde_json::from_slice(bytes).map_err(LineFault::NotAnObject)?;
        let given = fields.into_iter().filter(|(_, value)| value.get() != "null");
        Ok(Self(given.map(|(key, value)| (key.trim().to_lowercase(), value)).collect()))
    }

    /// The value exactly as it was written.
    pub(crate) fn raw(&self, key: &str) -> Option<&'a RawValue> {
        self.0.get(key).copied()
    }

    pub(crate) fn text(&self, key: &str) -> Option<String> {
        self.raw(key).map(plain_text)
    }

    /// A whole number, which may be written `3`, `"3"` or, as data frames do, `3.0`.
    pub(crate) fn number(&self, key: &'static str) -> Result<Option<usize>> {
        let parse = |text: String| {
            let digits = text.trim().strip_suffix(".0").unwrap_or(text.trim());
            digits.parse().map_err(|_| LineFault::NotANumber { key, value: text.clone() }.into())
        };
        self.text(key).map(parse).transpose()
    }

    /// The sides, from `n` or from `a` and `b`.
    pub(crate) fn sides(&self) -> Result<Option<(usize, usize)>> {
        match (self.number("n")?, self.number("a")?, self.number("b")?) {
            (n, None, None) => Ok(n.zip(n)),
            (None, Some(a), Some(b)) => Ok(Some((a, b))),
            _ => Err(LineFault::MixedSides.into()),
        }
    }

    pub(crate) fn attempt(&self, symbols: Option<&super::Symbols>) -> Result<Attempt> {
        let moves = self.raw("moves").ok_or(LineFault::NoMoves)?;
        match moves.get().as_bytes()[0] {
            b'"' => Attempt::read(&plain_text(moves), symbols),
            // Decoded again, so that escapes in the colours are resolved.
            b'[' if moves.get().contains('\\') => Attempt::read_list(
                &serde_json::from_str::<serde_json::Value>(moves.get()).unwrap_or_default().to_string(),
                symbols,
            ),
            b'[' => Attempt::read_list(moves.get(), symbols),
            _ => return Err(LineFault::MovesOfOtherType.into()),
        }
        .map_err(|reason| LineFault::UnreadableMoves(reason).into())
    }
}

/// A JSON string's content, or any other value as written.
pub(crate) fn plain_text(value: &RawValue) -> String {
    serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().to_owned())
}
