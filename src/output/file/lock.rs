//! Locks that keep two runs from one file. The system lifts them when a run ends, however it ends.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use super::target::sync_folder_of;
use crate::error::InputFault;
use crate::{Error, Result};

#[derive(Debug, thiserror::Error)]
#[error("another run is writing {}: wait for it, or write somewhere else", .0.display())]
struct Busy(PathBuf);

impl InputFault for Busy {}

/// Opens a file to read and extend, and creates it if need be. If another run has it, `guarded` is named as busy.
pub(crate) fn open_locked(path: &Path, guarded: &Path) -> Result<File> {
    let file =
        File::options().read(true).append(true).create(true).open(path).map_err(Error::file("write", guarded))?;
    sync_folder_of(path);
    if claim(&file) { Ok(file) } else { Err(Busy(guarded.to_owned()).into()) }
}

/// Locks the file at `path`, if there is one that can be opened. If another run has it, `guarded` is named as busy.
pub(crate) fn lock_if_present(path: &Path, guarded: &Path) -> Result<Option<File>> {
    // Some network file systems lock only files that are open for writing.
    let Some(Ok(file)) = path.is_file().then(|| File::options().append(true).open(path)) else { return Ok(None) };
    if claim(&file) { Ok(Some(file)) } else { Err(Busy(guarded.to_owned()).into()) }
}

/// Locks a file, unless another run holds it or has just removed it. A file system without locks is no obstacle.
pub(super) fn claim(file: &File) -> bool {
    !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && !is_removed(file)
}

#[cfg(unix)]
fn is_removed(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| std::os::unix::fs::MetadataExt::nlink(&metadata) == 0)
}

#[cfg(not(unix))]
fn is_removed(_: &File) -> bool {
    false
}
