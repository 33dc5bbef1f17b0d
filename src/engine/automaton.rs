//! The automaton engine: counts standard one-gap rows from a proof, without visiting their boards.

use std::collections::HashMap;

use super::census::{Paths, Sizes};
use super::{Census, Engine, Solutions};
use crate::error::InputFault;
use crate::proof::{self, Claim, Proof, RowSizes, Walk};
use crate::{Limit, Puzzle, Resources, Result, Rules};

/// The work grows with the cube of the side. At this size it takes over a minute.
const MAX_SIDE: usize = 5000;

#[derive(Debug, thiserror::Error)]
#[error("the automaton engine counts rows A…A_B…B with forward moves, and {0} is not one")]
pub(crate) struct Unsuited(String);

impl InputFault for Unsuited {}

/// The sides of a puzzle that this engine can take.
pub(super) fn sides(puzzle: &Puzzle) -> Result<(usize, usize)> {
    let name = puzzle.name().to_owned();
    match puzzle.one_gap_sides().filter(|_| puzzle.rules().is_forward_only()) {
        Some((a, b)) if a.max(b) <= MAX_SIDE => Ok((a, b)),
        Some((a, b)) => Err(Limit::CountedSide { puzzle: name, pieces: a.max(b), limit: MAX_SIDE }.into()),
        None => Err(Unsuited(name).into()),
    }
}

/// The proof of one rule set, with the sizes of all the rows that a study has under it.
pub(super) struct Family {
    proof: Proof,
    sizes: HashMap<(usize, usize), RowSizes>,
}

impl Family {
    /// The inner error says why the rules have no proof.
    pub(super) fn new(rules: Rules, study: &[Puzzle], resources: &Resources) -> Result<Result<Self, proof::NoProof>> {
        let proof = match proof::prove(rules, proof::DEFAULT_BUDGET) {
            Ok(proof) => proof,
            Err(reason) => return Ok(Err(reason)),
        };
        let wanted: Vec<_> =
            study.iter().filter(|puzzle| puzzle.rules() == rules).filter_map(|puzzle| sides(puzzle).ok()).collect();
        Ok(Ok(Self { sizes: proof.sizes(&wanted, resources)?, proof }))
    }

    pub(super) fn sizes(&self, puzzle: &Puzzle) -> &RowSizes {
        &self.sizes[&puzzle.start().sides()]
    }

    pub(super) fn census(&self, puzzle: &Puzzle) -> Census {
        let RowSizes { states, edges, dead_ends, solvable_states } = self.sizes(puzzle).clone();
        Sizes { states, edges, dead_ends, solvable_states: Some(solvable_states) }.with(
            self.paths(puzzle),
            puzzle,
            Engine::Automaton,
        )
    }

    /// From the proved claims where they settle it, or else by a walk that is short enough.
    fn paths(&self, puzzle: &Puzzle) -> Paths {
        let (a, b) = puzzle.start().sides();
        let proved = |claim: Claim| claim.covers(a, b) && self.proof.has_proved(claim);
        let length = puzzle.predicted_moves().filter(|_| proved(Claim::Solvable) && proved(Claim::Length));
        if let Some(moves) = length.filter(|_| proved(Claim::TwoSolutions)) {
            return Paths::counted(moves, 2u8.into(), 2.into());
        }
        let is_short = self.sizes(puzzle).solvable_states <= Walk::max_boards(a, b).into();
        match is_short.then(|| Walk::over(&self.proof.solvable, self.proof.rules, a, b)).flatten() {
            Some(Walk { min_moves, shortest, all }) => {
                Paths { min_moves, shortest: Some(shortest), all: Some(Solutions::Finite(all)) }
            }
            None => Paths { min_moves: length, ..Paths::default() },
        }
    }
}
