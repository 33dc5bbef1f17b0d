//! Rows in each of the formats of `count`.

use std::collections::HashMap;
use std::io::Write;

use clap::ValueEnum;

use super::bfile;
use super::pivot::Pivot;
use super::table::{Heading, TableFormat, TableWriter};
use crate::{Column, Puzzle, Result, Row};

/// The table whose columns nobody chose is to fit a terminal of this width.
pub(crate) const TERMINAL_WIDTH: usize = 100;

/// These make way where that table would be wider, the first one first.
const SPARE_COLUMNS: [Column; 5] =
    [Column::Edges, Column::DeadEnds, Column::SolvableStates, Column::CheapestSolutions, Column::ShortestSolutions];

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum RowFormat {
    /// Aligned columns for reading, printed once all rows are known
    Table,
    /// A header, then each row as it is finished
    Csv,
    /// An array of objects, with integers as strings
    Json,
    /// A b-file for the OEIS; give two --columns (index and value), or one and --offset
    Bfile,
    /// A LaTeX tabular, which needs no package
    Latex,
    /// A Markdown table
    Markdown,
}

impl RowFormat {
    /// A b-file is no table.
    fn of_table(self) -> Option<TableFormat> {
        match self {
            Self::Table => Some(TableFormat::Aligned),
            Self::Csv => Some(TableFormat::Csv),
            Self::Json => Some(TableFormat::Json),
            Self::Latex => Some(TableFormat::Latex),
            Self::Markdown => Some(TableFormat::Markdown),
            Self::Bfile => None,
        }
    }
}

/// How rows are to be written. Making one checks all that can be checked before they are counted.
pub(crate) struct Form<'p> {
    columns: Vec<Column>,
    shape: Shape<'p>,
}

enum Shape<'p> {
    Lines(TableFormat),
    /// It is an aligned table that may drop its [spare columns](SPARE_COLUMNS).
    Brief,
    Pivot(Box<Pivot<'p>>),
    Bfile(bfile::Lines),
}

impl<'p> Form<'p> {
    /// A line for each row. `numbering` serves a b-file.
    pub(crate) fn lines(format: RowFormat, columns: &[Column], numbering: bfile::Lines) -> Self {
        Self { columns: columns.to_vec(), shape: format.of_table().map_or(Shape::Bfile(numbering), Shape::Lines) }
    }

    /// An aligned table of the names and of the results among these columns, as far as a terminal has room.
    pub(crate) fn brief(columns: &[Column], puzzles: &[Puzzle]) -> Self {
        let mut rules_by_name = HashMap::new();
        let names_hide_rules =
            puzzles.iter().any(|one| *rules_by_name.entry(one.name()).or_insert(one.rules()) != one.rules());
        let is_shown = |column: &Column| match column {
            Column::Name | Column::Stopped => true,
            Column::Rules => names_hide_rules,
            _ => column.is_counted(),
        };
        Self { columns: columns.iter().copied().filter(is_shown).collect(), shape: Shape::Brief }
    }

    /// Gives `None` for a format that is no table.
    pub(crate) fn pivot(format: RowFormat, columns: &[Column], puzzles: &'p [Puzzle]) -> Result<Option<Self>> {
        let Some(format) = format.of_table() else { return Ok(None) };
        let shape = Shape::Pivot(Box::new(Pivot::new(format, columns, puzzles)?));
        Ok(Some(Self { columns: columns.to_vec(), shape }))
    }

    /// Whether it shows a person each row at once.
    pub(crate) fn is_live(&self) -> bool {
        matches!(self.shape, Shape::Lines(TableFormat::Csv | TableFormat::Json))
    }

    pub(crate) fn begin<W: Write>(self, out: W) -> Result<RowWriter<'p, W>> {
        let Self { columns, shape } = self;
        let table = |out, format: TableFormat, is_brief| -> Result<_> {
            let heading =
                |column: &Column| Heading { text: format.heading(column.name()), is_over_text: column.is_text() };
            let table = TableWriter::new(out, format, columns.iter().map(heading).collect())?;
            Ok(Target::Lines { table, format, is_brief })
        };
        let target = match shape {
            Shape::Lines(format) => table(out, format, false)?,
            Shape::Brief => table(out, TableFormat::Aligned, true)?,
            Shape::Pivot(pivot) => Target::Pivot(out, pivot),
            Shape::Bfile(lines) => Target::Bfile(out, lines),
        };
        Ok(RowWriter { columns, target })
    }
}

/// Takes rows as they come.
pub(crate) struct RowWriter<'p, W: Write> {
    columns: Vec<Column>,
    target: Target<'p, W>,
}

enum Target<'p, W: Write> {
    Lines { table: TableWriter<W>, format: TableFormat, is_brief: bool },
    Pivot(W, Box<Pivot<'p>>),
    Bfile(W, bfile::Lines),
}

/// What the reader should be told of the rows as they were written.
#[derive(Default)]
pub(crate) struct Written {
    pub(crate) bfile_flaws: Vec<bfile::Flaw>,
    /// A brief table had no room for these.
    pub(crate) dropped: Vec<Column>,
}

impl<W: Write> RowWriter<'_, W> {
    pub(crate) fn write(&mut self, row: &Row) -> Result<()> {
        match &mut self.target {
            Target::Lines { table, format, .. } => {
                table.write(self.columns.iter().map(|&column| format.cell(row, column)).collect())?;
            }
            Target::Pivot(_, pivot) => pivot.fill(row),
            Target::Bfile(out, lines) => {
                writeln!(out, "{}", lines.next(row, &self.columns))?;
                out.flush()?;
            }
        }
        Ok(())
    }

    pub(crate) fn finish(mut self) -> Result<Written> {
        let mut written = Written::default();
        match self.target {
            Target::Lines { mut table, is_brief, .. } => {
                for spare in SPARE_COLUMNS {
                    if is_brief
                        && table.width() > TERMINAL_WIDTH
                        && let Some(index) = self.columns.iter().position(|&column| column == spare)
                    {
                        table.remove_column(index);
                        written.dropped.push(self.columns.remove(index));
                    }
                }
                table.finish()?;
            }
            Target::Pivot(out, pivot) => pivot.write(out)?,
            Target::Bfile(_, lines) => written.bfile_flaws = lines.flaws,
        }
        Ok(written)
    }
}

pub(crate) fn to_csv(rows: &[Row], columns: &[Column]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut writer = Form::lines(RowFormat::Csv, columns, bfile::Lines::default()).begin(&mut bytes)?;
    rows.iter().try_for_each(|row| writer.write(row))?;
    writer.finish()?;
    Ok(bytes)
}
