//! Polynomials in x and y with integer coefficients.

use std::collections::BTreeMap;
use std::ops::{Mul, Sub};

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

/// (i, j) stands for xⁱyʲ.
pub(crate) type Exponents = (usize, usize);

/// Holds no zero coefficient, so equal polynomials compare equal. The default is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Polynomial(BTreeMap<Exponents, BigInt>);

impl Polynomial {
    pub(crate) fn monomial(exponents: Exponents) -> Self {
        Self::from_iter([(exponents, 1.into())])
    }

    pub(crate) fn one() -> Self {
        Self::monomial((0, 0))
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// By rising power of x, and then of y.
    pub(crate) fn terms(&self) -> impl ExactSizeIterator<Item = (Exponents, &BigInt)> {
        self.0.iter().map(|(&exponents, coefficient)| (exponents, coefficient))
    }

    pub(crate) fn coefficient(&self, exponents: Exponents) -> BigInt {
        self.0.get(&exponents).cloned().unwrap_or_default()
    }

    pub(crate) fn add_term(&mut self, exponents: Exponents, coefficient: BigInt) {
        let sum = self.0.entry(exponents).or_default();
        *sum += coefficient;
        if sum.is_zero() {
            self.0.remove(&exponents);
        }
    }

    /// The largest `measure(i, j)` of any term xⁱyʲ, or 0 if there is none.
    pub(crate) fn degree_by(&self, measure: impl Fn(usize, usize) -> usize) -> usize {
        self.0.keys().map(|&(i, j)| measure(i, j)).max().unwrap_or(0)
    }

    pub(crate) fn degree(&self) -> usize {
        self.degree_by(|i, j| i + j)
    }

    pub(crate) fn degree_in_x(&self) -> usize {
        self.degree_by(|i, _| i)
    }

    pub(crate) fn degree_in_y(&self) -> usize {
        self.degree_by(|_, j| j)
    }

    /// The polynomial in x that multiplies this power of y.
    pub(crate) fn part_with_y_to(&self, power: usize) -> Self {
        let part = self.terms().filter(|&((_, j), _)| j == power);
        part.map(|((i, _), coefficient)| ((i, 0), coefficient.clone())).collect()
    }

    /// With x and y exchanged.
    pub(crate) fn transposed(&self) -> Self {
        self.terms().map(|((i, j), coefficient)| ((j, i), coefficient.clone())).collect()
    }

    pub(crate) fn product<'a>(factors: impl IntoIterator<Item = &'a Self>) -> Self {
        factors.into_iter().fold(Self::one(), |product, factor| &product * factor)
    }

    /// The quotient, if long division leaves no remainder.
    pub(crate) fn divided_by(&self, divisor: &Self) -> Option<Self> {
        let (&(lead_i, lead_j), lead) = divisor.0.last_key_value()?;
        let (mut remainder, mut quotient) = (self.clone(), Self::default());
        while let Some((&(i, j), coefficient)) = remainder.0.last_key_value() {
            let exponents = (i.checked_sub(lead_i)?, j.checked_sub(lead_j)?);
            let multiple = coefficient.is_multiple_of(lead).then(|| coefficient / lead)?;
            remainder.add_product(exponents, &-&multiple, divisor);
            quotient.add_term(exponents, multiple);
        }
        Some(quotient)
    }

    /// Adds `coefficient` · xⁱyʲ · `other`.
    fn add_product(&mut self, (i, j): Exponents, coefficient: &BigInt, other: &Self) {
        for ((other_i, other_j), other_coefficient) in other.terms() {
            self.add_term((i + other_i, j + other_j), coefficient * other_coefficient);
        }
    }
}

impl FromIterator<(Exponents, BigInt)> for Polynomial {
    fn from_iter<I: IntoIterator<Item = (Exponents, BigInt)>>(terms: I) -> Self {
        let mut sum = Self::default();
        terms.into_iter().for_each(|(exponents, coefficient)| sum.add_term(exponents, coefficient));
        sum
    }
}

impl Mul for &Polynomial {
    type Output = Polynomial;

    fn mul(self, other: Self) -> Polynomial {
        let mut product = Polynomial::default();
        self.terms().for_each(|(exponents, coefficient)| product.add_product(exponents, coefficient, other));
        product
    }
}

impl Sub<&Self> for Polynomial {
    type Output = Self;

    fn sub(mut self, other: &Self) -> Self {
        other.terms().for_each(|(exponents, coefficient)| self.add_term(exponents, -coefficient));
        self
    }
}
