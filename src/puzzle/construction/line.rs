//! The classic solution of one row or column, as the path of its gap.
//!
//! The gap sweeps to and fro by jumps, and gets from one sweep to the next by a slide. The sweeps grow until one spans
//! the line, and then shrink. On the cells −2 to 2, sweeps 0 to 4 are:
//!
//! ```text
//! 0 │ −1 1 │ 2 0 −2 │ −1 1 │ 0
//! ```

use std::iter::successors;

/// A moment in the solution of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) sweep: i64,
    /// The gap's cell, counted from the centre.
    pub(super) at: i64,
}

/// One of the two solutions of the line that has the cells −`half` to `half`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub(super) half: i64,
    /// The way of the even sweeps: 1 for down or right, and −1 for up or left.
    pub(super) phase: i64,
}

impl Line {
    pub(super) const START: Place = Place { sweep: 0, at: 0 };

    pub(super) fn end(self) -> Place {
        self.mirror(Self::START)
    }

    /// The number of moves, which is N(N+2).
    pub(super) fn length(self) -> u64 {
        (self.half * (self.half + 2)) as u64
    }

    pub(super) fn way(self, sweep: i64) -> i64 {
        if sweep % 2 == 0 { self.phase } else { -self.phase }
    }

    /// The solution of the other phase, which is this one played backwards.
    pub(super) fn opposite(self) -> Self {
        Self { phase: -self.phase, ..self }
    }

    /// The same moment in the [opposite](Self::opposite) solution.
    pub(super) fn mirror(self, place: Place) -> Place {
        Place { sweep: 2 * self.half - place.sweep, ..place }
    }

    /// The places from one to another that is not earlier, both included.
    pub(super) fn between(self, from: Place, to: Place) -> impl Iterator<Item = Place> {
        successors(Some(from), move |&place| (place != to).then(|| self.next(place)))
    }

    /// How far from the centre a sweep begins and ends.
    fn reach(self, sweep: i64) -> i64 {
        sweep.min(2 * self.half - sweep)
    }

    fn next(self, Place { sweep, at }: Place) -> Place {
        debug_assert!(sweep < 2 * self.half, "the end of a stretch lies on the path");
        let way = self.way(sweep);
        if at == way * self.reach(sweep) {
            Place { sweep: sweep + 1, at: way * self.reach(sweep + 1) }
        } else {
            Place { sweep, at: at + 2 * way }
        }
    }
}
