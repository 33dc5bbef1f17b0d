//! Sets the walkers to work on a solution.

use rayon::prelude::*;

use super::record::Record;
use super::walker::Walker;
use crate::Resources;
use crate::engine::crossing::alphabet::Alphabet;
use crate::engine::crossing::edge_lists::Letter;

/// How much searching is allowed, unless the resources end it first.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub(super) walkers: usize,
    /// Each walker ends with the window that takes it past so much work.
    pub(super) work_a_walker: u64,
}

impl Effort {
    /// This takes a few seconds, and gives the same solution on any number of threads.
    pub(super) const BOUNDED: Self = Self { walkers: 2, work_a_walker: 10_000_000 };

    /// Only a stop, a deadline or a solution that meets the lower bound ends this.
    pub(super) fn unbounded() -> Self {
        Self { walkers: rayon::current_num_threads(), work_a_walker: u64::MAX }
    }
}

/// The shortest solution that is found from `first`, which is that one itself at worst. It must be known that no
/// solution has fewer moves than `at_least`.
pub(super) fn shorten(
    alphabet: &Alphabet,
    first: &[Letter],
    at_least: u64,
    effort: Effort,
    resources: &Resources,
) -> Vec<Letter> {
    let record = Record::new(first, at_least, resources);
    (0..effort.walkers).into_par_iter().with_max_len(1).for_each(|number| {
        // A stop or a lack of memory ends the walker, and what it has found is in the record.
        _ = Walker::new(alphabet, number, effort.work_a_walker, resources).run(first, &record);
    });
    record.into_solution()
}
