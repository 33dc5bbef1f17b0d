//! The hypotheses of a study, in words.

use std::collections::BTreeSet;

use super::scope::{listed, name, one, these};
use super::{Statement, in_digits};
use crate::findings::{Basis, Design, Finding, Hypothesis, Parameter, Point, balls_moves};
use crate::output::math::Math;
use crate::output::prose::{Prose, prose};
use crate::text::{counted, grouped};
use crate::{Cell, Column, Row, Solutions};

/// The formula for equal sides is spelt out for up to this many numbers of gaps.
const MAX_SPECIAL_CASES: usize = 8;

pub(crate) fn of_hypotheses(design: &Design, findings: &[Finding]) -> Vec<Statement> {
    let mut statements: Vec<_> = findings.iter().filter_map(|finding| of_finding(design, finding)).collect();
    statements.extend(on_uncounted(design, findings));
    statements
}

fn of_finding(design: &Design, finding: &Finding) -> Option<Statement> {
    let of_exceptions = |ending: &str| {
        let statement =
            Statement::new(finding.basis(), format!("For {}, {ending}.", these(design, &finding.exceptions)));
        match (finding.exceptions.len(), finding.len()) {
            (some, all) if some < all => {
                statement.because(format!("That is {} of the {} puzzles.", grouped(some), grouped(all)))
            }
            _ => statement,
        }
    };
    Some(match finding.hypothesis {
        Hypothesis::TwoSolutions => on_solutions(design, finding),
        Hypothesis::Solvable => of_exceptions("there is no solution"),
        Hypothesis::FinitelyManySolutions => of_exceptions("there are infinitely many solutions"),
        Hypothesis::MovesAsPredicted => on_moves(design, finding),
        Hypothesis::ConstructionIsShortest => on_construction(design, finding),
        Hypothesis::Counted(_) => return None,
    })
}

/// The columns that are open for the same puzzles share a statement.
fn on_uncounted(design: &Design, findings: &[Finding]) -> Vec<Statement> {
    let mut groups = Vec::<(String, Vec<Column>)>::new();
    for finding in findings {
        let Hypothesis::Counted(column) = finding.hypothesis else { continue };
        let scope = these(design, &finding.exceptions);
        match groups.iter_mut().find(|(other, _)| *other == scope) {
            Some((_, columns)) => columns.push(column),
            None => groups.push((scope, vec![column])),
        }
    }
    let of_group = |(scope, columns): (String, Vec<Column>)| {
        let subject = if columns.len() == 1 { ["column", "has"] } else { ["columns", "have"] };
        let columns = listed(columns.iter().map(Column::to_string), "and");
        Statement::new(Basis::Undecided, format!("The {} {columns} {} no value for {scope}.", subject[0], subject[1]))
            .because("The graph engine gives every column, wherever the graph fits in memory.")
    };
    groups.into_iter().map(of_group).collect()
}

fn solutions_in_words(row: &Row) -> String {
    match row.counts.solutions.as_ref().and_then(Solutions::finite).map(in_digits).as_deref() {
        None => "infinitely many solutions".into(),
        Some("0") => "no solution".into(),
        Some("1") => "1 solution".into(),
        Some(digits) => format!("{digits} solutions"),
    }
}

fn on_solutions(design: &Design, finding @ Finding { examples, exceptions, .. }: &Finding) -> Statement {
    let statement = |text| Statement::new(finding.basis(), text);
    let Some(first) = exceptions.first() else {
        return statement(format!("There are exactly 2 solutions for {}.", these(design, examples)));
    };
    let (first, count) = (one(design, first), solutions_in_words(first.row));
    if finding.len() == 1 {
        return statement(format!("The count is not 2: {first} has {count}."));
    }
    if examples.is_empty() {
        return statement(format!(
            "The count is never 2 for these {} puzzles. The first is {first}, with {count}.",
            grouped(finding.len())
        ));
    }
    let statement = statement(format!(
        "The count is not always 2: it differs for {} of {} puzzles. The first exception is {first}, with {count}.",
        grouped(exceptions.len()),
        grouped(finding.len())
    ))
    .because(format!("It is 2 for {}.", these(design, examples)));
    if finding.is_due_to_lone_pieces() {
        statement.because("In every exception, one side has a single piece.")
    } else {
        statement
    }
}

/// ab + gaps·(a + b), as simple as it gets for these puzzles.
pub(crate) fn prediction(points: &[Point]) -> Math {
    let [a, b, gaps] = ["a", "b", "gaps"].map(Math::name);
    let fixed_gaps = Some(Vec::from_iter(numbers_of_gaps(points))).filter(|all| all.len() == 1).map(|all| all[0]);
    let product = Math::Row(vec![a.clone(), b.clone()]);
    match (have_equal_sides(points), fixed_gaps) {
        (true, Some(gaps)) => for_equal_sides(Math::number(2 * gaps)),
        (true, None) => for_equal_sides(Math::number(2).tight("·", gaps)),
        (false, Some(1)) => product.spaced("+", a).spaced("+", b),
        (false, fixed) => {
            product.spaced("+", fixed.map_or(gaps, Math::number).tight("·", a.spaced("+", b).in_brackets()))
        }
    }
}

fn for_equal_sides(twice_the_gaps: Math) -> Math {
    Math::name("N").of(Math::name("N").tight("+", twice_the_gaps))
}

fn have_equal_sides(points: &[Point]) -> bool {
    points.iter().all(|point| matches!(point.row.puzzle.start().sides(), (a, b) if a == b))
}

fn numbers_of_gaps(points: &[Point]) -> BTreeSet<usize> {
    points.iter().map(|point| point.row.puzzle.start().count(Cell::Gap)).collect()
}

fn on_moves(design: &Design, finding @ Finding { examples, exceptions, .. }: &Finding) -> Statement {
    let formula = prediction(&[&examples[..], exceptions].concat());
    let statement = |text: Prose| Statement::new(finding.basis(), text);
    let mut statement = match exceptions.first() {
        None => statement(prose!["The fewest moves equal ", formula, " for ", these(design, examples), "."]),
        Some(first @ Point { row, .. }) => {
            let [found, predicted] =
                [row.counts.min_moves, row.puzzle.predicted_moves()].map(Option::unwrap_or_default);
            let evidence = format!(
                " for {} of {}. The first exception is {}, with {} against {}.",
                grouped(exceptions.len()),
                counted(finding.len(), "solvable row"),
                one(design, first),
                counted(found, "move"),
                grouped(predicted)
            );
            let statement = statement(prose!["The fewest moves differ from ", formula, evidence]);
            if examples.is_empty() {
                statement
            } else {
                statement.because(format!("They equal it for {}.", these(design, examples)))
            }
        }
    };
    let gaps = numbers_of_gaps(examples);
    let is_over_n = have_equal_sides(examples) && design.values(Parameter::N).len() != 1;
    if is_over_n && (2..=MAX_SPECIAL_CASES).contains(&gaps.len()) {
        let add_case = |cases: Prose, (index, &gaps): (usize, &usize)| {
            let joint = if index == 0 { "" } else { ", " };
            prose![cases, joint, for_equal_sides(Math::number(2 * gaps)), " with ", counted(gaps, "gap")]
        };
        statement = statement.because(gaps.iter().enumerate().fold("That is ".into(), add_case).then("."));
    }
    statement
}

fn on_construction(design: &Design, finding @ Finding { examples, exceptions, .. }: &Finding) -> Statement {
    let statement = |text| Statement::new(finding.basis(), text);
    if exceptions.is_empty() {
        return statement(format!("Ball’s construction has the fewest moves for {}.", these(design, examples)));
    }
    let comparison = |point: &Point| {
        let [found, built] =
            [point.row.counts.min_moves, balls_moves(&point.row.puzzle)].map(Option::unwrap_or_default);
        format!("{} ({found} against {built})", name(design, point, 60))
    };
    let statement = statement(format!(
        "The fewest moves differ from Ball’s construction for {}.",
        listed(exceptions.iter().map(comparison), "and")
    ));
    if examples.is_empty() {
        statement
    } else {
        statement.because(format!("They equal it for {}.", these(design, examples)))
    }
}
