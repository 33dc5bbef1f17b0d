//! The best candidates for one layer of the beam.

use crate::engine::crossing::automaton::UNLIMITED;
use crate::engine::crossing::edge_lists::{Cost, Letter, Node};
use crate::resources::Buffer;
use crate::{Resources, Result};

/// The list is cut back whenever it has so many times the candidates that it is to keep.
const OVERFLOW: usize = 2;

/// A handover that the beam may go on from.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    /// This is a hash of the rows' nodes. Two states that share it cost the beam one of them, and nothing more.
    pub(super) key: u64,
    pub(super) cost: Cost,
    /// The number of the state whose visit led here.
    pub(super) parent: u32,
    /// The node at which that visit ended, and the letter that ended it.
    pub(super) exit: Node,
    pub(super) letter: Letter,
}

pub(super) struct Shortlist {
    width: usize,
    candidates: Buffer<Candidate>,
    /// A candidate that costs this much or more has no chance.
    pub(super) cutoff: Cost,
}

impl Shortlist {
    pub(super) fn new(width: usize, resources: &Resources) -> Self {
        Self { width, candidates: Buffer::new(resources), cutoff: UNLIMITED }
    }

    #[inline]
    pub(super) fn offer(&mut self, candidate: Candidate) -> Result<()> {
        if candidate.cost < self.cutoff {
            self.candidates.push(candidate)?;
            if self.candidates.len() >= OVERFLOW * self.width {
                self.cut_back();
            }
        }
        Ok(())
    }

    /// The cheapest candidates, each state once, in rising order of cost.
    pub(super) fn into_best(mut self) -> Buffer<Candidate> {
        self.cut_back();
        self.candidates.sort_unstable_by_key(|candidate| candidate.cost);
        self.candidates
    }

    fn cut_back(&mut self) {
        self.candidates.sort_unstable_by_key(|candidate| candidate.key);
        self.candidates.dedup_by(|repeat, kept| {
            let is_repeat = repeat.key == kept.key;
            if is_repeat && repeat.cost < kept.cost {
                *kept = *repeat;
            }
            is_repeat
        });
        if self.candidates.len() > self.width {
            let (_, first_dropped, _) = self.candidates.select_nth_unstable_by_key(self.width, |it| it.cost);
            self.cutoff = first_dropped.cost;
            self.candidates.truncate(self.width);
        }
    }
}
