//! What a path to write to really names.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

pub(super) enum Target {
    /// Our own standard output or error. Opened anew, it would have a second position, and the two
    /// would write over each other.
    Stream(File),
    /// A device, a pipe or a descriptor, which is not ours to replace.
    Device,
    /// The file at the end of any links, which need not exist yet.
    File(PathBuf),
}

impl Target {
    pub(super) fn of(path: &Path) -> io::Result<Self> {
        match fs::metadata(path) {
            Ok(existing) if existing.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(existing) if let Some(stream) = own_streams(&existing).into_iter().flatten().next() => {
                return Ok(Self::Stream(stream));
            }
            Ok(existing) if !existing.is_file() => return Ok(Self::Device),
            // A loop of links ends here too.
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        let mut path = path::absolute(path)?;
        while !["/dev/fd", "/proc"].iter().any(|descriptors| path.starts_with(descriptors)) {
            match fs::read_link(&path) {
                Ok(next) => path = path.with_file_name("").join(next),
                Err(_) if names_a_folder(&path) => return Err(ErrorKind::IsADirectory.into()),
                Err(_) => return Ok(Self::File(path)),
            }
        }
        Ok(Self::Device)
    }
}

/// Whether the path is another name for standard output.
pub(crate) fn names_standard_output(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|named| matches!(own_streams(&named), [Some(_), _]))
}

/// Whether both paths lead to one regular file.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// A file's new name survives a power cut only once its folder is on disk. Not every system can be asked for that.
pub(super) fn sync_folder_of(path: &Path) {
    _ = fs::canonicalize(path).and_then(|path| File::open(path.with_file_name(""))?.sync_all());
}

fn names_a_folder(path: &Path) -> bool {
    path.file_name().is_none() || path.to_string_lossy().ends_with(path::is_separator)
}

/// Standard output and standard error, each if it is the file named.
#[cfg(unix)]
fn own_streams(named: &Metadata) -> [Option<File>; 2] {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;

    let streams = [io::stdout().as_fd().try_clone_to_owned(), io::stderr().as_fd().try_clone_to_owned()];
    let is_named = |stream: &File| stream.metadata().is_ok_and(|it| (it.dev(), it.ino()) == (named.dev(), named.ino()));
    streams.map(|stream| stream.ok().map(File::from).filter(is_named))
}

#[cfg(not(unix))]
fn own_streams(_: &Metadata) -> [Option<File>; 2] {
    [None, None]
}
