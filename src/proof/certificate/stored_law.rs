//! How a certificate holds one size's generating function and formula. Integers that may be large are strings.

use std::iter::repeat_n;
use std::str::FromStr;

use num_traits::One;
use serde::{Deserialize, Serialize};

use crate::error::InputFault;
use crate::proof::algebra::{GeneratingFunction, Polynomial};
use crate::proof::formula::{Base, ClosedForm, Formula, Recurrence, Term};
use crate::proof::{FormulaStatus, Law};
use crate::text::shorten;

// Limits that keep the check quick.
const MAX_DIGITS: usize = 150;
const MAX_DEGREE: usize = 300;
const MAX_DENOMINATOR_TERMS: usize = 2000;
const MAX_ORDER: usize = 500;

/// Why a stored formula cannot be checked.
#[derive(Debug, thiserror::Error)]
pub(super) enum FormulaFault {
    #[error("{:?} is not a number of up to {MAX_DIGITS} characters", shorten(.0, 30))]
    NotANumber(String),
    #[error("its {what} is {value}, and the limit is {limit}")]
    TooLarge { what: &'static str, value: usize, limit: usize },
    #[error("each factor of its denominator must have the constant term 1")]
    ConstantTerm,
    #[error("its recurrence has {coefficients} coefficients, but only {initial} initial terms")]
    TooFewInitial { coefficients: usize, initial: usize },
}

impl InputFault for FormulaFault {}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredLaw {
    pub(super) column: String,
    numerator: StoredPolynomial,
    denominator: Vec<StoredPower>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) diagonal: Option<StoredFormula>,
}

/// Terms as (coefficient, power of x, power of y).
type StoredPolynomial = Vec<(String, u32, u32)>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredPower {
    factor: StoredPolynomial,
    power: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredFormula {
    pub(super) verdict: StoredFormulaStatus,
    initial: Vec<String>,
    recurrence: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    closed_form: Option<StoredClosedForm>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum StoredFormulaStatus {
    Proved,
    Fitted,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredClosedForm {
    from: u32,
    terms: Vec<StoredTerm>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredTerm {
    coefficient: String,
    degree: u32,
    base: Base,
}

impl From<&Law> for StoredLaw {
    fn from(Law { size, function, formula }: &Law) -> Self {
        let store = |polynomial: &Polynomial| {
            polynomial.terms().map(|((i, j), coefficient)| (coefficient.to_string(), i as u32, j as u32)).collect()
        };
        let powers =
            function.powers().map(|(factor, power)| StoredPower { factor: store(factor), power: power as u32 });
        Self {
            column: size.name().into(),
            numerator: store(&function.numerator),
            denominator: powers.collect(),
            diagonal: formula.as_ref().map(|(formula, status)| StoredFormula::new(formula, *status)),
        }
    }
}

impl StoredLaw {
    pub(super) fn function(&self) -> Result<GeneratingFunction, FormulaFault> {
        let (mut factors, mut degree, mut terms) = (Vec::new(), 0, 0);
        for StoredPower { factor, power } in &self.denominator {
            let (factor, power) = (polynomial(factor)?, *power as usize);
            if !factor.coefficient((0, 0)).is_one() {
                return Err(FormulaFault::ConstantTerm);
            }
            degree = within("denominator's degree", degree + power * factor.degree(), MAX_DEGREE)?;
            terms += power * factor.terms().len();
            within("denominator's number of terms", terms, MAX_DENOMINATOR_TERMS)?;
            factors.extend(repeat_n(factor, power));
        }
        Ok(GeneratingFunction { numerator: polynomial(&self.numerator)?, factors })
    }
}

impl StoredFormula {
    fn new(Formula { recurrence, closed_form }: &Formula, status: FormulaStatus) -> Self {
        let store = |Term { weight, degree, base }: &Term| StoredTerm {
            coefficient: weight.to_string(),
            degree: *degree as u32,
            base: *base,
        };
        Self {
            verdict: if status == FormulaStatus::Fitted {
                StoredFormulaStatus::Fitted
            } else {
                StoredFormulaStatus::Proved
            },
            initial: recurrence.initial.iter().map(ToString::to_string).collect(),
            recurrence: recurrence.coefficients.iter().map(ToString::to_string).collect(),
            closed_form: closed_form.as_ref().map(|ClosedForm { from, terms }| StoredClosedForm {
                from: *from as u32,
                terms: terms.iter().map(store).collect(),
            }),
        }
    }

    pub(super) fn formula(&self) -> Result<Formula, FormulaFault> {
        let (coefficients, initial) = (self.recurrence.len(), self.initial.len());
        if initial < coefficients {
            return Err(FormulaFault::TooFewInitial { coefficients, initial });
        }
        let numbers = |texts: &[String]| texts.iter().map(|text| number(text)).collect::<Result<_, _>>();
        let term = |StoredTerm { coefficient, degree, base }: &StoredTerm| {
            Ok(Term { weight: number(coefficient)?, degree: *degree as usize, base: *base })
        };
        let closed_form = self.closed_form.as_ref().map(|StoredClosedForm { from, terms }| {
            Ok(ClosedForm { from: *from as usize, terms: terms.iter().map(term).collect::<Result<_, _>>()? })
        });
        let formula = Formula {
            recurrence: Recurrence {
                first: 0,
                initial: numbers(&self.initial)?,
                coefficients: numbers(&self.recurrence)?,
            },
            closed_form: closed_form.transpose()?,
        };
        within("order", formula.order(), MAX_ORDER)?;
        Ok(formula)
    }
}

fn polynomial(terms: &StoredPolynomial) -> Result<Polynomial, FormulaFault> {
    let term = |(coefficient, i, j): &(String, u32, u32)| {
        let (i, j) = (*i as usize, *j as usize);
        within("degree", i + j, MAX_DEGREE)?;
        Ok(((i, j), number(coefficient)?))
    };
    terms.iter().map(term).collect()
}

fn number<T: FromStr>(text: &str) -> Result<T, FormulaFault> {
    let parsed = (text.len() <= MAX_DIGITS).then(|| text.parse().ok()).flatten();
    parsed.ok_or_else(|| FormulaFault::NotANumber(text.into()))
}

fn within(what: &'static str, value: usize, limit: usize) -> Result<usize, FormulaFault> {
    if value > limit { Err(FormulaFault::TooLarge { what, value, limit }) } else { Ok(value) }
}
