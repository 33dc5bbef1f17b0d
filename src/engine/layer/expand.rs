//! Merges a layer's feeds into its pages, in parallel over ranges of boards.

use rayon::prelude::*;

use super::feed::Feed;
use super::kernel::Arrivals;
use super::page::{Page, PageWriter};
use super::{Seen, Setting, Tags, Totals};
use crate::Result;
use crate::puzzle::Packed;

/// More tasks than threads even out the load; each leaves one page partly empty.
const TASKS_A_THREAD: usize = 8;

/// What a feed costs before its first board, in boards.
const FEED_COST: usize = 16;

#[derive(Default)]
pub(super) struct Expansion<'t> {
    pub(super) pages: Vec<Page<'t>>,
    pub(super) returns: Vec<(u32, u32)>,
    pub(super) totals: Totals,
}

/// The work between two boards. Tasks share no board, so the result does not depend on the cuts.
struct Task<'f, 't> {
    /// Feeds that began in an earlier task, less what that one takes.
    carried: Vec<Feed<'t>>,
    /// The task empties these as it goes, which frees spent pages for its own output.
    feeds: &'f mut [Option<Feed<'t>>],
    end: Option<Packed>,
}

pub(super) fn expand<'t>(mut feeds: Vec<Feed<'t>>, setting: &Setting<'t>, seen: &Seen) -> Result<Expansion<'t>> {
    feeds.par_sort_unstable_by_key(|feed| feed.first);
    let cuts = cuts(&feeds, setting.resources.tuning.page_size);
    let mut feeds: Vec<_> = feeds.into_iter().map(Some).collect();
    let parts = tasks(&mut feeds, &cuts).into_par_iter().map(|task| run(task, setting, seen));
    let mut whole = Expansion::default();
    for part in parts.collect::<Result<Vec<_>>>()? {
        whole.pages.extend(part.pages);
        whole.returns.extend(part.returns);
        whole.totals += part.totals;
    }
    Ok(whole)
}

/// Where each task after the first begins: the index of a feed, and its first board.
fn cuts(feeds: &[Feed], page_size: usize) -> Vec<(usize, Packed)> {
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

fn tasks<'f, 't>(mut feeds: &'f mut [Option<Feed<'t>>], cuts: &[(usize, Packed)]) -> Vec<Task<'f, 't>> {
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
fn run<'t>(task: Task<'_, 't>, setting: &Setting<'t>, seen: &Seen) -> Result<Expansion<'t>> {
    let Task { carried: mut active, feeds, end } = task;
    let mut waiting = feeds.iter_mut().filter_map(Option::take).peekable();
    let mut writer = PageWriter::new(setting);
    let (mut repeats, mut returns) = (Vec::new(), Vec::new());
    let mut claim = setting.resources.claim(0)?;
    Arrivals::borrow(|arrivals| -> Result<()> {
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
            for feed in &mut active {
                let swap = feed.swap();
                let (colours, tags) = feed.take_before(bound);
                arrivals.add(setting.kernel, swap, colours, tags);
            }
            active.retain(|feed| !feed.is_spent());
            arrivals.merge(setting.kernel);
            seen.sift(gaps, arrivals, (setting.tags == Tags::Sources).then_some(&mut returns));
            repeats.clear();
            match setting.tags {
                Tags::Paths => arrivals.add_up_repeats(setting.kernel),
                Tags::Sources => arrivals.set_repeats_aside(setting.kernel, &mut repeats),
            }
            // Twice, since the tasks' returns are then joined into one list.
            claim.cover(2 * size_of_val(&returns[..]))?;
            writer.write(gaps, arrivals.colours(), arrivals.tags(), &repeats)?;
        }
        Ok(())
    })?;
    let (pages, totals) = writer.finish()?;
    Ok(Expansion { pages, returns, totals })
}
