//! The board in hand, in a form that tells its safe moves at once, so that no solution is sought in vain.

use super::row_walker::RowWalker;
use crate::engine::guided::Region;
use crate::engine::{MoveGraph, Node};
use crate::{Board, Move, Puzzle};

pub(super) enum Position {
    OnRow(Box<RowWalker>),
    InRegion { region: Box<Region>, board: Board },
    InGraph { graph: Box<MoveGraph>, node: Node },
}

/// A safe move, and the fewest moves after it, or a number that stands in for them: the lower, the better.
pub(super) type SafeMove = (Move, u64);

impl Position {
    /// In dictionary order. There is none on the goal, where a solution ends.
    pub(super) fn safe_moves(&self, puzzle: &Puzzle) -> Vec<SafeMove> {
        match self {
            Self::OnRow(walker) => walker.safe_moves().into_iter().map(|step| (step, walker.rank(step))).collect(),
            Self::InRegion { region, board } => {
                let safe = |step| Some((step, region.moves_left(&board.after(step))?));
                puzzle.rules().moves(board).into_iter().filter_map(safe).collect()
            }
            Self::InGraph { graph, node } if graph.is_goal(*node) => Vec::new(),
            Self::InGraph { graph, node } => {
                let safe = |(step, next)| Some((step, graph.moves_left(next)?.into()));
                graph.moves(*node).into_iter().filter_map(safe).collect()
            }
        }
    }

    /// The move must be a safe one.
    pub(super) fn play(&mut self, step: Move) {
        match self {
            Self::OnRow(walker) => walker.play(step),
            Self::InRegion { board, .. } => board.play(step),
            Self::InGraph { graph, node } => {
                *node =
                    graph.moves(*node).into_iter().find(|&(other, _)| other == step).map_or(*node, |(_, next)| next);
            }
        }
    }

    pub(super) fn restart(&mut self, puzzle: &Puzzle) {
        match self {
            Self::OnRow(walker) => walker.restart(puzzle.start()),
            Self::InRegion { board, .. } => board.clone_from(puzzle.start()),
            Self::InGraph { node, .. } => *node = MoveGraph::START,
        }
    }
}
