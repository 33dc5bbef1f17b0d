//! How good a solution is, and attempts on the wider puzzles.

use serde_json::{Value, json};

use super::judged;
use crate::{column, project, rows, run, run_in};

fn merit(flags: &str) -> Value {
    let found = judged(flags);
    ["verdict", "min_moves", "cost", "min_cost", "cost_left"].map(|key| found[key].clone()).into()
}

#[test]
fn a_verdict_compares_moves_and_cost_with_the_least_possible() {
    // One jump costs 5, and two slides cost 2.
    let puzzle = "--start AA_ --goal _AA --rules reversible --costs 1,5";
    assert_eq!(merit(&format!("{puzzle} --moves 1-3")), json!(["solved", 1, 5, 2, 0]));
    assert_eq!(merit(&format!("{puzzle} --moves 2-3")), json!(["unfinished", 1, 1, 2, 1]));
    assert_eq!(merit(&format!("{puzzle} --moves 2-3,1-3")), json!(["illegal", 1, 1, 2, 1]));
    assert_eq!(merit(&format!("{puzzle} --moves 1-3 --quick")), json!(["solved", null, 5, null, 0]));
    run(&format!("check {puzzle} --moves 1-3")).ends(0, "moves: 1, the fewest possible\n  cost: 5, where 2 would do");
    run(&format!("check {puzzle} --moves 2-3,1-2"))
        .ends(0, "moves: 2, where 1 would do\n  cost: 2, the least possible");
}

#[test]
fn a_batch_has_the_measures_unless_it_keeps_a_key_of_the_same_name() {
    let batch = r#"{"n": 1, "costs": [1, 4], "moves": "1 3 2", "cost": 0.25}
                   {"n": 2, "moves": "2 1", "cost": 0.5}"#;
    let verdicts = |flags| rows(&run_in(&project(), &format!("check --batch - --format csv {flags}"), batch).ok().out);
    let plain = verdicts("");
    assert_eq!(["min_moves", "cost", "min_cost"].map(|key| column(&plain, key)), [["3", "8"], ["6", ""], ["6", ""]]);
    assert_eq!(column(&verdicts("--keep cost"), "cost"), ["0.25", "0.5"]);
}

#[test]
fn a_solution_stays_solved_where_the_minimum_is_out_of_reach() {
    let moves = run("solve --grid 13x13 --construction ball --format json").ok().out;
    let found = run_in(&project(), "check --grid 13x13 --format json --moves -", &moves).ok().out;
    let found: Value = serde_json::from_str(&found).unwrap();
    assert_eq!(
        [&found["verdict"], &found["min_moves"], &found["reason"]],
        [&json!("solved"), &Value::Null, &Value::Null]
    );
}

#[test]
fn the_solutions_of_the_wider_puzzles_are_judged_optimal_as_boards_and_as_triples() {
    for (name, moves) in [("six-frogs", 21), ("frogs-ring", 118), ("guarini", 16)] {
        for format in ["boards", "json"] {
            let solution = run(&format!("solve --puzzle {name} --format {format}")).ok().out;
            run_in(&project(), &format!("check --puzzle {name} --moves -"), &solution)
                .ends(0, &format!("the goal\n  moves: {moves}, the fewest possible"));
        }
    }
    let cheapest = run("solve --puzzle sliding-tiles").ends(0, "at a cost of 14").out;
    run_in(&project(), "check --puzzle sliding-tiles --moves -", &cheapest).ends(0, "cost: 14, the least possible");
}

#[test]
fn a_move_round_a_ring_is_read_in_every_notation() {
    let ring = "--start _A1A2A3A4 --goal A4A1A2A3_ --lines ring";
    for moves in ["5-1", "[5]", "A4", "_A1A2A3A4 -> A4A1A2A3_"] {
        assert_eq!(judged(&format!("{ring} --moves '{moves}'"))["verdict"], "solved", "{moves}");
    }
    run(&format!("check {ring} --moves 2-1")).ends(0, "would move backward");
    run("check --puzzle guarini --moves 1-2 --first-cell 1").ends(0, "not on one of the lines");
}

#[test]
fn a_board_that_renumbers_a_piece_is_illegal() {
    for (start, goal, next) in [("A1A2_", "A1_A2", "A1_A1"), ("A1A2_", "A1_A2", "A2A1_"), ("A1A_", "A1_A", "A_A1")] {
        let found = judged(&format!("--start {start} --goal {goal} --moves '{start} -> {next}'"));
        assert_eq!(found["verdict"], "illegal", "{next}");
    }
}
