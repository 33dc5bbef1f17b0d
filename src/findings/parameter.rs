//! The numbers by which the puzzles of a family differ.

use crate::{Cell, Puzzle};

/// The kind of puzzle that a study is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    /// `A…A_…_B…B`, with its reverse as the goal.
    Rows,
    /// Such a row with equal sides, folded into a rectangle.
    Grids,
    /// Only their names tell these puzzles apart.
    Mixed,
}

/// Of two that span a heat map, the earlier goes across.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Parameter {
    /// The pieces of each side, where a = b throughout.
    N,
    A,
    B,
    /// The rows and the columns, where every grid is a square.
    Side,
    Cols,
    Rows,
    Gaps,
    /// Its values are places in the study's list of rule sets.
    Rules,
}

impl Parameter {
    /// Its name in a formula.
    pub(crate) fn symbol(self) -> &'static str {
        match self {
            Self::N => "N",
            Self::A => "a",
            Self::B => "b",
            Self::Side => "side",
            Self::Cols => "cols",
            Self::Rows => "rows",
            Self::Gaps => "gaps",
            Self::Rules => "rules",
        }
    }

    /// Gives `None` for the rules, which are no number.
    pub(super) fn of(self, puzzle: &Puzzle) -> Option<usize> {
        let start = puzzle.start();
        Some(match self {
            Self::N | Self::A => start.count(Cell::A),
            Self::B => start.count(Cell::B),
            Self::Side | Self::Cols => start.width(),
            Self::Rows => start.height(),
            Self::Gaps => start.count(Cell::Gap),
            Self::Rules => return None,
        })
    }
}

impl Family {
    /// The family of these puzzles, and the parameters that tell them apart, the rules last.
    pub(super) fn of(puzzles: &[&Puzzle]) -> (Self, Vec<Parameter>) {
        use Parameter::{A, B, Cols, Gaps, N, Rows, Rules, Side};
        let all = |holds: &dyn Fn(&Puzzle) -> bool| puzzles.iter().all(|puzzle| holds(puzzle));
        let always_equal = |x: Parameter, y: Parameter| all(&|puzzle| x.of(puzzle) == y.of(puzzle));
        if all(&Puzzle::has_boards_of_a_standard_row) {
            (Self::Rows, if always_equal(A, B) { vec![N, Gaps, Rules] } else { vec![A, B, Gaps, Rules] })
        } else if all(&|puzzle| puzzle.plain_grid().is_some_and(|grid| grid.is_standard_grid())) {
            let mut parameters = if always_equal(Rows, Cols) { vec![Side] } else { vec![Cols, Rows] };
            // One gap or two, as the size demands, is no choice of the study's.
            let follow_size =
                all(&|puzzle| Gaps.of(puzzle) <= Some(2)) && !all(&|puzzle| Gaps.of(puzzle) == Gaps.of(puzzles[0]));
            parameters.extend((!follow_size).then_some(Gaps).into_iter().chain([Rules]));
            (Self::Grids, parameters)
        } else {
            (Self::Mixed, vec![Rules])
        }
    }
}
