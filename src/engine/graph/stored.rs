//! The graph as it was built.

use petgraph::graph::{DiGraph, NodeIndex};

use crate::engine::layer::Totals;
use crate::engine::sweep::Located;
use crate::error::Reached;
use crate::puzzle::{Grouping, Packed};
use crate::resources::{Buffer, Reservation};
use crate::{Error, Puzzle};

/// A board's number. Boards are numbered by layer and then in packed order, whatever the threads.
pub(crate) type Node = u32;

pub(super) struct Stored {
    /// A node's weight is its board's colours.
    pub(super) graph: DiGraph<u64, (), Node>,
    pub(super) graph_memory: Reservation,
    /// The gaps of each stretch of nodes, and its first node.
    pub(super) groups: Buffer<(u64, Node)>,
    /// How those gaps and the weights are folded.
    pub(super) grouping: Grouping,
    pub(super) goal: Option<Node>,
    /// Empty for an excerpt.
    pub(super) layers: Vec<Vec<Stretch>>,
    pub(super) totals: Totals,
    /// Whether all paths to a board are equally long.
    pub(super) uniform: bool,
    /// Whether every edge leads to a later layer, and edges are in the order of those layers.
    pub(super) is_sorted: bool,
    /// Present if this is only the part around the solutions.
    pub(super) excerpt: Option<Excerpt>,
}

/// Some nodes of one layer, and the edges into them from earlier layers.
pub(super) struct Stretch {
    pub(super) nodes: std::ops::Range<Node>,
    pub(super) edges: std::ops::Range<u32>,
}

pub(super) struct Excerpt {
    /// In place of weights and groups.
    pub(super) boards: Buffer<Packed<u128>>,
    /// Where they stand in the whole graph, unless that is out of reach.
    pub(super) whole: Option<Located>,
}

impl Stored {
    pub(super) fn neighbours(&self, node: Node, direction: petgraph::Direction) -> impl Iterator<Item = Node> {
        self.graph.neighbors_directed(NodeIndex::from(node), direction).map(|other| other.index() as Node)
    }

    /// For work that ends early on a graph that is already built.
    pub(super) fn stopped(&self, puzzle: &Puzzle, cause: Error) -> Error {
        cause.after(Reached {
            puzzle: puzzle.name(),
            layer: self.layers.len(),
            boards: self.totals.states,
            kept_graph: true,
        })
    }
}
