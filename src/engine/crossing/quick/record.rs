//! The shortest solution so far, which all walkers share.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::Resources;
use crate::engine::crossing::edge_lists::Letter;
use crate::resources::Progress;

pub(super) struct Record<'a> {
    best: Mutex<Entry>,
    /// No solution has fewer moves.
    at_least: u64,
    resources: &'a Resources,
}

/// Of two equally short solutions, that of the lower walker wins. So the record does not depend on who is quicker.
struct Entry {
    solution: Vec<Letter>,
    walker: usize,
}

impl Entry {
    fn loses_to(&self, moves: usize, walker: usize) -> bool {
        (moves, walker) < (self.solution.len(), self.walker)
    }
}

impl<'a> Record<'a> {
    pub(super) fn new(first: &[Letter], at_least: u64, resources: &'a Resources) -> Self {
        let record = Self { best: Mutex::new(Entry { solution: first.to_vec(), walker: 0 }), at_least, resources };
        record.report(first);
        record
    }

    pub(super) fn enter(&self, solution: &[Letter], walker: usize) {
        let mut best = self.best();
        if best.loses_to(solution.len(), walker) {
            *best = Entry { solution: solution.to_vec(), walker };
            self.report(solution);
        }
    }

    /// Whether this walker has any reason to go on. Under a deadline the result depends on the clock anyway, so it does
    /// not go on for a tie.
    pub(super) fn can_be_beaten_by(&self, walker: usize) -> bool {
        let walker = if self.resources.deadline.is_some() { usize::MAX } else { walker };
        self.best().loses_to(self.at_least as usize, walker)
    }

    pub(super) fn into_solution(self) -> Vec<Letter> {
        self.best.into_inner().unwrap_or_else(PoisonError::into_inner).solution
    }

    fn best(&self) -> MutexGuard<'_, Entry> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn report(&self, solution: &[Letter]) {
        self.resources.report(Progress::Shortening { moves: solution.len() as u64, min_moves_at_least: self.at_least });
    }
}
