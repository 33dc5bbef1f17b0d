//! `solve --quick --time-limit`, and the best solutions in `data/`. No test depends on how far a search gets in its time.

use crate::{column, read, rows, run};

/// Plays the classic square of this side by the gap's tour, which must be legal and end on the goal. Gives its moves.
fn replayed_tour(side: usize, tour: &[usize]) -> usize {
    let half = side * side / 2;
    let start = ["A".repeat(half), "_".into(), "B".repeat(half)].concat().into_bytes();
    let mut board = start.clone();
    for pair in tour.windows(2) {
        let (gap, source) = (pair[0], pair[1]);
        let (mover, other) = if source < gap { (b'A', b'B') } else { (b'B', b'A') };
        assert_eq!((board[source], board[gap]), (mover, b'_'));
        match ((source / side).abs_diff(gap / side), (source % side).abs_diff(gap % side)) {
            (0, 1) | (1, 0) => {}
            (0, 2) | (2, 0) => assert_eq!(board[source.midpoint(gap)], other),
            _ => panic!("no move leads from {source} to {gap}"),
        }
        board.swap(source, gap);
    }
    assert!(board.iter().eq(start.iter().rev()), "the tour does not end on the goal");
    tour.len() - 1
}

/// The same for a solution as `--format json` prints it.
pub(crate) fn replayed(side: usize, json: &str) -> usize {
    let mut tour = vec![side * side / 2];
    for (piece, from, to) in serde_json::from_str::<Vec<(char, usize, usize)>>(json).unwrap() {
        assert_eq!((piece, Some(&to)), (if from < to { 'A' } else { 'B' }, tour.last()));
        tour.push(from);
    }
    replayed_tour(side, &tour)
}

/// The same for a list of the gap's steps.
fn replayed_steps(side: usize, steps: &str) -> usize {
    let mut tour = vec![side * side / 2];
    for step in steps.chars().filter(|step| !step.is_whitespace()) {
        let (gap, cells) = (tour[tour.len() - 1], if step.is_uppercase() { 2 } else { 1 });
        tour.push(match step.to_ascii_lowercase() {
            'u' => gap - cells * side,
            'd' => gap + cells * side,
            'l' => gap - cells,
            'r' => gap + cells,
            _ => panic!("{step} is no step"),
        });
    }
    replayed_tour(side, &tour)
}

#[test]
fn every_best_length_has_a_stored_solution() {
    let squares = rows(&read("data/best-squares.csv"));
    assert_eq!(squares.len(), 15);
    for (square, side) in squares.iter().zip((3..).step_by(2)) {
        let file = &square["solution"];
        let replay = if file.ends_with(".json") { replayed } else { replayed_steps };
        assert_eq!(square["grid"], format!("{side}x{side}"));
        assert_eq!(replay(side, &read(format!("data/{file}"))).to_string(), square["moves"], "{file}");
    }
}

/// The diamond construction takes 662 moves on 13×13 and 8,069 on 31×31, and the pieces travel 1,176 and 15,360 cells.
#[test]
fn a_large_grid_gets_a_solution_in_any_time_and_is_not_called_shortest() {
    for (side, time, at_most, at_least) in [(13, "1ns", 662, "588"), (13, "1s", 662, "588"), (31, "1s", 8069, "7,680")]
    {
        let found = run(&format!("solve --grid {side}x{side} --quick --time-limit {time} --first B --format json"));
        let found = found.ends(0, &format!("in which B moves first has fewer than {at_least} moves."));
        assert!(replayed(side, &found.out) <= at_most && found.out.starts_with("[[\"B\""));
    }
}

#[test]
fn a_search_that_meets_its_bound_ends_before_its_time() {
    run("solve --grid 5x5 --quick --time-limit 1h").ends(0, "fewer than 47 moves, so this is a shortest one.");
    run("solve --puzzle fore-and-aft --quick --time-limit 1h")
        .ends(0, "fewer than 46 moves, so this is a shortest one.");
}

#[test]
fn no_solution_in_time_is_a_limit_and_no_answer() {
    let late = run("solve --grid 4x6 --quick --time-limit 1ns").ends(3, "was found in time: raise --time-limit");
    assert_eq!(late.out, "");
}

#[test]
fn a_time_limit_is_for_quick_solutions_of_grids_within_the_limit() {
    run("solve --grid 5x5 --time-limit 1s").ends(2, "--quick");
    run("solve --grid 13x13").ends(3, "--quick");
    run("solve --grid 65x65 --quick --time-limit 1h").ends(3, "at most 4096").ends(3, "--construction diamond");
    run("solve --grid 13x13 --quick --time-limit 1h --format tour").ends(3, "50,000 cells");
}

#[test]
fn a_stopped_row_of_a_large_grid_has_the_bounds_of_the_search() {
    let found = run("count --grid 13x13 --columns min_moves,min_moves_at_most,engine --time-limit 1s --format csv");
    let found = rows(&found.ends(3, "grid-13x13").out);
    assert_eq!(column(&found, "min_moves"), [""]);
    assert!(found[0]["min_moves_at_most"].parse::<u64>().unwrap() <= 662);
}
