//! Makes one ledger of the rows of several files.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::facts::contradiction;
use super::fault::StoreFault;
use super::ledger::Ledger;
use super::record::StoredRow;
use super::stored_file::StoredFile;
use crate::{Cell, Column, Puzzle, Resources, Result, Rules};

/// A row, and the file that it stands in.
#[derive(Clone, Copy)]
struct Source<'f> {
    stored: &'f StoredRow,
    file: &'f StoredFile,
}

impl Source<'_> {
    fn puzzle(&self) -> &Puzzle {
        &self.stored.facts.row.puzzle
    }

    fn place(&self) -> String {
        format!("line {} of {}", self.stored.line, self.file.path.display())
    }
}

/// Rows about one puzzle get one line, unless a single file has them under several names.
pub(crate) fn join(files: &[StoredFile], resources: &Resources) -> Result<Ledger> {
    let sources = interleave(files);
    // A puzzle takes its name from the first file that has a column of names.
    let mut naming_sources = HashMap::new();
    for source in &sources {
        let naming = naming_sources.entry(source.puzzle().key()).or_insert(source);
        if !naming.file.layout.has(Column::Name) && source.file.layout.has(Column::Name) {
            *naming = source;
        }
    }

    let mut ledger = Ledger::new(resources);
    for file in files.iter().rev() {
        ledger.layout = ledger.layout.extended_to(&file.layout);
    }
    for (place, source) in sources.iter().enumerate() {
        let StoredRow { facts, notes, .. } = source.stored;
        if let Some(claims) = ledger.facts_of(source.puzzle()).and_then(|known| contradiction(&known.row, &facts.row)) {
            return Err(disagreement(&sources[..place], source, claims).into());
        }
        let naming = naming_sources[&source.puzzle().key()];
        let named = if std::ptr::eq(source.file, naming.file) { source } else { naming };
        ledger.join(named.puzzle().name(), facts.clone(), notes.clone())?;
    }
    Ok(ledger)
}

/// Names the earlier row that the later one contradicts. The `claims` are those of all earlier rows together.
fn disagreement(earlier: &[Source], later: &Source, mut claims: [String; 2]) -> StoreFault {
    let mut earlier_place = "the rows before it".to_owned();
    for source in earlier.iter().filter(|source| source.puzzle().key() == later.puzzle().key()) {
        if let Some(own_claims) = contradiction(&source.stored.facts.row, &later.stored.facts.row) {
            (earlier_place, claims) = (source.place(), own_claims);
            break;
        }
    }
    StoreFault::Disagreement { puzzle: later.puzzle().name().into(), places: [earlier_place, later.place()], claims }
}

/// Keeps the order within each file, and otherwise puts smaller puzzles first. So the parts of a range
/// come back in the order of the range.
fn interleave(files: &[StoredFile]) -> Vec<Source<'_>> {
    let head = |file: usize, index: usize| {
        let stored: &StoredRow = files[file].rows.get(index)?;
        Some(Reverse((Rank::of(&stored.facts.row.puzzle), file, index)))
    };
    let mut heads: BinaryHeap<_> = (0..files.len()).filter_map(|file| head(file, 0)).collect();
    let mut sources = Vec::new();
    while let Some(Reverse((_, number, index))) = heads.pop() {
        let file = &files[number];
        sources.push(Source { stored: &file.rows[index], file });
        heads.extend(head(number, index + 1));
    }
    sources
}

/// Orders rows by their sides and then grids by theirs, under each set of rules in turn.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    preset: usize,
    rules: String,
    is_grid: bool,
    sides: (usize, usize),
    gaps: usize,
}

impl Rank {
    fn of(puzzle: &Puzzle) -> Self {
        let (start, rules) = (puzzle.start(), puzzle.rules());
        Self {
            preset: Rules::PRESETS.iter().position(|&(_, preset)| preset == rules).unwrap_or(usize::MAX),
            rules: rules.to_string(),
            is_grid: !start.is_row(),
            sides: if start.is_row() { start.sides() } else { (start.height(), start.width()) },
            gaps: start.count(Cell::Gap),
        }
    }
}
