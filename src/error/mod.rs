//! Everything that can go wrong. An error gives the value and the limit, and names no flag: what to
//! type instead is for the command line to say.

mod invalid;
mod limit;

pub use invalid::Invalid;
pub use limit::Limit;

pub(crate) use invalid::InputFault;

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use bytesize::ByteSize;

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no answer. An unsolvable puzzle is an answer, not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Input that cannot be used, with its place.
    #[error(transparent)]
    Invalid(Invalid),

    /// A file or folder that cannot be read or written.
    #[error("cannot {action} {}: {source}", path.display())]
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
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),

    /// A chart or a picture could not be made.
    #[error("cannot draw the picture: {0}")]
    Drawing(#[source] Box<dyn std::error::Error + Send + Sync>),

    /// The work is past a documented limit.
    #[error(transparent)]
    Limit(#[from] Limit),

    /// The work needs more memory than it was allowed, or than the system gave.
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
    #[error("{puzzle} was not finished: {cause}{}", how_far(*boards, *min_moves_at_least))]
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
        /// Whether the search kept the whole graph, so that another might need less memory.
        kept_graph: bool,
        /// It was proved that no solution has fewer moves.
        min_moves_at_least: Option<u64>,
    },
}

fn how_far(boards: u64, at_least: Option<u64>) -> String {
    match (at_least, boards) {
        (Some(moves), _) => format!(", having proved that there is no solution of fewer than {moves} moves"),
        (None, 0) => " before any result was found".into(),
        (None, _) => format!(" after {boards} boards, with nothing proved about the solutions"),
    }
}

/// How far a search had come when it was stopped.
pub(crate) struct Reached<'a> {
    pub(crate) puzzle: &'a str,
    pub(crate) layer: usize,
    pub(crate) boards: u64,
    pub(crate) kept_graph: bool,
}

impl Error {
    /// For `map_err`: names the file that an I/O error belongs to.
    pub(crate) fn file(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::File { action, path: path.to_owned(), source }
    }

    pub(crate) fn drawing(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self::Drawing(cause.into())
    }

    /// Says where bad input stands, such as a line of a file.
    pub(crate) fn at(self, place: impl Display) -> Self {
        match self {
            Self::Invalid(invalid) => Self::Invalid(invalid.at(place)),
            other => other,
        }
    }

    /// Adds how far a search got to what stopped it.
    pub(crate) fn after(self, Reached { puzzle, layer, boards, kept_graph }: Reached) -> Self {
        if !matches!(self, Self::MemoryLimit { .. } | Self::Interrupted) {
            return self;
        }
        let cause = Box::new(self);
        Self::Stopped { puzzle: puzzle.to_owned(), layer, boards, cause, kept_graph, min_moves_at_least: None }
    }

    /// What stopped a search, or else this error itself.
    pub(crate) fn reason(&self) -> &Self {
        if let Self::Stopped { cause, .. } = self { cause } else { self }
    }

    pub(crate) fn lacks_memory(&self) -> bool {
        matches!(self.reason(), Self::MemoryLimit { .. })
    }

    /// Adds to a stopped search its bound on the fewest moves.
    pub(crate) fn having_proved(mut self, at_least: Option<u64>) -> Self {
        if let Self::Stopped { min_moves_at_least, .. } = &mut self {
            *min_moves_at_least = at_least;
        }
        self
    }
}

impl<F: InputFault> From<F> for Error {
    fn from(fault: F) -> Self {
        Self::Invalid(Invalid::new(fault))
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
