//! Builds the whole graph layer by layer. Tags carry node numbers, so no board is ever looked up by hash.

use super::stored::{Boards, Node, Stored, Stretch};
use crate::engine::layer::{Entry, Expandable, Frontier, Layer, Layout, Narrow, Page, Seen, Tags, Totals, Wide};
use crate::engine::method::check_cells;
use crate::error::Reached;
use crate::puzzle::{Model, MoveTable, Packed};
use crate::resources::Buffer;
use crate::{Resources, Result};

pub(super) fn takes(model: Model) -> Result<()> {
    check_cells(model, Packed::MAX_CELLS)
}

enum Built {
    Whole(Box<Stored>, Totals),
    TooManyStates,
    /// The tags could not tell apart the boards that a move may come from.
    TagsTooShort,
}

/// Gives `None` as soon as there are more than `max_states` boards.
pub(super) fn build(model: Model, max_states: u64, resources: &Resources) -> Result<Option<(Stored, Totals)>> {
    takes(model)?;
    let table = MoveTable::in_order(model);
    // A forward move comes from one of the last few layers, so the low bits of a number often do.
    if model.is_acyclic {
        match build_with::<Narrow>(model, &table, max_states, resources)? {
            Built::Whole(stored, totals) => return Ok(Some((*stored, totals))),
            Built::TooManyStates => return Ok(None),
            Built::TagsTooShort => {}
        }
    }
    match build_with::<Wide>(model, &table, max_states, resources)? {
        Built::Whole(stored, totals) => Ok(Some((*stored, totals))),
        Built::TooManyStates => Ok(None),
        Built::TagsTooShort => unreachable!("a wide tag holds any node's number"),
    }
}

fn build_with<E: Expandable>(model: Model, table: &MoveTable, max_states: u64, resources: &Resources) -> Result<Built> {
    let boards = Boards::InWeights { grouping: table.grouping, groups: Buffer::new(resources) };
    let mut stored = Stored::new(boards, model.is_acyclic, resources);
    let highest_rise = table.highest_rise();
    let layout = Layout::new(table, Tags::Sources);
    let number_mask = E::number_mask(layout);
    let mut frontier = Frontier::<E>::new(model, table, layout, None, Seen::with_tags(model), resources);
    let explore = || -> Result<Built> {
        while let Some(mut layer) = frontier.advance()? {
            if frontier.totals().states > max_states {
                return Ok(Built::TooManyStates);
            }
            let source_layers = stored.layers.iter().rev().take(highest_rise);
            let possible_sources: usize = source_layers.flatten().map(|stretch| stretch.nodes.len()).sum();
            if possible_sources > number_mask as usize + 1 {
                return Ok(Built::TagsTooShort);
            }
            let first = stored.next_node();
            add_layer(&mut stored, &layer, number_mask)?;
            let goals = layer.goals(table).into_iter().filter_map(|goal| layer.position(goal));
            stored.goals.extend(goals.map(|position| first + position as Node))?;
            layer.number_from(first);
            frontier.queue(layer)?;
        }
        Ok(Built::Whole(Box::new(stored), frontier.totals()))
    };
    explore().map_err(|cause| cause.after(Reached { kept_graph: true, ..frontier.reached() }))
}

/// Adds a layer's boards and the moves into them. Their tags hold the bits of `number_mask` of their sources' numbers.
fn add_layer<E: Entry>(stored: &mut Stored, layer: &Layer<E>, number_mask: u32) -> Result<()> {
    let edges = layer.returns.len() + layer.pages.iter().map(Page::arrival_count).sum::<usize>();
    stored.make_room(layer.len(), edges)?;
    // A move's source is the last node before this layer whose number ends in the tag.
    let last = stored.next_node().wrapping_sub(1);
    let source = |tag: u32| last - (last.wrapping_sub(tag) & number_mask);

    let mut stretches = Vec::with_capacity(layer.pages.len());
    for page in &layer.pages {
        let first_node = stored.next_node();
        let first_edge = stored.next_edge();
        let Boards::InWeights { groups, .. } = &mut stored.boards else {
            unreachable!("a whole graph lists no boards")
        };
        groups.extend(page.groups().map(|(gaps, offsets)| (gaps, first_node + offsets.start as Node)))?;
        let graph = &mut stored.graph;
        for offset in 0..page.len() {
            graph.add_node(page.colours(offset));
        }
        // The start arrives by no move.
        if layer.index > 0 {
            for (offset, tag) in page.first_arrivals() {
                graph.add_edge(source(tag).into(), (first_node + offset).into(), ());
            }
            for &(offset, tag) in page.repeats() {
                graph.add_edge(source(tag).into(), (first_node + offset).into(), ());
            }
        }
        stretches.push(Stretch { nodes: first_node..stored.next_node(), edges: first_edge..stored.next_edge() });
    }
    for &(source, target) in layer.returns.iter() {
        stored.graph.add_edge(source.into(), target.into(), ());
    }
    stored.layers.push(stretches);
    Ok(())
}
