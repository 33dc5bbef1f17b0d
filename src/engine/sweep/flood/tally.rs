//! Counts the moves and the stuck boards of a block, a row at a time.

use super::block::Block;
use super::matrix::row_of;
use crate::engine::layer::Totals;
use crate::puzzle::{CrossingMove, Cut};
use crate::{Resources, Result, parallel};

const ROWS_A_TASK: usize = 256;

/// What the heads of a block allow, as sets of columns.
struct HeadMoves<'c> {
    /// Set k has the heads whose number of inner moves has bit k set.
    binary_digits: Vec<Vec<u64>>,
    without_inner_moves: Vec<u64>,
    /// Each crossing move that any head allows, with those heads.
    crossing: Vec<(&'c CrossingMove, Vec<u64>)>,
}

impl<'c> HeadMoves<'c> {
    fn of(block: &Block, cut: &'c Cut) -> Self {
        let inner_moves: Vec<_> = block.heads.halves.iter().map(|&head| cut.successors(head).count()).collect();
        let digits = inner_moves.iter().max().map_or(0, |most| usize::BITS - most.leading_zeros());
        let with_digit = |digit| row_of(inner_moves.iter().map(|moves| (moves >> digit) & 1 == 1));
        let crossing = cut.crossing.iter().map(|step| (step, block.columns_for(step)));
        Self {
            binary_digits: (0..digits).map(with_digit).collect(),
            without_inner_moves: row_of(inner_moves.iter().map(|&moves| moves == 0)),
            crossing: crossing.filter(|(_, columns)| columns.iter().any(|&word| word != 0)).collect(),
        }
    }
}

pub(super) fn totals(block: &Block, cut: &Cut, resources: &Resources) -> Result<Totals> {
    let heads = HeadMoves::of(block, cut);
    let of_task = |(task, tails): (usize, &[_])| {
        resources.check_stop()?;
        let mut totals = Totals::default();
        let mut stuck_heads = heads.without_inner_moves.clone();
        for (row, &tail) in (task * ROWS_A_TASK..).zip(tails) {
            let boards = block.bits.row(row);
            for (digit, columns) in heads.binary_digits.iter().enumerate() {
                totals.edges += count_shared(boards, columns) << digit;
            }
            stuck_heads.copy_from_slice(&heads.without_inner_moves);
            for (_, columns) in heads.crossing.iter().filter(|(step, _)| step.tail.apply(tail).is_some()) {
                totals.edges += count_shared(boards, columns);
                for (stuck, movable) in stuck_heads.iter_mut().zip(columns) {
                    *stuck &= !movable;
                }
            }
            match cut.successors(tail).count() as u64 {
                0 => totals.stuck += count_shared(boards, &stuck_heads),
                tail_moves => totals.edges += tail_moves * count_shared(boards, boards),
            }
        }
        Ok(totals)
    };
    let mut totals = Totals { states: block.boards, ..Totals::default() };
    for share in parallel::try_map(block.tails.halves.chunks(ROWS_A_TASK).enumerate(), of_task)? {
        totals += share;
    }
    Ok(totals)
}

/// The number of columns that two rows both have.
fn count_shared(row: &[u64], other: &[u64]) -> u64 {
    row.iter().zip(other).map(|(x, y)| u64::from((x & y).count_ones())).sum()
}
