//! Bounds on the memory that reading takes.

use std::io::Read;
use std::path::Path;

use crate::input::fault::TextFault;
use crate::input::file::read_text;
use crate::{Error, Resources, Result};

pub(crate) const MAX_ATTEMPT_BYTES: u64 = 64 << 20;

/// The first MiB of a text reserves nothing, so that ordinary attempts all leave a search the same room.
const UNRESERVED_BYTES: usize = 1 << 20;
/// Nor do so many of its tokens.
const UNRESERVED_TOKENS: usize = 250_000;
/// A text is held as it came, without its markup, and once more in passing.
const COPIES: usize = 3;
/// Each symbol of a board is a slice in a few lists.
const BYTES_A_SYMBOL: usize = 64;
/// A number, a word or a sign is a token, and may be a move or begin a list. All three grow by doubling.
const BYTES_A_TOKEN: usize = 160;

/// A whole stream, refused as soon as it passes the limit on attempts or on memory.
pub(crate) fn read_attempt(source: impl Read, name: &Path, resources: &Resources) -> Result<String> {
    let limit = resources.memory_limit();
    let affordable = limit / COPIES as u64 + UNRESERVED_BYTES as u64;
    match read_text(source, name, affordable.min(MAX_ATTEMPT_BYTES)) {
        Err(Error::Invalid(invalid))
            if affordable < MAX_ATTEMPT_BYTES && matches!(invalid.fault(), Some(TextFault::TooLong { .. })) =>
        {
            Err(Error::MemoryLimit { limit })
        }
        text => text,
    }
}

pub(crate) fn memory_to_hold(bytes: usize) -> usize {
    bytes.saturating_sub(UNRESERVED_BYTES) * COPIES
}

pub(crate) fn memory_to_read_boards(bytes: usize) -> usize {
    (bytes * BYTES_A_SYMBOL).saturating_sub(4 * UNRESERVED_BYTES)
}

/// Every sign may begin a token, and so may the first letter or digit of a run.
pub(crate) fn memory_to_read(text: &str) -> usize {
    if text.len() <= UNRESERVED_TOKENS {
        return 0;
    }
    let begins_a_token = |pair: &&[u8]| match **pair {
        [_, b' '] | [b'0'..=b'9', b'0'..=b'9'] => false,
        [before, byte] => !(before.is_ascii_alphabetic() && byte.is_ascii_alphabetic()),
        _ => true,
    };
    let tokens = text.as_bytes().windows(2).filter(begins_a_token).count();
    memory_to_hold(text.len()) + tokens.saturating_sub(UNRESERVED_TOKENS) * BYTES_A_TOKEN
}
