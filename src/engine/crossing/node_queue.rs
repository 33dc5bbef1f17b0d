//! The queue of a search for the cheapest ways through one automaton, from several nodes at once.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::edge_lists::{Cost, Node};

/// A queue that gives each node once, with the least cost that it was pushed with.
///
/// Nodes come out in rising order. Every edge leads to a higher node, so a node's cost is final by then.
#[derive(Default)]
pub(super) struct NodeQueue {
    /// An item has its node in the high half and its cost in the low, so that one comparison orders both.
    heap: BinaryHeap<Reverse<u64>>,
}

impl NodeQueue {
    /// The cost must not be negative.
    #[inline]
    pub(super) fn push(&mut self, node: Node, cost: Cost) {
        self.heap.push(Reverse((u64::from(node) << 32) | cost as u64));
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<(Node, Cost)> {
        let node_of = |item: u64| (item >> 32) as Node;
        let Reverse(cheapest) = self.heap.pop()?;
        while self.heap.peek().is_some_and(|&Reverse(next)| node_of(next) == node_of(cheapest)) {
            self.heap.pop();
        }
        Some((node_of(cheapest), cheapest as Cost))
    }
}
