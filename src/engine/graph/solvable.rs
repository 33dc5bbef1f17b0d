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

impl Solvable {
    /// A breadth-first search that touches only solvable boards and the moves into them.
    pub(super) fn find(stored: &Stored, resources: &Resources) -> Result<Self> {
        let mut words = Buffer::<usize>::zeroed(stored.graph.node_count().div_ceil(usize::BITS as usize), resources)?;
        let marks = words.view_bits_mut::<Lsb0>();
        // The boards by their moves left, each level in the order of the graph's memory.
        let mut levels = vec![Buffer::collect(stored.goal, resources)?];
        stored.goal.inspect(|&goal| marks.set(goal as usize, true));
        while let Some(level) = levels.last().filter(|level| !level.is_empty()) {
            resources.check_stop()?;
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

        let before = |total: &mut u32, word: &usize| Some(std::mem::replace(total, *total + word.count_ones()));
        let slots_before = Buffer::collect(words.iter().scan(0, before), resources)?;
        let moves_left = Buffer::zeroed(levels.iter().map(|level| level.len()).sum(), resources)?;
        let mut solvable = Self { marks: words, slots_before, moves_left };
        for (moves_left, level) in (0..).zip(levels) {
            for &node in level.iter() {
                let slot = solvable.slot(node).expect("it was marked");
                solvable.moves_left[slot] = moves_left;
            }
        }
        Ok(solvable)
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
