//! Acyclic weighted automata over the moves of the puzzle.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::repeat_n;
use std::ops::Range;

use super::edge_lists::{Cost, Edge, EdgeLists, Letter, Node};
use crate::resources::{Buffer, Reservation};
use crate::{Resources, Result};

/// A budget that drops nothing. A few of them can be added up without overflow.
pub(super) const UNLIMITED: Cost = Cost::MAX / 4;

/// The cost to the goal from a node that has no way there. It passes every budget.
const NO_WAY: Cost = 2 * UNLIMITED;

/// An automaton whose words cost `least` plus the excess of their edges.
///
/// The first node is the start, and the last is the goal. Every edge leads to a higher node, and every node lies on a
/// way from the start to the goal. A node has at most one edge for each letter, and its cheapest edge comes first.
pub(super) struct WeightedAutomaton {
    lists: EdgeLists,
    /// The cost of the cheapest word.
    pub(super) least: Cost,
}

/// A move from a state that is being [explored](WeightedAutomaton::explore).
#[derive(Clone, Copy)]
pub(super) struct Successor<S> {
    pub(super) letter: Letter,
    pub(super) cost: Cost,
    pub(super) state: S,
}

/// A way into a state that has no number yet. The ways into one state sort together, the cheapest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PendingWay<S> {
    state: S,
    spent: Cost,
    /// The index of the way's last edge, or [`NO_EDGE`].
    edge: u32,
}

/// The way into the start has no edge.
const NO_EDGE: u32 = u32::MAX;

impl WeightedAutomaton {
    /// The automaton of no rows at all.
    pub(super) fn empty_word(resources: &Resources) -> Result<Self> {
        let mut lists = EdgeLists::new(resources)?;
        lists.add_node([])?;
        Ok(Self { lists, least: 0 })
    }

    /// Makes an automaton from nodes in topological order whose edges carry plain costs. Every word also costs `base`.
    ///
    /// It turns the costs into excesses, which is called pushing the weights. It keeps only what lies on a way to
    /// `goal` that costs at most `budget`, and gives `None` if there is no such way.
    pub(super) fn from_costs(
        costs: &EdgeLists,
        goal: usize,
        base: Cost,
        budget: Cost,
        resources: &Resources,
    ) -> Result<Option<Self>> {
        let to_goal = costs_to_goal(costs, goal, resources)?;
        let least = base + to_goal[0];
        if least > budget {
            return Ok(None);
        }

        // This is the cost of the cheapest word through each node.
        let mut through = Buffer::collect(repeat_n(Cost::MAX, goal + 1), resources)?;
        through[0] = least;
        let mut new_numbers = Buffer::<Node>::zeroed(goal + 1, resources)?;
        let mut kept = EdgeLists::new(resources)?;
        let mut kept_edges = Vec::new();
        for node in 0..=goal {
            let through_node = through[node];
            if through_node > budget {
                continue;
            }
            for edge in costs.edges(node) {
                let target = edge.target as usize;
                let excess = edge.excess + to_goal[target] - to_goal[node];
                if through_node + excess <= budget {
                    through[target] = through[target].min(through_node + excess);
                    kept_edges.push(Edge { excess, ..*edge });
                }
            }
            new_numbers[node] = kept.node_count() as Node;
            kept.add_node(kept_edges.drain(..))?;
        }

        for edge in kept.all_edges_mut() {
            edge.target = new_numbers[edge.target as usize];
        }
        kept.sort_edges();
        Ok(Some(Self { lists: kept, least }))
    }

    /// Makes the automaton of all states that can be reached from `start`. Every word also costs `base`. It gives
    /// `None` if no way to `goal` costs at most `budget`.
    ///
    /// `find_successors` appends the moves from a state, each of which must lead to a greater state. Unless the budget
    /// is [`UNLIMITED`], no move may cost less than 0.
    pub(super) fn explore<S: Ord + Copy>(
        start: S,
        goal: S,
        base: Cost,
        budget: Cost,
        find_successors: impl Fn(S, &mut Vec<Successor<S>>),
        resources: &Resources,
    ) -> Result<Option<Self>> {
        let mut costs = EdgeLists::new(resources)?;
        let mut pending = BinaryHeap::from([Reverse(PendingWay { state: start, spent: base, edge: NO_EDGE })]);
        let mut pending_memory = Reservation::new(resources);
        let mut successors = Vec::new();
        let mut last_state = None;
        let mut goal_node = None;

        // States leave the heap in rising order, so a state is new unless it is the last one again.
        while let Some(Reverse(way)) = pending.pop() {
            if last_state != Some(way.state) {
                last_state = Some(way.state);
                resources.check_stop()?;
                if way.state == goal {
                    goal_node = Some(costs.node_count());
                }
                find_successors(way.state, &mut successors);
                successors.retain(|next| way.spent + next.cost <= budget);
                for (next, edge) in successors.iter().zip(costs.edge_count() as u32..) {
                    pending.push(Reverse(PendingWay { state: next.state, spent: way.spent + next.cost, edge }));
                }
                pending_memory.cover(pending.capacity() * size_of::<PendingWay<S>>())?;
                // Each edge gets its target below, when its way leaves the heap.
                costs.add_node(successors.drain(..).map(|next| Edge {
                    excess: next.cost,
                    letter: next.letter,
                    target: 0,
                }))?;
            }
            if way.edge != NO_EDGE {
                let node = costs.node_count() as Node - 1;
                costs.all_edges_mut()[way.edge as usize].target = node;
            }
        }

        let Some(goal_node) = goal_node else { return Ok(None) };
        Self::from_costs(&costs, goal_node, base, budget, resources)
    }

    pub(super) fn node_count(&self) -> usize {
        self.lists.node_count()
    }

    pub(super) fn edge_count(&self) -> usize {
        self.lists.edge_count()
    }

    pub(super) fn nodes(&self) -> Range<Node> {
        0..self.node_count() as Node
    }

    pub(super) fn goal(&self) -> Node {
        self.node_count() as Node - 1
    }

    #[inline]
    pub(super) fn edges(&self, node: Node) -> &[Edge] {
        self.lists.edges(node as usize)
    }

    /// The same words, each of which now costs `base` plus what `cost` gives for its edges.
    pub(super) fn reweighted(
        &self,
        base: Cost,
        cost: impl Fn(Node, Edge) -> Cost,
        resources: &Resources,
    ) -> Result<Self> {
        let mut costs = EdgeLists::with_capacity(self.lists.edge_count(), resources)?;
        for node in self.nodes() {
            costs.add_node(self.edges(node).iter().map(|&edge| Edge { excess: cost(node, edge), ..edge }))?;
        }
        let reweighted = Self::from_costs(&costs, self.goal() as usize, base, UNLIMITED, resources)?;
        Ok(reweighted.expect("the goal is as reachable as it was"))
    }

    /// The product of two automata, which make the `shared` letters together and the others alone. It gives `None` if
    /// they have no word that costs at most `budget`.
    pub(super) fn times(
        &self,
        other: &Self,
        shared: &[bool],
        budget: Cost,
        resources: &Resources,
    ) -> Result<Option<Self>> {
        // A pair of nodes is one word, which is quicker to compare.
        let pair = |own_node: Node, other_node: Node| (u64::from(own_node) << 32) | u64::from(other_node);
        let find_successors = |state: u64, successors: &mut Vec<_>| {
            let (own_node, other_node) = ((state >> 32) as Node, state as Node);
            for &Edge { excess, letter, target } in self.edges(own_node) {
                if !shared[usize::from(letter)] {
                    successors.push(Successor { letter, cost: excess, state: pair(target, other_node) });
                } else if let Some(same) = other.edges(other_node).iter().find(|edge| edge.letter == letter) {
                    successors.push(Successor { letter, cost: excess + same.excess, state: pair(target, same.target) });
                }
            }
            for &Edge { excess, letter, target } in other.edges(other_node) {
                if !shared[usize::from(letter)] {
                    successors.push(Successor { letter, cost: excess, state: pair(own_node, target) });
                }
            }
        };
        let goal = pair(self.goal(), other.goal());
        Self::explore(pair(0, 0), goal, self.least + other.least, budget, find_successors, resources)
    }
}

/// The least cost from each node to `goal`, or [`NO_WAY`].
fn costs_to_goal(costs: &EdgeLists, goal: usize, resources: &Resources) -> Result<Buffer<Cost>> {
    let mut to_goal = Buffer::collect(repeat_n(NO_WAY, costs.node_count()), resources)?;
    to_goal[goal] = 0;
    for node in (0..goal).rev() {
        let cheapest = costs.edges(node).iter().map(|edge| edge.excess + to_goal[edge.target as usize]).min();
        to_goal[node] = cheapest.filter(|&cost| cost < UNLIMITED).unwrap_or(NO_WAY);
    }
    Ok(to_goal)
}
