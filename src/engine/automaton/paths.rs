//! The solutions of a row, from the proved claims where they settle it, or else from a count.

use num_bigint::BigUint;

use super::lone_piece::LonePiece;
use super::walk::Walk;
use crate::proof::formula::Sequence;
use crate::proof::{Claim, Proof};
use crate::{Resources, Result};

pub(super) struct PathCounter {
    /// For a smaller side of no piece, and of one.
    lone: [LonePiece; 2],
    /// The solutions with a smaller side of one piece, once they were needed.
    lone_solutions: Option<Option<Sequence>>,
}

impl PathCounter {
    pub(super) fn new(proof: &Proof) -> Self {
        Self { lone: [0, 1].map(|pieces| LonePiece::new(proof.rules, pieces)), lone_solutions: None }
    }

    /// `None` if only a walk over the solvable boards can count them.
    pub(super) fn count(&mut self, proof: &Proof, a: usize, b: usize, resources: &Resources) -> Result<Option<Walk>> {
        let (few, many) = (a.min(b), a.max(b));
        let of_one_length = |all: BigUint| Walk { min_moves: proved_length(proof, a, b), shortest: all.clone(), all };
        if proved_length(proof, a, b).is_some() {
            if Claim::TwoSolutions.covers(a, b) && proof.has_proved(Claim::TwoSolutions) {
                return Ok(Some(of_one_length(2u8.into())));
            }
            if few == 1 && many > 2 * self.lone[1].order_bound() {
                if self.lone_solutions.is_none() {
                    self.lone_solutions = Some(self.lone[1].solutions(resources)?);
                }
                if let Some(Some(solutions)) = &mut self.lone_solutions {
                    return Ok(Some(of_one_length(solutions.term(many).into_parts().1)));
                }
            }
        }
        self.lone.get_mut(few).map(|lone| lone.walk(many, resources)).transpose()
    }
}

/// The length of every solution, if the row is proved to have one and all to be alike.
pub(super) fn proved_length(proof: &Proof, a: usize, b: usize) -> Option<u64> {
    let proved = |claim: Claim| claim.covers(a, b) && proof.has_proved(claim);
    (proved(Claim::Solvable) && proved(Claim::Length)).then_some(a as u64 * b as u64 + (a + b) as u64)
}
