//! The counts that engines commonly give. The table of columns defines the fields.

use num_bigint::BigUint;

pub(super) use super::column::Counts;
pub(super) use super::quantity::Solutions;

impl Counts {
    /// The paths of a puzzle without a solution.
    pub(crate) fn unsolvable() -> Self {
        let (none, solutions) = (Some(BigUint::ZERO), Some(0.into()));
        Self { solvable_states: none.clone(), shortest_solutions: none, solutions, ..Self::default() }
    }

    pub(super) fn of_paths(min_moves: u64, shortest: BigUint, solutions: Option<Solutions>) -> Self {
        Self { min_moves: Some(min_moves), shortest_solutions: Some(shortest), solutions, ..Self::default() }
    }

    /// Whether the goal is known to be out of reach.
    pub fn is_unsolvable(&self) -> bool {
        let ways = [
            self.shortest_solutions.as_ref(),
            self.cheapest_solutions.as_ref(),
            self.solvable_states.as_ref(),
            self.solutions.as_ref().and_then(Solutions::finite),
        ];
        ways.contains(&Some(&BigUint::ZERO))
    }
}
