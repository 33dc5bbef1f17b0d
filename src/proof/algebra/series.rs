//! A quotient of polynomials as a power series Σ c(a, b)·xᵃyᵇ, and the table of its coefficients.

use std::collections::VecDeque;

use num_bigint::BigInt;

use super::{Exponents, Polynomial, add_multiple};

/// P/Q, with Q kept as a product.
#[derive(Clone, Debug)]
pub(crate) struct GeneratingFunction {
    pub(crate) numerator: Polynomial,
    /// The factors of Q, each with constant term 1. A power is a run of equal factors.
    pub(crate) factors: Vec<Polynomial>,
}

impl GeneratingFunction {
    pub(crate) fn denominator(&self) -> Polynomial {
        Polynomial::product(&self.factors)
    }

    /// Each factor once, with its power.
    pub(crate) fn powers(&self) -> impl Iterator<Item = (&Polynomial, usize)> {
        self.factors.chunk_by(Polynomial::eq).map(|run| (&run[0], run.len()))
    }

    /// Whether both are the same function, however they are written.
    pub(crate) fn equals(&self, other: &Self) -> bool {
        &self.numerator * &other.denominator() == &other.numerator * &self.denominator()
    }

    /// The same function, less the factors that divide the numerator.
    pub(crate) fn cancelled(mut self) -> Self {
        self.factors.retain(|factor| match self.numerator.divided_by(factor) {
            Some(quotient) => {
                self.numerator = quotient;
                false
            }
            None => true,
        });
        self
    }

    /// With x and y exchanged.
    pub(crate) fn transposed(&self) -> Self {
        Self {
            numerator: self.numerator.transposed(),
            factors: self.factors.iter().map(Polynomial::transposed).collect(),
        }
    }

    /// c(N, N) for the first `count` N, from a table of `count`² coefficients.
    pub(crate) fn diagonal(&self, count: usize) -> Vec<BigInt> {
        let mut table = CoefficientTable::new(self);
        (0..count).map(|n| table.next_row(count).swap_remove(n)).collect()
    }
}

/// The coefficients for a = 0, 1, 2 and so on, by the recurrence that Q gives.
///
/// It divides by one factor after another, so a coefficient costs one addition for each term of each factor.
pub(crate) struct CoefficientTable {
    numerator: Polynomial,
    divisions: Vec<Division>,
    rows_made: usize,
}

impl CoefficientTable {
    pub(crate) fn new(function: &GeneratingFunction) -> Self {
        let divisions = function.factors.iter().map(Division::by).collect();
        Self { numerator: function.numerator.clone(), divisions, rows_made: 0 }
    }

    /// The a of the next row.
    pub(crate) fn rows_made(&self) -> usize {
        self.rows_made
    }

    /// The most rows that are in memory at once.
    pub(crate) fn rows_held(&self) -> usize {
        1 + self.divisions.iter().map(|division| division.depth).sum::<usize>()
    }

    /// c(a, b) for the next a and every b below `width`. A row may not be wider than the one before.
    pub(crate) fn next_row(&mut self, width: usize) -> Vec<BigInt> {
        let mut row: Vec<_> = (0..width).map(|b| self.numerator.coefficient((self.rows_made, b))).collect();
        self.divisions.iter_mut().for_each(|division| division.apply(&mut row));
        self.rows_made += 1;
        row
    }
}

/// Divides a series by 1 − R, a row at a time: the quotient is the series plus R times the quotient.
struct Division {
    /// The terms of R.
    feedback: Vec<(Exponents, BigInt)>,
    /// The last `depth` rows of the quotient, the latest first.
    earlier: VecDeque<Vec<BigInt>>,
    depth: usize,
}

impl Division {
    fn by(factor: &Polynomial) -> Self {
        let feedback = factor.terms().skip(1).map(|(exponents, coefficient)| (exponents, -coefficient));
        Self { feedback: feedback.collect(), earlier: VecDeque::new(), depth: factor.degree_in_x() }
    }

    fn apply(&mut self, row: &mut [BigInt]) {
        for b in 0..row.len() {
            let (done, rest) = row.split_at_mut(b);
            for &((i, j), ref coefficient) in &self.feedback {
                let source = if i == 0 { Some(&*done) } else { self.earlier.get(i - 1).map(Vec::as_slice) };
                if let Some((source, column)) = source.zip(b.checked_sub(j)) {
                    add_multiple(&mut rest[0], coefficient, &source[column]);
                }
            }
        }
        if self.depth > 0 {
            // The oldest row's numbers are overwritten, which saves allocating new ones.
            let oldest = if self.earlier.len() == self.depth { self.earlier.pop_back() } else { None };
            let mut copy = oldest.unwrap_or_default();
            row.clone_into(&mut copy);
            self.earlier.push_front(copy);
        }
    }
}
