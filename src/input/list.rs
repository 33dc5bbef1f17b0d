//! Puzzle lists: CSV as a spreadsheet saves it. The named puzzles are such a list too.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::description::{Defaults, Description, Fields};
use super::fault::{DescriptionFault, ListFault, TableFault};
use super::keys::{puzzle_keys, refuse_near_miss};
use super::{Record, Table};
use crate::{Error, Puzzle, Result};

const NAMED_PUZZLES: &str = include_str!("../../data/puzzles.csv");

/// A header has one of these sets of headings. The surest come first, since a title above it may be a single word.
const HEADERS: [&[&str]; 8] =
    [&["name", "start"], &["start"], &["board"], &["a", "b"], &["n"], &["grid"], &["square"], &["puzzle"]];

/// One row of a list.
pub(crate) struct ListedPuzzle {
    pub(crate) name: String,
    pub(crate) description: Description,
    pub(crate) source: String,
    pub(crate) line: usize,
}

impl ListedPuzzle {
    fn read(record: &Record, defaults: &Defaults) -> Result<Self> {
        let description = Description::read(record, defaults)?;
        let name = record.label("name").or_else(|| record.label("puzzle"));
        Ok(Self {
            name: name.unwrap_or_else(|| description.first_board().board.to_string()),
            description,
            source: record.label("source").unwrap_or_default(),
            line: record.line,
        })
    }

    /// The puzzle as the row gives it, without any flag.
    pub(crate) fn puzzle(&self) -> Result<Puzzle> {
        Ok(Defaults::default().complete(&self.description)?.named(&self.name))
    }
}

impl Fields for Record<'_> {
    fn text(&self, key: &str) -> Option<Cow<'_, str>> {
        self.field(key).map(Cow::from)
    }
}

pub(crate) struct List {
    pub(crate) entries: Vec<ListedPuzzle>,
    /// Headings that mean nothing here.
    pub(crate) ignored: Vec<String>,
}

impl List {
    pub(crate) const MAX_BYTES: u64 = 16 << 20;
    pub(crate) const MAX_ROWS: usize = 100_000;

    /// The puzzles built into the program.
    pub(crate) fn named() -> Self {
        Self::read(NAMED_PUZZLES, &Defaults::default()).expect("the tests read every named puzzle")
    }

    pub(crate) fn read(text: &str, defaults: &Defaults) -> Result<Self> {
        let known: Vec<_> = puzzle_keys().chain(["name", "source"]).collect();
        let table = find_table(text, &known)?;
        let ignored = table.headings_other_than(&known);
        for heading in &ignored {
            refuse_near_miss(heading, |key| table.headings().iter().any(|other| other == key))?;
        }
        let mut entries = Vec::new();
        for record in table.rows(defaults.given_symbols.as_ref()) {
            let record = record?;
            if entries.len() == Self::MAX_ROWS {
                return Err(ListFault::TooLong { limit: Self::MAX_ROWS }.into());
            }
            let entry = ListedPuzzle::read(&record, defaults);
            entries.push(entry.map_err(|error| error.at(format!("line {}", record.line)))?);
        }
        if entries.is_empty() {
            return Err(ListFault::NoPuzzle.into());
        }
        Ok(Self { entries, ignored })
    }
}

/// If there is no header of any kind, the error asks for the usual one.
fn find_table(text: &str, known: &[&'static str]) -> Result<Table> {
    let known_in = |table: &Table| table.headings().iter().filter(|heading| known.contains(&heading.as_str())).count();
    let mut best: Option<Table> = None;
    for required in HEADERS {
        // A row may happen to have cells such as `a` and `b`. The true header then stands above it, with more headings.
        if let Some(table) = &best
            && !Table::find(&table.title(), required, known).is_ok_and(|above| known_in(&above) > known_in(table))
        {
            continue;
        }
        match Table::find(text, required, known) {
            Err(Error::Invalid(invalid)) if matches!(invalid.fault(), Some(TableFault::NoHeader { .. })) => {}
            found => best = Some(found?),
        }
    }
    best.map_or_else(|| Table::find(text, HEADERS[0], known), Ok)
}

/// One of the puzzles built into the program. Letter case makes no difference.
pub(crate) fn named_puzzle(name: &str) -> Result<&'static Puzzle> {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        List::named().entries.iter().map(|entry| entry.puzzle().expect("the tests read every named puzzle")).collect()
    });
    let found = PUZZLES.iter().find(|puzzle| puzzle.name().eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| DescriptionFault::UnknownPuzzle(name.into()).into())
}
