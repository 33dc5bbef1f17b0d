//! What every engine knows of a puzzle: its legal moves, its symmetries, and the facts about its move graph that follow
//! from the rules.
//!
//! The model hides the boards and the rules. A search gets its start and its goal packed, from a
//! [`MoveTable`](super::MoveTable). Whatever needs to know that the board is a grid must ask for a [`PlainGrid`].

use num_bigint::BigUint;

use super::{Action, Board, Cell, Grouping, JumpOver, Lines, Mirror, Move, Piece, PlainGrid, Puzzle, Ranking};

/// A puzzle as the engines see it. Making one takes constant time, and each method at most a pass over the board.
#[derive(Clone, Copy)]
pub(crate) struct Model<'p> {
    puzzle: &'p Puzzle,
    /// Whether the move graph has no cycles, because every move goes forward on lines that never come back.
    pub(crate) is_acyclic: bool,
    /// Whether every move can be taken back.
    pub(crate) is_reversible: bool,
    /// Whether all paths between two boards are equally long, and so are all solutions.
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
        let is_acyclic = rules.is_forward_only() && rules.lines.steepest_step().is_some();
        // On a line, a move over k pieces of the other colour travels k + 1 cells and makes k
        // pairs cross. So moves = distance − crossings, both of which the board alone decides.
        let is_line = self.start.width() == 1 || self.start.is_row();
        let counts_crossings = is_line && rules.jump_over == JumpOver::Opposite;
        let distance_tells_moves =
            rules.lines == Lines::Straight && (rules.distances().count() == 1 || counts_crossings);
        let is_graded = is_acyclic && distance_tells_moves && !rules.gaps_anywhere;
        Model { puzzle: self, is_acyclic, is_reversible: rules.is_reversible(), is_graded }
    }
}

impl<'p> Model<'p> {
    /// The name of the puzzle, for messages.
    pub(crate) fn name(self) -> &'p str {
        self.puzzle.name()
    }

    /// The puzzle as a plain two-colour grid, if it is one.
    pub(crate) fn plain_grid(self) -> Option<PlainGrid<'p>> {
        self.puzzle.plain_grid()
    }

    /// What keeps the puzzle from being a plain two-colour grid, in words.
    pub(crate) fn wider_feature(self) -> Option<&'static str> {
        self.puzzle.wider_feature()
    }

    /// A copy of the puzzle, for a result that outlives the search and must show its boards.
    pub(crate) fn to_puzzle(self) -> Puzzle {
        self.puzzle.clone()
    }

    pub(super) fn start(self) -> &'p Board {
        self.puzzle.start()
    }

    pub(super) fn goal(self) -> &'p Board {
        self.puzzle.goal()
    }

    pub(crate) fn cells(self) -> usize {
        self.start().cells().len()
    }

    pub(crate) fn gaps(self) -> usize {
        self.start().count(Cell::Gap)
    }

    /// All ways to place the pieces on the open cells.
    pub(crate) fn arrangements(self) -> BigUint {
        self.puzzle.arrangements()
    }

    /// About as many as the [arrangements](Self::arrangements). It spares a batch, which plans for each of its lines,
    /// the arithmetic on large numbers.
    pub(crate) fn rough_arrangements(self) -> f64 {
        let mut arrangements = 1.0;
        let mut placed = 0.0;
        for count in self.start().kinds().into_values().chain([self.gaps()]) {
            for alike in 1..=count {
                placed += 1.0;
                arrangements *= placed / alike as f64;
            }
        }
        arrangements.round()
    }

    /// Numbers the arrangements, for boards that are grouped in this way. There must be fewer than 2^64.
    pub(crate) fn ranking(self, grouping: Grouping) -> Ranking {
        Ranking::new(&grouping.visible(self.start()))
    }

    /// Every action that touches no wall, by the cell that it ends on.
    pub(crate) fn actions(self) -> impl Iterator<Item = Action> + use<'p> {
        (0..self.cells()).flat_map(move |to| self.actions_into(to))
    }

    pub(crate) fn actions_into(self, to: usize) -> impl Iterator<Item = Action> + use<'p> {
        let (shape, rules) = (self.start(), self.puzzle.rules());
        let steps = shape
            .within_reach(to, rules)
            .flat_map(move |from| [Piece::A, Piece::B].map(|piece| Move { from, to, piece }));
        steps.filter_map(move |step| Action::new(shape, rules, step).ok()).filter(move |action| {
            action.jumped().chain([action.step.from, to]).all(|cell| shape.cells()[cell] != Cell::Wall)
        })
    }

    /// Whether a legal move is a slide, rather than a jump.
    pub(crate) fn is_slide(self, step: Move) -> bool {
        step.is_slide(self.start(), self.puzzle.rules())
    }

    /// No move goes more steps than this.
    pub(crate) fn longest_move(self) -> usize {
        self.puzzle.rules().longest()
    }

    /// No forward move raises the potential of a board by more than this.
    pub(crate) fn highest_rise(self) -> usize {
        self.longest_move() * self.steepest_step()
    }

    /// No play of forward moves raises it by more than this, since no piece takes more steps than lead across and down
    /// the board to gain all that it can.
    pub(crate) fn most_distance(self) -> u64 {
        (self.cells() * self.steepest_step()) as u64 * (self.start().width() + self.start().height()) as u64
    }

    fn steepest_step(self) -> usize {
        self.puzzle.rules().lines.steepest_step().unwrap_or(1)
    }

    /// Whether the goal has no legal move.
    pub(crate) fn goal_is_stuck(self) -> bool {
        self.puzzle.rules().moves(self.goal()).is_empty()
    }

    /// The layer in which a [`MoveTable`](super::MoveTable) puts the goal, if the moves tell that without a search. In a
    /// graded puzzle, that is the length of every solution. It gives `None` too if the goal lies behind the start.
    pub(crate) fn goal_layer(self) -> Option<u64> {
        if !self.is_acyclic {
            return None;
        }
        let grid = self.plain_grid()?;
        let distance = grid.distance_left(grid.start())?;
        if !self.is_graded {
            Some(distance)
        } else if grid.rules().distances().count() == 1 {
            Some(distance / self.longest_move() as u64)
        } else {
            grid.plain_moves_left(grid.start())
        }
    }

    /// Whether the mirror image of every arrangement is one too, and that of every move a move. The start and the goal
    /// need not be symmetric.
    pub(crate) fn has_symmetric_shape(self) -> bool {
        self.start().reversed().has_walls_of(self.start())
    }

    /// Whether the start and the goal are their own mirror images, so that the image of a solution is one.
    pub(crate) fn has_mirror(self) -> bool {
        [self.start(), self.goal()].into_iter().all(|board| board.mirrored() == *board)
    }

    /// The symmetries of packed boards that are grouped in this way.
    pub(crate) fn mirror(self, grouping: Grouping) -> Mirror {
        Mirror::new(self.start(), grouping)
    }

    /// The mirror of boards that are not folded.
    pub(crate) fn plain_mirror(self) -> Mirror {
        self.mirror(Grouping::plain(self.start()))
    }

    pub(crate) fn reversal(self) -> Option<Reversal> {
        if *self.goal() == self.start().with_colours_swapped() {
            return Some(Reversal::SwapColours);
        }
        (*self.goal() == self.start().reversed()).then_some(Reversal::Reverse)
    }
}
