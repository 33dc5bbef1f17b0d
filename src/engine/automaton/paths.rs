//! The solutions of a row, from the proved claims where they settle it, or else from a count.

use num_bigint::BigUint;

use super::lone_piece::LonePiece;
use super::walk::Walk;
use crate::proof::formula::Sequence;
use crate::proof::{Claim, Proof};
use crate::{Resources, Result};

pub(super) struct PathCounter {
    /// The first counts the rows whose smaller side has no piece, and the second those where it has one.
    lone: [LonePiece; 2],
    /// The recurrence for the second's solutions is sought when it is first needed, and may not be found.
    has_sought_recurrence: bool,
    lone_solutions: Option<Sequence>,
}

impl PathCounter {
    pub(super) fn new(proof: &Proof) -> Self {
        let lone = [0, 1].map(|pieces| LonePiece::new(proof.rules, pieces));
        Self { lone, has_sought_recurrence: false, lone_solutions: None }
    }

    /// Gives `None` if only a walk over the solvable boards can count the paths.
    pub(super) fn count(&mut self, proof: &Proof, a: usize, b: usize, resources: &Resources) -> Result<Option<Walk>> {
        let (few, many) = (a.min(b), a.max(b));
        if let Some(moves) = proved_length(proof, a, b) {
            let of_one_length = |all: BigUint| Walk { min_moves: Some(moves), shortest: all.clone(), all };
            if Claim::TwoSolutions.covers(a, b) && proof.has_proved(Claim::TwoSolutions) {
                return Ok(Some(of_one_length(2u8.into())));
            }
            // Finding the recurrence takes as many steps as a row of twice its order.
            let is_worth_a_recurrence = few == 1 && many > 2 * self.lone[1].order_bound();
            if is_worth_a_recurrence && let Some(solutions) = self.lone_solutions(resources)? {
                let (_sign, all) = solutions.term(many).into_parts();
                return Ok(Some(of_one_length(all)));
            }
        }
        let Some(lone) = self.lone.get_mut(few) else { return Ok(None) };
        Ok(Some(lone.walk(many, resources)?))
    }

    /// The numbers of solutions where one side has one piece, by the other side's pieces.
    fn lone_solutions(&mut self, resources: &Resources) -> Result<Option<&mut Sequence>> {
        if !self.has_sought_recurrence {
            self.lone_solutions = self.lone[1].solutions(resources)?;
            self.has_sought_recurrence = true;
        }
        Ok(self.lone_solutions.as_mut())
    }
}

/// The length of every solution, if the row is proved to have one and all to be alike.
pub(super) fn proved_length(proof: &Proof, a: usize, b: usize) -> Option<u64> {
    let proved = |claim: Claim| claim.covers(a, b) && proof.has_proved(claim);
    (proved(Claim::Solvable) && proved(Claim::Length)).then_some(a as u64 * b as u64 + (a + b) as u64)
}
