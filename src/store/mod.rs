//! Rows on disk: written as they finish, read back, joined, and shared out among machines.
//!
//! There is one way to join and one way to write. A [`Ledger`] joins all that is known of each puzzle, from whatever
//! source. A [`RowFile`] is a log of such knowledge: a run only adds lines to it, and puts a tidy file in its place when
//! it ends. So wherever the run is killed, the file holds the old rows and the new, and reading it joins them.

mod facts;
mod fault;
mod join;
mod layout;
mod ledger;
mod names;
mod number;
mod record;
mod row_file;
mod shard;
mod stored_file;
mod study_rows;
#[cfg(test)]
mod tests;

pub(crate) use fault::StoreFault;
pub(crate) use join::join;
pub(crate) use layout::Layout;
pub(crate) use ledger::{Ledger, Notes, bytes_of_puzzles};
pub(crate) use row_file::{RowFile, holds_rows};
pub(crate) use shard::Shard;
pub(crate) use stored_file::{Doubt, StoredFile};
pub(crate) use study_rows::{StudyRows, Task};
