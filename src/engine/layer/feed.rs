//! Feeds: sorted lists of arrivals at one group, and their reflection under mirror symmetry.

use std::cmp::Ordering;
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::Setting;
use super::page::{Exit, Page, PageWriter};
use crate::Result;
use crate::puzzle::{Mirror, Packed, Swap};

/// The boards that one swap makes from a stretch of one page, which it keeps alive.
#[derive(Clone)]
pub(super) struct Feed<'t> {
    /// The first board to arrive. Feeds are merged in this order.
    pub(super) first: Packed,
    page: Arc<Page<'t>>,
    exit: Exit<'t>,
}

impl<'t> Feed<'t> {
    pub(super) fn new(page: &Arc<Page<'t>>, exit: Exit<'t>) -> Self {
        let source = Packed { gaps: page.gaps_of(&exit), colours: page.colours[usize::from(exit.start)] };
        Self { first: exit.swap.apply(source), page: Arc::clone(page), exit }
    }

    /// The feeds of pages from [`PageWriter::relay`].
    pub(super) fn relay(pages: Vec<Page<'t>>) -> impl Iterator<Item = Self> {
        pages.into_iter().flat_map(|mut page| {
            let exits = page.take_exits();
            let page = Arc::new(page);
            exits.into_iter().map(move |exit| Self::new(&page, exit))
        })
    }

    pub(super) fn swap(&self) -> &'t Swap {
        self.exit.swap
    }

    /// How many boards arrive in all.
    pub(super) fn count(&self) -> usize {
        usize::from(self.exit.count)
    }

    pub(super) fn is_spent(&self) -> bool {
        self.exit.start == self.exit.end
    }

    fn offsets(&self) -> Range<usize> {
        usize::from(self.exit.start)..usize::from(self.exit.end)
    }

    /// Whether any board arrives at `bound` or after it, in `bound`'s group.
    pub(super) fn reaches(&self, bound: Packed) -> bool {
        self.first.gaps == bound.gaps && self.page.colours[self.offsets().end - 1] ^ self.swap().flip >= bound.colours
    }

    /// Takes off the sources of the boards that arrive before `bound`, or of all.
    pub(super) fn take_before(&mut self, bound: Option<u64>) -> (&[u64], &[u32]) {
        let (offsets, offset) = (self.offsets(), self.swap().offset());
        let (colours, tags) = (&self.page.colours[offsets.clone()], &self.page.tags[offsets]);
        // Both ends are legal, so the sum cannot wrap for any board between them.
        let is_early = |source: &u64| bound.is_none_or(|bound| source.wrapping_add(offset) < bound);
        let taken = if colours.last().is_none_or(is_early) { colours.len() } else { colours.partition_point(is_early) };
        self.exit.start += taken as u16;
        (&colours[..taken], &tags[..taken])
    }
}

/// Of two mirrored groups, the one with the higher gaps is stored. On a row its boards differ
/// mostly in the low bits, far from the gap, so that long stretches of them move alike.
fn standing(mirror: Mirror, gaps: u64) -> Ordering {
    gaps.cmp(&mirror.reverse(gaps))
}

/// How many boards of the whole graph a stored board stands for. A group that is its own image is
/// stored whole.
pub(super) fn images(mirror: Option<Mirror>, gaps: u64) -> u64 {
    if mirror.is_some_and(|mirror| standing(mirror, gaps).is_ne()) { 2 } else { 1 }
}

/// Drops the feeds into groups that are not stored, and adds those from such groups.
///
/// No arrival is lost: a move out of an unstored group is the image of a move out of a stored one.
/// Images come out of order and are sorted here, but only moves across the middle have any.
pub(super) fn reflect<'t>(feeds: &mut Vec<Feed<'t>>, setting: &Setting<'t>) -> Result<()> {
    let Some(mirror) = setting.mirror else { return Ok(()) };
    let crosses = |feed: &&Feed| {
        standing(mirror, feed.first.gaps).is_le() && standing(mirror, feed.page.gaps_of(&feed.exit)).is_gt()
    };
    let count = feeds.iter().filter(crosses).count();
    let _claim = setting.resources.claim(count * (size_of::<&Feed>() + size_of::<Feed>()))?;
    let mut crossing: Vec<_> = feeds.iter().filter(crosses).collect();
    crossing.sort_unstable_by_key(|feed| mirror.reverse(feed.first.gaps));

    let page_size = setting.resources.tuning.page_size;
    let groups: Vec<_> = crossing.chunk_by(|x, y| x.first.gaps == y.first.gaps).collect();
    let boards: usize = crossing.iter().map(|feed| feed.count()).sum();
    let groups_a_task = (groups.len() * page_size / boards.max(1)).max(1);
    let write_groups = |groups: &[&[&Feed]]| {
        let mut writer = PageWriter::relay(setting);
        groups.iter().try_for_each(|group| write_images(group, mirror, &mut writer, setting))?;
        Ok(writer.finish()?.0)
    };
    let pages = groups.par_chunks(groups_a_task).map(write_groups).collect::<Result<Vec<_>>>()?;

    feeds.retain(|feed| standing(mirror, feed.first.gaps).is_ge());
    feeds.extend(pages.into_iter().flat_map(Feed::relay));
    Ok(())
}

/// Writes the images of what arrives at one group, in order.
fn write_images(feeds: &[&Feed], mirror: Mirror, writer: &mut PageWriter, setting: &Setting) -> Result<()> {
    let gaps = feeds[0].first.gaps;
    let count = feeds.iter().map(|feed| feed.count()).sum();
    let _claim = setting.resources.claim_for::<(u64, u32)>(count)?;
    let mut images = Vec::with_capacity(count);
    for feed in feeds {
        let (swap, offsets) = (feed.swap(), feed.offsets());
        let sources = feed.page.colours[offsets.clone()].iter().zip(&feed.page.tags[offsets]);
        let image = |(&colours, &tag): (&u64, &u32)| (mirror.of(Packed { gaps, colours: colours ^ swap.flip }).colours, tag);
        images.extend(sources.filter(|&(&colours, _)| swap.is_legal(colours)).map(image));
    }
    images.sort_unstable_by_key(|&(colours, _)| colours);
    images.chunks(setting.resources.tuning.page_size).try_for_each(|chunk| {
        let (colours, tags): (Vec<_>, Vec<_>) = chunk.iter().copied().unzip();
        writer.write(mirror.reverse(gaps), &colours, &tags, &[])
    })
}
