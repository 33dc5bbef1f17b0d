//! Each engine against `data/counts.csv`.

use std::ops::RangeBounds;

use crate::{counted, read, rows, run};

/// Whether the manual says that the engine leaves this column of this puzzle empty.
fn is_left_open(engine: &str, column: &str, rules: &str) -> bool {
    match (engine, column) {
        ("guided", "states" | "edges" | "dead_ends") => true,
        ("sweep", "solutions") => rules == "back-slide",
        _ => false,
    }
}

/// Checks the puzzles that `takes` accepts by name and number of states, and counts them.
fn check(engine: &str, takes: impl Fn(&str, u64) -> bool) -> usize {
    let mut known = rows(&read("data/counts.csv"));
    known.retain(|row| takes(&row["name"], row["states"].parse().unwrap()));
    let flags: String = known.iter().map(|row| format!(" --puzzle {}", row["name"])).collect();
    let found = counted(&format!("--engine {engine}{flags}"));
    for (known, found) in known.iter().zip(&found) {
        for (column, value) in known.iter().filter(|&(column, value)| column != "published" && !value.is_empty()) {
            let expected = if is_left_open(engine, column, &found["rules"]) { "" } else { value };
            assert_eq!(found[column], expected, "{column} of {} by {engine}", known["name"]);
        }
        assert_eq!(found["min_moves"], known["min_moves"]);
    }
    found.len()
}

#[test]
fn the_graph_gives_the_known_counts() {
    assert_eq!(check("graph", |_, states| states < 2_000_000), 39);
}

#[test]
fn the_sweep_gives_the_known_counts() {
    assert_eq!(check("sweep", |_, states| states < 20_000_000), 42);
}

#[test]
fn the_automaton_gives_the_known_counts() {
    let is_a_forward_row = |name: &str, _| ["classic", "sides", "any-colour"].iter().any(|kind| name.starts_with(kind));
    assert_eq!(check("automaton", is_a_forward_row), 27);
}

/// Checks the grids of `data/grids.csv` whose cells are within a range, and counts them.
fn check_grids(engine: &str, columns: &str, cells: impl RangeBounds<usize>) -> usize {
    let mut known = rows(&read("data/grids.csv"));
    known.retain(|row| cells.contains(&row["grid"].split('x').map(|side| side.parse::<usize>().unwrap()).product()));
    known.retain(|row| !(columns.ends_with(",solutions") && row["solutions"].is_empty()));
    for known in &known {
        let found = &counted(&format!("--grid {} --engine {engine} --columns {columns}", known["grid"]))[0];
        for column in columns.split(',').filter(|&column| !known[column].is_empty()) {
            assert_eq!(found[column], known[column], "{column} of {} by {engine}", known["grid"]);
        }
    }
    known.len()
}

const SHORTEST: &str = "min_moves,shortest_solutions";
const PATHS: &str = "min_moves,shortest_solutions,solutions";

#[test]
fn the_known_counts_of_grids_are_given_by_each_engine_that_reaches_them() {
    assert_eq!(check_grids("guided", SHORTEST, ..=35), 10);
    assert_eq!(check_grids("guided", PATHS, ..), 8);
    assert_eq!(check_grids("sweep", PATHS, ..=25), 5);
    assert_eq!(check_grids("crossing", SHORTEST, ..=39), 11);
    assert_eq!(check_grids("bidirectional", SHORTEST, ..=25), 5);
}

#[test]
fn the_seven_by_seven_board_takes_117_moves_and_its_first_solution_is_the_stored_one() {
    assert_eq!(check_grids("crossing", SHORTEST, 49..=49), 1);
    assert_eq!(run("solve --grid 7x7 --format json").ok().out, read("data/grid-7x7-solution.json"));
}

#[test]
fn the_guided_engine_gives_the_known_counts() {
    let is_forward =
        |name: &str, _| !["back-slide", "reversible", "educated"].iter().any(|kind| name.starts_with(kind));
    assert_eq!(check("guided", is_forward), 39);
}

#[test]
#[ignore = "takes minutes and 2 GiB"]
fn the_largest_known_counts_are_reproduced() {
    assert_eq!(check("graph", |_, states| (2_000_000..25_000_000).contains(&states)), 4);
    assert_eq!(check("sweep", |_, states| states >= 20_000_000), 5);
    assert_eq!(check_grids("crossing", SHORTEST, 45..=45), 3);
    assert_eq!(check_grids("guided", SHORTEST, 49..=49), 1);
}

/// The stored solution shows that so many moves are enough, and the search that no fewer are.
#[test]
#[ignore = "takes minutes and some GiB"]
fn the_nine_by_nine_board_takes_234_moves() {
    let solution: Vec<(char, usize, usize)> = serde_json::from_str(&read("data/grid-9x9-solution.json")).unwrap();
    assert_eq!(solution.len(), 234);
    assert_eq!(counted("--grid 9x9 --engine crossing --columns min_moves")[0]["min_moves"], solution.len().to_string());
}
