//! A sorted set of boards that is quick to say that it lacks one.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::Result;
use crate::puzzle::Word;
use crate::resources::Buffer;

/// The filter has so many bits for each board, and lets about one in so many of the other boards through.
const FILTER_BITS_A_BOARD: usize = 16;

/// The boards of one depth and one waste. It is never empty.
pub(super) struct Layer<W> {
    pub(super) boards: Buffer<W>,
    /// Each board has set the bit of its hash. A set bit proves nothing, so the boards themselves are then searched.
    filter: Buffer<u64>,
}

impl<W: Word> Layer<W> {
    /// The boards must be sorted.
    pub(super) fn new(boards: Buffer<W>) -> Result<Self> {
        let filter = Buffer::zeroed((boards.len() * FILTER_BITS_A_BOARD).div_ceil(64), &boards)?;
        let mut layer = Self { boards, filter };
        for place in 0..layer.boards.len() {
            let (word, bit) = layer.bit_of(layer.boards[place]);
            layer.filter[word] |= bit;
        }
        Ok(layer)
    }

    #[inline]
    fn bit_of(&self, board: W) -> (usize, u64) {
        let hash = FxBuildHasher.hash_one(board);
        let word = (u128::from(hash.wrapping_mul(0x9e37_79b9_7f4a_7c15)) * self.filter.len() as u128) >> 64;
        (word as usize, 1 << (hash % 64))
    }

    #[inline]
    pub(super) fn contains(&self, board: W) -> bool {
        let (word, bit) = self.bit_of(board);
        self.filter[word] & bit != 0 && self.boards.binary_search(&board).is_ok()
    }

    /// Takes its own boards out of a sorted list.
    pub(super) fn remove_from(&self, sorted: &mut Buffer<W>) {
        let mut own = self.boards.iter().peekable();
        sorted.retain(|board| {
            while own.next_if(|&earlier| earlier < board).is_some() {}
            own.peek() != Some(&board)
        });
    }
}
