//! What a row says of a count that was cut short.

use std::fmt;

use super::column::Columns;
use crate::{Error, Limit};

/// What kept a row from being finished. The first of these that applies is the one that a row names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stop {
    /// A signal came, or the process was killed.
    Interrupted,
    Time,
    Memory,
    /// The puzzle is too large for any engine that gives the column.
    Size,
}

impl Stop {
    pub(crate) fn read(text: &str) -> Option<Self> {
        let all = [Self::Interrupted, Self::Time, Self::Memory, Self::Size];
        all.into_iter().find(|stop| text.eq_ignore_ascii_case(&stop.to_string()))
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Interrupted => "interrupted",
            Self::Time => "time",
            Self::Memory => "memory",
            Self::Size => "size",
        })
    }
}

/// Why some columns of a row are open.
#[derive(Debug)]
pub(crate) struct Shortfall {
    pub(crate) columns: Columns,
    pub(crate) stop: Stop,
    pub(crate) cause: Error,
}

impl Shortfall {
    /// Whether no limit was met, and the engine that the user chose only does not give these columns.
    pub(crate) fn is_by_choice(&self) -> bool {
        matches!(self.cause, Error::Limit(Limit::NotGiven { .. }))
    }
}

/// What is known of the fewest moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bounds {
    /// It is proved that no solution is shorter. There may be none at all.
    pub(crate) at_least: Option<u64>,
    /// Some solution is this long.
    pub(crate) at_most: Option<u64>,
}

impl Bounds {
    /// The tighter of each pair.
    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            at_least: self.at_least.max(other.at_least),
            at_most: self.at_most.into_iter().chain(other.at_most).min(),
        }
    }

    pub(super) fn proved_before(error: &Error) -> Self {
        let at_least = if let Error::Stopped { min_moves_at_least, .. } = error { *min_moves_at_least } else { None };
        Self { at_least, at_most: None }
    }
}

/// `at least 231`, `231 to 234`. Without any bound it is empty.
impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.at_least, self.at_most) {
            (Some(low), Some(high)) if low == high => write!(f, "{low}"),
            (Some(low), Some(high)) => write!(f, "{low} to {high}"),
            (Some(low), None) => write!(f, "at least {low}"),
            (None, Some(high)) => write!(f, "at most {high}"),
            (None, None) => Ok(()),
        }
    }
}
