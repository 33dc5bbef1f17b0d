//! The rows of one file.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::fault::StoreFault;
use super::layout::{Heading, Layout, NoteHeading};
use super::ledger::bytes_of;
use super::record::{self, KEY_COLUMNS, StoredRow};
use super::shard;
use crate::input::{self, Record, Table};
use crate::resources::{Buffer, Reservation};
use crate::{Column, Counts, Error, Puzzle, Resources, Result};

/// The largest study is smaller: it has 100 million cells, twice, and their counts.
const MAX_BYTES: u64 = 1 << 30;

pub(crate) struct StoredFile {
    pub(super) path: PathBuf,
    pub(crate) layout: Layout,
    pub(super) rows: Vec<StoredRow>,
    pub(crate) doubts: Vec<Doubt>,
    memory: Reservation,
}

/// What the user should know of a file that was read.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Doubt {
    #[error("line {0} was cut short, and is left out")]
    TornLine(usize),
    #[error("line {0} has no line break after it, so it may have been cut short, and is counted again")]
    UnendedLine(usize),
    #[error(
        "line {line}: {column} ends in zeros, as if a spreadsheet had rounded it, so all such values are counted again"
    )]
    MayBeRounded { line: usize, column: Column },
}

impl StoredFile {
    /// Reads a file from anywhere, which may have any columns beside the start, goal and rules.
    pub(crate) fn read(path: &Path, resources: &Resources) -> Result<Self> {
        let bytes = read_bytes(&File::open(path).map_err(Error::file("read", path))?, path, resources)?;
        Self::parse(&bytes, path, &KEY_COLUMNS, resources)
    }

    /// The header is the first line that has the `required` columns.
    pub(super) fn parse(bytes: &[u8], path: &Path, required: &[Column], resources: &Resources) -> Result<Self> {
        let mut copies = Reservation::new(resources);
        copies.grow(bytes.len() * (Table::COPIES_OF_TEXT - 1))?;
        let text = decode(bytes, path)?;
        Self::from_text(&text, path, required, resources).map_err(|error| error.at(path.display()))
    }

    fn from_text(text: &str, path: &Path, required: &[Column], resources: &Resources) -> Result<Self> {
        let known: Vec<_> = Column::all().map(Column::name).collect();
        let required: Vec<_> = required.iter().map(|column| column.name()).collect();
        let mut table = Table::find(text, &required, &known)?;
        let layout = layout_of(&table);
        let unended = table.take_unended_row();

        let memory = Reservation::new(resources);
        let mut file = Self { path: path.to_owned(), layout, rows: Vec::new(), doubts: Vec::new(), memory };
        for record in table.rows(None) {
            resources.check_stop()?;
            let record = record?;
            let row = record::read(&record, &file.layout, None);
            file.push(row.map_err(|error| error.at(format!("line {}", record.line)))?)?;
        }
        file.doubts.extend(file.rows.iter().find_map(first_rounded_cell));
        if let Some(unended) = unended {
            let record = table.record_of(unended);
            file.take_unended(&record).map_err(|error| error.at(format!("line {}", record.line)))?;
        }
        Ok(file)
    }

    /// A last line without its line break may have been cut by a kill, or only saved by an editor. It is a row if it
    /// tells its puzzle and reaches our last column. What cannot be shown to be whole there is counted again.
    fn take_unended(&mut self, record: &Record) -> Result<()> {
        let (layout, line) = (&self.layout, record.line);
        let last_column = layout.columns().last().expect("the header was found by its columns");
        let cells_needed = 1 + layout.place_of(last_column).expect("the layout has its last column");
        if record.len() > cells_needed {
            return self.push(record::read(record, layout, None)?);
        }
        let reaches_the_end = record.len() == cells_needed;
        if reaches_the_end && let Some(whole) = read_if_surely_whole(record, layout, last_column) {
            return self.push(whole);
        }
        let tells_the_puzzle = KEY_COLUMNS.contains(&last_column) || (last_column == Column::Name && !layout.has_key());
        if !reaches_the_end || tells_the_puzzle {
            self.doubts.push(Doubt::TornLine(line));
            return Ok(());
        }
        let stored = record::read(record, layout, Some(last_column))?;
        if !stored.facts.doubted.is_empty() {
            self.doubts.push(Doubt::UnendedLine(line));
        }
        self.push(stored)
    }

    fn push(&mut self, row: StoredRow) -> Result<()> {
        self.memory.grow(bytes_of(&row.facts.row, &row.notes))?;
        self.rows.push(row);
        Ok(())
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Leaves out what a user has added to the file, which is not ours to publish elsewhere.
    pub(crate) fn drop_notes(&mut self) {
        let is_ours = |heading: &NoteHeading| *heading == shard::heading();
        for row in &mut self.rows {
            row.notes.retain(|heading, _| is_ours(heading));
        }
        self.layout.title.clear();
        self.layout.headings.retain(|heading| !matches!(heading, Heading::Note(note) if !is_ours(note)));
    }

    /// Leaves out the rows of other puzzles.
    pub(crate) fn keep_only(&mut self, study: &[Puzzle]) {
        let keys: HashSet<_> = study.iter().map(Puzzle::key).collect();
        self.rows.retain(|stored| keys.contains(&stored.facts.row.puzzle.key()));
    }
}

fn layout_of(table: &Table) -> Layout {
    let mut layout = Layout { title: table.title(), headings: Vec::new() };
    let mut seen = HashMap::<&str, usize>::new();
    for (heading, written) in table.headings().iter().zip(table.headings_as_written()) {
        let repeats = seen.entry(written).or_default();
        let note = || Heading::Note(NoteHeading { text: written.into(), repeats: *repeats });
        layout.headings.push(Column::named(heading).map_or_else(note, Heading::Column));
        *repeats += 1;
    }
    layout
}

/// A text in the last cell shows whether it is whole, but a number that was cut still looks like a number.
fn read_if_surely_whole(record: &Record, layout: &Layout, last_column: Column) -> Option<StoredRow> {
    let stored = record::read(record, layout, None).ok()?;
    let (row, cell) = (&stored.facts.row, record.field(last_column.name()).unwrap_or_default());
    let is_whole = match last_column {
        // The beginning of `classic-12` is the name of another puzzle.
        Column::Name => layout.has_key(),
        Column::Engine | Column::Solvable if cell.is_empty() => row.counts == Counts::default(),
        _ => last_column.is_text() && row.text(last_column).eq_ignore_ascii_case(cell.trim()),
    };
    is_whole.then_some(stored)
}

fn first_rounded_cell(stored: &StoredRow) -> Option<Doubt> {
    let (&column, _) = stored.facts.doubted.first_key_value()?;
    Some(Doubt::MayBeRounded { line: stored.line, column })
}

/// A pipe does not tell its length, and is refused only once it has passed the limit.
pub(super) fn read_bytes(mut file: &File, path: &Path, resources: &Resources) -> Result<Buffer<u8>> {
    let (mut bytes, mut chunk) = (Buffer::new(resources), vec![0; 1 << 16]);
    let announced = file.metadata().map_err(Error::file("read", path))?.len();
    while announced.max(bytes.len() as u64) <= MAX_BYTES {
        resources.check_stop()?;
        match file.read(&mut chunk).map_err(Error::file("read", path))? {
            0 => return Ok(bytes),
            length => bytes.extend_from_slice(&chunk[..length])?,
        }
    }
    Err(Error::from(StoreFault::TooLong { limit: MAX_BYTES }).at(path.display()))
}

/// A write may have been cut short within a character, and a power cut can leave zero bytes after it.
fn decode(bytes: &[u8], path: &Path) -> Result<String> {
    input::read_text(bytes, path, MAX_BYTES).or_else(|error| {
        let end = bytes.iter().rposition(|&byte| byte == b'\n').ok_or(error)?;
        Ok(input::read_text(&bytes[..=end], path, MAX_BYTES)? + "\u{fffd}")
    })
}
