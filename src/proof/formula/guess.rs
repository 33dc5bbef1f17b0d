//! Finds a recurrence from its terms.

use num_bigint::BigInt;
use num_integer::{Integer, binomial};
use num_traits::{ToPrimitive, Zero};

use super::Recurrence;

/// The Berlekamp–Massey method runs modulo this prime, which keeps its numbers small.
const PRIME: i128 = (1 << 61) - 1;

impl Recurrence {
    /// The recurrence of [`super::Formula::fit`]. Either guess counts only if it holds exactly on every term.
    pub(crate) fn fit(first: usize, terms: &[BigInt], held_out: usize) -> Option<Self> {
        let known = &terms[..terms.len().checked_sub(held_out)?];
        let confirm = |(order, coefficients): (usize, Vec<BigInt>)| {
            let recurrence = Self { first, initial: known[..order].to_vec(), coefficients };
            recurrence.first_miss(first, terms).is_none().then_some(recurrence)
        };
        if known.is_empty() {
            return None;
        }
        shortest(known).and_then(confirm).or_else(|| confirm(of_polynomial(known)))
    }
}

/// The order and coefficients of the recurrence of the lowest polynomial through the terms.
fn of_polynomial(terms: &[BigInt]) -> (usize, Vec<BigInt>) {
    let mut differences = terms.to_vec();
    while !differences.iter().all(Zero::is_zero) {
        differences = differences.windows(2).map(|pair| &pair[1] - &pair[0]).collect();
    }
    let order = terms.len() - differences.len();
    let coefficient = |back: usize| binomial(BigInt::from(order), back.into()) * if back % 2 == 1 { 1 } else { -1 };
    (order, (1..=order).map(coefficient).collect())
}

/// The order and coefficients of the shortest recurrence, if there are terms enough to single it out.
fn shortest(terms: &[BigInt]) -> Option<(usize, Vec<BigInt>)> {
    let terms: Vec<i128> = terms.iter().map(|term| term.mod_floor(&PRIME.into()).to_i128()).collect::<Option<_>>()?;
    // The connection polynomial, and the one before it last grew, with that one's error and age.
    let (mut current, mut order) = (vec![1], 0);
    let (mut previous, mut previous_error, mut age) = (vec![1], 1, 0);
    for n in 0..terms.len() {
        age += 1;
        let error = current.iter().zip(terms[..=n].iter().rev()).fold(0, |sum, (c, term)| (sum + c * term) % PRIME);
        if error == 0 {
            continue;
        }
        let (scale, before) = (error * inverse(previous_error) % PRIME, current.clone());
        current.resize(current.len().max(previous.len() + age), 0);
        for (c, old) in current[age..].iter_mut().zip(&previous) {
            *c = (*c - scale * old).rem_euclid(PRIME);
        }
        if 2 * order <= n {
            (order, previous, previous_error, age) = (n + 1 - order, before, error, 0);
        }
    }
    while current.pop_if(|c| *c == 0).is_some() {}
    let coefficients = current[1..].iter().map(|&c| BigInt::from(if c > PRIME / 2 { PRIME - c } else { -c }));
    (2 * order <= terms.len()).then(|| (order, coefficients.collect()))
}

fn inverse(value: i128) -> i128 {
    value.extended_gcd(&PRIME).x.rem_euclid(PRIME)
}
