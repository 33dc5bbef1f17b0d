//! The graph engine: the whole move graph in petgraph, 16 bytes a board and 16 a move.

mod build;
mod huge_pages;
mod paths;
mod solvable;

pub(crate) use paths::PathCounts;

use petgraph::Direction::{Incoming, Outgoing};
use petgraph::graph::{DiGraph, NodeIndex};

use super::census::{Paths, Sizes};
use super::layer::Totals;
use super::{Census, Engine, Solutions};
use crate::puzzle::Packed;
use crate::resources::{Buffer, Reservation};
use crate::{Board, Move, Puzzle, Resources, Result};
use solvable::Solvable;

/// A board's number. Boards are numbered by layer and then in packed order, whatever the threads.
pub(crate) type Node = u32;

/// Every reachable board and every move of one puzzle.
pub(crate) struct MoveGraph {
    puzzle: Puzzle,
    stored: Stored,
    solvable: Solvable,
}

/// The graph as it was built.
struct Stored {
    /// A node's weight is its board's colours.
    graph: DiGraph<u64, (), Node>,
    /// The gaps of each stretch of nodes, and its first node.
    groups: Buffer<(u64, Node)>,
    goal: Option<Node>,
    layers: usize,
    totals: Totals,
    /// Whether all paths to a board are equally long.
    uniform: bool,
    graph_memory: Reservation,
}

impl Stored {
    fn neighbours(&self, node: Node, direction: petgraph::Direction) -> impl Iterator<Item = Node> {
        self.graph.neighbors_directed(NodeIndex::from(node), direction).map(|other| other.index() as Node)
    }
}

impl MoveGraph {
    pub(crate) const START: Node = 0;

    pub(crate) fn build(puzzle: &Puzzle, resources: &Resources) -> Result<Self> {
        Ok(Self::build_within(puzzle, u64::MAX, resources)?.expect("no graph has 2^64 boards"))
    }

    /// Gives `None`, without finishing, as soon as there are more than `max_states` boards.
    pub(crate) fn build_within(puzzle: &Puzzle, max_states: u64, resources: &Resources) -> Result<Option<Self>> {
        super::check_fits_a_word(puzzle)?;
        let Some(stored) = build::build(puzzle, max_states, resources)? else { return Ok(None) };
        let solvable =
            Solvable::find(&stored, resources).map_err(|cause| build::stopped_after(puzzle, &stored, cause))?;
        Ok(Some(Self { puzzle: puzzle.clone(), stored, solvable }))
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn nodes(&self) -> std::ops::Range<Node> {
        0..self.stored.graph.node_count() as Node
    }

    pub(crate) fn goal(&self) -> Option<Node> {
        self.stored.goal
    }

    pub(crate) fn packed(&self, node: Node) -> Packed {
        let groups = &self.stored.groups;
        let gaps = groups[groups.partition_point(|&(_, first)| first <= node) - 1].0;
        Packed { gaps, colours: self.stored.graph[NodeIndex::from(node)] }
    }

    pub(crate) fn board(&self, node: Node) -> Board {
        self.packed(node).unpack(self.puzzle.start())
    }

    /// The boards one move on, in no promised order.
    pub(crate) fn successors(&self, node: Node) -> impl Iterator<Item = Node> {
        self.stored.neighbours(node, Outgoing)
    }

    /// The moves from a board and where they lead, in dictionary order.
    pub(crate) fn moves(&self, node: Node) -> Vec<(Move, Node)> {
        let board = self.packed(node);
        let mut moves: Vec<_> = self.successors(node).map(|next| (board.move_to(self.packed(next)), next)).collect();
        moves.sort_unstable();
        moves
    }

    pub(crate) fn is_dead_end(&self, node: Node) -> bool {
        Some(node) != self.goal() && self.successors(node).next().is_none()
    }

    /// The fewest moves to the goal, if it can be reached.
    pub(crate) fn moves_left(&self, node: Node) -> Option<u32> {
        self.solvable.moves_left(node)
    }

    pub(crate) fn solvable_nodes(&self) -> impl Iterator<Item = Node> {
        self.solvable.nodes()
    }

    pub(crate) fn solvable_count(&self) -> usize {
        self.solvable.len()
    }

    /// The fewest moves from the start to every board, at 4 bytes each.
    pub(crate) fn depths(&self, resources: &Resources) -> Result<Buffer<u32>> {
        let mut depths = Buffer::<u32>::with_capacity(self.nodes().len(), resources)?;
        // Layers are numbered in order, so the board before this one on a shortest path is done.
        for node in self.nodes() {
            let earlier = self.stored.neighbours(node, Incoming).filter_map(|source| depths.get(source as usize));
            depths.push(earlier.min().map_or(0, |depth| depth + 1))?;
        }
        Ok(depths)
    }

    pub(crate) fn census(&self, resources: &Resources) -> Result<Census> {
        let paths = self.paths(resources).map_err(|cause| build::stopped_after(&self.puzzle, &self.stored, cause))?;
        let sizes =
            Sizes::searched(&self.puzzle, self.stored.totals, self.goal().is_some(), Some(self.solvable.len() as u64));
        Ok(sizes.with(paths, &self.puzzle, Engine::Graph))
    }

    fn paths(&self, resources: &Resources) -> Result<Paths> {
        let Some(min_moves) = self.moves_left(Self::START) else { return Ok(Paths::none()) };
        let all = PathCounts::from_start(self, resources)?.get(Self::START);
        let shortest =
            if self.stored.uniform { all.clone() } else { PathCounts::shortest(self, resources)?.get(Self::START) };
        let Solutions::Finite(shortest) = shortest else { unreachable!("a shortest path cannot loop") };
        Ok(Paths::counted(min_moves.into(), shortest, all))
    }
}
