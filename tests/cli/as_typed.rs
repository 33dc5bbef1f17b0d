//! Boards that name their pieces, and answers in the user's own symbols.

use serde_json::Value;

use super::{column, project, rows, run, run_in, svg_text};

#[test]
fn named_pieces_are_numbered_and_answered_as_they_were_typed() {
    for (start, flags, read, goal) in [
        ("F1 F2 _ T1 T2", "", "A1A2_B1B2", "T1 T2 _ F1 F2"),
        ("['l1', 'l2', '_', 'r1', 'r2']", "", "A1A2_B1B2", "['r1', 'r2', '_', 'l1', 'l2']"),
        ("[1, 2, 3, 0, 0]", "--rules reversible", "A1A2A3__", "[0, 0, 3, 2, 1]"),
    ] {
        let puzzle = format!("--start \"{start}\" {flags} --as-typed");
        let solution = run(&format!("solve {puzzle}")).ends(0, &format!("as {read}")).out;
        assert_eq!((solution.lines().next(), solution.lines().last()), (Some(start), Some(goal)));

        let check = format!("check {puzzle} --goal \"{goal}\" --format json --moves -");
        let verdict: Value = serde_json::from_str(&run_in(&project(), &check, &solution).ok().out).unwrap();
        assert_eq!([&verdict["verdict"], &verdict["board"]], ["solved", goal]);

        let nodes = rows(&run(&format!("graph {puzzle} --format nodes")).ok().out);
        assert!(nodes[0]["board"] == start && column(&nodes, "board").contains(&goal));
    }
}

#[test]
fn two_numbers_are_still_two_sides() {
    run("solve --start '[1, 0, 2]'").ends(0, "as A_B");
    run("solve --start '[1, 0, 2]' --numbered --as-typed").ends(0, "A1_B1\n_A1B1");
}

#[test]
fn a_verdict_calls_each_side_what_the_user_does() {
    let lost = run("check --start BB_WW --moves '4 5'").ok().out;
    assert!(lost.contains("W slides 5→4 on BBW_W") && lost.contains("alive: B jumps 2→4"), "{lost}");
    run("check --start BB_WW --moves '[[B, 3, 2]]' --format json").ends(0, "B from 3 to 2: the source cell holds W");
    run("check --board WW_BB --symbols BW_").ends(0, "board: WW_BB, the goal");
    run("solve --start B_W --trace --as-typed").ends(0, "W slides 3→2");
    // Programs get A and B unless they ask.
    run("check --start BB_WW --moves 4-3 --format json").ends(0, r#""board":"AAB_B""#);
    run("check --start BB_WW --moves 4-3 --format json --as-typed").ends(0, r#""moves":[["W",3,2]]"#);
}

#[test]
fn each_line_of_a_batch_is_answered_as_it_was_typed() {
    let batch = "{\"start\": \"x . o\", \"moves\": \"1-2\"}\n{\"start\": \"=_+\", \"moves\": \"1-2\"}";
    let verdicts = rows(&run_in(&project(), "check --batch - --format csv --as-typed", batch).ok().out);
    assert_eq!(column(&verdicts, "goal"), ["o . x", "'+_="]);
}

#[test]
fn symbols_stay_text_in_every_graph() {
    let graph = |format| run(&format!(r#"graph --start '<_\' --symbols '<\_' --as-typed --format {format}"#));
    for format in ["svg", "graphml"] {
        assert!(svg_text(&graph(format).ok().out).contains(r"\_<"), "{format}");
    }
    graph("dot").ends(0, r#"label="<_\\""#);
    graph("aut").ends(2, "leave out --as-typed");
}
