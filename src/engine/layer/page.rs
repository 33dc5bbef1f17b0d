//! Pages: the fixed-size pieces that a layer is stored in.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Setting;
use super::entry::{Entry, Format, Sourced};
use crate::Result;
use crate::puzzle::{Packed, Swap};
use crate::resources::Claim;

/// Consecutive boards of a layer. Never empty, once written.
pub(crate) struct Page<'t, E> {
    pub(super) entries: Vec<E>,
    /// Arrivals after a board's first, as (offset, tag), rising.
    pub(super) repeats: Vec<(u32, u32)>,
    /// Each group's gaps, and the offset where it ends.
    pub(super) groups: Vec<(u64, usize)>,
    pub(super) exits: Vec<Exit<'t>>,
    pub(super) format: Format,
    pub(super) claim: Claim,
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
    pub(super) fn empty(setting: &Setting<E>) -> Result<Self> {
        let (resources, size) = (setting.resources, setting.resources.tuning.page_size);
        resources.check_stop()?;
        let spare = setting.pool.shelf().spare.pop();
        let mut entries = if let Some(entries) = spare {
            entries
        } else {
            let claim = resources.claim_for::<E>(size)?;
            setting.pool.shelf().claims.push(claim);
            Vec::with_capacity(size)
        };
        entries.clear();
        let (repeats, groups, exits) = Default::default();
        let (pool, claim) = (Arc::clone(&setting.pool), resources.claim_for::<Self>(1)?);
        Ok(Self { entries, repeats, groups, exits, format: setting.format, claim, pool })
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn colours(&self, offset: usize) -> u64 {
        self.entries[offset].colours(self.format)
    }

    pub(super) fn tag(&self, offset: usize) -> u64 {
        self.entries[offset].tag(self.format)
    }

    /// Each group's gaps and offsets.
    pub(crate) fn groups(&self) -> impl Iterator<Item = (u64, Range<usize>)> {
        self.groups.iter().scan(0, |start, &(gaps, end)| Some((gaps, std::mem::replace(start, end)..end)))
    }

    pub(super) fn last(&self) -> Packed {
        Packed { gaps: self.groups[self.groups.len() - 1].0, colours: self.colours(self.len() - 1) }
    }

    pub(super) fn find(&self, board: Packed) -> Option<usize> {
        let (_, offsets) = self.groups().find(|&(gaps, _)| gaps == board.gaps)?;
        let found =
            self.entries[offsets.clone()].binary_search_by_key(&board.colours, |entry| entry.colours(self.format));
        Some(offsets.start + found.ok()?)
    }

    pub(super) fn gaps_of(&self, exit: &Exit) -> u64 {
        self.groups[usize::from(exit.group)].0
    }
}

impl Page<'_, Sourced> {
    /// Every move into this page, as (the board's offset, the number of the board that it left).
    pub(crate) fn arrivals(&self) -> impl Iterator<Item = (u32, u32)> {
        let firsts = (0..).zip(&self.entries).map(|(offset, entry)| (offset, entry.tag(self.format) as u32));
        firsts.chain(self.repeats.iter().copied())
    }

    pub(crate) fn arrival_count(&self) -> usize {
        self.len() + self.repeats.len()
    }
}

impl<E> Drop for Page<'_, E> {
    fn drop(&mut self) {
        self.pool.shelf().spare.push(std::mem::take(&mut self.entries));
    }
}

/// Spent pages, kept for reuse: fresh memory costs more in page faults than its boards do.
#[derive(Default)]
pub(super) struct Pool<E>(Mutex<Shelf<E>>);

#[derive(Default)]
struct Shelf<E> {
    spare: Vec<Vec<E>>,
    claims: Vec<Claim>,
}

impl<E> Pool<E> {
    fn shelf(&self) -> MutexGuard<'_, Shelf<E>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
