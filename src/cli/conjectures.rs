//! `--expect`, which `count` and `report` share.

use clap::Args;

use super::Answer;
use crate::engine::Columns;
use crate::findings::{Conjecture, Findings};
use crate::{Column, Puzzle, Result};

#[derive(Args)]
pub(super) struct Conjectures {
    /// Test a formula on every puzzle, as in 'min_moves = a*b + gaps*(a+b)'; may be repeated
    ///
    /// If the formula fails, the first counterexample is named and the exit status is 1.
    ///
    /// A formula compares two sides with one of = < <= > >=. A side may use whole numbers, any column that holds a
    /// number, + - * / ^ and brackets. The functions are fib(x), binomial(x, y), floor(x), ceil(x), mod(x, y), min(x,
    /// y) and max(x, y). The arithmetic is exact.
    #[arg(long = "expect", value_name = "FORMULA", allow_hyphen_values = true)]
    pub(super) all: Vec<Conjecture>,
}

impl Conjectures {
    /// The columns that they read, as far as those take any counting.
    pub(super) fn columns(&self) -> Columns {
        self.all.iter().flat_map(Conjecture::columns).filter(|column| column.settled_by().is_some()).collect()
    }

    /// The columns to count: those to be shown, and any others that a conjecture reads. A conjecture
    /// that cannot be tested on these puzzles is refused.
    pub(super) fn columns_for(&self, shown: &[Column], puzzles: &[Puzzle]) -> Result<Vec<Column>> {
        for conjecture in &self.all {
            conjecture.check(puzzles)?;
        }
        let mut columns = shown.to_vec();
        columns.extend(self.columns().into_iter().filter(|column| !shown.contains(column)));
        Ok(columns)
    }
}

/// The answer is yes if every conjecture stands.
pub(super) fn answer(findings: &Findings) -> Result<Answer> {
    let stands = findings.trials.iter().map(|trial| trial.stands()).collect::<Result<Vec<_>>>()?;
    Ok(if stands.contains(&false) { Answer::No } else { Answer::Yes })
}
