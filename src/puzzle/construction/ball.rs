//! The construction in Rouse Ball's book, which cites Lucas for it.
//!
//! The middle row is a classic puzzle, and while it is solved the gap visits each of its cells. When the gap first
//! enters a column, that column is a classic puzzle too: solving it there and then brings the gap back to the middle.

use super::Grid;
use super::line::Line;
use super::visit::Visit;

/// The line in whose solution an A moves first.
fn line(half: i64) -> Line {
    Line { half, phase: -1 }
}

pub(super) fn length(grid: Grid) -> u64 {
    line(grid.m).length() + grid.columns() as u64 * line(grid.k).length()
}

pub(super) fn visits(grid: Grid) -> impl Iterator<Item = Visit> {
    let (across, down) = (line(grid.m), line(grid.k));
    across.between(Line::START, across.end()).map(move |place| {
        let is_new = place.at.abs() == place.sweep;
        if is_new {
            Visit { column: place.at, line: down, from: Line::START, to: down.end() }
        } else {
            Visit::stop(place.at, 0)
        }
    })
}
