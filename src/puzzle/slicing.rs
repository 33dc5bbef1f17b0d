//! A grid cut into its rows or its columns, with the waste of its moves charged to the slices that they join.
//!
//! Forward moves fix the distance that a solution travels. A move's *waste* is by how much it falls short of the
//! longest move, so the solutions of least waste are those of fewest moves. Each end of a move pays that waste to the
//! slice that it lies in. A solution's waste is therefore the sum of what its slices were paid:
//!
//! ```text
//! 2 × (longest move × moves − distance)
//! ```

use std::borrow::Cow;

use super::distance::distance_between;
use super::{Action, Board, Cell, Model, Move, PlainGrid, Puzzle};

/// A plain grid with forward moves, turned so that its *slices* are its rows. A *cut* lies between two slices.
#[derive(Clone)]
pub(crate) struct Slicing {
    turned: Puzzle,
    is_transposed: bool,
    actions: Vec<Action>,
    /// The distance of the longest action.
    longest: u64,
    crossings: Option<Vec<Crossings>>,
}

/// The pieces that every solution takes across one cut: the A's downward, and the B's upward.
#[derive(Clone, Copy, Default)]
pub(crate) struct Crossings {
    pub(crate) a: usize,
    pub(crate) b: usize,
}

impl Crossings {
    pub(crate) fn total(self) -> usize {
        self.a + self.b
    }
}

impl Slicing {
    pub(crate) fn by_rows(grid: PlainGrid) -> Self {
        Self::of_rows(grid.puzzle().clone())
    }

    pub(crate) fn by_columns(grid: PlainGrid) -> Self {
        Self { is_transposed: true, ..Self::of_rows(grid.transposed()) }
    }

    fn of_rows(turned: Puzzle) -> Self {
        let actions: Vec<_> = turned.model().actions().collect();
        let longest = actions.iter().map(|action| action.distance).max().unwrap_or(1) as u64;
        let crossings = crossings(turned.start(), turned.goal());
        Self { turned, is_transposed: false, actions, longest, crossings }
    }

    /// The name of the puzzle, for messages.
    pub(crate) fn name(&self) -> &str {
        self.turned.name()
    }

    /// The model of the turned puzzle.
    pub(crate) fn model(&self) -> Model<'_> {
        self.turned.model()
    }

    /// The start, with a slice in each row.
    pub(crate) fn start(&self) -> &Board {
        self.turned.start()
    }

    /// The goal, with a slice in each row.
    pub(crate) fn goal(&self) -> &Board {
        self.turned.goal()
    }

    /// Turns a board of the original puzzle as the start and the goal were turned.
    pub(crate) fn turn<'b>(&self, board: &'b Board) -> Cow<'b, Board> {
        if self.is_transposed { Cow::Owned(board.transposed()) } else { Cow::Borrowed(board) }
    }

    /// Turns a move of the original puzzle likewise.
    pub(crate) fn turn_move(&self, step: Move) -> Move {
        if self.is_transposed { transposed(step, self.slices(), self.slice_cells()) } else { step }
    }

    /// The move of the original puzzle that a move of the turned one stands for.
    pub(crate) fn turn_move_back(&self, step: Move) -> Move {
        if self.is_transposed { transposed(step, self.slice_cells(), self.slices()) } else { step }
    }

    pub(crate) fn slices(&self) -> usize {
        self.start().height()
    }

    pub(crate) fn slice_cells(&self) -> usize {
        self.start().width()
    }

    /// The slice that holds this cell of the turned board.
    pub(crate) fn slice_of(&self, cell: usize) -> usize {
        cell / self.slice_cells()
    }

    /// The actions of the turned puzzle.
    pub(crate) fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The crossings of each cut, from the top down. It gives `None` if a piece would have to cross one backward.
    pub(crate) fn crossings(&self) -> Option<&[Crossings]> {
        self.crossings.as_deref()
    }

    /// The distance from a turned board to the goal. It gives `None` if the goal lies behind the board.
    pub(crate) fn distance_left(&self, board: &Board) -> Option<usize> {
        Some(distance_between(board, self.goal())? as usize)
    }

    /// What each of the action's two ends pays.
    pub(crate) fn waste_at_an_end(&self, action: Action) -> u8 {
        (self.longest - action.distance as u64) as u8
    }

    /// The fewest moves that can travel this distance with at least this waste.
    pub(crate) fn fewest_moves(&self, distance: usize, waste: u32) -> u64 {
        (2 * distance as u64 + u64::from(waste)).div_ceil(2 * self.longest)
    }

    /// The waste of so many moves that travel this distance. They must be enough to do so.
    pub(crate) fn waste(&self, distance: usize, moves: u64) -> u32 {
        (2 * (self.longest * moves - distance as u64)) as u32
    }
}

/// What becomes of a move when its board, which has this width and height, is transposed.
fn transposed(step: Move, width: usize, height: usize) -> Move {
    let turn = |cell: usize| cell % width * height + cell / width;
    Move { from: turn(step.from), to: turn(step.to), ..step }
}

/// What crosses a cut is the difference between the start and the goal in the rows above it.
fn crossings(start: &Board, goal: &Board) -> Option<Vec<Crossings>> {
    let count = |board: &Board, row: usize, wanted: Cell| {
        let cells = &board.cells()[row * board.width()..][..board.width()];
        cells.iter().filter(|&&cell| cell == wanted).count()
    };
    let mut cuts = Vec::new();
    let mut crossing = Crossings::default();
    for row in 0..start.height() - 1 {
        crossing.a = (crossing.a + count(start, row, Cell::A)).checked_sub(count(goal, row, Cell::A))?;
        crossing.b = (crossing.b + count(goal, row, Cell::B)).checked_sub(count(start, row, Cell::B))?;
        cuts.push(crossing);
    }
    Some(cuts)
}
