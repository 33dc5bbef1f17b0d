//! The lines of a knight's moves.

use super::lattice::{Lattice, Step};

/// A cell's potential is its row.
pub(super) struct Knight;

impl Lattice for Knight {
    const STEPS: &[Step] = &[
        Step { down: 1, right: -2, rise: 1 },
        Step { down: 1, right: 2, rise: 1 },
        Step { down: 2, right: -1, rise: 2 },
        Step { down: 2, right: 1, rise: 2 },
    ];
}
