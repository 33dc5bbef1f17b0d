//! What was found, in plain words, each statement labelled with how it is known.

mod proof;
mod study;

pub(crate) use proof::{headlines, of_laws, of_proof};
pub(crate) use study::of_finding;

use std::fmt;

use crate::engine::Basis;

pub(crate) struct Statement {
    pub(crate) basis: Basis,
    pub(crate) text: String,
    /// Formulas or reasons, one a line.
    pub(crate) details: Vec<String>,
}

impl Statement {
    fn new(basis: Basis, text: impl Into<String>) -> Self {
        Self { basis, text: text.into(), details: Vec::new() }
    }

    fn because(mut self, detail: impl Into<String>) -> Self {
        self.details.push(detail.into());
        self
    }

    pub(crate) fn label(&self) -> &'static str {
        match self.basis {
            Basis::Enumerated => "enumerated",
            Basis::Proved => "proved",
            Basis::EnumeratedOrProved => "enumerated or proved",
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
