//! Other people's solvers must find our answers in our models.
//!
//! `cargo test --test solvers` runs these tests, and plain `cargo test` does not. They fail without Fast Downward, SPIN
//! or a C compiler, which `.ci/run` installs.

mod fast_downward;

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// Each takes another path through the writers.
const PUZZLES: [&str; 12] = [
    "--n 3",
    "--n 0",
    "--start _AABB --goal reverse",
    "--start AA#/A_B/#BB",
    "--n 2 --gaps 2 --rules back-slide --distances 1,3 --jump-over any",
    "--n 2 --numbered",
    "--start _A1A2A3A4 --goal reverse-pieces --rules reversible --lines ring",
    "--grid 3x3 --lines diagonal",
    "--puzzle guarini",
    "--n 2 --rules reversible --distances 1,2,3 --costs 1,5,2",
    "--start A1A2__B1 --goal B1A2A1__ --rules reversible --gaps-anywhere",
    "--puzzle sliding-tiles",
];

/// Runs a command line of words without spaces, and gives its standard output.
#[track_caller]
fn run(folder: &Path, program: impl AsRef<Path>, arguments: &str) -> String {
    let program = program.as_ref();
    let done = Command::new(program).args(arguments.split_whitespace()).current_dir(folder).output();
    let done = done.unwrap_or_else(|error| panic!("{} is needed: {error}", program.display()));
    let out = String::from_utf8_lossy(&done.stdout).into_owned();
    assert!(done.status.success(), "{} {arguments}: {out}{}", program.display(), String::from_utf8_lossy(&done.stderr));
    out
}

fn frogswap(folder: &Path, arguments: &str) -> String {
    run(folder, env!("CARGO_BIN_EXE_frogswap"), arguments)
}

/// One of our counts, unless the puzzle has none.
fn ours(puzzle: &str, column: &str) -> Option<u64> {
    let csv = frogswap(Path::new("."), &format!("count {puzzle} --format csv --columns {column},name"));
    csv.lines().nth(1).unwrap().split(',').next().unwrap().parse().ok()
}

/// The moves and the cost of a plan, which `check` must call a solution.
fn checked(folder: &Path, puzzle: &str, plan: &str) -> (u64, u64) {
    let mut check = assert_cmd::Command::new(env!("CARGO_BIN_EXE_frogswap"));
    check.args(format!("check {puzzle} --moves - --format json").split(' ')).current_dir(folder).write_stdin(plan);
    let verdict: Value = serde_json::from_slice(&check.output().unwrap().stdout).unwrap();
    assert_eq!(verdict["verdict"], "solved", "{puzzle}: {plan}{verdict}");
    let moves = verdict["moves_played"].as_u64().unwrap();
    (moves, verdict["cost"].as_u64().unwrap_or(moves))
}

/// The number that follows some words in a solver's output.
#[track_caller]
fn number_after(words: &str, log: &str) -> u64 {
    let (_, rest) = log.split_once(words).unwrap_or_else(|| panic!("no {words:?} in {log}"));
    rest.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
fn a_planner_finds_our_least_cost_and_check_reads_its_plan() {
    for puzzle in PUZZLES {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        frogswap(folder, &format!("model {puzzle} --format pddl --out ."));
        let arguments = fast_downward::arguments(folder, "astar(blind())").expect("up-fast-downward is needed");
        let done = Command::new("python3").args(arguments).current_dir(folder).output().unwrap();
        let log = String::from_utf8_lossy(&done.stdout);
        let Some(least) = ours(puzzle, "min_cost").or_else(|| ours(puzzle, "min_moves")) else {
            // The planner ends with one of these when it has proved that there is no plan.
            assert!(matches!(done.status.code(), Some(10 | 11)), "{puzzle}: {log}");
            continue;
        };
        assert_eq!(number_after("Plan cost:", &log), least, "{puzzle}");
        assert_eq!(checked(folder, puzzle, &fs::read_to_string(folder.join("plan")).unwrap()).1, least, "{puzzle}");
    }
}

/// Compiles SPIN's breadth-first verifier for a puzzle, and gives its path.
fn verifier(folder: &Path, puzzle: &str, definitions: &str) -> std::path::PathBuf {
    fs::write(folder.join("model.pml"), frogswap(folder, &format!("model {puzzle} --format promela"))).unwrap();
    run(folder, "spin", &format!("{definitions} -a model.pml"));
    run(folder, "cc", "-DBFS -o pan pan.c");
    folder.join("pan")
}

#[test]
fn spin_finds_our_boards_and_our_fewest_moves() {
    for puzzle in PUZZLES {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let pan = verifier(folder, puzzle, "");

        let log = run(folder, &pan, "-A -w16");
        let stored = log.lines().find(|line| line.ends_with("states, stored")).unwrap();
        assert_eq!(stored.split_whitespace().next().unwrap().parse().ok(), ours(puzzle, "states"), "{puzzle}");
        assert_eq!(number_after("errors:", &log), 0, "{puzzle}");

        let (log, fewest) = (run(folder, &pan, "-w16"), ours(puzzle, "min_moves"));
        assert_eq!(log.contains("assertion violated"), fewest.is_some(), "{puzzle}: {log}");
        if let Some(fewest) = fewest {
            let trail = run(folder, "spin", "-t -T model.pml");
            let moves: Vec<_> = trail.lines().filter(|line| line.starts_with('(')).collect();
            assert_eq!(checked(folder, puzzle, &moves.join("\n")).0, fewest, "{puzzle}");
        }
    }
}

#[test]
fn spin_reaches_the_goal_on_a_budget_of_our_least_cost_and_on_no_less() {
    let puzzle = "--puzzle sliding-tiles";
    let least = ours(puzzle, "min_cost").unwrap();
    for budget in [least - 1, least] {
        let folder = tempfile::tempdir().unwrap();
        let log = run(folder.path(), verifier(folder.path(), puzzle, &format!("-DBUDGET={budget}")), "-w16");
        assert_eq!(number_after("errors:", &log), u64::from(budget == least), "{log}");
    }
}
