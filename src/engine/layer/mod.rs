//! The one way to expand a layer, shared by the graph and the sweep.
//!
//! ```text
//! pages of a layer ─survey─▶ exits ─queue─▶ feeds ─filter, merge, sift, fold─▶ pages of a later one
//! ```
//!
//! A layer is a sorted list of boards. A swap keeps boards in order, so the next layer is a merge of
//! filtered lists: no hash table, and memory is read in sequence. Every board carries a 32-bit tag
//! along, whose meaning the engine chooses.

mod expand;
mod feed;
mod kernel;
mod page;
mod seen;

pub(crate) use page::Page;
pub(crate) use seen::Seen;

use std::collections::VecDeque;
use std::sync::Arc;

use expand::Expansion;
use feed::Feed;
use kernel::Kernel;
use page::{PageWriter, Pool};

use crate::puzzle::{Mirror, MoveTable, Packed};
use crate::resources::{Claim, Progress};
use crate::{Error, Puzzle, Resources, Result};

/// What the tags mean, which decides what happens when two moves arrive at one board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tags {
    /// The number of paths to the board. Arrivals add up, and stick at `u32::MAX`.
    Paths,
    /// The number of the board that the move left. Arrivals after the first are kept as repeats,
    /// and the engine numbers the new boards before it queues them.
    Sources,
}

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
pub(crate) struct Layer<'t> {
    pub(crate) index: usize,
    pub(crate) pages: Vec<Page<'t>>,
    /// With [`Tags::Sources`], the moves that led back to earlier boards, as (source, target).
    pub(crate) returns: Vec<(u32, u32)>,
}

impl Layer<'_> {
    pub(crate) fn len(&self) -> usize {
        self.pages.iter().map(Page::len).sum()
    }

    /// A board's position in the layer, and its tag.
    pub(crate) fn find(&self, board: Packed) -> Option<(usize, u32)> {
        let (before, rest) = self.pages.split_at(self.pages.partition_point(|page| page.last() < board));
        let page = rest.first()?;
        let offset = page.find(board)?;
        Some((before.iter().map(Page::len).sum::<usize>() + offset, page.tags[offset]))
    }

    /// Tags the boards with consecutive numbers, modulo 2^32.
    pub(crate) fn number_from(&mut self, mut next: u32) {
        for page in &mut self.pages {
            page.tags.iter_mut().enumerate().for_each(|(offset, tag)| *tag = next.wrapping_add(offset as u32));
            next = next.wrapping_add(page.len() as u32);
        }
    }
}

/// What every task of an expansion needs to know.
struct Setting<'t> {
    table: &'t MoveTable,
    tags: Tags,
    mirror: Option<Mirror>,
    kernel: Kernel,
    pool: Arc<Pool>,
    resources: &'t Resources,
}

/// The moves that are still to be made. Call [`Self::advance`] and [`Self::queue`] in turn.
///
/// A page lives only until its last move has been made, so memory follows the widest layer.
pub(crate) struct Frontier<'t> {
    setting: Setting<'t>,
    puzzle: &'t Puzzle,
    seen: Seen,
    /// The feeds of the next layer, of the one after, and so on.
    pending: VecDeque<(Vec<Feed<'t>>, Claim)>,
    layers: usize,
    totals: Totals,
}

impl<'t> Frontier<'t> {
    /// With a `mirror`, only one of each pair of mirrored groups is stored.
    pub(crate) fn new(
        puzzle: &'t Puzzle,
        table: &'t MoveTable,
        tags: Tags,
        mirror: Option<Mirror>,
        seen: Seen,
        resources: &'t Resources,
    ) -> Self {
        let kernel = Kernel::choose(resources.tuning.vector_kernel);
        let setting = Setting { table, tags, mirror, kernel, pool: Arc::default(), resources };
        Self { setting, puzzle, seen, pending: VecDeque::new(), layers: 0, totals: Totals::default() }
    }

    /// The next layer, or `None` when no move is left. The first holds the start, tagged 1.
    pub(crate) fn advance(&mut self) -> Result<Option<Layer<'t>>> {
        let (mut feeds, _claim) = if self.layers == 0 {
            (self.start()?, self.setting.resources.claim(0)?)
        } else if let Some(due) = self.pending.pop_front() {
            due
        } else {
            return Ok(None);
        };
        feed::reflect(&mut feeds, &self.setting)?;
        let Expansion { pages, returns, totals } = expand::expand(feeds, &self.setting, &self.seen)?;
        let index = self.layers;
        self.layers += 1;
        self.totals += totals;
        let resources = self.setting.resources;
        resources.report(Progress::Search { layer: index, boards: self.totals.states, memory: resources.memory_used() });
        Ok(Some(Layer { index, pages, returns }))
    }

    fn start(&self) -> Result<Vec<Feed<'t>>> {
        let start = Packed::new(self.puzzle.start());
        let mut writer = PageWriter::relay(&self.setting);
        writer.write(start.gaps, &[start.colours], &[1], &[])?;
        Ok(Feed::relay(writer.finish()?.0).collect())
    }

    /// Schedules the moves from the layer that [`Self::advance`] just gave.
    pub(crate) fn queue(&mut self, layer: Layer<'t>) -> Result<()> {
        self.seen.remember(&layer, self.setting.resources)?;
        for mut page in layer.pages {
            let exits = page.take_exits();
            let page = Arc::new(page);
            for exit in exits {
                let rise = exit.swap.rise;
                while self.pending.len() < rise {
                    self.pending.push_back((Vec::new(), self.setting.resources.claim(0)?));
                }
                let (feeds, claim) = &mut self.pending[rise - 1];
                if feeds.len() == feeds.capacity() {
                    let more = feeds.len() / 4 + 64;
                    claim.grow(more * size_of::<Feed>())?;
                    feeds.reserve_exact(more);
                }
                feeds.push(Feed::new(&page, exit));
            }
        }
        Ok(())
    }

    /// The counts so far. They are the puzzle's once [`Self::advance`] has given `None`.
    pub(crate) fn totals(&self) -> Totals {
        self.totals
    }

    /// Adds how far the search got to the reason why it ended.
    pub(crate) fn stopped(&self, cause: Error, advice: &'static str) -> Error {
        cause.while_searching(self.puzzle.name(), self.layers, self.totals.states, advice)
    }
}
