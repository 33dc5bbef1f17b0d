//! Drafts: hidden files that no run leaves behind for long.
//!
//! Their writer removes them, even when a signal ends it. It also keeps them locked, so a draft without a
//! lock was left by a run that was killed. On a shared file system a lock may hold on one machine only, so a draft
//! bears its machine's name, and no other machine removes it.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use super::lock::claim;
use super::target::sync_folder_of;

const PREFIX: &str = ".frogswap-";
const RANDOM_LETTERS: usize = 6;

/// The drafts of this process, of which some may be gone already.
static OPEN: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn open_drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    OPEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes the drafts of a process that ends without unwinding. A thread that would begin another waits for ever.
pub(crate) fn discard_drafts() {
    let drafts = open_drafts();
    for path in drafts.iter() {
        _ = fs::remove_file(path);
    }
    std::mem::forget(drafts);
}

pub(super) struct Draft {
    /// It removes the file when it is dropped.
    path: TempPath,
    destination: PathBuf,
}

impl Draft {
    /// An empty, locked file with the owner and permissions of the one that it will replace.
    pub(super) fn beside(destination: PathBuf) -> io::Result<(File, Self)> {
        // This fails, as it should, on a file that may not be written.
        let replaced = destination.exists().then(|| File::options().write(true).open(&destination)).transpose()?;
        let create = |path: &Path| {
            let file = File::options().read(true).append(true).create_new(true).open(path)?;
            // Another run may take it for abandoned before it is locked. This error has a new name tried.
            if claim(&file) { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
        };
        let mut drafts = open_drafts();
        let (mut names, prefix) = (tempfile::Builder::new(), format!("{PREFIX}{}", machine_tag()));
        let (file, path) =
            names.prefix(&prefix).rand_bytes(RANDOM_LETTERS).make_in(folder_of(&destination), create)?.into_parts();
        drafts.retain(|earlier| earlier.exists());
        drafts.push(path.to_path_buf());
        drop(drafts);

        let draft = Self { path, destination };
        if let Some(replaced) = replaced {
            inherit_access(&file, &replaced.metadata()?);
        }
        Ok((file, draft))
    }

    pub(super) fn put_in_place(self) -> io::Result<()> {
        self.path.persist(&self.destination)?;
        sync_folder_of(&self.destination);
        Ok(())
    }

    pub(super) fn destination(&self) -> &Path {
        &self.destination
    }
}

/// Only root may give a file away, and some file systems refuse every change. Neither is worth losing the content for.
fn inherit_access(file: &File, replaced: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        _ = fchown(file, None, Some(replaced.gid()));
        _ = fchown(file, Some(replaced.uid()), None);
    }
    _ = file.set_permissions(replaced.permissions());
}

fn machine_tag() -> String {
    let name = sysinfo::System::host_name().unwrap_or_default();
    name.replace(|c: char| !c.is_ascii_alphanumeric(), "-") + "-"
}

fn folder_of(destination: &Path) -> &Path {
    destination.parent().unwrap_or(Path::new("."))
}

/// Removes the drafts of killed runs. Where locks do not work, a draft may be in use, and stays.
pub(super) fn remove_abandoned(destination: &Path) {
    let prefix = format!("{PREFIX}{}", machine_tag());
    let is_random = |rest: &str| rest.len() == RANDOM_LETTERS && rest.bytes().all(|byte| byte.is_ascii_alphanumeric());
    for entry in fs::read_dir(folder_of(destination)).into_iter().flatten().flatten() {
        let has_draft_name = entry.file_name().to_string_lossy().strip_prefix(&prefix).is_some_and(is_random);
        if has_draft_name
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::options().write(true).open(entry.path())
            && file.try_lock().is_ok()
        {
            _ = fs::remove_file(entry.path());
        }
    }
}
