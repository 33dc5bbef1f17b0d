//! The boards from which the goal can be reached, found backward from it.

use bitvec::prelude::*;
use petgraph::Direction::Incoming;
use rayon::prelude::*;

use super::node_set::NodeSet;
use super::stored::{Node, Stored};
use crate::resources::Buffer;
use crate::{Resources, Result, parallel};

/// Gives each solvable board a *slot*, its rank among them, so that the others cost a bit and a half each.
pub(super) struct Solvable {
    nodes: NodeSet,
    /// Each slot has its board's fewest moves to the goal here.
    moves_left: Buffer<u32>,
}

/// It stands for the moves left of a board that is not solvable.
const LOST: u32 = u32::MAX;

/// One task gathers the sources of this many boards.
const BOARDS_A_TASK: usize = 1024;

/// A pass over the edges heeds a stop after this many.
const EDGES_BETWEEN_CHECKS: usize = 1 << 20;

/// Whether so many of a graph's boards are sooner met by reading all of its edges in order than by
/// following those that concern them.
pub(super) fn are_dense(boards: usize, stored: &Stored, resources: &Resources) -> bool {
    stored.is_acyclic && boards > (stored.graph.node_count() / 64).max(8 * resources.tuning.page_size)
}

impl Solvable {
    /// Searches breadth first, and touches only solvable boards and the moves into them, unless they
    /// turn out to be [dense](are_dense).
    pub(super) fn find(stored: &Stored, resources: &Resources) -> Result<Self> {
        let mut words = NodeSet::clear_bits(stored.graph.node_count(), resources)?;
        let marks = words.view_bits_mut::<Lsb0>();
        for &goal in stored.goals.iter() {
            marks.set(goal as usize, true);
        }
        // Level k has the boards with k moves left, in the order of the graph's memory.
        let mut levels = vec![Buffer::collect(stored.goals.iter().copied(), resources)?];
        let mut found = 0;
        while let Some(level) = levels.last().filter(|level| !level.is_empty()) {
            resources.check_stop()?;
            found += level.len();
            if are_dense(found, stored, resources) {
                drop(levels);
                drop(words);
                return Self::by_all_edges(stored, resources);
            }
            levels.push(mark_sources(level, marks, stored, resources)?);
        }

        let nodes = NodeSet::new(words, resources)?;
        let mut moves_left = Buffer::zeroed(nodes.len(), resources)?;
        for (moves, level) in (0..).zip(levels) {
            for &node in level.iter() {
                moves_left[nodes.rank(node).expect("it was marked")] = moves;
            }
        }
        Ok(Self { nodes, moves_left })
    }

    /// Reads the edges from last to first, so a board's distance is final before any move into it is read.
    fn by_all_edges(stored: &Stored, resources: &Resources) -> Result<Self> {
        let mut moves_left = Buffer::collect(std::iter::repeat_n(LOST, stored.graph.node_count()), resources)?;
        for &goal in stored.goals.iter() {
            moves_left[goal as usize] = 0;
        }
        for edges in stored.graph.raw_edges().rchunks(EDGES_BETWEEN_CHECKS) {
            resources.check_stop()?;
            for edge in edges.iter().rev() {
                let through_target = moves_left[edge.target().index()].saturating_add(1);
                let of_source = &mut moves_left[edge.source().index()];
                *of_source = through_target.min(*of_source);
            }
        }
        Self::of_every_board(moves_left, resources)
    }

    /// Takes the moves left of each node in turn, from someone who knows more than the graph does.
    pub(super) fn given(moves_left: impl Iterator<Item = Option<u32>>, resources: &Resources) -> Result<Self> {
        Self::of_every_board(Buffer::collect(moves_left.map(|left| left.unwrap_or(LOST)), resources)?, resources)
    }

    fn of_every_board(mut moves_left: Buffer<u32>, resources: &Resources) -> Result<Self> {
        let word_of = |boards: &[u32]| boards.iter().rev().fold(0, |word, &left| 2 * word + usize::from(left != LOST));
        let words = Buffer::collect(moves_left.chunks(usize::BITS as usize).map(word_of), resources)?;
        moves_left.retain(|&left| left != LOST);
        Ok(Self { nodes: NodeSet::new(words, resources)?, moves_left })
    }

    pub(super) fn contains(&self, node: Node) -> bool {
        self.nodes.contains(node)
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn nodes(&self) -> impl Iterator<Item = Node> {
        self.nodes.nodes()
    }

    pub(super) fn slot(&self, node: Node) -> Option<usize> {
        self.nodes.rank(node)
    }

    pub(super) fn moves_left(&self, node: Node) -> Option<u32> {
        self.slot(node).map(|slot| self.moves_left[slot])
    }
}

/// Marks the unmarked boards that have a move into the level, and gives them in order.
fn mark_sources(level: &[Node], marks: &mut BitSlice, stored: &Stored, resources: &Resources) -> Result<Buffer<Node>> {
    let unmarked_sources = |nodes: &[Node]| {
        let sources = nodes.iter().flat_map(|&node| stored.neighbours(node, Incoming));
        Buffer::collect(sources.filter(|&source| !marks[source as usize]), resources)
    };
    let by_task = parallel::try_map(level.chunks(BOARDS_A_TASK), unmarked_sources)?;
    let mut sources = Buffer::new(resources);
    for &source in by_task.iter().flat_map(|found| found.iter()) {
        let was_marked = marks.replace(source as usize, true);
        if !was_marked {
            sources.push(source)?;
        }
    }
    sources.par_sort_unstable();
    Ok(sources)
}
