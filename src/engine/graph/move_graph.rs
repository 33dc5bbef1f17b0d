//! The move graph, with each board's distance from the goal.

use petgraph::Direction::{Incoming, Outgoing};
use petgraph::graph::{DiGraph, NodeIndex};

use super::build;
use super::solvable::Solvable;
use super::stored::{Boards, Node, Stored};
use crate::puzzle::{Model, Packed};
use crate::resources::Buffer;
use crate::{Board, Move, Puzzle, Resources, Result};

/// Every reachable board and every move of one puzzle, at 16 bytes each.
///
/// ```
/// use frogswap::{MoveGraph, Puzzle, Resources, petgraph};
///
/// let graph = MoveGraph::build(&Puzzle::classic(3)?, &Resources::default())?;
/// let distances = petgraph::algo::dijkstra(graph.as_petgraph(), graph.start(), None, |_| 1);
/// assert_eq!((distances.len(), distances[&graph.goal().expect("it is solvable")]), (72, 15));
/// # Ok::<(), frogswap::Error>(())
/// ```
pub struct MoveGraph {
    puzzle: Puzzle,
    pub(super) stored: Stored,
    pub(super) solvable: Solvable,
}

impl MoveGraph {
    pub(crate) const START: Node = 0;

    /// Boards get the same numbers in every run, and those that `frogswap graph` gives them.
    ///
    /// # Errors
    /// If the board has more than 64 cells or too many numbered pieces, memory runs out, or the resources are stopped.
    pub fn build(puzzle: &Puzzle, resources: &Resources) -> Result<Self> {
        Ok(Self::build_within(puzzle.model(), u64::MAX, resources)?.expect("no graph has 2^64 boards"))
    }

    /// Gives `None`, without finishing, as soon as there are more than `max_states` boards.
    pub(crate) fn build_within(model: Model, max_states: u64, resources: &Resources) -> Result<Option<Self>> {
        let Some((stored, _)) = build::build(model, max_states, resources)? else { return Ok(None) };
        Self::new(model, stored, resources).map(Some)
    }

    pub(super) fn new(model: Model, stored: Stored, resources: &Resources) -> Result<Self> {
        let solvable = Solvable::find(&stored, resources).map_err(|cause| stored.stopped(model, cause))?;
        Ok(Self::with_solvable(model, stored, solvable))
    }

    pub(super) fn with_solvable(model: Model, stored: Stored, solvable: Solvable) -> Self {
        Self { puzzle: model.to_puzzle(), stored, solvable }
    }

    pub(super) fn model(&self) -> Model<'_> {
        self.puzzle.model()
    }

    /// The puzzle whose graph this is.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The graph itself, for petgraph's algorithms. Node weights are private: ask [`Self::board`].
    pub fn as_petgraph(&self) -> &DiGraph<u64, ()> {
        &self.stored.graph
    }

    /// The node of the start.
    pub fn start(&self) -> NodeIndex {
        Self::START.into()
    }

    /// The node of the goal, if it can be reached. Of several goals it is the first: all have no [moves left](Self::moves_left).
    pub fn goal(&self) -> Option<NodeIndex> {
        self.stored.goals.first().map(|&goal| goal.into())
    }

    /// The board of a node, which must be one of this graph's.
    pub fn board(&self, node: impl Into<NodeIndex>) -> Board {
        self.stored.board(node.into().index() as Node, self.puzzle.start())
    }

    /// The fewest moves from a node to the goal, if that can be reached.
    pub fn moves_left(&self, node: impl Into<NodeIndex>) -> Option<u32> {
        self.solvable.moves_left(node.into().index() as Node)
    }

    pub(crate) fn nodes(&self) -> std::ops::Range<Node> {
        0..self.stored.graph.node_count() as Node
    }

    pub(crate) fn is_goal(&self, node: Node) -> bool {
        self.stored.goals.binary_search(&node).is_ok()
    }

    pub(in crate::engine) fn packed(&self, node: Node) -> Packed<u128> {
        self.stored.packed(node)
    }

    /// The boards one move on, in no promised order.
    pub(crate) fn successors(&self, node: Node) -> impl Iterator<Item = Node> {
        self.stored.neighbours(node, Outgoing)
    }

    /// What the move between two boards costs.
    pub(super) fn cost(&self, source: Node, target: Node) -> u32 {
        let rules = self.puzzle.rules();
        let (from, to) = self.packed(source).ends_of_move_to(self.packed(target));
        let distance = rules.distance(self.puzzle.start(), from, to).expect("a move keeps to a line");
        rules.cost_of_distance(distance) as u32
    }

    /// The moves from a board and where they lead, in dictionary order.
    pub(crate) fn moves(&self, node: Node) -> Vec<(Move, Node)> {
        let mut moves: Vec<_> = if let Boards::Unpacked { boards, .. } = &self.stored.boards {
            let board = &boards[node as usize];
            self.successors(node).map(|next| (board.move_to(&boards[next as usize]), next)).collect()
        } else {
            let (board, shape) = (self.packed(node), self.puzzle.start());
            self.successors(node).map(|next| (board.move_to(self.packed(next), shape), next)).collect()
        };
        moves.sort_unstable();
        moves
    }

    pub(crate) fn solvable_nodes(&self) -> impl Iterator<Item = Node> {
        self.solvable.nodes()
    }

    pub(crate) fn solvable_count(&self) -> usize {
        self.solvable.len()
    }

    /// The fewest moves from the start to every board, of those moves that this graph has.
    pub(crate) fn depths(&self, resources: &Resources) -> Result<Buffer<u32>> {
        let mut depths = Buffer::<u32>::with_capacity(self.nodes().len(), resources)?;
        // Layers are numbered in order, so the board before this one on a shortest path is done.
        for node in self.nodes() {
            let earlier = self.stored.neighbours(node, Incoming).filter_map(|source| depths.get(source as usize));
            depths.push(earlier.min().map_or(0, |depth| depth + 1))?;
        }
        Ok(depths)
    }
}

impl std::fmt::Debug for MoveGraph {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("MoveGraph")
            .field("puzzle", &self.puzzle)
            .field("boards", &self.nodes().len())
            .finish_non_exhaustive()
    }
}
