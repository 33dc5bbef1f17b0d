//! The board in hand, in a form that tells its safe moves at once, so that no solution is sought in vain.

use super::row_walker::RowWalker;
use crate::engine::DistanceTable;
use crate::puzzle::Measure;
use crate::{Board, Move, Puzzle};

pub(super) enum Position {
    OnRow(Box<RowWalker>),
    InTable { table: DistanceTable, measure: Measure, board: Board },
}

/// A safe move, and the length of the best solution that it begins, or a number that stands in for that: the lower, the better.
pub(super) type SafeMove = (Move, u64);

impl Position {
    /// In dictionary order. There is none on the goal, where a solution ends.
    pub(super) fn safe_moves(&self, puzzle: &Puzzle) -> Vec<SafeMove> {
        match self {
            Self::OnRow(walker) => walker.safe_moves().into_iter().map(|step| (step, walker.rank(step))).collect(),
            Self::InTable { board, .. } if puzzle.is_goal(board) => Vec::new(),
            Self::InTable { table, measure, board } => {
                let length = |step| if *measure == Measure::Cost { puzzle.rules().cost(board, step) } else { 1 };
                let safe = |step| Some((step, length(step) + table.moves_left(&board.after(step))?));
                puzzle.rules().moves(board).into_iter().filter_map(safe).collect()
            }
        }
    }

    /// The move must be a safe one.
    pub(super) fn play(&mut self, step: Move) {
        match self {
            Self::OnRow(walker) => walker.play(step),
            Self::InTable { board, .. } => board.play(step),
        }
    }

    pub(super) fn restart(&mut self, puzzle: &Puzzle) {
        match self {
            Self::OnRow(walker) => walker.restart(puzzle.start()),
            Self::InTable { board, .. } => board.clone_from(puzzle.start()),
        }
    }
}
