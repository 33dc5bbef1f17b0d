//! What the unit tests share: a slow solver, random puzzles, and seeded settings.

pub(crate) mod slow_solver;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::puzzle::Cell;
use crate::{Board, MoveGraph, Puzzle, Resources, Rules};

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0xf406), failure_persistence: None, ..Config::default() }
}

pub(crate) fn resources() -> Resources {
    Resources::with_max_memory(4 << 30)
}

pub(crate) fn any_rules() -> impl Strategy<Value = Rules> {
    let distances = prop::sample::select(vec!["1+2", "1+2", "1+2", "1+2+3", "1", "2", "2+3", "1+3", "1+2+4"]);
    let jump_over = prop::sample::select(vec!["opposite", "any"]);
    let backward = prop::sample::select(vec!["none", "none", "none", "slides", "all"]);
    (distances, jump_over, backward)
        .prop_map(|(d, j, b)| format!("distances={d}:jump-over={j}:backward={b}").parse().unwrap())
}

/// Rows and walled grids of up to 9 cells, under any rules. Some are their own mirror image, and the
/// goal is the reverse, a shuffle, or the end of a random game, so that many can be solved.
pub(crate) fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let shapes = vec![(1, 1), (3, 1), (6, 1), (7, 1), (8, 1), (9, 1), (1, 5), (3, 2), (2, 4), (4, 2), (3, 3)];
    puzzles_of(shapes, any_rules())
}

/// Puzzles from the whole family: any lines, costs, goals with the gaps anywhere, and numbers on up to four pieces.
/// Each feature is left out often enough that the others, and the plain grid, are met alone.
pub(crate) fn any_family_puzzle() -> impl Strategy<Value = Puzzle> {
    let lines = prop::sample::select(vec!["straight", "straight", "straight", "ring", "diagonal", "knight"]);
    let costs = prop::option::weighted(0.3, prop::collection::vec(prop::sample::select(vec![1, 1, 2, 3, 7]), 3));
    let numbers = prop::option::weighted(0.4, prop::collection::vec((0..1000usize, 1..4u32), 1..5));
    let choices = prop::collection::vec(0..1000usize, 24);
    let features = (lines, costs, prop::bool::weighted(0.4), numbers);
    let widened =
        (any_puzzle(), features, choices).prop_filter_map("rules that suit the board", |(plain, features, choices)| {
            let (lines, costs, gaps_anywhere, numbers) = features;
            let mut rules = plain.rules().with_part("lines", lines).unwrap();
            if let Some(costs) = costs {
                let costs: Vec<_> = rules.distances().zip(costs).map(|(_, cost)| cost.to_string()).collect();
                rules = rules.with_part("costs", &costs.join(",")).unwrap();
            }
            if gaps_anywhere && lines == "straight" && plain.start().is_row() {
                rules = rules.with_part("gaps", "anywhere").unwrap();
            }
            let start = with_some_numbers(plain.start(), &numbers.unwrap_or_default());
            Puzzle::new(start.clone(), Some(start.clone()), rules).ok()?;
            let goal = match choices[0] % 4 {
                0 => start.with_pieces_reversed(),
                1 if start.is_numbered() => start.sorted(),
                1 => plain.goal().clone(),
                _ => after_a_game(&start, rules, &choices),
            };
            Some(Puzzle::new(start, Some(goal), rules).unwrap())
        });
    widened.prop_filter("few enough boards for the slow solver", |puzzle| puzzle.arrangements() <= 5040u32.into())
}

fn with_some_numbers(board: &Board, numbers: &[(usize, u32)]) -> Board {
    let cells = board.cells().len();
    let number_of = |cell| numbers.iter().find(|(place, _)| place % cells == cell).map(|&(_, number)| number);
    board.clone().with_numbers((0..cells).map(number_of))
}

/// As [`any_puzzle`], with forward moves only, on shapes that are several strips wide.
pub(crate) fn any_forward_puzzle() -> impl Strategy<Value = Puzzle> {
    let shapes = vec![(1, 1), (5, 1), (9, 1), (11, 1), (1, 10), (5, 2), (2, 5), (3, 3), (4, 3), (3, 4)];
    puzzles_of(shapes, forward_rules())
}

/// Puzzles with forward moves on 13 to 30 cells, whose boards are enough to fill some pages and few enough for the
/// slow solver.
pub(crate) fn any_larger_puzzle() -> impl Strategy<Value = Puzzle> {
    let shapes =
        vec![(13, 1), (17, 1), (7, 2), (5, 3), (3, 5), (4, 4), (9, 2), (5, 4), (7, 3), (5, 5), (6, 5), (3, 10)];
    let boards = |puzzle: &Puzzle| {
        MoveGraph::build_within(puzzle.model(), 3000, &resources()).unwrap().map(|graph| graph.nodes().len())
    };
    puzzles_of(shapes, forward_rules()).prop_filter("100 to 3,000 boards", move |puzzle| boards(puzzle) >= Some(100))
}

/// Grids with one gap and a few walls that are far too large for the slow solver. The A's of their top half and the
/// B's of their bottom half change places.
pub(crate) fn any_one_gap_grid() -> impl Strategy<Value = Puzzle> {
    let shapes = prop::sample::select(vec![(5, 5), (7, 3), (3, 7), (5, 3), (9, 3)]);
    let rules = prop::sample::select(vec!["classic", "classic", "any-colour", "distances=1+2+3", "distances=1+3"]);
    (shapes, prop::collection::vec(0..1000usize, 0..3), rules).prop_map(|((width, height), walls, rules)| {
        let mut cells = Board::grid(height, width, 1).unwrap().cells().to_vec();
        let last = cells.len() - 1;
        for wall in walls.into_iter().map(|wall| wall % (last / 2)) {
            (cells[wall], cells[last - wall]) = (Cell::Wall, Cell::Wall);
        }
        Puzzle::new(Board::from_cells(width, cells).unwrap(), None, rules.parse().unwrap()).unwrap()
    })
}

fn forward_rules() -> impl Strategy<Value = Rules> {
    any_rules().prop_map(|rules| rules.with_part("backward", "none").unwrap())
}

fn puzzles_of(shapes: Vec<(usize, usize)>, rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Puzzle> {
    let most_cells = shapes.iter().map(|(width, height)| width * height).max().unwrap();
    let cell = prop_oneof![5 => Just(Cell::A), 5 => Just(Cell::B), 1 => Just(Cell::Gap), 1 => Just(Cell::Wall)];
    let choices = prop::collection::vec(0..1000usize, 24);
    (prop::sample::select(shapes), prop::collection::vec(cell, most_cells), choices, 0..5, 0..5, rules).prop_map(
        |((width, height), mut cells, choices, layout, ending, rules)| {
            let size = width * height;
            cells.truncate(size);
            cells[choices[0] % size] = Cell::Gap;
            match layout {
                0 => cells.sort(),
                1 => make_symmetric(&mut cells),
                2 => {
                    make_symmetric(&mut cells);
                    sort_around_walls(&mut cells);
                }
                _ => {}
            }
            let start = Board::from_cells(width, cells).unwrap();
            let goal = match ending {
                0 => shuffled(&start, &choices),
                1 | 2 if start.reversed().has_walls_of(&start) => start.reversed(),
                3 if start.sides().0 == start.sides().1 => start.refilled(|cell| opposite(start.cells()[cell])),
                _ => after_a_game(&start, rules, &choices),
            };
            Puzzle::new(start, Some(goal), rules).unwrap()
        },
    )
}

fn make_symmetric(cells: &mut [Cell]) {
    let size = cells.len();
    cells[(size - 1) / 2] = Cell::Gap;
    for index in 0..size / 2 {
        cells[size - 1 - index] = opposite(cells[index]);
    }
}

fn opposite(cell: Cell) -> Cell {
    match cell {
        Cell::A => Cell::B,
        Cell::B => Cell::A,
        other => other,
    }
}

fn sort_around_walls(cells: &mut [Cell]) {
    let mut sorted = cells.to_vec();
    sorted.sort();
    cells.iter_mut().filter(|cell| **cell != Cell::Wall).zip(sorted).for_each(|(cell, content)| *cell = content);
}

fn shuffled(board: &Board, choices: &[usize]) -> Board {
    let mut cells = board.cells().to_vec();
    let open: Vec<_> = (0..cells.len()).filter(|&index| cells[index] != Cell::Wall).collect();
    open.iter().zip(choices).for_each(|(&index, choice)| cells.swap(index, open[choice % open.len()]));
    Board::from_cells(board.width(), cells).unwrap()
}

fn after_a_game(start: &Board, rules: Rules, choices: &[usize]) -> Board {
    let mut board = start.clone();
    for choice in &choices[..choices[1] % choices.len()] {
        let moves = rules.moves(&board);
        moves.get(choice % moves.len().max(1)).inspect(|&&step| board.play(step));
    }
    board
}
