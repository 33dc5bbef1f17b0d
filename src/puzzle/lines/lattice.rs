//! The geometries whose lines cross a grid by repeating one step.

use super::{Geometry, Route};
use crate::puzzle::{Board, Illegal};

/// One step that is forward for A.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) down: isize,
    pub(super) right: isize,
    /// What it adds to the potential.
    pub(super) rise: usize,
}

pub(super) trait Lattice {
    /// They come in reading order of the cells that they lead to.
    const STEPS: &[Step];

    /// Why there is no move between two cells that share no line.
    const NO_LINE: Illegal = Illegal::NoLine;
}

impl<L: Lattice> Geometry for L {
    const STEEPEST_STEP: Option<usize> = Some(steepest(L::STEPS));
    const DIRECTIONS: usize = 2 * L::STEPS.len();

    /// The backward directions come first, which keeps the cells in reading order.
    #[inline]
    fn along(shape: &Board, cell: usize, direction: usize, distance: usize) -> Option<usize> {
        let (step, times) = match direction.checked_sub(L::STEPS.len()) {
            Some(forward) => (L::STEPS[forward], distance as isize),
            None => (L::STEPS[L::STEPS.len() - 1 - direction], -(distance as isize)),
        };
        let (row, column) = row_and_column(shape, cell);
        let row = row.checked_add_signed(step.down * times)?;
        let column = column.checked_add_signed(step.right * times)?;
        let reached = row * shape.width() + column;
        (column < shape.width() && reached < shape.cells().len()).then_some(reached)
    }

    #[inline]
    fn route(shape: &Board, from: usize, to: usize) -> Result<Route, Illegal> {
        let (first_row, first_column) = row_and_column(shape, from.min(to));
        let (last_row, last_column) = row_and_column(shape, from.max(to));
        let down = (last_row - first_row) as isize;
        let right = last_column as isize - first_column as isize;
        for step in L::STEPS {
            let times = if step.down == 0 { right / step.right } else { down / step.down };
            if times > 0 && (down, right) == (step.down * times, step.right * times) {
                let distance = times as usize;
                return Ok(Route { distance, is_forward: to > from, rise: distance * step.rise, wraps_at: None });
            }
        }
        Err(L::NO_LINE)
    }
}

/// The first row is spared the division, which would be most of the work of a move on a long row.
#[inline]
fn row_and_column(shape: &Board, cell: usize) -> (usize, usize) {
    if cell < shape.width() { (0, cell) } else { (cell / shape.width(), cell % shape.width()) }
}

const fn steepest(steps: &[Step]) -> usize {
    let [first, others @ ..] = steps else { return 0 };
    let of_others = steepest(others);
    if first.rise > of_others { first.rise } else { of_others }
}
