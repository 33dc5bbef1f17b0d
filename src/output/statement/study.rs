//! The hypotheses of a study, in words.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::scope::{MAX_LISTED, listed, name, of_the_tested, these};
use super::{Statement, in_digits};
use crate::engine::Stop;
use crate::findings::{Basis, Design, Evidence, Finding, Hypothesis, Point};
use crate::output::math::Math;
use crate::output::prose::prose;
use crate::puzzle::balls_moves;
use crate::text::{counted, grouped};
use crate::{Cell, Solutions};

pub(crate) fn of_hypotheses(design: &Design, findings: &[Finding]) -> Vec<Statement> {
    // The columns that are open for the same puzzles share a statement.
    let (mut statements, mut open_columns) = (Vec::new(), IndexMap::<_, Vec<_>>::new());
    for Finding { hypothesis, evidence } in findings {
        match hypothesis {
            Hypothesis::TwoSolutions => statements.push(on_solutions(design, evidence)),
            Hypothesis::Solvable => statements.push(on_unsolvable(design, evidence)),
            Hypothesis::FinitelyManySolutions => {
                statements.push(on_exceptions(design, evidence, "there are infinitely many solutions"));
            }
            Hypothesis::MovesAsPredicted => statements.push(on_moves(design, evidence)),
            Hypothesis::ConstructionIsShortest => statements.push(on_construction(design, evidence)),
            Hypothesis::Finished => statements.push(on_stopped(design, &evidence.exceptions)),
            Hypothesis::Counted(column) => {
                open_columns.entry(these(design, &evidence.exceptions)).or_default().push(column.to_string());
            }
        }
    }
    for (scope, columns) in open_columns {
        let verb = if columns.len() == 1 { "was" } else { "were" };
        let text = format!("For {scope}, {} {verb} not counted.", listed(columns, "and"));
        statements.push(Statement::new(Basis::Undecided, text));
    }
    statements
}

fn on_stopped(design: &Design, points: &[Point]) -> Statement {
    let text = format!(
        "The count was not finished for {}. The findings use only the values that are known.",
        these(design, points)
    );
    let outcome = |point: &Point| {
        let (row, bounds) = (point.row, point.row.bounds());
        let moves = match (bounds.at_least, bounds.at_most) {
            (None, None) => String::new(),
            (_, None) => format!(" Any solution has {bounds} moves."),
            (_, Some(_)) => format!(" A shortest solution has {bounds} moves."),
        };
        let what_happened = match row.stopped {
            Some(Stop::Time) => "reached the time limit",
            Some(Stop::Memory) => "reached the memory limit",
            Some(Stop::Size) => "is too large to search in full",
            Some(Stop::Interrupted) | None => "was interrupted",
        };
        format!("{} {what_happened}.{moves}", name(design, point)).into()
    };
    let details = points.iter().take(MAX_LISTED).map(outcome).collect();
    let statement = Statement { basis: Basis::Undecided, text: text.into(), details };
    match points.len().saturating_sub(MAX_LISTED) {
        0 => statement,
        rest => statement.because(format!("The table shows {} more, with any bounds.", grouped(rest))),
    }
}

fn on_exceptions(
    design: &Design,
    evidence @ Evidence { exceptions, untested, .. }: &Evidence,
    ending: &str,
) -> Statement {
    let basis = Basis::of(exceptions.iter().map(|point| point.row));
    let statement = Statement::new(basis, format!("For {}, {ending}.", of_the_tested(design, exceptions, untested)));
    match (exceptions.len(), evidence.tested().len()) {
        (some, all) if some < all => statement.because(format!(
            "That is {} of the {} puzzles{}.",
            grouped(some),
            grouped(all),
            if untested.is_empty() { "" } else { " for which it is known" }
        )),
        _ => statement,
    }
}

fn on_unsolvable(design: &Design, evidence: &Evidence) -> Statement {
    let statement = on_exceptions(design, evidence, "there is no solution");
    let is_stuck = |Point { row, .. }: &Point| row.puzzle.rules().moves(row.puzzle.start()).is_empty();
    if evidence.exceptions.iter().all(is_stuck) {
        statement.because("No piece can move at the start.")
    } else {
        statement
    }
}

fn on_solutions(design: &Design, evidence @ Evidence { examples, exceptions, .. }: &Evidence) -> Statement {
    let count =
        |point: &Point| match point.row.counts.solutions.as_ref().and_then(Solutions::finite).map(in_digits).as_deref()
        {
            None => "which has infinitely many solutions".into(),
            Some("0") => "which has no solution".into(),
            Some("1") => "which has 1 solution".into(),
            Some(digits) => format!("which has {digits} solutions"),
        };
    let wording = ["There are exactly 2 solutions".into(), "The number of solutions is not 2".into()];
    let statement = Statement::of_claim(design, evidence, wording, count);
    let has_lone_piece = |point: &Point| point.row.puzzle.standard_sides().is_some_and(|(a, b)| a.min(b) == 1);
    if !examples.is_empty() && exceptions.len() > 1 && exceptions.iter().all(has_lone_piece) {
        return statement.because("In every counterexample, one side has a single piece.");
    }
    statement
}

/// Gives ab + gaps·(a + b), as simple as it gets for these puzzles.
pub(crate) fn prediction(points: &[Point]) -> Math {
    let [n, a, b, gaps] = ["N", "a", "b", "gaps"].map(Math::name);
    let starts = || points.iter().map(|point| point.row.puzzle.start());
    let all_gaps = BTreeSet::from_iter(starts().map(|start| start.count(Cell::Gap)));
    let fixed_gaps = all_gaps.first().copied().filter(|_| all_gaps.len() == 1);
    let product = Math::Row(vec![a.clone(), b.clone()]);
    match (starts().all(|start| matches!(start.sides(), (a, b) if a == b)), fixed_gaps) {
        (true, Some(gaps)) => n.clone().of(n.tight("+", Math::number(2 * gaps))),
        (true, None) => n.clone().of(n.tight("+", Math::number(2).tight("·", gaps))),
        (false, Some(1)) => product.spaced("+", a).spaced("+", b),
        (false, fixed) => {
            product.spaced("+", fixed.map_or(gaps, Math::number).tight("·", a.spaced("+", b).in_brackets()))
        }
    }
}

fn on_moves(design: &Design, evidence: &Evidence) -> Statement {
    let formula = prediction(&evidence.tested());
    let wording =
        ["The fewest moves equal ", "The fewest moves differ from "].map(|words| prose![words, formula.clone()]);
    Statement::of_claim(design, evidence, wording, |Point { row, .. }| {
        let predicted = row.puzzle.plain_grid().and_then(|grid| grid.predicted_moves());
        let [found, predicted] = [row.counts.min_moves, predicted].map(Option::unwrap_or_default);
        format!("whose shortest solutions have {} and not {}", counted(found, "move"), grouped(predicted))
    })
}

fn on_construction(design: &Design, evidence @ Evidence { examples, exceptions, untested }: &Evidence) -> Statement {
    let comparison = |point: &Point| {
        let [found, built] =
            [point.row.counts.min_moves, balls_moves(&point.row.puzzle)].map(Option::unwrap_or_default);
        format!("{} ({found} against {built})", name(design, point))
    };
    let basis = Basis::of(evidence.tested().iter().map(|point| point.row));
    let holds = || {
        format!("Ball’s construction has the fewest moves for {}.", of_the_tested(design, examples, untested)).into()
    };
    if exceptions.is_empty() {
        return Statement::new(basis, holds());
    }
    let text = prose![
        "The fewest moves differ from Ball’s construction for ",
        listed(exceptions.iter().map(comparison), "and"),
        "."
    ];
    Statement { basis, text, details: Vec::from_iter((!examples.is_empty()).then(holds)) }
}
