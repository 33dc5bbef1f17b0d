//! What stays the same through a search.

use std::sync::{Arc, Mutex, PoisonError};

use super::arrivals::Arrivals;
use super::entry::{Entry, Layout};
use super::kernel::{Expandable, Kernel};
use super::page::Pool;
use crate::Resources;
use crate::puzzle::{Mirror, MoveTable};

/// What every task of an expansion needs.
pub(super) struct Setting<'t, E: Entry> {
    pub(super) table: &'t MoveTable,
    pub(super) layout: Layout,
    pub(super) mirror: Option<Mirror>,
    pub(super) kernel: &'static dyn Kernel<E>,
    pub(super) pool: Arc<Pool<E>>,
    /// One for each thread, so that it stays in that thread's cache.
    scratch: Vec<Mutex<Arrivals<E>>>,
    pub(super) resources: &'t Resources,
}

impl<'t, E: Expandable> Setting<'t, E> {
    pub(super) fn new(table: &'t MoveTable, layout: Layout, mirror: Option<Mirror>, resources: &'t Resources) -> Self {
        let kernel = E::fastest_kernel(layout, resources.tuning.vectors);
        let scratch = (0..rayon::current_num_threads()).map(|_| Mutex::default()).collect();
        Self { table, layout, mirror, kernel, pool: Arc::default(), scratch, resources }
    }
}

impl<E: Entry> Setting<'_, E> {
    /// Lends this thread's buffers, emptied. `work` must not call rayon, which could come back here.
    pub(super) fn with_arrivals<R>(&self, work: impl FnOnce(&mut Arrivals<E>) -> R) -> R {
        let own = &self.scratch[rayon::current_thread_index().unwrap_or(0) % self.scratch.len()];
        let mut arrivals = own.lock().unwrap_or_else(PoisonError::into_inner);
        arrivals.clear();
        work(&mut arrivals)
    }
}
