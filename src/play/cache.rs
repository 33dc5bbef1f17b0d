//! Keeps each puzzle's distances, so that a batch searches it once. Any number of threads may ask.
//!
//! What is kept never decides an answer: work that lacks memory is tried again with nothing stored.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock, RwLockWriteGuard};

use super::distances::{Distances, Effort};
use crate::{Board, Error, Puzzle, Resources, Result, Rules};

/// These bound the memory of the keys, which is not reserved.
const MAX_PUZZLES: usize = 4096;
const MAX_CELLS_OF_A_KEY: usize = 1024;

/// It is called before any work that may take a while. If it fails, the work is not begun.
pub(crate) type BeforeSearch<'a> = &'a mut dyn FnMut() -> Result<()>;

/// A limit leaves one verdict undecided, whereas any other error ends the work.
type OrLimit<T> = Result<T, Arc<Error>>;

type Known = HashMap<(Board, Board, Rules, Effort), OrLimit<Arc<Distances>>>;

pub(super) struct DistanceCache<'a> {
    resources: &'a Resources,
    known: RwLock<Known>,
}

impl<'a> DistanceCache<'a> {
    pub(super) fn new(resources: &'a Resources) -> Self {
        Self { resources, known: RwLock::default() }
    }

    fn known(&self) -> RwLockWriteGuard<'_, Known> {
        self.known.write().unwrap_or_else(PoisonError::into_inner)
    }

    /// Does some work, if need be at the cost of what was searched before.
    pub(super) fn with_room<T>(&self, mut work: impl FnMut() -> Result<T>) -> Result<T> {
        let is_crowded = self.known().values().any(Result::is_ok);
        match work() {
            Err(error) if is_crowded && error.lacks_memory() => {
                self.known().retain(|_, known| known.is_err());
                work()
            }
            done => done,
        }
    }

    /// Puts a question to the puzzle's distances.
    pub(super) fn ask(
        &self,
        puzzle: &Puzzle,
        effort: Effort,
        before_search: BeforeSearch,
        mut question: impl FnMut(&Distances) -> Result<()>,
    ) -> Result<OrLimit<()>> {
        let resources = self.resources;
        if !Distances::need_a_search(puzzle) {
            return question(&Distances::of(puzzle, effort, resources)?).map(Ok);
        }
        let key = (puzzle.start().clone(), puzzle.goal().clone(), puzzle.rules(), effort);
        let look_up = || self.known.read().unwrap_or_else(PoisonError::into_inner).get(&key).cloned();
        match look_up() {
            Some(Err(limit)) => return Ok(Err(limit)),
            Some(Ok(distances)) if distances.is_complete() => return question(&distances).map(Ok),
            _ => before_search()?,
        }
        let keep = |found| (key.0.cells().len() <= MAX_CELLS_OF_A_KEY).then(|| self.known().insert(key.clone(), found));
        let mut is_hopeless = false;
        let answer = self.with_room(|| {
            if let Some(Ok(distances)) = look_up() {
                return question(&distances);
            }
            if self.known().len() >= MAX_PUZZLES || resources.memory_used() > resources.memory_limit() / 2 {
                self.known().clear();
            }
            // Only a search that had all the room there is says anything about the next line's.
            let has_all_room = resources.memory_used() == 0;
            let found = Distances::of(puzzle, effort, resources);
            let distances = Arc::new(found.inspect_err(|error| is_hopeless = has_all_room || !error.lacks_memory())?);
            keep(Ok(Arc::clone(&distances)));
            question(&distances)
        });
        match answer {
            Err(error) if is_a_limit(&error) => {
                let limit = Arc::new(error);
                if is_hopeless {
                    keep(Err(Arc::clone(&limit)));
                }
                Ok(Err(limit))
            }
            answer => answer.map(Ok),
        }
    }
}

pub(super) fn is_a_limit(error: &Error) -> bool {
    error.lacks_memory() || matches!(error, Error::Limit(_))
}
