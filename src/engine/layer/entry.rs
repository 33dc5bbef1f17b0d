//! A board's colours and its tag in one integer, so that a layer is a sorted list of integers.
//!
//! ```text
//! Counted, u64     0 0 [ colours: a bit a cell ] [ paths to the board: the other bits ]
//! Sourced, u128        [ colours: 64 bits      ] [ a board's number: 64 bits          ]
//! ```

use std::ops::{BitAnd, BitXor};

use crate::puzzle::{MoveTable, Packed, Swap};

/// Tagged with the number of paths to it. Arrivals add up, and stick at [`Layout::full_tag`].
pub(crate) type Counted = u64;

/// Tagged with the number of the board that the move left. Arrivals after the first are kept as
/// repeats, and the engine numbers the new boards before it queues them.
pub(crate) type Sourced = u128;

/// How many bits a [`Counted`] board has for its tag.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    tag_bits: u32,
    /// Whether the top two bits are clear, as the vector kernel needs.
    pub(super) has_headroom: bool,
}

impl Layout {
    pub(crate) fn for_table(table: &MoveTable) -> Self {
        let spare = (Packed::MAX_CELLS - table.grouping.bits()) as u32;
        let has_headroom = spare >= 4;
        Self { tag_bits: if has_headroom { spare - 2 } else { spare }, has_headroom }
    }

    /// The same with no room for paths, where none are wanted. Equal boards are then equal entries.
    pub(crate) fn without_tags(self) -> Self {
        Self { tag_bits: 0, ..self }
    }

    /// The tag that stands for this many paths or more.
    pub(crate) fn full_tag(self) -> u64 {
        (1 << self.tag_bits) - 1
    }
}

pub(crate) trait Entry:
    Copy + Default + bytemuck::Zeroable + Ord + Send + Sync + BitAnd<Output = Self> + BitXor<Output = Self> + 'static
{
    const KEEPS_SOURCES: bool;

    fn new(colours: u64, tag: u64, layout: Layout) -> Self;

    fn colours(self, layout: Layout) -> u64;

    fn tag(self, layout: Layout) -> u64;
}

impl Entry for Counted {
    const KEEPS_SOURCES: bool = false;

    #[inline]
    fn new(colours: u64, tag: u64, layout: Layout) -> Self {
        (colours << layout.tag_bits) | tag.min(layout.full_tag())
    }

    #[inline]
    fn colours(self, layout: Layout) -> u64 {
        self >> layout.tag_bits
    }

    #[inline]
    fn tag(self, layout: Layout) -> u64 {
        self & layout.full_tag()
    }
}

impl Entry for Sourced {
    const KEEPS_SOURCES: bool = true;

    #[inline]
    fn new(colours: u64, tag: u64, _: Layout) -> Self {
        (Self::from(colours) << 64) | Self::from(tag)
    }

    #[inline]
    fn colours(self, _: Layout) -> u64 {
        (self >> 64) as u64
    }

    #[inline]
    fn tag(self, _: Layout) -> u64 {
        self as u64
    }
}

/// A [`Swap`] as it acts on entries. It leaves tags alone.
#[derive(Clone, Copy)]
pub(crate) struct Pattern<E> {
    pub(super) mask: E,
    pub(super) want: E,
    pub(super) flip: E,
}

impl<E: Entry> Pattern<E> {
    pub(super) fn new(swap: &Swap, layout: Layout) -> Self {
        let [mask, want, flip] = [swap.mask, swap.want, swap.flip].map(|colours| E::new(colours, 0, layout));
        Self { mask, want, flip }
    }

    #[inline]
    pub(super) fn is_legal(&self, entry: E) -> bool {
        entry & self.mask == self.want
    }
}
