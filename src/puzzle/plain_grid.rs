//! The checked view of a puzzle that every shortcut and every special engine needs.
//!
//! The automaton, the guided and crossing engines, the constructions and the formulas were all proved for one kind of
//! puzzle: two colours of like pieces on the rows and columns of a grid, with one goal and moves that all count the same.
//! They take a [`PlainGrid`], which only [`Puzzle::plain_grid`] makes, so no other kind of puzzle can reach them.

use super::costs::Costs;
use super::distance::distance_between;
use super::{Board, Cell, Lines, Model, Puzzle, Rules};

/// A puzzle that is known to be a plain two-colour grid. A row is a grid too.
#[derive(Clone, Copy)]
pub(crate) struct PlainGrid<'p> {
    puzzle: &'p Puzzle,
}

impl Puzzle {
    /// This puzzle as a plain two-colour grid, if it is one. It takes constant time.
    pub(crate) fn plain_grid(&self) -> Option<PlainGrid<'_>> {
        self.wider_feature().is_none().then_some(PlainGrid { puzzle: self })
    }

    /// What keeps this puzzle from being a plain two-colour grid, in words that can follow "does not apply to".
    pub(crate) fn wider_feature(&self) -> Option<&'static str> {
        // These patterns name every field, so a field that widens the family does not compile until it is judged here.
        let Self { name: _, start, goal: _, rules, standard_sides: _ } = self;
        let Board { width: _, cells: _, numbers } = start.as_ref();
        if numbers.is_empty() { rules.wider_feature() } else { Some("numbered pieces") }
    }

    /// [`PlainGrid::standard_sides`], for a puzzle of any kind.
    pub(crate) fn standard_sides(&self) -> Option<(usize, usize)> {
        self.plain_grid()?.standard_sides()
    }

    /// [`PlainGrid::one_gap_sides`], for a puzzle of any kind.
    pub(crate) fn one_gap_sides(&self) -> Option<(usize, usize)> {
        self.plain_grid()?.one_gap_sides()
    }
}

impl Rules {
    /// [`Puzzle::wider_feature`], as far as the rules tell it.
    pub(crate) fn wider_feature(self) -> Option<&'static str> {
        let Self { distances: _, jump_over: _, backward: _, lines, costs, gaps_anywhere } = self;
        if lines != Lines::Straight {
            Some("lines other than rows and columns")
        } else if costs != Costs::NONE {
            Some("moves with costs")
        } else {
            gaps_anywhere.then_some("goals with the gaps anywhere")
        }
    }
}

impl<'p> PlainGrid<'p> {
    pub(crate) fn puzzle(self) -> &'p Puzzle {
        self.puzzle
    }

    pub(crate) fn model(self) -> Model<'p> {
        self.puzzle.model()
    }

    pub(crate) fn start(self) -> &'p Board {
        self.puzzle.start()
    }

    pub(crate) fn goal(self) -> &'p Board {
        self.puzzle.goal()
    }

    pub(crate) fn rules(self) -> Rules {
        self.puzzle.rules()
    }

    /// The sides (a, b), if the puzzle turns `A…A_B…B`, with any number of gaps, into its reverse.
    pub(crate) fn standard_sides(self) -> Option<(usize, usize)> {
        self.puzzle.standard_sides
    }

    /// [`Self::standard_sides`], for rows with one gap only.
    pub(crate) fn one_gap_sides(self) -> Option<(usize, usize)> {
        self.standard_sides().filter(|(a, b)| a + b + 1 == self.start().cells().len())
    }

    /// Whether the goal is the row `B…B_A…A` with one gap, whatever the start.
    pub(crate) fn has_standard_one_gap_goal(self) -> bool {
        self.goal().count(Cell::Gap) == 1 && self.goal().reversed().is_standard_row()
    }

    /// Whether the start holds, in reading order, A's, the gaps and as many B's, and the goal is its reverse.
    pub(crate) fn is_standard_grid(self) -> bool {
        let start = self.start();
        let (a, b) = start.sides();
        a == b && start.cells().is_sorted() && start.count(Cell::Wall) == 0 && *self.goal() == start.reversed()
    }

    /// The textbook's ab + gaps·(a + b), which is N(N+2) for equal sides and one gap. A prediction, never a result.
    pub(crate) fn predicted_moves(self) -> Option<u64> {
        let (a, b) = self.standard_sides()?;
        Some(a as u64 * b as u64 + self.start().count(Cell::Gap) as u64 * (a + b) as u64)
    }

    /// The distance that forward moves travel in all, on any way from this board to the goal. It gives `None` if the
    /// goal lies behind the board.
    pub(crate) fn distance_left(self, board: &Board) -> Option<u64> {
        distance_between(board, self.goal())
    }

    /// The distance left on a line, less the pairs still to cross. That is the number of moves left where none jumps its
    /// own colour, and no move lowers it by more than its distance.
    pub(crate) fn plain_moves_left(self, board: &Board) -> Option<u64> {
        (self.distance_left(board)? + pairs_to_cross(self.goal())).checked_sub(pairs_to_cross(board))
    }

    /// The same puzzle with its rows and columns exchanged, which turns moves into moves.
    pub(super) fn transposed(self) -> Puzzle {
        let (start, goal) = (self.start().transposed(), self.goal().transposed());
        Puzzle { start: start.into(), goal: goal.into(), standard_sides: None, ..self.puzzle.clone() }
    }
}

/// The pairs of an A and a later B.
fn pairs_to_cross(board: &Board) -> u64 {
    let mut pairs = 0;
    let mut a_so_far = 0;
    for &cell in board.cells() {
        a_so_far += u64::from(cell == Cell::A);
        pairs += a_so_far * u64::from(cell == Cell::B);
    }
    pairs
}
