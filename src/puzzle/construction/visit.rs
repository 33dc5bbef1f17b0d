//! A stay of the gap in one column.

use super::line::{Line, Place};

/// The gap plays a stretch of a column's solution. One slide or jump across leads to the next visit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    pub(super) column: i64,
    pub(super) line: Line,
    pub(super) from: Place,
    pub(super) to: Place,
}

impl Visit {
    /// The gap stops on one cell.
    pub(super) fn stop(column: i64, row: i64) -> Self {
        let place = Place { at: row, ..Line::START };
        Self { column, line: Line { half: 0, phase: 1 }, from: place, to: place }
    }

    /// The same cells in the opposite order.
    pub(super) fn backwards(self) -> Self {
        let line = self.line;
        Self { line: line.opposite(), from: line.mirror(self.to), to: line.mirror(self.from), ..self }
    }

    pub(super) fn rows(self) -> impl Iterator<Item = i64> {
        self.line.between(self.from, self.to).map(|place| place.at)
    }
}
