//! Sums up one side of a cut: the least that it costs for each crossing sequence, as a minimal automaton.

use indexmap::IndexSet;
use rayon::prelude::*;
use rustc_hash::FxBuildHasher;

use super::automaton::{Successor, UNLIMITED, WeightedAutomaton};
use super::edge_lists::{Cost, Edge, EdgeLists, Letter, Node};
use super::node_queue::NodeQueue;
use crate::resources::Reservation;
use crate::{Resources, Result};

/// The nodes that a crossing sequence can lead to, each with its cost above that of the cheapest.
type Subset = Vec<(Node, Cost)>;

/// So many subsets are followed at a time, on all threads.
const BATCH: usize = 64;

/// A set takes about so many bytes for each vector in it, besides the vector's items.
const BYTES_PER_SET_ENTRY: usize = 3 * size_of::<Subset>();

/// Hides all letters but those across the cut, by the subset construction under min-plus. It gives `None` if that takes
/// more than `max_steps`, where a step is a look at one edge.
pub(super) fn summarise(
    side: &WeightedAutomaton,
    letters_across: &[bool],
    max_steps: u64,
    resources: &Resources,
) -> Result<Option<WeightedAutomaton>> {
    let mut subset_edges = EdgeLists::new(resources)?;
    let mut steps = 0;
    // All crossing sequences are equally long, so the subsets come in layers.
    let mut layer = SubsetLayer::new(resources);
    layer.index_of(vec![(0, 0)])?;
    while !layer.subsets.is_empty() {
        let mut next_layer = SubsetLayer::new(resources);
        let first_of_next_layer = subset_edges.node_count() + layer.subsets.len();
        let subsets: Vec<Subset> = layer.subsets.into_iter().collect();
        for batch in subsets.chunks(BATCH) {
            resources.check_stop()?;
            let followed: Vec<_> = batch.par_iter().map(|subset| follow(side, letters_across, subset)).collect();
            for Followed { successors, steps: steps_taken } in followed {
                let mut edges = Vec::new();
                for Successor { letter, cost, state: subset } in successors {
                    let target = first_of_next_layer + next_layer.index_of(subset)?;
                    edges.push(Edge { excess: cost, letter, target: target as Node });
                }
                subset_edges.add_node(edges)?;
                steps += steps_taken;
            }
            if steps > max_steps {
                return Ok(None);
            }
        }
        layer = next_layer;
    }
    minimise(&subset_edges, side.least, resources).map(Some)
}

/// The different subsets after equally many crossings.
struct SubsetLayer {
    subsets: IndexSet<Subset, FxBuildHasher>,
    memory: Reservation,
}

impl SubsetLayer {
    fn new(resources: &Resources) -> Self {
        Self { subsets: IndexSet::default(), memory: Reservation::new(resources) }
    }

    /// The subset's place in the layer, to which it is added if it is new.
    fn index_of(&mut self, subset: Subset) -> Result<usize> {
        let bytes = size_of_val(subset.as_slice()) + BYTES_PER_SET_ENTRY;
        let (index, is_new) = self.subsets.insert_full(subset);
        if is_new {
            self.memory.grow(bytes)?;
        }
        Ok(index)
    }
}

struct Followed {
    /// There is one for each letter that can cross the cut next.
    successors: Vec<Successor<Subset>>,
    steps: u64,
}

/// A way from a subset that ends with its first letter across the cut. Exits sort by that letter first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Exit {
    letter: Letter,
    target: Node,
    cost: Cost,
}

/// Follows the hidden letters from a subset, up to each letter that crosses the cut.
fn follow(side: &WeightedAutomaton, letters_across: &[bool], subset: &Subset) -> Followed {
    let mut queue = NodeQueue::default();
    for &(node, cost) in subset {
        queue.push(node, cost);
    }
    let mut exits = Vec::new();
    let mut steps = 0;
    while let Some((node, cost)) = queue.pop() {
        steps += side.edges(node).len() as u64;
        for edge in side.edges(node) {
            if letters_across[usize::from(edge.letter)] {
                exits.push(Exit { letter: edge.letter, target: edge.target, cost: cost + edge.excess });
            } else {
                queue.push(edge.target, cost + edge.excess);
            }
        }
    }
    // Of the exits by one letter to one node, only the cheapest stays.
    exits.sort_unstable();
    exits.dedup_by_key(|exit| (exit.letter, exit.target));
    let successors = exits.chunk_by(|x, y| x.letter == y.letter).map(subset_after).collect();
    Followed { successors, steps }
}

/// The subset that the exits by one letter lead to. The letter costs as much as the cheapest of them.
fn subset_after(exits: &[Exit]) -> Successor<Subset> {
    let least = exits.iter().map(|exit| exit.cost).min().expect("a chunk is never empty");
    let subset = exits.iter().map(|exit| (exit.target, exit.cost - least)).collect();
    Successor { letter: exits[0].letter, cost: least, state: subset }
}

/// Merges the nodes that have the same future into one class, from the goal backward.
///
/// The side's weights were pushed, and so are those of its subsets. Two nodes therefore have the same future exactly if
/// they have the same edges into the same classes.
fn minimise(subset_edges: &EdgeLists, least: Cost, resources: &Resources) -> Result<WeightedAutomaton> {
    let mut classes = IndexSet::<Vec<Edge>, FxBuildHasher>::default();
    let mut class_of = vec![0; subset_edges.node_count()];
    let mut memory = Reservation::new(resources);
    memory.grow(size_of_val(class_of.as_slice()))?;
    for node in (0..subset_edges.node_count()).rev() {
        let edges = subset_edges.edges(node);
        let into_classes = edges.iter().map(|edge| Edge { target: class_of[edge.target as usize], ..*edge });
        let (class, is_new) = classes.insert_full(into_classes.collect());
        if is_new {
            memory.grow(size_of_val(edges) + BYTES_PER_SET_ENTRY)?;
        }
        class_of[node] = class as Node;
    }

    // The goal's class was found first, so the classes are numbered again from the other end.
    let goal = classes.len() - 1;
    let mut minimal = EdgeLists::new(resources)?;
    for edges in classes.iter().rev() {
        minimal.add_node(edges.iter().map(|edge| Edge { target: goal as Node - edge.target, ..*edge }))?;
    }
    let summary = WeightedAutomaton::from_costs(&minimal, goal, least, UNLIMITED, resources)?;
    Ok(summary.expect("every node of the side leads to its goal"))
}
