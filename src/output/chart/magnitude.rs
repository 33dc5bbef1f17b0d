//! Any number, as exactly as a picture needs it.

use num_bigint::BigUint;
use num_traits::{Signed, ToPrimitive};

use crate::findings::Number;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Magnitude {
    Zero,
    /// Its logarithm to base 10.
    Positive(f64),
    Infinite,
}

impl Magnitude {
    /// `None` for a negative number, which no axis shows.
    pub(crate) fn of(number: &Number) -> Option<Self> {
        let Number::Exact(value) = number else { return Some(Self::Infinite) };
        let logs = Self::from(value.numer().magnitude()).log().zip(Self::from(value.denom().magnitude()).log());
        (!value.is_negative()).then(|| logs.map_or(Self::Zero, |(above, below)| Self::Positive(above - below)))
    }

    pub(super) fn log(self) -> Option<f64> {
        if let Self::Positive(log) = self { Some(log) } else { None }
    }
}

impl From<&BigUint> for Magnitude {
    fn from(count: &BigUint) -> Self {
        let dropped = count.bits().saturating_sub(64);
        match (count >> dropped).to_u64() {
            Some(0) | None => Self::Zero,
            Some(top) => Self::Positive((top as f64).log10() + dropped as f64 * std::f64::consts::LOG10_2),
        }
    }
}

impl From<u64> for Magnitude {
    fn from(count: u64) -> Self {
        Self::from(&BigUint::from(count))
    }
}
