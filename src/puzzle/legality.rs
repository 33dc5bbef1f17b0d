//! Moves on a board of any size: which are legal, and why the others are not.

use super::{Action, Board, Cell, Illegal, Move, Rules};

/// The move must be one that the rules allow on a board of this shape.
impl Move {
    /// How many steps it goes.
    #[inline]
    pub(crate) fn distance(self, shape: &Board, rules: Rules) -> usize {
        rules.distance(shape, self.from, self.to).unwrap_or(0)
    }

    /// Whether this is a slide, rather than a jump.
    #[inline]
    pub(crate) fn is_slide(self, shape: &Board, rules: Rules) -> bool {
        rules.lines.is_step(shape, self.from, self.to)
    }

    pub(crate) fn kind(self, shape: &Board, rules: Rules) -> &'static str {
        if self.is_slide(shape, rules) { "slide" } else { "jump" }
    }
}

impl Board {
    /// The cells at an allowed distance from `cell` along its lines.
    pub(crate) fn within_reach(&self, cell: usize, rules: Rules) -> impl Iterator<Item = usize> {
        let lines = rules.lines;
        rules.distances().flat_map(move |distance| lines.at_distance(self, cell, distance))
    }
}

impl Rules {
    /// The steps between two cells, if they share a line.
    #[inline]
    pub(crate) fn distance(self, shape: &Board, from: usize, to: usize) -> Option<usize> {
        Some(self.lines.route(shape, from, to).ok()?.distance)
    }

    /// What a legal move costs on a board of this shape. Under rules without costs it is 1.
    pub fn cost(self, shape: &Board, step: Move) -> u64 {
        self.cost_of_distance(step.distance(shape, self)) as u64
    }

    /// Judges one move. Both of its cells must be on the board.
    pub(crate) fn check(self, board: &Board, step: Move) -> Result<(), Illegal> {
        let cells = board.cells();
        let piece = cells[step.from].piece().ok_or(Illegal::NoPiece)?;
        if piece != step.piece {
            return Err(Illegal::WrongColour(piece));
        }
        if cells[step.to] != Cell::Gap {
            return Err(Illegal::Occupied);
        }
        let action = Action::new(board, self, step)?;
        action.jumped().try_for_each(|cell| action.may_jump(cells[cell]))
    }

    /// The legal moves of the piece on `from`, whatever the size of the board.
    pub(crate) fn moves_from(self, board: &Board, from: usize) -> impl Iterator<Item = Move> {
        board.within_reach(from, self).filter_map(move |to| self.legal_move(board, from, to))
    }

    /// The legal moves into the gap on `to`, likewise.
    pub(crate) fn moves_into(self, board: &Board, to: usize) -> impl Iterator<Item = Move> {
        board.within_reach(to, self).filter_map(move |from| self.legal_move(board, from, to))
    }

    /// The board after the piece on `from` has gone to `to`. Cells count from 0.
    ///
    /// # Errors
    /// If these rules do not allow that.
    pub fn play(self, board: &Board, from: usize, to: usize) -> Result<Board, Illegal> {
        if from.max(to) >= board.cells().len() {
            return Err(Illegal::OffBoard);
        }
        let step = Move { from, to, piece: board.cells()[from].piece().ok_or(Illegal::NoPiece)? };
        self.check(board, step).map(|()| board.after(step))
    }

    /// Every legal move, in dictionary order. Costs one pass over the board.
    pub fn moves(self, board: &Board) -> Vec<Move> {
        let mut moves: Vec<_> = board.gaps().flat_map(|to| self.moves_into(board, to)).collect();
        moves.sort_unstable();
        moves
    }

    fn legal_move(self, board: &Board, from: usize, to: usize) -> Option<Move> {
        let step = Move { from, to, piece: board.cells()[from].piece()? };
        self.check(board, step).is_ok().then_some(step)
    }
}
