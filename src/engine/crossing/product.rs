//! The product of a chain's parts, which is never stored: its states, and the ways within one visit of the gap.
//!
//! Nothing changes in a part while the gap is elsewhere. So a *visit* is a search in one part alone, the host, with the
//! others frozen. It ends with each move that hands the gap over to another part.

use super::alphabet::Alphabet;
use super::chain::{Part, lower_bound};
use super::edge_lists::{Cost, Letter, Node};
use super::node_queue::NodeQueue;

/// A node of each part, side by side, with the top part's in the lowest bits. Every move leads to a greater state.
pub(super) type ProductState = u128;

/// Every part starts on its node 0.
pub(super) const START: ProductState = 0;

/// No part has a node of this number.
const NO_NODE: Node = Node::MAX;

pub(super) struct Product<'a> {
    parts: &'a [Part],
    /// Where each part's node begins in a state, and where the last one ends.
    shifts: Vec<u32>,
    /// For each letter, the parts that it touches.
    spans: Vec<PartSpan>,
    /// For each part, the others that make some letter together with it.
    neighbours: Vec<Vec<usize>>,
    /// The part in which the gap starts.
    pub(super) first_host: usize,
    pub(super) goal: ProductState,
}

/// The parts from one end of a move to the other, which make its letter together.
#[derive(Clone, Copy)]
struct PartSpan {
    first: usize,
    last: usize,
    /// The part that the piece leaves, and which therefore has the gap after the move.
    next_host: usize,
}

impl PartSpan {
    fn contains(self, part: usize) -> bool {
        (self.first..=self.last).contains(&part)
    }
}

/// A state, with the excess that was spent on some way to it.
#[derive(Clone, Copy)]
pub(super) struct StateAtCost {
    pub(super) state: ProductState,
    pub(super) spent: Cost,
}

/// A move within a visit, or one that ends it.
pub(super) struct Transition {
    pub(super) letter: Letter,
    pub(super) from: StateAtCost,
    pub(super) to: StateAtCost,
    /// How many cuts between parts it crosses. The visit goes on only if there are none.
    pub(super) cuts: usize,
    /// The part that has the gap after it.
    pub(super) next_host: usize,
}

/// One thread's scratch space for visits. It may serve only visits whose slack is the same.
pub(super) struct VisitScratch {
    queue: NodeQueue,
    /// For each part, the node whose edges were last entered in `frozen_edges`.
    frozen_nodes: Vec<Node>,
    /// For each part and letter, the edge that was last entered.
    frozen_edges: Vec<Vec<FrozenEdge>>,
    /// The states visited so far.
    pub(super) work: u64,
}

/// An edge of a frozen part. It is stale unless its source is the node on which that part is frozen now.
#[derive(Clone, Copy)]
struct FrozenEdge {
    source: Node,
    excess: Cost,
    target: Node,
}

impl<'a> Product<'a> {
    /// Gives `None` if the nodes of the parts do not fit in a state together.
    pub(super) fn new(parts: &'a [Part], alphabet: &Alphabet) -> Option<Self> {
        let mut shifts = vec![0];
        let mut bits = 0;
        for part in parts {
            bits += part.automaton.goal().max(1).ilog2() + 1;
            shifts.push(bits);
        }
        if bits > ProductState::BITS {
            return None;
        }
        let goal =
            parts.iter().zip(&shifts).map(|(part, shift)| ProductState::from(part.automaton.goal()) << shift).sum();

        let part_of = |row: usize| parts.partition_point(|part| part.rows.end <= row);
        let span_of = |letter| PartSpan {
            first: part_of(*alphabet.span(letter).start()),
            last: part_of(*alphabet.span(letter).end()),
            next_host: part_of(alphabet.slicing.slice_of(alphabet.action(letter).step.from)),
        };
        let spans: Vec<_> = alphabet.letters().map(span_of).collect();

        let share_a_letter = |x: usize, y: usize| spans.iter().any(|span| span.contains(x) && span.contains(y));
        let neighbours_of =
            |part| (0..parts.len()).filter(|&other| other != part && share_a_letter(part, other)).collect();
        let neighbours = (0..parts.len()).map(neighbours_of).collect();
        Some(Self { parts, shifts, spans, neighbours, first_host: part_of(alphabet.gap_row()), goal })
    }

    /// No solution costs less than this, and excesses count from it.
    pub(super) fn lower_bound(&self) -> Cost {
        lower_bound(self.parts)
    }

    pub(super) fn scratch(&self) -> VisitScratch {
        let stale = FrozenEdge { source: NO_NODE, excess: 0, target: 0 };
        VisitScratch {
            queue: NodeQueue::default(),
            frozen_nodes: vec![NO_NODE; self.parts.len()],
            frozen_edges: vec![vec![stale; self.spans.len()]; self.parts.len()],
            work: 0,
        }
    }

    /// How many bits one part's node takes in a state.
    #[inline]
    fn node_bits(&self, part: usize) -> u32 {
        self.shifts[part + 1] - self.shifts[part]
    }

    /// One part's node in a state.
    #[inline]
    fn node(&self, state: ProductState, part: usize) -> Node {
        (state >> self.shifts[part]) as Node & (Node::MAX >> (Node::BITS - self.node_bits(part)))
    }

    /// The state with the host's node set to 0. All states of one visit agree in this.
    #[inline]
    fn frozen(&self, state: ProductState, host: usize) -> ProductState {
        state ^ (ProductState::from(self.node(state, host)) << self.shifts[host])
    }

    /// Rotates the host's node into the lowest bits, so that the states of one visit sort together.
    #[inline]
    pub(super) fn sort_key(&self, state: ProductState, host: usize) -> u128 {
        state.rotate_right(self.shifts[host])
    }

    /// A sort key without the host's node. Two states belong to the same visit exactly if they agree in this.
    #[inline]
    pub(super) fn visit_key(&self, sort_key: u128, host: usize) -> u128 {
        sort_key >> self.node_bits(host)
    }

    /// Undoes [`Self::sort_key`].
    #[inline]
    pub(super) fn state_of(&self, sort_key: u128, host: usize) -> ProductState {
        sort_key.rotate_left(self.shifts[host])
    }

    /// Makes one visit, and shows `on_transition` every move that stays within the slack. A state's cost is final
    /// before its own moves are shown.
    ///
    /// The visit begins at all of the `entries`, which may differ only in the host's node.
    #[inline]
    pub(super) fn visit(
        &self,
        host: usize,
        entries: impl Iterator<Item = StateAtCost>,
        slack: Cost,
        scratch: &mut VisitScratch,
        mut on_transition: impl FnMut(Transition),
    ) {
        let mut frozen = START;
        for entry in entries {
            frozen = self.frozen(entry.state, host);
            scratch.queue.push(self.node(entry.state, host), entry.spent);
        }
        for &part in &self.neighbours[host] {
            self.freeze(part, self.node(frozen, part), slack, scratch);
        }

        let with_host_on = |node: Node| frozen | (ProductState::from(node) << self.shifts[host]);
        while let Some((node, spent)) = scratch.queue.pop() {
            scratch.work += 1;
            let from = StateAtCost { state: with_host_on(node), spent };
            for edge in self.parts[host].automaton.edges(node) {
                let after_host = StateAtCost { state: with_host_on(edge.target), spent: spent + edge.excess };
                // The cheapest edges come first.
                if after_host.spent > slack {
                    break;
                }
                let Some(to) = self.move_frozen_parts(after_host, edge.letter, host, slack, scratch) else { continue };
                let span = self.spans[usize::from(edge.letter)];
                let cuts = span.last - span.first;
                if cuts == 0 {
                    scratch.queue.push(edge.target, to.spent);
                }
                on_transition(Transition { letter: edge.letter, from, to, cuts, next_host: span.next_host });
            }
        }
    }

    /// Enters a frozen part's edges by their letters, unless they are there from the last visit.
    #[inline]
    fn freeze(&self, part: usize, node: Node, slack: Cost, scratch: &mut VisitScratch) {
        if scratch.frozen_nodes[part] == node {
            return;
        }
        scratch.frozen_nodes[part] = node;
        for edge in self.parts[part].automaton.edges(node).iter().take_while(|edge| edge.excess <= slack) {
            scratch.frozen_edges[part][usize::from(edge.letter)] =
                FrozenEdge { source: node, excess: edge.excess, target: edge.target };
        }
    }

    /// Has the other parts that a letter touches make it too, after the host has. It gives `None` if one of them
    /// cannot do so within the slack.
    #[inline]
    fn move_frozen_parts(
        &self,
        after_host: StateAtCost,
        letter: Letter,
        host: usize,
        slack: Cost,
        scratch: &VisitScratch,
    ) -> Option<StateAtCost> {
        let StateAtCost { mut state, mut spent } = after_host;
        let span = self.spans[usize::from(letter)];
        for part in (span.first..span.last + 1).filter(|&part| part != host) {
            let edge = scratch.frozen_edges[part][usize::from(letter)];
            spent += edge.excess;
            if edge.source != scratch.frozen_nodes[part] || spent > slack {
                return None;
            }
            state ^= ProductState::from(edge.source ^ edge.target) << self.shifts[part];
        }
        Some(StateAtCost { state, spent })
    }
}
