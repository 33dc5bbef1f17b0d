//! The least cost from each solvable board to a goal.

use std::collections::BTreeMap;

use petgraph::Direction::Incoming;

use super::move_graph::MoveGraph;
use super::stored::Node;
use crate::resources::Buffer;
use crate::{Resources, Result};

/// It takes 4 bytes for each solvable board.
pub(super) struct CostsLeft<'g> {
    graph: &'g MoveGraph,
    by_slot: Buffer<u32>,
}

impl<'g> CostsLeft<'g> {
    /// Dijkstra's search, backward from all goals at once. petgraph's has one source, and memory that no limit covers.
    pub(super) fn find(graph: &'g MoveGraph, resources: &Resources) -> Result<Self> {
        let slot = |node| graph.solvable.slot(node).expect("it leads to a goal");
        let mut by_slot = Buffer::collect(std::iter::repeat_n(u32::MAX, graph.solvable_count()), resources)?;
        for &goal in graph.stored.goals.iter() {
            by_slot[slot(goal)] = 0;
        }
        let mut waiting = BTreeMap::from([(0u32, Buffer::collect(graph.stored.goals.iter().copied(), resources)?)]);
        while let Some((cost, nodes)) = waiting.pop_first() {
            for &node in nodes.iter() {
                resources.check_stop()?;
                if by_slot[slot(node)] < cost {
                    continue;
                }
                for source in graph.stored.neighbours(node, Incoming) {
                    // Working out a move's cost takes both boards, so it is spared where it cannot matter.
                    if by_slot[slot(source)] <= cost + 1 {
                        continue;
                    }
                    let through_node =
                        cost.checked_add(graph.cost(source, node)).expect("no cheapest path has millions of moves");
                    let of_source = &mut by_slot[slot(source)];
                    if through_node < *of_source {
                        *of_source = through_node;
                        waiting.entry(through_node).or_insert_with(|| Buffer::new(resources)).push(source)?;
                    }
                }
            }
        }
        Ok(Self { graph, by_slot })
    }

    /// It is `None` for a board that is not solvable.
    pub(super) fn get(&self, node: Node) -> Option<u32> {
        self.graph.solvable.slot(node).map(|slot| self.by_slot[slot])
    }

    /// Whether the move between two boards begins a cheapest way from the first to a goal.
    pub(super) fn is_cheapest(&self, source: Node, target: Node) -> bool {
        let (Some(before), Some(after)) = (self.get(source), self.get(target)) else { return false };
        after < before && before - after == self.graph.cost(source, target)
    }
}
