//! The boards from which the goal can be reached, found backward from it.

use bitvec::prelude::*;
use petgraph::Direction::Incoming;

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
        let mut queue: Vec<(Node, u32)> = stored.goal.map(|goal| (goal, 0)).into_iter().collect();
        let mut queue_claim = resources.claim(0)?;
        queue.iter().for_each(|&(goal, _)| marks.set(goal as usize, true));
        let mut next = 0;
        while let Some(&(node, moves_left)) = queue.get(next) {
            let unmarked = stored.neighbours(node, Incoming).filter(|&source| !marks.replace(source as usize, true));
            queue.extend(unmarked.map(|source| (source, moves_left + 1)));
            next += 1;
            if next % 4096 == 0 {
                resources.check_stop()?;
                queue_claim.cover(size_of_val(&queue[..]))?;
            }
        }

        claim.grow(queue.len() * size_of::<u32>())?;
        let before = |total: &mut u32, word: &usize| Some(std::mem::replace(total, *total + word.count_ones()));
        let slots_before = marks.as_raw_slice().iter().scan(0, before).collect();
        let mut solvable = Self { marks, slots_before, moves_left: vec![0; queue.len()], _claim: claim };
        for (node, moves_left) in queue {
            if let Some(slot) = solvable.slot(node) {
                solvable.moves_left[slot] = moves_left;
            }
        }
        Ok(solvable)
    }

    pub(super) fn len(&self) -> usize {
        self.moves_left.len()
    }

    pub(super) fn nodes(&self) -> impl DoubleEndedIterator<Item = Node> {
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
