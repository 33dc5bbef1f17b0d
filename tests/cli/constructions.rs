//! `solve --construction`, and the picture of the diamond.

use crate::{read, run, run_in, svg_text};

#[test]
fn the_judge_accepts_each_construction_in_each_text_format() {
    let cases = [("ball", "7x7", 120), ("diamond", "7x7", 119), ("diamond", "9x15", 415), ("ball", "1x7", 15)];
    for (construction, grid, moves) in cases {
        for format in ["boards", "cells", "json"] {
            let solve = format!("solve --grid {grid} --construction {construction} --format {format}");
            let solution = run(&solve).ends(0, &format!("{moves} moves (")).out;
            let folder = tempfile::tempdir().unwrap();
            run_in(folder.path(), &format!("check --grid {grid} --moves -"), &solution).ends(0, "solved");
        }
    }
}

#[test]
fn a_grid_past_any_search_is_streamed_whole() {
    let solution = run("solve --grid 101x101 --construction diamond --format cells").ends(0, "264,024 moves");
    assert_eq!(solution.out.split_whitespace().count(), 2 * 50 * 51 * 52 - 49 * 48 / 2);
}

#[test]
fn boards_of_a_construction_come_as_typed() {
    assert_eq!(run("solve --start 'x . o' --construction ball --as-typed").ok().out, "x . o\n. x o\no x .\no . x\n");
}

#[test]
fn a_construction_is_drawn_up_to_the_limit_of_a_drawing() {
    assert!(svg_text(&run("solve --grid 7x7 --construction diamond --format svg").ok().out).contains("119 moves"));
    let tour = run("solve --grid 9x9 --construction diamond --format tour").ok().out;
    assert!(svg_text(&tour).contains("74 slides, 163 jumps"));
    assert_eq!(run("solve --grid 999x999 --construction diamond --format tour").ends(3, "50,000 cells").out, "");
}

#[test]
fn a_construction_that_does_not_apply_says_why() {
    for (flags, reason) in [
        ("ball --grid 4x4", "Ball’s construction does not apply to grid-4x4: it needs one gap, not 2"),
        ("ball --grid 5x5 --rules any-colour", "it needs the classic rules"),
        ("ball --a 2 --b 3", "as many B's"),
        ("diamond --n 3", "at least 5 rows and 5 columns, not 1×7"),
        ("diamond --grid 5x9", "on 5 rows it needs at most 7 columns"),
    ] {
        assert_eq!(run(&format!("solve --construction {flags}")).ends(2, reason).out, "");
    }
}

#[test]
fn a_construction_takes_no_flag_of_a_search() {
    for flag in ["--all", "--trace", "--quick", "--shortest", "--first B"] {
        run(&format!("solve --grid 5x5 --construction ball {flag}")).ends(2, "cannot be used with");
    }
}

#[test]
fn a_grid_that_is_too_large_to_search_is_pointed_to_its_best_construction() {
    run("solve --grid 99x99").ends(3, "--construction diamond");
    run("solve --grid 3x99").ends(3, "--construction ball");
    assert!(!run("solve --grid 98x98").ends(3, "cells").err.contains("--construction"));
}

#[test]
fn the_report_on_grids_marks_each_slide_that_the_diamond_spares_or_wastes() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "report --grid 3x3 --columns min_moves", "").ok();
    let svg = read(folder.path().join("reports/diamond.svg"));
    // The key has one mark of each kind.
    let marks = ["spared", "jump", "slide"].map(|kind| svg.matches(&format!("class=\"{kind}\"")).count() - 1);
    assert_eq!(marks, [20, 20, 8]);
    let words = svg_text(&svg);
    assert!(words.contains("in 414 moves, and Ball’s in 420") && words.contains("which leaves 108"), "{words}");
}
