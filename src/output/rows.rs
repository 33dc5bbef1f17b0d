//! Rows in each of the formats of `count`.

use std::io::{self, Write};

use clap::ValueEnum;
use unicode_width::UnicodeWidthStr;

use super::{bfile, csv_text, inert, latex, markdown};
use crate::{Column, Result, Row};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum RowFormat {
    /// Aligned for reading, once all rows are known
    Table,
    /// A header, then each row as it is finished
    Csv,
    /// An array of objects, with integers as strings
    Json,
    /// The OEIS form: a line of index and value, for two --columns, or one and --offset
    Bfile,
    /// A tabular to paste, which needs no package
    Latex,
    /// A table to paste
    Markdown,
}

/// Writes rows as they come, so that an early end loses none that were finished. Only a table waits, for its widths.
pub(crate) struct RowWriter<'a, W: Write> {
    out: W,
    format: RowFormat,
    columns: &'a [Column],
    has_rows: bool,
    table: Vec<Vec<String>>,
    pub(crate) bfile: bfile::Lines,
}

impl<'a, W: Write> RowWriter<'a, W> {
    pub(crate) fn new(mut out: W, format: RowFormat, columns: &'a [Column]) -> Result<Self> {
        let names: Vec<_> = columns.iter().map(Column::to_string).collect();
        match format {
            RowFormat::Table | RowFormat::Bfile => {}
            RowFormat::Csv => out.write_all(&csv_text([&names])?)?,
            RowFormat::Json => write!(out, "[")?,
            RowFormat::Latex => writeln!(out, "{}", latex::opening(columns))?,
            RowFormat::Markdown => writeln!(out, "{}", markdown::opening(columns))?,
        }
        Ok(Self { out, format, columns, has_rows: false, table: vec![names], bfile: bfile::Lines::default() })
    }

    pub(crate) fn write(&mut self, row: &Row) -> Result<()> {
        let (out, columns) = (&mut self.out, self.columns);
        let texts = columns.iter().map(|&column| row.text(column));
        match self.format {
            RowFormat::Table => self.table.push(columns.iter().map(|&column| row.text_to_show(column)).collect()),
            RowFormat::Csv => out.write_all(&csv_text([texts.map(|text| inert(&text))])?)?,
            RowFormat::Json => {
                writeln!(out, "{}", if self.has_rows { "," } else { "" })?;
                serde_json::to_writer(&mut *out, &row.select(columns)).map_err(io::Error::from)?;
            }
            RowFormat::Bfile => writeln!(out, "{}", self.bfile.next(row, columns))?,
            RowFormat::Latex => writeln!(out, "{}", latex::line(row, columns))?,
            RowFormat::Markdown => writeln!(out, "{}", markdown::line(row, columns))?,
        }
        self.has_rows = true;
        Ok(out.flush()?)
    }

    pub(crate) fn finish(self) -> Result<()> {
        let Self { mut out, format, columns, has_rows, table, .. } = self;
        match format {
            RowFormat::Table if has_rows => write_table(&mut out, &table, |index| columns[index].is_text())?,
            RowFormat::Json => writeln!(out, "{}]", if has_rows { "\n" } else { "" })?,
            RowFormat::Latex => writeln!(out, "{}", latex::ENDING)?,
            _ => {}
        }
        Ok(out.flush()?)
    }
}

pub(crate) fn to_csv(rows: &[Row], columns: &[Column]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut writer = RowWriter::new(&mut bytes, RowFormat::Csv, columns)?;
    rows.iter().try_for_each(|row| writer.write(row))?;
    writer.finish().map(|()| bytes)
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
