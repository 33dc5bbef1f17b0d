//! Rings, diagonals, knights, numbered pieces, costs and free gaps, from the flags to the output.

use std::fs;

use crate::{Row, column, counted, read, rows, run, run_in};

const FIGURES: [&str; 5] = ["states", "min_moves", "shortest_solutions", "min_cost", "cheapest_solutions"];

fn is_small(known: &Row) -> bool {
    known["states"].parse::<u64>().is_ok_and(|states| states < 100_000)
}

fn flags_of(known: &Row) -> String {
    let given = ["puzzle", "start", "goal", "rules"].into_iter().filter(|&flag| !known[flag].is_empty());
    given.map(|flag| format!(" --{flag} {}", known[flag])).collect()
}

/// Checks the puzzles of `data/family-counts.csv` that `takes` accepts, and counts them.
fn check(engine: &str, takes: impl Fn(&Row) -> bool) -> usize {
    let mut known = rows(&read("data/family-counts.csv"));
    known.retain(takes);
    for known in &known {
        let flags = flags_of(known);
        let columns: Vec<_> = FIGURES.into_iter().filter(|&column| !known[column].is_empty()).collect();
        let found = &counted(&format!("--engine {engine} --columns {}{flags}", columns.join(",")))[0];
        for column in columns {
            assert_eq!(found[column], known[column], "{column} of {} by {engine}", known["name"]);
        }
    }
    known.len()
}

#[test]
fn the_graph_and_the_sweep_give_the_known_counts() {
    assert_eq!(["graph", "sweep"].map(|engine| check(engine, is_small)), [11, 11]);
}

#[test]
#[ignore = "takes a minute"]
fn the_sweep_gives_the_largest_known_counts() {
    assert_eq!(check("sweep", |known| !is_small(known)), 4);
}

#[test]
fn the_bidirectional_engine_gives_the_known_shortest_solutions() {
    let mut known = rows(&read("data/family-counts.csv"));
    known.retain(|known| known["min_cost"].is_empty());
    for known in &known {
        let columns = "min_moves,shortest_solutions";
        let found = &counted(&format!("--engine bidirectional --columns {columns}{}", flags_of(known)))[0];
        for column in columns.split(',') {
            assert_eq!(found[column], known[column], "{column} of {}", known["name"]);
        }
    }
    assert_eq!(known.len(), 13);
}

fn frogs(frogs: usize) -> String {
    format!("--start _{} --numbered --goal reverse-pieces --rules reversible", "A".repeat(frogs))
}

/// They are in no. 214 and no. 215 of his Amusements in Mathematics.
#[test]
#[ignore = "takes a minute"]
fn dudeneys_figures_are_the_fewest_moves() {
    let min_moves = |puzzle: &str| counted(&format!("{puzzle} --columns min_moves"))[0]["min_moves"].clone();
    for (n, his) in [(11, 73), (12, 78), (14, 105)] {
        assert_eq!(min_moves(&frogs(n)), his.to_string(), "{n} frogs");
    }
    assert_eq!(min_moves("--puzzle grasshopper"), "44");
}

/// His rule for an odd number of frogs, in no. 214. The search shows only that no solution is shorter.
#[test]
fn dudeneys_rule_solves_thirteen_frogs_in_100_moves() {
    let even_up_to = |last: u32| (2..=last).step_by(2);
    let odd_down_to = |last: u32| (last..=13).rev().step_by(2);
    let rounds = (0..6).flat_map(|_| even_up_to(12).chain(odd_down_to(1)));
    let frogs_in_turn = rounds.chain(even_up_to(10)).chain(odd_down_to(3)).chain(2..=12);
    let moves = Vec::from_iter(frogs_in_turn.map(|frog| format!("A{frog}"))).join(",");
    let verdict = run(&format!("check {} --quick --format json --moves {moves}", frogs(13))).ok().out;
    let verdict: serde_json::Value = serde_json::from_str(&verdict).unwrap();
    assert_eq!((&verdict["verdict"], &verdict["moves_played"]), (&"solved".into(), &100.into()));
}

#[test]
fn a_game_with_backward_moves_is_solved_and_judged_without_its_graph() {
    let puzzle = format!("{} --max-memory 64MiB", frogs(12));
    let solution = run(&format!("solve {puzzle} --format cells")).ends(0, "78 moves").out;
    let opening: Vec<_> = solution.split_whitespace().take(10).collect();
    let verdict = run(&format!("check {puzzle} --format json --moves {}", opening.join(","))).out;
    let verdict: serde_json::Value = serde_json::from_str(&verdict).unwrap();
    assert_eq!((&verdict["verdict"], &verdict["moves_left"]), (&"unfinished".into(), &68.into()));
    assert_eq!(verdict["min_moves"], 78);
    run("solve --n 14 --rules reversible --first B --format cells --max-memory 64MiB").ends(0, "224 moves");
}

#[test]
fn flags_keys_and_the_rules_column_state_the_same_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let count = |flags: &str| run_in(folder.path(), &format!("count --format csv {flags}"), "").ok().out;
    let by_flags = count("--n 2 --numbered --backward all --distances 1,2,3 --costs 1,1,2 --gaps-anywhere");
    let row = &rows(&by_flags)[0];
    assert_eq!([&row["name"], &row["start"], &row["goal"]], ["custom-2-numbered", "A1A2_B1B2", "B1B2_A1A2"]);
    assert_eq!(row["rules"], "distances=1+2+3:jump-over=opposite:backward=all:costs=1+1+2:gaps=anywhere");

    let keys = "name,n,numbered,backward,distances,costs,gaps_anywhere\ncustom-2-numbered,2,yes,all,1+2+3,1+1+2,true\n";
    for list in [keys, &by_flags] {
        fs::write(folder.path().join("list.csv"), list).unwrap();
        assert_eq!(count("--puzzles list.csv"), by_flags);
    }
}

#[test]
fn no_wider_puzzle_keeps_the_name_or_the_prediction_of_the_classic_row() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list.csv"), "name,start,goal\nclassic-3,AAA_BBB,BBB_AAA\n").unwrap();
    for (flag, name) in [
        ("--numbered", "classic-3-numbered"),
        ("--lines ring", "custom-3"),
        ("--costs 1,2", "custom-3"),
        ("--gaps-anywhere", "custom-3"),
    ] {
        for source in ["--n 3", "--puzzle classic-3", "--puzzles list.csv"] {
            let done = run_in(folder.path(), &format!("count --format csv {source} {flag}"), "").ok();
            let row = &rows(&done.out)[0];
            assert_eq!([&row["name"], &row["predicted_moves"]], [name, ""], "{source} {flag}");
            assert!(!done.err.contains("proved"), "{}", done.err);
        }
        run(&format!("prove {flag}")).ends(1, "does not apply");
    }
}

#[test]
fn the_columns_of_costs_follow_the_default_ones_only_in_a_study_that_has_costs() {
    let header = |flags: &str| run(&format!("count --format csv {flags}")).ok().out.lines().next().unwrap().to_owned();
    let mixed = "--n 2 --puzzle sliding-tiles";
    assert_eq!(header(mixed), header("--n 2") + ",min_cost,cheapest_solutions");
    assert_eq!(column(&counted(mixed), "min_cost"), ["", "14"]);
}

#[test]
fn stored_rows_of_wider_puzzles_are_resumed_as_they_are() {
    let folder = tempfile::tempdir().unwrap();
    let study = "count --puzzle sliding-tiles --puzzle six-frogs --puzzle guarini --format csv --out rows.csv";
    run_in(folder.path(), study, "").ok();
    let stored = read(folder.path().join("rows.csv"));
    run_in(folder.path(), &format!("{study} --resume"), "").ok();
    assert_eq!(read(folder.path().join("rows.csv")), stored);
}

#[test]
fn solve_prints_a_cheapest_solution_and_numbered_boards() {
    let moves = run("solve --puzzle sliding-tiles --format json").ok().out;
    let moves: Vec<(char, usize, usize)> = serde_json::from_str(&moves).unwrap();
    assert_eq!(moves.iter().map(|&(_, from, to)| [1, 1, 2][from.abs_diff(to) - 1]).sum::<usize>(), 14);
    assert_eq!(run("solve --start A10_B2").ok().out, "A10_B2\n_A10B2\nB2A10_\nB2_A10\n");
    run("solve --start A____ --goal ____A --lines ring --backward all").ends(0, "1 slide, 0 jumps");
}

#[test]
fn the_graph_has_costs_only_where_the_rules_have() {
    let table = |flags: &str| rows(&run(&format!("graph --n 1 {flags}")).ok().out);
    assert_eq!(column(&table("--costs 2,5 --format nodes"), "cost_left"), ["9", "7", "7", "2", "2", "0"]);
    let edges = table("--costs 2,5 --format edges");
    assert!(edges.iter().all(|edge| edge["cost"] == if edge["kind"] == "slide" { "2" } else { "5" }));
    assert!(!table("--format nodes")[0].contains_key("cost_left") && !table("--format edges")[0].contains_key("cost"));
}

#[cfg(unix)]
#[test]
fn the_recipe_passes_an_admissible_heuristic_and_catches_another() {
    let recipes = read("docs/recipes.md");
    let section = recipes.split("## Is a heuristic admissible?").nth(1).unwrap();
    let script = section.split("```sh").nth(1).unwrap().split("```").next().unwrap();
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(crate::shell(folder.path(), script).ok().out, "");
    let doubled = crate::shell(folder.path(), &script.replace("h += a", "h += 2 * a")).ok().out;
    assert!(doubled.starts_with("AAA_BBB 18 14\n"), "{doubled}");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (flags, status, cause) in [
        ("--grid 3x3 --lines ring", 2, "a ring is one row"),
        ("--n 1 --lines ring", 2, "need more than 4"),
        ("--n 3 --costs 1,1,2", 2, "do not match the distances"),
        ("--puzzle sliding-tiles --distances 1,2", 2, "do not match the distances"),
        ("--n 3 --costs 0,1", 2, "from 1 to 1000"),
        ("--n 3 --lines ring --gaps-anywhere", 2, "needs straight lines"),
        ("--start _A1A2 --goal _A1A3", 2, "piece A2"),
        ("--n 3 --numbered --engine guided", 2, "does not apply to numbered pieces"),
        ("--n 8 --numbered", 3, "16 kinds of piece on 17 cells"),
    ] {
        run(&format!("count {flags}")).ends(status, cause);
    }
}
