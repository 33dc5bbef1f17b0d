//! Pages: the fixed-size pieces that a layer is stored in.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::entry::{Entry, Layout};
use crate::puzzle::{Packed, Swap};
use crate::resources::{Buffer, Reservation};
use crate::{Resources, Result};

/// Consecutive boards of a layer. Never empty, once written.
pub(crate) struct Page<'t, E> {
    pub(super) entries: Buffer<E>,
    /// Arrivals after a board's first, as (offset, tag), rising.
    pub(super) repeats: Vec<(u32, u32)>,
    /// Each group's gaps, and the offset where it ends.
    pub(super) groups: Vec<(u64, usize)>,
    pub(super) exits: Vec<Exit<'t>>,
    pub(super) layout: Layout,
    /// One for the page and its three short lists, which is quicker than a buffer each.
    pub(super) overhead: Reservation,
    pool: Arc<Pool<E>>,
}

/// One swap that is legal on some boards of one group, from the first of them to the last.
#[derive(Clone, Copy)]
pub(super) struct Exit<'t> {
    pub(super) swap: &'t Swap,
    pub(super) start: u16,
    pub(super) end: u16,
    /// How many of those boards it is legal on.
    pub(super) count: u16,
    pub(super) group: u16,
}

impl<E: Entry> Page<'_, E> {
    pub(super) fn empty(pool: &Arc<Pool<E>>, layout: Layout, resources: &Resources) -> Result<Self> {
        resources.check_stop()?;
        let spare = pool.shelf().pop();
        let mut entries = spare.map_or_else(|| Buffer::with_capacity(resources.tuning.page_size, resources), Ok)?;
        entries.clear();
        let (repeats, groups, exits) = Default::default();
        Ok(Self {
            entries,
            repeats,
            groups,
            exits,
            layout,
            overhead: Reservation::new(resources),
            pool: Arc::clone(pool),
        })
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn colours(&self, offset: usize) -> u64 {
        self.entries[offset].colours(self.layout)
    }

    pub(crate) fn tag(&self, offset: usize) -> u64 {
        self.entries[offset].tag(self.layout)
    }

    /// Each group's gaps and offsets.
    pub(crate) fn groups(&self) -> impl Iterator<Item = (u64, Range<usize>)> {
        self.groups.iter().scan(0, |start, &(gaps, end)| Some((gaps, std::mem::replace(start, end)..end)))
    }

    pub(super) fn last(&self) -> Packed {
        Packed { gaps: self.groups[self.groups.len() - 1].0, colours: self.colours(self.len() - 1) }
    }

    pub(super) fn find(&self, board: Packed) -> Option<usize> {
        let group = self.groups.binary_search_by_key(&board.gaps, |&(gaps, _)| gaps).ok()?;
        let offsets = group.checked_sub(1).map_or(0, |before| self.groups[before].1)..self.groups[group].1;
        let found =
            self.entries[offsets.clone()].binary_search_by_key(&board.colours, |entry| entry.colours(self.layout));
        Some(offsets.start + found.ok()?)
    }

    pub(super) fn gaps_of(&self, exit: &Exit) -> u64 {
        self.groups[usize::from(exit.group)].0
    }

    /// Where sources are kept: one move into each board, as (the board's offset, the source's tag).
    pub(crate) fn first_arrivals(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..).zip(self.entries.iter()).map(|(offset, entry)| (offset, entry.tag(self.layout) as u32))
    }

    pub(crate) fn repeats(&self) -> &[(u32, u32)] {
        &self.repeats
    }

    /// Gives each board the tag that its offset calls for, and forgets the repeats.
    pub(crate) fn retag(&mut self, tag: impl Fn(usize) -> u64) {
        for (offset, entry) in self.entries.iter_mut().enumerate() {
            *entry = E::new(entry.colours(self.layout), tag(offset), self.layout);
        }
        self.repeats = Vec::new();
    }

    /// Its boards and their tags, without their moves.
    pub(super) fn copy(&self, resources: &Resources) -> Result<Self> {
        let mut copy = Self::empty(&self.pool, self.layout, resources)?;
        copy.overhead.grow(size_of::<Self>() + size_of_val(&self.groups[..]))?;
        copy.groups.clone_from(&self.groups);
        copy.entries.extend_from_slice(&self.entries)?;
        Ok(copy)
    }

    /// The tag of a board, if one of the pages of a layer has it.
    pub(crate) fn tag_in(pages: &[Self], board: Packed) -> Option<u64> {
        let page = pages.get(pages.partition_point(|page| page.last() < board))?;
        page.find(board).map(|offset| page.tag(offset))
    }

    /// Does as [`Self::tag_in`] for boards that it is asked for in rising order. It reads the pages in sequence, which for
    /// many boards is far quicker.
    pub(crate) fn tag_finder(mut pages: &[Self]) -> impl FnMut(Packed) -> Option<u64> {
        let (mut group, mut offset) = (0, 0);
        move |board| {
            if pages.first()?.last() < board {
                pages = &pages[pages.partition_point(|page| page.last() < board)..];
                (group, offset) = (0, 0);
            }
            let page = pages.first()?;
            while page.groups[group].0 < board.gaps {
                offset = page.groups[group].1;
                group += 1;
            }
            let (gaps, end) = page.groups[group];
            if gaps != board.gaps {
                return None;
            }
            let is_before = |entry: &&E| entry.colours(page.layout) < board.colours;
            offset += page.entries[offset..end].iter().take_while(is_before).count();
            (offset < end && page.colours(offset) == board.colours).then(|| page.tag(offset))
        }
    }

    pub(crate) fn arrival_count(&self) -> usize {
        self.len() + self.repeats.len()
    }
}

impl<E> Drop for Page<'_, E> {
    fn drop(&mut self) {
        let empty = Buffer::new(&self.entries);
        self.pool.shelf().push(std::mem::replace(&mut self.entries, empty));
    }
}

/// Spent pages, kept for reuse: fresh memory costs more in page faults than its boards do.
#[derive(Default)]
pub(super) struct Pool<E>(Mutex<Vec<Buffer<E>>>);

impl<E> Pool<E> {
    fn shelf(&self) -> MutexGuard<'_, Vec<Buffer<E>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
