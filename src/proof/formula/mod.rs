//! Formulas for a sequence x(N) of integers, as data. Nothing here knows the puzzle, or proves anything.

mod closed_form;
mod guess;
mod recurrence;
#[cfg(test)]
mod tests;

pub(crate) use closed_form::{Base, ClosedForm, Rational, Term};
pub(crate) use recurrence::{Combination, Recurrence, Sequence};

use num_bigint::BigInt;

/// A linear recurrence, and its solution where that is simple enough to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Formula {
    pub(crate) recurrence: Recurrence,
    /// Present if the characteristic roots are small integers or those of the Fibonacci numbers.
    pub(crate) closed_form: Option<ClosedForm>,
}

impl Formula {
    /// The simplest formula for the terms x(`first`), x(`first` + 1) and so on. The last `held_out` of them play no
    /// part in finding it, and must bear it out.
    ///
    /// Besides those, a polynomial of degree d takes d + 1 terms, and any other recurrence of order k takes 2k.
    /// Its coefficients must be integers below 2⁶⁰. The cost is quadratic in the number of terms.
    pub(crate) fn fit(first: usize, terms: &[BigInt], held_out: usize) -> Option<Self> {
        let recurrence = Recurrence::fit(first, terms, held_out)?;
        Some(Self { closed_form: ClosedForm::solve(&recurrence), recurrence })
    }

    /// The first N at which the formula does not give these terms, which begin with x(`first`).
    pub(crate) fn first_miss(&self, first: usize, terms: &[BigInt]) -> Option<usize> {
        let by_closed_form = self.closed_form.as_ref().and_then(|form| form.first_miss(first, terms));
        self.recurrence.first_miss(first, terms).into_iter().chain(by_closed_form).min()
    }

    /// A number k such that each of its two forms obeys a recurrence of order k from N = k on.
    pub(crate) fn order(&self) -> usize {
        self.recurrence.from().max(self.closed_form.as_ref().map_or(0, ClosedForm::order))
    }

    /// The factor by which the terms grow with N in the long run, if they are never negative.
    pub(crate) fn rate(&self) -> f64 {
        self.closed_form.as_ref().map_or_else(|| self.recurrence.largest_root(), ClosedForm::rate)
    }
}
