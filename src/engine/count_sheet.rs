//! Path counts of any size for the boards of one layer, in rows that are wide enough not to overflow.

use num_bigint::BigUint;

use super::limbs;
use crate::resources::Buffer;
use crate::{Resources, Result, parallel};

/// Fewer than 2^16 moves arrive at a board, so a layer's counts outgrow the earlier ones by less.
const HEADROOM_BITS: usize = 16;

/// It has one row of [`limbs`] for each board.
pub(super) struct CountSheet {
    /// The number of its first board. Numbers go on modulo 2^32.
    first: u32,
    boards: usize,
    /// The limbs in a row.
    width: usize,
    /// The bits in the largest count.
    bits: usize,
    rows: Buffer<u64>,
}

/// The rows of some boards of a sheet that is being filled.
pub(super) struct SheetShare<'a> {
    rows: &'a mut [u64],
    width: usize,
    earlier: &'a [CountSheet],
}

impl SheetShare<'_> {
    /// Adds the paths to an earlier board to those of the board at `offset`. It is called for every move, and the
    /// compiler would not inline it.
    #[inline(always)]
    pub(super) fn add(&mut self, offset: usize, source: u32) {
        limbs::add(&mut self.rows[offset * self.width..][..self.width], CountSheet::row(self.earlier, source));
    }

    /// The bits in its largest count.
    fn bits(&self) -> usize {
        for limb in (0..self.width).rev() {
            let used = limbs::bits_used(self.rows, self.width, limb);
            if used > 0 {
                return 64 * limb + used as usize;
            }
        }
        0
    }
}

impl CountSheet {
    /// The layer of the start, which is board 0 and has one path.
    pub(super) fn of_start(resources: &Resources) -> Result<Self> {
        Ok(Self { first: 0, boards: 1, width: 1, bits: 1, rows: Buffer::collect([1], resources)? })
    }

    /// Makes the sheet of a layer that is stored in parts, of which `len` counts the boards. `add_up` gets each part, on
    /// any thread, with the number of boards before it and its rows.
    pub(super) fn fill<P: Sync>(
        first: u32,
        parts: &[P],
        len: impl Fn(&P) -> usize,
        earlier: &[Self],
        resources: &Resources,
        add_up: impl Fn(&P, usize, &mut SheetShare) + Sync,
    ) -> Result<Self> {
        let earlier_bits = earlier.iter().map(|sheet| sheet.bits).max().unwrap_or(0);
        let width = (earlier_bits + HEADROOM_BITS).div_ceil(64);
        let mut rows = Buffer::zeroed(parts.iter().map(&len).sum::<usize>() * width, resources)?;

        let mut unshared = &mut rows[..];
        let mut shares = Vec::new();
        let mut boards = 0;
        for part in parts {
            let (own, rest) = unshared.split_at_mut(len(part) * width);
            shares.push((boards, SheetShare { rows: own, width, earlier }));
            unshared = rest;
            boards += len(part);
        }
        let fill_share = |(part, (boards_before, mut share)): (&P, (usize, SheetShare))| {
            add_up(part, boards_before, &mut share);
            Ok(share.bits())
        };
        let bits = parallel::try_map(parts.iter().zip(shares), fill_share)?.into_iter().max().unwrap_or(0);
        Ok(Self { first, boards, width, bits, rows })
    }

    pub(super) fn boards(&self) -> usize {
        self.boards
    }

    /// The paths to a board that one of the sheets holds.
    pub(super) fn paths_to(sheets: &[Self], number: u32) -> BigUint {
        limbs::to_big(Self::row(sheets, number))
    }

    #[inline]
    fn row(sheets: &[Self], number: u32) -> &[u64] {
        let position = |sheet: &Self| number.wrapping_sub(sheet.first) as usize;
        let sheet =
            sheets.iter().find(|sheet| position(sheet) < sheet.boards).expect("moves come from the layers kept");
        &sheet.rows[position(sheet) * sheet.width..][..sheet.width]
    }
}
