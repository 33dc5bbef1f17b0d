//! Solves a recurrence whose characteristic roots are simple enough to read.

use std::fmt;

use num_bigint::BigInt;
use num_rational::Ratio;
use num_traits::{Signed, Zero};

use super::recurrence::Recurrence;

type Rational = Ratio<BigInt>;

/// Integer roots are sought up to this size.
const MAX_ROOT: i128 = 16;

/// A sequence that solves one factor of the characteristic polynomial.
#[derive(Clone, Copy)]
enum Base {
    Power(i128),
    /// F(N + shift), with F(0) = 0 and F(1) = 1.
    Fibonacci {
        shift: usize,
    },
}

impl Base {
    fn at(self, n: usize) -> BigInt {
        match self {
            Self::Power(root) => BigInt::from(root).pow(n as u32),
            Self::Fibonacci { shift } => {
                (0..n + shift).fold((BigInt::ZERO, BigInt::from(1)), |(f, next), _| (next.clone(), f + next)).0
            }
        }
    }

    fn rate(self) -> f64 {
        match self {
            Self::Power(root) => root.abs() as f64,
            Self::Fibonacci { .. } => f64::midpoint(1.0, 5f64.sqrt()),
        }
    }
}

/// N^degree times a base.
#[derive(Clone, Copy)]
struct Shape {
    base: Base,
    degree: u32,
}

impl Shape {
    fn at(self, n: usize) -> Rational {
        (self.base.at(n) * BigInt::from(n).pow(self.degree)).into()
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let power_of_n = match self.degree {
            0 => None,
            1 => Some("N".into()),
            degree => Some(format!("N^{degree}")),
        };
        let base = match self.base {
            Base::Power(1) => None,
            Base::Power(root @ ..=0) => Some(format!("(−{})^N", -root)),
            Base::Power(root) => Some(format!("{root}^N")),
            Base::Fibonacci { shift: 0 } => Some("F(N)".into()),
            Base::Fibonacci { shift } => Some(format!("F(N+{shift})")),
        };
        f.write_str(&power_of_n.into_iter().chain(base).collect::<Vec<_>>().join("·"))
    }
}

/// A sum of shapes, the fastest growing first.
pub(super) struct ClosedForm(Vec<(Rational, Shape)>);

impl ClosedForm {
    pub(super) fn solve(recurrence: &Recurrence, terms: &[BigInt]) -> Option<Self> {
        let shapes = shapes(recurrence.polynomial())?;
        let equation = |n: usize| shapes.iter().map(|shape| shape.at(n)).chain([terms[n].clone().into()]).collect();
        let weights = eliminate((recurrence.from..recurrence.from + shapes.len()).map(equation).collect())?;
        Some(Self(weights.into_iter().zip(shapes).filter(|(weight, _)| !weight.is_zero()).collect()))
    }

    pub(super) fn gives(&self, n: usize, term: &BigInt) -> bool {
        self.0.iter().map(|(weight, shape)| weight * shape.at(n)).sum::<Rational>() == term.clone().into()
    }

    pub(super) fn has_fibonacci(&self) -> bool {
        self.0.iter().any(|(_, shape)| matches!(shape.base, Base::Fibonacci { .. }))
    }

    pub(super) fn rate(&self) -> f64 {
        self.0.first().map_or(0.0, |(_, shape)| shape.base.rate())
    }
}

impl fmt::Display for ClosedForm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let terms =
            self.0.iter().map(|(weight, shape)| (weight.is_negative(), weight.abs().to_string(), shape.to_string()));
        f.write_str(&super::spell_sum(terms))
    }
}

/// The solutions that span a recurrence, if its polynomial is a product of the factors known here.
fn shapes(mut polynomial: Vec<i128>) -> Option<Vec<Shape>> {
    let roots = (-MAX_ROOT..=MAX_ROOT).filter(|&root| root != 0).map(|root| (vec![1, -root], vec![Base::Power(root)]));
    let golden = (vec![1, -1, -1], vec![Base::Fibonacci { shift: 0 }, Base::Fibonacci { shift: 1 }]);
    let mut shapes = Vec::new();
    for (factor, bases) in roots.chain([golden]) {
        for degree in 0.. {
            let Some(quotient) = divide(&polynomial, &factor) else { break };
            polynomial = quotient;
            shapes.extend(bases.iter().map(|&base| Shape { base, degree }));
        }
    }
    shapes.sort_by(|x, y| x.base.rate().total_cmp(&y.base.rate()).then(x.degree.cmp(&y.degree)));
    shapes.reverse();
    (polynomial == [1]).then_some(shapes)
}

/// Long division by a polynomial that leads with 1, if nothing remains.
fn divide(polynomial: &[i128], factor: &[i128]) -> Option<Vec<i128>> {
    let length = (polynomial.len() + 1).checked_sub(factor.len())?;
    let mut digits = polynomial.to_vec();
    for place in 0..length {
        for (offset, c) in factor.iter().enumerate().skip(1) {
            digits[place + offset] = digits[place + offset].checked_sub(c.checked_mul(digits[place])?)?;
        }
    }
    digits.split_off(length).iter().all(|&remainder| remainder == 0).then_some(digits)
}

/// Gauss–Jordan elimination. Each row ends with its right-hand side.
fn eliminate(mut rows: Vec<Vec<Rational>>) -> Option<Vec<Rational>> {
    for column in 0..rows.len() {
        let pivot = (column..rows.len()).find(|&row| !rows[row][column].is_zero())?;
        rows.swap(column, pivot);
        let unit: Vec<_> = rows[column].iter().map(|entry| entry / &rows[column][column]).collect();
        for row in &mut rows {
            let scale = row[column].clone();
            row.iter_mut().zip(&unit).for_each(|(entry, unit)| *entry -= unit * &scale);
        }
        rows[column] = unit;
    }
    rows.iter_mut().map(Vec::pop).collect()
}
