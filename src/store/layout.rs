//! The columns of a file of rows.

use super::record::KEY_COLUMNS;
use crate::{Column, Row};

/// A row that has these tells which puzzle it is about, and how it was counted.
const STANDING_COLUMNS: [Column; 5] = [Column::Name, Column::Start, Column::Goal, Column::Rules, Column::Engine];

const BOUNDS: [Column; 2] = [Column::MinMovesAtLeast, Column::MinMovesAtMost];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Column(Column),
    Note(NoteHeading),
}

/// A column that is kept as text, such as one that a user has added.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NoteHeading {
    pub(super) text: String,
    /// How many columns before it have the same text.
    pub(super) repeats: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layout {
    /// What a user has typed above the header, with its line breaks.
    pub(super) title: String,
    pub(super) headings: Vec<Heading>,
}

impl Layout {
    /// These columns, and after them whatever else a row needs in order to stand alone.
    pub(crate) fn of_study(columns: &[Column], has_time_limit: bool) -> Self {
        let mut layout =
            Self { title: String::new(), headings: columns.iter().copied().map(Heading::Column).collect() };
        layout.add_columns(&STANDING_COLUMNS);
        if columns.iter().any(|column| column.seeks_solutions()) {
            layout.add_columns(&[Column::Solvable]);
        }
        if has_time_limit {
            if columns.iter().any(|column| column.settled_by() == Some(Column::MinMoves)) {
                layout.add_columns(&BOUNDS);
            }
            layout.add_columns(&[Column::Stopped]);
        }
        layout
    }

    pub(crate) fn columns(&self) -> impl Iterator<Item = Column> {
        self.headings.iter().filter_map(|heading| match heading {
            Heading::Column(column) => Some(*column),
            Heading::Note(_) => None,
        })
    }

    pub(crate) fn has(&self, column: Column) -> bool {
        self.headings.contains(&Heading::Column(column))
    }

    pub(super) fn place_of(&self, column: Column) -> Option<usize> {
        self.headings.iter().position(|heading| *heading == Heading::Column(column))
    }

    /// Whether its rows tell their puzzles by their boards and rules.
    pub(super) fn has_key(&self) -> bool {
        KEY_COLUMNS.iter().all(|&column| self.has(column))
    }

    fn add_columns(&mut self, columns: &[Column]) {
        for &column in columns {
            self.add(Heading::Column(column));
        }
    }

    pub(super) fn add(&mut self, heading: Heading) {
        if !self.headings.contains(&heading) {
            self.headings.push(heading);
        }
    }

    /// The columns that tell how far a row got, if it was stopped.
    pub(crate) fn columns_on_the_stop_of(row: &Row) -> Vec<Column> {
        let has_bounds = !row.has_settled(Column::MinMoves) && row.has_any(&BOUNDS.into());
        match row.stopped {
            None => Vec::new(),
            Some(_) if has_bounds => [&BOUNDS[..], &[Column::Stopped]].concat(),
            Some(_) => vec![Column::Stopped],
        }
    }

    pub(super) fn make_room_for(&mut self, row: &Row) {
        self.add_columns(&Self::columns_on_the_stop_of(row));
    }

    /// All the columns of both. This layout keeps its order if it has them all. Otherwise the other's come first.
    pub(crate) fn extended_to(&self, other: &Self) -> Self {
        if other.headings.iter().all(|heading| self.headings.contains(heading)) {
            return self.clone();
        }
        let title = if self.title.is_empty() { &other.title } else { &self.title };
        let mut extended = Self { title: title.clone(), headings: other.headings.clone() };
        for heading in &self.headings {
            extended.add(heading.clone());
        }
        extended
    }
}
