//! Everything that can go wrong, each with its cause and the way out.

use std::io;
use std::path::{Path, PathBuf};

use bytesize::ByteSize;

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no answer. An unsolvable puzzle is an answer, not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A board, rule, list or option that cannot be used.
    #[error("{0}")]
    Input(String),

    /// A file or folder that cannot be read or written.
    #[error("cannot {action} {}: {source}; {}", path.display(), way_out(source))]
    #[non_exhaustive]
    File {
        /// What was tried, as a verb.
        action: &'static str,
        /// The file or folder.
        path: PathBuf,
        /// The system's reason.
        source: io::Error,
    },

    /// The output stream failed.
    #[error("cannot write the output: {0}; {way_out}", way_out = way_out(.0))]
    Output(#[from] io::Error),

    /// The work is past a documented limit.
    #[error("{0}")]
    TooLarge(String),

    /// The work needs more memory than it was allowed.
    #[error("the memory limit of {} was reached", ByteSize(*limit))]
    #[non_exhaustive]
    MemoryLimit {
        /// The allowance in bytes.
        limit: u64,
    },

    /// The stop flag was raised, as by Ctrl-C.
    #[error("interrupted")]
    Interrupted,

    /// A search ended early. It says how far it got, and holds no count.
    #[error("{puzzle} was not finished: {cause} in layer {layer}, after {boards} boards{advice}")]
    #[non_exhaustive]
    Stopped {
        /// The puzzle's name.
        puzzle: String,
        /// The layer that was being built.
        layer: usize,
        /// Boards visited until then: a lower bound on the states.
        boards: u64,
        /// What ended the search.
        cause: Box<Error>,
        /// The way out, if there is one.
        advice: &'static str,
    },
}

impl Error {
    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::Input(message.into())
    }

    /// For `map_err`: names the file that an I/O error belongs to.
    pub(crate) fn file(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::File { action, path: path.to_owned(), source }
    }

    /// Says where bad input stands, such as a line of a file.
    pub(crate) fn at(self, place: impl std::fmt::Display) -> Self {
        match self {
            Self::Input(message) => Self::Input(format!("{place}: {message}")),
            other => other,
        }
    }

    /// Adds how far a search got to what stopped it. `advice` is for a lack of memory.
    pub(crate) fn while_searching(self, puzzle: &str, layer: usize, boards: u64, advice: &'static str) -> Self {
        let advice = match self {
            Self::MemoryLimit { .. } => advice,
            Self::Interrupted => "",
            other => return other,
        };
        Self::Stopped { puzzle: puzzle.to_owned(), layer, boards, cause: Box::new(self), advice }
    }
}

impl From<csv::Error> for Error {
    /// Keeps the I/O error's kind, by which a closed pipe is recognised.
    fn from(error: csv::Error) -> Self {
        match error.into_kind() {
            csv::ErrorKind::Io(source) => Self::Output(source),
            other => Self::Output(io::Error::other(format!("{other:?}"))),
        }
    }
}

fn way_out(error: &io::Error) -> &'static str {
    use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    match error.kind() {
        StorageFull | QuotaExceeded | FileTooLarge => "free some space, or write somewhere else",
        _ => "check the path and its permissions",
    }
}
