//! The search itself: one layer after another.

use std::collections::VecDeque;

use super::entry::{Layout, Tags};
use super::expand::{self, Expansion};
use super::feed::Feed;
use super::kernel::Expandable;
use super::seen::Seen;
use super::setting::Setting;
use super::stored::{Layer, Totals};
use super::writer::PageWriter;
use crate::error::Reached;
use crate::puzzle::{Mirror, Model, MoveTable};
use crate::resources::{Buffer, Progress};
use crate::{Resources, Result};

/// The moves that are still to be made. Call [`Self::advance`] and [`Self::queue`] in turn.
///
/// A page lives only until its last move has been made, so memory follows the widest layer.
pub(crate) struct Frontier<'t, E: Expandable> {
    setting: Setting<'t, E>,
    model: Model<'t>,
    seen: Seen,
    /// The feeds of the next layer, of the one after, and so on.
    pending: VecDeque<Buffer<Feed<'t, E>>>,
    layers: usize,
    totals: Totals,
}

impl<'t, E: Expandable> Frontier<'t, E> {
    /// With a `mirror`, only one of each pair of mirrored groups is stored.
    pub(crate) fn new(
        model: Model<'t>,
        table: &'t MoveTable,
        layout: Layout,
        mirror: Option<Mirror>,
        seen: Seen,
        resources: &'t Resources,
    ) -> Self {
        let setting = Setting::new(table, layout, mirror, resources);
        Self { setting, model, seen, pending: VecDeque::new(), layers: 0, totals: Totals::default() }
    }

    /// The next layer, or `None` when no move is left. The first holds the start, tagged 1.
    pub(crate) fn advance(&mut self) -> Result<Option<Layer<'t, E>>> {
        let feeds = if self.layers == 0 {
            self.start()?
        } else if let Some(due) = self.pending.pop_front() {
            due
        } else {
            return Ok(None);
        };
        let Expansion { pages, returns, totals } = expand::expand(feeds, &self.setting, &self.seen)?;
        let index = self.layers;
        self.layers += 1;
        self.totals += totals;
        let (layer, table) = (Layer { index, pages, returns }, self.setting.table);
        let stuck_goals = layer.goals(table).into_iter().filter(|&goal| table.successors(goal).next().is_none());
        self.totals.stuck -= stuck_goals.count() as u64;
        let resources = self.setting.resources;
        resources.report(Progress::Search {
            layer: index,
            boards: self.totals.states,
            memory: resources.memory_used(),
            min_moves_at_least: None,
        });
        Ok(Some(layer))
    }

    fn start(&self) -> Result<Buffer<Feed<'t, E>>> {
        let start = self.setting.table.start;
        let mut writer = PageWriter::relay(&self.setting);
        writer.write(start.gaps, &[E::new(start.colours, 1, self.setting.layout)], &[])?;
        Buffer::collect(writer.finish()?.0.into_iter().flat_map(Feed::from_page), self.setting.resources)
    }

    /// Schedules the moves from the layer that [`Self::advance`] just gave.
    pub(crate) fn queue(&mut self, layer: Layer<'t, E>) -> Result<()> {
        self.seen.remember(&layer, self.setting.resources)?;
        for feed in layer.pages.into_iter().flat_map(Feed::from_page) {
            while self.pending.len() < feed.rise() {
                self.pending.push_back(Buffer::new(self.setting.resources));
            }
            self.pending[feed.rise() - 1].push(feed)?;
        }
        Ok(())
    }

    /// Shows `is_last` each further layer, and queues it, until that says `true`. It gives that layer, still unqueued, or
    /// `None` when no move is left. An error says how far the search got.
    pub(crate) fn advance_until(
        &mut self,
        is_last: &mut dyn FnMut(&mut Layer<'t, E>) -> Result<bool>,
    ) -> Result<Option<Layer<'t, E>>> {
        let mut search = || -> Result<_> {
            while let Some(mut layer) = self.advance()? {
                if is_last(&mut layer)? {
                    return Ok(Some(layer));
                }
                self.queue(layer)?;
            }
            Ok(None)
        };
        search().map_err(|cause| cause.after(self.reached()))
    }

    /// Spares the work on tags from the next layer on.
    pub(crate) fn ignore_tags(&mut self) {
        self.setting.layout.tags = Tags::Ignored;
    }

    /// The counts so far. They are the puzzle's once [`Self::advance`] has given `None`.
    pub(crate) fn totals(&self) -> Totals {
        self.totals
    }

    pub(crate) fn reached(&self) -> Reached<'t> {
        Reached { puzzle: self.model.name(), layer: self.layers, boards: self.totals.states, kept_graph: false }
    }
}
