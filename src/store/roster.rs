//! The rows of a study in hand: those that were found on disk, and those counted since.

use std::collections::{HashMap, VecDeque};

use super::stored_file::StoredFile;
use super::{bytes_of_row, key};
use crate::resources::Reservation;
use crate::{Column, Counts, Puzzle, Resources, Result, Row};

/// A row as text, cell by cell, takes at most this many times the memory of the row.
const TEXT_FACTOR: usize = 2;

/// Rows that need not be counted again.
pub(crate) struct KeptRows {
    pub(super) rows: Vec<Row>,
    pub(super) memory: Reservation,
}

impl KeptRows {
    pub(crate) fn none(resources: &Resources) -> Self {
        Self { rows: Vec::new(), memory: Reservation::new(resources) }
    }
}

impl From<StoredFile> for KeptRows {
    fn from(file: StoredFile) -> Self {
        Self { rows: file.rows, memory: file.memory }
    }
}

pub(crate) struct Roster {
    /// In the order in which they came.
    rows: Vec<Row>,
    /// For each of those and of the rows to come, its place in the study. A row that was found may have none.
    places: Vec<Option<usize>>,
    memory: Reservation,
    is_kept_as_text: bool,
}

impl Roster {
    /// Gives the puzzles that remain to be counted, too. A row that is found takes the name of its puzzle.
    pub(crate) fn new(study: Vec<Puzzle>, KeptRows { rows, memory }: KeptRows) -> Result<(Self, Vec<Puzzle>)> {
        let matches = matches(&study, &rows);
        let mut roster = Self { places: vec![None; rows.len()], rows, memory, is_kept_as_text: false };
        let (mut missing, mut places_to_come) = (study, Vec::new());
        for (place, (puzzle, found)) in missing.iter().zip(&matches).enumerate() {
            match *found {
                None => places_to_come.push(Some(place)),
                Some(index) if roster.places[index].is_none() => {
                    roster.rows[index].puzzle.clone_from(puzzle);
                    roster.places[index] = Some(place);
                }
                Some(index) => {
                    roster.push(Row { puzzle: puzzle.clone(), ..roster.rows[index].clone() })?;
                    roster.places.push(Some(place));
                }
            }
        }
        roster.places.extend(places_to_come);
        let mut matches = matches.iter();
        missing.retain(|_| matches.next() == Some(&None));
        Ok((roster, missing))
    }

    /// Takes the row of the next puzzle that was missing. One that passes the memory limit is still kept.
    pub(crate) fn push(&mut self, row: Row) -> Result<()> {
        let bytes = bytes_of_row(&row);
        self.rows.push(row);
        self.memory.grow(if self.is_kept_as_text { bytes * (1 + TEXT_FACTOR) } else { bytes })
    }

    /// Reserves for a writer that holds the text of all rows, present and to come.
    pub(crate) fn allow_for_text(&mut self) -> Result<()> {
        self.is_kept_as_text = true;
        self.memory.grow(TEXT_FACTOR * self.rows.iter().map(bytes_of_row).sum::<usize>())
    }

    /// Forgets what an engine gave unasked, so that a counted row tells no more than a stored one. That a
    /// puzzle has no solution is too useful to lose.
    pub(crate) fn narrow_to(&mut self, columns: &[Column]) {
        for row in self.rows.iter_mut().filter(|row| !row.counts.is_unsolvable()) {
            let counted = columns.iter().filter(|column| column.is_counted());
            let cells = counted.filter_map(|&column| Counts::read(column, &row.text(column)));
            row.counts = cells.fold(Counts::default(), Counts::or);
        }
    }

    pub(crate) fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// How many rows there will be.
    pub(crate) fn planned(&self) -> usize {
        self.places.len()
    }

    /// How many of the rows that were found are about no puzzle of the study.
    pub(crate) fn outsiders(&self) -> usize {
        self.places.iter().filter(|place| place.is_none()).count()
    }

    /// Puts the rows in the order of the study, unless it has no place for some. Tells whether any moved.
    pub(crate) fn sort(&mut self) -> bool {
        let is_placed = self.outsiders() == 0;
        let places = &mut self.places[..self.rows.len()];
        if !is_placed || places.is_sorted() {
            return false;
        }
        let unsorted = places.to_vec();
        places.sort_unstable();
        let mut targets: Vec<_> = unsorted.iter().map(|place| places.partition_point(|other| other < place)).collect();
        // By swaps, since a second list of rows may not fit.
        for index in 0..targets.len() {
            while targets[index] != index {
                let target = targets[index];
                self.rows.swap(index, target);
                targets.swap(index, target);
            }
        }
        true
    }
}

/// A row for each puzzle that has one: of the same name if possible, and its own as long as there are enough.
fn matches(study: &[Puzzle], rows: &[Row]) -> Vec<Option<usize>> {
    let (mut by_name, mut by_key) = (HashMap::<_, VecDeque<_>>::new(), HashMap::<_, VecDeque<_>>::new());
    for (index, row) in rows.iter().enumerate() {
        by_name.entry((row.key(), row.puzzle.name())).or_default().push_back(index);
    }
    let mut matches: Vec<_> =
        study.iter().map(|puzzle| by_name.get_mut(&(key(puzzle), puzzle.name()))?.pop_front()).collect();

    let mut is_taken = vec![false; rows.len()];
    matches.iter().flatten().for_each(|&index| is_taken[index] = true);
    for index in
        (0..rows.len()).filter(|&index| !is_taken[index]).chain((0..rows.len()).filter(|&index| is_taken[index]))
    {
        by_key.entry(rows[index].key()).or_default().push_back(index);
    }
    for (puzzle, found) in study.iter().zip(&mut matches).filter(|(_, found)| found.is_none()) {
        let Some(candidates) = by_key.get_mut(&key(puzzle)) else { continue };
        *found = Some(candidates[0]);
        candidates.rotate_left(1);
    }
    matches
}
