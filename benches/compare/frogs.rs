//! Dudeney's numbered frogs, in a row or a ring, for the general libraries.

use crate::baselines::Moves;

const BITS_A_CELL: u32 = 4;

/// One gap, on the first cell, and up to 15 frogs that slide or jump either way. A cell holds its frog's number, or 0.
pub struct Frogs {
    frogs: u32,
    /// For each cell of the gap, the lowest bits of the cells whose frogs can move there.
    movers: Vec<Vec<u32>>,
}

impl Frogs {
    pub fn new(frogs: u32, is_ring: bool) -> Self {
        let cells = frogs + 1;
        let is_near = |x: u32, y: u32| {
            let apart = x.abs_diff(y);
            apart > 0 && (apart <= 2 || (is_ring && cells - apart <= 2))
        };
        let movers_to = |gap| (0..cells).filter(|&cell| is_near(cell, gap)).map(|cell| cell * BITS_A_CELL).collect();
        Self { frogs, movers: (0..cells).map(movers_to).collect() }
    }

    /// The frogs in the opposite order.
    pub fn goal(&self) -> u64 {
        board_of((1..=self.frogs).rev())
    }
}

fn board_of(frogs: impl Iterator<Item = u32>) -> u64 {
    frogs.zip(1..).map(|(frog, cell)| u64::from(frog) << (cell * BITS_A_CELL)).sum()
}

impl Moves for Frogs {
    fn start(&self) -> u64 {
        board_of(1..=self.frogs)
    }

    #[inline]
    fn successors(&self, board: u64) -> impl Iterator<Item = u64> {
        // Taking 1 from every cell first sets a top bit that was clear on the lowest cell that holds 0.
        let borrows = board.wrapping_sub(u64::MAX / 15) & !board & (u64::MAX / 15 * 8);
        let gap = borrows.trailing_zeros() / BITS_A_CELL;
        self.movers[gap as usize].iter().map(move |&from| {
            let frog = (board >> from) & 15;
            board - (frog << from) + (frog << (gap * BITS_A_CELL))
        })
    }
}
