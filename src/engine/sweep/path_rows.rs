//! The paths from the start to the boards of the last few layers, in flat arrays beside their pages.
//!
//! A board's *sources* are the boards with a move to it, and its paths are the sum of theirs.
//!
//! Each page has a *slot*, which holds a *row* for each of its boards. A board's tag says where its row is:
//!
//! ```text
//! tag    [ the slot of its page ] [ its offset in the page ]
//! row    [ all paths ] [ the shortest paths × 2^16 + their length ]
//! ```
//!
//! A row's two numbers are in [`limbs`], and are widened before they could overflow. The second is left out where all
//! paths to a board are equally long. A *length* counts the boards on a path, which are one more than its moves.

use std::collections::VecDeque;

use num_bigint::BigUint;

use crate::engine::layer::{Entry, Layer, Layout, Page};
use crate::engine::limbs;
use crate::puzzle::MoveTable;
use crate::resources::Buffer;
use crate::{Limit, Resources, Result, parallel};

const LENGTH_BITS: u32 = 16;
const LENGTH_MASK: u64 = (1 << LENGTH_BITS) - 1;

/// This is longer than any path, and leaves room to grow by one in each layer.
const LENGTH_OF_NO_PATH: u64 = LENGTH_MASK / 2;

/// The tag of a row with no path.
pub(super) const NO_PATH: u64 = 0;

/// The limbs of a row's two numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Widths {
    all: usize,
    shortest: usize,
}

impl Widths {
    fn of_row(self) -> usize {
        self.all + self.shortest
    }
}

/// The paths to one board.
#[derive(Clone, Copy)]
pub(super) struct PathRow<'a> {
    pub(super) all: &'a [u64],
    /// It is `None` where all paths are equally long.
    pub(super) shortest: Option<ShortestPaths<'a>>,
}

/// The second number of a row.
#[derive(Clone, Copy)]
pub(super) struct ShortestPaths<'a>(&'a [u64]);

impl ShortestPaths<'_> {
    pub(super) fn length(self) -> u64 {
        self.0[0] & LENGTH_MASK
    }

    pub(super) fn count(self) -> BigUint {
        limbs::to_big(self.0) >> LENGTH_BITS
    }

    /// Gives the same count limb by limb, without an allocation.
    pub(super) fn count_in_limbs(self) -> impl Iterator<Item = u64> + Clone {
        (0..self.0.len()).map(move |index| {
            let from_above = self.0.get(index + 1).map_or(0, |next| next << (64 - LENGTH_BITS));
            (self.0[index] >> LENGTH_BITS) | from_above
        })
    }
}

/// A layer whose rows may still be read.
struct KeptLayer {
    index: usize,
    slots: Vec<usize>,
}

pub(super) struct PathRows<'a> {
    widths: Widths,
    slots: Vec<Buffer<u64>>,
    free_slots: Vec<usize>,
    /// The earliest comes first.
    kept_layers: VecDeque<KeptLayer>,
    /// So many low bits of a tag are the offset.
    offset_bits: u32,
    /// A count is a sum of fewer than 2^`headroom` earlier ones, so a row with that many bits to spare is wide enough.
    headroom: u32,
    resources: &'a Resources,
}

impl<'a> PathRows<'a> {
    pub(super) fn new(table: &MoveTable, resources: &'a Resources) -> Result<Self> {
        let widths = Widths { all: 1, shortest: usize::from(!table.is_graded()) };
        // Slot 0 belongs to no page. Its rows are those of `NO_PATH` and of tag 1, with which the start arrives.
        let no_path = [0, LENGTH_OF_NO_PATH];
        let one_path_of_length_0 = [1, 1 << LENGTH_BITS];
        let first_slot = [&no_path[..widths.of_row()], &one_path_of_length_0[..widths.of_row()]].concat();
        Ok(Self {
            widths,
            slots: vec![Buffer::collect(first_slot, resources)?],
            free_slots: Vec::new(),
            kept_layers: VecDeque::new(),
            offset_bits: resources.tuning.page_size.next_power_of_two().ilog2(),
            headroom: table.len().max(1).ilog2() + 1,
            resources,
        })
    }

    /// The row of a board of a layer that is kept.
    pub(super) fn row(&self, tag: u64) -> PathRow<'_> {
        self.row_in(self.limbs_of(tag, self.widths.of_row()), 0)
    }

    /// One of the rows that [`Self::add_up`] gave.
    pub(super) fn row_in<'r>(&self, rows: &'r [u64], offset: usize) -> PathRow<'r> {
        let width = self.widths.of_row();
        let (all, shortest) = rows[offset * width..][..width].split_at(self.widths.all);
        PathRow { all, shortest: (!shortest.is_empty()).then_some(ShortestPaths(shortest)) }
    }

    /// The caller passes the width of a row, so that it can be a constant.
    #[inline(always)]
    fn limbs_of(&self, tag: u64, width: usize) -> &[u64] {
        let slot = (tag >> self.offset_bits) as usize;
        let offset = (tag & ((1 << self.offset_bits) - 1)) as usize;
        &self.slots[slot][offset * width..][..width]
    }

    /// Frees the rows of the layers before the one with this index.
    pub(super) fn forget_before(&mut self, index: usize) {
        while let Some(layer) = self.kept_layers.pop_front_if(|layer| layer.index < index) {
            for slot in layer.slots {
                self.slots[slot] = Buffer::new(self.resources);
                self.free_slots.push(slot);
            }
        }
    }

    /// Adds up the paths to a layer's boards, and keeps them. The boards come tagged with their sources' rows, and
    /// leave tagged with their own. It ends with [`Limit::BoardsAtOnce`] if the tags are too short for that.
    pub(super) fn add_layer<E: Entry>(&mut self, layer: &mut Layer<E>, layout: Layout) -> Result<()> {
        let mut slots = Vec::with_capacity(layer.pages.len());
        for _ in &layer.pages {
            slots.push(self.take_slot());
        }
        let limit = E::number_mask(layout) as usize;
        if self.slots.len() << self.offset_bits > limit {
            return Err(Limit::BoardsAtOnce { limit }.into());
        }

        let add_page = |(page, &slot): (&mut Page<E>, &usize)| {
            let rows = self.add_up(page)?;
            page.retag(|offset| ((slot << self.offset_bits) | offset) as u64);
            Ok((self.widths_after(&rows), rows))
        };
        let pages = parallel::try_map(layer.pages.iter_mut().zip(&slots), add_page)?;
        let mut next_widths = self.widths;
        for (&slot, (needed, rows)) in slots.iter().zip(pages) {
            next_widths.all = next_widths.all.max(needed.all);
            next_widths.shortest = next_widths.shortest.max(needed.shortest);
            self.slots[slot] = rows;
        }
        self.kept_layers.push_back(KeptLayer { index: layer.index, slots });
        if next_widths != self.widths {
            self.widen(next_widths)?;
        }
        Ok(())
    }

    fn take_slot(&mut self) -> usize {
        if let Some(slot) = self.free_slots.pop() {
            return slot;
        }
        self.slots.push(Buffer::new(self.resources));
        self.slots.len() - 1
    }

    /// The widths that are enough for any sum of these rows. A number gains a limb when its top one lacks the headroom.
    fn widths_after(&self, rows: &[u64]) -> Widths {
        let width = self.widths.of_row();
        let is_full = |top_limb| limbs::bits_used(rows, width, top_limb) + self.headroom > u64::BITS;
        let mut needed = self.widths;
        if is_full(self.widths.all - 1) {
            needed.all += 1;
        }
        if self.widths.shortest > 0 && is_full(width - 1) {
            needed.shortest += 1;
        }
        needed
    }

    /// Copies every row that is kept into a wider one.
    fn widen(&mut self, wider: Widths) -> Result<()> {
        let narrower = std::mem::replace(&mut self.widths, wider);
        parallel::try_map(&mut self.slots, |rows| {
            let mut widened = Buffer::zeroed(rows.len() / narrower.of_row() * wider.of_row(), self.resources)?;
            for (new, old) in widened.chunks_mut(wider.of_row()).zip(rows.chunks(narrower.of_row())) {
                let (all, shortest) = old.split_at(narrower.all);
                new[..all.len()].copy_from_slice(all);
                new[wider.all..][..shortest.len()].copy_from_slice(shortest);
            }
            *rows = widened;
            Ok(())
        })?;
        Ok(())
    }

    /// Works out the rows of a page's boards from those of their sources, and does not keep them.
    pub(super) fn add_up<E: Entry>(&self, page: &Page<E>) -> Result<Buffer<u64>> {
        let mut rows = Buffer::zeroed(page.len() * self.widths.of_row(), self.resources)?;
        // The loops are compiled anew for each of the common widths, which makes them several times as quick.
        match self.widths {
            Widths { all: 1, shortest: 0 } => self.add_up_with(Widths { all: 1, shortest: 0 }, page, &mut rows),
            Widths { all: 2, shortest: 0 } => self.add_up_with(Widths { all: 2, shortest: 0 }, page, &mut rows),
            Widths { all: 3, shortest: 0 } => self.add_up_with(Widths { all: 3, shortest: 0 }, page, &mut rows),
            Widths { all: 1, shortest: 1 } => self.add_up_with(Widths { all: 1, shortest: 1 }, page, &mut rows),
            Widths { all: 2, shortest: 1 } => self.add_up_with(Widths { all: 2, shortest: 1 }, page, &mut rows),
            widths => self.add_up_with(widths, page, &mut rows),
        }
        Ok(rows)
    }

    /// Each board copies the row of its first source, and then adds those of its other sources, the page's *repeats*.
    #[inline(always)]
    fn add_up_with<E: Entry>(&self, widths: Widths, page: &Page<E>, rows: &mut [u64]) {
        let width = widths.of_row();
        for (row, (_, source)) in rows.chunks_exact_mut(width).zip(page.first_arrivals()) {
            row.copy_from_slice(self.limbs_of(source.into(), width));
        }
        for &(offset, source) in page.repeats() {
            let (all, shortest) = rows[offset as usize * width..][..width].split_at_mut(widths.all);
            let (source_all, source_shortest) = self.limbs_of(source.into(), width).split_at(widths.all);
            limbs::add(all, source_all);
            if widths.shortest > 0 {
                merge_shortest(shortest, source_shortest);
            }
        }
        if widths.shortest > 0 {
            // The board itself makes each path one longer.
            for row in rows.chunks_exact_mut(width) {
                row[widths.all] += 1;
            }
        }
    }
}

/// Leaves in `own` the shorter of two sets of shortest paths, or their sum if they are equally long. Which is shorter
/// cannot be predicted, so it uses masks and no branch.
#[inline(always)]
fn merge_shortest(own: &mut [u64], other: &[u64]) {
    let ones_if = |condition: bool| u64::from(condition).wrapping_neg();
    let own_length = own[0] & LENGTH_MASK;
    let other_length = other[0] & LENGTH_MASK;
    let own_mask = ones_if(own_length <= other_length);
    let other_mask = ones_if(other_length <= own_length);
    for limb in own.iter_mut() {
        *limb &= own_mask;
    }
    // The length is in the lowest limb, and must not be added if `own` has kept its own.
    let lowest_mask = other_mask & !(own_mask & LENGTH_MASK);
    limbs::add_masked(own, other, |index| if index == 0 { lowest_mask } else { other_mask });
}
