//! Puzzle lists: CSV as a spreadsheet saves it. The named puzzles are such a list too.

use csv::{ReaderBuilder, StringRecord};

use super::fault::ListFault;
use super::{Symbols, TypedBoard, TypedGoal};
use crate::{Error, Puzzle, Result, Rules};

const NAMED_PUZZLES: &str = include_str!("../../data/puzzles.csv");

const SEPARATORS: [u8; 4] = *b",;\t|";
const RULE_PARTS: [&str; 3] = ["distances", "jump_over", "backward"];
const COLUMNS: [&str; 5] = ["name", "start", "goal", "rules", "source"];

/// One row of a list.
pub(crate) struct ListedPuzzle {
    pub(crate) name: String,
    pub(crate) start: TypedBoard,
    pub(crate) goal: Option<crate::Board>,
    /// `None` if the row leaves them open.
    pub(crate) rules: Option<Rules>,
    pub(crate) source: String,
    pub(crate) line: usize,
}

impl ListedPuzzle {
    pub(crate) fn puzzle(&self, rules: Rules) -> Result<Puzzle> {
        Ok(Puzzle::checked(self.start.board.clone(), self.goal.clone(), rules)?.named(&self.name))
    }
}

pub(crate) struct List {
    pub(crate) entries: Vec<ListedPuzzle>,
    /// Headings that mean nothing here, in case one is a misspelling.
    pub(crate) ignored: Vec<String>,
}

impl List {
    pub(crate) const MAX_BYTES: u64 = 16 << 20;

    /// The puzzles built into the program.
    pub(crate) fn named() -> Self {
        Self::read(NAMED_PUZZLES, None).expect("the tests read every named puzzle")
    }

    pub(crate) fn read(text: &str, symbols: Option<&Symbols>) -> Result<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (header, rows) = Header::find(&text)?;
        let mut entries = Vec::new();
        for (line, record) in rows {
            if header.has_open_quote(&record, &text, symbols) {
                return Err(Error::from(ListFault::UnclosedQuote).at(format!("line {line}")));
            }
            let is_blank = record.iter().all(|field| field.trim().is_empty());
            if !is_blank && headings(&record) != header.headings {
                entries.push(header.entry(&record, line, symbols).map_err(|error| error.at(format!("line {line}")))?);
            }
        }
        if entries.is_empty() {
            return Err(ListFault::NoPuzzle.into());
        }
        let known =
            |heading: &String| heading.is_empty() || COLUMNS.iter().chain(&RULE_PARTS).any(|column| column == heading);
        Ok(Self { entries, ignored: header.headings.into_iter().filter(|heading| !known(heading)).collect() })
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
    record.iter().map(|heading| unquoted(heading).trim().to_lowercase().replace(['-', ' '], "_")).collect()
}

/// A field that was quoted after a space keeps its quotes in CSV, but not in its writer's mind.
fn unquoted(field: &str) -> &str {
    let inside = field.strip_prefix(' ').and_then(|field| field.trim().strip_prefix('"')?.strip_suffix('"'));
    inside.unwrap_or(field)
}

struct Header {
    headings: Vec<String>,
    /// Whether its writer puts spaces after separators, which are then no gaps.
    is_padded: bool,
    separator: char,
}

impl Header {
    /// The first row that has `name` and `start` under some separator, and the rows below it.
    fn find(text: &str) -> Result<(Self, impl Iterator<Item = (usize, StringRecord)>)> {
        let candidates = SEPARATORS.into_iter().filter_map(|separator| {
            let mut rows = records(text, separator);
            let is_header = |headings: &Vec<String>| {
                COLUMNS[..2].iter().all(|column| headings.iter().any(|heading| heading == column))
            };
            let (line, record) = rows.by_ref().find(|(_, record)| is_header(&headings(record)))?;
            Some((line, record, separator, rows))
        });
        let (line, record, separator, rows) = candidates.min_by_key(|&(line, ..)| line).ok_or_else(|| {
            let (first, line) = text.lines().zip(1..).find(|(line, _)| !line.trim().is_empty()).unwrap_or(("", 1));
            ListFault::NoHeader { line, first: first.into() }
        })?;
        let found = headings(&record);
        let is_repeated = |column: &&&str| found.iter().filter(|heading| heading == *column).count() > 1;
        if let Some(column) = COLUMNS.iter().chain(&RULE_PARTS).find(is_repeated) {
            return Err(Error::from(ListFault::RepeatedColumn(column)).at(format!("line {line}")));
        }
        let is_padded =
            record.iter().filter(|heading| !heading.is_empty()).skip(1).all(|heading| heading.starts_with(' '));
        Ok((Self { headings: found, is_padded, separator: separator.into() }, rows))
    }

    /// Whether a field of several lines has taken in other rows. The CSV reader lets any later quote, or the
    /// end of the file, close a quote that was left open.
    fn has_open_quote(&self, record: &StringRecord, text: &str, symbols: Option<&Symbols>) -> bool {
        let start_column = self.headings.iter().position(|heading| heading == "start").unwrap_or_default();
        let is_a_row = |line: &str| {
            let start = line.split(self.separator).nth(start_column).filter(|_| line.contains(self.separator));
            start
                .and_then(|start| TypedBoard::read(start.trim_matches('"'), symbols).ok())
                .is_some_and(|start| start.board.sides() > (0, 0) && start.board.cells().len() > 2)
        };
        let mut written = record.position().map_or("", |position| &text[position.byte() as usize..]);
        record.iter().filter(|field| field.trim_end().contains('\n')).any(|field| {
            // A field that was closed in its place is written with a quote on either side.
            let quoted = format!("\"{}", field.trim_end().replace('"', "\"\""));
            written = written.split_once(&quoted).map_or("", |(_, after)| after);
            !written.trim_start().starts_with('"') || field.lines().skip(1).any(is_a_row)
        })
    }

    fn entry(&self, record: &StringRecord, line: usize, symbols: Option<&Symbols>) -> Result<ListedPuzzle> {
        if record.iter().skip(self.headings.len()).any(|field| !field.trim().is_empty()) {
            return Err(ListFault::TooManyFields { fields: record.len(), headings: self.headings.len() }.into());
        }
        let field = |column: &str| {
            let value = record.get(self.headings.iter().position(|heading| heading == column)?)?;
            Some(unquoted(value))
                .map(|value| if self.is_padded { value.trim() } else { value })
                .filter(|value| !value.trim().is_empty())
        };
        let start = field("start").ok_or(ListFault::NoStart)?;
        let start = TypedBoard::read(start, symbols)?;
        let goal = field("goal")
            .map(|goal| TypedGoal::read(goal, start.symbols.as_ref())?.for_start(&start.board))
            .transpose()?;
        let mut rules = field("rules").map(Rules::read).transpose()?;
        for (part, value) in RULE_PARTS.into_iter().filter_map(|part| Some((part, field(part)?))) {
            rules = Some(rules.unwrap_or(Rules::CLASSIC).with_part(part, value)?);
        }
        let name = field("name").map_or_else(|| start.board.to_string(), one_line);
        Ok(ListedPuzzle { name, start, goal, rules, source: field("source").map(one_line).unwrap_or_default(), line })
    }
}

/// Control characters would command a terminal, and XML forbids them.
fn one_line(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ").trim().to_owned()
}
