//! Rows, columns and both diagonals.

use super::lattice::{Lattice, Step};

/// A cell's potential is twice its row plus its column.
pub(super) struct Diagonal;

impl Lattice for Diagonal {
    const STEPS: &[Step] = &[
        Step { down: 0, right: 1, rise: 1 },
        Step { down: 1, right: -1, rise: 1 },
        Step { down: 1, right: 0, rise: 2 },
        Step { down: 1, right: 1, rise: 3 },
    ];
}
