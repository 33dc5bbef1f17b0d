//! The guided engine against the slow solver, with strips of every width and either direction.

use proptest::prelude::*;

use super::exhaustive::{all_solutions, shortest_solutions};
use super::forward_pass::{Limits, Scope};
use super::hierarchy::AMPLE_BUDGET;
use super::question::Question;
use super::search::PassOutcome;
use super::state_space::StateSpace;
use super::*;
use crate::engine::distance_table::DistanceTable;
use crate::engine::distances::Extent;
use crate::puzzle::Slicing;
use crate::testing::slow_solver::Slow;
use crate::testing::{any_forward_puzzle, any_larger_puzzle, resources, seeded};
use crate::{Board, Error, Rules};

/// How a search is set up. Small puzzles would otherwise get few databases, and one shard a layer.
#[derive(Clone, Copy, Debug)]
struct Setup {
    /// So many levels of databases are built beforehand, rather than as many as the search calls for.
    levels: Option<usize>,
    by_columns: bool,
    shard_states: usize,
}

const SETUPS: [Setup; 6] = [
    Setup { levels: None, by_columns: true, shard_states: 8192 },
    Setup { levels: Some(0), by_columns: true, shard_states: 3 },
    Setup { levels: Some(1), by_columns: true, shard_states: 8192 },
    Setup { levels: Some(2), by_columns: false, shard_states: 5 },
    Setup { levels: Some(3), by_columns: false, shard_states: 8192 },
    Setup { levels: Some(9), by_columns: true, shard_states: 16 },
];

impl Setup {
    fn resources(self) -> Resources {
        let mut resources = resources();
        resources.tuning.page_size = self.shard_states;
        resources
    }

    fn ask<Q: Question>(self, question: &Q, puzzle: &Puzzle, resources: &Resources) -> Option<Q::Answer> {
        let grid = puzzle.plain_grid().unwrap();
        let sliced =
            SlicedPuzzle::new(if self.by_columns { Slicing::by_columns(grid) } else { Slicing::by_rows(grid) });
        let mut search = GuidedSearch::new(&sliced, resources);
        if let Some(levels) = self.levels
            && sliced.has_goal_ahead()
        {
            // Databases are built in one way for a bound, and in another without.
            let budget = (levels % 2 == 1).then_some(AMPLE_BUDGET);
            build_exactly(levels, budget, &mut search);
        }
        ask(question, search).unwrap()
    }
}

/// Builds so many levels, or as many as the board has room for, and lets no pass add another.
fn build_exactly(levels: usize, budget: Option<u32>, search: &mut GuidedSearch) {
    search.databases.set_budget(budget);
    for _ in 0..levels {
        search.add_level(u64::MAX).unwrap();
    }
    search.databases.next_level_work = None;
}

fn sliced(puzzle: &Puzzle) -> SlicedPuzzle {
    SlicedPuzzle::best(puzzle.plain_grid().unwrap())
}

fn count(puzzle: &Puzzle, wanted: &Columns, resources: &Resources) -> Result<Counts> {
    Guided::default().count(puzzle.model(), wanted, resources)
}

fn assert_counts_agree(puzzle: &Puzzle) {
    let truth = Counts { states: None, edges: None, dead_ends: None, ..Slow::new(puzzle).counts() };
    for setup in SETUPS {
        let resources = setup.resources();
        let count = |wanted: Columns| setup.ask(&wanted, puzzle, &resources).unwrap_or_else(Counts::unsolvable);
        assert_eq!(count(Column::PATHS.into()), truth, "{setup:?}");
        let shortest = count(Column::SHORTEST.into());
        assert_eq!(shortest.min_moves, truth.min_moves, "{setup:?}");
        assert_eq!(shortest.shortest_solutions, truth.shortest_solutions, "{setup:?}");
        assert_eq!(count([Column::Solutions].into()).solutions, truth.solutions, "{setup:?}");
        assert_eq!(resources.memory_used(), 0);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn counts_agree_with_the_slow_solver(puzzle in any_forward_puzzle()) {
        assert_counts_agree(&puzzle);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn tables_hold_the_boards_of_their_solutions_and_no_others(puzzle in any_forward_puzzle()) {
        let slow = Slow::new(&puzzle);
        let fewest = slow.counts().min_moves;
        let boards: Vec<(Board, _, _)> =
            slow.depths.iter().map(|(board, &depth)| (board.parse().unwrap(), depth, slow.moves_left.get(board).copied())).collect();
        for setup in SETUPS.into_iter().step_by(2) {
            let resources = setup.resources();
            let [all, shortest, short, any] = [Extent::All, Extent::Shortest, Extent::Short, Extent::Any].map(|extent| setup.ask(&Request::new(extent), &puzzle, &resources));
            prop_assert_eq!(any.is_some(), fewest.is_some());
            prop_assert_eq!(short.map(|table| (table.moves_left(puzzle.start()), table.at_least)), fewest.map(|_| (fewest, fewest)));
            for (board, depth, left) in &boards {
                let found = |table: &Option<DistanceTable>| table.as_ref()?.moves_left(board);
                prop_assert_eq!(found(&all), *left, "{}", board);
                prop_assert_eq!(found(&shortest), left.filter(|left| Some(depth + left) == fewest), "{}", board);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn counts_of_larger_puzzles_agree_with_the_slow_solver(puzzle in any_larger_puzzle()) {
        assert_counts_agree(&puzzle);
    }

    /// Each level is first abandoned and then built, under a budget that is too small, before the search begins.
    #[test]
    fn abandoned_strips_and_narrow_beams_lose_no_minimum(puzzle in any_larger_puzzle(), budget in 0..12u32) {
        let fewest = Slow::new(&puzzle).counts().min_moves;
        let (sliced, resources) = (sliced(&puzzle), resources());
        let Some(space) = StateSpace::<u32>::whole(&sliced) else { return Ok(()) };
        let mut search = GuidedSearch::new(&sliced, &resources);
        search.databases.set_budget(Some(budget));
        for max_work in [0, u64::MAX, 3, u64::MAX, 10] {
            search.add_level(max_work).unwrap();
        }

        let one_way = space.without_reversal();
        match search.pass(&one_way, Scope::default(), Limits { budget: Some(AMPLE_BUDGET), beam: Some(1) }).unwrap() {
            PassOutcome::Solutions(pass) => prop_assert!(fewest.is_some() && pass.fewest_moves(&sliced) >= fewest),
            PassOutcome::Nothing { limits_mattered } => prop_assert!(limits_mattered || fewest.is_none()),
        }
        let shortest = shortest_solutions(&mut search, &space, Scope::default()).unwrap().ok();
        prop_assert_eq!(shortest.and_then(|pass| pass.fewest_moves(&sliced)), fewest);
    }

    #[test]
    fn databases_for_the_least_budget_lose_no_shortest_solution(puzzle in any_larger_puzzle(), levels in 2..6usize) {
        let truth = Slow::new(&puzzle).counts();
        let Some(fewest) = truth.min_moves else { return Ok(()) };
        let (sliced, resources) = (sliced(&puzzle), resources());
        let space = StateSpace::<u32>::whole(&sliced).unwrap();
        let budget = Some(sliced.slicing.waste(space.distance, fewest));
        let mut search = GuidedSearch::new(&sliced, &resources);
        build_exactly(levels, budget, &mut search);

        let scope = Scope { counts_shortest: true, ..Scope::default() };
        let PassOutcome::Solutions(pass) = search.pass(&space, scope, Limits { budget, beam: None }).unwrap() else {
            panic!("the solutions of {fewest} moves were lost");
        };
        let found = pass.forward.shortest_paths.as_ref().map(|paths| paths.solutions(&pass.junctions));
        prop_assert_eq!(found, truth.shortest_solutions);
    }
}

/// Without databases, each half of a solution stays within the budget, and only the two together pass it.
#[test]
fn a_cut_at_the_junction_is_not_taken_for_no_solution() {
    let (sliced, resources) = (sliced(&Puzzle::grid(3, 3, None, Rules::CLASSIC).unwrap()), resources());
    let space = StateSpace::<u32>::whole(&sliced).unwrap();
    let mut search = GuidedSearch::new(&sliced, &resources);
    build_exactly(0, None, &mut search);
    let mut within = |moves| {
        let budget = Some(sliced.slicing.waste(space.distance, moves));
        search.pass(&space, Scope::default(), Limits { budget, beam: None })
    };
    assert!(matches!(within(11), Ok(PassOutcome::Nothing { limits_mattered: true })));
    assert!(matches!(within(12), Ok(PassOutcome::Solutions(_))));
}

#[test]
fn a_level_that_takes_too_long_is_abandoned_and_a_narrow_beam_drops() {
    let (sliced, resources) = (sliced(&Puzzle::grid(5, 5, None, Rules::CLASSIC).unwrap()), resources());
    let space = StateSpace::<u32>::whole(&sliced).unwrap();
    let mut search = GuidedSearch::new(&sliced, &resources);
    search.add_level(10).unwrap();
    assert_eq!(search.databases.levels(), 0);
    search.add_level(u64::MAX).unwrap();
    assert_eq!(search.databases.levels(), 1);
    let narrow = search.pass(&space, Scope::default(), Limits { budget: Some(AMPLE_BUDGET), beam: Some(1) }).unwrap();
    assert!(matches!(narrow, PassOutcome::Nothing { limits_mattered: true }));
}

/// Words of 32, 64 and 128 bits, each full and each just too narrow.
#[test]
fn boards_that_fill_a_word_agree_with_the_slow_solver() {
    assert_wide_boards_agree(&[32, 33]);
}

#[test]
#[ignore = "takes a minute"]
fn boards_that_fill_a_wider_word_agree_with_the_slow_solver() {
    assert_wide_boards_agree(&[64, 65, 128]);
}

fn assert_wide_boards_agree(widths: &[usize]) {
    for &cells in widths {
        assert_counts_agree(&Puzzle::row(1, cells - 2, 1, Rules::CLASSIC).unwrap());
        let walls = "#".repeat(cells - 14);
        let [start, goal] =
            [format!("AA_A_BB{walls}AA_B_BB"), format!("BB_A_AA{walls}BB_B_AA")].map(|board| board.parse().unwrap());
        assert_counts_agree(&Puzzle::new(start, Some(goal), Rules::ANY_COLOUR).unwrap());
    }
}

#[test]
fn strips_spare_most_boards_and_a_transposed_board_costs_the_same() {
    let work = |start: &str, levels: Option<usize>| {
        let sliced = sliced(&Puzzle::new(start.parse().unwrap(), None, Rules::CLASSIC).unwrap());
        let space = StateSpace::<u32>::whole(&sliced).unwrap();
        let resources = resources();
        let mut search = GuidedSearch::new(&sliced, &resources);
        if let Some(levels) = levels {
            build_exactly(levels, None, &mut search);
        }
        assert!(all_solutions(&mut search, &space, Scope::default()).unwrap().is_ok());
        search.work
    };
    let square = "AAAAA/AAAAA/AA_BB/BBBBB/BBBBB";
    assert_eq!(work(square, None), work("AAABB/AAABB/AA_BB/AABBB/AABBB", None));
    assert!(20 * work(square, None) < work(square, Some(0)));
}

/// A strip's only solutions here pass the first budgets, which shows only where its two halves are joined.
#[test]
#[ignore = "takes half a minute"]
fn a_budget_that_cuts_at_the_junction_is_raised() {
    let start = "A_###A_###/A##A_#_###/AA__##B###/____B_####/_B########/_A########/B_########/BB#####A_B/B#########";
    let goal = start.replace('A', "b").replace('B', "A").replace('b', "B");
    let puzzle = Puzzle::new(start.parse().unwrap(), Some(goal.parse().unwrap()), Rules::ANY_COLOUR).unwrap();
    assert_eq!(count(&puzzle, &[Column::MinMoves].into(), &resources()).unwrap().min_moves, Some(40));
}

#[test]
fn a_search_that_gives_up_says_nothing_of_the_solutions() {
    let puzzle = Puzzle::grid(5, 5, None, Rules::CLASSIC).unwrap();
    for extent in [Extent::All, Extent::Shortest] {
        let ended = Guided::default().distances(
            puzzle.model(),
            Request { max_work: 1000, ..Request::new(extent) },
            &resources(),
        );
        assert!(matches!(ended, Err(Error::Limit(crate::Limit::Work { .. }))));
    }
}

#[test]
fn a_search_that_stops_says_what_it_has_proved() {
    let (puzzle, resources) = (Puzzle::grid(7, 7, None, Rules::CLASSIC).unwrap(), Resources::with_max_memory(8 << 20));
    let stopped = count(&puzzle, &Column::SHORTEST.into(), &resources).unwrap_err();
    assert!(matches!(stopped, Error::Stopped { min_moves_at_least: Some(109..=116), .. }), "{stopped}");
    assert!(stopped.to_string().contains("no solution of fewer than 1"));
    assert_eq!(resources.memory_used(), 0);
}
