//! Merges a layer's feeds into its pages, in parallel over ranges of boards.

use rayon::prelude::*;

use super::entry::{Entry, Tags};
use super::feed::Feed;
use super::page::Page;
use super::seen::Seen;
use super::setting::Setting;
use super::stored::Totals;
use super::symmetry::MirroredMoves;
use super::writer::PageWriter;
use crate::puzzle::Packed;
use crate::resources::Buffer;
use crate::{Result, parallel};

/// More tasks than threads even out the load; each leaves one page partly empty.
const TASKS_A_THREAD: usize = 4;

/// What a feed costs before its first board, in boards.
const FEED_COST: usize = 16;

/// The standard library's sort is quicker than rayon's until there are this many.
const FEEDS_SORTED_ALONE: usize = 1 << 14;

pub(super) struct Expansion<'t, E> {
    pub(super) pages: Vec<Page<'t, E>>,
    pub(super) returns: Buffer<(u32, u32)>,
    pub(super) totals: Totals,
}

/// The work between two boards. Tasks share no board, so the result does not depend on the cuts.
struct Task<'f, 't, E> {
    /// Feeds that began in an earlier task, less what that one takes.
    carried: Vec<Feed<'t, E>>,
    /// The task empties these as it goes, which frees spent pages for its own output.
    feeds: &'f mut [Option<Feed<'t, E>>],
    end: Option<Packed>,
}

impl<E> Expansion<'_, E> {
    fn followed_by(mut self, later: Self) -> Result<Self> {
        self.pages.extend(later.pages);
        self.returns.extend_from_slice(&later.returns)?;
        self.totals += later.totals;
        Ok(self)
    }
}

pub(super) fn expand<'t, E: Entry>(
    mut feeds: Buffer<Feed<'t, E>>,
    setting: &Setting<'t, E>,
    seen: &Seen,
) -> Result<Expansion<'t, E>> {
    // Sorting the mirror images does not split well, so the groups that get none go on meanwhile.
    let Some(crossing) = MirroredMoves::take_from(&mut feeds, setting)? else {
        return merge_feeds(feeds, setting, seen);
    };
    let last = crossing.last_group();
    let mut near = feeds.split_off_where(|feed| feed.first.gaps <= last)?;
    let (near, far) = rayon::join(
        || {
            near.extend(crossing.reflect(setting)?)?;
            merge_feeds(near, setting, seen)
        },
        || merge_feeds(feeds, setting, seen),
    );
    near?.followed_by(far?)
}

fn merge_feeds<'t, E: Entry>(
    mut feeds: Buffer<Feed<'t, E>>,
    setting: &Setting<'t, E>,
    seen: &Seen,
) -> Result<Expansion<'t, E>> {
    let place = |feed: &Feed<E>| feed.first.sort_key();
    if feeds.len() < FEEDS_SORTED_ALONE {
        feeds.sort_unstable_by_key(place)
    } else {
        feeds.par_sort_unstable_by_key(place)
    }
    let cuts = cuts(&feeds, setting.resources.tuning.page_size);
    let mut waiting = Buffer::collect(feeds.drain().map(Some), setting.resources)?;
    drop(feeds);
    let parts = parallel::try_map(tasks(&mut waiting, &cuts), |task| run(task, setting, seen))?;
    let nothing = Expansion { pages: Vec::new(), returns: Buffer::new(setting.resources), totals: Totals::default() };
    parts.into_iter().try_fold(nothing, Expansion::followed_by)
}

/// Where each task after the first begins: the index of a feed, and its first board.
fn cuts<E: Entry>(feeds: &[Feed<E>], page_size: usize) -> Vec<(usize, Packed)> {
    let total: usize = feeds.iter().map(|feed| feed.count() + FEED_COST).sum();
    let share = (total / (TASKS_A_THREAD * rayon::current_num_threads())).max(page_size);
    let (mut cuts, mut load) = (Vec::new(), 0);
    for (index, feed) in feeds.iter().enumerate() {
        if load >= share {
            cuts.push((index, feed.first));
            load = 0;
        }
        load += feed.count() + FEED_COST;
    }
    cuts
}

fn tasks<'f, 't, E: Entry>(mut feeds: &'f mut [Option<Feed<'t, E>>], cuts: &[(usize, Packed)]) -> Vec<Task<'f, 't, E>> {
    let mut tasks = Vec::with_capacity(cuts.len() + 1);
    let mut end = None;
    for &(index, start) in cuts.iter().rev() {
        let (earlier, own) = feeds.split_at_mut(index);
        let same_group = earlier.iter().flatten().rev().take_while(|feed| feed.first.gaps == start.gaps);
        let mut carried: Vec<_> = same_group.filter(|feed| feed.reaches(start)).cloned().collect();
        for feed in &mut carried {
            feed.take_before(Some(start.colours));
        }
        tasks.push(Task { carried, feeds: own, end });
        (feeds, end) = (earlier, Some(start));
    }
    tasks.push(Task { carried: Vec::new(), feeds, end });
    tasks.reverse();
    tasks
}

/// Works through a task in chunks of about a page, each within one group.
fn run<'t, E: Entry>(task: Task<'_, 't, E>, setting: &Setting<'t, E>, seen: &Seen) -> Result<Expansion<'t, E>> {
    let Task { carried: mut active, feeds, end } = task;
    let mut waiting = feeds.iter_mut().filter_map(Option::take).peekable();
    let mut writer = PageWriter::new(setting);
    let (mut repeats, mut returns) = (Vec::new(), Buffer::new(setting.resources));
    setting.with_arrivals(|arrivals| -> Result<()> {
        while let Some(gaps) = waiting.peek().map(|feed| feed.first.gaps) {
            let mut load = 0;
            while load < setting.resources.tuning.page_size
                && let Some(feed) = waiting.next_if(|feed| feed.first.gaps == gaps)
            {
                load += feed.count();
                active.push(feed);
            }
            let next = waiting.peek().map(|feed| feed.first).or(end);
            let bound = next.filter(|next| next.gaps == gaps).map(|next| next.colours);

            arrivals.clear();
            active.sort_unstable_by_key(|feed| (feed.stream(), feed.first));
            for feed in &mut active {
                arrivals.add(setting.kernel, feed.pattern(), feed.take_before(bound));
            }
            active.retain(|feed| !feed.sources().is_empty());
            arrivals.merge(setting.kernel);
            if setting.layout.tags == Tags::Sources {
                seen.sift(gaps, arrivals, setting.layout, &mut returns)?;
                arrivals.set_repeats_aside(setting.layout, &mut repeats);
            } else {
                arrivals.add_up_repeats(setting.kernel, setting.layout);
                seen.sift(gaps, arrivals, setting.layout, &mut returns)?;
            }
            writer.write(gaps, arrivals.entries(), &repeats)?;
        }
        Ok(())
    })?;
    let (pages, totals) = writer.finish()?;
    Ok(Expansion { pages, returns, totals })
}
