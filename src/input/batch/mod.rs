//! Batches of attempts: JSON objects, read one at a time.

mod json;
mod line;
mod records;

pub(crate) use json::plain_text;
pub(crate) use line::{Line, LineKeys};
pub(crate) use records::Records;
