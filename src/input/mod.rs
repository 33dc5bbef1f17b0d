//! Reading what users type and save: boards, puzzle lists and attempts.

mod attempt;
mod batch;
mod board;
mod fault;
mod goal;
mod list;
mod sides;
mod spelling;
mod stencil;
mod symbols;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use attempt::{
    Attempt, Convention, Conventions, Notation, Numbering, Reading, Turn, Turns, Unreadable, Written,
};
pub(crate) use batch::{Line, LineDefaults, LineKeys, LinePuzzle, Records, plain_text};
pub(crate) use board::TypedBoard;
pub(crate) use fault::{BoardFault, LineFault};
pub(crate) use goal::{TypedGoal, UnsortedGoal};
pub(crate) use list::{List, ListedPuzzle};
pub(crate) use stencil::Stencil;
pub(crate) use symbols::Symbols;
pub(crate) use table::{Record, Table};

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::{Error, Result};
use fault::TextFault;

/// A whole file as text, refused as soon as it passes `limit` bytes.
pub(crate) fn read_file(path: &Path, limit: u64) -> Result<String> {
    read_text(File::open(path).map_err(Error::file("read", path))?, path, limit)
}

/// UTF-8, or what a byte order mark says.
pub(crate) fn read_text(source: impl Read, path: &Path, limit: u64) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes).map_err(Error::file("read", path))?;
    if bytes.len() as u64 > limit {
        return Err(Error::from(TextFault::TooLong { limit }).at(path.display()));
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed || text.contains('\0') {
        let line = 1 + text.chars().take_while(|&c| c != '\u{fffd}' && c != '\0').filter(|&c| c == '\n').count();
        return Err(Error::from(TextFault::NotUtf8 { line }).at(path.display()));
    }
    Ok(text.into_owned())
}
