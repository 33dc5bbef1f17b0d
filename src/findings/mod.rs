//! What the rows of a study show, as data: its parameters, the hypotheses and formulas that its rows
//! bear out, and the user's own conjectures.

mod conjecture;
mod design;
mod evidence;
mod fit;
mod hypothesis;
mod number;
mod parameter;

pub(crate) use conjecture::{Conjecture, Expression, NoValue, Operator, Trial};
pub(crate) use design::{Design, Point, Ranges, Slice};
pub(crate) use evidence::{Basis, Evidence};
pub(crate) use fit::{Fit, Guess, prove_fits};
pub(crate) use hypothesis::{Finding, Hypothesis};
pub(crate) use number::Number;
pub(crate) use parameter::{Family, Parameter};

use crate::{Column, Row};

/// All that there is to tell someone who asked for some columns of some rows.
pub(crate) struct Findings<'r> {
    pub(crate) design: Design<'r>,
    pub(crate) hypotheses: Vec<Finding<'r>>,
    pub(crate) fits: Vec<Fit>,
    pub(crate) trials: Vec<Trial<'r>>,
}

impl<'r> Findings<'r> {
    /// The evidence on a hypothesis, if the findings tell of it.
    pub(crate) fn evidence(&self, hypothesis: Hypothesis) -> Option<&Evidence<'r>> {
        self.hypotheses.iter().find(|finding| finding.hypothesis == hypothesis).map(|finding| &finding.evidence)
    }

    pub(crate) fn of(rows: &'r [Row], columns: &[Column], conjectures: &'r [Conjecture]) -> Self {
        let design = Design::of(rows);
        Self {
            hypotheses: Finding::all(&design, columns),
            fits: Fit::all(&design, columns),
            trials: conjectures
                .iter()
                .filter(|_| !rows.is_empty())
                .map(|conjecture| conjecture.try_on(&design))
                .collect(),
            design,
        }
    }
}
