//! The folder that a report goes into.
//!
//! No system replaces several files in one step. So the earlier report is taken away, page first, before
//! the new one is put in, page last. Wherever a run is killed, the folder has files of one study only, and
//! a page only if it has all of them.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | page | The report's HTML file. Its links show which other files belong to the report. |
//! | rows | The counts of a study, in a CSV file |
//! | journal | The file that takes each row as soon as it is counted |
//! | draft | A file's new content, which is written but not yet in place |
//! | foreign file | One that has the name of a report's file, but that no report is known to have written |

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::contents::{PAGE, ROWS, Report, file_names};
use crate::error::InputFault;
use crate::output::{AtomicFile, lock_if_present, open_locked, remove_if_present};
use crate::store::{Ledger, holds_rows};
use crate::{Error, Result};

/// The rows of earlier reports in the folder that the present one lacks.
const EARLIER_ROWS: &str = "earlier-counts.csv";

/// These words show that a page is a report's.
const SIGNATURE: &str = "Made by frogswap";

/// A folder within, for what a run keeps until its report is in place.
const UNFINISHED: &str = ".frogswap-unfinished";
const LOCK: &str = "lock";
/// The names of a report's files, for as long as some of them may be there without their page.
const OWNED_FILES: &str = "outgoing";

#[derive(Debug, thiserror::Error)]
#[error("{} was not written by a report, and would be lost", .0.display())]
pub(crate) struct ForeignFile(PathBuf);

impl ForeignFile {
    /// Whether a report could go on from it.
    pub(crate) fn can_be_resumed(&self) -> bool {
        Folder::is_for_rows(&self.0) && holds_rows(&self.0)
    }
}

impl InputFault for ForeignFile {}

/// What a report may replace, beside the files of an earlier one.
#[derive(Clone, Copy)]
pub(crate) struct Permission {
    pub(crate) force: bool,
    /// The run carries over every row of the folder's `counts.csv`, so it may replace one that no report wrote.
    pub(crate) takes_over_rows: bool,
}

/// A folder that is known to take a report, and that no other run writes to.
pub(crate) struct Folder {
    path: PathBuf,
    unfinished: PathBuf,
    permission: Permission,
    /// Whether it was created here, and so is to go again if it stays empty.
    is_new: bool,
    _lock: File,
    /// It keeps a `count` from adding rows that the new report would not know of.
    lock_on_rows: Option<File>,
}

impl Folder {
    /// Creates the folder and tries every file, so that no work is done in vain.
    pub(crate) fn prepare(path: &Path, permission: Permission) -> Result<Self> {
        let (is_new, unfinished) = (!path.exists(), path.join(UNFINISHED));
        fs::create_dir_all(&unfinished).map_err(Error::file("create the folder", path))?;
        let _lock = open_locked(&unfinished.join(LOCK), path)?;
        let mut folder = Self { path: path.to_owned(), unfinished, permission, is_new, _lock, lock_on_rows: None };
        for file in Self::files_in(path).chain([folder.unfinished.join(OWNED_FILES)]) {
            AtomicFile::check(&file)?;
        }
        folder.refuse_to_replace_foreign_files([PAGE, ROWS])?;
        folder.lock_on_rows = lock_if_present(&folder.rows(), &folder.rows())?;
        Ok(folder)
    }

    /// Every file that a report may write in the folder at `path`.
    pub(crate) fn files_in(path: &Path) -> impl Iterator<Item = PathBuf> {
        file_names().chain([EARLIER_ROWS.into()]).map(|name| path.join(name))
    }

    pub(crate) fn rows_in(path: &Path) -> PathBuf {
        path.join(ROWS)
    }

    /// Whether one of a folder's files holds the rows of its studies.
    pub(crate) fn is_for_rows(file: &Path) -> bool {
        file.ends_with(ROWS) || file.ends_with(EARLIER_ROWS)
    }

    pub(crate) fn rows(&self) -> PathBuf {
        Self::rows_in(&self.path)
    }

    pub(crate) fn earlier_rows(&self) -> PathBuf {
        self.path.join(EARLIER_ROWS)
    }

    /// The rows of runs whose report was not put in place.
    pub(crate) fn unfinished_rows(&self) -> PathBuf {
        self.unfinished.join(ROWS)
    }

    pub(crate) fn has_a_page(&self) -> bool {
        self.path.join(PAGE).is_file()
    }

    /// Where rows go as they finish: to their final place, unless that would mix them with what the folder has.
    pub(crate) fn begin_journal(&self) -> Result<PathBuf> {
        if Self::files_in(&self.path).chain([self.unfinished_rows()]).any(|file| file.exists()) {
            return Ok(self.unfinished_rows());
        }
        self.list_as_owned([ROWS])?;
        Ok(self.rows())
    }

    /// Touches no file until all are written, so a full disk leaves an earlier report whole. Of the folder's
    /// `superseded` rows, those that the report has `dropped` are kept in a file of their own.
    pub(crate) fn write(&mut self, report: &Report, superseded: &Ledger, dropped: &Ledger) -> Result<()> {
        let names = || report.files.iter().map(|(name, _)| name.as_str());
        self.refuse_to_replace_foreign_files(names())?;
        let draft = |(name, bytes): &'_ (String, Vec<u8>)| Ok((name.clone(), draft_of(&self.path.join(name), bytes)?));
        let mut drafts = report.files.par_iter().map(draft).collect::<Result<Vec<_>>>()?;
        // The rows come first, and the page last.
        drafts.sort_by_key(|(name, _)| (name == PAGE, name != ROWS));

        // Until the new rows are in place, the file of earlier rows holds every old one.
        if !dropped.is_empty() {
            draft_of(&self.earlier_rows(), &superseded.to_csv()?)?.commit()?;
        }
        // The new names are listed too, in case this report is the one that is left without its page.
        let outgoing = self.files_of_a_report();
        self.list_as_owned(outgoing.iter().map(String::as_str).chain(names()))?;

        // The rows are never absent: they are the last of the old files, and the first of the new.
        for (_, draft) in drafts.iter().rev().filter(|(name, _)| name != ROWS) {
            draft.vacate()?;
        }
        for name in outgoing.iter().filter(|name| !report.has(name)) {
            remove_if_present(&self.path.join(name))?;
        }
        // A commit takes the lock on the file that it replaces, so this run must let go of its own.
        self.lock_on_rows = None;
        for (_, draft) in drafts {
            draft.commit()?;
        }
        if dropped.is_empty() {
            remove_if_present(&self.earlier_rows())?;
        } else {
            draft_of(&self.earlier_rows(), &dropped.to_csv()?)?.commit()?;
        }
        remove_if_present(&self.unfinished_rows())?;
        remove_if_present(&self.unfinished.join(OWNED_FILES))
    }

    /// Records that these files are a report's, so that a later run may replace them even if there is no page.
    fn list_as_owned<'n>(&self, names: impl IntoIterator<Item = &'n str>) -> Result<()> {
        draft_of(&self.unfinished.join(OWNED_FILES), Vec::from_iter(names).join("\n").as_bytes())?.commit()
    }

    fn refuse_to_replace_foreign_files<'n>(&self, names: impl IntoIterator<Item = &'n str>) -> Result<()> {
        let own = self.files_of_a_report();
        for name in names {
            let path = self.path.join(name);
            let holds_something = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
            let is_permitted = self.permission.force || (name == ROWS && self.permission.takes_over_rows);
            if holds_something && !is_permitted && !own.iter().any(|own| own == name) {
                return Err(ForeignFile(path).into());
            }
        }
        Ok(())
    }

    /// An earlier report's page and the files that it links to, or those that a killed run had listed.
    fn files_of_a_report(&self) -> Vec<String> {
        let read =
            |path: PathBuf| if path.is_file() { fs::read_to_string(path).unwrap_or_default() } else { String::new() };
        let (page, listed) = (read(self.path.join(PAGE)), read(self.unfinished.join(OWNED_FILES)));
        let is_linked = |name: &str| name == PAGE || page.contains(&format!("href=\"{name}\""));
        let is_own =
            |name: &String| (page.contains(SIGNATURE) && is_linked(name)) || listed.lines().any(|line| line == name);
        file_names().filter(is_own).collect()
    }

    /// Files that look like a report's, but are no part of this one.
    pub(crate) fn leftovers(&self, report: &Report) -> Vec<String> {
        file_names().filter(|name| !report.has(name) && self.path.join(name).exists()).collect()
    }
}

fn draft_of(path: &Path, content: &[u8]) -> Result<AtomicFile> {
    AtomicFile::create(path)?.fill(|out| Ok(out.write_all(content)?))
}

impl Drop for Folder {
    /// Clears away what the next run does not need. The list of owned files stays while any of them may be there.
    fn drop(&mut self) {
        if !Self::files_in(&self.path).any(|file| file.exists()) {
            _ = fs::remove_file(self.unfinished.join(OWNED_FILES));
        }
        _ = fs::remove_file(self.unfinished.join(LOCK));
        // It stays if it holds anything for the next run.
        _ = fs::remove_dir(&self.unfinished);
        if self.is_new {
            _ = fs::remove_dir(&self.path);
        }
    }
}
