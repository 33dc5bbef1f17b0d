//! What every engine knows of a puzzle: its legal moves, the distance that they travel, its symmetries, and the facts
//! about its move graph that follow from the rules.

use super::distance::distance_between;
use super::{Action, Board, Cell, JumpOver, Move, Piece, Puzzle};

/// A puzzle as the engines see it. Making one takes constant time, and each method at most a pass over the board.
#[derive(Clone, Copy)]
pub(crate) struct Model<'p> {
    pub(crate) puzzle: &'p Puzzle,
    /// Whether the move graph has no cycles, because every move goes forward.
    pub(crate) is_acyclic: bool,
    /// Whether every move can be taken back.
    pub(crate) is_reversible: bool,
    /// Whether all paths between two boards are equally long.
    pub(crate) is_graded: bool,
}

/// A map of boards that turns every solution into a solution played backwards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reversal {
    SwapColours,
    Reverse,
}

impl Puzzle {
    pub(crate) fn model(&self) -> Model<'_> {
        let (shape, rules) = (self.start(), self.rules());
        let is_acyclic = rules.is_forward_only();
        // On a line, a move over k pieces of the other colour travels k + 1 cells and makes k
        // pairs cross. So moves = distance − crossings, both of which the board alone decides.
        let counts_crossings = (shape.width() == 1 || shape.height() == 1) && rules.jump_over == JumpOver::Opposite;
        let is_graded = is_acyclic && (rules.distances().count() == 1 || counts_crossings);
        Model { puzzle: self, is_acyclic, is_reversible: rules.is_reversible(), is_graded }
    }
}

impl<'p> Model<'p> {
    pub(crate) fn cells(self) -> usize {
        self.puzzle.start().cells().len()
    }

    pub(crate) fn gaps(self) -> usize {
        self.puzzle.start().count(Cell::Gap)
    }

    /// Every action that touches no wall, by the cell that it ends on.
    pub(crate) fn actions(self) -> impl Iterator<Item = Action> + use<'p> {
        (0..self.cells()).flat_map(move |to| self.actions_into(to))
    }

    pub(crate) fn actions_into(self, to: usize) -> impl Iterator<Item = Action> + use<'p> {
        let (shape, rules) = (self.puzzle.start(), self.puzzle.rules());
        let steps = shape
            .within_reach(to, rules)
            .flat_map(move |from| [Piece::A, Piece::B].map(|piece| Move { from, to, piece }));
        steps.filter_map(move |step| Action::new(shape, rules, step).ok()).filter(move |action| {
            action.jumped().chain([action.step.from, to]).all(|cell| shape.cells()[cell] != Cell::Wall)
        })
    }

    /// The distance that forward moves travel in all, on any way from this board to the goal. `None` if the goal
    /// lies behind it.
    pub(crate) fn distance_left(self, board: &Board) -> Option<u64> {
        distance_between(board, self.puzzle.goal())
    }

    /// The distance left on a line, less the pairs still to cross. That is the number of moves left where none jumps its
    /// own colour, and no move lowers it by more than its distance.
    pub(crate) fn plain_moves_left(self, board: &Board) -> Option<u64> {
        (self.distance_left(board)? + pairs_to_cross(self.puzzle.goal())).checked_sub(pairs_to_cross(board))
    }

    /// The length of every solution of a graded puzzle, if it has one.
    pub(crate) fn graded_length(self) -> Option<u64> {
        let (start, rules) = (self.puzzle.start(), self.puzzle.rules());
        match rules.distances().count() {
            1 => Some(self.distance_left(start)? / rules.longest() as u64),
            _ => self.plain_moves_left(start),
        }
    }

    /// Whether the start and the goal are their own mirror images, so that the image of a solution is one.
    pub(crate) fn has_mirror(self) -> bool {
        [self.puzzle.start(), self.puzzle.goal()].into_iter().all(|board| board.mirrored() == *board)
    }

    pub(crate) fn reversal(self) -> Option<Reversal> {
        let (start, goal) = (self.puzzle.start(), self.puzzle.goal());
        if *goal == start.with_colours_swapped() {
            return Some(Reversal::SwapColours);
        }
        (*goal == start.reversed()).then_some(Reversal::Reverse)
    }
}

/// The pairs of an A and a later B.
fn pairs_to_cross(board: &Board) -> u64 {
    let (mut pairs, mut a_so_far) = (0, 0);
    for &cell in board.cells() {
        a_so_far += u64::from(cell == Cell::A);
        pairs += a_so_far * u64::from(cell == Cell::B);
    }
    pairs
}
