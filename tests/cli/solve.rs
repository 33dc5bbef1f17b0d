//! `solve`.

use crate::{run, svg_text};

#[test]
fn each_format_spells_the_same_solution() {
    assert_eq!(run("solve --n 1").ok().out, "A_B\n_AB\nBA_\nB_A\n");
    assert_eq!(run("solve --start A/_/B").ok().out, "A/_/B\n_/A/B\nB/A/_\nB/_/A\n");
    assert_eq!(run("solve --n 1 --format json").ok().out, "[[\"A\", 0, 1], [\"B\", 2, 0], [\"A\", 1, 2]]\n");
    let three = run("solve --n 3 --format cells").ends(0, "15 moves (6 slides, 9 jumps), which is 16 boards");
    assert_eq!(three.out, "3 5 6 4 2 1 3 5 7 6 4 2 3 5 4\n");
    let four = run("solve --n 4 --format cells").ok().out;
    assert_eq!(four.lines().map(|line| line.split(' ').count()).collect::<Vec<_>>(), [20, 4]);
    assert!(svg_text(&run("solve --n 1 --format svg").ok().out).contains("B jumps 3→1"));
}

#[test]
fn all_solutions_are_parted_as_their_format_wants() {
    assert_eq!(run("solve --n 1 --all --format cells").ok().out, "1 3 2\n\n3 1 2\n");
    assert_eq!(run("solve --puzzle square-3 --all --format json").ends(0, "50 solutions").out.lines().count(), 50);
    assert_eq!(
        run("solve --n 3 --rules reversible --all --format json").ends(0, "infinitely many").out.lines().count(),
        2
    );
}

#[test]
fn an_unsolvable_puzzle_says_so() {
    assert_eq!(run("solve --puzzle no-slides-3").ends(1, "no solution").out, "");
    run("solve --puzzle no-slides-3 --trace").ends(1, "0 solutions");
}

#[test]
fn the_trace_is_the_classroom_search() {
    let trace = run("solve --n 3 --trace").ends(0, "101 steps, 26 dead ends, 2 solutions").out;
    assert_eq!(
        [trace.lines().count(), trace.matches("dead end").count(), trace.matches("solution").count()],
        [101, 26, 2]
    );
    assert!(trace.starts_with("AAA_BBB  start\n  AA_ABBB  A slides 3→4\n    A_AABBB"));
}
