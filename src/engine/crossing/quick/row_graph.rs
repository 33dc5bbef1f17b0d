//! The automaton of one row within a window, made in two steps.
//!
//! The row's *graph* has the states that its repertoire allows, and the moves between them. It has cycles, since the gap
//! can pass through and come back. *Unrolling* it by the number of crossings made gives the acyclic automaton. Only the
//! graph needs a hash table, and it is several times smaller.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::repertoire::Repertoire;
use super::row_view::{RowMove, RowState, RowView};
use super::window::{Cut, RowTask};
use crate::engine::crossing::automaton::{UNLIMITED, WeightedAutomaton};
use crate::engine::crossing::edge_lists::{Edge, EdgeLists, Letter, Node};
use crate::engine::crossing::weighing::{LOWER, UPPER};
use crate::resources::{Buffer, Reservation};
use crate::{Resources, Result};

/// The map of states takes at most about so many bytes for each.
const BYTES_A_STATE: usize = 96;

pub(super) struct RowGraph<'a> {
    task: RowTask<'a>,
    /// Each state has its *lead*: by how many the crossings of the upper cut outnumber those of the lower. The state
    /// fixes that, by its number of A's and the side on which it has the gap.
    states: IndexMap<RowState, isize, FxBuildHasher>,
    /// The targets of these edges are indices of `states`.
    moves: EdgeLists,
    _memory: Reservation,
}

impl<'a> RowGraph<'a> {
    pub(super) fn new(task: RowTask<'a>, repertoire: &Repertoire, resources: &Resources) -> Result<Self> {
        let moves_by_gap = moves_by_gap(task);
        let mut states = IndexMap::from_iter([(task.start(), 0)]);
        let mut moves = EdgeLists::new(resources)?;
        let mut memory = Reservation::new(resources);
        let mut edges = Vec::new();
        while let Some((&state, &lead)) = states.get_index(moves.node_count()) {
            for step in moves_by_gap[state.gap].iter().filter(|step| step.fits(state)) {
                let next = step.after(state);
                if repertoire.allows(next) {
                    let [upper, lower] = cuts_crossed(task.view, step.letter);
                    let entry = states.entry(next);
                    edges.push(Edge { excess: step.cost, letter: step.letter, target: entry.index() as Node });
                    entry.or_insert(lead + isize::from(upper) - isize::from(lower));
                }
            }
            memory.cover(states.len() * BYTES_A_STATE)?;
            moves.add_node(edges.drain(..))?;
        }
        Ok(Self { task, states, moves, _memory: memory })
    }

    /// The automaton of the ways from the row's state at the window's start to that at its end.
    ///
    /// Each state has a *slot* in each layer, and a layer holds what is reached with the same number of crossings. Within
    /// a layer the states stand in the order of their advance, so every move leads to a higher slot.
    pub(super) fn unrolled(&self, resources: &Resources) -> Result<WeightedAutomaton> {
        let RowTask { view, cuts, .. } = self.task;
        let mut in_order = Buffer::collect(0..self.states.len(), resources)?;
        in_order.sort_by_cached_key(|&state| self.states.keys()[state].advance());
        let mut ranks = Buffer::<usize>::zeroed(in_order.len(), resources)?;
        for (rank, &state) in in_order.iter().enumerate() {
            ranks[state] = rank;
        }
        let slot_of = |layer: usize, state: usize| layer * ranks.len() + ranks[state];
        let last_layer = cuts[UPPER].sequence.len() + cuts[LOWER].sequence.len();
        let goal = self.states.get_index_of(&self.task.goal()).expect("the present solution keeps to the repertoire");

        let mut is_reached = Buffer::<bool>::zeroed((last_layer + 1) * ranks.len(), resources)?;
        is_reached[slot_of(0, 0)] = true;
        let mut nodes = Buffer::<Node>::zeroed(is_reached.len(), resources)?;
        let mut costs = EdgeLists::with_capacity(self.moves.edge_count(), resources)?;
        let mut edges = Vec::new();
        for layer in 0..=last_layer {
            resources.check_stop()?;
            for (slot, &state) in (layer * ranks.len()..).zip(in_order.iter()) {
                if !is_reached[slot] {
                    continue;
                }
                let above = layer.saturating_add_signed(self.states[state]) / 2;
                let below = layer - above;
                for edge in self.moves.edges(state) {
                    let [upper, lower] = cuts_crossed(view, edge.letter);
                    let is_barred = (upper && !cuts[UPPER].allows_at(above, edge.letter))
                        || (lower && !cuts[LOWER].allows_at(below, edge.letter));
                    if !is_barred {
                        let target = slot_of(layer + usize::from(upper) + usize::from(lower), edge.target as usize);
                        is_reached[target] = true;
                        edges.push(Edge { target: target as Node, ..*edge });
                    }
                }
                nodes[slot] = costs.node_count() as Node;
                costs.add_node(edges.drain(..))?;
            }
        }

        // The targets have been slots so far.
        for edge in costs.all_edges_mut() {
            edge.target = nodes[edge.target as usize];
        }
        let goal = nodes[slot_of(last_layer, goal)] as usize;
        let automaton = WeightedAutomaton::from_costs(&costs, goal, 0, UNLIMITED, resources)?;
        Ok(automaton.expect("the present solution is a way to the goal"))
    }
}

/// The moves that the row's cuts allow, by the place at which they need the gap.
fn moves_by_gap(RowTask { view, cuts, .. }: RowTask) -> Vec<Vec<RowMove>> {
    let mut moves = vec![Vec::new(); view.width + 2];
    for step in view.alphabet.letters().filter_map(|letter| view.move_of(letter)) {
        let is_barred = |(is_crossed, cut): (bool, &Cut)| is_crossed && !cut.allows(step.letter);
        if !cuts_crossed(view, step.letter).into_iter().zip(cuts).any(is_barred) {
            moves[step.gap_before].push(step);
        }
    }
    moves
}

/// Whether a letter that touches the row crosses the cut above it, and the cut below.
#[inline]
fn cuts_crossed(view: RowView, letter: Letter) -> [bool; 2] {
    let span = view.alphabet.span(letter);
    [*span.start() < view.row, view.row < *span.end()]
}
