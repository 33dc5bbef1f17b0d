//! The first part of the diamond construction, in which the columns grow together.
//!
//! In sweep t a column is striped from row −t to row t, which is its *zone*. Round r crosses the columns from −r to r
//! by jumps, to the right and to the left in turn, and each column that it lands in advances by two sweeps.
//!
//! A column's next sweep begins just outside its zone, at its *door*, and on its own the column gets there by a slide.
//! Here the jump across lands on the door instead. That jump is legal if the column that it leaves has the opposite
//! stripes, and the column that it passes has the same. So neighbours have their stripes in pairs: two alike, then two
//! opposite. Every other pair *lags* by 1, which means that its sweeps have numbers one higher.
//!
//! A wide grid has too few sweeps for all rounds. Its first rounds are *idle*, and keep to the middle row.

use super::Grid;
use super::line::{Line, Place};
use super::visit::Visit;

#[derive(Clone, Copy, Debug)]
pub(super) struct Growth {
    grid: Grid,
    /// The lag of the second column from the left, which fixes all others.
    first_lag: i64,
}

impl Growth {
    pub(super) fn new(grid: Grid) -> Self {
        Self { grid, first_lag: 0 }
    }

    /// The growth in which every column has the opposite stripes.
    pub(super) fn opposite(self) -> Self {
        Self { first_lag: 1 - self.first_lag, ..self }
    }

    /// How many rounds pass before a column advances.
    pub(super) fn idle_rounds(self) -> i64 {
        (self.grid.m - 1 - self.grid.k).max(0)
    }

    fn lag(self, column: i64) -> i64 {
        let m = self.grid.m;
        // The last column is entered from its neighbour, so the two must be opposite and cannot make a pair.
        let pair = (column + m - 1).div_euclid(2) + i64::from(column == m);
        (pair + self.first_lag).rem_euclid(2)
    }

    /// Round m − 1 is the last, and goes left.
    fn way(self, round: i64) -> i64 {
        if (round + self.grid.m) % 2 == 0 { 1 } else { -1 }
    }

    /// A round that goes right leaves its columns in sweeps that go down, since both take B's.
    fn line(self, column: i64) -> Line {
        Line { half: self.grid.k, phase: self.way(self.idle_rounds() + self.lag(column)) }
    }

    /// The sweep that a column is in after a round.
    pub(super) fn sweep_after(self, round: i64, column: i64) -> i64 {
        let last_visit = round - (round - column).rem_euclid(2);
        if column.abs() <= last_visit {
            return last_visit - self.idle_rounds() + self.lag(column);
        }
        // An untouched column is in sweep 0 already if its middle cell fits its stripes.
        if self.line(column).phase == column.signum() { 0 } else { -1 }
    }

    /// Where the next sweep of a column begins after a round.
    pub(super) fn door(self, round: i64, column: i64) -> Place {
        let sweep = self.sweep_after(round, column) + 1;
        Place { sweep, at: -self.line(column).way(sweep) * sweep }
    }

    pub(super) fn visit(self, column: i64, from: Place, to: Place) -> Visit {
        Visit { column, line: self.line(column), from, to }
    }

    /// The rounds from 0 to `last`. They leave the gap beside the door of the next column.
    pub(super) fn rounds(self, last: i64) -> impl DoubleEndedIterator<Item = Visit> {
        (0..=last).flat_map(move |round| {
            let columns = (0..=round).map(move |jumps| self.way(round) * (2 * jumps - round));
            columns.flat_map(move |column| {
                let detour = self.detour(round, column).into_iter().flatten();
                detour.chain([self.visit_in(round, column)])
            })
        })
    }

    fn visit_in(self, round: i64, column: i64) -> Visit {
        let (way, idle) = (self.way(round), self.idle_rounds());
        let is_last = column == way * round;
        // The last column of round `idle` is the first to advance, so that the next column can be entered at its door.
        if round < idle || (round == idle && !is_last) {
            return Visit::stop(column, 0);
        }
        let enters_in_the_middle = round == idle || self.detour(round, column).is_some();
        let from = if enters_in_the_middle { Line::START } else { self.door(round - 1, column) };
        let next = if is_last { column + way } else { column + 2 * way };
        let to = Place { sweep: self.sweep_after(round, column), at: self.door(round - 1, next).at };
        self.visit(column, from, to)
    }

    /// Idle rounds leave the lagging columns without the stripe that a jump over them needs. So the gap slides through
    /// such a column on its way to `column`, once, and that puts it in sweep 1.
    fn detour(self, round: i64, column: i64) -> Option<[Visit; 2]> {
        let (way, idle) = (self.way(round), self.idle_rounds());
        let passed = column - way;
        let is_needed = round == idle + 1 && passed.abs() <= idle && passed != -way * idle && self.lag(passed) == 1;
        is_needed.then(|| [Visit::stop(passed, way), Visit::stop(passed, 0)])
    }
}
