//! Joins the engines that a part of a graph needs: one for its boards, and the sweep for their numbers in the whole.

use crate::engine::graph::Excerpt;
use crate::engine::method::check_cells;
use crate::engine::sweep::{self, Located};
use crate::engine::{Distances, Extent, Request};
use crate::puzzle::Packed;
use crate::{Board, Column, Engine, MoveGraph, Puzzle, Resources, Result, Study};

/// The whole graph's numbers are sought for up to this many boards. It is fixed, so that memory changes no output.
const MAX_NUMBERED: u64 = 500_000_000;

/// The solvable boards of a puzzle with forward moves and, if asked, those one move on. They are located in the whole
/// graph, unless that is out of reach. `None` as soon as they are more than `max_boards`.
pub(super) fn solvable(
    puzzle: &Puzzle,
    with_exits: bool,
    max_boards: u64,
    resources: &Resources,
) -> Result<Option<(MoveGraph, Option<Located>)>> {
    let model = puzzle.model();
    check_cells(model, Packed::MOST_CELLS)?;
    let distances = Distances::find(puzzle, Request::new(Extent::All), resources)?;
    let holds = move |board: &Board, _| distances.as_ref().is_some_and(|distances| distances.leads_to_goal(board));
    let built = Excerpt { holds, with_exits, by_moves: model.is_graded }.build(puzzle, max_boards, resources)?;
    let Some((graph, layers)) = built else { return Ok(None) };
    if is_known_to_be_too_large(puzzle, resources) {
        return Ok(Some((graph, None)));
    }
    let sought = layers.into_iter().map(|(layer, nodes)| (layer, nodes.map(|node| graph.packed(node).narrow())));
    // A solvable board is reached through solvable boards only, but a lost one may be nearer through others.
    let located = sweep::locate(puzzle, sought, with_exits && !model.is_graded, MAX_NUMBERED, resources)?;
    Ok(Some((graph, located)))
}

/// The boards on shortest solutions and, if asked, those one move off them. `None` as soon as they are more than
/// `max_boards`.
pub(super) fn shortest(
    puzzle: &Puzzle,
    with_exits: bool,
    max_boards: u64,
    resources: &Resources,
) -> Result<Option<MoveGraph>> {
    check_cells(puzzle.model(), Packed::MOST_CELLS)?;
    let distances = Distances::find(puzzle, Request::new(Extent::Shortest), resources)?;
    let moves_left = |board: &Board| distances.as_ref()?.moves_left(puzzle, board);
    let fewest = moves_left(puzzle.start());
    let holds = |board: &Board, depth| moves_left(board).is_some_and(|left| Some(depth as u64 + left) == fewest);
    Ok(Excerpt { holds, with_exits, by_moves: true }.build(puzzle, max_boards, resources)?.map(|(graph, _)| graph))
}

/// Whether the whole graph is out of reach, as far as that can be told without a search.
fn is_known_to_be_too_large(puzzle: &Puzzle, resources: &Resources) -> bool {
    let states = || Study::one(puzzle, &[Column::States], Engine::Automaton, resources).ok()?.counts.states;
    puzzle.model().cells() > Packed::MAX_CELLS
        || (puzzle.arrangements() > MAX_NUMBERED.into() && states() > Some(MAX_NUMBERED.into()))
}
