//! The one result type of every engine.

use std::fmt;

use num_bigint::BigUint;

use super::Engine;
use crate::Puzzle;

/// How many move sequences end on first reaching the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// Exactly this many, perhaps 0.
    Finite(BigUint),
    /// A solution can loop.
    Infinite,
}

impl Solutions {
    pub(crate) fn finite(&self) -> Option<&BigUint> {
        match self {
            Self::Finite(count) => Some(count),
            Self::Infinite => None,
        }
    }
}

impl From<u64> for Solutions {
    fn from(count: u64) -> Self {
        Self::Finite(count.into())
    }
}

impl fmt::Display for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Finite(count) => count.fmt(f),
            Self::Infinite => f.pad("infinite"),
        }
    }
}

/// The exact counts of one puzzle, from a finished computation.
///
/// `None` stands for a value that is undefined, or that the engine did not establish.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The puzzle that was counted.
    pub puzzle: Puzzle,
    /// Boards reachable from the start, the start included.
    pub states: BigUint,
    /// Legal moves from those boards, the goal's included.
    pub edges: BigUint,
    /// Reachable boards with no move, the goal excepted.
    pub dead_ends: BigUint,
    /// Reachable boards from which the goal can be reached, the goal included.
    pub solvable_states: Option<BigUint>,
    /// The length of a shortest solution.
    pub min_moves: Option<u64>,
    /// Solutions of that length; 0 if there is none.
    pub shortest_solutions: Option<BigUint>,
    /// Move sequences that end on first reaching the goal.
    pub solutions: Option<Solutions>,
    /// The engine that counted; never [`Engine::Auto`].
    pub engine: Engine,
}

impl Census {
    /// Whether the goal is known to be out of reach.
    pub(crate) fn is_unsolvable(&self) -> bool {
        self.shortest_solutions == Some(BigUint::ZERO)
    }
}

/// The paths from the start to the goal, as far as an engine established them.
#[derive(Default)]
pub(super) struct Paths {
    pub(super) min_moves: Option<u64>,
    pub(super) shortest: Option<BigUint>,
    pub(super) all: Option<Solutions>,
}

impl Paths {
    pub(super) fn none() -> Self {
        Self { min_moves: None, shortest: Some(BigUint::ZERO), all: Some(0.into()) }
    }

    pub(super) fn counted(min_moves: u64, shortest: BigUint, all: Solutions) -> Self {
        Self { min_moves: Some(min_moves), shortest: Some(shortest), all: Some(all) }
    }
}

/// The sizes of a move graph.
pub(super) struct Sizes {
    pub(super) states: BigUint,
    pub(super) edges: BigUint,
    pub(super) dead_ends: BigUint,
    pub(super) solvable_states: Option<BigUint>,
}

impl Sizes {
    /// From a finished search, whose stuck boards include the goal if it was reached and has no move.
    pub(super) fn searched(puzzle: &Puzzle, totals: super::layer::Totals, solved: bool, solvable: Option<u64>) -> Self {
        let goal_is_stuck = solved && puzzle.rules().moves(puzzle.goal()).is_empty();
        Self {
            states: totals.states.into(),
            edges: totals.edges.into(),
            dead_ends: (totals.stuck - u64::from(goal_is_stuck)).into(),
            solvable_states: solvable.map(Into::into),
        }
    }

    pub(super) fn with(self, paths: Paths, puzzle: &Puzzle, engine: Engine) -> Census {
        let Self { states, edges, dead_ends, solvable_states } = self;
        let Paths { min_moves, shortest: shortest_solutions, all: solutions } = paths;
        Census {
            puzzle: puzzle.clone(),
            states,
            edges,
            dead_ends,
            solvable_states,
            min_moves,
            shortest_solutions,
            solutions,
            engine,
        }
    }
}
