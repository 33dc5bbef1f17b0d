//! Rows on disk: written as they finish, read back, joined, and shared out among machines.

mod fault;
mod join;
mod number;
mod record;
mod roster;
mod rounding;
mod row_file;
mod shard;
mod stored_file;

pub(crate) use fault::StoreFault;
pub(crate) use join::join;
pub(crate) use roster::{KeptRows, Roster};
pub(crate) use row_file::RowFile;
pub(crate) use shard::Shard;
pub(crate) use stored_file::StoredFile;

use crate::{Board, Column, Puzzle, Row, Rules, Value};

/// What the allocator adds to a block, on average.
const BLOCK_OVERHEAD: usize = 24;

/// Puzzles with the same key are the same, whatever their names.
type Key<'p> = (&'p Board, &'p Board, Rules);

fn key(puzzle: &Puzzle) -> Key<'_> {
    (puzzle.start(), puzzle.goal(), puzzle.rules())
}

/// The memory of a puzzle with a short name: itself, two boards and the name.
pub(crate) fn bytes_of_puzzle(cells: usize) -> usize {
    size_of::<Puzzle>() + 2 * cells + 4 * BLOCK_OVERHEAD
}

/// The memory of a row.
fn bytes_of_row(row: &Row) -> usize {
    let digits = |value| match value {
        Value::Count(count) => count.bits() as usize / 8,
        other => other.to_string().len(),
    };
    let counts = Column::all().filter(|column| column.is_counted()).filter_map(|column| row.get(column));
    let puzzle = bytes_of_puzzle(row.puzzle.start().cells().len()) + row.puzzle.name().len();
    size_of::<Row>() + puzzle + counts.map(|value| digits(value) + BLOCK_OVERHEAD).sum::<usize>()
}
