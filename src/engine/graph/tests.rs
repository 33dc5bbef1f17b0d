//! The graph's limits. `engine/tests.rs` holds its results against the slow solver.

use super::{MoveGraph, PathCounts};
use crate::engine::{Only, View};
use crate::testing::resources;
use crate::{Error, Puzzle, Rules};

#[test]
fn a_graph_is_built_up_to_the_boards_allowed_and_no_further() {
    let (puzzle, resources) = (Puzzle::classic(3).unwrap(), resources());
    let whole =
        |most| MoveGraph::build_within(puzzle.model(), most, &resources).unwrap().map(|graph| graph.nodes().len());
    assert_eq!([20, 71, 72].map(whole), [None, None, Some(72)]);
    // Two solutions of 16 boards, which share their ends.
    let part = |most| View::of(&puzzle, Some(Only::Solvable), most, &resources).unwrap().map(|view| view.len());
    assert_eq!([10, 29, 30].map(part), [None, None, Some(30)]);
}

#[test]
fn an_excerpt_reserves_what_its_boards_and_moves_take() {
    let resources = resources();
    let graph =
        View::of(&Puzzle::classic(40).unwrap(), Some(Only::Solvable), u64::MAX, &resources).unwrap().unwrap().graph;
    let board_bytes = 16 + size_of_val(&crate::puzzle::Packed::wide(graph.puzzle().start()));
    let stored = (board_bytes * graph.nodes().len() + 16 * graph.as_petgraph().edge_count()) as u64;
    assert!((stored..2 * stored).contains(&resources.memory_used()), "{} for {stored}", resources.memory_used());
}

#[test]
fn a_count_of_paths_heeds_a_stop() {
    let resources = resources();
    let graph = MoveGraph::build(&Puzzle::row(4, 4, 4, Rules::CLASSIC).unwrap(), &resources).unwrap();
    resources.stop();
    assert!(matches!(PathCounts::from_start(&graph, &resources), Err(Error::Interrupted)));
}
