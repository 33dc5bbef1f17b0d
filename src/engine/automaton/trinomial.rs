//! The coefficients of 1/(1 − m − n)ᵏ for monomials m and n, which are multinomials.

use num_bigint::BigInt;

use crate::arithmetic::binomial;
use crate::proof::algebra::{Exponents, Polynomial};

/// (1 − m − n)ᵏ, or (1 − n)ᵏ. In its reciprocal, mʳnˢ has the coefficient (r + s + k − 1)!/(r!·s!·(k − 1)!).
#[derive(Clone, Copy)]
pub(super) struct Trinomial {
    m: Option<Exponents>,
    /// This monomial has a y.
    n: Exponents,
    k: usize,
}

impl Trinomial {
    /// Gives `None` if the factor has another form, or no y.
    pub(super) fn new(factor: &Polynomial, power: usize) -> Option<Self> {
        let subtracted = factor.terms().skip(1).map(|(exponents, c)| (*c == BigInt::from(-1)).then_some(exponents));
        let mut monomials: Vec<_> = subtracted.collect::<Option<_>>()?;
        monomials.sort_by_key(|&(_, j)| j);
        let n = monomials.pop().filter(|&(_, j)| j > 0)?;
        let m = monomials.pop();
        monomials.is_empty().then_some(Self { m, n, k: power })
    }

    /// The terms of the reciprocal that have yʲ, as (i, coefficient of xⁱyʲ), with i rising up to `last`.
    pub(super) fn row(self, j: usize, last: usize) -> impl Iterator<Item = (usize, BigInt)> {
        let ((m_i, m_j), (n_i, n_j)) = (self.m.unwrap_or_default(), self.n);
        let most_r = (last + j).checked_div(m_i + m_j).unwrap_or(0);
        let with_r = |r: usize| {
            let s = j.checked_sub(r * m_j).filter(|left| left % n_j == 0)? / n_j;
            let i = r * m_i + s * n_i;
            (i <= last).then_some((i, (r, s)))
        };
        let mut terms: Vec<_> = (0..=most_r).filter_map(with_r).collect();
        terms.sort_unstable();

        // Each coefficient is made from the one before, by the few factors in which their factorials differ.
        let mut previous: Option<((usize, usize), BigInt)> = None;
        terms.into_iter().map(move |(i, (r, s))| {
            let coefficient = match previous.take() {
                None => (binomial(r + s + self.k - 1, self.k - 1) * binomial(r + s, r)).into(),
                Some(((old_r, old_s), old)) => {
                    let (top, old_top) = (r + s + self.k - 1, old_r + old_s + self.k - 1);
                    let gained = rise(old_top, top) * rise(r, old_r) * rise(s, old_s);
                    let lost = rise(top, old_top) * rise(old_r, r) * rise(old_s, s);
                    old * gained / lost
                }
            };
            previous = Some(((r, s), coefficient.clone()));
            (i, coefficient)
        })
    }
}

/// `to`!/`from`! if `to` is the larger, or else 1.
fn rise(from: usize, to: usize) -> BigInt {
    (from + 1..=to).map(BigInt::from).product()
}
