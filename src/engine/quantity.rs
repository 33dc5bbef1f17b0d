//! The kinds of value that a column can hold, and their texts.

use std::fmt;
use std::str::FromStr;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{One, Zero};
use serde::{Serialize, Serializer};

use crate::puzzle::Model;

const INFINITE: &str = "infinite";

/// What a row holds in one column.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// A name, a board, the rules or the engines.
    Text(String),
    /// An exact whole number.
    Count(BigUint),
    /// A count without end.
    Infinite,
    /// An exact probability.
    Chance(Chance),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => f.pad(text),
            Self::Count(count) => count.fmt(f),
            Self::Infinite => f.pad(INFINITE),
            Self::Chance(chance) => chance.fmt(f),
        }
    }
}

/// Always as a text, since most readers of JSON would round a large number.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The type of a counted column.
pub(super) trait Quantity: Sized {
    fn value(&self) -> Value;

    /// From the text of its value.
    fn read(text: &str) -> Option<Self>;
}

impl<N: Into<BigUint> + FromStr + Clone> Quantity for N {
    fn value(&self) -> Value {
        Value::Count(self.clone().into())
    }

    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl Quantity for Solutions {
    fn value(&self) -> Value {
        self.finite().map_or(Value::Infinite, Quantity::value)
    }

    fn read(text: &str) -> Option<Self> {
        if text == INFINITE { Some(Self::Infinite) } else { text.parse().ok().map(Self::Finite) }
    }
}

impl Quantity for PlayLength {
    fn value(&self) -> Value {
        if let Self::Finite(moves) = self { moves.value() } else { Value::Infinite }
    }

    fn read(text: &str) -> Option<Self> {
        if text == INFINITE { Some(Self::Infinite) } else { text.parse().ok().map(Self::Finite) }
    }
}

impl Quantity for Chance {
    fn value(&self) -> Value {
        Value::Chance(self.clone())
    }

    fn read(text: &str) -> Option<Self> {
        let (above, below) = text.split_once('/').unwrap_or((text, "1"));
        Self::new(above.parse().ok()?, below.parse().ok()?)
    }
}

/// How many move sequences end on first reaching the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// Exactly this many, perhaps 0.
    Finite(BigUint),
    /// A solution can loop.
    Infinite,
}

impl Solutions {
    /// The number of a puzzle's solutions, where its rules and its fewest moves tell that without counting them.
    pub(super) fn by_the_rules(model: Model, min_moves: u64) -> Option<Self> {
        match min_moves {
            0 => Some(1.into()),
            // A first move that does not end the game can be taken back, and made again, any number of times.
            2.. if model.is_reversible => Some(Self::Infinite),
            _ => None,
        }
    }

    pub(crate) fn finite(&self) -> Option<&BigUint> {
        match self {
            Self::Finite(count) => Some(count),
            Self::Infinite => None,
        }
    }
}

impl From<u64> for Solutions {
    fn from(count: u64) -> Self {
        Self::Finite(count.into())
    }
}

impl fmt::Display for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Finite(count) => count.fmt(f),
            Self::Infinite => f.pad(INFINITE),
        }
    }
}

/// For how many moves a game can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PlayLength {
    /// At most this many.
    Finite(u64),
    /// It can loop.
    Infinite,
}

/// An exact probability in lowest terms, written as `1/256`, `0` or `1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance {
    numerator: BigUint,
    denominator: BigUint,
}

impl Chance {
    /// `None` unless the fraction is between 0 and 1.
    pub(crate) fn new(numerator: BigUint, denominator: BigUint) -> Option<Self> {
        if denominator.is_zero() || numerator > denominator {
            return None;
        }
        let shared = numerator.gcd(&denominator);
        Some(Self { numerator: numerator / &shared, denominator: denominator / shared })
    }

    /// The number above the line.
    pub fn numerator(&self) -> &BigUint {
        &self.numerator
    }

    /// The number below the line, which is never 0.
    pub fn denominator(&self) -> &BigUint {
        &self.denominator
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { numerator, denominator } = self;
        if denominator.is_one() { numerator.fmt(f) } else { f.pad(&format!("{numerator}/{denominator}")) }
    }
}
