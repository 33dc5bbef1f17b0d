//! One row, back from its cells.

use std::collections::HashMap;

use super::fault::StoreFault;
use super::number;
use super::rounding::{LongNumbers, padding};
use crate::engine::{Bounds, Stop};
use crate::input::{Record, TypedBoard};
use crate::output::inert;
use crate::{Column, Counts, Engine, Puzzle, Result, Row};

/// The columns that say which puzzle a row is about.
pub(super) const KEY_COLUMNS: [Column; 3] = [Column::Start, Column::Goal, Column::Rules];

/// How a row's puzzle is found.
pub(super) enum Identity<'p> {
    Key,
    /// Among those of a study. A name that several different puzzles have leads to none.
    Name(HashMap<&'p str, Option<&'p Puzzle>>),
}

impl<'p> Identity<'p> {
    pub(super) fn for_study(columns: &[Column], study: &'p [Puzzle]) -> Result<Self> {
        if KEY_COLUMNS.iter().all(|column| columns.contains(column)) {
            return Ok(Self::Key);
        } else if !columns.contains(&Column::Name) {
            return Err(StoreFault::Anonymous.into());
        }
        let mut names = HashMap::new();
        for puzzle in study {
            names.entry(puzzle.name()).or_insert(Some(puzzle)).take_if(|first| first.key() != puzzle.key());
        }
        Ok(Self::Name(names))
    }

    fn puzzle(&self, record: &Record) -> Result<Puzzle> {
        let name = record.label(Column::Name.name()).map(without_escape);
        if let Self::Name(names) = self {
            let name = name.unwrap_or_default();
            return Ok(names.get(name.as_str()).copied().flatten().ok_or(StoreFault::UnknownName(name))?.clone());
        }
        let field = |column: Column| record.field(column.name()).map(str::trim).ok_or(StoreFault::NoKey(column));
        let board = |column| -> Result<_> { Ok(TypedBoard::read(field(column)?, None)?.board) };
        let puzzle = Puzzle::new(board(Column::Start)?, Some(board(Column::Goal)?), field(Column::Rules)?.parse()?)?;
        Ok(match name {
            Some(name) => puzzle.named(name),
            None => puzzle,
        })
    }
}

/// A name without the `'` that kept it from running as a formula.
fn without_escape(text: String) -> String {
    text.strip_prefix('\'').filter(|name| inert(name) == text).map_or_else(|| text.clone(), str::to_owned)
}

pub(super) fn read(record: &Record, columns: &[Column], identity: &Identity, numbers: &mut LongNumbers) -> Result<Row> {
    let (mut row, mut bounds) = (Row::new(&identity.puzzle(record)?), Bounds::default());
    for &column in columns {
        let Some(cell) = record.field(column.name()).map(str::trim) else { continue };
        let no_value = || StoreFault::NoValue { column, text: cell.into() };
        match column {
            Column::Name => {}
            Column::Engine => row.engines = engines(cell).ok_or_else(no_value)?,
            Column::Stopped => row.stopped = Some(Stop::read(cell).ok_or_else(no_value)?),
            _ if column.is_text() && matches!(identity, Identity::Key) => {}
            _ if column.is_text() => check_against_puzzle(&row, column, cell)?,
            Column::RandomWin if cell.contains('/') => row.counts = fraction(cell)?.or(row.counts),
            _ => {
                let digits = number::digits(column, cell)?;
                let text = digits.clone().unwrap_or_else(|| cell.to_lowercase());
                match column {
                    Column::RandomWin => row.counts = fraction(&text)?.or(row.counts),
                    Column::MinMovesAtLeast => bounds.at_least = Some(text.parse().map_err(|_| no_value())?),
                    Column::MinMovesAtMost => bounds.at_most = Some(text.parse().map_err(|_| no_value())?),
                    _ if column.is_counted() => {
                        row.counts = Counts::read(column, &text).ok_or_else(no_value)?.or(row.counts)
                    }
                    _ => check_against_puzzle(&row, column, &text)?,
                }
                digits.inspect(|digits| numbers.note(column, record.line, digits));
            }
        }
    }
    row.tighten(bounds);
    if !row.admits(bounds) {
        return Err(StoreFault::FalseBounds(bounds).into());
    }
    if row.stopped.is_none() && bounds.at_least.is_some() && bounds.at_least < bounds.at_most {
        return Err(StoreFault::NoStop(bounds).into());
    }
    Ok(row)
}

/// From `sweep`, or `sweep+guided`.
pub(super) fn engines(cell: &str) -> Option<Vec<Engine>> {
    let named = |name: &str| {
        Engine::ALL
            .iter()
            .copied()
            .find(|&engine| engine != Engine::Auto && name.trim().eq_ignore_ascii_case(&engine.to_string()))
    };
    cell.split('+').map(named).collect()
}

/// Only in the form that was written, since `01/04` and `1/4/26` are what becomes of `1/4` as a date.
fn fraction(cell: &str) -> Result<Counts, StoreFault> {
    let is_as_written = |counts: &Counts| counts.random_win.as_ref().is_some_and(|chance| chance.to_string() == cell);
    Counts::read(Column::RandomWin, cell).filter(is_as_written).ok_or_else(|| StoreFault::NoFraction(cell.into()))
}

/// For the columns that follow from the puzzle.
fn check_against_puzzle(row: &Row, column: Column, stored: &str) -> Result<(), StoreFault> {
    let (stored, actual) = (stored.to_owned(), row.text(column));
    match padding(&stored) {
        _ if stored == actual => Ok(()),
        Some(1..) => Err(StoreFault::Rounded { column, text: stored }),
        _ => Err(StoreFault::Misfit { column, stored, actual }),
    }
}
