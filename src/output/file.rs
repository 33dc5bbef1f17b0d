//! Files that are replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::{Error, Result};

/// New content beside the file that it will replace. Dropping it leaves the folder as it was.
pub(crate) struct AtomicFile {
    path: PathBuf,
    file: File,
    /// The draft and its destination. Devices and pipes cannot be replaced, and have neither.
    draft: Option<(TempPath, PathBuf)>,
}

impl AtomicFile {
    pub(crate) fn create(path: &Path) -> Result<Self> {
        let (file, draft) = open(path).map_err(Error::file("write", path))?;
        Ok(Self { path: path.to_owned(), file, draft })
    }

    /// Finds out whether `path` can be written, and changes nothing.
    pub(crate) fn check(path: &Path) -> Result<()> {
        // Opening a pipe only to close it would end its reader.
        let is_special = fs::metadata(path).is_ok_and(|existing| !existing.is_file() && !existing.is_dir());
        if is_special { Ok(()) } else { Self::create(path).map(drop) }
    }

    pub(crate) fn fill(self, content: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<Self> {
        let mut writer = BufWriter::with_capacity(1 << 16, &self.file);
        let written = content(&mut writer).and_then(|()| Ok(writer.flush()?));
        drop(writer);
        match written {
            Err(Error::Output(source)) if source.kind() != io::ErrorKind::BrokenPipe => {
                Err(Error::file("write", &self.path)(source))
            }
            other => other.map(|()| self),
        }
    }

    pub(crate) fn commit(self) -> Result<()> {
        let Some((draft, destination)) = self.draft else { return Ok(()) };
        // Some file systems admit to being full only now.
        let stored = self.file.sync_data().and_then(|()| Ok(draft.persist(destination)?));
        stored.map_err(Error::file("write", &self.path))
    }
}

fn open(path: &Path) -> io::Result<(File, Option<(TempPath, PathBuf)>)> {
    // These name an open stream, and any file behind it is not ours to replace.
    if ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|stream| path.starts_with(stream)) {
        return Ok((File::options().append(true).open(path)?, None));
    }
    let existing = fs::metadata(path).ok();
    if let Some(existing) = &existing {
        // Fails, as it should, on a folder or a file that may not be written.
        let file = File::options().write(true).open(path)?;
        if !existing.is_file() {
            return Ok((file, None));
        }
    } else if path.file_name().is_none() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    // Through a symbolic link, it is the link's target that is replaced.
    let destination = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = destination.parent().unwrap_or(Path::new("."));
    let (file, draft) =
        tempfile::Builder::new().prefix(".frogswap-").make_in(folder, |path| File::create_new(path))?.into_parts();
    if let Some(existing) = existing {
        file.set_permissions(existing.permissions())?;
    }
    Ok((file, Some((draft, destination))))
}
