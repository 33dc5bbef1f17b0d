//! `check`.

mod attempts;
mod batch;
mod family;

use serde_json::{Value, json};

use crate::{project, run, run_in};

fn judged(flags: &str) -> Value {
    serde_json::from_str(&run(&format!("check --format json {flags}")).ok().out).unwrap()
}

#[test]
fn a_verdict_has_every_key() {
    assert_eq!(
        judged("--n 3 --moves '3 2 1'"),
        json!({"id": null, "verdict": "lost", "first_illegal": null, "reason": null,
               "first_fatal": 2, "board": "_AAABBB", "moves_left": null, "goal": "BBB_AAA", "moves_played": 3,
               "safe_moves": [["B", 4, 2]], "searched": true, "moves": [["A", 2, 3], ["A", 1, 2], ["A", 0, 1]],
               "min_moves": 15, "cost": null, "min_cost": null, "cost_left": null})
    );
}

#[test]
fn cheating_is_illegal_and_says_why() {
    for (moves, number, why) in [
        ("[[A, 0, 3]]", 1, "distance 3"),
        ("[[A, 2, 3], [A, 3, 2]]", 2, "backward"),
        ("[[B, -3, -4]]", 1, "off the board"),
        ("[[A, 99999999999999999999, 3]]", 1, "off the board"),
        ("[[B, 2, 3]]", 1, "other colour"),
        ("[[A, 1, 3]]", 1, "own colour"),
        ("[[A, 2, 4]]", 1, "not a gap"),
        ("3 3", 2, "no piece"),
        ("0", 1, "off the board"),
        ("3 5 6 4 2 1 3 5 7 6 4 2 3 5 4 3", 16, "backward"),
    ] {
        let verdict = judged(&format!("--n 3 --moves '{moves}'"));
        assert_eq!((&verdict["verdict"], &verdict["first_illegal"]), (&json!("illegal"), &json!(number)), "{moves}");
        assert!(verdict["reason"].as_str().unwrap().contains(why), "{verdict}");
    }
}

#[test]
fn a_verdict_gives_the_moves_as_they_were_read() {
    for (text, moves) in [
        ("1-2, 3-1", json!([["A", 0, 1], ["B", 2, 0]])),
        ("0-1, 2-0", json!([["A", 0, 1], ["B", 2, 0]])),
        ("1 1 9", json!([["A", 0, 1], [null, 0, null], [null, 8, null]])),
        ("[[B, 0, 1], [A, 2, 0]]", json!([["B", 0, 1], ["A", 2, 0]])),
        ("A_B, B_A, BA_", json!([[null, null, null], ["A", 2, 1]])),
        ("I give up.", json!(null)),
    ] {
        assert_eq!(judged(&format!("--n 1 --moves '{text}'"))["moves"], moves, "{text}");
    }
}

#[test]
fn named_pieces_are_numbered_ones_and_move_by_name() {
    let solution = "--quick --moves 'F2, T1, T2, F2, F1, T1, T2, F1'";
    let solved = judged(&format!("--start 'F1 F2 _ T1 T2' {solution}"));
    assert_eq!((&solved["verdict"], &solved["board"]), (&json!("solved"), &json!("B1B2_A1A2")));
    assert_eq!(judged(&format!("--start 'F1 F2 _ T1 T2' --goal 'T2 T1 _ F1 F2' {solution}"))["verdict"], "undecided");
    let passing = judged("--n 2 --numbered --rules any-colour --quick --moves 'A1, B1, A1'");
    assert_eq!((&passing["moves_played"], &passing["board"]), (&json!(1), &json!("_A2A1B1B2")));
}

#[test]
fn moves_are_played_past_the_goal_and_ambiguous_cells_are_unreadable() {
    assert_eq!(judged("--n 1 --rules reversible --moves '1 3 2 1'")["verdict"], "unfinished");
    let ambiguous = judged("--start _A_ --goal A__ --rules reversible --moves 2");
    assert_eq!(ambiguous["verdict"], "unreadable");
    assert!(ambiguous["reason"].as_str().unwrap().contains("give its target"), "{ambiguous}");
}

#[test]
fn a_board_is_judged_against_its_goal() {
    for (flags, verdict, moves_left) in [
        ("--board BB_A", "solved", json!(0)),
        ("--board AB_AB", "lost", json!(null)),
        ("--board AB_AB --rules reversible", "unfinished", json!(7)),
        ("--board A__B", "unfinished", json!(5)),
        ("--board R_RBB --n 2", "unfinished", json!(7)),
        ("--board 'b b . r r' --n 2", "solved", json!(0)),
        ("--board FT. --start T.F", "unfinished", json!(1)),
    ] {
        let found = judged(flags);
        assert_eq!((&found["verdict"], &found["moves_left"]), (&json!(verdict), &moves_left), "{flags}");
    }
    run("check --n 3 --board A_B").ends(2, "not a board of the puzzle that starts with AAA_BBB");
    run("check --board AA/_B").ends(2, "give a goal");
}

#[test]
fn the_text_shows_what_would_have_kept_the_game_alive() {
    run("check --n 3 --moves '3 5 4'")
        .ends(0, "move 3 lost the game: A slides 4→5 on AABA_BB")
        .ends(0, "alive: B slides 6→5\n");
    run("check --n 2 --goal A_ABB --moves '2 4'")
        .ends(0, "that board was the goal, so the game should have ended there");
}

#[test]
fn legality_is_judged_on_boards_too_large_to_search() {
    let illegal = judged("--grid 7x7 --moves 1 --max-memory 8MiB");
    assert_eq!((&illegal["verdict"], &illegal["searched"]), (&json!("illegal"), &json!(false)));
    let solution = run("solve --n 40").ok().out;
    run_in(&project(), "check --n 40 --rules reversible --moves -", &solution).ends(0, "solved");
}

#[test]
fn a_legal_attempt_is_undecided_without_a_search_or_past_its_limit() {
    let quick = judged("--n 3 --quick --moves '3 2 1'");
    assert_eq!(
        (&quick["verdict"], &quick["searched"], &quick["moves_played"]),
        (&json!("undecided"), &json!(false), &json!(3))
    );
    assert_eq!(judged("--n 1 --quick --moves '1 3 2'")["verdict"], "solved");
    for flags in ["--n 40 --moves 40", "--n 24 --moves 24 --max-memory 1MiB"] {
        assert!(run(&format!("check --rules reversible {flags}")).ends(3, "error: ").out.starts_with("undecided\n"));
    }
}

#[test]
fn a_long_attempt_is_judged_within_the_memory_limit_or_refused() {
    let (flags, moves) =
        ("check --n 1 --rules reversible --format json --moves -", format!("{:<20}{:<20}", 1, 2).repeat(50_000));
    run_in(&project(), &format!("{flags} --max-memory 4MiB"), &moves).ends(0, r#""moves_played":100000"#);
    run_in(&project(), &format!("{flags} --max-memory 1MiB"), &moves).ends(3, "--max-memory");
}

#[test]
fn every_solution_that_solve_prints_is_accepted() {
    for (puzzle, flags) in [
        ("--n 4", "--all --format cells"),
        ("--puzzle square-3", "--all --format json"),
        ("--n 2 --rules reversible", "--all"),
        ("--start '[1, 1, 0, -1]'", "--as-typed"),
        ("--start 'W W   B B'", "--as-typed --first B"),
        ("--start '│x│x│ │y│'", "--as-typed"),
        ("--start 'p p p\np - q\nq q q'", "--as-typed --all --limit 3"),
    ] {
        let printed = run(&format!("solve {puzzle} {flags}")).ok().out;
        let verdict = run_in(&project(), &format!("check {puzzle} --pick last --moves -"), &printed).ok().out;
        assert!(verdict.starts_with("solved"), "{puzzle} {flags}: {verdict}");
    }
}

#[test]
fn a_proof_judges_a_row_that_is_too_wide_to_search() {
    let verdict = |moves: &str| -> serde_json::Value {
        let line = format!("check --n 100 --distances 1,2,3 --jump-over any --format json --moves {moves}");
        serde_json::from_str(&run(&line).ok().out).unwrap()
    };
    let alive = verdict("100");
    assert!(alive["verdict"] == "unfinished" && alive["moves_left"].is_null() && alive["searched"] == false, "{alive}");
    assert!(alive["safe_moves"].as_array().is_some_and(|safe| !safe.is_empty()), "{alive}");
    let lost = verdict("98");
    assert!(lost["verdict"] == "lost" && lost["first_fatal"] == 1, "{lost}");
    run("solve --n 100 --distances 1,2,3 --jump-over any").ends(3, "--quick");
}
