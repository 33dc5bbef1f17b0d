//! Counts as rows: the columns, and their table, CSV and JSON forms.

use std::io::Write;

use unicode_width::UnicodeWidthStr;

use super::inert;
use crate::puzzle::Cell;
use crate::{Census, Result};

#[derive(Clone, Copy)]
pub(crate) struct Column {
    pub(crate) name: &'static str,
    pub(crate) is_text: bool,
    /// `None` if the value is undefined or was not established.
    pub(crate) value: fn(&Census) -> Option<String>,
}

const fn text(name: &'static str, value: fn(&Census) -> Option<String>) -> Column {
    Column { name, is_text: true, value }
}

const fn number(name: &'static str, value: fn(&Census) -> Option<String>) -> Column {
    Column { name, is_text: false, value }
}

pub(crate) const COLUMNS: [Column; 17] = [
    text("name", |row| Some(row.puzzle.name().to_owned())),
    text("start", |row| Some(row.puzzle.start().to_string())),
    text("goal", |row| Some(row.puzzle.goal().to_string())),
    number("a", |row| Some(row.puzzle.start().count(Cell::A).to_string())),
    number("b", |row| Some(row.puzzle.start().count(Cell::B).to_string())),
    number("gaps", |row| Some(row.puzzle.start().count(Cell::Gap).to_string())),
    text("rules", |row| Some(row.puzzle.rules().to_string())),
    number("arrangements", |row| Some(row.puzzle.arrangements().to_string())),
    number("states", |row| Some(row.states.to_string())),
    number("edges", |row| Some(row.edges.to_string())),
    number("dead_ends", |row| Some(row.dead_ends.to_string())),
    number("solvable_states", |row| Some(row.solvable_states.as_ref()?.to_string())),
    number("min_moves", |row| Some(row.min_moves?.to_string())),
    number("predicted_moves", |row| Some(row.puzzle.predicted_moves()?.to_string())),
    number("shortest_solutions", |row| Some(row.shortest_solutions.as_ref()?.to_string())),
    number("solutions", |row| Some(row.solutions.as_ref()?.to_string())),
    text("engine", |row| Some(row.engine.to_string())),
];

pub(crate) fn column(name: &str) -> Option<Column> {
    COLUMNS.into_iter().find(|column| column.name == name)
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// Aligned for reading, once all rows are known
    Table,
    /// A header, then each row as it is finished
    Csv,
    /// An array of objects, with integers as strings
    Json,
}

/// Writes rows as they come, so that an early end loses none that were finished.
pub(crate) struct RowWriter<'a, W> {
    out: W,
    format: Format,
    columns: &'a [Column],
    /// The table, which waits for its widths.
    table: Vec<Vec<String>>,
    rows: usize,
}

impl<'a, W: Write> RowWriter<'a, W> {
    pub(crate) fn new(mut out: W, format: Format, columns: &'a [Column]) -> Result<Self> {
        let names: Vec<_> = columns.iter().map(|column| column.name.to_owned()).collect();
        match format {
            Format::Table => {}
            Format::Csv => write_csv_record(&mut out, &names)?,
            Format::Json => write!(out, "[")?,
        }
        Ok(Self { out, format, columns, table: vec![names], rows: 0 })
    }

    pub(crate) fn write(&mut self, census: &Census) -> Result<()> {
        let values = self.columns.iter().map(|column| (column.name, (column.value)(census)));
        match self.format {
            Format::Table => self.table.push(values.map(|(_, value)| value.unwrap_or_default()).collect()),
            Format::Csv => write_csv_record(&mut self.out, values.map(|(_, value)| inert(&value.unwrap_or_default())))?,
            Format::Json => {
                let members: Vec<_> =
                    values.map(|(name, value)| format!("\"{name}\":{}", serde_json::json!(value))).collect();
                write!(self.out, "{}\n{{{}}}", if self.rows == 0 { "" } else { "," }, members.join(","))?;
            }
        }
        self.rows += 1;
        Ok(self.out.flush()?)
    }

    pub(crate) fn finish(mut self) -> Result<()> {
        match self.format {
            Format::Table if self.rows > 0 => {
                write_table(&mut self.out, &self.table, |index| self.columns[index].is_text)?
            }
            Format::Table | Format::Csv => {}
            Format::Json => writeln!(self.out, "\n]")?,
        }
        Ok(self.out.flush()?)
    }
}

/// Every column of every row.
pub(crate) fn to_csv(rows: &[Census]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut writer = RowWriter::new(&mut bytes, Format::Csv, &COLUMNS)?;
    rows.iter().try_for_each(|row| writer.write(row))?;
    writer.finish().map(|()| bytes)
}

/// Writes one record and keeps nothing back, so that the caller decides when to flush.
pub(crate) fn write_csv_record(out: &mut impl Write, fields: impl IntoIterator<Item: AsRef<[u8]>>) -> Result<()> {
    let mut line = Vec::new();
    csv::WriterBuilder::new().buffer_capacity(256).from_writer(&mut line).write_record(fields)?;
    Ok(out.write_all(&line)?)
}

/// Text to the left and numbers to the right.
pub(crate) fn write_table(out: &mut impl Write, table: &[Vec<String>], is_text: impl Fn(usize) -> bool) -> Result<()> {
    let columns = table.first().map_or(0, Vec::len);
    let widths: Vec<_> =
        (0..columns).map(|index| table.iter().map(|row| row[index].width()).max().unwrap_or(0)).collect();
    for row in table {
        let padded = row.iter().zip(&widths).enumerate().map(|(index, (value, width))| {
            let padding = " ".repeat(width - value.width());
            if is_text(index) { format!("{value}{padding}") } else { format!("{padding}{value}") }
        });
        writeln!(out, "{}", padded.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}
