//! Which engine goes first, and which follows when one fails.

use super::*;
use crate::Column::{FatalMoves, MaxMoves, MinMoves, Solutions, SolvableStates, States, WidestLayer};
use crate::Rules;
use crate::testing::resources;

const GIB: u64 = 1 << 30;

fn row(n: usize, gaps: usize, rules: Rules) -> Puzzle {
    Puzzle::row(n, n, gaps, rules).unwrap()
}

fn grid(side: usize) -> Puzzle {
    Puzzle::grid(side, side, None, Rules::CLASSIC).unwrap()
}

fn usual() -> Vec<Column> {
    Vec::from_iter(Column::usual_counts())
}

/// The engines of the jobs in turn, if the first `failures` of them run out of memory. A trial has a question mark.
fn jobs(puzzle: &Puzzle, wanted: &[Column], states: u64, memory_limit: u64, mut failures: usize) -> String {
    let (planner, mut schedule) = (Planner::new([]), Schedule::new(puzzle.model(), memory_limit));
    let (mut open, mut known, mut names) = (Columns::from_iter(wanted.to_vec()), Counts::default(), Vec::new());
    while let Some(job) = schedule.next_job(&planner, &open, &known) {
        let is_trial = job.effort == Effort::Trial;
        names.push(format!("{}{}", job.engine, if is_trial { "?" } else { "" }));
        if is_trial || failures > 0 {
            failures = failures.saturating_sub(1);
            schedule.note_lack_of_memory(job);
        } else {
            open = &open - &job.columns;
            if job.columns.contains(&States) {
                known.states = Some(states.into());
            }
            schedule.note_end(job);
        }
    }
    names.join(" ")
}

#[test]
fn the_default_study_is_made_on_the_graph_as_long_as_that_is_small_and_fits() {
    for (n, states, memory_limit, expected) in [
        (3, 72, GIB, "graph"),
        (20, 30_000_000, 2 * GIB, "automaton graph"),
        (20, 30_000_001, 2 * GIB, "automaton automaton"),
        (20, 30_000_000, GIB / 2, "automaton automaton"),
        (1000, u64::MAX, GIB, "automaton"),
    ] {
        assert_eq!(jobs(&row(n, 1, Rules::CLASSIC), &usual(), states, memory_limit, 0), expected, "N = {n}, {states}");
    }
}

#[test]
fn fewer_columns_take_cheaper_engines() {
    for (puzzle, wanted, expected) in [
        (grid(3), &usual()[..], "graph"),
        (grid(5), &usual(), "sweep"),
        (grid(5), &[WidestLayer], "sweep graph"),
        (grid(7), &[MinMoves], "crossing"),
        (grid(8), &[MinMoves], "guided"),
        (Puzzle::row(8, 7, 1, Rules::CLASSIC).unwrap(), &usual(), "graph"),
        (Puzzle::row(40, 12, 1, Rules::CLASSIC).unwrap(), &usual(), "automaton"),
        (row(40, 1, Rules::CLASSIC), &[MinMoves], "automaton"),
        (row(9, 1, Rules::CLASSIC), &[States], "sweep"),
        (row(15, 1, Rules::CLASSIC), &[States], "automaton"),
        (row(11, 1, Rules::REVERSIBLE), &usual(), "sweep bidirectional"),
        (row(11, 1, Rules::BACK_SLIDE), &[MinMoves], "bidirectional"),
        (row(9, 1, Rules::BACK_SLIDE), &[States, SolvableStates], "sweep"),
        (row(9, 1, Rules::REVERSIBLE), &[States, SolvableStates], "sweep"),
    ] {
        let sorted = |names: &str| std::collections::BTreeSet::from_iter(names.split(' ').map(String::from));
        assert_eq!(
            sorted(&jobs(&puzzle, wanted, 17_000_000, GIB, 0)),
            sorted(expected),
            "{} {wanted:?}",
            puzzle.name()
        );
    }
}

#[test]
fn cheap_columns_come_first_and_hopeless_ones_get_only_a_trial() {
    assert_eq!(jobs(&grid(7), &[MinMoves, MaxMoves], 0, 20 * GIB, 0), "crossing sweep?");
    assert_eq!(jobs(&grid(7), &[Solutions], 0, 20 * GIB, 0), "guided? sweep?");
    let every_column = jobs(&grid(7), &usual(), 0, 20 * GIB, 0);
    assert!(every_column.strip_prefix("crossing ").unwrap().split(' ').all(|job| job.ends_with('?')), "{every_column}");
    assert!(jobs(&grid(11), &[MinMoves], 0, 20 * GIB, 0).starts_with("crossing?"));
}

#[test]
fn a_column_of_the_graph_alone_is_counted_wherever_the_graph_fits() {
    let (puzzle, states) = (row(22, 1, Rules::CLASSIC), 100_000_000);
    assert_eq!(jobs(&puzzle, &[FatalMoves], states, 8 * GIB, 0), "automaton graph");
    assert_eq!(jobs(&puzzle, &[FatalMoves], states, GIB, 0), "automaton");
}

#[test]
fn another_engine_takes_over_from_one_that_ran_out_of_memory() {
    assert_eq!(jobs(&row(8, 1, Rules::CLASSIC), &[States], 0, GIB, 1), "sweep graph");
    assert_eq!(jobs(&grid(5), &[MinMoves], 0, GIB, 1), "crossing guided");
    assert_eq!(jobs(&grid(9), &[MinMoves], 0, GIB, 1), "crossing guided?");
}

#[test]
fn a_puzzle_that_no_engine_takes_is_refused_unless_nothing_is_counted() {
    let wide = row(100, 2, Rules::CLASSIC);
    let checked = |wanted: &[Column]| {
        Planner::new([]).check_limits(wide.model(), &wanted.iter().copied().collect(), &resources())
    };
    for (column, cells) in [(States, 64), (MinMoves, 128)] {
        assert!(matches!(checked(&[column]), Err(Error::Limit(Limit::SearchedCells { limit, .. })) if limit == cells));
    }
    assert!(checked(&[]).is_ok());
}
