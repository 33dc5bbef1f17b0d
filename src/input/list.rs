//! Puzzle lists: CSV as a spreadsheet saves it. The named puzzles are such a list too.

use super::fault::ListFault;
use super::{Record, Symbols, Table, TypedBoard, TypedGoal};
use crate::{Puzzle, Result, Rules};

const NAMED_PUZZLES: &str = include_str!("../../data/puzzles.csv");

const RULE_PARTS: [&str; 3] = ["distances", "jump_over", "backward"];
const COLUMNS: [&str; 5] = ["name", "start", "goal", "rules", "source"];

/// One row of a list.
pub(crate) struct ListedPuzzle {
    pub(crate) name: String,
    pub(crate) start: TypedBoard,
    pub(crate) goal: Option<crate::Board>,
    /// They are `None` if the row leaves them open.
    pub(crate) rules: Option<Rules>,
    pub(crate) source: String,
    pub(crate) line: usize,
}

impl ListedPuzzle {
    pub(crate) fn puzzle(&self, rules: Rules) -> Result<Puzzle> {
        Ok(Puzzle::new(self.start.board.clone(), self.goal.clone(), rules)?.named(&self.name))
    }
}

pub(crate) struct List {
    pub(crate) entries: Vec<ListedPuzzle>,
    /// Headings that mean nothing here, in case one is a misspelling.
    pub(crate) ignored: Vec<String>,
}

impl List {
    pub(crate) const MAX_BYTES: u64 = 16 << 20;
    pub(crate) const MAX_ROWS: usize = 100_000;

    /// The puzzles built into the program.
    pub(crate) fn named() -> Self {
        Self::read(NAMED_PUZZLES, None).expect("the tests read every named puzzle")
    }

    pub(crate) fn read(text: &str, symbols: Option<&Symbols>) -> Result<Self> {
        let known = [&COLUMNS[..], &RULE_PARTS].concat();
        let table = Table::find(text, &COLUMNS[..2], &known)?;
        let mut entries = Vec::new();
        for record in table.rows(symbols) {
            let record = record?;
            if entries.len() == Self::MAX_ROWS {
                return Err(ListFault::TooLong { limit: Self::MAX_ROWS }.into());
            }
            entries.push(entry(&record, symbols).map_err(|error| error.at(format!("line {}", record.line)))?);
        }
        if entries.is_empty() {
            return Err(ListFault::NoPuzzle.into());
        }
        Ok(Self { entries, ignored: table.headings_other_than(&known) })
    }
}

fn entry(record: &Record, symbols: Option<&Symbols>) -> Result<ListedPuzzle> {
    let start = TypedBoard::read(record.field("start").ok_or(ListFault::NoStart)?, symbols)?;
    let goal = record.field("goal").map(|goal| TypedGoal::read(goal, start.symbols.as_ref())?.for_start(&start.board));
    let goal = goal.transpose()?;
    let mut rules = record.field("rules").map(str::parse::<Rules>).transpose()?;
    for (part, value) in RULE_PARTS.into_iter().filter_map(|part| Some((part, record.field(part)?))) {
        rules = Some(rules.unwrap_or(Rules::CLASSIC).with_part(part, value)?);
    }
    let name = record.label("name").unwrap_or_else(|| start.board.to_string());
    Ok(ListedPuzzle { name, start, goal, rules, source: record.label("source").unwrap_or_default(), line: record.line })
}
