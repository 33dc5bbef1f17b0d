//! The sizes of a move graph as weights on words, and their generating functions.
//!
//! Moves keep the pieces, so the boards of the row (a, b) are the reachable words with a A's and b B's. Each size c(a, b) of
//! the graph is a sum of weights over those words:
//!
//! | Size | The weight of a reachable word |
//! | --- | --- |
//! | `states` | 1 |
//! | `edges` | Its number of moves |
//! | `dead_ends` | 1 if it has no move and is not a goal |
//! | `solvable_states` | 1 if it is solvable |
//!
//! In each case a deterministic automaton reads a word, and ends in a state that holds its weight. Only words with one gap
//! weigh anything, so F = Σ c(a, b)·xᵃyᵇ is a power series. [`generating_function`] finds a polynomial P with Q·F = P, for
//! a guessed polynomial Q with constant term 1. It expands Q·F, always at the term with the fewest letters read. It collects
//! like terms, and drops the state from which every word weighs 0.
//!
//! The expansion ends if Q is the product of det(I − M) over the automaton's strongly connected parts. Here M has x for each
//! step on `A` within the part, and y for each on `B`. No step on the gap lies on a cycle, except in the dropped state. So Q
//! times the series of the words that lead to a state is a polynomial, whose terms are just those that are expanded there.
//! Nothing rests on the choice of Q: an expansion that does not end gives no result.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_traits::{One, Zero};

use super::machine::{Automaton, Machine, TooComplex};
use super::{Proof, moves_into, sorted_rows};
use crate::proof::algebra::{GeneratingFunction, Polynomial};
use crate::puzzle::Cell;

/// The most terms that [`generating_function`] follows: some seconds' work.
const MAX_TERMS_FOLLOWED: usize = 30_000_000;

/// A measure of the move graph of the row with a A's, one gap and b B's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Size {
    States,
    Edges,
    DeadEnds,
    SolvableStates,
}

impl Size {
    pub(crate) const ALL: [Self; 4] = [Self::States, Self::Edges, Self::DeadEnds, Self::SolvableStates];

    /// Its column. Certificates hold the name, so it may not change within a format.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::States => "states",
            Self::Edges => "edges",
            Self::DeadEnds => "dead_ends",
            Self::SolvableStates => "solvable_states",
        }
    }

    /// Gives each word what it adds to this size. Only words with one gap weigh anything.
    pub(crate) fn weights(self, proof: &Proof) -> Result<Machine<usize>, TooComplex> {
        // Every move from a reachable board leads to a reachable board.
        let moves = || moves_into(&proof.reachable, proof.rules);
        let weights = match self {
            Self::States => Machine { next: vec![[0; 3]], values: vec![1] },
            Self::Edges => moves()?,
            Self::DeadEnds => {
                let goals = sorted_rows(Cell::B, Cell::A)?;
                moves()?.zip(&goals, |moves, is_goal| usize::from(moves == 0 && !is_goal))?
            }
            Self::SolvableStates => {
                let Automaton { next, values } = proof.solvable.clone();
                Machine { next, values: values.into_iter().map(usize::from).collect() }
            }
        };
        weights.zip(&proof.reachable, |weight, is_reachable| if is_reachable { weight } else { 0 })
    }
}

/// F = Σ weight(w)·xᵃyᵇ, over the words w with a A's and b B's, given a guess at the factors of its denominator Q.
///
/// Let F(s) be the like sum from state s, so that F(s) = weight(s) + x·F(s·A) + y·F(s·B) + F(s·_). Each step
/// expands one pending term by this equation, which keeps Q·F = numerator + Σ pending·F(state). So the result
/// is exact if nothing stays pending, whatever the guess. With a wrong guess there is no result.
pub(crate) fn generating_function(
    weights: &Machine<usize>,
    factors: Vec<Polynomial>,
) -> Result<GeneratingFunction, TooComplex> {
    // Otherwise P/Q might be 0/0, and tables of its coefficients would be wrong.
    if !factors.iter().all(|factor| factor.coefficient((0, 0)).is_one()) {
        return Err(TooComplex);
    }
    // Shorter words go first, so that the terms which cancel meet before either is expanded.
    let mut pending = BTreeMap::<_, BigInt>::new();
    for ((i, j), coefficient) in Polynomial::product(&factors).terms() {
        pending.insert((i + j, 0, (i, j)), coefficient.clone());
    }
    let mut numerator = Polynomial::default();
    for _ in 0..MAX_TERMS_FOLLOWED {
        let Some(((length, state, (i, j)), coefficient)) = pending.pop_first() else {
            return Ok(GeneratingFunction { numerator, factors }.cancelled());
        };
        if coefficient.is_zero() {
            continue;
        }
        numerator.add_term((i, j), &coefficient * weights.values[state]);
        for (next, exponents) in weights.next[state].into_iter().zip([(i + 1, j), (i, j + 1), (i, j)]) {
            if !weights.is_trap(next, 0) {
                *pending.entry((length + 1, next, exponents)).or_default() += &coefficient;
            }
        }
    }
    Err(TooComplex)
}
