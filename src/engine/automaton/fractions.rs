//! One far coefficient of a generating function, without the table below it.
//!
//! As a function of y, P/Q is a polynomial plus one partial fraction A/(D·W) for each power W of a factor, where D
//! has no y. If the factor is 1 less one or two monomials, the coefficients of 1/W are multinomials, each a simple
//! multiple of the one before. So c(a, b) is a few sums of at most a terms.
//!
//! With W = (1 − m − n)ᵏ for monomials m and n, the coefficient of mʳnˢ in 1/W is (r + s + k − 1)!/(r!·s!·(k − 1)!). For each
//! power of y, A/D is a Laurent series in x, whose coefficients obey a linear recurrence. The two series are multiplied.
//!
//! The table serves instead if b is too small, if two factors have a common divisor, or if some D does not begin with ±1.

use num_bigint::BigInt;
use num_traits::{One, Signed};
use rayon::prelude::*;

use super::trinomial::Trinomial;
use crate::proof::algebra::{GeneratingFunction, Polynomial, determinant};
use crate::proof::formula::{Combination, Recurrence};
use crate::resources::Progress;
use crate::{Resources, Result};

/// The stop flag is read, and progress told, once in this many terms.
const TERMS_PER_REPORT: usize = 1024;

/// A generating function, less its polynomial part in y.
pub(super) struct Fractions {
    summands: Vec<Summand>,
    /// The polynomial part has no higher power of y.
    degree: usize,
}

/// yʲ·E(x)/(xˢ·W): the share of one power of y in one partial fraction.
struct Summand {
    y_power: usize,
    x_shift: usize,
    /// The coefficients of the rational function E.
    series: Recurrence,
    divisor: Trinomial,
}

impl Fractions {
    /// Gives `None` unless every factor with a y is a [`Trinomial`], and the fractions have integer coefficients.
    pub(super) fn new(function: &GeneratingFunction) -> Option<Self> {
        let (with_y, without_y): (Vec<_>, Vec<_>) =
            function.factors.iter().partition(|factor| factor.degree_in_y() > 0);
        let powers = function.powers().filter(|(factor, _)| factor.degree_in_y() > 0);
        let powers = powers.map(|(factor, power)| Some((factor, Trinomial::new(factor, power)?)));
        let mut summands = Vec::new();
        for (factor, divisor) in powers.collect::<Option<Vec<_>>>()? {
            let (own, others): (Vec<_>, Vec<_>) = with_y.iter().partition(|&&other| other == factor);
            let (resultant, shares) =
                partial_fraction(&function.numerator, &Polynomial::product(own), &Polynomial::product(others));
            let ((x_shift, _), _) = resultant.terms().next()?;
            let denominator = &resultant * &Polynomial::product(without_y.iter().copied());
            let denominator = denominator.divided_by(&Polynomial::monomial((x_shift, 0)))?;
            for (y_power, share) in shares.iter().enumerate() {
                summands.push(Summand { y_power, x_shift, series: series_of(share, &denominator)?, divisor });
            }
        }
        let degree = function.numerator.degree_in_y().max(function.denominator().degree_in_y());
        Some(Self { summands, degree })
    }

    /// Whether the polynomial part adds nothing to the coefficients of this power of y.
    pub(super) fn reaches(&self, b: usize) -> bool {
        b > self.degree
    }

    /// Gives c(a, b), for a `b` that it [reaches](Self::reaches). It takes O(a) steps on numbers of O(a + b) bits.
    pub(super) fn coefficient(&self, a: usize, b: usize, resources: &Resources) -> Result<BigInt> {
        self.summands.par_iter().with_max_len(1).map(|summand| summand.coefficient(a, b, resources)).sum()
    }
}

impl Summand {
    /// Gives Σ w(i)·e(a − i), where w is a row of 1/W and e the series, by Horner's rule.
    fn coefficient(&self, a: usize, b: usize, resources: &Resources) -> Result<BigInt> {
        let last = a + self.x_shift;
        let mut sum = Combination::zero(&self.series);
        let mut reached = 0;
        for (count, (i, weight)) in (1..).zip(self.divisor.row(b - self.y_power, last)) {
            if count % TERMS_PER_REPORT == 0 {
                resources.check_stop()?;
                resources.report(Progress::Automaton { pieces: i, of: last });
            }
            sum.advance(i - reached, &self.series);
            sum.add_first_term(&weight);
            reached = i;
        }
        sum.advance(last - reached, &self.series);
        Ok(sum.value(&self.series))
    }
}

/// Solves A·`rest` + C·`power` = D·`numerator` by Cramer's rule, with one equation for each power of y.
/// Gives D, and A by its powers of y. D is 0 if `rest` and `power` share a factor.
fn partial_fraction(numerator: &Polynomial, power: &Polynomial, rest: &Polynomial) -> (Polynomial, Vec<Polynomial>) {
    let unknowns_of_a = power.degree_in_y();
    let size = (unknowns_of_a + rest.degree_in_y()).max(numerator.degree_in_y() + 1);
    let by_powers = |polynomial: &Polynomial, shift: usize| {
        let shifted = polynomial * &Polynomial::monomial((0, shift));
        (0..size).map(|j| shifted.part_with_y_to(j)).collect::<Vec<_>>()
    };
    let of_a = (0..unknowns_of_a).map(|shift| by_powers(rest, shift));
    let matrix: Vec<_> = of_a.chain((0..size - unknowns_of_a).map(|shift| by_powers(power, shift))).collect();
    let solve_for = |unknown: usize| {
        let mut replaced = matrix.clone();
        replaced[unknown] = by_powers(numerator, 0);
        determinant(replaced)
    };
    (determinant(matrix.clone()), (0..unknowns_of_a).map(solve_for).collect())
}

/// The coefficients of a quotient of polynomials in x, if the denominator begins with ±1.
fn series_of(numerator: &Polynomial, denominator: &Polynomial) -> Option<Recurrence> {
    let sign = denominator.coefficient((0, 0));
    if !sign.abs().is_one() {
        return None;
    }
    let coefficients: Vec<_> = (1..=denominator.degree()).map(|i| -denominator.coefficient((i, 0)) * &sign).collect();
    let mut initial: Vec<BigInt> = Vec::new();
    for i in 0..coefficients.len().max(numerator.degree() + 1) {
        let feedback: BigInt = coefficients.iter().zip(initial.iter().rev()).map(|(c, term)| c * term).sum();
        initial.push(numerator.coefficient((i, 0)) * &sign + feedback);
    }
    Some(Recurrence { first: 0, initial, coefficients })
}
