//! What a computation may use, and how it is watched and stopped.

pub(crate) mod allocator;
mod machine;
mod memory;

pub(crate) use machine::address_space_left;
pub(crate) use memory::{Buffer, Reservation};

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use crate::{Error, Result};
use memory::Allowance;

/// Small puzzles are still counted on a machine with nothing free.
const LEAST_DEFAULT_MEMORY: u64 = 16 << 20;

/// The address space left to code, stacks and all else that has no reservation.
const UNRESERVED_ADDRESS_SPACE: u64 = 32 << 20;

/// A memory allowance and a stop flag. Clones share both.
///
/// Work runs on the current rayon pool, and gives the same results on any number of threads.
#[derive(Clone)]
pub struct Resources {
    memory: Arc<Allowance>,
    stop: Arc<AtomicBool>,
    observer: Option<Observer>,
    /// Once it has passed, computations end as if they had been stopped. A clone has its own.
    pub(crate) deadline: Option<Instant>,
    pub(crate) tuning: Tuning,
}

type Observer = Arc<dyn Fn(Progress) + Send + Sync>;

/// How far a computation has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress {
    /// A search has finished a layer.
    #[non_exhaustive]
    Search {
        /// The layer, from 0.
        layer: usize,
        /// The boards visited so far.
        boards: u64,
        /// The bytes of the allowance in use.
        memory: u64,
        /// It is proved that no solution has fewer moves, and the search is trying to rule out this many.
        min_moves_at_least: Option<u64>,
    },
    /// A search for ever shorter solutions has begun, or has found one.
    #[non_exhaustive]
    Shortening {
        /// The moves of the shortest solution so far.
        moves: u64,
        /// It is proved that no solution has fewer moves.
        min_moves_at_least: u64,
    },
    /// An automaton's words are being counted.
    #[non_exhaustive]
    Automaton {
        /// The pieces of the rows in hand.
        pieces: usize,
        /// Those of the widest row.
        of: usize,
    },
}

/// The widest instructions that a search may use, where the processor has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Vectors {
    Baseline,
    Avx2,
    Avx512,
}

/// Choices that change the speed, and never the result.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    pub(crate) vectors: Vectors,
    /// Whether sets of boards may be kept as bits. Otherwise they are lists, as they are where the bits would not fit.
    pub(crate) bitmaps: bool,
    /// Boards in a page. A chunk's work must stay in the L2 cache, and offsets have 16 bits.
    pub(crate) page_size: usize,
    /// The parts of the crossing engine's first chain have at most about so many nodes.
    pub(crate) first_part_nodes: u64,
}

impl Resources {
    /// Allows the data of a computation this many bytes.
    pub fn with_max_memory(bytes: u64) -> Self {
        Self {
            memory: Allowance::new(bytes),
            stop: Arc::default(),
            observer: None,
            deadline: None,
            tuning: Tuning { vectors: Vectors::Avx512, bitmaps: true, page_size: 8192, first_part_nodes: 1 << 15 },
        }
    }

    /// Allows this many bytes, or as many as are sure to fit the address space that is left.
    ///
    /// petgraph doubles its arrays, and aborts the process if it cannot. The half that is never touched
    /// costs no memory, but `ulimit -v` counts it.
    pub(crate) fn within_address_space(bytes: u64) -> Self {
        let usable = address_space_left().map(|left| left.saturating_sub(UNRESERVED_ADDRESS_SPACE) / 2);
        Self::with_max_memory(bytes.min(usable.unwrap_or(u64::MAX)))
    }

    /// The same stop flag and observer, with an allowance that is apart from this one.
    pub(crate) fn with_own_allowance(&self, bytes: u64) -> Self {
        Self { memory: Allowance::new(bytes), ..self.clone() }
    }

    /// The same allowance and observer, for work that is to go on after a stop.
    pub(crate) fn with_own_stop(&self) -> Self {
        Self { stop: Arc::default(), ..self.clone() }
    }

    /// Makes running and later computations end with an error, from any thread.
    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
    }

    /// The same allowance and stop flag, with a function that is told of all progress, on any thread.
    #[must_use]
    pub fn observed_by(self, observer: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { observer: Some(Arc::new(observer)), ..self }
    }

    pub(crate) fn report(&self, progress: Progress) {
        if let Some(observer) = &self.observer {
            observer(progress);
        }
    }

    pub(crate) fn check_stop(&self) -> Result<()> {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_late || self.stop.load(Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
    }

    pub(crate) fn memory_limit(&self) -> u64 {
        self.memory.limit()
    }

    pub(crate) fn memory_used(&self) -> u64 {
        self.memory.used()
    }
}

impl AsRef<Arc<Allowance>> for Resources {
    fn as_ref(&self) -> &Arc<Allowance> {
        &self.memory
    }
}

impl Default for Resources {
    /// Allows four fifths of what the machine, or the container, has free, or less under `ulimit -v`.
    fn default() -> Self {
        let share = machine::free_memory().map(|free| (free / 5 * 4).max(LEAST_DEFAULT_MEMORY));
        Self::within_address_space(share.unwrap_or(u64::MAX))
    }
}

impl std::fmt::Debug for Resources {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Resources").field("max_memory", &self.memory.limit()).finish_non_exhaustive()
    }
}
