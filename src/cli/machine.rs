//! The flags that say how much of the machine to use.

use std::num::NonZero;

use bytesize::ByteSize;
use clap::{Args, ValueEnum};

use crate::resources::{Reservation, Vectors, address_space_left, allocator};
use crate::{Limit, Resources, Result};

const MAX_THREADS: i64 = 1024;

/// A thread's stack and scratch space, and the freed memory that the allocator keeps for it.
const BYTES_A_THREAD: usize = 2 << 20;
/// So many threads are part of the fixed allowance beyond the limit.
const FREE_THREADS: usize = 4;
/// The others get at most one part in so many of the limit.
const THREADS_SHARE: u64 = 8;

/// A smaller number without a unit was hardly meant as bytes.
const LEAST_BARE_SIZE: u64 = 1_000_000;

/// How the work is done. None of it changes a result.
#[derive(Args)]
#[command(next_help_heading = "Resources")]
pub(super) struct MachineFlags {
    /// Stop a search that needs more memory than this, as in 2GiB [default: four fifths of what is free]
    ///
    /// The program itself may use 48 MiB on top of this.
    #[arg(long, global = true, value_name = "SIZE", value_parser = memory_size)]
    max_memory: Option<u64>,
    /// How many threads to use; a small --max-memory may allow fewer [default: one for each core]
    #[arg(long, global = true, value_name = "K", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// Which vector instructions a search may use; this never changes a result
    #[arg(long, global = true, value_enum, default_value_t = Kernel::Auto)]
    kernel: Kernel,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kernel {
    /// AVX-512 or AVX2, where the processor has them
    Auto,
    /// Nothing wider than AVX2
    Avx2,
    /// No vector instructions beyond the platform's baseline
    Portable,
}

fn memory_size(text: &str) -> Result<u64, String> {
    let bytes = text.trim().parse::<ByteSize>().ok().map(|size| size.as_u64());
    let least = if text.contains(char::is_alphabetic) { 1 } else { LEAST_BARE_SIZE };
    bytes
        .filter(|&bytes| bytes >= least)
        .ok_or_else(|| "give a size above 0 with its unit, as in 512MiB or 2GiB".into())
}

impl MachineFlags {
    /// To be called before any thread is started.
    pub(super) fn resources(&self) -> Resources {
        allocator::restrain(address_space_left(), self.max_memory.is_some());
        let mut resources = self.max_memory.map_or_else(Resources::default, Resources::within_address_space);
        resources.tuning.vectors = match self.kernel {
            Kernel::Auto => Vectors::Avx512,
            Kernel::Avx2 => Vectors::Avx2,
            Kernel::Portable => Vectors::Baseline,
        };
        resources
    }

    /// Does the work on as many of the threads as the memory limit pays for.
    pub(super) fn run<T: Send>(&self, resources: &Resources, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        let affordable = FREE_THREADS as u64 + resources.memory_limit() / THREADS_SHARE / BYTES_A_THREAD as u64;
        let threads = (self.wanted_threads() as u64).min(affordable) as usize;
        let mut scratch = Reservation::new(resources);
        scratch.grow(threads.saturating_sub(FREE_THREADS) * BYTES_A_THREAD)?;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|error| Limit::Threads { threads, reason: error.to_string() })?;
        // Inside the pool, the thread that leads a search also works on it.
        pool.install(work)
    }

    /// By default as many as rayon would take.
    fn wanted_threads(&self) -> usize {
        let by_environment = || std::env::var("RAYON_NUM_THREADS").ok()?.parse().ok();
        let default = || by_environment().or_else(|| std::thread::available_parallelism().ok());
        self.threads.map_or_else(|| default().map_or(1, NonZero::get), usize::from)
    }
}
