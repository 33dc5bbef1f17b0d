//! Raises the bound of a chain by putting prices on the crossings: Lagrangian cost partitioning.
//!
//! The part above a cut pays a price for the n-th move across it, and the part below earns the same. A solution costs
//! what it did, whatever the prices, so they can change the speed but never a result. Good prices make both parts like
//! the same crossings. To find them, each part weighs its words by their cost, as at some temperature, and a price
//! rises where the upper part uses a crossing more than the lower one does.

use rayon::prelude::*;

use super::alphabet::{Alphabet, UNIT};
use super::automaton::WeightedAutomaton;
use super::chain::{Part, lower_bound};
use super::edge_lists::{Cost, Edge, Node};
use crate::resources::Buffer;
use crate::{Resources, Result, parallel};

/// The prices are adjusted so many times.
const ROUNDS: i32 = 25;

/// The temperature falls from the first of these to the second, in units of waste.
const FIRST_TEMPERATURE: f64 = 1.0;
const LAST_TEMPERATURE: f64 = 0.2;

/// This share of a price's last change is made again.
const MOMENTUM: f64 = 0.6;

/// A crossing that is used less often than this by both parts keeps its price.
const RARE: f64 = 1e-4;

/// The logarithm of the ratio between two parts' uses of a crossing counts only up to this size.
const MAX_IMBALANCE: f64 = 3.0;

/// Weights are looked up for excesses below this, and a greater excess weighs as little as the last of those.
const WEIGHED_EXCESSES: Cost = 32 * UNIT;

/// The two cuts of a part, as indices of the pairs below.
const UPPER: usize = 0;
const LOWER: usize = 1;

/// A number for each place in a cut's crossing sequence and each letter, at the index `place × letters + letter`.
/// Letters that do not cross the cut keep a price of 0.
type ByCrossing = Vec<f64>;

/// Reweights the parts, unless the prices that are found make their bound no better.
pub(super) fn improve(parts: &mut [Part], alphabet: &Alphabet, resources: &Resources) -> Result<()> {
    let priced_parts: Vec<_> = parallel::try_map(parts.iter(), |part| PricedPart::new(part, alphabet, resources))?;
    let cuts: Vec<_> = parts.iter().map(|part| part.rows.start).chain([alphabet.rows()]).collect();
    let prices = find_prices(&priced_parts, &cuts, alphabet, resources)?;

    let with_prices = priced_parts.par_iter().zip(prices.par_windows(2));
    let charged: Vec<_> = with_prices.map(|(part, prices)| part.charged(prices, resources)).collect::<Result<_>>()?;
    let new_bound: Cost = charged.iter().map(|automaton| automaton.least).sum();
    if new_bound > lower_bound(parts) {
        for (part, automaton) in parts.iter_mut().zip(charged) {
            part.automaton = automaton.into();
        }
    }
    Ok(())
}

/// The prices at each of the `cuts`. Part i lies between cuts i and i + 1, and the first and last are the board's edges.
fn find_prices(
    parts: &[PricedPart],
    cuts: &[usize],
    alphabet: &Alphabet,
    resources: &Resources,
) -> Result<Vec<ByCrossing>> {
    let letters = alphabet.letters().len();
    // The moves after the last crossing have a place too.
    let places: Vec<_> = cuts.iter().map(|&cut| alphabet.crossings(cut).total() + 1).collect();
    let mut prices: Vec<ByCrossing> = places.iter().map(|places| vec![0.0; places * letters]).collect();
    let mut last_changes = prices.clone();
    // The changes along a crossing sequence add up, so long sequences need a lower rate.
    let most_places = places.iter().copied().max().unwrap_or(0);
    let learning_rate = 1.5 / most_places.max(15) as f64;

    for round in 0..ROUNDS {
        let temperature = temperature_in(round);
        let with_prices = parts.par_iter().zip(prices.par_windows(2));
        let uses: Vec<_> =
            with_prices.map(|(part, prices)| part.uses(prices, temperature, resources)).collect::<Result<_>>()?;
        for cut in 1..parts.len() {
            let uses_above = &uses[cut - 1][LOWER];
            let uses_below = &uses[cut][UPPER];
            let letters_across = &parts[cut].letters_across[UPPER];
            for (crossing, price) in prices[cut].iter_mut().enumerate() {
                if letters_across[crossing % letters] {
                    let push = learning_rate * temperature * imbalance(uses_above[crossing], uses_below[crossing]);
                    let change = MOMENTUM * last_changes[cut][crossing] + push;
                    last_changes[cut][crossing] = change;
                    *price += change;
                }
            }
        }
    }
    Ok(prices)
}

/// The temperature as a cost. It falls by the same factor in each round.
fn temperature_in(round: i32) -> f64 {
    let progress = f64::from(round) / f64::from(ROUNDS);
    f64::from(UNIT) * FIRST_TEMPERATURE * (LAST_TEMPERATURE / FIRST_TEMPERATURE).powf(progress)
}

/// This is positive where the part above a cut uses a crossing more than the part below.
fn imbalance(uses_above: f64, uses_below: f64) -> f64 {
    let log_ratio = ((uses_above + RARE) / (uses_below + RARE)).ln();
    // Weights that overflowed say nothing.
    if log_ratio.is_nan() { 0.0 } else { log_ratio.clamp(-MAX_IMBALANCE, MAX_IMBALANCE) }
}

/// A part whose edges can be matched with their prices. It earns those of its upper cut, and pays those of its lower.
struct PricedPart<'a> {
    automaton: &'a WeightedAutomaton,
    /// For each of the two cuts, which letters cross it.
    letters_across: [Vec<bool>; 2],
    /// For each node, how many pieces have crossed the two cuts.
    crossed: Buffer<[u8; 2]>,
}

impl<'a> PricedPart<'a> {
    fn new(Part { rows, automaton }: &'a Part, alphabet: &Alphabet, resources: &Resources) -> Result<Self> {
        let letters_across = [rows.start, rows.end].map(|cut| alphabet.letters_across(cut));
        let mut crossed = Buffer::<[u8; 2]>::zeroed(automaton.node_count(), resources)?;
        for node in automaton.nodes() {
            let before = crossed[node as usize];
            for edge in automaton.edges(node) {
                let after = |cut: usize| before[cut] + u8::from(letters_across[cut][usize::from(edge.letter)]);
                crossed[edge.target as usize] = [after(UPPER), after(LOWER)];
            }
        }
        Ok(Self { automaton, letters_across, crossed })
    }

    /// An edge's index in the [`ByCrossing`] of each of the two cuts.
    #[inline]
    fn crossings_of(&self, node: Node, edge: &Edge) -> [usize; 2] {
        let letters = self.letters_across[UPPER].len();
        self.crossed[node as usize].map(|place| usize::from(place) * letters + usize::from(edge.letter))
    }

    /// How often the part's words use each crossing of its two cuts, by the forward-backward algorithm. A word that
    /// costs c at these prices weighs exp(−c / temperature).
    fn uses(&self, prices: &[ByCrossing], temperature: f64, resources: &Resources) -> Result<[ByCrossing; 2]> {
        resources.check_stop()?;
        let automaton = self.automaton;
        let weigh = |cost: f64| (-cost / temperature).exp();
        let of_earning: Vec<_> = prices[UPPER].iter().map(|&price| weigh(-price)).collect();
        let of_paying: Vec<_> = prices[LOWER].iter().map(|&price| weigh(price)).collect();
        let of_excess: Vec<_> = (0..WEIGHED_EXCESSES).map(|excess| weigh(excess.into())).collect();
        let weight = |edge: &Edge, [upper, lower]: [usize; 2]| {
            of_excess[(edge.excess as usize).min(of_excess.len() - 1)] * of_earning[upper] * of_paying[lower]
        };

        // This is the weight of all ways from each node to the goal.
        let mut after = Buffer::<f64>::zeroed(automaton.node_count(), resources)?;
        after[automaton.goal() as usize] = 1.0;
        for node in (0..automaton.goal()).rev() {
            let through = |edge: &Edge| weight(edge, self.crossings_of(node, edge)) * after[edge.target as usize];
            after[node as usize] = automaton.edges(node).iter().map(through).sum();
        }

        // This is the weight of all ways from the start to each node, scaled so that all words together weigh 1.
        let mut before = Buffer::<f64>::zeroed(automaton.node_count(), resources)?;
        before[0] = 1.0 / after[0];
        let mut uses = [UPPER, LOWER].map(|cut| vec![0.0; prices[cut].len()]);
        for node in automaton.nodes() {
            for edge in automaton.edges(node) {
                let [upper, lower] = self.crossings_of(node, edge);
                let along_edge = before[node as usize] * weight(edge, [upper, lower]);
                before[edge.target as usize] += along_edge;
                let share_of_words = along_edge * after[edge.target as usize];
                uses[UPPER][upper] += share_of_words;
                uses[LOWER][lower] += share_of_words;
            }
        }
        Ok(uses)
    }

    /// The part's automaton with the prices of its two cuts in its costs.
    fn charged(&self, prices: &[ByCrossing], resources: &Resources) -> Result<WeightedAutomaton> {
        let cost = |node, edge: Edge| {
            let [upper, lower] = self.crossings_of(node, &edge);
            edge.excess - prices[UPPER][upper].round() as Cost + prices[LOWER][lower].round() as Cost
        };
        self.automaton.reweighted(self.automaton.least, cost, resources)
    }
}
