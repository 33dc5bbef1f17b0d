//! A pattern database as a wider strip asks it, with the projection from that strip's states to its own.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::database::PatternDatabase;
use super::state::{State, Word, low_bits};
use super::strip::{PieceCounts, Strip, StripView};

/// No database holds this state, which has both colours on its first cell.
const IMPOSSIBLE: State<u32> = State { a: 1, b: 1 };

/// The database of an inner strip, placed within an outer strip.
pub(super) struct Probe<'s, W> {
    pub(super) database: &'s PatternDatabase,
    /// The slices that it speaks of, counted from the outer strip's first.
    pub(super) slices: Range<usize>,
    /// Whether the database is of the other end of the board, and must be shown the mirror image.
    pub(super) is_mirrored: bool,
    /// How many of the outer strip's cells lie before the inner, and a mask of those.
    cells_before: usize,
    mask_before: W,
    /// The outer strip's fewest pieces before it, less the inner strip's, modulo 2^32.
    surplus_offset: PieceCounts,
}

impl<'s, W: Word> Probe<'s, W> {
    /// Gives `None` unless the database's strip lies within `outer`. For a mirrored probe, `outer` is the image of the
    /// strip that is searched.
    pub(super) fn new(database: &'s PatternDatabase, outer: &Strip, is_mirrored: bool) -> Option<Self> {
        let inner = &database.strip;
        let slices_before = inner.slices.start.checked_sub(outer.slices.start)?;
        let slices_after = outer.slices.end.checked_sub(inner.slices.end)?;
        let first_slice = if is_mirrored { slices_after } else { slices_before };
        let cells_before = inner.first_bit - outer.first_bit;
        Some(Self {
            database,
            slices: first_slice..first_slice + inner.slices.len(),
            is_mirrored,
            cells_before,
            mask_before: W::truncate(low_bits(cells_before)),
            surplus_offset: PieceCounts {
                a: outer.fewest_before.a.wrapping_sub(inner.fewest_before.a),
                b: outer.fewest_before.b.wrapping_sub(inner.fewest_before.b),
            },
        })
    }

    /// What the inner strip sees. Too many pieces across its edge give a state that no database holds.
    #[inline]
    pub(super) fn project(&self, outer: StripView<W>) -> State<u32> {
        let Strip { cells, max_surplus, .. } = self.database.strip;
        // A surplus below 0 wraps around, and so passes the greatest too.
        let inner_surplus = |word: W, outer_surplus: u32, offset: u32| {
            ((word & self.mask_before).count_ones() + outer_surplus).wrapping_add(offset)
        };
        let surplus_a = inner_surplus(outer.cells.a, outer.surplus.a, self.surplus_offset.a);
        let surplus_b = inner_surplus(outer.cells.b, outer.surplus.b, self.surplus_offset.b);
        // The shifts are made in 64 bits, since a strip may have 32 cells.
        let inner_word = |word: W, surplus: u32| {
            let inside = (word >> self.cells_before).into() as u32 & ((1u64 << cells) - 1) as u32;
            inside | (u64::from(surplus) << cells) as u32
        };
        let projected = State { a: inner_word(outer.cells.a, surplus_a), b: inner_word(outer.cells.b, surplus_b) };
        let is_possible = (surplus_a <= max_surplus.a) & (surplus_b <= max_surplus.b);
        select_unpredictable(is_possible, projected, IMPOSSIBLE)
    }
}
