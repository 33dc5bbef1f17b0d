//! The rows that a report does not count: those of `--from`, and those that earlier runs left in its folder.

use std::path::{Path, PathBuf};

use super::console::Console;
use super::misuse;
use crate::report::Folder;
use crate::store::{self, Layout, Ledger, StoreFault, StoredFile};
use crate::{Column, Error, Puzzle, Resources, Result};

pub(super) struct Sources(Vec<StoredFile>);

impl Sources {
    pub(super) fn read(paths: &[PathBuf], resources: &Resources, console: &Console) -> Result<Self> {
        let mut files = Vec::new();
        for path in paths {
            let file = StoredFile::read(path, resources)?;
            remark_on(&file, console);
            files.push(file);
        }
        match paths.first() {
            Some(path) if files.iter().all(StoredFile::is_empty) => {
                Err(Error::from(StoreFault::NoRow).at(path.display()))
            }
            _ => Ok(Self(files)),
        }
    }

    /// Those that any of the files has.
    pub(super) fn columns(&self) -> Vec<Column> {
        Column::all().filter(|&column| self.0.iter().any(|file| file.layout.has(column))).collect()
    }

    /// Joins the files into rows with this layout. What users have added to them stays where it is.
    pub(super) fn join(mut self, layout: &Layout, resources: &Resources) -> Result<Ledger> {
        self.0.iter_mut().for_each(StoredFile::drop_notes);
        let mut joined = store::join(&self.0, resources)?;
        joined.lay_out(layout.clone());
        Ok(joined)
    }

    /// Joins the files with all that the folder's report has, and with what earlier ones had of these puzzles.
    pub(super) fn join_with(
        mut self,
        folder: &Folder,
        study: &[Puzzle],
        resources: &Resources,
        console: &Console,
    ) -> Result<Ledger> {
        self.0.iter_mut().for_each(StoredFile::drop_notes);
        let mut files = read_present(&[&folder.rows(), &folder.unfinished_rows()], resources)?;
        for mut earlier in read_present(&[&folder.earlier_rows()], resources)? {
            earlier.keep_only(study);
            if !earlier.is_empty() {
                files.push(earlier);
            }
        }
        for file in &files {
            remark_on(file, console);
        }
        files.append(&mut self.0);
        store::join(&files, resources)
    }
}

/// Every row that the folder holds. With `force`, a file that cannot be read or contradicts the others is given up.
pub(super) fn rows_in(folder: &Folder, force: bool, resources: &Resources, console: &Console) -> Result<Ledger> {
    let (mut files, mut joined) = (Vec::new(), Ledger::new(resources));
    for path in [folder.earlier_rows(), folder.unfinished_rows(), folder.rows()] {
        let files_before = files.len();
        let outcome = read_present(&[&path], resources).and_then(|read| {
            files.extend(read);
            store::join(&files, resources)
        });
        match outcome {
            Ok(all_so_far) => joined = all_so_far,
            Err(Error::Invalid(why)) if force => {
                files.truncate(files_before);
                console.remark(format_args!("{why}. Because of --force, the rows of that file are dropped."));
            }
            Err(Error::Invalid(why)) => {
                let ways_out = "correct the file, give another --out, or --force to replace it";
                return Err(misuse(format!("{why}. The earlier rows would be lost: {ways_out}")));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(joined)
}

/// A run that was killed before its first row may have left a file without a line.
fn read_present(paths: &[&Path], resources: &Resources) -> Result<Vec<StoredFile>> {
    let is_present = |path: &&&Path| path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    paths.iter().filter(is_present).map(|path| StoredFile::read(path, resources)).collect()
}

fn remark_on(file: &StoredFile, console: &Console) {
    for doubt in &file.doubts {
        console.remark(format_args!("{}: {doubt}", file.path().display()));
    }
}
