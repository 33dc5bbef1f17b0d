//! Keeps each puzzle's distances, so that a batch searches it once.

use std::collections::HashMap;
use std::rc::Rc;

use super::distances::Distances;
use crate::{Board, Error, Puzzle, Resources, Result, Rules};

/// A search that was stopped is remembered too, in words.
#[derive(Default)]
pub(super) struct DistanceCache(HashMap<(Board, Board, Rules), Result<Rc<Distances>, String>>);

impl DistanceCache {
    pub(super) fn of(&mut self, puzzle: &Puzzle, resources: &Resources) -> Result<Rc<Distances>> {
        if !Distances::need_a_search(puzzle) {
            return Distances::of(puzzle, resources).map(Rc::new);
        }
        let key = (puzzle.start().clone(), puzzle.goal().clone(), puzzle.rules());
        if let Some(known) = self.0.get(&key) {
            return known.clone().map_err(Error::TooLarge);
        }
        // Old graphs must not crowd out a new one.
        if resources.memory_used() > resources.memory_limit() / 2 {
            self.0.clear();
        }
        let built = Distances::of(puzzle, resources).map(Rc::new);
        if matches!(built, Ok(_) | Err(Error::Stopped { .. })) {
            self.0.insert(key, built.as_ref().cloned().map_err(Error::to_string));
        }
        built
    }
}
