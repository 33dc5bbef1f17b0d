//! A table with one column's values down its side, another's across its top, and a third's in its cells.

use std::collections::HashMap;
use std::io::Write;

use indexmap::IndexMap;

use super::table::{Heading, TableFormat, TableWriter};
use crate::error::InputFault;
use crate::text::{grouped, shorten};
use crate::{Column, Puzzle, Result, Row};

/// Scattered puzzles leave most cells empty, so the cells can be far more than the puzzles.
const MAX_CELLS: usize = 1_000_000;

#[derive(Debug, thiserror::Error)]
pub(crate) enum PivotFault {
    #[error("a pivot table needs three different columns: one goes down, one across, and one fills the cells")]
    Columns,
    #[error("the first two columns of a pivot table must describe the puzzle, but {0} is a result")]
    CountedAxis(Column),
    #[error("{puzzle} has no {column}, and so no place in the pivot table")]
    NoPlace { puzzle: String, column: Column },
    #[error("a pivot table has one puzzle in each cell, and {} and {} both have {place}", puzzles[0], puzzles[1])]
    SharedCell { puzzles: [String; 2], place: String },
    #[error("this pivot table would have {} cells, and the limit is {}", grouped(.0), grouped(MAX_CELLS))]
    TooManyCells(usize),
}

impl InputFault for PivotFault {}

/// The values of a column along one edge, each as plain text, with its first puzzle. Numbers rise, and texts come in
/// the study's order.
struct Axis<'p> {
    column: Column,
    values: IndexMap<String, &'p Puzzle>,
}

impl<'p> Axis<'p> {
    fn new(column: Column, puzzles: &'p [Puzzle]) -> Result<Self, PivotFault> {
        if column.settled_by().is_some() || matches!(column, Column::Engine | Column::Stopped) {
            return Err(PivotFault::CountedAxis(column));
        }
        let mut values = IndexMap::new();
        for puzzle in puzzles {
            let value = Row::new(puzzle)
                .get(column)
                .ok_or_else(|| PivotFault::NoPlace { puzzle: shorten(puzzle.name(), 40), column })?;
            values.entry(value.to_string()).or_insert(puzzle);
        }
        if !column.is_text() {
            values.sort_by(|x, _, y, _| x.len().cmp(&y.len()).then(x.cmp(y)));
        }
        Ok(Self { column, values })
    }

    fn place_of(&self, row: &Row) -> usize {
        self.values.get_index_of(&row.text(self.column)).expect("the row is of one of the study's puzzles")
    }

    fn labels(&self, format: TableFormat) -> impl Iterator<Item = String> {
        self.values.values().map(move |puzzle| format.cell(&Row::new(puzzle), self.column))
    }
}

/// It is laid out before anything is counted, and written once all is.
pub(crate) struct Pivot<'p> {
    format: TableFormat,
    down: Axis<'p>,
    across: Axis<'p>,
    filling: Column,
    /// Each puzzle has a cell, by its place down and across.
    cells: HashMap<(usize, usize), String>,
}

impl<'p> Pivot<'p> {
    /// Refuses a study whose puzzles do not each have a cell of their own.
    pub(super) fn new(format: TableFormat, columns: &[Column], puzzles: &'p [Puzzle]) -> Result<Self, PivotFault> {
        let &[down, across, filling] = columns else { return Err(PivotFault::Columns) };
        if down == across || filling == down || filling == across {
            return Err(PivotFault::Columns);
        }
        let (down, across) = (Axis::new(down, puzzles)?, Axis::new(across, puzzles)?);
        let cells = down.values.len().saturating_mul(across.values.len());
        if cells > MAX_CELLS {
            return Err(PivotFault::TooManyCells(cells));
        }
        let mut pivot = Self { format, down, across, filling, cells: HashMap::new() };
        let mut owners = HashMap::new();
        for puzzle in puzzles {
            let row = Row::new(puzzle);
            let owner: &Puzzle = owners.entry(pivot.place_of(&row)).or_insert(puzzle);
            // A puzzle that is listed twice has the same counts both times.
            if owner.key() != puzzle.key() {
                let setting = |axis: &Axis| format!("{} = {}", axis.column, shorten(&row.text(axis.column), 40));
                let place = format!("{} and {}", setting(&pivot.down), setting(&pivot.across));
                return Err(PivotFault::SharedCell {
                    puzzles: [owner, puzzle].map(|one| shorten(one.name(), 40)),
                    place,
                });
            }
            // If the study ends early, the cell shows that its value is not known.
            pivot.fill(&row);
        }
        Ok(pivot)
    }

    fn place_of(&self, row: &Row) -> (usize, usize) {
        (self.down.place_of(row), self.across.place_of(row))
    }

    pub(super) fn fill(&mut self, row: &Row) {
        self.cells.insert(self.place_of(row), self.format.cell(row, self.filling));
    }

    pub(super) fn write(self, out: impl Write) -> Result<()> {
        let Self { format, down, across, filling, mut cells } = self;
        // A program looks for the first column under its own name, and a reader needs to be told of both.
        let corner = match format {
            TableFormat::Csv | TableFormat::Json => down.column.to_string(),
            _ => format!("{}\\{}", down.column, across.column),
        };
        let mut headings = vec![Heading { text: format.heading(&corner), is_over_text: down.column.is_text() }];
        headings.extend(across.labels(format).map(|text| Heading { text, is_over_text: filling.is_text() }));
        let mut table = TableWriter::new(out, format, headings)?;
        for (line, label) in down.labels(format).enumerate() {
            let mut texts = vec![label];
            for place in 0..across.values.len() {
                texts.push(cells.remove(&(line, place)).unwrap_or_else(|| format.empty_cell().into()));
            }
            table.write(texts)?;
        }
        table.finish()
    }
}
