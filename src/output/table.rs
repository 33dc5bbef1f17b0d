//! A table of cells in each text format, whatever its lines and columns stand for.

use std::io::Write;

use unicode_width::UnicodeWidthStr;

use super::{csv_text, inert, latex, markdown};
use crate::{Column, Result, Row};

/// An aligned table has this between two columns.
const GUTTER: &str = "  ";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TableFormat {
    Aligned,
    Csv,
    Json,
    Latex,
    Markdown,
}

impl TableFormat {
    /// A row's value as this format writes it.
    pub(super) fn cell(self, row: &Row, column: Column) -> String {
        match self {
            Self::Aligned => row.text_to_show(column),
            Self::Csv => inert(&row.text(column)),
            Self::Json => serde_json::json!(row.get(column)).to_string(),
            Self::Latex => latex::cell(row, column),
            Self::Markdown => markdown::cell(row, column),
        }
    }

    pub(super) fn empty_cell(self) -> &'static str {
        if self == Self::Json { "null" } else { "" }
    }

    /// Takes names of columns, and no user's text.
    pub(super) fn heading(self, name: &str) -> String {
        match self {
            Self::Aligned | Self::Csv => name.to_owned(),
            Self::Json => serde_json::json!(name).to_string(),
            Self::Latex => latex::escaped(name),
            Self::Markdown => name.replace('\\', "\\\\"),
        }
    }
}

/// The top of a table's column.
pub(super) struct Heading {
    /// It is written as its format needs it.
    pub(super) text: String,
    /// Text stands to the left, and numbers to the right.
    pub(super) is_over_text: bool,
}

/// Writes lines as they come, so that an early end loses none. Only an aligned table waits, for its widths.
pub(super) struct TableWriter<W: Write> {
    out: W,
    format: TableFormat,
    headings: Vec<Heading>,
    has_lines: bool,
    waiting: Vec<Vec<String>>,
}

impl<W: Write> TableWriter<W> {
    pub(super) fn new(mut out: W, format: TableFormat, headings: Vec<Heading>) -> Result<Self> {
        let texts: Vec<_> = headings.iter().map(|heading| heading.text.clone()).collect();
        let mut waiting = Vec::new();
        match format {
            TableFormat::Aligned => waiting.push(texts),
            TableFormat::Csv => out.write_all(&csv_text([texts])?)?,
            TableFormat::Json => write!(out, "[")?,
            TableFormat::Latex => {
                let alignment: String = headings.iter().map(|one| if one.is_over_text { 'l' } else { 'r' }).collect();
                writeln!(out, "\\begin{{tabular}}{{{alignment}}}\n\\hline\n{}\n\\hline", latex::line(&texts))?;
            }
            TableFormat::Markdown => {
                let rule: Vec<_> =
                    headings.iter().map(|one| if one.is_over_text { "---" } else { "---:" }.to_owned()).collect();
                writeln!(out, "{}\n{}", markdown::line(&texts), markdown::line(&rule))?;
            }
        }
        Ok(Self { out, format, headings, has_lines: false, waiting })
    }

    /// Takes a [cell](TableFormat::cell) for each heading.
    pub(super) fn write(&mut self, cells: Vec<String>) -> Result<()> {
        let out = &mut self.out;
        match self.format {
            TableFormat::Aligned => self.waiting.push(cells),
            TableFormat::Csv => out.write_all(&csv_text([cells])?)?,
            TableFormat::Json => {
                let members: Vec<_> =
                    self.headings.iter().zip(cells).map(|(key, value)| format!("{}:{value}", key.text)).collect();
                write!(out, "{}\n{{{}}}", if self.has_lines { "," } else { "" }, members.join(","))?;
            }
            TableFormat::Latex => writeln!(out, "{}", latex::line(&cells))?,
            TableFormat::Markdown => writeln!(out, "{}", markdown::line(&cells))?,
        }
        self.has_lines = true;
        Ok(out.flush()?)
    }

    /// The width that an aligned table would have now.
    pub(super) fn width(&self) -> usize {
        let widths = widths(&self.waiting);
        widths.iter().sum::<usize>() + GUTTER.len() * widths.len().saturating_sub(1)
    }

    /// Takes a column out of an aligned table.
    pub(super) fn remove_column(&mut self, index: usize) {
        self.headings.remove(index);
        for line in &mut self.waiting {
            line.remove(index);
        }
    }

    pub(super) fn finish(self) -> Result<()> {
        let Self { mut out, format, headings, has_lines, waiting } = self;
        match format {
            TableFormat::Aligned if has_lines => write_table(&mut out, &waiting, |index| headings[index].is_over_text)?,
            TableFormat::Json => writeln!(out, "{}]", if has_lines { "\n" } else { "" })?,
            TableFormat::Latex => writeln!(out, "\\hline\n\\end{{tabular}}")?,
            _ => {}
        }
        Ok(out.flush()?)
    }
}

fn widths(table: &[Vec<String>]) -> Vec<usize> {
    let columns = table.first().map_or(0, Vec::len);
    (0..columns).map(|index| table.iter().map(|line| line[index].width()).max().unwrap_or(0)).collect()
}

/// Text to the left and numbers to the right.
pub(crate) fn write_table(out: &mut impl Write, table: &[Vec<String>], is_text: impl Fn(usize) -> bool) -> Result<()> {
    let widths = widths(table);
    for line in table {
        let padded = line.iter().zip(&widths).enumerate().map(|(index, (value, width))| {
            let padding = " ".repeat(width - value.width());
            if is_text(index) { format!("{value}{padding}") } else { format!("{padding}{value}") }
        });
        writeln!(out, "{}", padded.collect::<Vec<_>>().join(GUTTER).trim_end())?;
    }
    Ok(())
}
