//! The findings of a study, in words.

use super::Statement;
use crate::engine::{Finding, Hypothesis};
use crate::text::{counted, grouped, shorten};
use crate::{Cell, Row, Solutions};

pub(crate) fn of_finding(finding: &Finding) -> Statement {
    let Finding { hypothesis, rows, exceptions } = finding;
    let statement = |text| Statement::new(finding.basis(), text);
    match hypothesis {
        Hypothesis::TwoSolutions if finding.is_due_to_lone_pieces() => {
            statement(on_solutions(finding)).because("In every exception, one side has a single piece.")
        }
        Hypothesis::TwoSolutions => statement(on_solutions(finding)),
        Hypothesis::MovesAsPredicted => statement(on_moves(finding)),
        Hypothesis::Solvable => statement(format!(
            "There is no solution for {} of the {} puzzles, the first being {}.",
            exceptions.len(),
            rows.len(),
            name(exceptions[0])
        )),
        Hypothesis::SolutionsCounted => statement(format!(
            "The solutions of {} were not counted, the first being {}.",
            counted(exceptions.len(), "puzzle"),
            name(exceptions[0])
        ))
        .because("The graph engine counts them wherever the graph fits in memory."),
    }
}

fn name(row: &Row) -> String {
    let name = shorten(row.puzzle.name(), 60);
    match row.puzzle.standard_sides() {
        Some((a, b)) if a == b => format!("{name} (N = {a})"),
        Some((a, b)) => format!("{name} (a = {a}, b = {b})"),
        None => name,
    }
}

/// "every N from 1 to 20" if that is what the rows are, or else their number.
fn scope(finding: &Finding, noun: &str) -> String {
    match (&finding.rows[..], finding.range_of_n()) {
        ([only], _) => name(only),
        (_, Some(range)) => format!("every N from {} to {}", range.start(), range.end()),
        (rows, None) => format!("each of the {}", counted(rows.len(), noun)),
    }
}

fn solutions_in_words(row: &Row) -> String {
    match row.counts.solutions.as_ref().and_then(Solutions::finite).map(ToString::to_string) {
        None => "infinitely many solutions".into(),
        Some(digits) if digits == "0" => "no solution".into(),
        Some(digits) if digits.len() > 45 => format!("a {}-digit number of solutions", digits.len()),
        Some(digits) => counted(digits, "solution"),
    }
}

fn on_solutions(finding @ Finding { rows, exceptions, .. }: &Finding) -> String {
    match exceptions.first() {
        None => format!("There are exactly 2 solutions for {}.", scope(finding, "puzzle")),
        Some(row) if rows.len() == 1 => format!("The count is not 2: {} has {}.", name(row), solutions_in_words(row)),
        Some(row) => format!(
            "The count is not always 2: it differs for {} of {} puzzles. The first exception is {}, with {}.",
            exceptions.len(),
            rows.len(),
            name(row),
            solutions_in_words(row)
        ),
    }
}

fn on_moves(finding @ Finding { rows, exceptions, .. }: &Finding) -> String {
    let equal_sides = rows.iter().all(|row| row.puzzle.start().count(Cell::A) == row.puzzle.start().count(Cell::B));
    let formula = if equal_sides { "N(N+2)" } else { "ab + a + b" };
    match exceptions.first() {
        None => format!("The fewest moves equal {formula} for {}.", scope(finding, "one-gap row")),
        Some(row) => format!(
            "The fewest moves differ from {formula} for {} of {}. The first exception is {}, with {} against {}.",
            exceptions.len(),
            counted(rows.len(), "one-gap row"),
            name(row),
            row.counts.min_moves.map_or("no solution".into(), |moves| counted(moves, "move")),
            grouped(row.puzzle.predicted_moves().unwrap_or_default())
        ),
    }
}
