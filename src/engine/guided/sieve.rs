//! Turns the arrivals of one shard into a block: each state once, if the heuristic lets it through.
//!
//! An *arrival* is a move into the layer, and a *shard* has all arrivals at its states. Each of those states is a
//! *candidate*. It *stays* if the heuristic allows a solution through it within the budget. An arrival stays if that
//! still holds with the waste that it has spent. The *block* has the states that stay, and the moves into each.
//!
//! Whether a state or a move stays is unpredictable, so the loops over them avoid branching on it.

use std::hint::select_unpredictable;

use super::arrivals::Arrival;
use super::block::Block;
use super::database::HOPELESS;
use super::heuristic::{Heuristic, HeuristicScratch};
use super::hierarchy::AMPLE_BUDGET;
use super::state::{State, Word};
use super::state_space::StateSpace;
use super::strip_move::TouchedSlices;
use super::table::BATCH;
use crate::resources::Buffer;
use crate::{Resources, Result};

/// The hash table has at least so many places for each arrival, so that a search soon meets a free one.
const PLACES_PER_ARRIVAL: usize = 3;

/// A new block, with what the search needs to know of its states only once.
pub(super) struct Sifted<W> {
    pub(super) block: Block<W>,
    /// The least waste from the start to each state.
    pub(super) spent: Buffer<u32>,
    /// A lower bound on the waste of a solution through each state, if that was wanted.
    pub(super) estimates: Buffer<u32>,
    /// How many different states arrived.
    pub(super) examined: usize,
    /// Whether a state or a move was dropped for its waste alone.
    pub(super) was_cut: bool,
}

/// What decides whether a state is dropped.
#[derive(Clone, Copy)]
pub(super) enum Pruning {
    /// The databases of the strips that its last move touched must hold it.
    TouchedStrips,
    /// Every database must hold it. This is needed when the databases are new.
    AllStrips,
    /// The bound must allow a solution through it that has at most this waste.
    Budget(u32),
}

/// What the shards of one layer share.
pub(super) struct SieveSettings<'a, W> {
    pub(super) space: &'a StateSpace<W>,
    pub(super) heuristic: &'a Heuristic<'a, W>,
    pub(super) pruning: Pruning,
    pub(super) wants_estimates: bool,
    pub(super) resources: &'a Resources,
}

/// A state that has arrived by one move or more.
#[derive(Default)]
struct Candidate<W> {
    state: State<W>,
    /// The least waste that it arrived with.
    spent: u32,
    /// The slices that its first arrival touched.
    touched: TouchedSlices,
    /// A move into it stays if it arrives with less waste than this. It is 0 for a state that is dropped.
    waste_limit: u32,
    /// This first counts the moves into it that stay, and then says where in the block the next of them goes.
    move_cursor: u32,
}

impl<W> Candidate<W> {
    #[inline]
    fn stays(&self) -> bool {
        self.waste_limit > 0
    }
}

/// An arrival, once its state is known as a candidate.
#[derive(Clone, Copy)]
struct MergedArrival {
    candidate: u32,
    spent: u32,
}

/// One thread's scratch space.
#[derive(Default)]
pub(super) struct Sieve<W> {
    /// A hash table with open addressing. Each place holds a candidate's index plus 1, or 0 if it is free.
    index: Vec<u32>,
    candidates: Vec<Candidate<W>>,
    /// There is one for each arrival, in the same order.
    merged: Vec<MergedArrival>,
    heuristic_scratch: HeuristicScratch<W>,
}

impl<W: Word> Sieve<W> {
    /// Makes the block of one shard. `arrivals` has the shard's part of each delivery.
    pub(super) fn sift<'a>(
        &mut self,
        arrivals: impl Iterator<Item = &'a [Arrival<W>]> + Clone,
        settings: &SieveSettings<W>,
    ) -> Result<Sifted<W>> {
        let resources = settings.resources;
        self.merge(arrivals.clone());
        let mut sifted = Sifted {
            block: Block::empty(resources),
            spent: Buffer::new(resources),
            estimates: Buffer::new(resources),
            examined: self.candidates.len(),
            was_cut: false,
        };
        self.set_waste_limits(settings, &mut sifted)?;
        self.count_moves(&mut sifted);
        let moves = self.store_states(settings.space, &mut sifted)?;
        self.store_moves(arrivals, moves, &mut sifted.block, resources)?;
        Ok(sifted)
    }

    /// Makes one candidate of each state, with the least waste that it arrives with.
    fn merge<'a>(&mut self, arrivals: impl Iterator<Item = &'a [Arrival<W>]> + Clone) {
        let Self { index, candidates, merged, .. } = self;
        let arrival_count: usize = arrivals.clone().map(|part| part.len()).sum();
        let places = (PLACES_PER_ARRIVAL * arrival_count).next_power_of_two();
        index.clear();
        index.resize(places, 0);
        candidates.clear();
        merged.clear();
        for part in arrivals {
            for &Arrival { state, spent, touched, .. } in part {
                let mut place = state.hash() as usize & (places - 1);
                while index[place] != 0 && !candidates[index[place] as usize - 1].state.is(state) {
                    place = (place + 1) & (places - 1);
                }
                if index[place] == 0 {
                    candidates.push(Candidate { state, spent, touched, waste_limit: 0, move_cursor: 0 });
                    index[place] = candidates.len() as u32;
                }
                let candidate = index[place] - 1;
                let least = &mut candidates[candidate as usize].spent;
                *least = spent.min(*least);
                merged.push(MergedArrival { candidate, spent });
            }
        }
    }

    /// Asks the heuristic about each candidate, and so decides which stay.
    fn set_waste_limits(&mut self, settings: &SieveSettings<W>, sifted: &mut Sifted<W>) -> Result<()> {
        let SieveSettings { heuristic, pruning, wants_estimates, .. } = *settings;
        let scratch = &mut self.heuristic_scratch;
        let budget = if let Pruning::Budget(budget) = pruning { budget } else { AMPLE_BUDGET };
        let mut wastes_left = [0; BATCH];
        let mut touched = [TouchedSlices::ALL; BATCH];
        let mut was_cut = false;
        for batch in self.candidates.chunks_mut(BATCH) {
            let states = batch.iter().map(|candidate| candidate.state);
            let wastes_left = &mut wastes_left[..batch.len()];
            match pruning {
                Pruning::Budget(_) => heuristic.bound(states, wastes_left, scratch),
                Pruning::AllStrips => heuristic.find_hopeless(states, &touched, wastes_left, scratch),
                Pruning::TouchedStrips => {
                    for (touched, candidate) in touched.iter_mut().zip(&*batch) {
                        *touched = candidate.touched;
                    }
                    heuristic.find_hopeless(states, &touched, wastes_left, scratch);
                }
            }
            for (candidate, &left) in batch.iter_mut().zip(&*wastes_left) {
                let stays = candidate.spent + left <= budget;
                // The difference wraps only for a candidate that does not stay, and is then not used.
                candidate.waste_limit = select_unpredictable(stays, (budget + 1).wrapping_sub(left), 0);
                was_cut |= !stays & (left < HOPELESS);
            }
            if wants_estimates {
                let staying = batch.iter().zip(&*wastes_left).filter(|(candidate, _)| candidate.stays());
                sifted.estimates.extend(staying.map(|(candidate, left)| candidate.spent + left))?;
            }
        }
        sifted.was_cut |= was_cut;
        Ok(())
    }

    /// Counts the moves that stay into each candidate.
    fn count_moves(&mut self, sifted: &mut Sifted<W>) {
        let mut was_cut = false;
        for arrival in &self.merged {
            let candidate = &mut self.candidates[arrival.candidate as usize];
            let move_stays = arrival.spent < candidate.waste_limit;
            candidate.move_cursor += u32::from(move_stays);
            was_cut |= candidate.stays() & !move_stays;
        }
        sifted.was_cut |= was_cut;
    }

    /// Stores the candidates that stay, and points each one's cursor at the place of its first move. It gives the
    /// number of their moves.
    fn store_states(&mut self, space: &StateSpace<W>, sifted: &mut Sifted<W>) -> Result<u32> {
        let Sifted { block, spent, .. } = sifted;
        let count = self.candidates.iter().filter(|candidate| candidate.stays()).count();
        block.states.reserve_exact(count)?;
        block.degrees.reserve_exact(count)?;
        spent.reserve_exact(count)?;
        let mut moves = 0;
        for candidate in self.candidates.iter_mut().filter(|candidate| candidate.stays()) {
            if space.has_mirror && space.image(candidate.state) == candidate.state {
                block.symmetric.push(block.states.len() as u32)?;
            }
            let degree = candidate.move_cursor;
            block.states.push(candidate.state)?;
            block.degrees.push(degree as u16)?;
            spent.push(candidate.spent)?;
            candidate.move_cursor = moves;
            moves += degree;
        }
        Ok(moves)
    }

    /// Stores the moves that stay, in the order of their targets. `moves` is their number.
    fn store_moves<'a>(
        &mut self,
        arrivals: impl Iterator<Item = &'a [Arrival<W>]>,
        moves: u32,
        block: &mut Block<W>,
        resources: &Resources,
    ) -> Result<()> {
        // The moves that are dropped go to a spare place at the end.
        let spare_place = moves;
        let mut sources = Buffer::zeroed(moves as usize + 1, resources)?;
        let mut costs = Buffer::zeroed(moves as usize + 1, resources)?;
        let mut all_merged = self.merged.iter();
        for part in arrivals {
            for (arrival, merged) in part.iter().zip(&mut all_merged) {
                let candidate = &mut self.candidates[merged.candidate as usize];
                let move_stays = merged.spent < candidate.waste_limit;
                let place = select_unpredictable(move_stays, candidate.move_cursor, spare_place) as usize;
                sources[place] = arrival.source;
                costs[place] = arrival.cost;
                candidate.move_cursor += u32::from(move_stays);
            }
        }
        block.sources = sources;
        block.costs = costs;
        Ok(())
    }
}
