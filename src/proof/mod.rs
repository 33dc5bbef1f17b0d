//! Every size at once: regular model checking of one-gap rows with forward moves.
//!
//! The [`learner`] guesses an automaton for the reachable boards. Nothing depends on it being right:
//! the [`checker`] decides that, and then the claims. `docs/proof.md` has the argument.

mod certificate;
mod checker;
mod counting;
mod formula;
mod learner;
#[cfg(test)]
mod tests;

pub(crate) use certificate::Certificate;
pub(crate) use checker::{Claim, Finding, Proof, Verdict, Walk};
pub(crate) use counting::RowSizes;
pub(crate) use formula::{Fit, Growth};

use crate::Rules;

/// Boards and automaton states that a proof may examine: a few seconds' work.
///
/// It counts steps, not time, so that every machine finds the same proofs.
pub(crate) const DEFAULT_BUDGET: u64 = 5_000_000;

/// Why no proof was found. It says nothing about whether the claims are true.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NoProof {
    #[error("no proof found: the method does not apply to {0}")]
    DoesNotApply(&'static str),
    #[error("no proof found: the budget of {budget} steps ran out with {states} automaton states learnt")]
    OutOfBudget { budget: u64, states: usize },
    #[error("no proof found: the automata outgrew the checker's limits")]
    TooComplex,
}

impl From<checker::TooComplex> for NoProof {
    fn from(_: checker::TooComplex) -> Self {
        Self::TooComplex
    }
}

/// Learns the reachable boards of these rules, checks the result, and settles the claims.
pub(crate) fn prove(rules: Rules, budget: u64) -> Result<Proof, NoProof> {
    if !rules.is_forward_only() {
        return Err(NoProof::DoesNotApply("backward moves"));
    }
    let reachable = learner::learn(rules, budget)?;
    Ok(Proof::check(rules, &reachable)?.expect("the learner stops only at an exact automaton"))
}
