//! What every engine knows of a puzzle: its legal moves, its symmetries, and the facts about its move graph that follow
//! from the rules.
//!
//! The model hides the boards and the rules. A search gets its start and its goal packed, from a
//! [`MoveTable`](super::MoveTable). Whatever needs to know that the board is a grid must ask for a [`PlainGrid`].

use num_bigint::BigUint;

use super::coding::Coding;
use super::{Action, Board, Cell, Grouping, JumpOver, Lines, Mirror, Move, Packed, Piece, PlainGrid, Puzzle, Ranking};
use crate::Limit;

/// A move table has at most this many swaps for one action of one kind of piece.
const MAX_SWAPS_AN_ACTION: usize = 1024;

/// What the length of a path counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Measure {
    Moves,
    Cost,
}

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
    measure: Measure,
}

/// A map of boards that turns every solution into a solution played backwards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reversal {
    SwapColours,
    Reverse,
}

impl Puzzle {
    fn is_line(&self) -> bool {
        self.rules.lines == Lines::Straight && (self.start.width() == 1 || self.start.is_row())
    }

    pub(crate) fn model(&self) -> Model<'_> {
        let rules = self.rules();
        let is_acyclic = rules.is_forward_only() && rules.lines.steepest_step().is_some();
        // On a line, a move over k pieces of the other colour travels k + 1 cells and makes k
        // pairs cross. So moves = distance − crossings, both of which the board alone decides.
        let counts_crossings = self.is_line() && rules.jump_over == JumpOver::Opposite;
        let distance_tells_moves =
            rules.lines == Lines::Straight && (rules.distances().count() == 1 || counts_crossings);
        let is_graded = is_acyclic && distance_tells_moves && !rules.gaps_anywhere;
        Model { puzzle: self, is_acyclic, is_reversible: rules.is_reversible(), is_graded, measure: Measure::Moves }
    }
}

impl<'p> Model<'p> {
    /// The same puzzle for a search in which a board's layer is its depth in this measure. Such a search must keep a
    /// record of the boards that it has seen, so the model forgets what would let it do without.
    pub(crate) fn by_depth(self, measure: Measure) -> Self {
        let is_reversible = self.is_reversible && measure == Measure::Moves;
        Self { is_acyclic: false, is_graded: false, is_reversible, measure, ..self }
    }

    /// What an action adds to the depth.
    pub(super) fn length_of(self, action: Action) -> usize {
        match self.measure {
            Measure::Moves => 1,
            Measure::Cost => self.puzzle.rules().cost_of_distance(action.distance),
        }
    }

    pub(crate) fn has_costs(self) -> bool {
        self.puzzle.rules().has_costs()
    }

    /// Whether there is a goal for each way to place the gaps.
    pub(crate) fn has_gaps_anywhere(self) -> bool {
        self.puzzle.rules().gaps_anywhere
    }

    /// Whether the pieces move along a single row or column.
    pub(crate) fn is_line(self) -> bool {
        self.puzzle.is_line()
    }

    /// Refuses numbered pieces that a [`Packed`] board cannot tell apart, or not with a table of moves that is of use.
    pub(crate) fn check_kinds(self) -> Result<(), Limit> {
        if !self.start().is_numbered() {
            return Ok(());
        }
        let coding = Coding::of(self.start());
        let (puzzle, kinds, cells) = (self.name().into(), coding.kinds().len(), self.cells());
        if cells * coding.bits > Packed::MAX_CELLS {
            return Err(Limit::PackedKinds { puzzle, kinds, cells, limit: Packed::MAX_CELLS / coding.bits });
        }
        let swaps = |action: Action| {
            action.jumps_only.map_or(1, |side| coding.blocks_of(side).len().saturating_pow(action.distance as u32 - 1))
        };
        match self.actions().filter(|&action| swaps(action) > MAX_SWAPS_AN_ACTION).map(|action| action.distance).min() {
            Some(too_long) => Err(Limit::JumpedKinds { puzzle, kinds, limit: too_long - 1 }),
            None => Ok(()),
        }
    }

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

    /// Numbers the arrangements, for boards that are grouped in this way. There must be fewer than 2^64. Those of numbered
    /// pieces have no ranking.
    pub(crate) fn ranking(self, grouping: Grouping) -> Option<Ranking> {
        (!self.start().is_numbered()).then(|| Ranking::new(&grouping.visible(self.start())))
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
        let (start, image) = (self.start(), self.start().mirrored());
        image.has_walls_of(start) && start.check_pieces_of(&image).is_ok()
    }

    /// Whether the start and the goal are their own mirror images, so that the image of a solution is one. A
    /// [`Mirror`] knows no numbers, and a search that uses one seeks a single goal.
    pub(crate) fn has_mirror(self) -> bool {
        !self.start().is_numbered()
            && !self.has_gaps_anywhere()
            && [self.start(), self.goal()].into_iter().all(|board| board.mirrored() == *board)
    }

    /// The symmetries of packed boards that are grouped in this way. Their pieces must have no numbers.
    pub(crate) fn mirror(self, grouping: Grouping) -> Mirror {
        Mirror::new(self.start(), grouping)
    }

    /// What gives the mirror image of a board that is not folded. The [shape must be symmetric](Self::has_symmetric_shape).
    pub(crate) fn plain_mirror(self) -> impl Fn(Packed) -> Packed {
        let start = self.start();
        let mirror = self.mirror(Grouping::plain(start));
        move |board| {
            if start.is_numbered() { Packed::new(&board.widen().unpack(start).mirrored()) } else { mirror.of(board) }
        }
    }

    pub(crate) fn reversal(self) -> Option<Reversal> {
        self.plain_grid()?;
        if *self.goal() == self.start().with_colours_swapped() {
            return Some(Reversal::SwapColours);
        }
        (*self.goal() == self.start().reversed()).then_some(Reversal::Reverse)
    }
}
