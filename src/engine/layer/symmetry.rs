//! Mirror symmetry: of two mirrored groups, only the one with the higher gaps is stored. A group
//! that is its own image is stored whole.

use std::cmp::Ordering;

use super::entry::Entry;
use super::feed::Feed;
use super::setting::Setting;
use super::writer::PageWriter;
use crate::puzzle::Mirror;
use crate::resources::Buffer;
use crate::{Result, parallel};

fn standing(mirror: Mirror, gaps: u64) -> Ordering {
    gaps.cmp(&mirror.reverse(gaps))
}

/// The moves across the middle, whose images stand in for the moves out of unstored groups.
///
/// No arrival is lost: every move out of an unstored group is the image of one out of a stored group.
pub(super) struct MirroredMoves<'t, E> {
    mirror: Mirror,
    /// By the group that they lead to. Never empty.
    feeds: Buffer<Feed<'t, E>>,
}

impl<'t, E: Entry> MirroredMoves<'t, E> {
    /// Leaves in `feeds` only those into stored groups.
    pub(super) fn take_from(feeds: &mut Buffer<Feed<'t, E>>, setting: &Setting<'t, E>) -> Result<Option<Self>> {
        let Some(mirror) = setting.mirror else { return Ok(None) };
        let crosses =
            |feed: &&Feed<E>| standing(mirror, feed.first.gaps).is_le() && standing(mirror, feed.source_gaps()).is_gt();
        let mut crossing = Buffer::collect(feeds.iter().filter(crosses).cloned(), setting.resources)?;
        crossing.sort_unstable_by_key(|feed| mirror.reverse(feed.first.gaps));
        feeds.retain(|feed| standing(mirror, feed.first.gaps).is_ge());
        Ok((!crossing.is_empty()).then_some(Self { mirror, feeds: crossing }))
    }

    /// The highest group that images arrive at.
    pub(super) fn last_group(&self) -> u64 {
        self.feeds.last().map_or(0, |feed| self.mirror.reverse(feed.first.gaps))
    }

    /// The images, sorted, as feeds.
    pub(super) fn reflect(self, setting: &Setting<'t, E>) -> Result<impl Iterator<Item = Feed<'t, E>> + use<'t, E>> {
        let groups: Vec<_> = self.feeds.chunk_by(|x, y| x.first.gaps == y.first.gaps).collect();
        let groups_a_task = (groups.len() * setting.resources.tuning.page_size / arrivals(&self.feeds)).max(1);
        let write_groups = |groups: &[&[Feed<E>]]| {
            let mut writer = PageWriter::relay(setting);
            for feeds in groups {
                let count = arrivals(feeds);
                let mut buffer = Buffer::zeroed(2 * count, setting.resources)?;
                let (images, spare) = buffer.split_at_mut(count);
                sort_images(feeds, images, spare, self.mirror, setting);
                writer.write(self.mirror.reverse(feeds[0].first.gaps), images, &[])?;
            }
            Ok(writer.finish()?.0)
        };
        let pages = parallel::try_map(groups.chunks(groups_a_task), write_groups)?;
        Ok(pages.into_iter().flatten().flat_map(Feed::from_page))
    }
}

fn arrivals<E: Entry>(feeds: &[Feed<E>]) -> usize {
    feeds.iter().map(Feed::count).sum()
}

/// Fills `out` with the images of what the feeds bring to one group, by a merge sort over the feeds.
fn sort_images<E: Entry>(feeds: &[Feed<E>], out: &mut [E], spare: &mut [E], mirror: Mirror, setting: &Setting<E>) {
    if feeds.len() == 1 || out.len() <= setting.resources.tuning.page_size / 8 {
        setting.with_arrivals(|arrivals| {
            feeds.iter().for_each(|feed| arrivals.add(setting.kernel, feed.pattern(), feed.sources()));
            out.copy_from_slice(arrivals.entries());
        });
        return setting.kernel.reflect(out, spare, feeds[0].first.gaps, mirror, setting.layout);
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
