//! Builds the graph that a part needs, from the distances to the goal where those spare it the whole.

use super::{Only, size_probe};
use crate::engine::graph::Excerpt;
use crate::engine::method::check_cells;
use crate::engine::{Distances, Extent, Request};
use crate::puzzle::Packed;
use crate::{Board, Error, Limit, MoveGraph, Puzzle, Resources, Result};

/// A search of up to this many states is over sooner than a probe of the part's size would be.
const QUICK_WORK: u64 = 200_000;

/// Builds the boards of a part and no others. The solvable boards can be had so only if all moves go forward. It gives
/// `None` as soon as the boards are known to be more than `max_boards`.
pub(super) fn excerpt(
    puzzle: &Puzzle,
    only: Only,
    max_boards: u64,
    resources: &Resources,
) -> Result<Option<MoveGraph>> {
    let model = puzzle.model();
    check_cells(model, Packed::MOST_CELLS)?;
    let with_exits = only.has_exits();

    // Where all solutions are equally long, the shortest are all of them.
    if only.is_of_shortest() && !model.is_graded {
        let distances = Distances::find(puzzle, Request::new(Extent::Shortest), resources)?;
        let moves_left = |board: &Board| distances.as_ref()?.moves_left(puzzle, board);
        let fewest = moves_left(puzzle.start());
        let holds = |board: &Board, depth| moves_left(board).is_some_and(|left| Some(depth as u64 + left) == fewest);
        return Excerpt { holds: &holds, with_exits, by_moves: true }.build(puzzle, max_boards, resources);
    }

    let find = |max_work| Distances::find(puzzle, Request { max_work, ..Request::new(Extent::All) }, resources);
    let distances = match find(max_boards.max(QUICK_WORK)) {
        Err(Error::Limit(Limit::Work { .. })) => {
            if size_probe::finds_more_solvable_than(max_boards, puzzle, resources)? {
                return Ok(None);
            }
            find(u64::MAX)?
        }
        outcome => outcome?,
    };
    let holds = |board: &Board, _| distances.as_ref().is_some_and(|distances| distances.leads_to_goal(board));
    Excerpt { holds: &holds, with_exits, by_moves: model.is_graded }.build(puzzle, max_boards, resources)
}

/// Builds the whole graph, which the solvable boards need if moves may go backward. It gives `None` if those boards
/// are soon known to be more than `max_solvable`.
pub(super) fn whole_graph(puzzle: &Puzzle, max_solvable: u64, resources: &Resources) -> Result<Option<MoveGraph>> {
    if let Some(graph) = MoveGraph::build_within(puzzle.model(), max_solvable.max(QUICK_WORK), resources)? {
        return Ok(Some(graph));
    }
    if size_probe::finds_more_solvable_than(max_solvable, puzzle, resources)? {
        return Ok(None);
    }
    MoveGraph::build(puzzle, resources).map(Some)
}
