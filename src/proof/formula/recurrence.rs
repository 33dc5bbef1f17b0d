//! The shortest linear recurrence of a sequence, by the Berlekamp–Massey method.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

/// The search runs modulo this prime, which keeps its numbers small. Its result is only a guess
/// until [`Recurrence::holds_at`] has confirmed it in the integers.
const PRIME: i128 = (1 << 61) - 1;

/// x(N) = c₁·x(N−1) + … + cₖ·x(N−k), for N ≥ `from`.
pub(super) struct Recurrence {
    pub(super) coefficients: Vec<i128>,
    pub(super) from: usize,
}

impl Recurrence {
    pub(super) fn shortest(terms: &[BigInt]) -> Option<Self> {
        let terms: Vec<i128> =
            terms.iter().map(|term| term.mod_floor(&PRIME.into()).to_i128()).collect::<Option<_>>()?;
        // The connection polynomial, and the one before it last grew, with that one's error and age.
        let (mut current, mut length) = (vec![1], 0);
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
            if 2 * length <= n {
                (length, previous, previous_error, age) = (n + 1 - length, before, error, 0);
            }
        }
        let mut coefficients: Vec<_> =
            current[1..].iter().map(|&c| if c > PRIME / 2 { PRIME - c } else { -c }).collect();
        while coefficients.pop_if(|c| *c == 0).is_some() {}
        Some(Self { coefficients, from: length })
    }

    pub(super) fn holds_at(&self, terms: &[BigInt], n: usize) -> bool {
        self.coefficients.iter().zip(terms[..n].iter().rev()).map(|(&c, term)| term * c).sum::<BigInt>() == terms[n]
    }

    /// The characteristic polynomial, highest power first.
    pub(super) fn polynomial(&self) -> Vec<i128> {
        [1].into_iter().chain(self.coefficients.iter().map(|c| -c)).collect()
    }

    /// Newton's method from above every root. For terms that are never negative, the largest root
    /// is real and no other is further from 0, so the method falls to it steadily.
    pub(super) fn largest_root(&self) -> f64 {
        let polynomial: Vec<f64> = self.polynomial().iter().map(|&c| c as f64).collect();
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

    pub(super) fn spell(&self) -> String {
        let terms = self.coefficients.iter().zip(1..).filter(|&(&c, _)| c != 0);
        let sum = super::spell_sum(terms.map(|(&c, back)| (c < 0, c.abs().to_string(), format!("x(N−{back})"))));
        format!("x(N) = {sum}")
    }
}

fn inverse(value: i128) -> i128 {
    value.extended_gcd(&PRIME).x.rem_euclid(PRIME)
}
