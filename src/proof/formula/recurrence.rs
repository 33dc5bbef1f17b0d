//! Linear recurrences with constant coefficients, and their terms however far off.

use std::collections::VecDeque;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::proof::algebra::add_multiple;

/// x(N) = c₁·x(N−1) + … + cₖ·x(N−k), after the initial terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recurrence {
    /// The N of the first initial term.
    pub(crate) first: usize,
    /// No fewer than the coefficients.
    pub(crate) initial: Vec<BigInt>,
    pub(crate) coefficients: Vec<BigInt>,
}

impl Recurrence {
    /// The first N whose term follows from earlier ones.
    pub(crate) fn from(&self) -> usize {
        self.first + self.initial.len()
    }

    /// The first N at which it does not give these terms, which begin with x(`first`).
    pub(crate) fn first_miss(&self, first: usize, terms: &[BigInt]) -> Option<usize> {
        let mut own = Sequence::new(self.clone());
        (first..).zip(terms).find(|&(n, term)| n < self.first || own.term(n) != *term).map(|(n, _)| n)
    }

    /// The characteristic polynomial, highest power first.
    pub(super) fn polynomial(&self) -> Vec<BigInt> {
        [1.into()].into_iter().chain(self.coefficients.iter().map(|c| -c)).collect()
    }

    /// Newton's method from above every root. For terms that are never negative, the largest root
    /// is real and no other is further from 0, so the method falls to it steadily.
    pub(super) fn largest_root(&self) -> f64 {
        let polynomial: Vec<f64> = self.polynomial().iter().filter_map(BigInt::to_f64).collect();
        let mut root = 1.0 + polynomial.iter().fold(0.0, |most: f64, c| most.max(c.abs()));
        loop {
            let (value, slope) =
                polynomial.iter().fold((0.0, 0.0), |(value, slope), c| (value * root + c, slope * root + value));
            let lower = root - value / slope;
            if !(lower.is_finite() && lower < root) {
                return root;
            }
            root = lower;
        }
    }
}

/// A sum of multiples of a recurrence's terms, held as the multiples of its initial terms that make the same.
///
/// That is a polynomial modulo the characteristic one, in which zᴺ stands for the term N places after the first.
#[derive(Clone)]
pub(crate) struct Combination(VecDeque<BigInt>);

impl Combination {
    pub(crate) fn zero(recurrence: &Recurrence) -> Self {
        Self(vec![BigInt::ZERO; recurrence.initial.len()].into())
    }

    fn first_term(recurrence: &Recurrence) -> Self {
        let mut first = Self::zero(recurrence);
        first.add_first_term(&1.into());
        first
    }

    pub(crate) fn add_first_term(&mut self, multiple: &BigInt) {
        if let Some(first) = self.0.front_mut() {
            *first += multiple;
        }
    }

    pub(crate) fn value(&self, recurrence: &Recurrence) -> BigInt {
        self.0.iter().zip(&recurrence.initial).map(|(multiple, term)| multiple * term).sum()
    }

    /// Moves each of its terms `steps` places on. For order k it takes O(k² log `steps`) products.
    pub(crate) fn advance(&mut self, steps: usize, recurrence: &Recurrence) {
        if steps <= 4 * self.0.len().max(1) {
            return (0..steps).for_each(|_| self.step(recurrence));
        }
        let mut half = Self::first_term(recurrence);
        half.advance(steps / 2, recurrence);
        *self = self.times(&half.times(&half, recurrence), recurrence);
        self.advance(steps % 2, recurrence);
    }

    fn step(&mut self, recurrence: &Recurrence) {
        let Some(overflow) = self.0.pop_back() else { return };
        self.0.push_front(BigInt::ZERO);
        for (multiple, coefficient) in self.0.iter_mut().rev().zip(&recurrence.coefficients) {
            add_multiple(multiple, coefficient, &overflow);
        }
    }

    /// The product of the two polynomials, by Horner's rule.
    fn times(&self, other: &Self, recurrence: &Recurrence) -> Self {
        let mut product = Self::zero(recurrence);
        for factor in self.0.iter().rev() {
            product.step(recurrence);
            product.0.iter_mut().zip(&other.0).for_each(|(sum, multiple)| add_multiple(sum, factor, multiple));
        }
        product
    }
}

/// Gives any term of a recurrence. The next one takes a few additions, and a far one a few dozen products.
pub(crate) struct Sequence {
    recurrence: Recurrence,
    /// The term last given, and its N.
    latest: Combination,
    n: usize,
}

impl Sequence {
    pub(crate) fn new(recurrence: Recurrence) -> Self {
        Self { latest: Combination::first_term(&recurrence), n: recurrence.first, recurrence }
    }

    /// x(`n`), for an `n` no smaller than the recurrence's first.
    pub(crate) fn term(&mut self, n: usize) -> BigInt {
        if n < self.n {
            *self = Self::new(self.recurrence.clone());
        }
        self.latest.advance(n - self.n, &self.recurrence);
        self.n = n;
        self.latest.value(&self.recurrence)
    }
}
