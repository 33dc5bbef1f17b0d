//! Rows and columns.

use super::lattice::{Lattice, Step};
use crate::puzzle::Illegal;

/// A cell's potential is its row plus its column, so that a move rises by its distance.
pub(super) struct Straight;

impl Lattice for Straight {
    const STEPS: &[Step] = &[Step { down: 0, right: 1, rise: 1 }, Step { down: 1, right: 0, rise: 1 }];
    const NO_LINE: Illegal = Illegal::NotStraight;
}
