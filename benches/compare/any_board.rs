//! Any row or grid of up to 32 cells under the classic rules, for the general libraries.

use crate::baselines::Moves;

/// The low half of a word has a bit for each A, and the high half one for each B.
pub struct AnyBoard {
    start: u64,
    cells: u32,
    /// For each cell that a piece may land on: the bits that a move needs, and those that it flips.
    landings: Vec<Vec<(u64, u64)>>,
}

impl AnyBoard {
    pub fn new(text: &str) -> Self {
        let rows: Vec<_> = text.split('/').collect();
        let (width, cells) = (rows[0].len(), rows.concat());
        let bit = |cell: usize, is_b: bool| 1u64 << (cell + 32 * usize::from(is_b));
        let mut landings = vec![Vec::new(); cells.len()];
        for (low, stride, distance) in
            (0..cells.len()).flat_map(|low| [(low, 1, 1), (low, 1, 2), (low, width, 1), (low, width, 2)])
        {
            let high = low + stride * distance;
            if high >= cells.len() || (stride == 1 && high / width != low / width) {
                continue;
            }
            for (from, to, is_b) in [(low, high, false), (high, low, true)] {
                let jumped = if distance == 2 { bit(low + stride, !is_b) } else { 0 };
                landings[to].push((bit(from, is_b) | jumped, bit(from, is_b) | bit(to, is_b)));
            }
        }
        let pieces = cells.char_indices().filter(|&(_, symbol)| symbol != '_');
        Self {
            start: pieces.map(|(cell, symbol)| bit(cell, symbol == 'B')).sum(),
            cells: u32::MAX >> (32 - cells.len()),
            landings,
        }
    }
}

impl Moves for AnyBoard {
    fn start(&self) -> u64 {
        self.start
    }

    #[inline]
    fn successors(&self, board: u64) -> impl Iterator<Item = u64> {
        let mut gaps = self.cells & !(board as u32) & !((board >> 32) as u32);
        let landings = std::iter::from_fn(move || {
            let landings = self.landings.get(gaps.trailing_zeros() as usize)?;
            gaps &= gaps - 1;
            Some(landings)
        });
        landings.flatten().filter(move |&&(needs, _)| board & needs == needs).map(move |&(_, flips)| board ^ flips)
    }
}
