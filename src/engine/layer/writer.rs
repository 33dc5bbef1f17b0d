//! Fills pages with rising boards, and surveys their moves while they are still in the cache.

use super::entry::{Entry, Pattern};
use super::page::{Exit, Page};
use super::setting::Setting;
use super::stored::Totals;
use crate::Result;
use crate::puzzle::Swap;

pub(super) struct PageWriter<'s, 't, E: Entry> {
    setting: &'s Setting<'t, E>,
    /// Whether the boards are only passed on to the layer being built, as they are.
    relays: bool,
    open: Option<Page<'t, E>>,
    full: Vec<Page<'t, E>>,
    totals: Totals,
    /// The swaps that are legal on only some boards of the group in hand.
    swaps: Vec<&'t Swap>,
    patterns: Vec<Pattern<E>>,
    counts: Vec<usize>,
}

impl<'s, 't, E: Entry> PageWriter<'s, 't, E> {
    pub(super) fn new(setting: &'s Setting<'t, E>) -> Self {
        let (full, totals, swaps, patterns, counts) = Default::default();
        Self { setting, relays: false, open: None, full, totals, swaps, patterns, counts }
    }

    /// A writer whose pages have one exit a group, which leaves the boards as they are.
    pub(super) fn relay(setting: &'s Setting<'t, E>) -> Self {
        Self { relays: true, ..Self::new(setting) }
    }

    /// Appends boards of one group. `repeats` are (index into `entries`, tag), rising.
    pub(super) fn write(&mut self, gaps: u64, entries: &[E], mut repeats: &[(u32, u32)]) -> Result<()> {
        let size = self.setting.resources.tuning.page_size;
        let mut done = 0;
        while done < entries.len() {
            let page = match &mut self.open {
                Some(page) => page,
                vacant => vacant.insert(Page::empty(&self.setting.pool, self.setting.layout, self.setting.resources)?),
            };
            let end = entries.len().min(done + size - page.len());
            let (here, later) = repeats.split_at(repeats.partition_point(|&(index, _)| (index as usize) < end));
            let shift = (page.len() as u32).wrapping_sub(done as u32);
            page.repeats.extend(here.iter().map(|&(index, tag)| (index.wrapping_add(shift), tag)));
            page.entries.extend_from_slice(&entries[done..end])?;
            page.groups.pop_if(|group| group.0 == gaps);
            page.groups.push((gaps, page.len()));
            (done, repeats) = (end, later);
            if page.len() == size {
                self.close()?;
            }
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<(Vec<Page<'t, E>>, Totals)> {
        self.close()?;
        Ok((self.full, self.totals))
    }

    fn close(&mut self) -> Result<()> {
        let Some(mut page) = self.open.take() else { return Ok(()) };
        let mut exits = Vec::with_capacity(4 * page.groups.len());
        for (group, (gaps, offsets)) in page.groups().enumerate() {
            let (start, end) = (offsets.start as u16, offsets.end as u16);
            let whole = Exit { swap: &Swap::STAY, start, end, count: end - start, group: group as u16 };
            if self.relays {
                exits.push(whole);
            } else {
                self.survey(gaps, &page.entries[offsets], whole, &mut exits);
            }
        }
        let lists = exits.capacity() * size_of::<Exit>() + page.groups.capacity() * size_of::<(u64, usize)>();
        page.overhead.grow(size_of::<Page<E>>() + lists + page.repeats.capacity() * size_of::<(u32, u32)>())?;
        page.exits = exits;
        self.full.push(page);
        Ok(())
    }

    /// Counts the moves and the stuck boards of one group, and notes its exits.
    fn survey(&mut self, gaps: u64, entries: &[E], whole: Exit<'t>, exits: &mut Vec<Exit<'t>>) {
        let Setting { table, layout, kernel, mirror, .. } = *self.setting;
        let (first, last) = (entries[0].colours(layout), entries[entries.len() - 1].colours(layout));
        let earlier_exits = exits.len();
        self.swaps.clear();
        for swap in table.swaps(gaps) {
            match swap.verdict_between(first, last) {
                Some(false) => {}
                Some(true) => exits.push(Exit { swap, ..whole }),
                None => self.swaps.push(swap),
            }
        }
        let all_move = exits.len() > earlier_exits;

        self.patterns.clear();
        self.patterns.extend(self.swaps.iter().map(|swap| Pattern::new(swap, layout)));
        self.counts.clear();
        self.counts.resize(self.swaps.len(), 0);
        let movable = kernel.survey(entries, &self.patterns, &mut self.counts);
        for ((swap, pattern), &count) in
            self.swaps.iter().zip(&self.patterns).zip(&self.counts).filter(|&(_, &count)| count > 0)
        {
            let span = kernel.span(entries, *pattern);
            let (start, end) = (whole.start + span.start as u16, whole.start + span.end as u16);
            exits.push(Exit { swap, start, end, count: count as u16, ..whole });
        }

        let edges: u64 = exits[earlier_exits..].iter().map(|exit| u64::from(exit.count)).sum();
        let stuck = if all_move { 0 } else { entries.len() - movable };
        // A stored group stands for its mirror image too, unless it is that itself.
        let weight = if mirror.is_some_and(|mirror| mirror.reverse(gaps) != gaps) { 2 } else { 1 };
        self.totals +=
            Totals { states: weight * entries.len() as u64, edges: weight * edges, stuck: weight * stuck as u64 };
    }
}
