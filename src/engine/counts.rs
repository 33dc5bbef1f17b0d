//! What an engine gives.

use std::fmt;

use num_bigint::BigUint;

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

/// Exact counts from finished computations. `None` stands for one that is undefined, or that was
/// not established.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Boards reachable from the start, the start included.
    pub states: Option<BigUint>,
    /// Legal moves from those boards, the goal's included.
    pub edges: Option<BigUint>,
    /// Reachable boards with no move, the goal excepted.
    pub dead_ends: Option<BigUint>,
    /// Reachable boards from which the goal can be reached, the goal included.
    pub solvable_states: Option<BigUint>,
    /// The length of a shortest solution.
    pub min_moves: Option<u64>,
    /// Solutions of that length; 0 if there is none.
    pub shortest_solutions: Option<BigUint>,
    /// Move sequences that end on first reaching the goal.
    pub solutions: Option<Solutions>,
}

impl Counts {
    /// The paths of a puzzle without a solution.
    pub(super) fn unsolvable() -> Self {
        let (none, solutions) = (Some(BigUint::ZERO), Some(0.into()));
        Self { solvable_states: none.clone(), shortest_solutions: none, solutions, ..Self::default() }
    }

    pub(super) fn of_paths(min_moves: u64, shortest: BigUint, solutions: Option<Solutions>) -> Self {
        Self { min_moves: Some(min_moves), shortest_solutions: Some(shortest), solutions, ..Self::default() }
    }

    /// Whether the goal is known to be out of reach.
    pub fn is_unsolvable(&self) -> bool {
        self.shortest_solutions == Some(BigUint::ZERO)
    }

    /// These counts, and the others where these have none.
    pub(crate) fn or(self, others: Self) -> Self {
        Self {
            states: self.states.or(others.states),
            edges: self.edges.or(others.edges),
            dead_ends: self.dead_ends.or(others.dead_ends),
            solvable_states: self.solvable_states.or(others.solvable_states),
            min_moves: self.min_moves.or(others.min_moves),
            shortest_solutions: self.shortest_solutions.or(others.shortest_solutions),
            solutions: self.solutions.or(others.solutions),
        }
    }
}
