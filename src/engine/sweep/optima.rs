//! The boards on the shortest solutions of a puzzle with backward moves, whose layers count moves.
//!
//! The search ends at the goal's layer. It keeps 8 bytes for each board before that, and no move.

use rayon::prelude::*;

use crate::engine::distance_table::DistanceTable;
use crate::engine::layer::{Frontier, Layout, Narrow, Page, Seen, Tags};
use crate::engine::method::check_cells;
use crate::error::Reached;
use crate::puzzle::{Grouping, MoveTable, Packed};
use crate::resources::Buffer;
use crate::{Puzzle, Resources, Result};

const BOARDS_A_TASK: usize = 1024;

type Layers<'t> = Vec<Vec<Page<'t, Narrow>>>;

/// `None` if there is no solution.
pub(in crate::engine) fn distances(puzzle: &Puzzle, resources: &Resources) -> Result<Option<DistanceTable>> {
    check_cells(puzzle.model(), Packed::MAX_CELLS)?;
    let table = MoveTable::new(puzzle.model(), Grouping::in_order(puzzle.start()));
    let (goal, seen) = (table.pack(puzzle.goal()), Seen::quickest(puzzle, table.grouping, resources));
    let mut frontier = Frontier::new(puzzle, &table, Layout::new(&table, Tags::Ignored), None, seen, resources);
    let found = layers_before(goal, &mut frontier, resources)
        .and_then(|layers| layers.map(|layers| back_from(goal, layers, &table, resources)).transpose());
    found.map_err(|cause| cause.after(Reached { kept_graph: true, ..frontier.reached() }))
}

fn layers_before<'t>(
    goal: Packed,
    frontier: &mut Frontier<'t, Narrow>,
    resources: &Resources,
) -> Result<Option<Layers<'t>>> {
    let mut layers = Vec::new();
    while let Some(layer) = frontier.advance()? {
        if layer.tag_of(goal).is_some() {
            return Ok(Some(layers));
        }
        layers.push(layer.pages.par_iter().map(|page| page.copy(resources)).collect::<Result<_>>()?);
        frontier.queue(layer)?;
    }
    Ok(None)
}

/// A board is on a shortest solution if it has a move to such a board in the next layer.
fn back_from(goal: Packed, layers: Layers, table: &MoveTable, resources: &Resources) -> Result<DistanceTable> {
    let (mut optimal, mut latest) = (Buffer::collect([(goal, 0)], resources)?, 0);
    for (pages, moves_left) in layers.into_iter().rev().zip(1..) {
        let sources = |boards: &[(Packed, u32)]| {
            resources.check_stop()?;
            let before = boards.iter().flat_map(|&(board, _)| table.predecessors(board));
            Buffer::collect(before.filter(|&board| Page::tag_in(&pages, board).is_some()), resources)
        };
        let parts = optimal[latest..].par_chunks(BOARDS_A_TASK).map(sources).collect::<Result<Vec<_>>>()?;
        let mut sources = Buffer::collect(parts.iter().flat_map(|part| part.iter().copied()), resources)?;
        sources.par_sort_unstable();
        latest = optimal.len();
        optimal.extend(sources.chunk_by(|x, y| x == y).map(|alike| (alike[0], moves_left)))?;
    }
    optimal.iter_mut().for_each(|(board, _)| *board = table.grouping.unfold(*board));
    Ok(DistanceTable::of_boards(optimal))
}
