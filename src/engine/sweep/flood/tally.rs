//! Counts the moves and the dead ends of a block, a row at a time.

use super::block::Block;
use super::matrix::row_of;
use crate::engine::layer::Totals;
use crate::puzzle::{CrossingMove, Cut, Half, MoveTable};
use crate::{Resources, Result, parallel};

const ROWS_A_TASK: usize = 256;

/// What the heads of a block allow, as sets of columns.
struct HeadMoves<'c> {
    /// Set k has the heads whose number of inner moves has bit k set.
    binary_digits: Vec<Vec<u64>>,
    without_inner_moves: Vec<u64>,
    of_goals: Vec<u64>,
    /// Each crossing move that any head allows, with those heads.
    crossing: Vec<(&'c CrossingMove, Vec<u64>)>,
}

impl<'c> HeadMoves<'c> {
    fn of(block: &Block, cut: &'c Cut, table: &MoveTable) -> Self {
        let heads = &block.heads.halves;
        let inner_moves: Vec<_> = heads.iter().map(|&head| cut.successors(head).count()).collect();
        let digits = inner_moves.iter().max().map_or(0, |most| usize::BITS - most.leading_zeros());
        let with_digit = |digit| row_of(inner_moves.iter().map(|moves| (moves >> digit) & 1 == 1));
        let allowing = |step: &CrossingMove| row_of(heads.iter().map(|&head| step.head.apply(head).is_some()));
        let crossing = cut.crossing.iter().map(|step| (step, allowing(step)));
        Self {
            binary_digits: (0..digits).map(with_digit).collect(),
            without_inner_moves: row_of(inner_moves.iter().map(|&moves| moves == 0)),
            of_goals: row_of(heads.iter().map(|&head| cut.is_half_of_a_goal(head, Half::Head, table))),
            crossing: crossing.filter(|(_, columns)| columns.iter().any(|&word| word != 0)).collect(),
        }
    }
}

/// A goal without a move is no dead end, and so does not count as stuck.
pub(super) fn totals(block: &Block, cut: &Cut, table: &MoveTable, resources: &Resources) -> Result<Totals> {
    let heads = HeadMoves::of(block, cut, table);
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
                remove_columns(&mut stuck_heads, columns);
            }
            let tail_moves = cut.successors(tail).count() as u64;
            if tail_moves > 0 {
                totals.edges += tail_moves * count_shared(boards, boards);
                continue;
            }
            if cut.is_half_of_a_goal(tail, Half::Tail, table) {
                remove_columns(&mut stuck_heads, &heads.of_goals);
            }
            totals.stuck += count_shared(boards, &stuck_heads);
        }
        Ok(totals)
    };
    let mut totals = Totals { states: block.boards, ..Totals::default() };
    for share in parallel::try_map(block.tails.halves.chunks(ROWS_A_TASK).enumerate(), of_task)? {
        totals += share;
    }
    Ok(totals)
}

fn remove_columns(row: &mut [u64], columns: &[u64]) {
    for (word, columns) in row.iter_mut().zip(columns) {
        *word &= !columns;
    }
}

/// The number of columns that two rows both have.
fn count_shared(row: &[u64], other: &[u64]) -> u64 {
    row.iter().zip(other).map(|(x, y)| u64::from((x & y).count_ones())).sum()
}
