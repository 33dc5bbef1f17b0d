//! A board, or a strip of one, as one word for each colour.

use num_traits::{PrimInt, WrappingAdd};

/// The narrowest word that holds a board is the quickest.
pub(super) trait Word:
    PrimInt
    + WrappingAdd
    + Default
    + Into<u128>
    + Send
    + Sync
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + 'static
{
    const BITS: usize;

    /// Keeps the low bits.
    fn truncate(bits: u128) -> Self;
}

macro_rules! words {
    ($($word:ty),+) => {
        $(impl Word for $word {
            const BITS: usize = Self::BITS as usize;

            #[inline]
            fn truncate(bits: u128) -> Self {
                bits as Self
            }
        })+
    };
}

words!(u32, u64, u128);

/// A mask of the lowest `count` bits.
pub(super) fn low_bits(count: usize) -> u128 {
    !u128::MAX.unbounded_shl(count as u32)
}

/// Bit i of each word is set where cell i holds that colour. Above a strip's cells stands the
/// number of such pieces before the strip, less the fewest that there can be:
///
/// ```text
/// board    A A B | A _ B | B A        its goal has no A before the strip, and its start no B
/// a        2     | 1 0 0
/// b        1     | 0 0 1
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(C)]
pub(super) struct State<W> {
    pub(super) a: W,
    pub(super) b: W,
}

impl<W: Word> State<W> {
    pub(super) fn truncate(wide: State<u128>) -> Self {
        Self { a: W::truncate(wide.a), b: W::truncate(wide.b) }
    }

    #[inline]
    pub(super) fn plus(self, change: Self) -> Self {
        Self { a: self.a.wrapping_add(&change.a), b: self.b.wrapping_add(&change.b) }
    }

    #[inline]
    pub(super) fn with_colours_swapped(self) -> Self {
        Self { a: self.b, b: self.a }
    }

    /// Reverses the order of the lowest `cells` bits, and drops what stands above them.
    #[inline]
    pub(super) fn reversed(self, cells: usize) -> Self {
        Self { a: self.a.reverse_bits() >> (W::BITS - cells), b: self.b.reverse_bits() >> (W::BITS - cells) }
    }

    #[inline]
    pub(super) fn mirrored(self, cells: usize) -> Self {
        self.reversed(cells).with_colours_swapped()
    }

    /// This has both colours on every cell, and so equals no real state.
    pub(super) fn nowhere() -> Self {
        Self { a: W::max_value(), b: W::max_value() }
    }

    /// `self == other`, without a branch.
    #[inline]
    pub(super) fn is(self, other: Self) -> bool {
        if W::BITS == 32 {
            // This comparison is most of a look-up in a database, so it is made on one word.
            let joined = |state: Self| state.a.into() as u64 | (state.b.into() as u64) << 32;
            return joined(self) == joined(other);
        }
        ((self.a ^ other.a) | (self.b ^ other.b)).is_zero()
    }

    /// `self < other`, without a branch.
    #[inline]
    pub(super) fn precedes(self, other: Self) -> bool {
        (self.a < other.a) | ((self.a == other.a) & (self.b < other.b))
    }

    /// The hash only says where to look. States are always compared whole.
    #[inline]
    pub(super) fn hash(self) -> u64 {
        // Any two constants with well-mixed bits would do. These are the fractions of √2 and √3.
        let mix = |x: u64, y: u64| {
            let product = u128::from(x ^ 0x6a09_e667_f3bc_c908) * u128::from(y ^ 0xbb67_ae85_84ca_a73b);
            product as u64 ^ (product >> 64) as u64
        };
        let fold = |word: u128| if W::BITS > 64 { mix(word as u64, (word >> 64) as u64) } else { word as u64 };
        mix(fold(self.a.into()), fold(self.b.into()))
    }
}
