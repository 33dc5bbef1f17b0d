//! The boards from which the goal can be reached, found backward from it.

use bitvec::prelude::*;
use petgraph::Direction::Incoming;
use rayon::prelude::*;

use super::stored::{Node, Stored};
use crate::resources::Buffer;
use crate::{Resources, Result};

/// Gives each solvable board a dense *slot*, so that the others cost a bit and a half each.
pub(super) struct Solvable {
    marks: Buffer<usize>,
    /// How many marks come before each word of them.
    slots_before: Buffer<u32>,
    moves_left: Buffer<u32>,
}

/// Boards of a level whose sources one task gathers.
const BOARDS_A_TASK: usize = 1024;

/// Whether so many of a graph's boards are sooner met by reading all of its edges in order than by
/// following those that concern them.
pub(super) fn are_dense(boards: usize, stored: &Stored, resources: &Resources) -> bool {
    stored.is_sorted && boards > (stored.graph.node_count() / 64).max(8 * resources.tuning.page_size)
}

impl Solvable {
    /// A breadth-first search that touches only solvable boards and the moves into them, unless they
    /// turn out to be [dense](are_dense).
    pub(super) fn find(stored: &Stored, resources: &Resources) -> Result<Self> {
        let mut words = Buffer::<usize>::zeroed(stored.graph.node_count().div_ceil(usize::BITS as usize), resources)?;
        let marks = words.view_bits_mut::<Lsb0>();
        // The boards by their moves left, each level in the order of the graph's memory.
        let mut levels = vec![Buffer::collect(stored.goal, resources)?];
        stored.goal.inspect(|&goal| marks.set(goal as usize, true));
        let mut found = 0;
        while let Some(level) = levels.last().filter(|level| !level.is_empty()) {
            resources.check_stop()?;
            found += level.len();
            if are_dense(found, stored, resources) {
                drop((levels, words));
                return Self::by_all_edges(stored, resources);
            }
            let unmarked_sources = |nodes: &[Node]| {
                let sources = nodes.iter().flat_map(|&node| stored.neighbours(node, Incoming));
                Buffer::collect(sources.filter(|&source| !marks[source as usize]), resources)
            };
            let parts = level.par_chunks(BOARDS_A_TASK).map(unmarked_sources).collect::<Result<Vec<_>>>()?;
            let sources = parts.iter().flat_map(|part| part.iter().copied());
            let mut earlier = Buffer::collect(sources.filter(|&node| !marks.replace(node as usize, true)), resources)?;
            earlier.par_sort_unstable();
            levels.push(earlier);
        }

        let mut solvable = Self::new(words, Buffer::zeroed(found, resources)?, resources)?;
        for (moves_left, level) in (0..).zip(levels) {
            for &node in level.iter() {
                let slot = solvable.slot(node).expect("it was marked");
                solvable.moves_left[slot] = moves_left;
            }
        }
        Ok(solvable)
    }

    /// The last edge comes first, so a board's distance is final before any move into it is read.
    fn by_all_edges(stored: &Stored, resources: &Resources) -> Result<Self> {
        const LOST: u32 = u32::MAX;
        let mut moves_left = Buffer::collect(std::iter::repeat_n(LOST, stored.graph.node_count()), resources)?;
        stored.goal.inspect(|&goal| moves_left[goal as usize] = 0);
        for edges in stored.graph.raw_edges().rchunks(1 << 20) {
            resources.check_stop()?;
            for edge in edges.iter().rev() {
                let through = moves_left[edge.target().index()].saturating_add(1);
                let left = &mut moves_left[edge.source().index()];
                *left = through.min(*left);
            }
        }
        let marks = |boards: &[u32]| boards.iter().rev().fold(0, |word, &left| 2 * word + usize::from(left != LOST));
        let marks = Buffer::collect(moves_left.chunks(usize::BITS as usize).map(marks), resources)?;
        moves_left.retain(|&left| left != LOST);
        Self::new(marks, moves_left, resources)
    }

    fn new(marks: Buffer<usize>, moves_left: Buffer<u32>, resources: &Resources) -> Result<Self> {
        let before = |total: &mut u32, word: &usize| Some(std::mem::replace(total, *total + word.count_ones()));
        Ok(Self { slots_before: Buffer::collect(marks.iter().scan(0, before), resources)?, marks, moves_left })
    }

    pub(super) fn contains(&self, node: Node) -> bool {
        (self.marks[(node / usize::BITS) as usize] >> (node % usize::BITS)) & 1 == 1
    }

    pub(super) fn len(&self) -> usize {
        self.moves_left.len()
    }

    pub(super) fn nodes(&self) -> impl Iterator<Item = Node> {
        self.marks.view_bits::<Lsb0>().iter_ones().map(|node| node as Node)
    }

    pub(super) fn slot(&self, node: Node) -> Option<usize> {
        let (index, bit) = ((node / usize::BITS) as usize, 1 << (node % usize::BITS));
        let word = self.marks[index];
        (word & bit != 0).then(|| (self.slots_before[index] + (word & (bit - 1)).count_ones()) as usize)
    }

    pub(super) fn moves_left(&self, node: Node) -> Option<u32> {
        self.slot(node).map(|slot| self.moves_left[slot])
    }
}
