//! What was found, in plain words, each statement labelled with how it is known.

mod conjecture;
mod fit;
mod hardness;
mod lengths;
mod proof;
pub(crate) mod scope;
mod study;

pub(crate) use conjecture::of_trial;
pub(crate) use fit::of_fits;
pub(crate) use hardness::of_hardness;
pub(crate) use lengths::of_lengths;
pub(crate) use proof::{headlines, of_laws, of_proof, of_proof_in_a_report};
pub(crate) use study::{of_hypotheses, prediction};

use std::fmt;

use super::formula::has_fibonacci;
use super::prose::{Prose, prose};
use crate::BigUint;
use crate::findings::{Basis, Design, Evidence, Findings, Point};
use crate::proof::formula::Formula;
use crate::text::grouped;

pub(crate) struct Statement {
    pub(crate) basis: Basis,
    pub(crate) text: Prose,
    /// Each formula or reason takes a line.
    pub(crate) details: Vec<Prose>,
}

/// The hypotheses and then the conjectures.
pub(crate) fn of_tests(Findings { design, hypotheses, trials, .. }: &Findings) -> Vec<Statement> {
    of_hypotheses(design, hypotheses).into_iter().chain(trials.iter().map(|trial| of_trial(design, trial))).collect()
}

/// Says what a and b are, below the first statement that uses them.
pub(crate) fn explain_sides(statements: &mut [Statement]) {
    let uses_sides = |text: &Prose| {
        let text = text.to_string();
        text.contains("every a ")
            || text.contains("a = ")
            || text.split(|c: char| !c.is_alphabetic()).any(|word| word == "b")
    };
    if let Some(first) = statements.iter_mut().find(|one| uses_sides(&one.text) || one.details.iter().any(uses_sides)) {
        first.details.push("Here a is the number of A pieces, and b the number of B pieces.".into());
    }
}

/// `24,886,673`. A number too long to read gives its ends and its length.
fn in_digits(number: &BigUint) -> String {
    match number.to_string() {
        digits if digits.len() > 45 => {
            format!("{}…{} ({} digits)", &digits[..10], &digits[digits.len() - 10..], digits.len())
        }
        digits => grouped(digits),
    }
}

impl Statement {
    fn new(basis: Basis, text: impl Into<Prose>) -> Self {
        Self { basis, text: text.into(), details: Vec::new() }
    }

    /// Says where a claim holds and where it fails, in the words given for each. `detail` tells of an exception.
    fn of_claim(
        design: &Design,
        evidence: &Evidence,
        [holds, fails]: [Prose; 2],
        detail: impl Fn(&Point) -> String,
    ) -> Self {
        let (Evidence { examples, exceptions, untested }, tested) = (evidence, evidence.tested());
        let basis = Basis::of(tested.iter().map(|point| point.row));
        let holds = || prose![holds, " for ", scope::of_the_tested(design, examples, untested), "."];
        let Some(first) = exceptions.first() else { return Self::new(basis, holds()) };
        let extent = match tested.len() {
            1 => ". The".into(),
            all => format!(" for {} of {}. The first", grouped(exceptions.len()), scope::tested_puzzles(all, untested)),
        };
        let text =
            prose![fails, format!("{extent} counterexample is {}, {}.", scope::one(design, first), detail(first))];
        Self { basis, text, details: Vec::from_iter((!examples.is_empty()).then(holds)) }
    }

    fn because(mut self, detail: impl Into<Prose>) -> Self {
        self.details.push(detail.into());
        self
    }

    fn explaining_fibonacci<'f>(self, formulas: impl IntoIterator<Item = &'f Formula>) -> Self {
        if formulas.into_iter().any(has_fibonacci) { self.because("F is the Fibonacci sequence.") } else { self }
    }

    pub(crate) fn label(&self) -> &'static str {
        match self.basis {
            Basis::Enumerated => "enumerated",
            Basis::Proved => "proved",
            Basis::EnumeratedOrProved => "enumerated or proved",
            Basis::Stored => "stored",
            Basis::Fitted => "fitted",
            Basis::Undecided => "undecided",
        }
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}] {}", self.label(), self.text)?;
        self.details.iter().try_for_each(|detail| write!(f, "\n    {detail}"))
    }
}
