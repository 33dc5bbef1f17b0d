//! The results that are no plain counts, and their texts.

use std::fmt;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{One, Zero};

pub(super) const INFINITE: &str = "infinite";

/// How many move sequences end on first reaching the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// Exactly this many, perhaps 0.
    Finite(BigUint),
    /// A solution can loop.
    Infinite,
}

impl Solutions {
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
