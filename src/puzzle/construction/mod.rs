//! Solutions that need no search, for the classic grids with odd sides and one gap. They bound the fewest moves from
//! above.
//!
//! A construction is a list of the gap's visits to columns. Each column follows the classic solution of a [line](mod@line), and
//! the constructions differ in when the gap breaks that off to go across. Rows and columns count from the centre here.

mod ball;
mod diamond;
mod growth;
mod line;
#[cfg(test)]
mod tests;
mod visit;

use std::fmt;

use super::{Cell, Move, Piece, PlainGrid, Puzzle, Rules};
use visit::Visit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Construction {
    /// The one in Rouse Ball's book, which solves one column after another.
    Ball,
    /// The columns advance together, so that each jump across spares one of them a slide.
    Diamond,
}

impl fmt::Display for Construction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Ball => "Ball’s construction",
            Self::Diamond => "the diamond construction",
        })
    }
}

/// Why a construction does not apply to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Inapplicable {
    #[error("it does not take {0}")]
    Wider(&'static str),
    #[error("it needs the classic rules")]
    OtherRules,
    #[error("it needs one gap, not {0}")]
    SeveralGaps(usize),
    #[error("it needs A's, the gap and as many B's in reading order, with no wall, and their reverse as the goal")]
    OtherBoard,
    #[error("it needs at least 5 rows and 5 columns, not {rows}×{columns}")]
    TooSmall { rows: usize, columns: usize },
    #[error("on 5 rows it needs at most 7 columns, not {columns}")]
    TooFlat { columns: usize },
}

impl Construction {
    /// This construction on the puzzle. It takes a few passes over the board, and makes no move yet.
    pub(crate) fn on(self, puzzle: &Puzzle) -> Result<Constructed, Inapplicable> {
        let wider = || puzzle.wider_feature().map_or(Inapplicable::OtherBoard, Inapplicable::Wider);
        let grid = Grid::of(puzzle.plain_grid().ok_or_else(wider)?)?;
        if self == Self::Diamond {
            diamond::check_size(grid)?;
        }
        Ok(Constructed { construction: self, grid })
    }

    /// The shortest of the constructions that apply to the puzzle.
    pub(crate) fn best(puzzle: &Puzzle) -> Option<Constructed> {
        let applicable =
            [Self::Ball, Self::Diamond].into_iter().filter_map(|construction| construction.on(puzzle).ok());
        applicable.min_by_key(|solution| solution.length())
    }
}

/// The length of Ball's construction on a grid that is more than one row or column.
pub(crate) fn balls_moves(puzzle: &Puzzle) -> Option<u64> {
    let solution = Construction::Ball.on(puzzle).ok()?;
    (solution.grid.k > 0 && solution.grid.m > 0).then(|| solution.length())
}

/// A construction on a grid that it applies to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Constructed {
    pub(crate) construction: Construction,
    grid: Grid,
}

impl Constructed {
    /// The number of moves, from a formula.
    pub(crate) fn length(self) -> u64 {
        match self.construction {
            Construction::Ball => ball::length(self.grid),
            Construction::Diamond => ball::length(self.grid) - diamond::saving(self.grid),
        }
    }

    /// The moves, each in constant time and all in constant memory.
    pub(crate) fn moves(self) -> impl Iterator<Item = Move> {
        let grid = self.grid;
        let visits: Box<dyn Iterator<Item = Visit>> = match self.construction {
            Construction::Ball => Box::new(ball::visits(grid)),
            Construction::Diamond => Box::new(diamond::visits(grid)),
        };
        let path = visits.flat_map(move |visit| visit.rows().map(move |row| grid.cell(row, visit.column)));
        // The path begins in the centre, and each move starts where the gap goes next.
        path.skip(1).scan(grid.cell(0, 0), |gap, from| {
            let to = std::mem::replace(gap, from);
            Some(Move { from, to, piece: if from < to { Piece::A } else { Piece::B } })
        })
    }
}

/// The rows −k to k and the columns −m to m. Down and right are positive.
#[derive(Clone, Copy, Debug)]
struct Grid {
    k: i64,
    m: i64,
}

impl Grid {
    fn of(puzzle: PlainGrid) -> Result<Self, Inapplicable> {
        let start = puzzle.start();
        let gaps = start.count(Cell::Gap);
        if puzzle.rules() != Rules::CLASSIC {
            return Err(Inapplicable::OtherRules);
        }
        if gaps != 1 {
            return Err(Inapplicable::SeveralGaps(gaps));
        }
        if !puzzle.is_standard_grid() {
            return Err(Inapplicable::OtherBoard);
        }
        // One gap and equal sides make an odd number of cells, so both sides of the grid are odd.
        Ok(Self { k: start.height() as i64 / 2, m: start.width() as i64 / 2 })
    }

    fn rows(self) -> usize {
        2 * self.k as usize + 1
    }

    fn columns(self) -> usize {
        2 * self.m as usize + 1
    }

    fn cell(self, row: i64, column: i64) -> usize {
        (row + self.k) as usize * self.columns() + (column + self.m) as usize
    }
}
