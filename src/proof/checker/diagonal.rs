//! From finitely many terms to every N: the check that proves a formula for c(N, N).
//!
//! Say that a sequence *has order k* if it obeys one linear recurrence with k constant coefficients, some perhaps 0, for all
//! N ≥ k. Equivalently, its series is a quotient of a polynomial of degree below k by one of degree at most k with constant
//! term 1. So sequences of orders k and l differ by one of order k + l, and **they are equal if their first k + l terms are**.
//!
//! A guessed formula shows its order l. To prove it, we need only some order k for the true counts c(N, N).
//!
//! In general there is none: the diagonal of 1/(1 − x − y) holds the central binomial coefficients. But say that a polynomial
//! *leans to x* if all its terms xⁱyʲ have i ≥ j, and *to y* if all have i ≤ j. Under the classic rules each factor of the
//! denominator Q leans: 1 − x and 1 − x² − xy to x, and their mirror images to y. With the distances 1, 2 and 3, the factor
//! 1 − x − xy − xy² does not.
//!
//! # The lemma
//!
//! Let F = P/Q with Q = f·g, where f leans to x, g leans to y, and both have constant term 1. Choose p, q, r, s ≥ 0 so that
//! 0 ≤ i − j ≤ p for the terms of f, −q ≤ i − j ≤ 0 for those of g, and −r ≤ i − j ≤ s for those of P. Let h be the highest
//! power of y in P or Q, and n = p + q + r + s + 1. Then c(N, N) has order nh + 1.
//!
//! *Proof.* Put x = u and y = t/u, so that xⁱyʲ = uⁱ⁻ʲtʲ. Then F = Σ d(m)·uᵐ over all integers m, where
//! d(m) = Σ c(b + m, b)·tᵇ is the mth diagonal. We want d(0). Compare the coefficients of uᵐ in one of three identities:
//!
//! | For | Identity | Its coefficient of uᵐ | The right side |
//! | --- | --- | --- | --- |
//! | −r − p ≤ m < −r | g·F = P/f | involves d(m) to d(m + q) | is 0, as 1/f has no negative power of u |
//! | −r ≤ m ≤ s | Q·F = P | involves d(m − p) to d(m + q) | is a polynomial in t |
//! | s < m ≤ s + q | f·F = P/g | involves d(m − p) to d(m) | is 0, as 1/g has no positive power of u |
//!
//! These are n linear equations in the n unknowns d(−r − p) to d(s + q). Their coefficients and right sides are polynomials
//! in t of degree at most h. At t = 0, g is 1, and f and Q are 1 plus positive powers of u. So there the left side of
//! equation m is d(m) plus multiples of earlier unknowns, and the determinant is 1. By Cramer's rule, d(0) is a quotient of
//! polynomials of degree at most nh, whose denominator has constant term 1. ∎
//!
//! # An example
//!
//! For the classic `states`, p = q = 5, r = s = 3 and h = 6, so the order is 103. The formula holds from N = 1. Now Nᵈ·ρᴺ has
//! order d + 1, the Fibonacci numbers have order 2, orders add under sums, and changing the first term adds at most 1. So
//! the formula has order 1 + (1 + 2 + 2 + 3 + 2 + 1) = 12. It agrees with the exact counts for N = 0 to 114, and hence for every N.

use crate::proof::algebra::{GeneratingFunction, Polynomial};
use crate::proof::formula::Formula;

/// A larger bound is not used, as checking it takes a table of its square.
const MAX_BOUND: usize = 3000;

/// A number k such that c(N, N) obeys some linear recurrence of order k from N = k on.
///
/// There is one if each factor of Q leans: all its terms xⁱyʲ have i ≥ j, or all have i ≤ j. The diagonals near the
/// main one then solve a square linear system, and Cramer's rule gives k. The letters are those of the lemma above.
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
