//! The columns that often follow from the fewest moves, so that any engine that gives those gives them too.

use super::column::{Column, Columns, Counts};
use super::quantity::PlayLength;
use crate::puzzle::{Model, PlainGrid};

fn follows(grid: PlainGrid, column: Column) -> bool {
    let (model, rules) = (grid.model(), grid.rules());
    match column {
        // Forward moves fix the distance travelled. With one length of jump, that tells how many moves are jumps.
        Column::Slides | Column::Jumps => !rules.allows(1) || (model.is_acyclic && rules.distances().count() <= 2),
        Column::MaxMoves => model.is_graded,
        _ => false,
    }
}

/// What to ask of the engines, so that [`complete`] leaves none of `wanted` open.
pub(super) fn to_count(model: Model, wanted: &Columns) -> Columns {
    let Some(grid) = model.plain_grid() else { return wanted.clone() };
    wanted.iter().map(|&column| if follows(grid, column) { Column::MinMoves } else { column }).collect()
}

/// Adds those of the wanted columns that follow from the fewest moves.
pub(super) fn complete(counts: &mut Counts, model: Model, wanted: &Columns) {
    let (Some(grid), Some(moves)) = (model.plain_grid(), counts.min_moves) else { return };
    let is_due = |column| wanted.contains(&column) && follows(grid, column);
    if is_due(Column::MaxMoves) {
        counts.max_moves = Some(PlayLength::Finite(moves));
    }
    if is_due(Column::Slides) || is_due(Column::Jumps) {
        let rules = grid.rules();
        let jumps = match (rules.allows(1), rules.longest() as u64) {
            (false, _) => moves,
            (true, 1) => 0,
            (true, longest) => (grid.distance_left(grid.start()).unwrap_or(moves) - moves) / (longest - 1),
        };
        (counts.slides, counts.jumps) = (Some(moves - jumps), Some(jumps));
    }
}
