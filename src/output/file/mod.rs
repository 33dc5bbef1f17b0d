//! Files that are replaced whole or not at all.

mod draft;
mod lock;
mod target;

pub(crate) use draft::discard_drafts;
pub(crate) use lock::{lock_if_present, open_locked};
pub(crate) use target::{is_same_file, names_standard_output};

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::{Error, Result};
use draft::Draft;
use target::Target;

/// New content beside the file that it will replace. Dropping it leaves the folder as it was.
pub(crate) struct AtomicFile {
    path: PathBuf,
    file: File,
    /// Streams, devices and pipes cannot be replaced, and have none.
    draft: Option<Draft>,
}

impl AtomicFile {
    pub(crate) fn create(path: &Path) -> Result<Self> {
        let open = || match Target::of(path)? {
            Target::Stream(file) => Ok((file, None)),
            Target::Device => Ok((File::options().append(true).open(path)?, None)),
            Target::File(destination) => Draft::beside(destination).map(|(file, draft)| (file, Some(draft))),
        };
        let (file, draft) = open().map_err(Error::file("write", path))?;
        Ok(Self { path: path.to_owned(), file, draft })
    }

    /// Finds out whether `path` can be written and no other run has it, and removes the drafts that killed runs left beside it.
    pub(crate) fn check(path: &Path) -> Result<()> {
        // Opening a pipe only to close it would end its reader.
        if let Target::File(destination) = Target::of(path).map_err(Error::file("write", path))? {
            lock::lock_if_present(&destination, path)?;
            draft::remove_abandoned(&destination);
            Draft::beside(destination).map_err(Error::file("write", path))?;
        }
        Ok(())
    }

    /// Whether what is written to `path` passes through, so that it can be neither replaced nor read back.
    pub(crate) fn is_stream(path: &Path) -> Result<bool> {
        Ok(!matches!(Target::of(path).map_err(Error::file("write", path))?, Target::File(_)))
    }

    pub(crate) fn fill(self, content: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<Self> {
        let mut writer = BufWriter::with_capacity(1 << 16, &self.file);
        let written = content(&mut writer).and_then(|()| Ok(writer.flush()?));
        drop(writer);
        // Some file systems admit to being full only now.
        match written.and_then(|()| Ok(self.draft.as_ref().map_or(Ok(()), |_| self.file.sync_data())?)) {
            Err(Error::Output(source)) if source.kind() != ErrorKind::BrokenPipe => {
                Err(Error::file("write", &self.path)(source))
            }
            other => other.map(|()| self),
        }
    }

    /// Removes the old content ahead of [`Self::commit`]. A link to it stays.
    pub(crate) fn vacate(&self) -> Result<()> {
        self.draft.as_ref().map_or(Ok(()), |draft| remove_if_present(draft.destination()))
    }

    /// Puts the content in place, unless another run is writing the file that is there.
    pub(crate) fn commit(self) -> Result<()> {
        let _lock =
            self.draft.as_ref().map(|draft| lock::lock_if_present(draft.destination(), &self.path)).transpose()?;
        self.commit_over_own_lock().map(drop)
    }

    /// For a caller that has locked the file itself. Gives the new one, locked too, to be read or written on at its end.
    pub(crate) fn commit_over_own_lock(self) -> Result<File> {
        if let Some(draft) = self.draft {
            draft.put_in_place().map_err(Error::file("write", &self.path))?;
        }
        Ok(self.file)
    }
}

pub(crate) fn remove_if_present(path: &Path) -> Result<()> {
    let absent_is_fine = |error: io::Error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) };
    fs::remove_file(path).or_else(absent_is_fine).map_err(Error::file("remove", path))
}
