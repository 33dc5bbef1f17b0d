//! What is known of one puzzle, and how two accounts of it are joined.

use std::collections::BTreeMap;

use crate::engine::Columns;
use crate::text::shorten;
use crate::{Column, Row};

#[derive(Clone, Debug)]
pub(super) struct Facts {
    pub(super) row: Row,
    /// The text of cells that cannot be trusted. Their columns are open in the row, and are to be counted again.
    pub(super) doubted: BTreeMap<Column, String>,
    /// These columns were open when the row was stopped. It counts as finished once they are all settled.
    pub(super) awaited: Columns,
}

impl Facts {
    pub(super) fn of(row: Row) -> Self {
        Self { row, doubted: BTreeMap::new(), awaited: Columns::new() }
    }

    /// Adds another account of the same puzzle, which must not [contradict](contradiction) this one.
    pub(super) fn join(&mut self, mut other: Self) {
        // If the other knows strictly more, it goes first, so that our engines get no credit.
        if other.row.knows_all_of(&self.row) && !self.row.knows_all_of(&other.row) {
            other.row.puzzle = self.row.puzzle.clone();
            std::mem::swap(self, &mut other);
        }
        self.row.absorb(&other.row);
        self.doubted.extend(other.doubted);
        self.doubted.retain(|&column, _| !self.row.has_settled(column));
        self.awaited = self.row.open(&(&self.awaited | &other.awaited));
        self.row.stopped = self.row.stopped.or(other.row.stopped).filter(|_| !self.awaited.is_empty());
    }

    /// Drops the counts that a true row contradicts, and keeps the others.
    pub(super) fn yield_to(&mut self, truth: &Row) {
        if contradiction(&self.row, truth).is_none() {
            return;
        }
        let is_untouched = |column: &Column| column.is_counted() && !truth.has_settled(*column);
        let has_other_outcome =
            self.row.is_solvable().zip(truth.is_solvable()).is_some_and(|(ours, true_one)| ours != true_one);
        self.row.narrow_to(&Column::all().filter(is_untouched).collect());
        if has_other_outcome || contradiction(&self.row, truth).is_some() {
            *self = Self::of(Row::new(&self.row.puzzle));
        }
    }

    /// Whether the other has nothing to add, not even a doubted cell.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.row.knows_all_of(&other.row) && other.doubted.keys().all(|&column| self.row.has_settled(column))
    }
}

/// What each row says, of the first thing that cannot be true of both.
pub(super) fn contradiction(one: &Row, other: &Row) -> Option<[String; 2]> {
    // A settled cell may be empty: a puzzle with no solution has no fewest moves.
    let differs =
        |&column: &Column| one.has_settled(column) && other.has_settled(column) && one.get(column) != other.get(column);
    let have_crossed_bounds = !one.admits(other.bounds()) || !other.admits(one.bounds());
    let mut comparable = Column::all().filter(|&column| column.is_counted() || column == Column::Solvable);
    let column = comparable.find(differs).or(have_crossed_bounds.then_some(Column::MinMoves))?;
    Some([one, other].map(|row| match row.get(column) {
        Some(value) => format!("{column} = {}", shorten(&value.to_string(), 80)),
        None if row.has_settled(column) => format!("counts that leave {column} undefined"),
        None => format!("{column} {}", row.bounds()),
    }))
}
