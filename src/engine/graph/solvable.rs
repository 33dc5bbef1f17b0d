//! The boards from which the goal can be reached, found backward from it.

use bitvec::prelude::*;
use petgraph::Direction::Incoming;
use rayon::prelude::*;

use super::{Node, Stored};
use crate::resources::Claim;
use crate::{Resources, Result};

/// Gives each solvable board a dense *slot*, so that the others cost a bit and a half each.
pub(super) struct Solvable {
    marks: BitVec<usize>,
    /// How many marks come before each word of them.
    slots_before: Vec<u32>,
    moves_left: Vec<u32>,
    _claim: Claim,
}

impl Solvable {
    /// A breadth-first search that touches only solvable boards and the moves into them.
    pub(super) fn find(stored: &Stored, resources: &Resources) -> Result<Self> {
        let nodes = stored.graph.node_count();
        let mut claim = resources.claim(nodes / 8 + nodes / 16)?;
        let mut marks = bitvec![usize, Lsb0; 0; nodes];
        // The boards by their moves left, each level in the order of the graph's memory.
        let mut levels = vec![Vec::from_iter(stored.goal)];
        let (mut levels_claim, mut found) = (resources.claim(0)?, 0);
        while let Some(level) = levels.last().filter(|level| !level.is_empty()) {
            resources.check_stop()?;
            level.iter().for_each(|&node| marks.set(node as usize, true));
            let unmarked = |&node: &Node| stored.neighbours(node, Incoming).filter(|&source| !marks[source as usize]);
            let mut earlier: Vec<_> = level.par_iter().with_min_len(1024).flat_map_iter(unmarked).collect();
            found += level.len();
            levels_claim.cover((found + earlier.len()) * size_of::<Node>())?;
            earlier.par_sort_unstable();
            earlier.dedup();
            earlier.shrink_to_fit();
            levels.push(earlier);
        }

        claim.grow(found * size_of::<u32>())?;
        let before = |total: &mut u32, word: &usize| Some(std::mem::replace(total, *total + word.count_ones()));
        let slots_before = marks.as_raw_slice().iter().scan(0, before).collect();
        let mut solvable = Self { marks, slots_before, moves_left: vec![0; found], _claim: claim };
        for (moves_left, level) in (0..).zip(levels) {
            for node in level {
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
        self.marks.iter_ones().map(|node| node as Node)
    }

    pub(super) fn slot(&self, node: Node) -> Option<usize> {
        let (index, bit) = ((node / usize::BITS) as usize, 1 << (node % usize::BITS));
        let word = self.marks.as_raw_slice()[index];
        (word & bit != 0).then(|| (self.slots_before[index] + (word & (bit - 1)).count_ones()) as usize)
    }

    pub(super) fn moves_left(&self, node: Node) -> Option<u32> {
        self.slot(node).map(|slot| self.moves_left[slot])
    }
}
