//! The rows of a study in hand: those that were found on disk, and those counted since.

use std::collections::HashSet;

use super::facts::Facts;
use super::fault::StoreFault;
use super::layout::{Heading, Layout, NoteHeading};
use super::ledger::{Ledger, LineKey, Notes};
use super::shard;
use crate::engine::Columns;
use crate::text::{counted, shorten};
use crate::{Column, Puzzle, Resources, Result, Row};

pub(crate) struct StudyRows<'p> {
    study: &'p [Puzzle],
    ledger: Ledger,
    /// Rows that this run is to replace. They fill in only for a puzzle that it does not finish.
    superseded: Ledger,
    /// Every row that is counted gets these.
    notes: Notes,
}

/// A puzzle, and the columns that it still needs.
pub(crate) struct Task {
    pub(crate) puzzle: Puzzle,
    pub(crate) columns: Columns,
}

impl<'p> StudyRows<'p> {
    /// The rows that were `found` are kept, and not counted again.
    pub(crate) fn new(study: &'p [Puzzle], layout: &Layout, mut found: Ledger, superseded: Ledger) -> Self {
        found.adopt_names(study);
        found.layout = found.layout.extended_to(layout);
        if found.layout.title.is_empty() {
            found.layout.title.clone_from(&superseded.layout.title);
        }
        Self { study, ledger: found, superseded, notes: Notes::new() }
    }

    /// Marks each row that is counted as a part of a larger study, if there is a label.
    pub(crate) fn mark_as_shard(&mut self, label: Option<String>) {
        self.notes.extend(label.map(|label| (shard::heading(), label)));
    }

    /// Takes the marks off, once the parts make up their study.
    pub(crate) fn unmark_shards(&mut self) {
        self.ledger.layout.headings.retain(|heading| *heading != Heading::Note(shard::heading()));
    }

    pub(crate) fn notes(&self) -> &Notes {
        &self.notes
    }

    pub(crate) fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub(crate) fn superseded(&self) -> &Ledger {
        &self.superseded
    }

    /// What remains to be counted, where the study asks the columns `asked_of` each puzzle. A doubted cell is counted
    /// again in any row. A puzzle that is known under another name gets its own line here, and needs no count.
    pub(crate) fn tasks(&mut self, asked_of: impl Fn(&Puzzle) -> Columns) -> Result<Vec<Task>> {
        let mut tasks = Vec::new();
        for puzzle in self.study {
            let Some(facts) = self.ledger.facts_of(puzzle) else {
                tasks.push(Task { puzzle: puzzle.clone(), columns: asked_of(puzzle) });
                continue;
            };
            let mut columns = facts.row.improvable(&asked_of(puzzle));
            columns.extend(facts.doubted.keys());
            if !columns.is_empty() {
                tasks.push(Task { puzzle: puzzle.clone(), columns });
            }
            if self.ledger.line_of(puzzle).is_some_and(|line| !self.ledger.lines.contains_key(&line)) {
                self.ledger.join(puzzle.name(), facts.clone(), Notes::new())?;
            }
        }
        for line in self.ledger.foreign_lines(self.study) {
            let columns: Columns = self.ledger.facts_on(line).doubted.keys().copied().collect();
            if !columns.is_empty() {
                tasks.push(Task { puzzle: self.ledger.row_on(line).puzzle, columns });
            }
        }
        Ok(tasks)
    }

    /// What a stored row and then this one say of the first thing on which they disagree.
    pub(crate) fn contradiction_of(&self, row: &Row) -> Option<[String; 2]> {
        self.ledger.contradiction_of(row).or_else(|| self.superseded.contradiction_of(row))
    }

    /// Refuses found rows that contradict those which they would replace, since neither was counted just now.
    pub(crate) fn check_against_superseded(&self) -> Result<(), StoreFault> {
        for row in self.rows() {
            if let Some(claims) = self.superseded.contradiction_of(&row) {
                let places = ["the earlier report", "the file given"].map(String::from);
                return Err(StoreFault::Disagreement { puzzle: row.puzzle.name().into(), places, claims });
            }
        }
        Ok(())
    }

    /// How many rows are missing of the studies whose shards these rows come from.
    pub(crate) fn missing_from_shards(&self) -> usize {
        let own_lines = self.study.iter().filter_map(|puzzle| self.ledger.lines.get(&self.ledger.line_of(puzzle)?));
        // The user may have chosen the puzzles of the missing shards, to be counted here.
        let counted_unmarked = own_lines.filter(|notes| !notes.contains_key(&shard::heading())).count();
        shard::rows_missing_from(&self.ledger).saturating_sub(counted_unmarked)
    }

    /// Takes a row that was just counted. The memory limit may be met only after it is kept.
    pub(crate) fn record(&mut self, row: &Row) -> Result<()> {
        if row.stopped.is_some()
            && let Some(earlier) = self.superseded.facts_of(&row.puzzle)
            && self.ledger.facts_of(&row.puzzle).is_none()
        {
            self.ledger.join(row.puzzle.name(), Facts::of(earlier.row.clone()), Notes::new())?;
        }
        self.ledger.record(row, self.notes.clone())
    }

    /// All that is known of a puzzle by now.
    pub(crate) fn row_of(&self, puzzle: &Puzzle) -> Row {
        self.ledger.line_of(puzzle).map_or_else(|| Row::new(puzzle), |line| self.ledger.row_on(&line))
    }

    /// The rows that were found and are about no puzzle of the study.
    pub(crate) fn foreign_rows(&self) -> impl Iterator<Item = Row> {
        self.ledger.foreign_lines(self.study).map(|line| self.ledger.row_on(line))
    }

    /// How many rows there will be.
    pub(crate) fn planned(&self) -> usize {
        self.study.len() + self.ledger.foreign_lines(self.study).count()
    }

    /// They are in the order of the study, or in that of the file if it has rows of other puzzles.
    fn lines(&self) -> Vec<LineKey> {
        if self.ledger.foreign_lines(self.study).next().is_some() {
            return self.ledger.lines.keys().cloned().collect();
        }
        let lines = self.study.iter().filter_map(|puzzle| self.ledger.line_of(puzzle));
        lines.filter(|line| self.ledger.lines.contains_key(line)).collect()
    }

    pub(crate) fn rows(&self) -> Vec<Row> {
        self.lines().iter().map(|line| self.ledger.row_on(line)).collect()
    }

    pub(crate) fn to_csv(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.ledger.write(&mut bytes, &self.lines())?;
        Ok(bytes)
    }

    /// Leaves only what is fit to publish: the columns of the file, and no doubted cell.
    pub(crate) fn prepare_to_publish(&mut self) {
        self.ledger.narrow_to_the_layout();
    }

    /// The superseded rows that have something which the study's rows lack, and which those do not refute.
    pub(crate) fn dropped_rows(&self, resources: &Resources) -> Result<Ledger> {
        let is_dropped = |earlier: &Facts, notes: &Notes| {
            let Some(present) = self.ledger.facts_of(&earlier.row.puzzle) else { return true };
            let present_notes = self.ledger.line_of(&earlier.row.puzzle).and_then(|line| self.ledger.lines.get(&line));
            let has_lost_note = users_notes(notes).any(|(heading, note)| {
                present_notes.and_then(|present| present.get(heading)).is_none_or(|present| !present.contains(note))
            });
            has_lost_note || !present.covers(earlier)
        };
        let mut unrefuted = self.superseded.copy(resources)?;
        unrefuted.yield_to(&self.ledger);
        unrefuted.filtered(is_dropped, resources)
    }

    /// Names something of the superseded rows that the study would not count again, if there is any.
    pub(crate) fn first_loss(&self, asked_of: impl Fn(&Puzzle) -> Columns) -> Option<String> {
        let earlier = &self.superseded;
        let foreign: HashSet<_> = earlier.foreign_lines(self.study).collect();
        if let Some(first) = earlier.lines.keys().find(|line| foreign.contains(line)) {
            let name = shorten(&first.name, 40);
            return Some(format!("{} of other puzzles, such as {name}", counted(foreign.len(), "row")));
        }
        for (line, notes) in &earlier.lines {
            if let Some((heading, _)) = users_notes(notes).next() {
                return Some(format!("notes in the column {:?}", shorten(&heading.text, 40)));
            }
            let Facts { row, doubted, .. } = earlier.facts_on(line);
            let asked = asked_of(&row.puzzle);
            let is_stored = |column: &Column| row.get(*column).is_some() || doubted.contains_key(column);
            let mut stored = earlier.layout.columns().filter(is_stored);
            if let Some(column) = stored.find(|&column| !is_counted_again(column, &asked)) {
                return Some(format!("the column {column}"));
            }
        }
        None
    }
}

fn users_notes(notes: &Notes) -> impl Iterator<Item = (&NoteHeading, &String)> {
    notes.iter().filter(|(heading, _)| **heading != shard::heading())
}

/// Whether a study that asks for these columns comes to know all that a cell in the stored column says.
fn is_counted_again(stored: Column, asked: &Columns) -> bool {
    match stored {
        Column::Solvable => asked.iter().any(|column| column.seeks_solutions()),
        Column::MinMovesAtLeast | Column::MinMovesAtMost => {
            asked.contains(&stored) || asked.contains(&Column::MinMoves)
        }
        _ => !stored.is_counted() || asked.contains(&stored),
    }
}
