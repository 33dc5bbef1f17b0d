//! The dense rank of a packed board.

use super::Board;
use super::packed::{ones, open_cells};

/// Numbers a puzzle's arrangements from 0 without holes: by group, then by the combination of B's.
pub(crate) struct Ranking {
    open: u64,
    /// `binomials[n][k]` is n choose k.
    binomials: Vec<[u64; 65]>,
    group_size: u64,
    /// `shares[i][k][byte]` is what byte i of a combination adds to its rank, after k lower B's.
    shares: Vec<Vec<[u64; 256]>>,
}

impl Ranking {
    /// The arrangements of `start` must number less than 2^64.
    pub(super) fn new(start: &Board) -> Self {
        let mut binomials = vec![[0; 65]; 65];
        for n in 0..=64 {
            binomials[n][0] = 1;
            for k in 1..=n {
                binomials[n][k] = binomials[n - 1][k - 1] + binomials[n - 1][k];
            }
        }
        let (a, b) = start.sides();
        let share = |index: usize, lower: usize, byte: usize| -> u64 {
            ones(byte as u64).zip(lower + 1..=b).map(|(bit, k)| binomials[8 * index + bit][k]).sum()
        };
        let tables = |index| (0..=b).map(|lower| std::array::from_fn(|byte| share(index, lower, byte))).collect();
        let shares = (0..(a + b).div_ceil(8)).map(tables).collect();
        Self { open: open_cells(start), group_size: binomials[a + b][b], binomials, shares }
    }

    /// The rank of each board of one group, as a function of its colours.
    pub(crate) fn within(&self, gaps: u64) -> impl Fn(u64) -> u64 {
        let among_open = |cell: usize| (self.open & ((1 << cell) - 1)).count_ones() as usize;
        let group: u64 = ones(gaps).zip(1..).map(|(cell, k)| self.binomials[among_open(cell)][k]).sum();
        let holes = !(self.open & !gaps) & (u64::MAX >> self.open.leading_zeros());
        move |colours| {
            let (mut pieces, mut holes) = (colours, holes);
            while holes != 0 {
                let below = (holes - 1) & !holes;
                pieces = (pieces & below) | ((pieces >> 1) & !below);
                holes = (holes & (holes - 1)) >> 1;
            }
            let (mut rank, mut lower) = (group * self.group_size, 0);
            for (shares, byte) in self.shares.iter().zip(pieces.to_le_bytes()) {
                rank += shares[lower][usize::from(byte)];
                lower += usize::from(ONES_IN_BYTE[usize::from(byte)]);
            }
            rank
        }
    }
}

/// A default x86-64 build has no instruction that counts bits.
const ONES_IN_BYTE: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 1);
    while byte < 256 {
        table[byte] = table[byte / 2] + (byte % 2) as u8;
        byte += 1;
    }
    table
};
