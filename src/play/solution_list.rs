//! A puzzle's solutions, one after another.

use super::solution::Solution;
use crate::engine::Extent;
use crate::{Move, Puzzle, Resources, Result};

/// Solutions in dictionary order, each made when it is asked for.
#[derive(Debug)]
pub struct SolutionList {
    upcoming: Option<Solution>,
    has_begun: bool,
}

impl SolutionList {
    /// Every solution, or the shortest ones where a solution [can loop](Self::is_shortest_only).
    ///
    /// # Errors
    /// As for [`solve`](crate::solve).
    pub fn all(puzzle: &Puzzle, resources: &Resources) -> Result<Self> {
        Self::within(Extent::All, puzzle, resources)
    }

    /// Every shortest solution, found without holding the longer ones. Where moves have costs, every cheapest one.
    ///
    /// # Errors
    /// As for [`solve`](crate::solve).
    pub fn shortest(puzzle: &Puzzle, resources: &Resources) -> Result<Self> {
        Self::within(Extent::Shortest, puzzle, resources)
    }

    fn within(extent: Extent, puzzle: &Puzzle, resources: &Resources) -> Result<Self> {
        Ok(Self { upcoming: Solution::within(extent, puzzle, None, resources)?, has_begun: false })
    }

    /// Whether longer solutions are left out, because that was asked for or they are infinitely many.
    pub fn is_shortest_only(&self) -> bool {
        self.upcoming.as_ref().is_some_and(|solution| !solution.is_one_of_all())
    }
}

impl Iterator for SolutionList {
    type Item = Vec<Move>;

    fn next(&mut self) -> Option<Vec<Move>> {
        let solution = self.upcoming.as_mut()?;
        if self.has_begun && !solution.turn_to_next() {
            return None;
        }
        self.has_begun = true;
        Some(solution.collect())
    }
}
