//! The graph as it was built, layer by layer, whether whole or as an excerpt.

use std::ops::Range;

use indexmap::IndexSet;
use petgraph::graph::{DiGraph, Edge, NodeIndex};
use rustc_hash::FxBuildHasher;

use crate::engine::huge_pages;
use crate::error::Reached;
use crate::puzzle::{Grouping, Model, Packed};
use crate::resources::{Buffer, Reservation};
use crate::{Board, Error, Limit, Resources, Result};

/// A board's number. Boards are numbered by layer and then in packed order, whatever the threads.
pub(crate) type Node = u32;

/// petgraph keeps the highest index to mean "none", and would truncate a larger one silently.
const MAX_INDICES: usize = Node::MAX as usize - 1;

pub(super) struct Stored {
    pub(super) graph: DiGraph<u64, (), Node>,
    graph_memory: Reservation,
    pub(super) boards: Boards,
    /// They rise. There is more than one only if the gaps may end anywhere.
    pub(super) goals: Buffer<Node>,
    /// Each layer is cut into stretches, which threads can work on apart.
    pub(super) layers: Vec<Vec<Stretch>>,
    /// Whether every edge leads to a later layer. The edges are then in the order of the layers that they lead to.
    pub(super) is_acyclic: bool,
}

/// Some nodes of one layer, and the edges into them from earlier layers.
pub(super) struct Stretch {
    pub(super) nodes: Range<Node>,
    pub(super) edges: Range<u32>,
}

/// How the nodes' boards are stored. Only [`Stored::packed`] and [`Stored::board`] read them.
pub(super) enum Boards {
    /// A board of up to 64 cells takes no room beside its node, whose weight is its colours.
    InWeights {
        /// The gaps and the colours are folded in this way.
        grouping: Grouping,
        /// The list has each group's gaps and its first node.
        groups: Buffer<(u64, Node)>,
    },
    /// A board of up to 128 cells takes 32 bytes in a list.
    Listed(Buffer<Packed<u128>>),
    /// A board of any size is kept as it is.
    Unpacked { boards: IndexSet<Board, FxBuildHasher>, _memory: Reservation },
}

impl Stored {
    /// Makes a graph with no node yet.
    pub(super) fn new(boards: Boards, is_acyclic: bool, resources: &Resources) -> Self {
        Self {
            graph: DiGraph::default(),
            graph_memory: Reservation::new(resources),
            boards,
            goals: Buffer::new(resources),
            layers: Vec::new(),
            is_acyclic,
        }
    }

    /// Reserves what so many more nodes and edges will fill. Spare capacity is never touched, and so costs no memory.
    pub(super) fn make_room(&mut self, nodes: usize, edges: usize) -> Result<()> {
        let graph = &mut self.graph;
        if graph.node_count() + nodes > MAX_INDICES || graph.edge_count() + edges > MAX_INDICES {
            return Err(Limit::StoredGraph { limit: MAX_INDICES }.into());
        }
        self.graph_memory.grow(nodes * size_of::<petgraph::graph::Node<u64>>() + edges * size_of::<Edge<()>>())?;
        let (old_node_capacity, old_edge_capacity) = graph.capacity();
        graph.reserve_nodes(nodes);
        graph.reserve_edges(edges);
        let (node_capacity, edge_capacity) = graph.capacity();
        huge_pages::prepare(graph.raw_nodes(), nodes, node_capacity, node_capacity != old_node_capacity);
        huge_pages::prepare(graph.raw_edges(), edges, edge_capacity, edge_capacity != old_edge_capacity);
        Ok(())
    }

    /// The number that the next node will get.
    pub(super) fn next_node(&self) -> Node {
        self.graph.node_count() as Node
    }

    /// The number that the next edge will get.
    pub(super) fn next_edge(&self) -> u32 {
        self.graph.edge_count() as u32
    }

    /// `shape` is any board of the puzzle.
    pub(super) fn board(&self, node: Node, shape: &Board) -> Board {
        match &self.boards {
            Boards::Unpacked { boards, .. } => boards[node as usize].clone(),
            _ => self.packed(node).unpack(shape),
        }
    }

    /// The boards must be small enough to pack.
    pub(super) fn packed(&self, node: Node) -> Packed<u128> {
        match &self.boards {
            Boards::Unpacked { boards, .. } => Packed::wide(&boards[node as usize]),
            Boards::Listed(boards) => boards[node as usize],
            Boards::InWeights { grouping, groups } => {
                let (gaps, _) = groups[groups.partition_point(|&(_, first)| first <= node) - 1];
                grouping.unfold(Packed { gaps, colours: self.graph[NodeIndex::from(node)] }).widen()
            }
        }
    }

    pub(super) fn neighbours(&self, node: Node, direction: petgraph::Direction) -> impl Iterator<Item = Node> {
        self.graph.neighbors_directed(NodeIndex::from(node), direction).map(|other| other.index() as Node)
    }

    /// Adds the graph's size to the reason why some work on it ended early.
    pub(super) fn stopped(&self, model: Model, cause: Error) -> Error {
        let boards = self.graph.node_count() as u64;
        cause.after(Reached { puzzle: model.name(), layer: self.layers.len(), boards, kept_graph: true })
    }
}
