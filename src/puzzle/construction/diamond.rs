//! The diamond construction, which `formal/Frogswap/Diamond` proves for grids that need no idle rounds.
//!
//! The columns [grow](super::growth) together for m rounds, and each jump across spares a slide. A solution that is
//! played backwards with the colours exchanged is a solution too, so the end is another growth, backwards. The two do
//! not fit, since they visit the same columns in opposite directions. A zigzag from left to right joins them. Each of
//! its teeth takes two columns through their middle sweeps, and wastes two slides.

use super::growth::Growth;
use super::line::Place;
use super::visit::Visit;
use super::{Grid, Inapplicable};

pub(super) fn check_size(grid: Grid) -> Result<(), Inapplicable> {
    let (rows, columns) = (grid.rows(), grid.columns());
    if rows < 5 || columns < 5 {
        return Err(Inapplicable::TooSmall { rows, columns });
    }
    if rows == 5 && columns > 7 {
        return Err(Inapplicable::TooFlat { columns });
    }
    Ok(())
}

/// The moves saved on Ball's construction: (m − 1)(m − 2)/2 without idle rounds. Two slides make one jump's worth of
/// distance, so two spared slides save a move.
pub(super) fn saving(grid: Grid) -> u64 {
    let idle = Growth::new(grid).idle_rounds();
    let depth = grid.m - 1 - idle;
    (depth * (depth - 1) / 2 + idle * (depth - 3)) as u64
}

pub(super) fn visits(grid: Grid) -> impl Iterator<Item = Visit> {
    let growing = Growth::new(grid);
    let zigzag = Zigzag { grid, growing, shrinking: growing.opposite() };
    let shrinking = zigzag.shrinking.rounds(grid.m - 2).rev().map(Visit::backwards);
    growing.rounds(grid.m - 1).chain(zigzag.visits()).chain(shrinking)
}

/// It takes each column from where the growth left it to where the shrinking finds it.
#[derive(Clone, Copy)]
struct Zigzag {
    grid: Grid,
    growing: Growth,
    /// The growth that is played backwards.
    shrinking: Growth,
}

impl Zigzag {
    fn visits(self) -> impl Iterator<Item = Visit> {
        let m = self.grid.m;
        let teeth = (1 - m..m - 1).step_by(2).flat_map(move |column| self.tooth(column));
        [self.whole(-m)].into_iter().chain(teeth).chain(self.last_tooth())
    }

    /// The gap stops in a column, slides to the next, and slides back.
    fn tooth(self, column: i64) -> [Visit; 3] {
        let (arrival, next) = (self.arrival(column), column + 1);
        let reach = self.shrinking.sweep_after(self.grid.m - 2, next);
        let top = Place { sweep: 2 * self.grid.k - reach, at: -reach };
        [Visit::stop(column, arrival), self.resume(next, arrival, top), self.resume(column, top.at, self.exit(column))]
    }

    /// The last column is untouched, so the gap first jumps down to the row of its door.
    fn last_tooth(self) -> [Visit; 3] {
        let (column, last) = (self.grid.m - 1, self.whole(self.grid.m));
        let sweep = self.grown(column) - 1;
        let descent =
            self.growing.visit(column, Place { sweep, at: self.arrival(column) }, Place { sweep, ..last.from });
        [descent, last, self.resume(column, last.to.at, self.exit(column))]
    }

    /// An outermost column is solved in one visit.
    fn whole(self, column: i64) -> Visit {
        self.growing.visit(column, self.growing.door(self.grid.m - 1, column), self.exit(column))
    }

    fn resume(self, column: i64, row: i64, to: Place) -> Visit {
        self.growing.visit(column, Place { sweep: self.grown(column), at: row }, to)
    }

    /// The sweep in which the growth left a column.
    fn grown(self, column: i64) -> i64 {
        self.growing.sweep_after(self.grid.m - 1, column)
    }

    /// The row in which the gap comes to a tooth.
    fn arrival(self, column: i64) -> i64 {
        self.exit((column - 2).max(-self.grid.m)).at
    }

    /// Backwards, the gap enters a column at its door.
    fn exit(self, column: i64) -> Place {
        let door = self.shrinking.door(self.grid.m - 2, column);
        Place { sweep: 2 * self.grid.k - door.sweep, ..door }
    }
}
