//! Pages: the fixed-size pieces that a layer is stored in, and the survey of their moves.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Setting, Totals, feed};
use crate::Result;
use crate::puzzle::{Packed, Swap};
use crate::resources::Claim;

/// Consecutive boards of a layer, 12 bytes each. Never empty.
pub(crate) struct Page<'t> {
    pub(crate) colours: Vec<u64>,
    pub(crate) tags: Vec<u32>,
    /// Arrivals after a board's first, as (offset, tag), rising.
    pub(crate) repeats: Vec<(u32, u32)>,
    /// Each group's gaps, and the offset where it ends.
    groups: Vec<(u64, usize)>,
    exits: Vec<Exit<'t>>,
    pool: Arc<Pool>,
    claim: Claim,
}

/// One swap that is legal on some boards of one group, from the first of them to the last.
#[derive(Clone, Copy)]
pub(super) struct Exit<'t> {
    pub(super) swap: &'t Swap,
    pub(super) start: u16,
    pub(super) end: u16,
    /// How many of those boards it is legal on.
    pub(super) count: u16,
    group: u16,
}

impl<'t> Page<'t> {
    pub(crate) fn len(&self) -> usize {
        self.colours.len()
    }

    /// Each group's gaps and offsets.
    pub(crate) fn groups(&self) -> impl Iterator<Item = (u64, Range<usize>)> {
        self.groups.iter().scan(0, |start, &(gaps, end)| Some((gaps, std::mem::replace(start, end)..end)))
    }

    pub(super) fn last(&self) -> Packed {
        Packed { gaps: self.groups[self.groups.len() - 1].0, colours: self.colours[self.len() - 1] }
    }

    pub(super) fn find(&self, board: Packed) -> Option<usize> {
        let (_, offsets) = self.groups().find(|&(gaps, _)| gaps == board.gaps)?;
        Some(offsets.start + self.colours[offsets].binary_search(&board.colours).ok()?)
    }

    pub(super) fn gaps_of(&self, exit: &Exit) -> u64 {
        self.groups[usize::from(exit.group)].0
    }

    pub(super) fn take_exits(&mut self) -> Vec<Exit<'t>> {
        std::mem::take(&mut self.exits)
    }
}

impl Drop for Page<'_> {
    fn drop(&mut self) {
        let buffers = (std::mem::take(&mut self.colours), std::mem::take(&mut self.tags));
        self.pool.shelf().spare.push(buffers);
    }
}

/// Spent pages, kept for reuse: fresh memory costs more in page faults than its boards do.
#[derive(Default)]
pub(super) struct Pool(Mutex<Shelf>);

#[derive(Default)]
struct Shelf {
    spare: Vec<(Vec<u64>, Vec<u32>)>,
    claims: Vec<Claim>,
}

impl Pool {
    fn shelf(&self) -> std::sync::MutexGuard<'_, Shelf> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn empty_page<'t>(setting: &Setting) -> Result<Page<'t>> {
    let (resources, size) = (setting.resources, setting.resources.tuning.page_size);
    resources.check_stop()?;
    let spare = setting.pool.shelf().spare.pop();
    let (mut colours, mut tags) = if let Some(buffers) = spare {
        buffers
    } else {
        let claim = resources.claim(size * (size_of::<u64>() + size_of::<u32>()))?;
        setting.pool.shelf().claims.push(claim);
        (Vec::with_capacity(size), Vec::with_capacity(size))
    };
    colours.clear();
    tags.clear();
    let (pool, claim) = (Arc::clone(&setting.pool), resources.claim_for::<Page>(1)?);
    Ok(Page { colours, tags, repeats: Vec::new(), groups: Vec::new(), exits: Vec::new(), pool, claim })
}

/// Fills pages with rising boards, and surveys each while it is still in the cache.
pub(super) struct PageWriter<'s, 't> {
    setting: &'s Setting<'t>,
    /// Whether the boards are only passed on to the layer being built, as they are.
    relays: bool,
    open: Option<Page<'t>>,
    full: Vec<Page<'t>>,
    totals: Totals,
    /// One bit a board: where the swap in hand is legal, and where any was.
    legal: Vec<u64>,
    movable: Vec<u64>,
}

impl<'s, 't> PageWriter<'s, 't> {
    pub(super) fn new(setting: &'s Setting<'t>) -> Self {
        let (legal, movable) = Default::default();
        Self { setting, relays: false, open: None, full: Vec::new(), totals: Totals::default(), legal, movable }
    }

    /// A writer whose pages have one exit a group, which leaves the boards as they are.
    pub(super) fn relay(setting: &'s Setting<'t>) -> Self {
        Self { relays: true, ..Self::new(setting) }
    }

    /// Appends boards of one group. `repeats` are (index into `colours`, tag), rising.
    pub(super) fn write(&mut self, gaps: u64, colours: &[u64], tags: &[u32], mut repeats: &[(u32, u32)]) -> Result<()> {
        let size = self.setting.resources.tuning.page_size;
        let mut done = 0;
        while done < colours.len() {
            let page = match &mut self.open {
                Some(page) => page,
                vacant => vacant.insert(empty_page(self.setting)?),
            };
            let end = colours.len().min(done + size - page.len());
            let (here, later) = repeats.split_at(repeats.partition_point(|&(index, _)| (index as usize) < end));
            let shift = (page.len() as u32).wrapping_sub(done as u32);
            page.repeats.extend(here.iter().map(|&(index, tag)| (index.wrapping_add(shift), tag)));
            page.colours.extend_from_slice(&colours[done..end]);
            page.tags.extend_from_slice(&tags[done..end]);
            page.groups.pop_if(|group| group.0 == gaps);
            page.groups.push((gaps, page.len()));
            (done, repeats) = (end, later);
            if page.len() == size {
                self.close()?;
            }
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<(Vec<Page<'t>>, Totals)> {
        self.close()?;
        Ok((self.full, self.totals))
    }

    fn close(&mut self) -> Result<()> {
        let Some(mut page) = self.open.take() else { return Ok(()) };
        let mut exits = Vec::new();
        for (group, (gaps, offsets)) in page.groups().enumerate() {
            let (start, end) = (offsets.start as u16, offsets.end as u16);
            let whole = Exit { swap: &Swap::STAY, start, end, count: end - start, group: group as u16 };
            if self.relays {
                exits.push(whole);
            } else {
                self.survey(gaps, &page.colours[offsets], whole, &mut exits);
            }
        }
        exits.shrink_to_fit();
        page.groups.shrink_to_fit();
        page.repeats.shrink_to_fit();
        page.claim.grow(size_of_val(&exits[..]) + size_of_val(&page.groups[..]) + size_of_val(&page.repeats[..]))?;
        page.exits = exits;
        self.full.push(page);
        Ok(())
    }

    /// Counts the moves and the stuck boards of one group, and notes its exits.
    fn survey(&mut self, gaps: u64, colours: &[u64], whole: Exit<'t>, exits: &mut Vec<Exit<'t>>) {
        let words = colours.len().div_ceil(64);
        self.legal.resize(words, 0);
        self.movable.clear();
        self.movable.resize(words, 0);
        let (mut edges, mut all_move) = (0, false);
        for swap in self.setting.table.swaps(gaps) {
            let exit = match swap.verdict_on_sorted(colours) {
                Some(false) => continue,
                Some(true) => {
                    all_move = true;
                    Exit { swap, ..whole }
                }
                None => {
                    let count = self.setting.kernel.mark(colours, swap, &mut self.legal) as u16;
                    self.movable.iter_mut().zip(&self.legal).for_each(|(movable, legal)| *movable |= legal);
                    let Some(span) = span_of_ones(&self.legal) else { continue };
                    Exit { swap, start: whole.start + span.start, end: whole.start + span.end, count, ..whole }
                }
            };
            edges += u64::from(exit.count);
            exits.push(exit);
        }
        let states = colours.len() as u64;
        let movable = if all_move { states } else { self.movable.iter().map(|word| u64::from(word.count_ones())).sum() };
        let weight = feed::images(self.setting.mirror, gaps);
        self.totals += Totals { states: weight * states, edges: weight * edges, stuck: weight * (states - movable) };
    }
}

/// From the first set bit to just past the last.
fn span_of_ones(words: &[u64]) -> Option<Range<u16>> {
    let first = words.iter().position(|&word| word != 0)?;
    let last = words.iter().rposition(|&word| word != 0)?;
    Some(64 * first as u16 + words[first].trailing_zeros() as u16..64 * last as u16 + words[last].ilog2() as u16 + 1)
}
