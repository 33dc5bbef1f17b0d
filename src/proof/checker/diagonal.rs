//! From finitely many terms to every N: the check that proves a formula for c(N, N).

use crate::proof::algebra::{GeneratingFunction, Polynomial};
use crate::proof::formula::Formula;

/// A larger bound is not used, as checking it takes a table of its square.
const MAX_BOUND: usize = 3000;

/// A number k such that c(N, N) obeys some linear recurrence of order k from N = k on.
///
/// There is one if each factor of Q leans: all its terms xⁱyʲ have i ≥ j, or all have i ≤ j. The diagonals near the
/// main one then solve a square linear system, and Cramer's rule gives k. The letters are those of `docs/proof.md`.
fn order_bound(function: &GeneratingFunction) -> Option<usize> {
    let excess_of_x = |polynomial: &Polynomial| polynomial.degree_by(|i, j| i.saturating_sub(j));
    let excess_of_y = |polynomial: &Polynomial| polynomial.degree_by(|i, j| j.saturating_sub(i));
    let GeneratingFunction { numerator, factors } = function;
    if factors.iter().any(|factor| excess_of_x(factor) > 0 && excess_of_y(factor) > 0) {
        return None;
    }
    let denominator = function.denominator();
    let (p, q) = (excess_of_x(&denominator), excess_of_y(&denominator));
    let (s, r) = (excess_of_x(numerator), excess_of_y(numerator));
    let h = numerator.degree_in_y().max(denominator.degree_in_y());
    Some((p + q + r + s + 1) * h + 1).filter(|&bound| bound <= MAX_BOUND)
}

/// How a formula for c(N, N) is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FormulaStatus {
    /// For every N, by the bound on the order and this many exact terms.
    Proved { bound: usize, terms: usize },
    /// On the terms up to [`FormulaStatus::LAST_FITTED`] only.
    Fitted,
}

impl FormulaStatus {
    pub(crate) const LAST_FITTED: usize = 200;

    /// Holds the formula against the exact terms. The error is the first N at which it fails.
    ///
    /// Sequences of orders k and l differ by one of order k + l, which is 0 for ever if its first k + l terms are.
    pub(crate) fn of(formula: &Formula, function: &GeneratingFunction) -> Result<Self, usize> {
        let (status, terms) = match order_bound(function) {
            Some(bound) => {
                let terms = bound + formula.order();
                (Self::Proved { bound, terms }, terms)
            }
            None => (Self::Fitted, Self::LAST_FITTED + 1),
        };
        formula.first_miss(0, &function.diagonal(terms)).map_or(Ok(status), Err)
    }
}
