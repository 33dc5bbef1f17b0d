//! The automaton engine: counts standard one-gap rows from a proof, without visiting their boards.

mod walk;

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::column::{Column, Columns};
use super::counts::{Counts, Solutions};
use super::kind::{Engine, Unsuited};
use crate::proof::{self, Claim, NoProof, Proof, RowSizes};
use crate::{Limit, Puzzle, Resources, Result, Rules};
use walk::Walk;

/// The work grows with the cube of the side. At this size it takes over a minute.
const MAX_SIDE: usize = 5000;

/// Whether the puzzle is of the kind that a proof covers.
pub(super) fn suits(puzzle: &Puzzle) -> bool {
    puzzle.one_gap_sides().is_some() && puzzle.rules().is_forward_only()
}

pub(super) fn takes(puzzle: &Puzzle) -> Result<()> {
    if !suits(puzzle) {
        let takes = "rows A…A_B…B with forward moves";
        return Err(Unsuited { engine: Engine::Automaton, takes, puzzle: puzzle.name().into() }.into());
    }
    let (a, b) = puzzle.start().sides();
    if a.max(b) > MAX_SIDE {
        return Err(Limit::CountedSide { puzzle: puzzle.name().into(), pieces: a.max(b), limit: MAX_SIDE }.into());
    }
    Ok(())
}

/// The other paths follow too, where a claim is proved or a walk is short.
pub(super) fn gives() -> Columns {
    Column::SIZES.into_iter().chain([Column::SolvableStates]).collect()
}

/// One proof for each rule set of a study, sought when it is first needed.
pub(super) struct Automata<'a> {
    study: &'a [Puzzle],
    resources: &'a Resources,
    families: HashMap<Rules, Result<Family, NoProof>>,
}

impl<'a> Automata<'a> {
    pub(super) fn new(study: &'a [Puzzle], resources: &'a Resources) -> Self {
        Self { study, resources, families: HashMap::new() }
    }

    /// The puzzle must be one of the study's that the engine [`takes`].
    pub(super) fn count(&mut self, puzzle: &Puzzle, wanted: &Columns) -> Result<Counts> {
        let family = match self.families.entry(puzzle.rules()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(Family::new(puzzle.rules(), self.study, self.resources)?),
        };
        let family = family
            .as_ref()
            .map_err(|reason| Limit::NoAutomaton { puzzle: puzzle.name().into(), reason: reason.to_string() })?;
        let RowSizes { states, edges, dead_ends, solvable_states } = family.sizes[&puzzle.start().sides()].clone();
        Ok(Counts {
            states: Some(states),
            edges: Some(edges),
            dead_ends: Some(dead_ends),
            solvable_states: Some(solvable_states),
            ..family.paths(puzzle, !wanted.is_subset(&gives()))
        })
    }
}

/// The proof of one rule set, with the sizes of all the rows that a study has under it.
struct Family {
    proof: Proof,
    sizes: HashMap<(usize, usize), RowSizes>,
}

impl Family {
    /// The inner error says why the rules have no proof.
    fn new(rules: Rules, study: &[Puzzle], resources: &Resources) -> Result<Result<Self, NoProof>> {
        let proof = match proof::prove_within(rules, proof::DEFAULT_BUDGET) {
            Ok(proof) => proof,
            Err(reason) => return Ok(Err(reason)),
        };
        let members = study.iter().filter(|puzzle| puzzle.rules() == rules && takes(puzzle).is_ok());
        let sides: Vec<_> = members.map(|puzzle| puzzle.start().sides()).collect();
        Ok(Ok(Self { sizes: proof.sizes(&sides, resources)?, proof }))
    }

    /// From the proved claims where they settle it, or else by a walk that is short enough.
    fn paths(&self, puzzle: &Puzzle, may_walk: bool) -> Counts {
        let (a, b) = puzzle.start().sides();
        let proved = |claim: Claim| claim.covers(a, b) && self.proof.has_proved(claim);
        let length = puzzle.predicted_moves().filter(|_| proved(Claim::Solvable) && proved(Claim::Length));
        if let Some(moves) = length.filter(|_| proved(Claim::TwoSolutions)) {
            return Counts::of_paths(moves, 2u8.into(), Some(2.into()));
        }
        let is_short = self.sizes[&(a, b)].solvable_states <= Walk::max_boards(a, b).into();
        match (may_walk && is_short).then(|| Walk::over(&self.proof.solvable, self.proof.rules, a, b)).flatten() {
            Some(Walk { min_moves: Some(moves), shortest, all }) => {
                Counts::of_paths(moves, shortest, Some(Solutions::Finite(all)))
            }
            Some(Walk { min_moves: None, .. }) => Counts::unsolvable(),
            None => Counts { min_moves: length, ..Counts::default() },
        }
    }
}
