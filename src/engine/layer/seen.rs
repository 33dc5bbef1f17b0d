//! The record of earlier layers, which only backward moves need.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use num_traits::ToPrimitive;

use super::arrivals::Arrivals;
use super::entry::{Entry, Layout, Tags};
use super::stored::Layer;
use crate::puzzle::{Grouping, Model, Packed, Ranking};
use crate::resources::Buffer;
use crate::{Resources, Result};

pub(crate) enum Seen {
    /// Forward moves never return to an earlier layer.
    Nothing,
    /// Nor do they here, but the boards that the sieve refuses are dropped as if they had been seen.
    AllBut(Sieve),
    /// One bit for every arrangement.
    Bitmap { ranking: Ranking, grouping: Grouping, words: Buffer<AtomicU64> },
    /// The boards themselves with their tags, 24 bytes each.
    Lists { lists: Vec<SeenBoards>, reversible: bool },
}

/// Says which boards are worth keeping.
#[derive(Clone)]
pub(crate) struct Sieve(Arc<dyn Fn(Packed) -> bool + Send + Sync>);

impl Sieve {
    pub(crate) fn new(keeps: impl Fn(Packed) -> bool + Send + Sync + 'static) -> Self {
        Self(Arc::new(keeps))
    }
}

/// Sorted boards of one or more whole layers.
pub(crate) struct SeenBoards {
    entries: Buffer<(Packed, u32)>,
}

impl Seen {
    /// A record that can say which tag an earlier board has.
    pub(crate) fn with_tags(model: Model) -> Self {
        if model.is_acyclic {
            return Self::Nothing;
        }
        Self::Lists { lists: Vec::new(), reversible: model.is_reversible }
    }

    /// The quickest record that fits: a bitmap, if that leaves half of the memory for the layers.
    pub(crate) fn quickest(model: Model, grouping: Grouping, resources: &Resources) -> Self {
        let bitmap = || {
            let words = model.arrangements().to_usize()?.div_ceil(64);
            if words as u64 > resources.memory_limit() / 16 {
                return None;
            }
            Some(Self::Bitmap {
                ranking: model.ranking(grouping)?,
                words: Buffer::zeroed(words, resources).ok()?,
                grouping,
            })
        };
        let wanted = resources.tuning.bitmaps && !model.is_acyclic;
        wanted.then(bitmap).flatten().unwrap_or_else(|| Self::with_tags(model))
    }

    /// Removes the sorted arrivals at boards of earlier layers. Lists note sources in `returns`.
    pub(super) fn sift<E: Entry>(
        &self,
        gaps: u64,
        arrivals: &mut Arrivals<E>,
        layout: Layout,
        returns: &mut Buffer<(u32, u32)>,
    ) -> Result<()> {
        match self {
            Self::Nothing => {}
            Self::AllBut(Sieve(keeps)) => {
                arrivals.retain(|entry| keeps(Packed { gaps, colours: entry.colours(layout) }))
            }
            Self::Bitmap { ranking, grouping, words } if grouping.folds() => {
                let rank_of = |colours| {
                    let board = grouping.unfold(Packed { gaps, colours });
                    ranking.within(board.gaps)(board.colours)
                };
                sift_by_rank(arrivals, words, |entry| rank_of(entry.colours(layout)));
            }
            Self::Bitmap { ranking, words, .. } => {
                let rank_of = ranking.within(gaps);
                sift_by_rank(arrivals, words, |entry| rank_of(entry.colours(layout)));
            }
            Self::Lists { lists, .. } => {
                let mut found = Vec::new();
                for list in lists.iter().rev() {
                    let mut rest = &list.entries[..];
                    arrivals.retain(|entry| {
                        let board = Packed { gaps, colours: entry.colours(layout) };
                        rest = gallop(rest, board);
                        let known = rest.first().filter(|(other, _)| *other == board);
                        if let Some(&(_, target)) = known.filter(|_| layout.tags == Tags::Sources) {
                            found.push((entry.tag(layout) as u32, target));
                        }
                        known.is_none()
                    });
                }
                returns.extend_from_slice(&found)?;
            }
        }
        Ok(())
    }

    pub(super) fn remember<E: Entry>(&mut self, layer: &Layer<E>, resources: &Resources) -> Result<()> {
        let Self::Lists { lists, reversible } = self else { return Ok(()) };
        // Most layers by cost may be empty.
        if layer.pages.is_empty() {
            return Ok(());
        }
        // If every move can be taken back, none leads further back than one layer.
        if *reversible && lists.len() == 2 {
            lists.remove(0);
        }
        let mut entries = Buffer::with_capacity(layer.len(), resources)?;
        for page in &layer.pages {
            for (gaps, offsets) in page.groups() {
                entries.extend(
                    offsets.map(|offset| (Packed { gaps, colours: page.colours(offset) }, page.tag(offset) as u32)),
                )?;
            }
        }
        let mut newest = SeenBoards { entries };
        // Each list is at least twice the next, so a board is copied and sought a logarithmic number of times.
        while let Some(mut older) = lists.pop_if(|older| !*reversible && older.entries.len() < 2 * newest.entries.len())
        {
            older.absorb(&newest.entries)?;
            newest = older;
        }
        lists.push(newest);
        Ok(())
    }
}

/// Keeps the arrivals whose bits are clear, and sets those.
fn sift_by_rank<E: Entry>(arrivals: &mut Arrivals<E>, words: &[AtomicU64], rank_of: impl Fn(E) -> u64) {
    let bit_of = |entry: E| {
        let rank = rank_of(entry);
        (&words[(rank / 64) as usize], 1 << (rank % 64))
    };
    // All arrivals at a board are in this chunk, so no other thread asks for these bits.
    // Testing them all before setting any keeps branches out of the loop, and reads overlap.
    arrivals.retain(|entry| {
        let (word, bit) = bit_of(entry);
        word.load(Relaxed) & bit == 0
    });
    for (word, bit) in arrivals.entries().iter().copied().map(bit_of) {
        word.fetch_or(bit, Relaxed);
    }
}

impl SeenBoards {
    /// Merges from the back, which needs no second buffer.
    fn absorb(&mut self, newer: &[(Packed, u32)]) -> Result<()> {
        let mut old = self.entries.len();
        self.entries.reserve_exact(newer.len())?;
        self.entries.extend_from_slice(newer)?;
        for (smaller, &entry) in newer.iter().enumerate().rev() {
            while old > 0 && self.entries[old - 1].0 > entry.0 {
                self.entries[old + smaller] = self.entries[old - 1];
                old -= 1;
            }
            self.entries[old + smaller] = entry;
        }
        Ok(())
    }
}

/// Skips the entries before `board`, in time logarithmic in their number.
fn gallop(entries: &[(Packed, u32)], board: Packed) -> &[(Packed, u32)] {
    let mut reach = 1;
    while reach < entries.len() && entries[reach - 1].0 < board {
        reach *= 2;
    }
    &entries[entries[..reach.min(entries.len())].partition_point(|(other, _)| *other < board)..]
}
