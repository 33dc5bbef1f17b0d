//! What the rows of a study show, as data: its parameters, the hypotheses and formulas that its rows
//! bear out, and the user's own conjectures.

mod conjecture;
mod construction;
mod design;
mod fit;
mod hypothesis;
mod number;
mod parameter;

pub(crate) use conjecture::{Conjecture, Expression, NoValue, Operator, Trial};
pub(crate) use construction::balls_moves;
pub(crate) use design::{Combinations, Design, Point, Transect};
pub(crate) use fit::Fit;
pub(crate) use hypothesis::{Finding, Hypothesis};
pub(crate) use number::Number;
pub(crate) use parameter::{Family, Parameter};

use crate::{Column, Engine, Row};

/// How something is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    Enumerated,
    Proved,
    /// Some rows in one way, and some in the other.
    EnumeratedOrProved,
    /// From rows that do not say which engine counted them.
    Stored,
    Fitted,
    /// Nothing is claimed.
    Undecided,
}

impl Basis {
    /// That of the counts of these rows.
    pub(crate) fn of<'r>(rows: impl Iterator<Item = &'r Row> + Clone) -> Self {
        let mut engines = rows.clone().flat_map(|row| &row.engines).map(|&engine| engine == Engine::Automaton);
        if rows.into_iter().any(|row| row.engines.is_empty() && row.counts != Default::default()) {
            Self::Stored
        } else if !engines.clone().any(|is_proved| is_proved) {
            Self::Enumerated
        } else if engines.all(|is_proved| is_proved) {
            Self::Proved
        } else {
            Self::EnumeratedOrProved
        }
    }
}

/// All that there is to tell someone who asked for some columns of some rows.
pub(crate) struct Findings<'r> {
    pub(crate) design: Design<'r>,
    pub(crate) hypotheses: Vec<Finding<'r>>,
    pub(crate) fits: Vec<Fit>,
    pub(crate) trials: Vec<Trial<'r>>,
}

impl<'r> Findings<'r> {
    pub(crate) fn of(rows: &'r [Row], columns: &[Column], conjectures: &'r [Conjecture]) -> Self {
        let design = Design::of(rows);
        Self {
            hypotheses: Finding::all(&design, columns),
            fits: Fit::all(&design, columns),
            trials: conjectures.iter().filter(|_| !rows.is_empty()).map(|conjecture| conjecture.try_on(rows)).collect(),
            design,
        }
    }
}
