//! The user's formulas, each drawn as a curve beside the values that it is about, and the fitted ones.

use maud::html;

use super::analysis::Analysis;
use super::figure::{EXCESS_DIGITS, Figure};
use super::layout::FigureLayout;
use super::measure::{Claim, Measure};
use super::section::{Outline, Section};
use crate::findings::{Expression, NoValue, Number, Trial};
use crate::output::chart::Unit;
use crate::output::math::Math;
use crate::output::{csv_text, inert, statement};
use crate::{Column, Result};

/// Each conjecture in turn may get one of these. Any further ones are tested, and not drawn.
const CHARTS: [&str; 8] = [
    "conjecture-1",
    "conjecture-2",
    "conjecture-3",
    "conjecture-4",
    "conjecture-5",
    "conjecture-6",
    "conjecture-7",
    "conjecture-8",
];
/// These columns lead the main charts, on which a conjecture about them is drawn.
const LEADING: [Column; 4] = [Column::Solutions, Column::States, Column::MinMoves, Column::MinCost];
const TABLE: &str = "conjectures.csv";

pub(super) const CONJECTURES: Outline =
    Outline { id: "conjectures", title: "Conjectures", compose: conjectures, charts: &CHARTS, other_files: &[TABLE] };

pub(super) const FITS: Outline =
    Outline { id: "fits", title: "Formulas", compose: fits, charts: &[], other_files: &[] };

/// A conjecture as it is drawn: a claim about something that was counted.
struct DrawnConjecture<'a> {
    /// It is the side that is a lone column, or else the left one.
    counted: Measure,
    /// That side's column, if it is a lone one.
    column: Option<Column>,
    claim: Claim<'a>,
}

impl<'a> DrawnConjecture<'a> {
    fn of(trial: &'a Trial) -> Self {
        let [left, right] = [0, 1].map(|side| measure_of_side(trial, side));
        let text = format!("{} {} {}", left.name, trial.conjecture.relation.sign, right.name);
        let claim = |formula| Claim { text, formula, evidence: &trial.evidence };
        match trial.conjecture.sides {
            [Expression::Column(column), _] => Self { counted: left, column: Some(column), claim: claim(right) },
            [_, Expression::Column(column)] => Self { counted: right, column: Some(column), claim: claim(left) },
            _ => Self { counted: left, column: None, claim: claim(right) },
        }
    }
}

fn measure_of_side(trial: &Trial, side: usize) -> Measure {
    let values = trial.tests.iter().map(|test| match &test.sides[side] {
        Ok(value) => Some(Number::Exact(value.clone())),
        Err(NoValue::NoSolution) => Some(Number::NoSolution),
        Err(NoValue::Infinite(_)) => Some(Number::Infinite),
        Err(_) => None,
    });
    Measure::of_values(Math::from(&trial.conjecture.sides[side]).label(), values.collect())
}

/// The user's formulas for a column.
pub(super) fn claims_about<'a>(analysis: &'a Analysis, column: Column) -> Vec<Claim<'a>> {
    let drawn = analysis.findings.trials.iter().take(CHARTS.len()).map(DrawnConjecture::of);
    drawn.filter(|drawn| drawn.column == Some(column)).map(|drawn| drawn.claim).collect()
}

fn conjectures(analysis: &Analysis, section: &mut Section) -> Result<()> {
    let design = &analysis.findings.design;
    let are_maps = matches!(FigureLayout::of(design), FigureLayout::Maps { .. });
    for (number, trial) in analysis.findings.trials.iter().enumerate() {
        section.statements(&[statement::of_trial(design, trial)]);
        let DrawnConjecture { counted, column, claim } = DrawnConjecture::of(trial);
        let is_drawn_above = !are_maps && column.is_some_and(|column| LEADING.contains(&column));
        if is_drawn_above || number >= CHARTS.len() {
            continue;
        }
        let title = format!("{} against {}", counted.name, claim.formula.name);
        // A heat map has no room for a curve, so it shows how far the two sides are apart.
        let excess = counted.excess_over(&claim.formula);
        let measure = if are_maps && excess.has_values() {
            Measure { meaning: "The tiles show by how much the two sides of the conjecture differ.", ..excess }
        } else {
            Measure { meaning: "The conjecture is tested on each puzzle.", ..counted }
        };
        let unit = Unit::new("", EXCESS_DIGITS);
        let figure = Figure { stem: CHARTS[number], title: &title, unit, measures: vec![measure], claims: vec![claim] };
        figure.add_to(section, design)?;
    }
    if !analysis.findings.trials.is_empty() {
        section.block(html! { p.note { a href=(TABLE) { (TABLE) } " has both sides for every puzzle." } });
        section.file(TABLE, table(analysis)?);
    }
    Ok(())
}

fn table(analysis: &Analysis) -> Result<Vec<u8>> {
    let mut lines = vec![["conjecture", "name", "rules", "left", "right", "holds"].map(String::from)];
    for trial in &analysis.findings.trials {
        for (row, test) in analysis.rows.iter().zip(&trial.tests) {
            let [left, right] =
                test.sides.each_ref().map(|side| side.as_ref().map(ToString::to_string).unwrap_or_default());
            let holds = test.holds.map(|holds| holds.to_string()).unwrap_or_default();
            let [conjecture, name] = [&trial.conjecture.text, row.puzzle.name()].map(inert);
            lines.push([conjecture, name, row.text(Column::Rules), left, right, holds]);
        }
    }
    csv_text(lines)
}

fn fits(analysis: &Analysis, section: &mut Section) -> Result<()> {
    section.statements(&statement::of_fits(&analysis.findings));
    Ok(())
}
