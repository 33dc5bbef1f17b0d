//! Path counts of any size for the boards of one layer, in rows that are wide enough not to overflow.

use num_bigint::BigUint;
use rayon::prelude::*;

use crate::resources::Buffer;
use crate::{Resources, Result};

/// Fewer than 2^16 moves arrive at a board, so a layer's counts outgrow the earlier ones by less.
const HEADROOM_BITS: usize = 16;

/// One row of 64-bit limbs for each board, lowest first.
pub(super) struct CountSheet {
    /// The number of its first board. Numbers go on modulo 2^32.
    first: u32,
    boards: usize,
    width: usize,
    /// Bits in the largest count.
    bits: usize,
    limbs: Buffer<u64>,
}

/// The rows of some boards of a sheet that is being filled.
pub(super) struct Rows<'a> {
    limbs: &'a mut [u64],
    width: usize,
    earlier: &'a [CountSheet],
}

impl Rows<'_> {
    /// Adds the paths to an earlier board to those of the board at `offset`.
    #[inline]
    pub(super) fn add(&mut self, offset: usize, source: u32) {
        let (sum, term) = (&mut self.limbs[offset * self.width..][..self.width], CountSheet::row(self.earlier, source));
        // Limbs of the term beyond the sum's are headroom, and zero.
        let (both, higher) = sum.split_at_mut(term.len().min(self.width));
        let mut carry = false;
        for (limb, &other) in both.iter_mut().zip(term) {
            (*limb, carry) = limb.carrying_add(other, carry);
        }
        for limb in higher {
            (*limb, carry) = limb.carrying_add(0, carry);
        }
        assert!(!carry, "the rows were widened in time");
    }

    fn bits(&self) -> usize {
        let top_bit = |limb: usize| {
            self.limbs.iter().skip(limb).step_by(self.width).fold(0, |any, bits| any | bits).checked_ilog2()
        };
        (0..self.width).rev().find_map(|limb| Some(64 * limb + top_bit(limb)? as usize + 1)).unwrap_or(0)
    }
}

impl CountSheet {
    /// The layer of the start, which is board 0 and has one path.
    pub(super) fn of_start(resources: &Resources) -> Result<Self> {
        Ok(Self { first: 0, boards: 1, width: 1, bits: 1, limbs: Buffer::collect([1], resources)? })
    }

    /// The sheet of a layer that is stored in parts. `add_up` gets each part, on any thread, with the
    /// number of boards before it and its rows.
    pub(super) fn fill<P: Sync>(
        first: u32,
        parts: &[P],
        len: impl Fn(&P) -> usize,
        earlier: &[Self],
        resources: &Resources,
        add_up: impl Fn(&P, usize, &mut Rows) + Sync,
    ) -> Result<Self> {
        let width = (earlier.iter().map(|sheet| sheet.bits).max().unwrap_or(0) + HEADROOM_BITS).div_ceil(64);
        let mut limbs = Buffer::zeroed(parts.iter().map(&len).sum::<usize>() * width, resources)?;
        let (mut rest, mut shares, mut boards) = (&mut limbs[..], Vec::new(), 0);
        for part in parts {
            shares
                .extend(rest.split_off_mut(..len(part) * width).map(|limbs| (boards, Rows { limbs, width, earlier })));
            boards += len(part);
        }
        let fill_part = |(part, (before, mut rows)): (&P, (usize, Rows))| {
            add_up(part, before, &mut rows);
            rows.bits()
        };
        let bits = parts.par_iter().zip(shares).map(fill_part).max().unwrap_or(0);
        Ok(Self { first, boards, width, bits, limbs })
    }

    pub(super) fn boards(&self) -> usize {
        self.boards
    }

    /// The row of a board that one of the sheets holds.
    #[inline]
    pub(super) fn row(sheets: &[Self], number: u32) -> &[u64] {
        let position = |sheet: &Self| number.wrapping_sub(sheet.first) as usize;
        let sheet =
            sheets.iter().find(|sheet| position(sheet) < sheet.boards).expect("moves come from the layers kept");
        &sheet.limbs[position(sheet) * sheet.width..][..sheet.width]
    }
}

pub(super) fn to_big(row: &[u64]) -> BigUint {
    BigUint::new(row.iter().flat_map(|&limb| [limb as u32, (limb >> 32) as u32]).collect())
}
