//! Batches of attempts: JSON objects, read one at a time.

mod defaults;
mod json;
mod line;
mod records;

pub(crate) use defaults::{LineDefaults, LinePuzzle};
pub(crate) use json::plain_text;
pub(crate) use line::{Line, LineKeys};
pub(crate) use records::Records;
