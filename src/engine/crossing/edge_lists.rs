//! How an automaton is stored: the edges of all its nodes in one array.

use crate::resources::Buffer;
use crate::{Limit, Resources, Result};

pub(super) type Node = u32;

/// The number of an action.
pub(super) type Letter = u16;

/// Waste, counted in fractions so that prices can be finer than it. See [`UNIT`](super::alphabet::UNIT).
pub(super) type Cost = i32;

/// Edges sort by their cost first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Edge {
    /// What the edge adds to the least cost that was still possible before it. In edges that an automaton is yet to
    /// be made from, it is a plain cost, and may be negative.
    pub(super) excess: Cost,
    pub(super) letter: Letter,
    pub(super) target: Node,
}

/// Nodes with their edges. They are numbered in the order in which they were added.
pub(super) struct EdgeLists {
    /// Where each node's edges begin, and where the last one's end.
    bounds: Buffer<u32>,
    edges: Buffer<Edge>,
}

impl EdgeLists {
    pub(super) fn with_capacity(edges: usize, resources: &Resources) -> Result<Self> {
        Ok(Self { bounds: Buffer::collect([0], resources)?, edges: Buffer::with_capacity(edges, resources)? })
    }

    pub(super) fn new(resources: &Resources) -> Result<Self> {
        Self::with_capacity(0, resources)
    }

    pub(super) fn node_count(&self) -> usize {
        self.bounds.len() - 1
    }

    pub(super) fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub(super) fn add_node(&mut self, edges: impl IntoIterator<Item = Edge>) -> Result<()> {
        self.edges.extend(edges)?;
        let end = u32::try_from(self.edges.len()).map_err(|_| Limit::BoardsAtOnce { limit: u32::MAX as usize })?;
        self.bounds.push(end)
    }

    #[inline]
    pub(super) fn edges(&self, node: usize) -> &[Edge] {
        &self.edges[self.bounds[node] as usize..self.bounds[node + 1] as usize]
    }

    /// The edges of all nodes, in the order in which they were added.
    pub(super) fn all_edges_mut(&mut self) -> &mut [Edge] {
        &mut self.edges
    }

    /// Puts each node's cheapest edge first.
    pub(super) fn sort_edges(&mut self) {
        for ends in self.bounds.windows(2) {
            self.edges[ends[0] as usize..ends[1] as usize].sort_unstable();
        }
    }
}
