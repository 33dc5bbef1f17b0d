//! The search for short solutions against the slow solver. Its effort is bounded by work, never by time.

use std::sync::{Arc, Mutex};

use proptest::prelude::*;

use super::walker::Walker;
use super::window::Window;
use super::*;
use crate::testing::slow_solver::{Slow, replay};
use crate::testing::{any_forward_puzzle, any_larger_puzzle, resources, seeded};
use crate::{Move, Piece, Progress};

fn grid(rows: usize, columns: usize) -> Puzzle {
    Puzzle::grid(rows, columns, None, Rules::CLASSIC).unwrap()
}

fn alphabet_of(puzzle: &Puzzle) -> Alphabet {
    Alphabet::with_rows_up_to(row_view::MAX_WIDTH, puzzle.plain_grid().unwrap()).unwrap()
}

#[track_caller]
fn assert_solves(puzzle: &Puzzle, moves: &[Move]) {
    let ends: Vec<_> = moves.iter().map(|step| (step.from, step.to)).collect();
    assert_eq!(replay(puzzle, &ends), Some(puzzle.goal().to_string()));
}

/// What this effort makes of Ball's construction, once the slow solver has replayed it.
fn shortened(puzzle: &Puzzle, at_least: u64, effort: Effort, resources: &Resources) -> Vec<Move> {
    let alphabet = alphabet_of(puzzle);
    let first = alphabet.word_of(Construction::Ball.on(puzzle).unwrap().moves());
    let moves = alphabet.moves_of(&shorten(&alphabet, &first, at_least, effort, resources));
    assert_solves(puzzle, &moves);
    moves
}

fn one_walker(work: u64) -> Effort {
    Effort { walkers: 1, work_a_walker: work }
}

/// Solves a window of the longest of some solutions again. Its rows and moves are chosen by `choices`.
fn assert_a_window_gives_a_solution(puzzle: &Puzzle, choices: [usize; 4]) {
    let Some(longest) = Slow::new(puzzle).solutions(false, 50).into_iter().max_by_key(Vec::len) else { return };
    if longest.is_empty() {
        return;
    }
    let alphabet = alphabet_of(puzzle);
    let forward = |&(from, to): &(usize, usize)| Move { from, to, piece: if from < to { Piece::A } else { Piece::B } };
    let solution = alphabet.word_of(longest.iter().map(forward));
    let run = |x: usize, y: usize, total: usize| (x % total).min(y % total)..(x % total).max(y % total) + 1;
    let (rows, moves) = (run(choices[0], choices[1], alphabet.rows()), run(choices[2], choices[3], solution.len()));

    let resources = resources();
    let window = Window::new(&alphabet, &solution, rows, moves);
    let found = Walker::new(&alphabet, 0, u64::MAX, &resources).solve(&window).unwrap();
    let found = found.expect("the beam is wide enough for every state");
    assert_solves(puzzle, &alphabet.moves_of(&found));
    assert!(found.len() <= solution.len());
    assert_eq!(resources.memory_used(), 0);
}

fn has_one_gap(puzzle: &Puzzle) -> bool {
    puzzle.model().gaps() == 1
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_window_of_a_small_puzzle_gives_a_solution_that_is_no_longer(
        puzzle in any_forward_puzzle().prop_filter("one gap", has_one_gap),
        choices in prop::array::uniform4(0..1000usize),
    ) {
        assert_a_window_gives_a_solution(&puzzle, choices);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn any_window_of_a_larger_puzzle_gives_a_solution_that_is_no_longer(
        puzzle in any_larger_puzzle().prop_filter("one gap", has_one_gap),
        choices in prop::array::uniform4(0..1000usize),
    ) {
        assert_a_window_gives_a_solution(&puzzle, choices);
    }
}

/// The minima are those of `data/grids.csv`. A search that meets its lower bound ends, however much work it has left.
#[test]
fn it_finds_the_minima_of_small_grids() {
    for (rows, columns, minimum) in [(3, 5, 22), (5, 5, 47), (7, 5, 82), (5, 7, 68), (7, 7, 117)] {
        let found = shortened(&grid(rows, columns), minimum, one_walker(5_000_000), &resources());
        assert_eq!(found.len() as u64, minimum, "{rows}×{columns}");
    }
}

#[test]
fn it_shortens_a_grid_that_no_exact_search_takes() {
    let puzzle = grid(13, 11);
    let found = shortened(&puzzle, 0, one_walker(1_500_000), &resources());
    assert!((found.len() as u64) < Construction::Ball.on(&puzzle).unwrap().length() - 3, "{}", found.len());
}

#[test]
fn a_bounded_effort_gives_the_same_solution_on_any_number_of_threads() {
    let on_threads = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| shortened(&grid(7, 7), 117, Effort { walkers: 3, work_a_walker: 300_000 }, &resources()))
    };
    assert_eq!(on_threads(1), on_threads(3));
}

#[test]
fn a_stop_keeps_the_best_solution_so_far() {
    let lengths = Arc::new(Mutex::new(Vec::new()));
    let unobserved = resources();
    let stopping_at_the_first_gain = unobserved.clone().observed_by({
        let lengths = Arc::clone(&lengths);
        move |progress| {
            let Progress::Shortening { moves, .. } = progress else { return };
            lengths.lock().unwrap().push(moves);
            if moves < 240 {
                unobserved.stop();
            }
        }
    });
    let found = shortened(&grid(9, 9), 0, one_walker(u64::MAX), &stopping_at_the_first_gain);
    assert_eq!(*lengths.lock().unwrap(), [240, found.len() as u64]);
    assert_eq!(stopping_at_the_first_gain.memory_used(), 0);
}

#[test]
fn little_memory_makes_smaller_windows_and_none_leaves_the_first_solution() {
    let length_within = |bytes, work| {
        let resources = Resources::with_max_memory(bytes);
        let found = shortened(&grid(9, 9), 0, one_walker(work), &resources);
        assert_eq!(resources.memory_used(), 0);
        found.len()
    };
    assert!(length_within(1 << 20, 1_000_000) < 240);
    assert_eq!(length_within(1 << 10, u64::MAX), 240);
}

#[test]
fn a_search_without_time_gives_the_construction_for_either_side_and_only_the_bound_from_distance() {
    let mut resources = resources();
    resources.deadline = Some(Instant::now());
    for rules in [Rules::CLASSIC, Rules::ANY_COLOUR] {
        let puzzle = Puzzle::grid(11, 13, None, rules).unwrap();
        let plain = puzzle.plain_grid().unwrap();
        for side in [Piece::A, Piece::B] {
            let request = Request { first: Some(side), ..Request::new(Extent::Short) };
            let Ok(Distances::Route(route)) = distances(plain, request, &resources) else { panic!("it has no route") };
            assert_solves(&puzzle, &route.moves);
            assert_eq!(route.moves[0].piece, side);
            assert_eq!(route.moves.len() as u64, Construction::best(&grid(11, 13)).unwrap().length());
            assert_eq!(route.at_least, plain.distance_left(puzzle.start()).unwrap().div_ceil(2));
        }
    }
}
