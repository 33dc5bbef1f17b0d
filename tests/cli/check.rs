//! `check`.

use serde_json::{Value, json};

use crate::{column, project, rows, run, run_in};

fn judged(flags: &str) -> Value {
    serde_json::from_str(&run(&format!("check --format json {flags}")).ok().out).unwrap()
}

#[test]
fn a_verdict_has_every_key() {
    assert_eq!(
        judged("--n 3 --moves '3 2 1'"),
        json!({"id": null, "verdict": "lost", "first_illegal": null, "reason": null,
               "first_fatal": 2, "board": "_AAABBB", "moves_left": null})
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
fn moves_are_played_past_the_goal_and_ambiguous_cells_are_unreadable() {
    assert_eq!(judged("--n 1 --rules reversible --moves '1 3 2 1'")["verdict"], "unfinished");
    let ambiguous = judged("--start _A_ --rules reversible --moves 2");
    assert!(ambiguous["verdict"] == "unreadable" && ambiguous["reason"].as_str().unwrap().contains("triples"));
}

#[test]
fn a_board_is_judged_against_its_goal() {
    for (flags, verdict, moves_left) in [
        ("--board BB_A", "solved", json!(0)),
        ("--board AB_AB", "lost", json!(null)),
        ("--board AB_AB --rules reversible", "unfinished", json!(7)),
        ("--board A__B", "unfinished", json!(5)),
        ("--board FT. --start T.F", "unfinished", json!(1)),
    ] {
        let found = judged(flags);
        assert_eq!((&found["verdict"], &found["moves_left"]), (&json!(verdict), &moves_left), "{flags}");
    }
    run("check --n 3 --board A_B").ends(2, "not a board of classic-3");
}

#[test]
fn the_text_shows_what_would_have_kept_the_game_alive() {
    run("check --n 3 --moves '3 5 4'")
        .ends(0, "move 3 lost the game: A slides 4→5 on AABA_BB")
        .ends(0, "alive: B slides 6→5\n");
}

#[test]
fn a_batch_goes_on_after_bad_lines_and_keeps_ids_as_text() {
    let batch = [
        "\u{feff}{\"id\": \"=1+1\", \"n\": 1, \"moves\": [3, 1, 2]}",
        "",
        "{\"id\": \"broken\"",
        r#"{"id": 12345678901234567890123, "start": "T.F", "moves": [["T", 0, 1]]}"#,
        r#"{"id": "wide", "n": 40, "rules": "reversible", "moves": []}"#,
        r#"{"ID": "typed", "N": "2", "Moves": "2 1"}"#,
        r#"{"id": "no moves", "n": 2}"#,
    ];
    let done = run_in(&project(), "check --batch - --format csv", &batch.join("\r\n"));
    let found = rows(&done.ends(0, "6 attempts: 1 solved, 1 unfinished, 1 lost, 0 illegal, 3 unreadable").out);
    assert_eq!(column(&found, "id"), ["'=1+1", "", "12345678901234567890123", "wide", "typed", "no moves"]);
    assert_eq!(column(&found, "verdict"), ["solved", "unreadable", "unfinished", "unreadable", "lost", "unreadable"]);
    assert!(
        found[1]["reason"].starts_with("line 3: not a JSON object")
            && found[5]["reason"].starts_with("line 7: it has no")
    );
}

#[test]
fn flags_supply_what_a_line_leaves_out() {
    for (flags, line) in [
        ("--n 2 --goal A_ABB", r#"{"n": 2, "moves": "2"}"#),
        ("--puzzle any-colour-3", r#"{"start": "AA_", "moves": "1"}"#),
        ("--start T.F", r#"{"moves": [["T", 0, 1], ["F", 2, 0], ["T", 1, 2]]}"#),
    ] {
        run_in(&project(), &format!("check --batch - {flags}"), line).ends(0, "1 solved");
    }
    run_in(&project(), "check --batch -", r#"{"n": 2, "start": "A_B", "moves": []}"#).ends(0, "1 unreadable");
}

#[test]
fn a_batch_takes_one_number_of_gaps_and_refuses_a_range() {
    let line = r#"{"n": 1, "moves": []}"#;
    run_in(&project(), "check --batch - --gaps 3", line).ends(0, "board: A___B");
    run_in(&project(), "check --batch - --gaps 1..3", line).ends(2, "--gaps is 1..3");
}

#[test]
fn a_batch_that_lacks_memory_goes_on_and_ends_with_the_limit() {
    let batch = "{\"n\": 14, \"rules\": \"reversible\", \"moves\": []}\n{\"n\": 0, \"moves\": []}";
    run_in(&project(), "check --batch - --max-memory 4MiB", batch).ends(3, "1 solved").ends(3, "memory limit");
}

#[test]
fn a_start_in_mid_game_aims_at_its_reverse_unless_the_goal_is_sorted() {
    run("check --start _AB --moves '3 2'").ends(0, "lost").ends(0, "BA_, and not B_A, for which give --goal sorted");
    assert_eq!(run("check --start _AB --goal sorted --moves '3 2'").ends(0, "solved").err, "");
    run_in(&project(), "check --batch -", r#"{"start": "_AB", "goal": "Sorted", "moves": "3 2"}"#).ends(0, "1 solved");
    run("check --puzzle square-3 --goal sorted --moves 2").ends(2, "only a row");
}
