//! The lines along which pieces move. Each geometry is one file, and works its lines out from the shape of the board, so
//! that none is ever listed.

mod diagonal;
mod knight;
mod lattice;
mod ring;
mod straight;

use super::{Board, Illegal, PuzzleFault};

/// The lines along which pieces move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lines {
    /// Rows and columns.
    Straight,
    /// A row whose ends are joined. A goes right, round the end.
    Ring,
    /// Rows, columns and both diagonals. Forward for A is to a later cell in reading order.
    Diagonal,
    /// A step is a knight's move, and a jump is several in one direction. Forward is as for the diagonals.
    Knight,
}

/// The way from one cell to another along a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Route {
    /// Its steps.
    pub(super) distance: usize,
    /// Whether it goes the way that is forward for A.
    pub(super) is_forward: bool,
    /// How much the potentials of its ends differ, where the geometry [has them](Geometry::STEEPEST_STEP).
    pub(super) rise: usize,
    /// The number of cells on the board, if it goes round from the last cell to the first or back.
    pub(super) wraps_at: Option<usize>,
}

/// What a kind of lines must tell.
///
/// The board turned end for end must have the same lines with forward and backward exchanged, since the engines use that
/// mirror. The cells that a route passes must be evenly spaced in reading order.
trait Geometry {
    /// Each cell may have a *potential*, which every step forward for A raises by at least 1 and at most this. Forward
    /// moves then never return to a board. It is `None` where there is no such potential.
    const STEEPEST_STEP: Option<usize>;

    /// The number of directions in which a piece may set out.
    const DIRECTIONS: usize;

    /// The cell that lies so many steps away in one of the directions.
    fn along(shape: &Board, cell: usize, direction: usize, distance: usize) -> Option<usize>;

    fn route(shape: &Board, from: usize, to: usize) -> Result<Route, Illegal>;

    /// Refuses a board that does not suit these lines, with moves of up to `_longest` steps.
    fn check(_: &Board, _longest: usize) -> Result<(), PuzzleFault> {
        Ok(())
    }

    /// The centre of a cell in a drawing, across and down, where a cell is 1 wide.
    fn place(shape: &Board, cell: usize) -> (f64, f64) {
        ((cell % shape.width()) as f64 + 0.5, (cell / shape.width()) as f64 + 0.5)
    }

    /// The width and the height of that drawing.
    fn extent(shape: &Board) -> (f64, f64) {
        (shape.width() as f64, shape.height() as f64)
    }
}

/// Asks the geometry of some lines. No pointer is followed, so that the question can be inlined.
macro_rules! ask {
    ($lines:expr, $($question:tt)+) => {
        match $lines {
            Lines::Straight => <straight::Straight as Geometry>::$($question)+,
            Lines::Ring => <ring::Ring as Geometry>::$($question)+,
            Lines::Diagonal => <diagonal::Diagonal as Geometry>::$($question)+,
            Lines::Knight => <knight::Knight as Geometry>::$($question)+,
        }
    };
}

impl Lines {
    pub(super) const NAMES: [(&str, Self); 4] =
        [("straight", Self::Straight), ("ring", Self::Ring), ("diagonal", Self::Diagonal), ("knight", Self::Knight)];

    pub(super) fn steepest_step(self) -> Option<usize> {
        ask!(self, STEEPEST_STEP)
    }

    /// The cells that lie so many steps from this one.
    #[inline]
    pub(super) fn at_distance(self, shape: &Board, cell: usize, distance: usize) -> impl Iterator<Item = usize> {
        (0..ask!(self, DIRECTIONS)).filter_map(move |direction| ask!(self, along(shape, cell, direction, distance)))
    }

    #[inline]
    pub(super) fn route(self, shape: &Board, from: usize, to: usize) -> Result<Route, Illegal> {
        ask!(self, route(shape, from, to))
    }

    /// Whether two cells that share a line are neighbours on it. Every move of a long solution is asked this, and on
    /// rows and columns the cells' numbers tell it without a route.
    #[inline]
    pub(super) fn is_step(self, shape: &Board, from: usize, to: usize) -> bool {
        if self == Self::Straight {
            return from.abs_diff(to) == 1 || from.abs_diff(to) == shape.width();
        }
        self.route(shape, from, to).is_ok_and(|route| route.distance == 1)
    }

    pub(super) fn check(self, shape: &Board, longest: usize) -> Result<(), PuzzleFault> {
        ask!(self, check(shape, longest))
    }

    /// The centre of a cell in a drawing, across and down from its top left corner, where a cell is 1 wide.
    pub(crate) fn place(self, shape: &Board, cell: usize) -> (f64, f64) {
        ask!(self, place(shape, cell))
    }

    /// The width and the height of that drawing.
    pub(crate) fn extent(self, shape: &Board) -> (f64, f64) {
        ask!(self, extent(shape))
    }
}
