//! Weighs all words of a part at once, by the forward-backward algorithm.
//!
//! A word that costs c, with the charges on its crossings, weighs exp(−c / temperature). So cheap words count most, and
//! the more so the colder it is.

use std::sync::Arc;

use super::alphabet::UNIT;
use super::automaton::WeightedAutomaton;
use super::crossing_index::{ByCrossing, CrossingIndex};
use super::edge_lists::{Cost, Edge, Node};
use crate::resources::Buffer;
use crate::{Resources, Result};

/// The two cuts of a part, as indices of the pairs below.
pub(super) const UPPER: usize = 0;
pub(super) const LOWER: usize = 1;

/// Weights are looked up for excesses below this, and a greater excess weighs as little as the last of those.
const WEIGHED_EXCESSES: Cost = 32 * UNIT;

/// What a part pays for each crossing of its two cuts.
pub(super) type Charges = [ByCrossing; 2];

/// A part whose edges can be matched with the crossings that they make.
pub(super) struct IndexedPart<'a> {
    pub(super) automaton: Arc<WeightedAutomaton>,
    pub(super) cuts: [&'a CrossingIndex; 2],
    /// For each node, how many pieces have crossed the two cuts.
    crossed: Buffer<[u8; 2]>,
}

impl<'a> IndexedPart<'a> {
    pub(super) fn new(
        automaton: Arc<WeightedAutomaton>,
        cuts: [&'a CrossingIndex; 2],
        resources: &Resources,
    ) -> Result<Self> {
        let mut crossed = Buffer::<[u8; 2]>::zeroed(automaton.node_count(), resources)?;
        for node in automaton.nodes() {
            let before = crossed[node as usize];
            for edge in automaton.edges(node) {
                let after = |cut: usize| before[cut] + u8::from(cuts[cut].is_crossed_by(edge.letter));
                crossed[edge.target as usize] = [after(UPPER), after(LOWER)];
            }
        }
        Ok(Self { automaton, cuts, crossed })
    }

    /// An edge's index at each of the two cuts.
    #[inline]
    fn crossings_of(&self, node: Node, edge: &Edge) -> [usize; 2] {
        let [upper, lower] = self.crossed[node as usize];
        [self.cuts[UPPER].of(upper, edge.letter), self.cuts[LOWER].of(lower, edge.letter)]
    }

    /// An edge's excess plus its charges. Each is rounded alone, so opposite charges of two parts still cancel.
    pub(super) fn charged_cost(&self, node: Node, edge: &Edge, charges: &Charges) -> Cost {
        let [upper, lower] = self.crossings_of(node, edge);
        edge.excess + charges[UPPER][upper].round() as Cost + charges[LOWER][lower].round() as Cost
    }
}

/// The weights of a part's words, under some charges and at some temperature.
pub(super) struct Weighing<'a> {
    part: &'a IndexedPart<'a>,
    temperature: f64,
    factors: Factors,
    /// The weight of all ways from each node to the goal.
    after: Buffer<f64>,
    /// The weight of all ways from the start to each node, scaled so that all words together weigh 1.
    before: Buffer<f64>,
    /// The share of the words, by weight, that make each crossing of the two cuts.
    pub(super) uses: [ByCrossing; 2],
}

/// The factors of an edge's weight.
struct Factors {
    of_excess: Vec<f64>,
    of_crossing: [ByCrossing; 2],
}

impl Factors {
    fn new(charges: &Charges, temperature: f64) -> Self {
        let weigh = |cost: f64| (-cost / temperature).exp();
        Self {
            of_excess: (0..WEIGHED_EXCESSES).map(|excess| weigh(excess.into())).collect(),
            of_crossing: charges.each_ref().map(|charges| charges.iter().copied().map(weigh).collect()),
        }
    }

    #[inline]
    fn weight(&self, edge: &Edge, [upper, lower]: [usize; 2]) -> f64 {
        let of_excess = self.of_excess[(edge.excess as usize).min(self.of_excess.len() - 1)];
        of_excess * self.of_crossing[UPPER][upper] * self.of_crossing[LOWER][lower]
    }
}

impl<'a> Weighing<'a> {
    /// It takes two passes over the edges. The temperature is a cost.
    pub(super) fn new(
        part: &'a IndexedPart,
        charges: &Charges,
        temperature: f64,
        resources: &Resources,
    ) -> Result<Self> {
        resources.check_stop()?;
        let automaton = &*part.automaton;
        let factors = Factors::new(charges, temperature);

        let mut after = Buffer::<f64>::zeroed(automaton.node_count(), resources)?;
        after[automaton.goal() as usize] = 1.0;
        for node in (0..automaton.goal()).rev() {
            let mut after_node = 0.0;
            for edge in automaton.edges(node) {
                after_node += factors.weight(edge, part.crossings_of(node, edge)) * after[edge.target as usize];
            }
            after[node as usize] = after_node;
        }

        let mut before = Buffer::<f64>::zeroed(automaton.node_count(), resources)?;
        before[0] = 1.0 / after[0];
        let mut uses = part.cuts.map(CrossingIndex::zeros);
        for node in automaton.nodes() {
            let before_node = before[node as usize];
            for edge in automaton.edges(node) {
                let [upper, lower] = part.crossings_of(node, edge);
                let along_edge = before_node * factors.weight(edge, [upper, lower]);
                before[edge.target as usize] += along_edge;
                let share_of_words = along_edge * after[edge.target as usize];
                uses[UPPER][upper] += share_of_words;
                uses[LOWER][lower] += share_of_words;
            }
        }
        Ok(Self { part, temperature, factors, after, before, uses })
    }

    /// The share of the words, by weight, that pass this node.
    #[inline]
    pub(super) fn share_of_node(&self, node: Node) -> f64 {
        self.before[node as usize] * self.after[node as usize]
    }

    /// The share of the words, by weight, that take this edge.
    #[inline]
    pub(super) fn share(&self, node: Node, edge: &Edge) -> f64 {
        let weight = self.factors.weight(edge, self.part.crossings_of(node, edge));
        self.before[node as usize] * weight * self.after[edge.target as usize]
    }

    /// The cost of one way that would weigh as much as all ways from this node to the goal. It lies below the cost of
    /// the cheapest, and the further so the more good ways there are.
    pub(super) fn soft_minimum(&self, node: Node) -> f64 {
        -self.temperature * self.after[node as usize].ln()
    }
}
