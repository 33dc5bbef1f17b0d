//! Prices the crossings of a window, and forecasts from them what each state of a row will still cost.
//!
//! The forecast is a soft minimum, which favours states that leave many good ways open. It is a guess and no bound.
//! Edges that hardly any good word takes are dropped on the way, and they are the great majority.

use std::sync::Arc;

use fastrand::Rng;

use super::window::Window;
use crate::engine::crossing::alphabet::UNIT;
use crate::engine::crossing::automaton::{UNLIMITED, WeightedAutomaton};
use crate::engine::crossing::crossing_index::{ByCrossing, CrossingIndex};
use crate::engine::crossing::edge_lists::{Cost, Edge, EdgeLists};
use crate::engine::crossing::prices::{Prices, RARE};
use crate::engine::crossing::weighing::{Charges, IndexedPart, LOWER, UPPER, Weighing};
use crate::resources::Buffer;
use crate::{Resources, Result};

/// Colder prices give a better bound but a worse guide: they bet on a few words of each row that do not fit together.
const TEMPERATURE: f64 = 0.48 * UNIT as f64;

/// The prices are adjusted so many times, and rare edges are dropped in these rounds.
const ROUNDS: usize = 32;
const ROUNDS_OF_DROPPING: [usize; 5] = [2, 5, 10, 17, 31];

/// An edge is rare if no more than this share of the words take it.
const RARE_SHARE: f64 = 1e-6;

/// Each crossing gets a random surcharge of up to this much, so that equal solutions take turns at being found.
const NOISE: f64 = 0.15 * UNIT as f64;

/// Both rows at a cut count the choice of a crossing among their ways, so their soft minima count it twice. Belief
/// propagation takes one count off, and this takes off that share of one. Without it, a beam misses the best solution of
/// a window several times as often.
const CORRECTION: f64 = 0.9;

/// In each round, the correction goes this share of the way to its new value. A quicker one settles on words
/// before the prices have told which fit together.
const CORRECTION_RATE: f64 = 0.3;

/// Weights that overflowed give a forecast of at most this size.
const MAX_FORECAST: f64 = 1e6;

/// For each row, its edges with the cost that the beam goes by: the edge's own cost and prices, plus the change in the
/// forecast. Along a solution the prices cancel and the forecasts add up to a constant, so the cheapest is the shortest.
///
/// It gives `None` if some row is left without a word.
pub(super) fn guides(
    window: &Window,
    rows: Vec<WeightedAutomaton>,
    rng: &mut Rng,
    resources: &Resources,
) -> Result<Option<Vec<EdgeLists>>> {
    let numbered_cuts = window.cuts.iter().zip(window.rows.start..);
    let cuts: Vec<_> =
        numbered_cuts.map(|(cut, number)| CrossingIndex::new(window.alphabet, number, cut.sequence.len())).collect();
    let index = |(i, row)| IndexedPart::new(Arc::new(row), [&cuts[i], &cuts[i + 1]], resources);
    let mut parts: Vec<_> = rows.into_iter().enumerate().map(index).collect::<Result<_>>()?;

    let mut prices = Prices::new(&cuts);
    let mut surcharges = Surcharges::new(&cuts, rng);
    for round in 0..ROUNDS {
        let mut uses = Vec::new();
        for (i, part) in parts.iter_mut().enumerate() {
            let weighing = Weighing::new(part, &surcharges.added_to(prices.charges(i), i), TEMPERATURE, resources)?;
            uses.push(weighing.uses.clone());
            if ROUNDS_OF_DROPPING.contains(&round) {
                let Some(kept) = without_rare_edges(&part.automaton, &weighing, resources)? else { return Ok(None) };
                *part = IndexedPart::new(Arc::new(kept), part.cuts, resources)?;
            }
        }
        prices.adjust(&uses, TEMPERATURE);
        surcharges.adjust(&uses);
    }

    let guide_of = |(i, part)| {
        let weighing = Weighing::new(part, &surcharges.added_to(prices.charges(i), i), TEMPERATURE, resources)?;
        guide(part, &prices.charges(i), &weighing, resources)
    };
    parts.iter().enumerate().map(guide_of).collect::<Result<_>>().map(Some)
}

fn without_rare_edges(
    automaton: &WeightedAutomaton,
    weighing: &Weighing,
    resources: &Resources,
) -> Result<Option<WeightedAutomaton>> {
    let mut kept = EdgeLists::new(resources)?;
    for node in automaton.nodes() {
        let edges = if weighing.share_of_node(node) > RARE_SHARE { automaton.edges(node) } else { &[] };
        kept.add_node(edges.iter().copied().filter(|edge| weighing.share(node, edge) > RARE_SHARE))?;
    }
    WeightedAutomaton::from_costs(&kept, automaton.goal() as usize, automaton.least, UNLIMITED, resources)
}

fn guide(part: &IndexedPart, charges: &Charges, weighing: &Weighing, resources: &Resources) -> Result<EdgeLists> {
    let automaton = &part.automaton;
    let forecast_at = |node| weighing.soft_minimum(node).clamp(-MAX_FORECAST, MAX_FORECAST).round() as Cost;
    let forecasts = Buffer::collect(automaton.nodes().map(forecast_at), resources)?;
    let mut guide = EdgeLists::new(resources)?;
    for node in automaton.nodes() {
        let with_forecast = |edge: &Edge| {
            let change = forecasts[edge.target as usize] - forecasts[node as usize];
            Edge { excess: part.charged_cost(node, edge, charges) + change, ..*edge }
        };
        guide.add_node(automaton.edges(node).iter().map(with_forecast))?;
    }
    guide.sort_edges();
    Ok(guide)
}

/// What both rows at a cut pay for a crossing, besides its price. It bends the forecast, and is no part of any cost.
struct Surcharges<'a> {
    cuts: &'a [CrossingIndex],
    noise: Vec<ByCrossing>,
    /// This is highest for the crossings that are seldom used.
    correction: Vec<ByCrossing>,
}

impl<'a> Surcharges<'a> {
    fn new(cuts: &'a [CrossingIndex], rng: &mut Rng) -> Self {
        let zeros: Vec<_> = cuts.iter().map(CrossingIndex::zeros).collect();
        let mut noise = zeros.clone();
        for cut in 1..cuts.len() - 1 {
            for crossing in cuts[cut].crossings() {
                noise[cut][crossing] = NOISE * rng.f64();
            }
        }
        Self { cuts, noise, correction: zeros }
    }

    fn added_to(&self, mut charges: Charges, part: usize) -> Charges {
        for (charges, cut) in charges.iter_mut().zip(part..) {
            for (crossing, charge) in charges.iter_mut().enumerate() {
                *charge += self.noise[cut][crossing] + self.correction[cut][crossing];
            }
        }
        charges
    }

    fn adjust(&mut self, uses: &[[ByCrossing; 2]]) {
        for cut in 1..uses.len() {
            for crossing in self.cuts[cut].crossings() {
                let usage = ((uses[cut - 1][LOWER][crossing] + RARE) * (uses[cut][UPPER][crossing] + RARE)).sqrt();
                // Each of the two rows pays half.
                let aim = -CORRECTION * TEMPERATURE * usage.ln() / 2.0;
                let correction = &mut self.correction[cut][crossing];
                *correction += CORRECTION_RATE * (aim - *correction);
            }
        }
    }
}
