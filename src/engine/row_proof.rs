//! One-gap rows that a proof settles at any size.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use crate::puzzle::{JumpOver, PlainGrid};
use crate::{Claim, Proof, Puzzle, Resources, Result, Rules};

/// Each rule set's proof, or that it has none. They are small, and take up to seconds to find.
static PROOFS: LazyLock<Mutex<HashMap<Rules, Option<Arc<Proof>>>>> = LazyLock::new(Mutex::default);

/// The proof that covers a puzzle.
#[derive(Clone)]
pub(crate) struct RowProof {
    pub(crate) proof: Arc<Proof>,
    /// Whether all of the puzzle's solutions are equally long, so that the board tells the moves left.
    pub(crate) fixes_length: bool,
}

impl RowProof {
    /// Whether the puzzle is a one-gap row that aims at its B's, its gap and its A's.
    pub(crate) fn suits(puzzle: &Puzzle) -> bool {
        puzzle.model().is_acyclic && puzzle.plain_grid().is_some_and(PlainGrid::has_standard_one_gap_goal)
    }

    /// The puzzle must be one that [suits](Self::suits). It gives `None` if no proof is found for its rules.
    pub(crate) fn of(grid: PlainGrid, resources: &Resources) -> Result<Option<Self>> {
        let (rules, start) = (grid.rules(), grid.start());
        let proofs = || PROOFS.lock().unwrap_or_else(PoisonError::into_inner);
        let known = proofs().get(&rules).cloned();
        let proof = match known {
            Some(proof) => proof,
            None => {
                // The classic proof is small and known to exist, so it is no charge on the caller.
                let unlimited = Resources::with_max_memory(u64::MAX);
                let found = crate::prove(rules, if rules == Rules::CLASSIC { &unlimited } else { resources })?.ok();
                proofs().entry(rules).or_insert(found.map(Arc::new)).clone()
            }
        };
        Ok(proof.map(|proof| {
            // The claim speaks of the games from a standard start only.
            let (a, b) = start.sides();
            let is_claimed = Claim::Length.covers(a, b) && proof.reachable.value(start.cells().iter().copied());
            let fixes_length = rules.jump_over == JumpOver::Opposite || (is_claimed && proof.has_proved(Claim::Length));
            Self { proof, fixes_length }
        }))
    }
}
