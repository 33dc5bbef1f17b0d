//! What every engine knows of a puzzle: its legal moves, the distance that they travel, its symmetries, and the facts
//! about its move graph that follow from the rules.

use super::{Action, Cell, JumpOver, Move, Piece, PlainGrid, Puzzle};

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
        let rules = self.rules();
        let is_acyclic = rules.is_forward_only();
        // On a line, a move over k pieces of the other colour travels k + 1 cells and makes k
        // pairs cross. So moves = distance − crossings, both of which the board alone decides.
        let counts_crossings =
            self.plain_grid().is_some_and(PlainGrid::is_line) && rules.jump_over == JumpOver::Opposite;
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

    /// The puzzle as a plain two-colour grid, if it is one.
    pub(crate) fn plain_grid(self) -> Option<PlainGrid<'p>> {
        self.puzzle.plain_grid()
    }

    /// The name of the puzzle, for messages.
    pub(crate) fn name(self) -> &'p str {
        self.puzzle.name()
    }

    /// The layer in which a [`MoveTable`](super::MoveTable) puts the goal, if the moves tell that without a search. In a
    /// graded puzzle, that is the length of every solution. It gives `None` too if the goal lies behind the start.
    pub(crate) fn goal_layer(self) -> Option<u64> {
        let grid = self.plain_grid().filter(|_| self.is_acyclic)?;
        let distance = grid.distance_left(grid.start())?;
        if !self.is_graded {
            Some(distance)
        } else if grid.rules().distances().count() == 1 {
            Some(distance / grid.rules().longest() as u64)
        } else {
            grid.plain_moves_left(grid.start())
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
