//! Bounds on the fewest moves, in whatever time is left after counting them has failed.

use super::column::Counts;
use super::distance_table::{Extent, Request};
use super::guided;
use super::kind::Engine;
use super::row::Row;
use super::stop::Bounds;
use crate::puzzle::{Backward, balls_moves};
use crate::{Puzzle, Resources};

/// Adds what the puzzle itself shows, and then searches for any solution and for a short one. A search that fails
/// adds no more than it had proved.
pub(super) fn bracket_min_moves(row: &mut Row, resources: &Resources) {
    let puzzle = row.puzzle.clone();
    let (model, start) = (puzzle.model(), puzzle.start());
    let distance = model.distance_left(start).filter(|_| model.is_acyclic);
    let by_distance = distance.map(|distance| distance.div_ceil(puzzle.rules().longest() as u64));
    row.tighten(Bounds { at_least: by_distance, at_most: balls_moves(&puzzle) });

    // Only forward moves can be searched quickly. Where others are allowed too, that gives solutions, but no lower bound.
    let mut rules = puzzle.rules();
    rules.backward = Backward::None;
    let forward = Puzzle::new(start.clone(), Some(puzzle.goal().clone()), rules).expect("the boards are a puzzle's");
    for extent in [Extent::Any, Extent::Short] {
        if row.counts.min_moves.is_some() {
            return;
        }
        let mut found = match guided::distances(&forward, Request::new(extent), resources) {
            Ok(Some(table)) => {
                let at_most = table.moves_left(start);
                Bounds { at_least: if model.is_graded { at_most } else { table.at_least }, at_most }
            }
            Ok(None) if model.is_acyclic => return row.add(Engine::Guided, Counts::unsolvable()),
            Ok(None) => return,
            Err(error) => Bounds::proved_before(&error),
        };
        found.at_least = found.at_least.filter(|_| model.is_acyclic);
        row.add_bounds(Engine::Guided, found);
    }
}
