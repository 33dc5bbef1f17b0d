//! Bounds on the fewest moves of a puzzle for which they were not found.

use super::column::Counts;
use super::distances::{Distances, Extent, Request};
use super::plan::Planner;
use super::row::Row;
use super::stop::Bounds;
use crate::puzzle::{Backward, Construction};
use crate::{Puzzle, Resources};

/// What the puzzle itself shows: the distance that its pieces must travel, and any construction.
pub(crate) fn without_search(puzzle: &Puzzle) -> Bounds {
    let Some(grid) = puzzle.plain_grid() else { return Bounds::default() };
    let distance = grid.distance_left(grid.start()).filter(|_| grid.model().is_acyclic);
    let at_least = distance.map(|distance| distance.div_ceil(grid.rules().longest() as u64));
    Bounds { at_least, at_most: Construction::best(puzzle).map(|solution| solution.length()) }
}

/// Searches for any solution, and then for a short one. A search that fails adds no more than it had proved.
pub(super) fn by_search(row: &mut Row, planner: &Planner, resources: &Resources) {
    let puzzle = row.puzzle.clone();
    let Some(grid) = puzzle.plain_grid() else { return };
    let model = grid.model();
    // Only forward moves can be searched quickly. Where others are allowed too, that gives solutions, but no lower bound.
    let mut rules = grid.rules();
    rules.backward = Backward::None;
    let forward = Puzzle::new(grid.start().clone(), Some(grid.goal().clone()), rules);
    let forward = forward.expect("the boards are a puzzle's");

    for extent in [Extent::Any, Extent::Short] {
        if row.counts.min_moves.is_some() {
            return;
        }
        let (engine, answer) = planner.distances(forward.model(), Request::new(extent), resources);
        let mut found = match answer {
            Ok(Some(distances)) => bounds_from(&distances, &forward),
            Ok(None) if model.is_acyclic => return row.add(engine, Counts::unsolvable()),
            Ok(None) => return,
            Err(error) => Bounds::proved_before(&error),
        };
        if !model.is_acyclic {
            found.at_least = None;
        }
        row.add_bounds(engine, found);
    }
}

fn bounds_from(distances: &Distances, puzzle: &Puzzle) -> Bounds {
    if !distances.has_lengths() {
        return Bounds::default();
    }
    let at_most = distances.moves_left(puzzle, puzzle.start());
    let at_least = match distances {
        Distances::Table(table) if !puzzle.model().is_graded => table.at_least,
        Distances::Route(route) => Some(route.at_least),
        _ => at_most,
    };
    Bounds { at_least, at_most }
}
