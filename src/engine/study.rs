//! The rows of a list of puzzles, for the library's users.

use std::fmt;

use super::column::{Column, Columns};
use super::kind::Engine;
use super::row::Row;
use super::row_counter::{CountedRow, RowCounter};
use crate::{Error, Limit, Puzzle, Resources, Result};

/// The rows of some puzzles, each counted when it is asked for.
///
/// A column is left empty if the engine does not give it, or if it is [out of reach](Limit::OutOfReach). A search that
/// runs out of memory, with no other engine to take over, gives an error in place of its row.
///
/// ```
/// use frogswap::{Column, Engine, Puzzle, Resources, Study};
///
/// let puzzles = [Puzzle::classic(3)?, Puzzle::classic(300)?];
/// let resources = Resources::default();
/// let mut study = Study::new(&puzzles, &[Column::MinMoves], Engine::Auto, &resources)?;
/// assert_eq!(study.nth(1).expect("there are two")?.counts.min_moves, Some(90_600));
/// # Ok::<(), frogswap::Error>(())
/// ```
pub struct Study<'a> {
    upcoming: &'a [Puzzle],
    columns: Columns,
    engine: Engine,
    counter: RowCounter,
}

impl<'a> Study<'a> {
    /// Only the work that `columns` need is done.
    ///
    /// # Errors
    /// At once, if any puzzle is past the engine's limits.
    pub fn new(puzzles: &'a [Puzzle], columns: &[Column], engine: Engine, resources: &'a Resources) -> Result<Self> {
        let columns = Column::needing_an_engine(columns);
        let mut counter = RowCounter::new(puzzles, engine, None, resources);
        for puzzle in puzzles {
            counter.check(puzzle, &columns)?;
        }
        Ok(Self { upcoming: puzzles, columns, engine, counter })
    }

    /// The row of a single puzzle.
    pub(crate) fn one(puzzle: &Puzzle, columns: &[Column], engine: Engine, resources: &Resources) -> Result<Row> {
        Study::new(std::slice::from_ref(puzzle), columns, engine, resources)?.row(puzzle)
    }

    pub(super) fn count_row(&mut self, puzzle: &Puzzle) -> Result<CountedRow> {
        self.counter.count(puzzle, &self.columns, &mut |_| Ok(()))
    }

    fn row(&mut self, puzzle: &Puzzle) -> Result<Row> {
        let CountedRow { row, shortfalls } = self.count_row(puzzle)?;
        for shortfall in shortfalls {
            if !matches!(shortfall.cause, Error::Limit(Limit::OutOfReach { .. } | Limit::NotGiven { .. })) {
                return Err(shortfall.cause);
            }
        }
        Ok(row)
    }
}

impl fmt::Debug for Study<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Study")
            .field("upcoming", &self.upcoming)
            .field("columns", &self.columns)
            .field("engine", &self.engine)
            .finish_non_exhaustive()
    }
}

impl Iterator for Study<'_> {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Self::Item> {
        let puzzle = self.upcoming.split_off_first()?;
        Some(self.row(puzzle))
    }
}
