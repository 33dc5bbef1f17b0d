//! Every size at once: regular model checking of one-gap rows with forward moves.
//!
//! The [`learner`] guesses an automaton for the reachable boards. Nothing depends on it being right:
//! the [`checker`] decides that, and then the claims. In the same way [`denominator`] and [`formula`] only
//! guess at the counts of every size, and the checker proves them. Its modules have the arguments,
//! and `docs/proof.md` has their outline.

pub(crate) mod algebra;
mod certificate;
mod checker;
mod denominator;
pub(crate) mod formula;
mod growth;
mod learner;
#[cfg(test)]
mod tests;

pub use certificate::Rejection;
pub use checker::{Claim, Counterexample, Outcome, Proof};

pub(crate) use certificate::Certificate;
pub(crate) use checker::{Automaton, FormulaStatus, Ruling, Size};
pub(crate) use growth::{Growth, Law, RowSizes, generating_function, proved_recurrence};

use crate::{Cell, Resources, Result, Rules};

/// Boards and automaton states that a proof may examine: a few seconds' work.
///
/// It counts steps, not time, so that every machine finds the same proofs.
pub(crate) const DEFAULT_BUDGET: u64 = 5_000_000;

/// Why no proof was found. It says nothing about whether the claims are true.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoProof {
    /// The method does not apply to what this names.
    #[error("no proof found: the method does not apply to {0}")]
    DoesNotApply(&'static str),
    /// The learner did not finish.
    #[error("no proof found: the budget of {budget} steps ran out, when the automaton had {states} states")]
    #[non_exhaustive]
    OutOfBudget {
        /// The steps that it was allowed.
        budget: u64,
        /// The size of its last guess.
        states: usize,
    },
    /// The automata grew too large to check.
    #[error("no proof found: the automaton became too large to check")]
    TooComplex,
}

impl From<checker::TooComplex> for NoProof {
    fn from(_: checker::TooComplex) -> Self {
        Self::TooComplex
    }
}

/// Whether no row with a piece on each side has a solution, so that any claim about every solution holds.
pub(crate) fn has_no_solutions(proof: &Proof) -> bool {
    let note = |&(a, b): &(bool, bool), letter| (a || letter == Cell::A, b || letter == Cell::B);
    let has_both_sides = checker::Machine::build((false, false), note, |&(a, b)| a && b);
    let solvable = has_both_sides.and_then(|both| both.zip(&proof.solvable, |both, solvable| both && solvable));
    solvable.is_ok_and(|boards| boards.shortest_word().is_none())
}

/// Learns the reachable boards of these rules, checks the result, and settles the claims. It takes
/// a few seconds at most.
///
/// # Errors
/// The outer one if the resources are stopped or memory runs out, and the inner one if no proof is found.
pub fn prove(rules: Rules, resources: &Resources) -> Result<Result<Proof, NoProof>> {
    prove_within(rules, DEFAULT_BUDGET, resources)
}

pub(crate) fn prove_within(rules: Rules, budget: u64, resources: &Resources) -> Result<Result<Proof, NoProof>> {
    resources.check_stop()?;
    if let Some(feature) = rules.wider_feature() {
        return Ok(Err(NoProof::DoesNotApply(feature)));
    }
    if !rules.is_forward_only() {
        return Ok(Err(NoProof::DoesNotApply("backward moves")));
    }
    let proof = learner::learn(rules, budget, resources)?.and_then(|reachable| {
        Ok(Proof::check(rules, &reachable)?.expect("the learner stops only at an exact automaton"))
    });
    resources.check_stop().map(|()| proof)
}
