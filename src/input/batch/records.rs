//! Cuts a batch into the texts of its attempts: the lines of JSON Lines, or the elements of an array.
//!
//! Only brackets and quotes are followed, so that one bad attempt leaves the others readable.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::Result;
use crate::input::fault::LineFault;
use crate::input::memory::MAX_ATTEMPT_BYTES;

const BUFFER_BYTES: usize = 1 << 16;

/// Holds one attempt in memory at a time.
pub(crate) struct Records<R> {
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// The number of the line in hand, from 1.
    line: usize,
    is_in_an_array: bool,
    record: Record,
}

#[derive(Default)]
struct Record {
    bytes: Vec<u8>,
    /// It includes the bytes that were not kept.
    length: usize,
    refusal: Option<crate::Error>,
}

/// The line on which an attempt begins, and its text or why that was not kept.
type Numbered<'a> = (usize, Result<&'a [u8]>);

/// Makes room for a record of so many bytes, or says why there is none.
type Afford<'a> = &'a mut dyn FnMut(usize) -> Result<()>;

impl<R: Read> Records<R> {
    pub(crate) fn new(source: R) -> Self {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self {
            reader: BufReader::with_capacity(BUFFER_BYTES, decoded),
            line: 1,
            is_in_an_array: false,
            record: Record::default(),
        }
    }

    /// Whether the next attempt may have to be waited for.
    pub(crate) fn is_drained(&self) -> bool {
        let waiting = self.reader.buffer().trim_ascii_start();
        let mut nesting = Nesting::default();
        match self.is_in_an_array
            || waiting.starts_with(b"[")
            || waiting.starts_with(b"{\n")
            || waiting.starts_with(b"{\r")
        {
            true => !waiting.iter().skip_while(|&&byte| byte != b'{').any(|&byte| nesting.is_closed_by(byte)),
            false => !waiting.contains(&b'\n'),
        }
    }

    pub(crate) fn next(&mut self, afford: Afford) -> io::Result<Option<Numbered<'_>>> {
        self.record.bytes.clear();
        self.record.bytes.shrink_to(BUFFER_BYTES);
        self.record.length = 0;
        let line = loop {
            let is_in_an_array = self.is_in_an_array;
            let next = self.skip(|byte| byte.is_ascii_whitespace() || (is_in_an_array && byte == b','))?;
            let line = self.line;
            match (next, is_in_an_array) {
                (None, false) => return Ok(None),
                (None, true) => {
                    self.is_in_an_array = false;
                    return Ok(Some((line, Err(LineFault::UnclosedArray.into()))));
                }
                (Some(b']'), true) => {
                    self.reader.consume(1);
                    self.is_in_an_array = false;
                    continue;
                }
                (Some(_), true) => self.take_element(afford)?,
                (Some(b'['), false) => {
                    self.reader.consume(1);
                    self.is_in_an_array = matches!(self.skip(|byte| byte.is_ascii_whitespace())?, Some(b'{' | b']'));
                    if self.is_in_an_array {
                        continue;
                    }
                    self.record.extend(b"[", afford);
                    self.take_until(|byte| byte == b'\n', afford)?;
                }
                (Some(_), false) => self.take_line(afford)?,
            }
            break line;
        };
        Ok(Some((line, self.record.refusal.take().map_or(Ok(self.record.bytes.trim_ascii_end()), Err))))
    }

    /// A line, or an object that was laid out on several, as `jq` does.
    fn take_line(&mut self, afford: Afford) -> io::Result<()> {
        // A carriage return alone ends a line only after an object.
        let mut previous = 0;
        self.take_until(
            |byte| matches!((std::mem::replace(&mut previous, byte), byte), (_, b'\n') | (b'}', b'\r')),
            afford,
        )?;
        let goes_on = self.record.bytes.trim_ascii_end() == b"{"
            && self.skip(|byte| byte == b' ' || byte == b'\t')? == Some(b'"');
        if goes_on {
            let mut nesting = Nesting { depth: 1, ..Nesting::default() };
            self.take_until(|byte| nesting.is_closed_by(byte), afford)?;
        }
        Ok(())
    }

    fn take_element(&mut self, afford: Afford) -> io::Result<()> {
        let mut nesting = Nesting::default();
        self.take_until(|byte| nesting.is_closed_by(byte), afford)?;
        // Otherwise the array or the input has ended with it.
        self.is_in_an_array = nesting.depth == 0;
        Ok(())
    }

    /// Passes bytes, and gives the first that is not to be passed.
    fn skip(&mut self, is_passed: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        while let Some(&byte) = self.reader.fill_buf()?.first() {
            if !is_passed(byte) {
                return Ok(Some(byte));
            }
            self.line += usize::from(byte == b'\n');
            self.reader.consume(1);
        }
        Ok(None)
    }

    /// Adds to the record, up to and with its last byte.
    fn take_until(&mut self, mut is_last: impl FnMut(u8) -> bool, afford: Afford) -> io::Result<()> {
        loop {
            let waiting = self.reader.fill_buf()?;
            let last = waiting.iter().position(|&byte| is_last(byte));
            let taken = &waiting[..last.map_or(waiting.len(), |last| last + 1)];
            self.line += taken.iter().filter(|&&byte| byte == b'\n').count();
            self.record.extend(taken.strip_suffix(b"\n").filter(|_| last.is_some()).unwrap_or(taken), afford);
            let length = taken.len();
            self.reader.consume(length);
            if last.is_some() || length == 0 {
                return Ok(());
            }
        }
    }
}

impl Record {
    fn extend(&mut self, bytes: &[u8], afford: Afford) {
        self.length += bytes.len();
        if self.length as u64 > MAX_ATTEMPT_BYTES {
            self.refusal = Some(LineFault::TooLong { limit: MAX_ATTEMPT_BYTES }.into());
        } else if self.refusal.is_none() {
            match afford(self.length) {
                Ok(()) => self.bytes.extend_from_slice(bytes),
                Err(error) => self.refusal = Some(error),
            }
        }
    }
}

/// How deep a JSON value is in its brackets.
#[derive(Default)]
struct Nesting {
    /// Below 0 once the array around the value is closed.
    depth: isize,
    is_in_a_string: bool,
    is_escaped: bool,
}

impl Nesting {
    /// Whether the byte ends the value: as its own bracket, or as the comma or the bracket after a bare one.
    fn is_closed_by(&mut self, byte: u8) -> bool {
        match byte {
            // No string has a line break, so a quote that was left open does no harm beyond its line.
            b'\n' => (self.is_in_a_string, self.is_escaped) = (false, false),
            _ if self.is_escaped => self.is_escaped = false,
            b'\\' => self.is_escaped = self.is_in_a_string,
            b'"' => self.is_in_a_string = !self.is_in_a_string,
            _ if self.is_in_a_string => {}
            b'{' | b'[' => self.depth += 1,
            b'}' | b']' => {
                self.depth -= 1;
                return self.depth <= 0;
            }
            _ => return byte == b',' && self.depth == 0,
        }
        false
    }
}
