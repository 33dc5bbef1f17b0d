//! CSV as people and spreadsheets save it: any common separator, a title above the header, empty rows.

use csv::{ReaderBuilder, StringRecord};

use super::fault::TableFault;
use super::keys::normal_form;
use super::{Symbols, TypedBoard};
use crate::text::listed;
use crate::{Error, Result};

const SEPARATORS: [u8; 4] = *b",;\t|";

/// A table whose rows are about puzzles.
pub(crate) struct Table {
    text: String,
    /// In lower case, with `_` between words.
    headings: Vec<String>,
    header: StringRecord,
    header_line: usize,
    /// Whether its writer puts spaces after separators, which are then no gaps.
    is_padded: bool,
    separator: u8,
}

/// A row below the header.
pub(crate) struct Record<'t> {
    table: &'t Table,
    fields: StringRecord,
    pub(crate) line: usize,
}

/// A last row that was taken off its table, since it may have been cut short.
pub(crate) struct UnendedRow {
    line: usize,
    fields: StringRecord,
}

impl Table {
    /// A file is held as it was read, decoded, and twice while its line breaks are made alike.
    pub(crate) const COPIES_OF_TEXT: usize = 4;

    /// The header is the first row that has the `required` headings under some separator. None of the
    /// `known` ones may stand twice.
    pub(crate) fn find(text: &str, required: &[&str], known: &[&'static str]) -> Result<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let is_header = |found: &[String]| required.iter().all(|column| found.iter().any(|heading| heading == column));
        let candidates = SEPARATORS.into_iter().filter_map(|separator| {
            let (line, record) = records(&text, separator).find(|(_, record)| is_header(&headings(record)))?;
            Some((line, record, separator))
        });
        let (header_line, record, separator) = candidates.min_by_key(|&(line, ..)| line).ok_or_else(|| {
            let (first, line) = text.lines().zip(1..).find(|(line, _)| !line.trim().is_empty()).unwrap_or(("", 1));
            TableFault::NoHeader { required: listed(required, "and"), line, first: first.into() }
        })?;
        let headings = headings(&record);
        let is_repeated = |column: &&&str| headings.iter().filter(|heading| heading == *column).count() > 1;
        if let Some(column) = known.iter().find(is_repeated) {
            return Err(Error::from(TableFault::RepeatedColumn(column)).at(format!("line {header_line}")));
        }
        let is_padded =
            record.iter().filter(|heading| !heading.is_empty()).skip(1).all(|heading| heading.starts_with(' '));
        Ok(Self { text, headings, header: record, header_line, is_padded, separator })
    }

    pub(crate) fn headings(&self) -> &[String] {
        &self.headings
    }

    /// The headings that mean nothing to the reader, in case one is a misspelling.
    pub(crate) fn headings_other_than(&self, known: &[&str]) -> Vec<String> {
        self.headings
            .iter()
            .filter(|heading| !heading.is_empty() && !known.contains(&heading.as_str()))
            .cloned()
            .collect()
    }

    pub(crate) fn headings_as_written(&self) -> impl Iterator<Item = &str> {
        self.header.iter()
    }

    /// The lines above the header that say anything. A spreadsheet's `sep=;` is about the separator, and is none of them.
    pub(crate) fn title(&self) -> String {
        let above = self.text.split_inclusive('\n').take(self.header_line - 1);
        let lines = above.filter(|line| line.contains(char::is_alphanumeric) && !line.contains("sep="));
        // A spreadsheet pads a title with empty cells, which would mislead it in a file with another separator.
        lines.flat_map(|line| [line.trim_end_matches(['\n', char::from(self.separator)]), "\n"]).collect()
    }

    /// Takes off a last row that has no line break after it.
    pub(crate) fn take_unended_row(&mut self) -> Option<UnendedRow> {
        if self.text.ends_with('\n') {
            return None;
        }
        let (line, fields) = records(&self.text, self.separator).last()?;
        if line <= self.header_line || fields.iter().all(|field| field.trim().is_empty()) {
            return None;
        }
        self.text.truncate(fields.position()?.byte() as usize);
        Some(UnendedRow { line, fields })
    }

    pub(crate) fn record_of(&self, UnendedRow { line, fields }: UnendedRow) -> Record<'_> {
        Record { table: self, fields, line }
    }

    /// All but empty rows and repeats of the header.
    pub(crate) fn rows(&self, symbols: Option<&Symbols>) -> impl Iterator<Item = Result<Record<'_>>> {
        let below = records(&self.text, self.separator).skip_while(|&(line, _)| line <= self.header_line);
        below.filter_map(move |(line, fields)| {
            let record = Record { table: self, fields, line };
            let (fields, headings) = (record.fields.len(), self.headings.len());
            let fault = if record.has_open_quote(symbols) {
                TableFault::UnclosedQuote
            } else if record.fields.iter().skip(headings).any(|field| !field.trim().is_empty()) {
                TableFault::TooManyFields { fields, headings }
            } else {
                return (!record.is_blank() && !record.is_header()).then_some(Ok(record));
            };
            Some(Err(Error::from(fault).at(format!("line {line}"))))
        })
    }
}

impl Record<'_> {
    /// The text of a cell, unless it is empty or there is no such column.
    pub(crate) fn field(&self, column: &str) -> Option<&str> {
        let value = unquoted(self.fields.get(self.table.headings.iter().position(|heading| heading == column)?)?);
        Some(if self.table.is_padded { value.trim() } else { value }).filter(|value| !value.trim().is_empty())
    }

    /// The cell in this place, untrimmed, unless it is empty.
    pub(crate) fn as_written(&self, place: usize) -> Option<&str> {
        self.fields.get(place).filter(|cell| !cell.trim().is_empty())
    }

    pub(crate) fn len(&self) -> usize {
        self.fields.len()
    }

    /// A field that is shown to people. Control characters would command a terminal, and XML forbids them.
    pub(crate) fn label(&self, column: &str) -> Option<String> {
        let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
        Some(self.field(column)?.replace(is_forbidden, " ").trim().to_owned())
    }

    fn is_blank(&self) -> bool {
        self.fields.iter().all(|field| field.trim().is_empty())
    }

    fn is_header(&self) -> bool {
        self.fields.iter().map(heading).eq(self.table.headings.iter().map(String::as_str))
    }

    /// Whether a field of several lines has taken in other rows. The CSV reader lets any later quote, or the
    /// end of the file, close a quote that was left open.
    fn has_open_quote(&self, symbols: Option<&Symbols>) -> bool {
        let (Table { text, headings, .. }, separator) = (self.table, char::from(self.table.separator));
        let start_column = headings.iter().position(|heading| heading == "start").unwrap_or_default();
        let is_a_row = |line: &str| {
            let start = line.split(separator).nth(start_column).filter(|_| line.contains(separator));
            start
                .and_then(|start| TypedBoard::read(start.trim_matches('"'), symbols).ok())
                .is_some_and(|start| start.board.sides() > (0, 0) && start.board.cells().len() > 2)
        };
        let mut written = self.fields.position().map_or("", |position| &text[position.byte() as usize..]);
        self.fields.iter().filter(|field| field.trim_end().contains('\n')).any(|field| {
            // A field that was closed in its place is written with a quote on either side.
            let quoted = format!("\"{}", field.trim_end().replace('"', "\"\""));
            written = written.split_once(&quoted).map_or("", |(_, after)| after);
            !written.trim_start().starts_with('"') || field.lines().skip(1).any(is_a_row)
        })
    }
}

/// The records of a text, each with the line that it begins on.
fn records(text: &str, separator: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let reader =
        ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().map_while(Result::ok).filter_map(|record| {
        // A record's position lies before the empty lines that lead up to it.
        let position = record.position()?;
        let skipped = text.bytes().skip(position.byte() as usize).take_while(|&byte| byte == b'\n').count();
        Some((position.line() as usize + skipped, record))
    })
}

fn headings(record: &StringRecord) -> Vec<String> {
    record.iter().map(heading).collect()
}

fn heading(field: &str) -> String {
    normal_form(unquoted(field))
}

/// A field that was quoted after a space keeps its quotes in CSV, but not in its writer's mind.
fn unquoted(field: &str) -> &str {
    let inside = field.strip_prefix(' ').and_then(|field| field.trim().strip_prefix('"')?.strip_suffix('"'));
    inside.unwrap_or(field)
}
