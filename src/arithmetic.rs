//! Arithmetic that must stay quick on numbers of a million bits.

use num_bigint::BigUint;

/// The ways to choose `k` of `n`. It cancels before it multiplies, so no large number is divided.
pub(crate) fn binomial(n: usize, k: usize) -> BigUint {
    let Some(rest) = n.checked_sub(k) else { return BigUint::ZERO };
    let k = k.min(rest);
    // The factors of n!/(n − k)!, from which those of k! are struck out. A prime power q divides ⌊k/q⌋ of the
    // numbers up to k, and at least as many of any k numbers in a row.
    let first = n - k + 1;
    let mut factors: Vec<_> = (first..=n).collect();
    let mut is_composite = vec![false; k + 1];
    for prime in 2..=k {
        if is_composite[prime] {
            continue;
        }
        (prime..=k).step_by(prime).for_each(|multiple| is_composite[multiple] = true);
        for power in (1..=k.ilog(prime)).map(|exponent| prime.pow(exponent)) {
            let multiples = factors[first.next_multiple_of(power) - first..].iter_mut().step_by(power);
            multiples.take(k / power).for_each(|factor| *factor /= prime);
        }
    }
    factors.retain(|&factor| factor > 1);
    product(&factors)
}

/// By halves, so that the large products have operands of like size.
fn product(factors: &[usize]) -> BigUint {
    if factors.len() <= 32 {
        return factors.iter().fold(1u8.into(), |product, &factor| product * factor);
    }
    let (left, right) = factors.split_at(factors.len() / 2);
    product(left) * product(right)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binomials_are_those_of_pascals_triangle() {
        let mut row = vec![BigUint::from(1u8), BigUint::ZERO];
        for n in 0..300 {
            assert_eq!((0..=n + 1).map(|k| binomial(n, k)).collect::<Vec<_>>(), row);
            (1..row.len()).rev().for_each(|k| row[k] = &row[k] + &row[k - 1]);
            row.push(BigUint::ZERO);
        }
    }
}
