//! The crossing engine against the slow solver and the guided engine, on chains of many parts and of few.

use proptest::prelude::*;

use super::*;
use crate::engine::Extent;
use crate::testing::slow_solver::{Slow, replay};
use crate::testing::{any_forward_puzzle, any_larger_puzzle, any_one_gap_grid, resources, seeded};
use crate::{Error, Puzzle, Rules, Study};

/// With the smallest first parts, each row is a part, and joins are given up for a coarser chain.
fn each_setting() -> impl Iterator<Item = Resources> {
    [1, 40, 1 << 15].into_iter().map(|nodes| {
        let mut resources = resources();
        resources.tuning.first_part_nodes = nodes;
        resources
    })
}

fn shortest(puzzle: &Puzzle, engine: Engine, resources: &Resources) -> (Option<u64>, String) {
    let row = Study::one(puzzle, &Column::SHORTEST, engine, resources).unwrap();
    (row.counts.min_moves, row.text(Column::ShortestSolutions))
}

fn assert_agrees_with_the_slow_solver(puzzle: &Puzzle) {
    let slow = Slow::new(puzzle);
    let Counts { min_moves, shortest_solutions, .. } = slow.counts();
    for resources in each_setting() {
        assert_eq!(
            shortest(puzzle, Engine::Crossing, &resources),
            (min_moves, shortest_solutions.as_ref().unwrap().to_string())
        );
        let table = distances(puzzle.plain_grid().unwrap(), Request::new(Extent::Shortest), &resources).unwrap();
        for (board, depth) in &slow.depths {
            let left = slow.moves_left.get(board).copied().filter(|left| Some(depth + left) == min_moves);
            assert_eq!(table.as_ref().and_then(|table| table.moves_left(&board.parse().unwrap())), left, "{board}");
        }
        drop(table);
        assert_eq!(resources.memory_used(), 0);
    }
}

fn has_one_gap(puzzle: &Puzzle) -> bool {
    puzzle.model().gaps() == 1
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn small_puzzles_agree_with_the_slow_solver(puzzle in any_forward_puzzle().prop_filter("one gap", has_one_gap)) {
        assert_agrees_with_the_slow_solver(&puzzle);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn larger_puzzles_agree_with_the_slow_solver(puzzle in any_larger_puzzle().prop_filter("one gap", has_one_gap)) {
        assert_agrees_with_the_slow_solver(&puzzle);
    }

    #[test]
    fn grids_with_walls_agree_with_the_guided_engine(puzzle in any_one_gap_grid()) {
        let guided = shortest(&puzzle, Engine::Guided, &resources());
        for resources in each_setting().skip(1) {
            assert_eq!(shortest(&puzzle, Engine::Crossing, &resources), guided);
        }
    }
}

#[test]
fn a_row_of_128_cells_is_taken() {
    assert_eq!(
        shortest(&Puzzle::row(1, 126, 1, Rules::CLASSIC).unwrap(), Engine::Crossing, &resources()),
        shortest(&Puzzle::row(1, 126, 1, Rules::CLASSIC).unwrap(), Engine::Automaton, &resources())
    );
}

#[test]
fn the_stored_solution_of_the_nine_by_nine_board_is_one() {
    let puzzle = Puzzle::grid(9, 9, None, Rules::CLASSIC).unwrap();
    let stored = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/data/grid-9x9-solution.json")).unwrap();
    let known: Vec<(char, usize, usize)> = serde_json::from_slice(&stored).unwrap();
    let known: Vec<_> = known.into_iter().map(|(_, from, to)| (from, to)).collect();
    assert_eq!((known.len(), replay(&puzzle, &known)), (234, Some(puzzle.goal().to_string())));
}

#[test]
fn a_search_that_stops_says_what_it_has_proved() {
    let (puzzle, resources) = (Puzzle::grid(7, 9, None, Rules::CLASSIC).unwrap(), Resources::with_max_memory(4 << 20));
    let stopped = Study::one(&puzzle, &Column::SHORTEST, Engine::Crossing, &resources).unwrap_err();
    assert!(matches!(stopped, Error::Stopped { min_moves_at_least: Some(149..=153), .. }), "{stopped}");
    assert_eq!(resources.memory_used(), 0);
}
