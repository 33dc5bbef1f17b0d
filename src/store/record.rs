//! One row, back from its cells.

use super::facts::Facts;
use super::fault::StoreFault;
use super::layout::{Heading, Layout};
use super::ledger::Notes;
use super::names::puzzle_called;
use super::number::{self, Rounding};
use crate::engine::{Bounds, Stop};
use crate::input::{Record, TypedBoard};
use crate::output::inert;
use crate::{Column, Counts, Engine, Puzzle, Result, Row};

/// The columns that say which puzzle a row is about.
pub(super) const KEY_COLUMNS: [Column; 3] = [Column::Start, Column::Goal, Column::Rules];

pub(super) struct StoredRow {
    pub(super) facts: Facts,
    pub(super) notes: Notes,
    /// It stands on this line of its file.
    pub(super) line: usize,
}

/// The cell in the column `cut_short` may lack its end, and is not read. If it is a text, such as the engine, the
/// row's counts are doubted, since only counting them again can restore it.
pub(super) fn read(record: &Record, layout: &Layout, cut_short: Option<Column>) -> Result<StoredRow> {
    let has_key = layout.has_key();
    let puzzle = if has_key { puzzle_by_key(record)? } else { puzzle_by_name(record)? };
    let (mut reading, mut notes) = (Reading::new(&puzzle), Notes::new());
    let doubts_all = cut_short.is_some_and(Column::is_text);
    for (place, heading) in layout.headings.iter().enumerate() {
        match heading {
            Heading::Note(heading) => {
                if let Some(note) = record.as_written(place) {
                    notes.insert(heading.clone(), note.into());
                }
            }
            Heading::Column(Column::Name) => {}
            Heading::Column(column) if has_key && KEY_COLUMNS.contains(column) => {}
            Heading::Column(column) if cut_short == Some(*column) => reading.doubt(*column, ""),
            Heading::Column(column) => match record.field(column.name()).map(str::trim) {
                Some(cell) if doubts_all && column.is_counted() => reading.doubt(*column, cell),
                Some(cell) => reading.take(*column, cell)?,
                None => {}
            },
        }
    }
    let mut facts = reading.finish()?;
    if facts.row.stopped.is_some() {
        facts.awaited = facts.row.open(&layout.columns().filter_map(Column::settled_by).collect());
    }
    Ok(StoredRow { facts, notes, line: record.line })
}

fn puzzle_by_key(record: &Record) -> Result<Puzzle> {
    let field = |column: Column| record.field(column.name()).map(str::trim).ok_or(StoreFault::NoKey(column));
    let board = |column| -> Result<_> { Ok(TypedBoard::read(field(column)?, None)?.board) };
    let puzzle = Puzzle::new(board(Column::Start)?, Some(board(Column::Goal)?), field(Column::Rules)?.parse()?)?;
    Ok(match name(record) {
        Some(name) => puzzle.named(name),
        None => puzzle,
    })
}

fn puzzle_by_name(record: &Record) -> Result<Puzzle> {
    let name = name(record).unwrap_or_default();
    let rules = record.field(Column::Rules.name()).map(|rules| rules.trim().parse()).transpose()?;
    Ok(puzzle_called(&name, rules).ok_or(StoreFault::UnknownName(name))?)
}

/// The name without the `'` that kept it from running as a formula.
fn name(record: &Record) -> Option<String> {
    let written = record.label(Column::Name.name())?;
    let bare = written.strip_prefix('\'').filter(|bare| inert(bare) == written);
    Some(bare.unwrap_or(&written).to_owned())
}

/// A row whose cells are being taken in. Its bounds are held against the rest at the end.
struct Reading {
    facts: Facts,
    bounds: Bounds,
    says_unsolvable: bool,
}

impl Reading {
    fn new(puzzle: &Puzzle) -> Self {
        Self { facts: Facts::of(Row::new(puzzle)), bounds: Bounds::default(), says_unsolvable: false }
    }

    fn doubt(&mut self, column: Column, cell: &str) {
        if column.settled_by().is_some() {
            self.facts.doubted.insert(column, cell.into());
        }
    }

    fn take(&mut self, column: Column, cell: &str) -> Result<(), StoreFault> {
        let no_value = || StoreFault::NoValue { column, text: cell.into() };
        let row = &mut self.facts.row;
        match column {
            Column::Engine => row.engines = engines(cell).ok_or_else(no_value)?,
            Column::Stopped => row.stopped = Some(Stop::read(cell).ok_or_else(no_value)?),
            Column::Solvable if cell.eq_ignore_ascii_case("yes") => row.is_said_to_be_solvable = true,
            Column::Solvable if cell.eq_ignore_ascii_case("no") => self.says_unsolvable = true,
            Column::Solvable => return Err(no_value()),
            Column::RandomWin if cell.contains('/') => self.add(fraction(cell)?),
            _ if column.is_text() => self.check_against_puzzle(column, cell)?,
            _ => self.take_number(column, cell)?,
        }
        Ok(())
    }

    fn take_number(&mut self, column: Column, cell: &str) -> Result<(), StoreFault> {
        let no_value = || StoreFault::NoValue { column, text: cell.into() };
        let text = number::digits(column, cell)?.unwrap_or_else(|| cell.to_lowercase());
        match column {
            Column::RandomWin => self.add(fraction(&text)?),
            Column::MinMovesAtLeast => self.bounds.at_least = Some(text.parse().map_err(|_| no_value())?),
            Column::MinMovesAtMost => self.bounds.at_most = Some(text.parse().map_err(|_| no_value())?),
            _ if !column.is_counted() => self.check_against_puzzle(column, &text)?,
            _ => match Rounding::of(&text) {
                Rounding::None => self.add(Counts::read(column, &text).ok_or_else(no_value)?),
                Rounding::Possible => self.doubt(column, &text),
                Rounding::Certain => return Err(StoreFault::Rounded { column, text }),
            },
        }
        Ok(())
    }

    fn add(&mut self, counts: Counts) {
        let own = &mut self.facts.row.counts;
        *own = std::mem::take(own).or(counts);
    }

    /// For the columns that follow from the puzzle.
    fn check_against_puzzle(&self, column: Column, stored: &str) -> Result<(), StoreFault> {
        let (stored, actual) = (stored.to_owned(), self.facts.row.text(column));
        match Rounding::of(&stored) {
            _ if stored == actual => Ok(()),
            Rounding::None => Err(StoreFault::Misfit { column, stored, actual }),
            _ => Err(StoreFault::Rounded { column, text: stored }),
        }
    }

    fn finish(mut self) -> Result<Facts, StoreFault> {
        let row = &self.facts.row;
        let is_falsely_unsolvable = self.says_unsolvable && row.is_solvable() == Some(true);
        if is_falsely_unsolvable || (row.is_said_to_be_solvable && row.counts.is_unsolvable()) {
            return Err(StoreFault::FalseSolvable);
        }
        if self.says_unsolvable {
            self.add(Counts::unsolvable());
        }
        let Self { mut facts, bounds, .. } = self;
        facts.row.tighten(bounds);
        if !facts.row.admits(bounds) {
            return Err(StoreFault::FalseBounds(bounds));
        }
        facts.doubted.retain(|&column, _| !facts.row.has_settled(column));
        Ok(facts)
    }
}

/// From `sweep`, or `sweep+guided`.
fn engines(cell: &str) -> Option<Vec<Engine>> {
    let named = |name: &str| {
        let mut engines = Engine::ALL.iter().copied().filter(|&engine| engine != Engine::Auto);
        engines.find(|engine| name.trim().eq_ignore_ascii_case(engine.name()))
    };
    cell.split('+').map(named).collect()
}

/// Only in the form that was written, since `01/04` and `1/4/26` are what becomes of `1/4` as a date.
fn fraction(cell: &str) -> Result<Counts, StoreFault> {
    let is_as_written = |counts: &Counts| counts.random_win.as_ref().is_some_and(|chance| chance.to_string() == cell);
    Counts::read(Column::RandomWin, cell).filter(is_as_written).ok_or_else(|| StoreFault::NoFraction(cell.into()))
}
