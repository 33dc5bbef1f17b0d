//! Exact algebra that knows nothing of the puzzle: polynomials in x and y, and their quotients.

mod determinant;
mod polynomial;
mod series;

pub(crate) use determinant::determinant;
pub(crate) use polynomial::{Exponents, Polynomial};
pub(crate) use series::{CoefficientTable, GeneratingFunction};

use num_bigint::{BigInt, Sign};
use num_traits::One;

/// `sum += factor · value`. Most factors here are 0 or ±1, which need no temporary number.
pub(crate) fn add_multiple(sum: &mut BigInt, factor: &BigInt, value: &BigInt) {
    match (factor.sign(), factor.magnitude().is_one()) {
        (Sign::NoSign, _) => {}
        (Sign::Plus, true) => *sum += value,
        (Sign::Minus, true) => *sum -= value,
        (_, false) => *sum += factor * value,
    }
}
