//! Arithmetic on counts that lie in flat arrays, where a `BigUint` for each would cost an allocation for each.
//!
//! A count is a slice of 64-bit *limbs*, lowest first. Whoever stores counts widens them before a sum could overflow.

use num_bigint::BigUint;

/// Adds a term of any width. Those of its limbs that the sum lacks must be zero.
#[inline(always)]
pub(super) fn add(sum: &mut [u64], term: &[u64]) {
    add_masked(sum, term, |_| u64::MAX);
}

/// Adds only those bits of the term that `mask_of` gives for each limb's index. A mask spares the caller a branch.
///
/// It is inlined, so that a caller with constant widths gets straight code.
#[inline(always)]
pub(super) fn add_masked(sum: &mut [u64], term: &[u64], mask_of: impl Fn(usize) -> u64) {
    let (lower, higher) = sum.split_at_mut(term.len().min(sum.len()));
    let mut carry = false;
    for (index, (limb, &other)) in lower.iter_mut().zip(term).enumerate() {
        (*limb, carry) = limb.carrying_add(other & mask_of(index), carry);
    }
    for limb in higher {
        (*limb, carry) = limb.carrying_add(0, carry);
    }
    assert!(!carry, "the counts were widened in time");
}

/// The most bits that any of some rows of `width` limbs uses in its limb at `index`.
pub(super) fn bits_used(rows: &[u64], width: usize, index: usize) -> u32 {
    let union = rows.iter().skip(index).step_by(width).fold(0, |union, limb| union | limb);
    u64::BITS - union.leading_zeros()
}

pub(super) fn to_big(count: &[u64]) -> BigUint {
    BigUint::new(count.iter().flat_map(|&limb| [limb as u32, (limb >> 32) as u32]).collect())
}

/// A sum of products of counts.
#[derive(Default)]
pub(super) struct ProductSum {
    /// Column k weighs 2^(64k), but may pass 64 bits, so that adding needs no carry. The product of two limbs adds less
    /// than 2^72 to a column, and no search has time for 2^56 of those.
    columns: Vec<u128>,
}

impl ProductSum {
    /// Adds `factor` times the product of two counts, which are given limb by limb.
    pub(super) fn add(&mut self, x: impl Iterator<Item = u64>, y: impl Iterator<Item = u64> + Clone, factor: u8) {
        for (i, x_limb) in x.enumerate() {
            for (j, y_limb) in y.clone().enumerate() {
                let product = u128::from(x_limb) * u128::from(y_limb);
                self.widen(i + j + 2);
                self.columns[i + j] += u128::from(product as u64) * u128::from(factor);
                self.columns[i + j + 1] += (product >> 64) * u128::from(factor);
            }
        }
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        self.widen(other.columns.len());
        for (column, term) in self.columns.iter_mut().zip(&other.columns) {
            *column += term;
        }
    }

    pub(super) fn total(&self) -> BigUint {
        self.columns.iter().rev().fold(BigUint::ZERO, |higher, &column| (higher << 64u8) + column)
    }

    fn widen(&mut self, columns: usize) {
        if self.columns.len() < columns {
            self.columns.resize(columns, 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// Most limbs are full or empty, so that carries run far.
    fn count() -> impl Strategy<Value = Vec<u64>> {
        prop::collection::vec(prop::sample::select(&[0, 1, 1 << 63, u64::MAX - 1, u64::MAX][..]), 1..5)
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn limbs_agree_with_big_integers(x in count(), y in count(), factor in any::<u8>()) {
            let mut sum = x.clone();
            sum.resize(5, 0);
            add(&mut sum, &y);
            prop_assert_eq!(to_big(&sum), to_big(&x) + to_big(&y));

            let (mut products, mut square) = (ProductSum::default(), ProductSum::default());
            products.add(x.iter().copied(), y.iter().copied(), factor);
            square.add(y.iter().copied(), y.iter().copied(), 1);
            products.absorb(&square);
            prop_assert_eq!(products.total(), (to_big(&x) * factor + to_big(&y)) * to_big(&y));
        }
    }
}
