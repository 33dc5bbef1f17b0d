//! Raises the bound of a chain by putting prices on the crossings: Lagrangian cost partitioning.
//!
//! The part above a cut pays a price for the n-th move across it, and the part below earns the same. A solution costs
//! what it did, whatever the prices, so they can change the speed but never a result. Good prices make both parts like
//! the same crossings. To find them, each part [weighs](super::weighing) its words, and a price rises where the upper
//! part uses a crossing more than the lower one does. These are damped Sinkhorn steps.

use super::alphabet::{Alphabet, UNIT};
use super::chain::{Part, lower_bound};
use super::crossing_index::{ByCrossing, CrossingIndex};
use super::edge_lists::Cost;
use super::weighing::{Charges, IndexedPart, LOWER, UPPER, Weighing};
use crate::{Resources, Result, parallel};

/// The prices of a chain are adjusted so many times.
const ROUNDS: i32 = 25;

/// Meanwhile the temperature falls from the first of these to the second, in units of waste.
const FIRST_TEMPERATURE: f64 = 0.6;
const LAST_TEMPERATURE: f64 = 0.1;

/// The changes along a crossing sequence add up, so this rate is shared out among the places of a cut.
const LEARNING_RATE: f64 = 2.0;

/// This share of a price's last change is made again.
const MOMENTUM: f64 = 0.6;

/// A crossing that is used less often than this by both parts keeps its price.
pub(super) const RARE: f64 = 1e-4;

/// The logarithm of the ratio between two parts' uses of a crossing counts only up to this size.
const MAX_IMBALANCE: f64 = 3.0;

/// The prices at the cuts of a chain. Part i lies between cuts i and i + 1. The first and last cut have no prices.
pub(super) struct Prices<'a> {
    cuts: &'a [CrossingIndex],
    prices: Vec<ByCrossing>,
    last_changes: Vec<ByCrossing>,
}

impl<'a> Prices<'a> {
    /// All prices start at 0.
    pub(super) fn new(cuts: &'a [CrossingIndex]) -> Self {
        let zeros: Vec<_> = cuts.iter().map(CrossingIndex::zeros).collect();
        Self { cuts, prices: zeros.clone(), last_changes: zeros }
    }

    /// A part earns the prices of its upper cut, and pays those of its lower.
    pub(super) fn charges(&self, part: usize) -> Charges {
        [self.prices[part].iter().map(|price| -price).collect(), self.prices[part + 1].clone()]
    }

    /// Makes one step, from the [uses](Weighing::uses) of each part at this temperature.
    pub(super) fn adjust(&mut self, uses: &[[ByCrossing; 2]], temperature: f64) {
        for cut in 1..uses.len() {
            let step = temperature * LEARNING_RATE / (self.cuts[cut].places() + 1) as f64;
            for crossing in self.cuts[cut].crossings() {
                let push = step * imbalance(uses[cut - 1][LOWER][crossing], uses[cut][UPPER][crossing]);
                let change = MOMENTUM * self.last_changes[cut][crossing] + push;
                self.last_changes[cut][crossing] = change;
                self.prices[cut][crossing] += change;
            }
        }
    }
}

/// This is positive where the part above a cut uses a crossing more than the part below.
fn imbalance(uses_above: f64, uses_below: f64) -> f64 {
    let log_ratio = ((uses_above + RARE) / (uses_below + RARE)).ln();
    // Weights that overflowed say nothing.
    if log_ratio.is_nan() { 0.0 } else { log_ratio.clamp(-MAX_IMBALANCE, MAX_IMBALANCE) }
}

/// Reweights the parts, unless the prices that are found make their bound no better.
pub(super) fn improve(parts: &mut [Part], alphabet: &Alphabet, resources: &Resources) -> Result<()> {
    let cuts = parts.iter().map(|part| part.rows.start).chain([alphabet.rows()]);
    let cuts: Vec<_> = cuts.map(|cut| CrossingIndex::new(alphabet, cut, alphabet.crossings(cut).total())).collect();
    let index =
        |(i, part): (usize, &Part)| IndexedPart::new(part.automaton.clone(), [&cuts[i], &cuts[i + 1]], resources);
    let indexed = parallel::try_map(parts.iter().enumerate(), index)?;

    let mut prices = Prices::new(&cuts);
    for round in 0..ROUNDS {
        let temperature = temperature_in(round);
        let uses_of = |(i, part)| Ok(Weighing::new(part, &prices.charges(i), temperature, resources)?.uses);
        let uses = parallel::try_map(indexed.iter().enumerate(), uses_of)?;
        prices.adjust(&uses, temperature);
    }

    let charge = |(i, part): (usize, &IndexedPart)| {
        let charges = prices.charges(i);
        let cost = |node, edge| part.charged_cost(node, &edge, &charges);
        part.automaton.reweighted(part.automaton.least, cost, resources)
    };
    let charged = parallel::try_map(indexed.iter().enumerate(), charge)?;
    let new_bound: Cost = charged.iter().map(|automaton| automaton.least).sum();
    if new_bound > lower_bound(parts) {
        for (part, automaton) in parts.iter_mut().zip(charged) {
            part.automaton = automaton.into();
        }
    }
    Ok(())
}

/// The temperature as a cost. It falls by the same factor in each round.
fn temperature_in(round: i32) -> f64 {
    let progress = f64::from(round) / f64::from(ROUNDS);
    f64::from(UNIT) * FIRST_TEMPERATURE * (LAST_TEMPERATURE / FIRST_TEMPERATURE).powf(progress)
}
