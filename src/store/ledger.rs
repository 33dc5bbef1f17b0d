//! Rows in memory, joined by puzzle, within the memory limit.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::io::Write;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::facts::{Facts, contradiction};
use super::layout::{Heading, Layout, NoteHeading};
use crate::engine::Columns;
use crate::output::{csv_text, inert};
use crate::puzzle::PuzzleKey;
use crate::resources::Reservation;
use crate::{Column, Puzzle, Resources, Result, Row, Value};

/// The allocator adds about this many bytes to a block.
const BLOCK_OVERHEAD: usize = 24;
/// A row pays for itself, and for what is made of it: its key, a sorted list, and the text of a table.
const COPIES_OF_A_ROW: usize = 4;

/// The memory of puzzles with short names and so many cells in all. Each has two boards.
pub(crate) fn bytes_of_puzzles(puzzles: usize, cells: usize) -> usize {
    puzzles * (size_of::<Puzzle>() + 4 * BLOCK_OVERHEAD) + 2 * cells
}

pub(crate) type Notes = BTreeMap<NoteHeading, String>;

/// One line of a table. A puzzle has a line for each of its names.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct LineKey {
    facts_index: usize,
    pub(super) name: String,
}

/// A table of rows, in which all that is known of a puzzle stands once.
pub(crate) struct Ledger {
    pub(crate) layout: Layout,
    facts: IndexMap<PuzzleKey, Facts, FxBuildHasher>,
    pub(super) lines: IndexMap<LineKey, Notes>,
    memory: Reservation,
}

impl Ledger {
    pub(crate) fn new(resources: &Resources) -> Self {
        let (facts, lines) = (IndexMap::default(), IndexMap::new());
        Self { layout: Layout::default(), facts, lines, memory: Reservation::new(resources) }
    }

    pub(crate) fn copy(&self, resources: &Resources) -> Result<Self> {
        self.filtered(|_, _| true, resources)
    }

    /// A ledger of the lines that `keeps` accepts.
    pub(super) fn filtered(&self, keeps: impl Fn(&Facts, &Notes) -> bool, resources: &Resources) -> Result<Self> {
        let mut kept = Self { layout: self.layout.clone(), ..Self::new(resources) };
        for (line, notes) in &self.lines {
            if keeps(self.facts_on(line), notes) {
                kept.join(&line.name, self.facts_on(line).clone(), notes.clone())?;
            }
        }
        Ok(kept)
    }

    /// Gives the table these columns, and those that its notes and its stopped rows need.
    pub(crate) fn lay_out(&mut self, layout: Layout) {
        self.layout = layout;
        for facts in self.facts.values() {
            self.layout.make_room_for(&facts.row);
        }
        for heading in self.lines.values().flat_map(Notes::keys) {
            self.layout.add(Heading::Note(heading.clone()));
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.lines.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(super) fn facts_of(&self, puzzle: &Puzzle) -> Option<&Facts> {
        self.facts.get(&puzzle.key())
    }

    pub(super) fn facts_on(&self, line: &LineKey) -> &Facts {
        &self.facts[line.facts_index]
    }

    /// The line that this puzzle has or would have, if anything is known of it.
    pub(super) fn line_of(&self, puzzle: &Puzzle) -> Option<LineKey> {
        Some(LineKey { facts_index: self.facts.get_index_of(&puzzle.key())?, name: puzzle.name().into() })
    }

    pub(super) fn row_on(&self, line: &LineKey) -> Row {
        let mut row = self.facts_on(line).row.clone();
        row.puzzle = row.puzzle.named(&line.name);
        row
    }

    /// Adds an account that contradicts nothing here. It is kept even if it passes the memory limit, since it may
    /// have taken hours.
    pub(super) fn join(&mut self, name: &str, facts: Facts, notes: Notes) -> Result<()> {
        let bytes = bytes_of(&facts.row, &notes);
        let place = match self.facts.entry(facts.row.puzzle.key()) {
            indexmap::map::Entry::Occupied(mut known) => {
                known.get_mut().join(facts);
                known.index()
            }
            indexmap::map::Entry::Vacant(vacant) => vacant.insert_entry(facts).index(),
        };
        let own_notes = self.lines.entry(LineKey { facts_index: place, name: name.into() }).or_default();
        for (heading, note) in notes {
            self.layout.add(Heading::Note(heading.clone()));
            let own = own_notes.entry(heading).or_default();
            if own.is_empty() {
                *own = note;
            } else if !own.split("; ").any(|part| part == note) && *own != note {
                *own += &format!("; {note}");
            }
        }
        self.memory.grow(bytes)
    }

    /// Adds a row that was just counted. Its word on whether the puzzle is finished is the last one. A stored count
    /// that it contradicts was false, and is dropped.
    pub(super) fn record(&mut self, row: &Row, notes: Notes) -> Result<()> {
        let key = row.puzzle.key();
        if let Some(known) = self.facts.get_mut(&key) {
            known.yield_to(row);
        }
        let fits = self.join(row.puzzle.name(), Facts::of(row.clone()), notes);
        let known = &mut self.facts[&key].row;
        let is_finished_now = known.open(&self.layout.columns().filter_map(Column::settled_by).collect()).is_empty();
        known.stopped = row.stopped.filter(|_| !is_finished_now);
        self.layout.make_room_for(known);
        fits
    }

    /// Drops the counts that the other contradicts.
    pub(super) fn yield_to(&mut self, truth: &Self) {
        for (key, facts) in &mut self.facts {
            if let Some(truth) = truth.facts.get(key) {
                facts.yield_to(&truth.row);
            }
        }
    }

    /// What this ledger and then the row say of the first thing on which they disagree.
    pub(super) fn contradiction_of(&self, row: &Row) -> Option<[String; 2]> {
        contradiction(&self.facts_of(&row.puzzle)?.row, row)
    }

    /// A puzzle that the study calls by another name takes that name, and keeps its line.
    pub(super) fn adopt_names(&mut self, study: &[Puzzle]) {
        let own: Vec<_> = study.iter().filter_map(|puzzle| self.line_of(puzzle)).collect();
        let mut without_a_line = HashMap::<_, VecDeque<_>>::new();
        for line in own.iter().filter(|line| !self.lines.contains_key(*line)) {
            without_a_line.entry(line.facts_index).or_default().push_back(line.clone());
        }
        let own: HashSet<_> = own.into_iter().collect();
        for (mut line, notes) in std::mem::take(&mut self.lines) {
            if !own.contains(&line)
                && let Some(renamed) = without_a_line.get_mut(&line.facts_index).and_then(VecDeque::pop_front)
            {
                line = renamed;
            }
            self.lines.entry(line).or_default().extend(notes);
        }
    }

    /// The lines that belong to none of these puzzles.
    pub(super) fn foreign_lines(&self, study: &[Puzzle]) -> impl Iterator<Item = &LineKey> + use<'_> {
        let own: HashSet<_> = study.iter().filter_map(|puzzle| self.line_of(puzzle)).collect();
        self.lines.keys().filter(move |line| !own.contains(line))
    }

    /// Forgets what an engine gave unasked, and any doubted cell, so that the rows tell no more than their file will.
    pub(super) fn narrow_to_the_layout(&mut self) {
        // That a puzzle has no solution is too useful to lose.
        if self.facts.values().any(|facts| facts.row.counts.is_unsolvable()) {
            self.layout.add(Heading::Column(Column::Solvable));
        }
        let columns: Columns = self.layout.columns().collect();
        for facts in self.facts.values_mut() {
            facts.doubted.clear();
            facts.row.narrow_to(&columns);
        }
    }

    /// Writes these lines as CSV, below the header.
    pub(super) fn write<'l>(&self, out: &mut dyn Write, lines: impl IntoIterator<Item = &'l LineKey>) -> Result<()> {
        out.write_all(&self.header()?)?;
        for line in lines {
            out.write_all(&self.text_of(line)?)?;
        }
        Ok(())
    }

    pub(crate) fn to_csv(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(&mut bytes, self.lines.keys())?;
        Ok(bytes)
    }

    pub(super) fn header(&self) -> Result<Vec<u8>> {
        let headings = self.layout.headings.iter().map(|heading| match heading {
            Heading::Column(column) => column.name(),
            Heading::Note(note) => &note.text,
        });
        Ok([self.layout.title.as_bytes(), &csv_text([headings])?].concat())
    }

    /// A note is the user's own, and is written back as it was.
    pub(super) fn text_of(&self, line: &LineKey) -> Result<Vec<u8>> {
        let Facts { row, doubted, .. } = self.facts_on(line);
        let cells = self.layout.headings.iter().map(|heading| match heading {
            Heading::Column(Column::Name) => inert(&line.name),
            Heading::Column(column) => doubted.get(column).cloned().unwrap_or_else(|| row.text(*column)),
            Heading::Note(note) => self.lines.get(line).and_then(|notes| notes.get(note)).cloned().unwrap_or_default(),
        });
        csv_text([cells])
    }
}

pub(super) fn bytes_of(row: &Row, notes: &Notes) -> usize {
    let digits = |value| match value {
        Value::Count(count) => count.bits() as usize / 8,
        other => other.to_string().len(),
    };
    let counts = Column::all().filter(|column| column.is_counted()).filter_map(|column| row.get(column));
    let counts: usize = counts.map(|value| digits(value) + BLOCK_OVERHEAD).sum();
    let puzzle = bytes_of_puzzles(1, row.puzzle.start().cells().len()) + row.puzzle.name().len();
    let notes: usize = notes.iter().map(|(heading, note)| heading.text.len() + note.len() + 4 * BLOCK_OVERHEAD).sum();
    COPIES_OF_A_ROW * (size_of::<Row>() + puzzle + counts) + notes
}
