//! What a computation may use, and how it is watched and stopped.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::{Error, Result};

/// A memory allowance and a stop flag. Clones share both.
///
/// Work runs on the current rayon pool, and gives the same results on any number of threads.
#[derive(Clone)]
pub struct Resources {
    memory: Arc<Allowance>,
    stop: Arc<AtomicBool>,
    observer: Option<Observer>,
    pub(crate) tuning: Tuning,
}

type Observer = Arc<dyn Fn(Progress) + Send + Sync>;

/// How far a computation has come.
#[derive(Clone, Copy)]
pub(crate) enum Progress {
    Search { layer: usize, boards: u64, memory: u64 },
    Automaton { pieces: usize, of: usize },
}

/// Choices that change the speed, and never the result.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    pub(crate) vector_kernel: bool,
    pub(crate) rank_bitmap: bool,
    /// Boards in a page. A chunk's work must stay in the L2 cache, and offsets have 16 bits.
    pub(crate) page_size: usize,
}

impl Resources {
    /// Allows the data of a computation this many bytes.
    pub fn with_max_memory(bytes: u64) -> Self {
        Self {
            memory: Arc::new(Allowance { limit: bytes, used: AtomicU64::new(0) }),
            stop: Arc::default(),
            observer: None,
            tuning: Tuning { vector_kernel: true, rank_bitmap: true, page_size: 8192 },
        }
    }

    /// Makes running and later computations end with an error, from any thread.
    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
    }

    pub(crate) fn observed_by(self, observer: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { observer: Some(Arc::new(observer)), ..self }
    }

    pub(crate) fn report(&self, progress: Progress) {
        if let Some(observer) = &self.observer {
            observer(progress);
        }
    }

    pub(crate) fn check_stop(&self) -> Result<()> {
        if self.stop.load(Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
    }

    pub(crate) fn memory_limit(&self) -> u64 {
        self.memory.limit
    }

    pub(crate) fn memory_used(&self) -> u64 {
        self.memory.used.load(Relaxed)
    }

    /// Sets memory aside. Claim before allocating, so that the limit is never passed.
    pub(crate) fn claim(&self, bytes: usize) -> Result<Claim> {
        let mut claim = Claim { allowance: Arc::clone(&self.memory), bytes: 0 };
        claim.grow(bytes)?;
        Ok(claim)
    }

    /// Sets memory aside for `count` values of `T`.
    pub(crate) fn claim_for<T>(&self, count: usize) -> Result<Claim> {
        self.claim(count.saturating_mul(size_of::<T>()))
    }
}

impl Default for Resources {
    /// Allows four fifths of what the machine, or the container, has free.
    fn default() -> Self {
        Self::with_max_memory(free_memory().map_or(u64::MAX, |free| free / 5 * 4))
    }
}

impl std::fmt::Debug for Resources {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Resources").field("max_memory", &self.memory.limit).finish_non_exhaustive()
    }
}

fn free_memory() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let pid = sysinfo::get_current_pid().ok()?;
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, ProcessRefreshKind::nothing());
    // A cgroup's own "free" figure treats its file cache as used, though the kernel gives that up.
    let container = system.process(pid).and_then(|process| process.cgroup_limits());
    let in_container = container.map_or(u64::MAX, |limits| limits.total_memory.saturating_sub(limits.rss));
    Some(system.available_memory().min(in_container)).filter(|&free| free > 0)
}

struct Allowance {
    limit: u64,
    used: AtomicU64,
}

/// A share of the memory allowance, given back when dropped.
pub(crate) struct Claim {
    allowance: Arc<Allowance>,
    bytes: u64,
}

impl Claim {
    pub(crate) fn grow(&mut self, bytes: usize) -> Result<()> {
        let Allowance { limit, used } = &*self.allowance;
        let within_limit = |used: u64| used.checked_add(bytes as u64).filter(|total| total <= limit);
        used.fetch_update(Relaxed, Relaxed, within_limit).map_err(|_| Error::MemoryLimit { limit: *limit })?;
        self.bytes += bytes as u64;
        Ok(())
    }

    /// Raises the claim to `bytes`, unless it is that large already.
    pub(crate) fn cover(&mut self, bytes: usize) -> Result<()> {
        match bytes.saturating_sub(self.bytes as usize) {
            0 => Ok(()),
            more => self.grow(more),
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.allowance.used.fetch_sub(self.bytes, Relaxed);
    }
}
