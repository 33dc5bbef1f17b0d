//! Path counts of any size for the last few layers, in columns that widen before they overflow.

use std::collections::VecDeque;

use num_bigint::BigUint;
use rayon::prelude::*;

use crate::engine::counts::{Counts, Solutions};
use crate::engine::layer::{Layer, Page, Sourced};
use crate::puzzle::MoveTable;
use crate::resources::Buffer;
use crate::{Limit, Resources, Result};

/// At most 64 · 63 moves arrive at a board, so a layer's counts outgrow the earlier ones by 12 bits.
const HEADROOM_BITS: usize = 12;

/// Rows of 32-bit limbs, lowest first, one row a board:
///
/// ```text
/// graded table    [ all paths ]
/// otherwise       [ all paths ] [ shortest paths ] [ depth ]
/// ```
pub(super) struct Ledger<'a> {
    sheets: VecDeque<Sheet>,
    graded: bool,
    /// How many layers back a move can come from.
    reach: usize,
    next_number: u32,
    resources: &'a Resources,
}

/// The rows of one layer.
struct Sheet {
    first_number: u32,
    boards: usize,
    /// Limbs in a count, and in a row.
    width: usize,
    stride: usize,
    /// Bits in the largest count.
    bits: usize,
    limbs: Buffer<u32>,
}

impl Sheet {
    fn row(&self, position: usize) -> &[u32] {
        &self.limbs[position * self.stride..][..self.stride]
    }
}

impl<'a> Ledger<'a> {
    pub(super) fn new(table: &MoveTable, resources: &'a Resources) -> Self {
        Self {
            sheets: VecDeque::new(),
            graded: table.is_graded(),
            reach: table.highest_rise(),
            next_number: 0,
            resources,
        }
    }

    /// Adds up the paths to a layer's boards, and numbers them for the layers to come.
    pub(super) fn enter(&mut self, layer: &mut Layer<Sourced>) -> Result<()> {
        if self.sheets.len() > self.reach {
            self.sheets.pop_back();
        }
        let boards = layer.len();
        if boards + self.sheets.iter().map(|sheet| sheet.boards).sum::<usize>() > u32::MAX as usize {
            return Err(Limit::BoardsAtOnce { limit: u32::MAX as usize }.into());
        }
        let width = (self.sheets.iter().map(|sheet| sheet.bits).max().unwrap_or(0) + HEADROOM_BITS).div_ceil(32);
        let stride = if self.graded { width } else { 2 * width + 1 };
        let mut limbs = Buffer::zeroed(boards * stride, self.resources)?;

        let bits = if layer.index == 0 {
            limbs[..stride.min(2 * width)].iter_mut().step_by(width).for_each(|count| *count = 1);
            1
        } else {
            let mut rest = &mut limbs[..];
            let shares: Vec<_> =
                layer.pages.iter().filter_map(|page| rest.split_off_mut(..page.len() * stride)).collect();
            layer
                .pages
                .par_iter()
                .zip(shares)
                .map(|(page, rows)| self.add_up(page, rows, width, stride))
                .max()
                .unwrap_or(0)
        };
        layer.number_from(self.next_number);
        self.sheets.push_front(Sheet { first_number: self.next_number, boards, width, stride, bits, limbs });
        self.next_number = self.next_number.wrapping_add(boards as u32);
        Ok(())
    }

    /// Fills the rows of one page, and gives the bits of its largest count.
    fn add_up(&self, page: &Page<Sourced>, rows: &mut [u32], width: usize, stride: usize) -> usize {
        for (offset, source) in page.arrivals() {
            let (sheet, position) = self.locate(source);
            let (from_all, from_rest) = sheet.row(position).split_at(sheet.width);
            let (all, rest) = rows[offset as usize * stride..][..stride].split_at_mut(width);
            add(all, from_all);
            if let (Some((depth, shortest)), Some((from_depth, from_shortest))) =
                (rest.split_last_mut(), from_rest.split_last())
            {
                if *depth == 0 || from_depth + 1 < *depth {
                    *depth = from_depth + 1;
                    shortest.fill(0);
                }
                if *depth == from_depth + 1 {
                    add(shortest, from_shortest);
                }
            }
        }
        let bits = |row: &[u32]| {
            row[..width].iter().rposition(|&limb| limb != 0).map(|top| 32 * top + row[top].ilog2() as usize + 1)
        };
        rows.chunks(stride).filter_map(bits).max().unwrap_or(0)
    }

    fn locate(&self, number: u32) -> (&Sheet, usize) {
        let positions = self.sheets.iter().map(|sheet| (sheet, number.wrapping_sub(sheet.first_number) as usize));
        positions
            .into_iter()
            .find(|(sheet, position)| *position < sheet.boards)
            .expect("moves come from the layers kept")
    }

    /// The paths to a board of the layer last entered.
    pub(super) fn paths_to(&self, position: usize, layer: usize) -> Counts {
        let sheet = &self.sheets[0];
        let (all, rest) = sheet.row(position).split_at(sheet.width);
        let (depth, shortest) =
            rest.split_last().map_or((layer as u64, all), |(&depth, shortest)| (depth.into(), shortest));
        Counts::of_paths(depth, BigUint::from_slice(shortest), Some(Solutions::Finite(BigUint::from_slice(all))))
    }
}

/// The sum must fit. Limbs of `term` beyond it are headroom, and zero.
fn add(sum: &mut [u32], term: &[u32]) {
    let mut carry = false;
    for (index, limb) in sum.iter_mut().enumerate() {
        (*limb, carry) = limb.carrying_add(term.get(index).copied().unwrap_or(0), carry);
    }
    assert!(!carry, "the column was widened in time");
}
