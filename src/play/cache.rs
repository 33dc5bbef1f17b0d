//! Keeps each puzzle's distances, so that a batch searches it once. Any number of threads may ask.
//!
//! What is kept never decides an answer: work that lacks memory is tried again with nothing stored.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock, RwLockWriteGuard};

use super::prospects::{Effort, Prospects};
use crate::{Board, Error, Puzzle, Resources, Result, Rules};

/// These bound the memory of the keys, which is not reserved.
const MAX_PUZZLES: usize = 4096;
const MAX_CELLS_OF_A_KEY: usize = 1024;

/// A limit leaves one verdict undecided, whereas any other error ends the work.
type OrLimit<T> = Result<T, Arc<Error>>;

/// What a search depends on, which is not the puzzle's name.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    start: Board,
    goal: Board,
    rules: Rules,
    effort: Effort,
}

impl Key {
    fn new(puzzle: &Puzzle, effort: Effort) -> Self {
        Self { start: puzzle.start().clone(), goal: puzzle.goal().clone(), rules: puzzle.rules(), effort }
    }
}

type Known = HashMap<Key, OrLimit<Arc<Prospects>>>;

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
        let holds_memory = self.known().values().any(Result::is_ok);
        match work() {
            Err(error) if holds_memory && error.lacks_memory() => {
                self.known().retain(|_, known| known.is_err());
                work()
            }
            done => done,
        }
    }

    fn look_up(&self, key: &Key) -> Option<OrLimit<Arc<Prospects>>> {
        self.known.read().unwrap_or_else(PoisonError::into_inner).get(key).cloned()
    }

    fn keep(&self, key: &Key, found: OrLimit<Arc<Prospects>>) {
        if key.start.cells().len() <= MAX_CELLS_OF_A_KEY {
            self.known().insert(key.clone(), found);
        }
    }

    /// The puzzle's distances if they answer every question without a search, or the limit that their search has met.
    pub(super) fn at_hand(&self, puzzle: &Puzzle, effort: Effort) -> Result<Option<OrLimit<Arc<Prospects>>>> {
        if !Prospects::need_a_search(puzzle) {
            return Ok(Some(Ok(Arc::new(Prospects::of(puzzle, effort, self.resources)?))));
        }
        Ok(match self.look_up(&Key::new(puzzle, effort)) {
            Some(Ok(distances)) if !distances.is_at_hand() => None,
            known => known,
        })
    }

    /// Puts a question to the puzzle's distances, and makes whatever search that takes.
    pub(super) fn search<T>(
        &self,
        puzzle: &Puzzle,
        effort: Effort,
        question: impl Fn(&Prospects) -> Result<T>,
    ) -> Result<OrLimit<T>> {
        let (key, resources) = (Key::new(puzzle, effort), self.resources);
        let mut would_fail_again = false;
        let answer = self.with_room(|| {
            if let Some(Ok(distances)) = self.look_up(&key) {
                return question(&distances);
            }
            if self.known().len() >= MAX_PUZZLES || resources.memory_used() > resources.memory_limit() / 2 {
                self.known().clear();
            }
            let has_all_memory = resources.memory_used() == 0;
            match Prospects::of(puzzle, effort, resources) {
                Ok(distances) => {
                    let distances = Arc::new(distances);
                    self.keep(&key, Ok(Arc::clone(&distances)));
                    question(&distances)
                }
                Err(error) => {
                    // A search that had to share the memory may succeed for a later line.
                    would_fail_again = has_all_memory || !error.lacks_memory();
                    Err(error)
                }
            }
        });
        match answer {
            Ok(answer) => Ok(Ok(answer)),
            Err(error) if is_a_limit(&error) => {
                let limit = Arc::new(error);
                if would_fail_again {
                    self.keep(&key, Err(Arc::clone(&limit)));
                }
                Ok(Err(limit))
            }
            Err(error) => Err(error),
        }
    }
}

pub(super) fn is_a_limit(error: &Error) -> bool {
    error.lacks_memory() || matches!(error, Error::Limit(_))
}
