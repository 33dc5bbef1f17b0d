//! The user's own equation or inequality between columns, tested exactly on every row.

mod evaluate;
mod expression;
mod parse;
#[cfg(test)]
mod tests;

pub(crate) use evaluate::NoValue;
pub(crate) use expression::{Expression, Operator};

use std::str::FromStr;

use expression::{Function, Relation};

use super::design::Design;
use super::evidence::Evidence;
use crate::error::InputFault;
use crate::proof::formula::Rational;
use crate::text::{counted, grouped, shorten};
use crate::{Column, Puzzle, Result, Row};

/// These two limits bound the recursion of the parser, and of all that walks a formula.
const MAX_CHARACTERS: usize = 300;
const MAX_NESTING: isize = 20;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ConjectureFault {
    #[error("a formula has at most {MAX_CHARACTERS} characters, and this one has {0}")]
    TooLong(usize),
    #[error("brackets may be nested at most {MAX_NESTING} deep")]
    TooDeep,
    #[error("a formula needs exactly one of = < <= > and >=, as in min_moves = n*(n+2)")]
    NoRelation,
    #[error("{} takes {}, as in {}", .0.name(), counted(.0.parameters().len(), "argument"), .0.usage())]
    Arguments(Function),
    #[error(
        "{name:?} is not a column of numbers. A formula may use {}, and the functions {}",
        known.join(", "),
        Function::ALL.map(Function::usage).join(", ")
    )]
    UnknownName { name: String, known: Vec<&'static str> },
    #[error(
        "cannot read the formula at {0:?}: use whole numbers, + - * / ^ and brackets, and write 2*n rather than 2n"
    )]
    Unreadable(String),
    #[error("the formula ends too soon: a number or a closing bracket is missing")]
    Unfinished,
    #[error("{formula} uses n, which needs equal sides, and no puzzle here has them: write a and b")]
    NoEqualSides { formula: String },
    #[error(
        "{formula} would take a number of more than {} digits for {}",
        grouped(evaluate::MAX_DIGITS),
        shorten(puzzle, 40)
    )]
    Enormous { formula: String, puzzle: String },
}

impl InputFault for ConjectureFault {}

#[derive(Clone, Debug)]
pub(crate) struct Conjecture {
    /// The text is as it was typed, but for its spacing.
    pub(crate) text: String,
    pub(crate) sides: [Expression; 2],
    pub(crate) relation: Relation,
}

impl FromStr for Conjecture {
    type Err = ConjectureFault;

    fn from_str(text: &str) -> Result<Self, ConjectureFault> {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        match text.chars().count() {
            ..=MAX_CHARACTERS => parse::claim(&text).map(|(sides, relation)| Self { text, sides, relation }),
            length => Err(ConjectureFault::TooLong(length)),
        }
    }
}

impl Conjecture {
    /// The columns that it reads.
    pub(crate) fn columns(&self) -> impl Iterator<Item = Column> {
        Column::all().filter(|&column| self.reads(&Expression::Column(column)))
    }

    fn reads(&self, variable: &Expression) -> bool {
        self.sides.iter().any(|side| side.parts().contains(&variable))
    }

    /// Refuses it for what can be told before anything is counted.
    pub(crate) fn check(&self, puzzles: &[Puzzle]) -> Result<()> {
        let has_equal_sides = |puzzle: &Puzzle| matches!(puzzle.start().sides(), (a, b) if a == b);
        if self.reads(&Expression::N) && puzzles.iter().map(has_equal_sides).max() == Some(false) {
            return Err(ConjectureFault::NoEqualSides { formula: self.text.clone() }.into());
        }
        puzzles.iter().try_for_each(|puzzle| self.test(&Row::new(puzzle)).refuse_if_enormous(self, puzzle))
    }

    fn test(&self, row: &Row) -> Test {
        let sides = self.sides.each_ref().map(|side| side.value(row));
        let is_infinite = |side: usize| self.sides[side].is_infinite(row);
        let holds = match &sides {
            [Ok(left), Ok(right)] => Some((self.relation.admits)(left.cmp(right))),
            [Ok(_), _] | [_, Ok(_)] if is_infinite(0) || is_infinite(1) => {
                Some((self.relation.admits)(is_infinite(0).cmp(&is_infinite(1))))
            }
            // What is calculated from an infinite count equals no number, but may lie on either side of one.
            [Ok(_), Err(NoValue::Infinite(_))] | [Err(NoValue::Infinite(_)), Ok(_)] => {
                self.relation.is_equation().then_some(false)
            }
            [Ok(_), Err(lack)] | [Err(lack), Ok(_)] => lack.is_established().then_some(false),
            [Err(_), Err(_)] => None,
        };
        Test { sides, holds }
    }

    pub(super) fn try_on<'r>(&'r self, design: &Design<'r>) -> Trial<'r> {
        let tests: Vec<_> = design.points.iter().map(|point| self.test(point.row)).collect();
        Trial { conjecture: self, evidence: Evidence::of(design, |point| tests[point.index].holds), tests }
    }
}

/// How a conjecture fares on one row.
pub(crate) struct Test {
    pub(crate) sides: [Result<Rational, NoValue>; 2],
    /// It is `None` if the row does not tell.
    pub(crate) holds: Option<bool>,
}

impl Test {
    fn refuse_if_enormous(&self, conjecture: &Conjecture, puzzle: &Puzzle) -> Result<()> {
        if self.sides.contains(&Err(NoValue::Enormous)) {
            return Err(
                ConjectureFault::Enormous { formula: conjecture.text.clone(), puzzle: puzzle.name().into() }.into()
            );
        }
        Ok(())
    }
}

/// A conjecture, held against a study.
pub(crate) struct Trial<'r> {
    pub(crate) conjecture: &'r Conjecture,
    /// Each row has one.
    pub(crate) tests: Vec<Test>,
    pub(crate) evidence: Evidence<'r>,
}

impl Trial<'_> {
    /// Whether it is true of some row and false of none. It is refused if a count made it enormous.
    pub(crate) fn stands(&self) -> Result<bool> {
        let Evidence { examples, exceptions, untested } = &self.evidence;
        for point in untested {
            self.tests[point.index].refuse_if_enormous(self.conjecture, &point.row.puzzle)?;
        }
        Ok(!examples.is_empty() && exceptions.is_empty())
    }
}
