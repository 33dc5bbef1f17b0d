//! Feeds: sorted lists of arrivals at one group.

use std::sync::Arc;

use super::entry::{Entry, Pattern};
use super::page::{Exit, Page};
use crate::puzzle::Packed;

/// The boards that one swap makes from a stretch of one page, which it keeps alive.
#[derive(Clone)]
pub(super) struct Feed<'t, E> {
    /// The first board to arrive. Feeds are merged in this order.
    pub(super) first: Packed,
    page: Arc<Page<'t, E>>,
    exit: Exit<'t>,
}

impl<'t, E: Entry> Feed<'t, E> {
    /// One feed for each exit of a page.
    pub(super) fn from_page(mut page: Page<'t, E>) -> impl Iterator<Item = Self> {
        let exits = std::mem::take(&mut page.exits);
        let page = Arc::new(page);
        exits.into_iter().map(move |exit| {
            let source = Packed { gaps: page.gaps_of(&exit), colours: page.colours(exit.start.into()) };
            Self { first: exit.swap.apply(source), page: Arc::clone(&page), exit }
        })
    }

    /// How many layers after its page's the boards arrive.
    pub(super) fn rise(&self) -> usize {
        self.exit.swap.rise
    }

    pub(super) fn pattern(&self) -> Pattern<E> {
        Pattern::new(self.exit.swap, self.page.layout)
    }

    /// Feeds of one swap to one group follow each other without overlap, and share this value.
    pub(super) fn stream(&self) -> usize {
        std::ptr::from_ref(self.exit.swap).addr()
    }

    pub(super) fn source_gaps(&self) -> u64 {
        self.page.gaps_of(&self.exit)
    }

    /// The boards still to be moved, and those between them that cannot be.
    pub(super) fn sources(&self) -> &[E] {
        &self.page.entries[self.exit.start.into()..self.exit.end.into()]
    }

    /// How many boards arrive in all.
    pub(super) fn count(&self) -> usize {
        self.exit.count.into()
    }

    /// Whether any board arrives at `bound` or after it, in `bound`'s group.
    pub(super) fn reaches(&self, bound: Packed) -> bool {
        self.first.gaps == bound.gaps
            && self.page.colours(usize::from(self.exit.end) - 1) ^ self.exit.swap.flip >= bound.colours
    }

    /// Takes off the sources of the boards that arrive before `bound`, or of all.
    pub(super) fn take_before(&mut self, bound: Option<u64>) -> &[E] {
        let sources = &self.page.entries[self.exit.start.into()..self.exit.end.into()];
        let (offset, layout) = (self.exit.swap.offset(), self.page.layout);
        // Both ends are legal, so the sum cannot wrap for any board between them.
        let is_early = |source: &E| bound.is_none_or(|bound| source.colours(layout).wrapping_add(offset) < bound);
        let taken = if sources.last().is_none_or(is_early) { sources.len() } else { sources.partition_point(is_early) };
        self.exit.start += taken as u16;
        &sources[..taken]
    }
}
