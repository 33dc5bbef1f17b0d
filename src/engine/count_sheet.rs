//! Path counts of any size for the boards of one layer, in rows that are wide enough not to overflow.

use num_bigint::BigUint;

use crate::resources::Buffer;
use crate::{Resources, Result};

/// Fewer than 2^16 moves arrive at a board, so a layer's counts outgrow the earlier ones by less.
const HEADROOM_BITS: usize = 16;

/// One row of 64-bit limbs for each board, lowest first.
pub(super) struct CountSheet {
    /// The number of its first board. Numbers go on modulo 2^32.
    first: u32,
    boards: usize,
    pub(super) width: usize,
    /// Bits in the largest count, once the rows are filled.
    pub(super) bits: usize,
    pub(super) limbs: Buffer<u64>,
}

impl CountSheet {
    /// All zero, with room for sums of the counts in `earlier`.
    pub(super) fn new<'a>(
        first: u32,
        boards: usize,
        earlier: impl Iterator<Item = &'a Self>,
        resources: &Resources,
    ) -> Result<Self> {
        let width = (earlier.map(|sheet| sheet.bits).max().unwrap_or(0) + HEADROOM_BITS).div_ceil(64);
        Ok(Self { first, boards, width, bits: 0, limbs: Buffer::zeroed(boards * width, resources)? })
    }

    /// The layer of the start, which has one path.
    pub(super) fn of_start(resources: &Resources) -> Result<Self> {
        Ok(Self { first: 0, boards: 1, width: 1, bits: 1, limbs: Buffer::collect([1], resources)? })
    }

    /// The row of a board that one of the sheets holds.
    #[inline]
    pub(super) fn row<'a>(sheets: impl IntoIterator<Item = &'a Self>, number: u32) -> &'a [u64] {
        let row = |sheet: &'a Self| {
            let position = number.wrapping_sub(sheet.first) as usize;
            (position < sheet.boards).then(|| &sheet.limbs[position * sheet.width..][..sheet.width])
        };
        sheets.into_iter().find_map(row).expect("moves come from the layers kept")
    }
}

/// The sum must fit. Limbs of `term` beyond it are headroom, and zero.
#[inline]
pub(super) fn add(sum: &mut [u64], term: &[u64]) {
    let (both, higher) = sum.split_at_mut(term.len().min(sum.len()));
    let mut carry = false;
    for (limb, &other) in both.iter_mut().zip(term) {
        (*limb, carry) = limb.carrying_add(other, carry);
    }
    for limb in higher {
        (*limb, carry) = limb.carrying_add(0, carry);
    }
    assert!(!carry, "the rows were widened in time");
}

pub(super) fn bits(row: &[u64]) -> usize {
    row.iter().rposition(|&limb| limb != 0).map_or(0, |top| 64 * top + row[top].ilog2() as usize + 1)
}

pub(super) fn to_big(row: &[u64]) -> BigUint {
    BigUint::new(row.iter().flat_map(|&limb| [limb as u32, (limb >> 32) as u32]).collect())
}
