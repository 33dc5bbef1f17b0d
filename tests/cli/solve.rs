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
fn a_quick_solution_is_called_shortest_only_where_the_bound_meets_it() {
    run("solve --grid 5x5 --quick").ends(0, "47 moves (").ends(0, "fewer than 47 moves, so this is a shortest one.");
    let wide = run("solve --grid 9x9 --quick --format cells").ends(0, "[proved] No solution has fewer than 23");
    assert!(wide.out.split_whitespace().count() == 234 && !wide.err.contains("shortest"), "{}", wide.err);
    run("solve --puzzle no-slides-3 --quick").ends(1, "no solution");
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

#[test]
fn boards_come_as_the_start_was_typed() {
    for (flags, expected) in [
        ("--start '>_<' --first B", ">_<\n><_\n_<>\n<_>\n"),
        ("--start 'x . o'", "x . o\n. x o\no x .\no . x\n"),
        ("--start 'W B' --first b", "W B\nWB \n BW\nB W\n"),
        ("--start \"['L', '-', 'R']\"", "['L', '-', 'R']\n['-', 'L', 'R']\n['R', 'L', '-']\n['R', '-', 'L']\n"),
        ("--start '|x|x| |'", "|x|x| |\n|x| |x|\n| |x|x|\n"),
        ("--n 1 --symbols tf.", "t.f\n.tf\nft.\nf.t\n"),
        ("--a 1 --b 0 --symbols 1,-1,0", "1,0\n0,1\n"),
        ("--start 'a a\n_ a' --goal A_/AA --rules reversible --limit 1 --all", "a a\n_ a\n\n_ a\na a\n\na _\na a\n"),
    ] {
        assert_eq!(run(&format!("solve --as-typed {flags}")).ok().out, expected, "{flags}");
    }
    assert!(run("solve --as-typed --start T.F --trace").ok().out.starts_with("T.F  start\n  .TF  T slides"));
    run("solve --as-typed --format json").ends(2, "--as-typed works only with --format boards");
}

#[test]
fn the_first_side_may_cost_moves_or_have_no_solution() {
    assert_eq!(run("solve --n 2 --first B --all --format cells").ok().out, "4 2 1 3 5 4 2 3\n");
    assert_eq!(run("solve --start A_B --goal _AB --rules reversible --first B --format cells").ok().out, "3 2 1\n");
    run("solve --a 2 --b 0 --first B").ends(1, "no solution in which B moves first");
    run("solve --n 1 --trace --first B").ends(0, "4 steps, 0 dead ends, 1 solution");
}

#[test]
fn a_limit_cuts_solutions_or_steps_short_and_says_so() {
    let some = run("solve --puzzle square-3 --all --limit 7 --format json").ends(0, "Stopped at --limit: 7 solutions");
    assert_eq!(some.out.lines().count(), 7);
    assert!(!run("solve --n 2 --all --limit 2").ok().err.contains("limit"));
    assert_eq!(run("solve --n 30 --trace --limit 5").ends(0, "cut short").out.lines().count(), 5);
    run("solve --limit 3").ends(2, "--all");
}

#[test]
fn a_tour_has_a_dot_where_the_gap_is_after_each_move() {
    for (flags, width) in [("--grid 3x3", 3), ("--n 2 --gaps 2", 6), ("--n 0", 1)] {
        let moves: Vec<(char, usize, usize)> =
            serde_json::from_str(&run(&format!("solve {flags} --format json")).ok().out).unwrap();
        let svg = run(&format!("solve {flags} --format tour")).ok().out;
        let document = roxmltree::Document::parse(&svg).unwrap();
        let tour = document.descendants().find(|node| node.has_tag_name("g")).unwrap();
        let all = |tag| tour.children().filter(move |node| node.has_tag_name(tag));
        let number = |node: roxmltree::Node, name| node.attribute(name).unwrap().parse::<f64>().unwrap();
        let cell_under = |dot: roxmltree::Node| {
            let within = |cell, centre, edge, size| {
                (0.0..number(cell, size)).contains(&(number(dot, centre) - number(cell, edge)))
            };
            all("rect").position(|cell| within(cell, "cx", "x", "width") && within(cell, "cy", "y", "height")).unwrap()
        };
        let label = |dot: roxmltree::Node| dot.next_sibling().unwrap().text().unwrap().parse::<usize>().unwrap();
        let dots: Vec<_> =
            all("circle").filter(|&dot| label(dot) > 0).map(|dot| (label(dot), cell_under(dot))).collect();
        assert_eq!(dots, (1..).zip(moves.iter().map(|step| step.1)).collect::<Vec<_>>(), "{flags}");

        let kind = |&(_, from, to): &(char, usize, usize)| {
            if [1, width].contains(&from.abs_diff(to)) { "slide" } else { "jump" }
        };
        let lines: Vec<_> = all("path").map(|line| line.attribute("class").unwrap()).collect();
        assert_eq!(lines, moves.iter().map(kind).collect::<Vec<_>>(), "{flags}");
    }
    assert!(svg_text(&run("solve --grid 3x3 --all --limit 2 --format tour").ok().out).contains("Solution 2: "));
}

#[test]
fn a_solution_goes_to_a_file_in_the_format_of_its_ending() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |flags: &str| crate::run_in(folder.path(), &format!("solve {flags}"), "");
    let written = |flags: &str, file: &str| {
        assert_eq!(solve(&format!("{flags} --out {file}")).ok().out, "");
        std::fs::read(folder.path().join(file)).unwrap()
    };
    for (flags, file, format) in [
        ("--n 2", "a.txt", ""),
        ("--n 2 --trace", "trace", ""),
        ("--n 2 --all", "a.json", "--format json"),
        ("--n 2", "a.svg", "--format svg"),
        ("--grid 3x3 --construction ball", "a.PNG", "--format png"),
        ("--n 2 --format cells", "a.dat", ""),
    ] {
        assert_eq!(written(flags, file), solve(&format!("{flags} {format}")).ok().bytes, "{file}");
    }
    let (strip, tour) = (written("--n 2", "a.png"), written("--n 2 --format tour", "a.png"));
    assert!(strip.starts_with(b"\x89PNG") && tour.starts_with(b"\x89PNG") && strip != tour);

    solve("--n 2 --distances 1 --out a.png").ends(1, "no solution");
    solve("--n 300 --out a.png").ends(3, "cells");
    solve("--n 2 --trace --out a.png").ends(2, "--trace writes text");
    assert_eq!(std::fs::read(folder.path().join("a.png")).unwrap(), tour);
    solve("--n 2 --out a.pdf").ends(2, "give --format");
    crate::run_in(folder.path(), "count --n 2 --out rows.txt", "").ok();
    solve("--n 2 --out rows.txt").ends(2, "holds the counts");
    solve("--n 2 --out rows.txt --force").ok();
}
