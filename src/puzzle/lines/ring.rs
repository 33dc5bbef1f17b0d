//! A row whose ends are joined.

use std::f64::consts::{PI, TAU};

use super::{Geometry, Route};
use crate::puzzle::{Board, Illegal, PuzzleFault};

/// A move takes the shorter way round, so its two ends tell which it is.
pub(super) struct Ring;

impl Geometry for Ring {
    const STEEPEST_STEP: Option<usize> = None;
    const DIRECTIONS: usize = 2;

    fn along(shape: &Board, cell: usize, direction: usize, distance: usize) -> Option<usize> {
        let cells = shape.cells().len();
        (2 * distance < cells).then(|| (cell + [cells - distance, distance][direction]) % cells)
    }

    fn route(shape: &Board, from: usize, to: usize) -> Result<Route, Illegal> {
        let (cells, span) = (shape.cells().len(), from.abs_diff(to));
        let wraps = 2 * span > cells;
        let distance = if wraps { cells - span } else { span };
        Ok(Route { distance, is_forward: (to > from) != wraps, rise: distance, wraps_at: wraps.then_some(cells) })
    }

    fn check(shape: &Board, longest: usize) -> Result<(), PuzzleFault> {
        if !shape.is_row() {
            return Err(PuzzleFault::RingOfRows { rows: shape.height() });
        }
        if shape.width() <= 2 * longest {
            return Err(PuzzleFault::ShortRing { cells: shape.width(), longest });
        }
        Ok(())
    }

    /// The cells go clockwise, and the ends meet at the bottom. So the middle of the row is at the top, and reads as typed.
    fn place(shape: &Board, cell: usize) -> (f64, f64) {
        let radius = radius(shape);
        let (sine, cosine) = (TAU * (cell as f64 + 0.5) / shape.width() as f64).sin_cos();
        (0.5 + radius * (1.0 - sine), 0.5 + radius * (1.0 + cosine))
    }

    fn extent(shape: &Board) -> (f64, f64) {
        let across = 2.0 * radius(shape) + 1.0;
        (across, across)
    }
}

/// It puts the centres of neighbours 1 apart.
fn radius(shape: &Board) -> f64 {
    0.5 / (PI / shape.width() as f64).sin()
}
