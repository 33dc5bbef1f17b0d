//! Builds the graph layer by layer. Tags carry node numbers, so no board is ever looked up by hash.

use petgraph::graph::{DiGraph, Edge};

use super::stored::{Node, Stored};
use crate::engine::huge_pages;
use crate::engine::kind::check_cells;
use crate::engine::layer::{Frontier, Layer, Layout, Page, Seen, Sourced, Totals};
use crate::error::Reached;
use crate::puzzle::{Grouping, MoveTable, Packed};
use crate::resources::{Buffer, Reservation};
use crate::{Error, Limit, Puzzle, Resources, Result};

/// petgraph keeps the highest index to mean "none", and would truncate a larger one silently.
pub(super) const MAX_INDICES: usize = Node::MAX as usize - 1;

pub(in crate::engine) fn takes(puzzle: &Puzzle) -> Result<()> {
    check_cells(puzzle, Packed::MAX_CELLS)
}

pub(super) fn build(puzzle: &Puzzle, max_states: u64, resources: &Resources) -> Result<Option<Stored>> {
    takes(puzzle)?;
    let table = MoveTable::grouped(puzzle.start(), puzzle.rules(), Grouping::in_order(puzzle.start()));
    let mut stored = Stored {
        graph: DiGraph::default(),
        groups: Buffer::new(resources),
        goal: None,
        layers: 0,
        totals: Totals::default(),
        uniform: table.is_graded() && puzzle.rules().is_forward_only(),
        graph_memory: Reservation::new(resources),
        grouping: table.grouping,
excerpt: None,
    };
    let mut frontier = Frontier::<Sourced>::new(puzzle, &table, Layout::for_table(&table), None, Seen::with_tags(puzzle), resources);
    let mut explore = || {
        while let Some(mut layer) = frontier.advance()? {
            stored.totals = frontier.totals();
            if stored.totals.states > max_states {
                return Ok(false);
            }
            let first = stored.graph.node_count() as Node;
            stored.add(&layer)?;
            stored.goal =
                stored.goal.or(layer.find(table.pack(puzzle.goal())).map(|(position, _)| first + position as Node));
            layer.number_from(first);
            frontier.queue(layer)?;
        }
        Ok(true)
    };
    let finished = explore().map_err(|cause: Error| cause.after(Reached { kept_graph: true, ..frontier.reached() }))?;
    Ok(finished.then_some(stored))
}

impl Stored {
    fn add(&mut self, layer: &Layer<Sourced>) -> Result<()> {
        self.make_room(layer)?;
        let graph = &mut self.graph;
        for page in &layer.pages {
            let first = graph.node_count() as Node;
            self.groups.extend(page.groups().map(|(gaps, offsets)| (gaps, first + offsets.start as Node)))?;
            (0..page.len()).for_each(|offset| _ = graph.add_node(page.colours(offset)));
            // The start arrives by no move.
            if layer.index > 0 {
                page.arrivals()
                    .for_each(|(offset, source)| _ = graph.add_edge(source.into(), (first + offset).into(), ()));
            }
        }
        for &(source, target) in layer.returns.iter() {
            graph.add_edge(source.into(), target.into(), ());
        }
        self.layers += 1;
        Ok(())
    }

    /// Reserves what the layer will fill. Spare capacity is never touched, and so costs no memory.
    fn make_room(&mut self, layer: &Layer<Sourced>) -> Result<()> {
        let nodes = layer.len();
        let edges = layer.returns.len() + layer.pages.iter().map(Page::arrival_count).sum::<usize>();
        if (self.graph.node_count() + nodes).max(self.graph.edge_count() + edges) > MAX_INDICES {
            return Err(Limit::StoredGraph { limit: MAX_INDICES }.into());
        }
        self.graph_memory.grow(nodes * size_of::<petgraph::graph::Node<u64>>() + edges * size_of::<Edge<()>>())?;
        let before = self.graph.capacity();
        self.graph.reserve_nodes(nodes);
        self.graph.reserve_edges(edges);
        let (graph, after) = (&self.graph, self.graph.capacity());
        rayon::join(
            || huge_pages::prepare(graph.raw_nodes(), nodes, after.0, after.0 != before.0),
            || huge_pages::prepare(graph.raw_edges(), edges, after.1, after.1 != before.1),
        );
        Ok(())
    }
}
