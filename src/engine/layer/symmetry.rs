//! Mirror symmetry: of two mirrored groups, only the one with the higher gaps is stored. A group
//! that is its own image is stored whole.

use std::cmp::Ordering;

use rayon::prelude::*;

use super::Setting;
use super::entry::Entry;
use super::feed::Feed;
use super::writer::PageWriter;
use crate::Result;
use crate::puzzle::Mirror;

fn standing(mirror: Mirror, gaps: u64) -> Ordering {
    gaps.cmp(&mirror.reverse(gaps))
}

/// How many boards of the whole graph a stored board stands for.
pub(super) fn images(mirror: Option<Mirror>, gaps: u64) -> u64 {
    if mirror.is_some_and(|mirror| standing(mirror, gaps).is_ne()) { 2 } else { 1 }
}

/// Drops the feeds into groups that are not stored, and adds those from such groups.
///
/// No arrival is lost: a move out of an unstored group is the image of a move out of a stored one.
/// Images come out of order and are sorted here, but only moves across the middle have any.
pub(super) fn reflect<'t, E: Entry>(feeds: &mut Vec<Feed<'t, E>>, setting: &Setting<'t, E>) -> Result<()> {
    let Some(mirror) = setting.mirror else { return Ok(()) };
    let crosses = |feed: &&Feed<E>| standing(mirror, feed.first.gaps).is_le() && standing(mirror, feed.source_gaps()).is_gt();
    let count = feeds.iter().filter(crosses).count();
    let _claim = setting.resources.claim_for::<Feed<E>>(2 * count)?;
    let mut crossing: Vec<_> = feeds.iter().filter(crosses).collect();
    crossing.sort_unstable_by_key(|feed| feed.first.gaps);

    let groups: Vec<_> = crossing.chunk_by(|x, y| x.first.gaps == y.first.gaps).collect();
    let groups_a_task = (groups.len() * setting.resources.tuning.page_size / arrivals(&crossing).max(1)).max(1);
    let write_groups = |groups: &[&[&Feed<E>]]| {
        let mut writer = PageWriter::relay(setting);
        for feeds in groups {
            let count = arrivals(feeds);
            let _claim = setting.resources.claim_for::<E>(2 * count)?;
            let mut buffer = vec![E::default(); 2 * count];
            let (images, spare) = buffer.split_at_mut(count);
            sort_images(feeds, images, spare, mirror, setting);
            writer.write(mirror.reverse(feeds[0].first.gaps), images, &[])?;
        }
        Ok(writer.finish()?.0)
    };
    let pages = groups.par_chunks(groups_a_task).map(write_groups).collect::<Result<Vec<_>>>()?;

    feeds.retain(|feed| standing(mirror, feed.first.gaps).is_ge());
    feeds.extend(pages.into_iter().flatten().flat_map(Feed::from_page));
    Ok(())
}

fn arrivals<E: Entry>(feeds: &[&Feed<E>]) -> usize {
    feeds.iter().map(|feed| feed.count()).sum()
}

/// Fills `out` with the images of what the feeds bring to one group, by a merge sort over the feeds.
fn sort_images<E: Entry>(feeds: &[&Feed<E>], out: &mut [E], spare: &mut [E], mirror: Mirror, setting: &Setting<E>) {
    if feeds.len() == 1 || out.len() <= setting.resources.tuning.page_size / 8 {
        setting.with_arrivals(|arrivals| {
            feeds.iter().for_each(|feed| arrivals.add(setting.kernel, feed.pattern(), feed.sources()));
            out.copy_from_slice(arrivals.entries());
        });
        return setting.kernel.reflect(out, spare, feeds[0].first.gaps, mirror, setting.format);
    }
    let (left_feeds, right_feeds) = feeds.split_at(feeds.len() / 2);
    let middle = arrivals(left_feeds);
    let ((left, right), (left_spare, right_spare)) = (spare.split_at_mut(middle), out.split_at_mut(middle));
    rayon::join(
        || sort_images(left_feeds, left, left_spare, mirror, setting),
        || sort_images(right_feeds, right, right_spare, mirror, setting),
    );
    setting.kernel.merge(left, right, out);
}
