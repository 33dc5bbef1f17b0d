//! Formulas that are fitted to a column over a range of one parameter.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use num_bigint::BigInt;
use num_traits::{One, Zero};
use rayon::prelude::*;

use super::design::{Design, Point, Ranges, Slice};
use super::number::Number;
use super::parameter::Parameter;
use crate::proof::formula::{Formula, Rational};
use crate::proof::{FormulaStatus, Law, Size};
use crate::{Column, Resources, Rules};

/// At least this many terms are held out, and at least as many are left to fit to.
const MIN_HELD_OUT: usize = 3;
/// Any terms after this many only confirm, which bounds the time.
const MAX_FITTED: usize = 100;
/// A formula may miss this many of the first terms, if they are no more than half of all.
const MAX_MISSED: usize = 20;
/// Only the first lines of a study are fitted: more would bury its other findings.
const MAX_LINES: usize = 8;

/// A column's values along one line of a study, to which a formula was to be fitted.
pub(crate) struct Fit {
    pub(crate) column: Column,
    /// Whether the terms are those of 1 over the column.
    pub(crate) is_reciprocal: bool,
    pub(crate) variable: Parameter,
    pub(crate) fixed: Ranges,
    /// The variable takes the values `step`·k + `offset`, and the formula is in k.
    pub(crate) step: usize,
    pub(crate) offset: usize,
    /// It is `None` if no formula was found.
    pub(crate) guess: Option<Guess>,
    /// The rules, if the line is one of rows with N pieces a side and one gap, which a proof may cover.
    provable_under: Option<Rules>,
    /// A proved formula, which takes the place of the fitted one.
    pub(crate) law: Option<Law>,
}

/// A formula that holds on terms that it was not found from.
pub(crate) struct Guess {
    pub(crate) formula: Formula,
    /// The values of k that the formula was found from, and those that only bore it out.
    pub(crate) fitted: RangeInclusive<usize>,
    pub(crate) confirmed: RangeInclusive<usize>,
}

impl Guess {
    /// Leaves out as few of the first terms as it must, since small sizes often break a pattern.
    fn of(first: usize, terms: &[BigInt], held_out: usize) -> Option<Self> {
        let last = first + terms.len() - 1;
        let most_missed = MAX_MISSED.min(terms.len() / 2).min(terms.len() - held_out - MIN_HELD_OUT);
        (0..=most_missed).find_map(|missed| {
            Some(Self {
                formula: Formula::fit(first + missed, &terms[missed..], held_out)?,
                fitted: first + missed..=last - held_out,
                confirmed: last - held_out + 1..=last,
            })
        })
    }
}

impl Fit {
    pub(super) fn all(design: &Design, columns: &[Column]) -> Vec<Self> {
        let Some(&variable) = design.axes().first() else { return Vec::new() };
        let lines: Vec<_> = design
            .slices(&[variable])
            .into_iter()
            .flat_map(|line| split_by_gaps(design, line))
            .take(MAX_LINES)
            .collect();
        let mut fits = Vec::new();
        for &column in columns.iter().filter(|column| column.is_counted()) {
            let is_news = |line: &&Slice| {
                let known = line.points.iter().filter(|point| point.row.get(column).is_some());
                !known.rev().take(MIN_HELD_OUT).all(|point| is_told_otherwise(point, column, columns))
            };
            fits.extend(lines.iter().filter(is_news).filter_map(|line| Self::of(line, variable, column)));
        }
        fits
    }

    /// Fits the longest stretch of evenly spaced values of the variable for which the column is finite. It gives
    /// `None` if those are too few to try.
    fn of(line: &Slice, variable: Parameter, column: Column) -> Option<Self> {
        let term = |point: &Point| match Number::of(point.row, column)? {
            Number::Exact(value) => Some((point.at(variable), value)),
            _ => None,
        };
        let known: Vec<_> = line.points.iter().filter_map(term).collect();
        let steps: Vec<_> = known.windows(2).map(|pair| pair[1].0 - pair[0].0).enumerate().collect();
        let even_steps = steps.chunk_by(|x, y| x.1 == y.1).max_by_key(|steps| steps.len())?;
        let (begin, step) = even_steps[0];
        let stretch = &known[begin..=begin + even_steps.len()];
        let held_out = MIN_HELD_OUT.max(stretch.len() / 5).max(stretch.len().saturating_sub(MAX_FITTED));
        if stretch.len() < held_out + MIN_HELD_OUT || stretch.iter().all(|(_, value)| value.is_zero()) {
            return None;
        }
        let is_reciprocal = !stretch.iter().all(|(_, value)| value.is_integer());
        let whole = |value: &Rational| {
            let (term, rest) =
                if is_reciprocal { (value.denom(), value.numer()) } else { (value.numer(), value.denom()) };
            rest.is_one().then(|| term.clone())
        };
        let terms: Vec<BigInt> = stretch.iter().map(|(_, value)| whole(value)).collect::<Option<_>>()?;
        let puzzle = &line.points[0].row.puzzle;
        Some(Self {
            column,
            is_reciprocal,
            variable,
            fixed: line.fixed.clone(),
            step,
            offset: stretch[0].0 % step,
            guess: Guess::of(stretch[0].0 / step, &terms, held_out),
            provable_under: (variable == Parameter::N && puzzle.one_gap_sides().is_some()).then(|| puzzle.rules()),
            law: None,
        })
    }

    /// The rules and the size whose law would speak of the same sequence, if there can be one.
    pub(crate) fn provable(&self) -> Option<(Rules, Size)> {
        self.provable_under.zip(Size::ALL.into_iter().find(|size| size.name() == self.column.name()))
    }
}

/// Gives each fit the formula that `prove` proves for it. Where the proof is cut short, the fit stays as it is.
pub(crate) fn prove_fits(fits: &mut [Fit], resources: &Resources) {
    let mut proofs = HashMap::new();
    // A proof may take seconds, which only a formula that was found is worth.
    let provable = |fit: &Fit| fit.provable().filter(|_| fit.guess.is_some());
    for (rules, _) in fits.iter().filter_map(provable) {
        proofs.entry(rules).or_insert_with(|| crate::prove(rules, resources).ok().and_then(Result::ok));
    }
    fits.par_iter_mut().for_each(|fit| {
        let law = provable(fit).and_then(|(rules, size)| Law::of(proofs[&rules].as_ref()?, size).ok());
        fit.law = law.filter(|law| matches!(law.formula, Some((_, FormulaStatus::Proved { .. }))));
    });
}

/// Where a grid's size decides between one gap and two, the gaps are no parameter, and yet make two sequences.
fn split_by_gaps<'r>(design: &Design, line: Slice<'r>) -> Vec<Slice<'r>> {
    if !design.values(Parameter::Gaps).is_empty() {
        return vec![line];
    }
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for point in line.points {
        parts.entry(point.at(Parameter::Gaps)).or_default().push(point);
    }
    let part = |(gaps, points)| {
        let mut fixed = [&line.fixed[..], &[(Parameter::Gaps, vec![gaps])]].concat();
        fixed.sort();
        Slice { fixed, points }
    };
    parts.into_iter().map(part).collect()
}

/// Whether a hypothesis, or the fit of another column, already gives this value.
fn is_told_otherwise(&Point { row, .. }: &Point, column: Column, columns: &[Column]) -> bool {
    let repeats = |other| columns.contains(&other) && row.get(column) == row.get(other);
    match column {
        Column::Solutions => row.counts.solutions == Some(2.into()) && row.puzzle.standard_sides().is_some(),
        Column::MinMoves => row.get(column) == row.get(Column::PredictedMoves),
        Column::ShortestSolutions => repeats(Column::Solutions),
        Column::SolvableStates => repeats(Column::States),
        _ => false,
    }
}
