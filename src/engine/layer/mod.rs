//! The one way to expand a layer, shared by the graph and the sweep.
//!
//! ```text
//! pages of a layer ─survey─▶ exits ─queue─▶ feeds ─filter, merge, sift, fold─▶ pages of a later one
//! ```
//!
//! A layer is a sorted list of boards. A swap keeps boards in order, so the next layer is a merge of
//! filtered lists: no hash table, and memory is read in sequence. Every board carries a tag along,
//! whose meaning the engine chooses with the type of its [`Entry`].

mod arrivals;
mod entry;
mod expand;
mod feed;
mod kernel;
mod page;
mod seen;
mod symmetry;
mod writer;

pub(crate) use entry::{Counted, Entry, Format, Sourced};
pub(crate) use page::Page;
pub(crate) use seen::Seen;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use arrivals::Arrivals;
use expand::Expansion;
use feed::Feed;
use kernel::{Kernel, Portable};
use page::Pool;
use writer::PageWriter;

use crate::error::Reached;
use crate::puzzle::{Mirror, MoveTable, Packed};
use crate::resources::{Claim, Progress};
use crate::{Puzzle, Resources, Result};

/// Boards, moves from them, and boards without a move: of the whole graph, mirror images included.
#[derive(Clone, Copy, Default, Debug, PartialEq, Eq)]
pub(crate) struct Totals {
    pub(crate) states: u64,
    pub(crate) edges: u64,
    pub(crate) stuck: u64,
}

impl std::ops::AddAssign for Totals {
    // Each unit was produced by a machine operation, so 2^64 is centuries away.
    fn add_assign(&mut self, other: Self) {
        self.states += other.states;
        self.edges += other.edges;
        self.stuck += other.stuck;
    }
}

/// The new boards of one layer, in order. It may be empty while later ones are not.
pub(crate) struct Layer<'t, E> {
    pub(crate) index: usize,
    pub(crate) pages: Vec<Page<'t, E>>,
    /// With [`Sourced`] entries, the moves that led back to earlier boards, as (source, target).
    pub(crate) returns: Vec<(u32, u32)>,
}

impl<E: Entry> Layer<'_, E> {
    pub(crate) fn len(&self) -> usize {
        self.pages.iter().map(Page::len).sum()
    }

    /// A board's position in the layer, and its tag.
    pub(crate) fn find(&self, board: Packed) -> Option<(usize, u64)> {
        let (before, rest) = self.pages.split_at(self.pages.partition_point(|page| page.last() < board));
        let page = rest.first()?;
        let offset = page.find(board)?;
        Some((before.iter().map(Page::len).sum::<usize>() + offset, page.tag(offset)))
    }
}

impl Layer<'_, Sourced> {
    /// Tags the boards with consecutive numbers, modulo 2^32.
    pub(crate) fn number_from(&mut self, mut next: u32) {
        for page in &mut self.pages {
            for entry in &mut page.entries {
                *entry = Sourced::new(entry.colours(page.format), next.into(), page.format);
                next = next.wrapping_add(1);
            }
        }
    }
}

/// What every task of an expansion needs.
struct Setting<'t, E: Entry> {
    table: &'t MoveTable,
    format: Format,
    mirror: Option<Mirror>,
    kernel: &'static dyn Kernel<E>,
    pool: Arc<Pool<E>>,
    /// One for each thread, so that it stays in that thread's cache.
    scratch: Vec<Mutex<Arrivals<E>>>,
    resources: &'t Resources,
}

impl<E: Entry> Setting<'_, E> {
    /// Lends this thread's buffers, emptied. `work` must not call rayon, which could come back here.
    fn with_arrivals<R>(&self, work: impl FnOnce(&mut Arrivals<E>) -> R) -> R {
        let own = &self.scratch[rayon::current_thread_index().unwrap_or(0) % self.scratch.len()];
        let mut arrivals = own.lock().unwrap_or_else(PoisonError::into_inner);
        arrivals.clear();
        work(&mut arrivals)
    }
}

/// The moves that are still to be made. Call [`Self::advance`] and [`Self::queue`] in turn.
///
/// A page lives only until its last move has been made, so memory follows the widest layer.
pub(crate) struct Frontier<'t, E: Entry> {
    setting: Setting<'t, E>,
    puzzle: &'t Puzzle,
    seen: Seen,
    /// The feeds of the next layer, of the one after, and so on.
    pending: VecDeque<(Vec<Feed<'t, E>>, Claim)>,
    layers: usize,
    totals: Totals,
}

impl<'t, E: Entry> Frontier<'t, E> {
    /// With a `mirror`, only one of each pair of mirrored groups is stored.
    pub(crate) fn new(
        puzzle: &'t Puzzle,
        table: &'t MoveTable,
        mirror: Option<Mirror>,
        seen: Seen,
        resources: &'t Resources,
    ) -> Self {
        let format = Format::for_cells(puzzle.start().cells().len());
        let kernel = if resources.tuning.vector_kernel { E::vector_kernel(format) } else { &Portable };
        let scratch = (0..rayon::current_num_threads()).map(|_| Mutex::default()).collect();
        let setting = Setting { table, format, mirror, kernel, pool: Arc::default(), scratch, resources };
        Self { setting, puzzle, seen, pending: VecDeque::new(), layers: 0, totals: Totals::default() }
    }

    /// The next layer, or `None` when no move is left. The first holds the start, tagged 1.
    pub(crate) fn advance(&mut self) -> Result<Option<Layer<'t, E>>> {
        let (feeds, _claim) = if self.layers == 0 {
            (self.start()?, self.setting.resources.claim(0)?)
        } else if let Some(due) = self.pending.pop_front() {
            due
        } else {
            return Ok(None);
        };
        let Expansion { pages, returns, totals } = expand::expand(feeds, &self.setting, &self.seen)?;
        let index = self.layers;
        self.layers += 1;
        self.totals += totals;
        let resources = self.setting.resources;
        resources.report(Progress::Search {
            layer: index,
            boards: self.totals.states,
            memory: resources.memory_used(),
        });
        Ok(Some(Layer { index, pages, returns }))
    }

    fn start(&self) -> Result<Vec<Feed<'t, E>>> {
        let start = Packed::new(self.puzzle.start());
        let mut writer = PageWriter::relay(&self.setting);
        writer.write(start.gaps, &[E::new(start.colours, 1, self.setting.format)], &[])?;
        Ok(writer.finish()?.0.into_iter().flat_map(Feed::from_page).collect())
    }

    /// Schedules the moves from the layer that [`Self::advance`] just gave.
    pub(crate) fn queue(&mut self, layer: Layer<'t, E>) -> Result<()> {
        self.seen.remember(&layer, self.setting.resources)?;
        for feed in layer.pages.into_iter().flat_map(Feed::from_page) {
            while self.pending.len() < feed.rise() {
                self.pending.push_back((Vec::new(), self.setting.resources.claim(0)?));
            }
            let (feeds, claim) = &mut self.pending[feed.rise() - 1];
            if feeds.len() == feeds.capacity() {
                let more = feeds.len() / 4 + 256;
                // Twice, for the holes that growing lists leave in the heap.
                claim.grow(2 * more * size_of::<Feed<E>>())?;
                feeds.reserve_exact(more);
            }
            feeds.push(feed);
        }
        Ok(())
    }

    /// The counts so far. They are the puzzle's once [`Self::advance`] has given `None`.
    pub(crate) fn totals(&self) -> Totals {
        self.totals
    }

    pub(crate) fn reached(&self) -> Reached<'t> {
        Reached { puzzle: self.puzzle.name(), layer: self.layers, boards: self.totals.states, kept_graph: false }
    }
}
