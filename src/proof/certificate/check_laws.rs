//! Checks a certificate's formulas against its automaton. It finds no formula, and needs none of them to be
//! written as `prove` would write it.

use super::stored_law::{StoredFormulaStatus, StoredLaw};
use super::{CertificateFault, Rejection};
use crate::Result;
use crate::proof::checker::{FormulaStatus, Proof, Size};
use crate::proof::growth::{Law, generating_function};

/// The formulas as stored, once each is known to be true.
pub(super) fn check(stored: &[StoredLaw], proof: &Proof) -> Result<Result<Vec<Law>, Rejection>> {
    let mut checked: Vec<Law> = Vec::new();
    for stored in stored {
        let is_new = |size: &Size| checked.iter().all(|law| law.size != *size);
        let Some(size) = Size::ALL.into_iter().filter(is_new).find(|size| size.name() == stored.column) else {
            return Ok(Err(Rejection::UnknownColumn(stored.column.clone())));
        };
        match check_one(stored, size, proof)
            .map_err(|error| error.at(format_args!("the formulas for {}", size.name())))?
        {
            Ok(law) => checked.push(law),
            Err(rejection) => return Ok(Err(rejection)),
        }
    }
    Ok(Ok(checked))
}

fn check_one(stored: &StoredLaw, size: Size, proof: &Proof) -> Result<Result<Law, Rejection>> {
    let (column, function) = (size.name(), stored.function()?);
    let exact = generating_function(proof, size).map_err(CertificateFault::TooComplex)?;
    if !function.equals(&exact) {
        return Ok(Err(Rejection::WrongGeneratingFunction(column)));
    }
    let Some(diagonal) = &stored.diagonal else { return Ok(Ok(Law { size, function, formula: None })) };
    let formula = diagonal.formula()?;
    let status = match (FormulaStatus::of(&formula, &exact), diagonal.verdict) {
        (Err(n), _) => return Ok(Err(Rejection::WrongFormula(column, n))),
        (Ok(FormulaStatus::Fitted), StoredFormulaStatus::Proved) => return Ok(Err(Rejection::OnlyFitted(column))),
        (Ok(status), _) => status,
    };
    Ok(Ok(Law { size, function, formula: Some((formula, status)) }))
}
