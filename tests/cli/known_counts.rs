//! Each engine against `data/counts.csv`.

use crate::{Row, counted, read, rows};

/// Whether the manual says that the engine leaves this column of this puzzle empty.
fn is_left_open(engine: &str, column: &str, known: &Row, rules: &str) -> bool {
    let is_reversible = rules == "reversible" || rules.ends_with("backward=all");
    let is_solvable = !known["min_moves"].is_empty();
    match (engine, column) {
        ("sweep", "solvable_states") => is_solvable && !is_reversible,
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
            let expected = if is_left_open(engine, column, known, &found["rules"]) { "" } else { value };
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
    assert_eq!(check("sweep", |_, states| states < 200_000_000), 45);
}

#[test]
fn the_automaton_gives_the_known_counts() {
    let is_a_forward_row = |name: &str, _| ["classic", "sides", "any-colour"].iter().any(|kind| name.starts_with(kind));
    assert_eq!(check("automaton", is_a_forward_row), 27);
}

#[test]
fn the_guided_engine_gives_the_known_counts_of_grids() {
    let known = rows(&read("data/grids.csv"));
    assert_eq!(known.len(), 10);
    for known in known {
        let all_paths = (!known["solutions"].is_empty()).then_some("min_moves,shortest_solutions,solutions");
        for columns in all_paths.into_iter().chain(["min_moves,shortest_solutions"]) {
            let found = &counted(&format!("--grid {} --engine guided --columns {columns}", known["grid"]))[0];
            columns
                .split(',')
                .for_each(|column| assert_eq!(found[column], known[column], "{column} of {}", known["grid"]));
        }
    }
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
    assert_eq!(check("sweep", |_, states| states >= 200_000_000), 2);
}
