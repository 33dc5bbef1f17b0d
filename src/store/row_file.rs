//! A CSV file that takes each row as it is finished.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::fault::StoreFault;
use super::join::join;
use super::layout::Layout;
use super::ledger::{Ledger, Notes};
use super::record::KEY_COLUMNS;
use super::stored_file::{Doubt, StoredFile, read_bytes};
use super::study_rows::StudyRows;
use crate::output::{AtomicFile, open_locked};
use crate::{Column, Error, Puzzle, Resources, Result, Row};

/// Every row survives the end of the process. To survive the machine's too it must wait for the disk, which
/// is worth it after this much work.
const SYNC_INTERVAL: Duration = Duration::from_secs(1);

/// A header is sought in so many bytes of a file that another command is about to replace.
const BYTES_OF_A_GLANCE: u64 = 1 << 16;

/// No other run writes to the file while this is open. It loses no row until [`Self::finish`] replaces it.
pub(crate) struct RowFile {
    path: PathBuf,
    file: File,
    /// All that the file holds, with the columns of this run's study added.
    ledger: Ledger,
    /// The layout of the lines on disk, if one more can simply be added to them.
    written_as: Option<Layout>,
    /// Whether this run has added to it.
    has_grown: bool,
    /// Whether it was created here, and so is to go again if nothing is written.
    is_new: bool,
    synced: Instant,
}

impl RowFile {
    /// Unless it is then [read](Self::read), the first row replaces whatever it holds.
    pub(crate) fn open(path: &Path, layout: &Layout, resources: &Resources) -> Result<Self> {
        AtomicFile::check(path)?;
        let is_new = !path.exists();
        let file = open_locked(path, path)?;
        let mut ledger = Ledger::new(resources);
        ledger.layout = layout.clone();
        let (path, synced) = (path.to_owned(), Instant::now());
        Ok(Self { path, file, ledger, written_as: None, has_grown: false, is_new, synced })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Gives what earlier runs left, which the file then keeps beside the new rows.
    pub(crate) fn read(&mut self, study: &[Puzzle], resources: &Resources) -> Result<(Ledger, Vec<Doubt>)> {
        (&self.file).rewind().map_err(Error::file("read", &self.path))?;
        let bytes = read_bytes(&self.file, &self.path, resources)?;
        // A run may have been killed before its header was whole.
        if self.ledger.header()?.starts_with(&bytes) {
            return Ok((Ledger::new(resources), Vec::new()));
        }
        let stored = parse_by_key_or_name(&bytes, &self.path, study, resources)?;
        let found = join(std::slice::from_ref(&stored), resources)?;
        if bytes.starts_with(&found.header()?) && bytes.ends_with(b"\n") {
            self.written_as = Some(found.layout.clone());
        }
        let layout = found.layout.extended_to(&self.ledger.layout);
        self.ledger = found.copy(resources)?;
        self.ledger.layout = layout;
        Ok((found, stored.doubts))
    }

    /// Puts a row on disk at once, unless the file knows it all already. A puzzle may so come to have several lines.
    pub(crate) fn add(&mut self, row: &Row, notes: &Notes) -> Result<()> {
        let known = self.ledger.facts_of(&row.puzzle).map(|facts| &facts.row);
        let refutes_the_file = self.ledger.contradiction_of(row).is_some();
        let has_line = self.ledger.line_of(&row.puzzle).is_some_and(|line| self.ledger.lines.contains_key(&line));
        let is_old_news = known.is_some_and(|known| known.knows_all_of(row) && known.stopped == row.stopped);
        if has_line && is_old_news && !refutes_the_file {
            return Ok(());
        }
        let fits = self.ledger.record(row, notes.clone());
        self.has_grown = true;
        if self.is_empty()? {
            // Whoever follows a new file with `tail -f` keeps it this way.
            self.append(&self.ledger.to_csv()?)?;
        } else if refutes_the_file || self.written_as.as_ref() != Some(&self.ledger.layout) {
            self.file = replace(&self.path, &self.ledger.to_csv()?)?;
        } else {
            let line = self.ledger.line_of(&row.puzzle).expect("it was just recorded");
            self.append(&self.ledger.text_of(&line)?)?;
        }
        self.written_as = Some(self.ledger.layout.clone());
        fits
    }

    /// Leaves in the file the rows of a study that has run to its end, and nothing else.
    pub(crate) fn finish(self, study_rows: &StudyRows) -> Result<()> {
        self.close_with(&study_rows.to_csv()?)
    }

    /// Leaves in the file the old rows and the new, joined.
    pub(crate) fn close(self) -> Result<()> {
        if !self.has_grown {
            return Ok(());
        }
        let joined = self.ledger.to_csv()?;
        self.close_with(&joined)
    }

    fn close_with(mut self, content: &[u8]) -> Result<()> {
        let mut present = Vec::new();
        self.file.rewind().map_err(Error::file("read", &self.path))?;
        (&self.file)
            .take(content.len() as u64 + 1)
            .read_to_end(&mut present)
            .map_err(Error::file("read", &self.path))?;
        if present == content { self.sync() } else { replace(&self.path, content).map(drop) }
    }

    fn is_empty(&self) -> Result<bool> {
        Ok(self.file.metadata().map_err(Error::file("read", &self.path))?.len() == 0)
    }

    fn append(&mut self, text: &[u8]) -> Result<()> {
        self.file.write_all(text).map_err(Error::file("write", &self.path))?;
        if self.synced.elapsed() >= SYNC_INTERVAL { self.sync() } else { Ok(()) }
    }

    fn sync(&mut self) -> Result<()> {
        self.synced = Instant::now();
        self.file.sync_data().map_err(Error::file("write", &self.path))
    }
}

impl Drop for RowFile {
    fn drop(&mut self) {
        if self.is_new && fs::metadata(&self.path).is_ok_and(|metadata| metadata.len() == 0) {
            _ = fs::canonicalize(&self.path).and_then(fs::remove_file);
        }
    }
}

/// Replaces a file that we have locked in one step, so that no row is ever off the disk. Gives the new one, locked.
fn replace(path: &Path, content: &[u8]) -> Result<File> {
    AtomicFile::create(path)?.fill(|out| Ok(out.write_all(content)?))?.commit_over_own_lock()
}

/// A file from a release that wrote only the columns asked for may know its puzzles by their names alone.
fn parse_by_key_or_name(bytes: &[u8], path: &Path, study: &[Puzzle], resources: &Resources) -> Result<StoredFile> {
    let stored = StoredFile::parse(bytes, path, &[Column::Name], resources)
        .or_else(|by_name| StoredFile::parse(bytes, path, &KEY_COLUMNS, resources).map_err(|_| by_name))?;
    if stored.layout.has_key() {
        return Ok(stored);
    }
    // A user's list may have given one of our names to another puzzle, and then the row could be about either.
    let puzzles = stored.rows.iter().map(|stored| &stored.facts.row.puzzle);
    let by_name: HashMap<_, _> = puzzles.map(|puzzle| (puzzle.name(), puzzle)).collect();
    for own in study {
        let Some(found) = by_name.get(own.name()) else { continue };
        let differs_visibly = stored.layout.has(Column::Rules) && found.rules() != own.rules();
        if found.key() != own.key() && !differs_visibly {
            return Err(Error::from(StoreFault::UnknownName(own.name().into())).at(path.display()));
        }
    }
    Ok(stored)
}

/// Whether a file looks like one of rows or puzzles, however it was saved, and even if it could not be read back.
pub(crate) fn holds_rows(path: &Path) -> bool {
    let mut bytes = Vec::new();
    let glance = |bytes| File::open(path)?.take(BYTES_OF_A_GLANCE).read_to_end(bytes);
    if !path.is_file() || glance(&mut bytes).is_err() {
        return false;
    }
    // By chance, the bytes of a picture may hold a line that is a short heading, such as `a`.
    if bytes.starts_with(b"\x89PNG") {
        return false;
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let is_a_header = |line: &str| {
        let cells = line.split([',', ';', '\t', '|']).map(|cell| cell.trim().trim_matches('"').to_lowercase());
        let (ours, others): (Vec<_>, Vec<_>) = cells.partition(|cell| Column::named(cell).is_some());
        // The layers of a graph have the sizes too, but by depth.
        let is_of_layers = others.first().is_some_and(|heading| heading == "depth");
        (ours.len() > 1 || (ours.len() == 1 && others.is_empty())) && !is_of_layers
    };
    text.split(['\n', '\r']).any(is_a_header)
}
