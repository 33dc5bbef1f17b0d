//! Learns cheaply whether pruning pays, by showing random arrangements to the narrowest pattern databases.

use super::heuristic::{Heuristic, HeuristicScratch};
use super::hierarchy::Hierarchy;
use super::sliced_puzzle::SlicedPuzzle;
use super::state::State;
use super::strip::Strip;
use super::strip_move::TouchedSlices;
use super::table::BATCH;
use crate::puzzle::{PlainGrid, ones};
use crate::{Resources, Result};

const SAMPLES: usize = 4 * BATCH;

/// The share of the arrangements that the databases cannot rule out. Levels are added until one would take more than
/// `max_work`, or the share is below `low_enough`. The board must have at most 64 cells.
pub(super) fn surviving_share(grid: PlainGrid, max_work: u64, low_enough: f64) -> Result<f64> {
    // The work is too little to be a charge on the caller, whose memory limit must not change the choice of an engine.
    let resources = Resources::with_max_memory(u64::MAX);
    let sliced = SlicedPuzzle::best(grid);
    if !sliced.has_goal_ahead() {
        return Ok(0.0);
    }
    let whole_board = Strip::new(&sliced, 0..sliced.slices);
    let samples: Vec<_> = (0..SAMPLES as u64).map(|seed| random_arrangement(&sliced, seed)).collect();
    let mut databases = Hierarchy::new(&sliced, &resources);
    let mut share = 1.0;
    while share >= low_enough {
        let is_affordable = databases.next_level_work.is_some_and(|work| work <= max_work);
        if !is_affordable || !databases.next_is_narrow() {
            break;
        }
        databases.add_level(max_work)?;
        share = survivors(&samples, &databases.heuristic(&whole_board)) as f64 / SAMPLES as f64;
    }
    Ok(share)
}

fn survivors(samples: &[State<u64>], heuristic: &Heuristic<u64>) -> usize {
    let mut scratch = HeuristicScratch::default();
    let mut wastes = [0; BATCH];
    let mut survivors = 0;
    for batch in samples.chunks(BATCH) {
        heuristic.find_hopeless(batch.iter().copied(), &[TouchedSlices::ALL; BATCH], &mut wastes, &mut scratch);
        survivors += wastes.iter().filter(|&&waste| waste == 0).count();
    }
    survivors
}

/// Puts the pieces on the open cells, in an order that the seed decides.
fn random_arrangement(sliced: &SlicedPuzzle, seed: u64) -> State<u64> {
    // The hash of a state serves to mix two numbers.
    let mix = |a: u64, b: u64| State { a, b }.hash();
    let mut cells: Vec<_> = ones(sliced.open).collect();
    cells.sort_by_cached_key(|&cell| mix(mix(seed, cell as u64), seed));

    let (of_a, others) = cells.split_at(sliced.start.a.count_ones() as usize);
    let of_b = &others[..sliced.start.b.count_ones() as usize];
    let word_of = |cells: &[usize]| cells.iter().fold(0, |word, cell| word | (1 << cell));
    State { a: word_of(of_a), b: word_of(of_b) }
}
