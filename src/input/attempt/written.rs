//! An attempt as it was handed in, and the memory that reading it takes.

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;

use super::Attempt;
use super::boards::MAX_BYTES_A_CELL;
use crate::input::fault::TextFault;
use crate::input::read_text;
use crate::{Board, Error, Resources, Result};

/// Ordinary attempts reserve nothing, so that they leave a search the same room whatever their length.
const UNRESERVED_BYTES: usize = 4 << 20;
/// A text is held as it came and as it was decoded, or as it was decoded and folded, and once more in passing.
const COPIES: usize = 3;
/// Each symbol of a typed board is a slice in a few lists.
const BYTES_A_SYMBOL: usize = 64;

pub(crate) enum Written<'a> {
    /// Anything, in which the moves are to be found.
    Text(Cow<'a, str>),
    /// One list and nothing else, as a JSON array is.
    List(Cow<'a, str>),
}

impl Written<'_> {
    /// A whole stream, refused as soon as it passes the limit on attempts or on memory.
    pub(crate) fn read(source: impl Read, name: &Path, resources: &Resources) -> Result<Self> {
        let memory = resources.memory_limit();
        let affordable = memory.saturating_add(UNRESERVED_BYTES as u64) / COPIES as u64;
        match read_text(source, name, affordable.min(Attempt::MAX_BYTES)) {
            Err(Error::Invalid(invalid))
                if affordable < Attempt::MAX_BYTES && matches!(invalid.fault(), Some(TextFault::TooLong { .. })) =>
            {
                Err(Error::MemoryLimit { limit: memory })
            }
            text => Ok(Self::Text(text?.into())),
        }
    }

    pub(super) fn text(&self) -> &str {
        let (Self::Text(text) | Self::List(text)) = self;
        text
    }

    /// What to reserve for so many bytes of text.
    pub(crate) fn memory_to_hold(bytes: usize) -> usize {
        bytes.saturating_mul(COPIES).saturating_sub(UNRESERVED_BYTES)
    }

    /// What to reserve for cutting so many bytes into the cells of a board.
    pub(crate) fn memory_for_boards(bytes: usize) -> usize {
        bytes.saturating_mul(BYTES_A_SYMBOL).saturating_sub(UNRESERVED_BYTES)
    }

    pub(crate) fn memory_to_read(&self, start: &Board) -> usize {
        let length = self.text().len();
        Self::memory_to_hold(length) + Self::memory_for_boards(length.min(MAX_BYTES_A_CELL * start.cells().len()))
    }
}
