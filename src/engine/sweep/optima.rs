//! The boards on the shortest solutions of a puzzle with backward moves, whose layers count moves.
//!
//! The search goes forward to the goal's layer, and keeps 8 bytes for each board before that, and no move. It then walks
//! back from the goal by undoing moves. Boards are [folded](Grouping) throughout, and unfolded for the table.

use rayon::prelude::*;

use crate::engine::distance_table::DistanceTable;
use crate::engine::layer::{Frontier, Layout, Narrow, Page, Seen, Tags};
use crate::engine::method::check_cells;
use crate::error::Reached;
use crate::puzzle::{Model, MoveTable, Packed};
use crate::resources::Buffer;
use crate::{Resources, Result, parallel};

/// One task gathers the sources of this many boards.
const BOARDS_A_TASK: usize = 1024;

type CopiedLayer<'t> = Vec<Page<'t, Narrow>>;

/// Gives `None` if there is no solution.
pub(super) fn distances(model: Model, resources: &Resources) -> Result<Option<DistanceTable>> {
    check_cells(model, Packed::MAX_CELLS)?;
    let table = MoveTable::in_order(model);
    let seen = Seen::quickest(model, table.grouping, resources);
    let mut frontier = Frontier::new(model, &table, Layout::new(&table, Tags::Ignored), None, seen, resources);
    let mut search = || -> Result<_> {
        let Some((layers, goals)) = layers_before_a_goal(&table, &mut frontier, resources)? else { return Ok(None) };
        walk_back(goals, layers, &table, resources).map(Some)
    };
    search().map_err(|cause| cause.after(Reached { kept_graph: true, ..frontier.reached() }))
}

/// Copies the layers from the start's to the one before the first that has goals, and gives those goals too.
fn layers_before_a_goal<'t>(
    table: &MoveTable,
    frontier: &mut Frontier<'t, Narrow>,
    resources: &Resources,
) -> Result<Option<(Vec<CopiedLayer<'t>>, Vec<Packed>)>> {
    let mut layers = Vec::new();
    while let Some(layer) = frontier.advance()? {
        let goals = layer.goals(table);
        if !goals.is_empty() {
            return Ok(Some((layers, goals)));
        }
        layers.push(layer.copy_pages(resources)?);
        frontier.queue(layer)?;
    }
    Ok(None)
}

/// A board is on a shortest solution if it has a move to such a board in the next layer.
fn walk_back(
    goals: Vec<Packed>,
    layers: Vec<CopiedLayer>,
    table: &MoveTable,
    resources: &Resources,
) -> Result<DistanceTable> {
    let mut distances = Buffer::collect(goals.iter().map(|&goal| (table.grouping.unfold(goal), 0)), resources)?;
    let mut on_solutions = Buffer::collect(goals, resources)?;
    for (layer, moves_left) in layers.into_iter().rev().zip(1..) {
        on_solutions = sources_in(&layer, &on_solutions, table, resources)?;
        distances.extend(on_solutions.iter().map(|&board| (table.grouping.unfold(board), moves_left)))?;
    }
    Ok(DistanceTable::of_boards(distances))
}

/// The boards of a layer that have a move to any of the targets, each once.
fn sources_in(
    layer: &CopiedLayer,
    targets: &[Packed],
    table: &MoveTable,
    resources: &Resources,
) -> Result<Buffer<Packed>> {
    let sources_of = |targets: &[Packed]| {
        resources.check_stop()?;
        let predecessors = targets.iter().flat_map(|&target| table.predecessors(target));
        Buffer::collect(predecessors.filter(|&board| Page::tag_in(layer, board).is_some()), resources)
    };
    let by_task = parallel::try_map(targets.chunks(BOARDS_A_TASK), sources_of)?;
    let mut sources = Buffer::new(resources);
    for found in by_task {
        sources.extend_from_slice(&found)?;
    }
    sources.par_sort_unstable();
    Buffer::collect(sources.chunk_by(|x, y| x == y).map(|repeats| repeats[0]), resources)
}
