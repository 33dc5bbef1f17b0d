//! One solution as a list of moves, for boards that are too large to keep in a table.

use crate::{Board, Move, Piece, Puzzle};

pub(crate) struct Route {
    start: Board,
    pub(crate) moves: Vec<Move>,
    /// No solution has fewer moves.
    pub(crate) at_least: u64,
}

impl Route {
    /// # Panics
    /// If the moves are no solution. A heuristic finds them, so they are replayed before anyone relies on them.
    pub(super) fn new(puzzle: &Puzzle, moves: Vec<Move>, at_least: u64) -> Self {
        let mut board = puzzle.start().clone();
        for &step in &moves {
            puzzle.rules().check(&board, step).expect("a route has only legal moves");
            board.play(step);
        }
        assert!(board == *puzzle.goal(), "a route ends on the goal");
        Self { start: puzzle.start().clone(), moves, at_least }
    }

    /// The side that moves first.
    pub(super) fn opener(&self) -> Option<Piece> {
        self.moves.first().map(|step| step.piece)
    }

    /// The same solution with the sides exchanged. The puzzle must be its own mirror image.
    pub(super) fn mirrored(mut self) -> Self {
        let last = self.start.cells().len() - 1;
        for step in &mut self.moves {
            *step = Move { from: last - step.from, to: last - step.to, piece: step.piece.opponent() };
        }
        self
    }

    /// It gives `None` for a board that the route does not pass, and replays the route to find out.
    pub(super) fn moves_left(&self, wanted: &Board) -> Option<u64> {
        let mut board = self.start.clone();
        let mut moves = self.moves.iter();
        while board != *wanted {
            board.play(*moves.next()?);
        }
        Some(moves.len() as u64)
    }
}
