//! The guided engine against the slow solver, with strips of every width and either direction.

use proptest::prelude::*;

use super::forward_pass::Limits;
use super::hierarchy::NO_BUDGET;
use super::search::Found;
use super::*;
use crate::testing::slow_solver::Slow;
use crate::testing::{any_forward_puzzle, any_larger_puzzle, resources, seeded};
use crate::{Board, Error, Rules};

/// Levels of strips, whether they run the awkward way, and the states in a shard.
const SETTINGS: [(Option<usize>, bool, usize); 6] = [
    (None, false, 8192),
    (Some(0), false, 3),
    (Some(1), false, 8192),
    (Some(2), true, 5),
    (Some(3), false, 8192),
    (Some(9), false, 16),
];

fn each_setting() -> impl Iterator<Item = Resources> {
    SETTINGS.into_iter().map(|(strip_levels, cuts_awkwardly, page_size)| {
        let mut resources = resources();
        resources.tuning = crate::resources::Tuning { strip_levels, cuts_awkwardly, page_size, ..resources.tuning };
        resources
    })
}

fn count(puzzle: &Puzzle, wanted: &Columns, resources: &Resources) -> Result<Counts> {
    Guided::default().count(puzzle.model(), wanted, resources)
}

fn assert_counts_agree(puzzle: &Puzzle) {
    let truth = Counts { states: None, edges: None, dead_ends: None, ..Slow::new(puzzle).counts() };
    for resources in each_setting() {
        assert_eq!(count(puzzle, &Column::PATHS.into(), &resources).unwrap(), truth, "{:?}", resources.tuning);
        let Counts { min_moves, shortest_solutions, .. } = count(puzzle, &Column::SHORTEST.into(), &resources).unwrap();
        assert_eq!(
            (min_moves, &shortest_solutions),
            (truth.min_moves, &truth.shortest_solutions),
            "{:?}",
            resources.tuning
        );
        assert_eq!(count(puzzle, &[Column::Solutions].into(), &resources).unwrap().solutions, truth.solutions);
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
        for resources in each_setting().step_by(2) {
            let [all, shortest, short, any] = [Extent::All, Extent::Shortest, Extent::Short, Extent::Any].map(|extent| ask(Request::new(extent), &puzzle, &resources).unwrap());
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
        let (fewest, resources) = (Slow::new(&puzzle).counts().min_moves, resources());
        let sliced = SlicedPuzzle::new(&puzzle, resources.tuning);
        let Some(space) = StateSpace::<u32>::whole(&sliced) else { return Ok(()) };
        let moves = |pass: finished_pass::FinishedPass<u32>| sliced.slicing.fewest_moves(space.distance, pass.least_waste().unwrap());
        let mut search = Search::new(&puzzle, &sliced, &resources);
        search.databases.set_budget(Some(budget));
        [0, u64::MAX, 3, u64::MAX, 10].into_iter().for_each(|max_work| search.widen(max_work).unwrap());

        let one_way = space.without_reversal();
        match search.pass(&one_way, Scope::default(), Limits { budget: Some(NO_BUDGET), beam: Some(1) }).unwrap() {
            Found::Solutions(pass) => prop_assert!(fewest.is_some_and(|fewest| moves(pass) >= fewest)),
            Found::Nothing { limits_mattered } => prop_assert!(limits_mattered || fewest.is_none()),
        }
        prop_assert_eq!(search.shortest(&space, Scope::default()).unwrap().ok().map(moves), fewest);
    }
}

/// Without databases, each half of a solution stays within the budget, and only the two together pass it.
#[test]
fn a_cut_at_the_join_is_not_taken_for_no_solution() {
    let (puzzle, mut resources) = (Puzzle::grid(3, 3, None, Rules::CLASSIC).unwrap(), resources());
    resources.tuning.strip_levels = Some(0);
    let sliced = SlicedPuzzle::new(&puzzle, resources.tuning);
    let (space, mut search) = (StateSpace::<u32>::whole(&sliced).unwrap(), Search::new(&puzzle, &sliced, &resources));
    let mut within = |moves| {
        search.pass(
            &space,
            Scope::default(),
            Limits { budget: Some(sliced.slicing.waste(space.distance, moves)), beam: None },
        )
    };
    assert!(matches!(within(11), Ok(Found::Nothing { limits_mattered: true })));
    assert!(matches!(within(12), Ok(Found::Solutions(_))));
}

#[test]
fn a_level_that_takes_too_long_is_abandoned_and_a_narrow_beam_drops() {
    let (puzzle, resources) = (Puzzle::grid(5, 5, None, Rules::CLASSIC).unwrap(), resources());
    let sliced = SlicedPuzzle::new(&puzzle, resources.tuning);
    let (space, mut search) = (StateSpace::<u32>::whole(&sliced).unwrap(), Search::new(&puzzle, &sliced, &resources));
    let levels = [10, u64::MAX].map(|max_work| search.widen(max_work).map(|()| search.databases.levels()).unwrap());
    assert_eq!(levels, [0, 1]);
    let narrow = search.pass(&space, Scope::default(), Limits { budget: Some(NO_BUDGET), beam: Some(1) }).unwrap();
    assert!(matches!(narrow, Found::Nothing { limits_mattered: true }));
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
    let work = |start: &str, strip_levels| {
        let (puzzle, mut resources) = (Puzzle::new(start.parse().unwrap(), None, Rules::CLASSIC).unwrap(), resources());
        resources.tuning.strip_levels = strip_levels;
        let sliced = SlicedPuzzle::new(&puzzle, resources.tuning);
        let space = StateSpace::<u32>::whole(&sliced).unwrap();
        let mut search = Search::new(&puzzle, &sliced, &resources);
        assert!(search.exhaustive(&space, Scope::default()).unwrap().is_ok());
        search.work
    };
    let square = "AAAAA/AAAAA/AA_BB/BBBBB/BBBBB";
    assert_eq!(work(square, None), work("AAABB/AAABB/AA_BB/AABBB/AABBB", None));
    assert!(20 * work(square, None) < work(square, Some(0)));
}

/// A strip's only solutions here pass the first budgets, which shows only where its two halves are joined.
#[test]
#[ignore = "takes half a minute"]
fn a_budget_that_cuts_at_the_join_is_raised() {
    let start = "A_###A_###/A##A_#_###/AA__##B###/____B_####/_B########/_A########/B_########/BB#####A_B/B#########";
    let goal = start.replace('A', "b").replace('B', "A").replace('b', "B");
    let puzzle = Puzzle::new(start.parse().unwrap(), Some(goal.parse().unwrap()), Rules::ANY_COLOUR).unwrap();
    assert_eq!(count(&puzzle, &[Column::MinMoves].into(), &resources()).unwrap().min_moves, Some(40));
}

#[test]
fn a_search_that_gives_up_says_nothing_of_the_solutions() {
    let puzzle = Puzzle::grid(5, 5, None, Rules::CLASSIC).unwrap();
    for extent in [Extent::All, Extent::Shortest] {
        let ended = ask(Request { max_work: 1000, ..Request::new(extent) }, &puzzle, &resources());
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
