//! A layer once it is built, and what is counted on the way.

use super::entry::Entry;
use super::page::Page;
use crate::engine::counts::Counts;
use crate::puzzle::{MoveTable, Packed};
use crate::resources::Buffer;
use crate::{Resources, Result, parallel};

/// Boards, moves from them, and boards other than a goal that have no move: of the whole graph, mirror images included.
#[derive(Clone, Copy, Default, Debug, PartialEq, Eq)]
pub(crate) struct Totals {
    pub(crate) states: u64,
    pub(crate) edges: u64,
    pub(crate) stuck: u64,
}

impl Totals {
    /// The search must be finished.
    pub(crate) fn sizes(self) -> Counts {
        Counts {
            states: Some(self.states.into()),
            edges: Some(self.edges.into()),
            dead_ends: Some(self.stuck.into()),
            ..Counts::default()
        }
    }
}

impl std::ops::AddAssign for Totals {
    // Each unit was produced by a machine operation, so 2^64 is centuries away.
    fn add_assign(&mut self, other: Self) {
        self.states += other.states;
        self.edges += other.edges;
        self.stuck += other.stuck;
    }
}

/// The new boards of one layer, in order. It may be empty while later ones are not.
pub(crate) struct Layer<'t, E> {
    pub(crate) index: usize,
    pub(crate) pages: Vec<Page<'t, E>>,
    /// Where sources are kept, the moves that led back to earlier boards, as (source, target).
    pub(crate) returns: Buffer<(u32, u32)>,
}

impl<'t, E: Entry> Layer<'t, E> {
    pub(crate) fn len(&self) -> usize {
        self.pages.iter().map(Page::len).sum()
    }

    /// The goals that it holds, in order.
    pub(crate) fn goals(&self, table: &MoveTable) -> Vec<Packed> {
        let mut goals = table.goals_among(self.pages.iter().flat_map(Page::groups).map(|(gaps, _)| gaps));
        goals.retain(|&goal| self.tag_of(goal).is_some());
        goals
    }

    /// The tags of those goals.
    pub(crate) fn tags_of_goals(&self, table: &MoveTable) -> Vec<u64> {
        self.goals(table).into_iter().filter_map(|goal| self.tag_of(goal)).collect()
    }

    /// A board's tag, if the layer has the board.
    pub(crate) fn tag_of(&self, board: Packed) -> Option<u64> {
        Page::tag_in(&self.pages, board)
    }

    /// The number of boards before this one, if the layer has it.
    pub(crate) fn position(&self, board: Packed) -> Option<usize> {
        let (earlier, rest) = self.pages.split_at(self.pages.partition_point(|page| page.last() < board));
        let offset = rest.first()?.find(board)?;
        Some(earlier.iter().map(Page::len).sum::<usize>() + offset)
    }

    /// Copies its boards and their tags, without their moves, for [`Page::tag_in`] to search later.
    pub(crate) fn copy_pages(&self, resources: &Resources) -> Result<Vec<Page<'t, E>>> {
        parallel::try_map(&self.pages, |page| page.copy(resources))
    }

    /// Tags the boards with consecutive numbers, of which a tag keeps the low bits.
    pub(crate) fn number_from(&mut self, mut first: u32) {
        for page in &mut self.pages {
            let mask = E::number_mask(page.layout);
            page.retag(|offset| (first.wrapping_add(offset as u32) & mask).into());
            first = first.wrapping_add(page.len() as u32);
        }
    }
}
