//! The moves from a block of states, sorted into shards for the layers that they lead to.

use std::hint::select_unpredictable;

use super::state::{State, Word};
use super::state_space::StateSpace;
use super::strip_move::TouchedSlices;
use crate::resources::Buffer;
use crate::{Piece, Resources, Result};

/// One move into a layer.
#[derive(Clone, Copy, Default)]
pub(super) struct Arrival<W> {
    /// The state that the move leads to, or its mirror image if that is the one that is stored.
    pub(super) state: State<W>,
    /// The number of the state that the move left.
    pub(super) source: u32,
    /// The waste from the start, this move's `cost` included.
    pub(super) spent: u32,
    pub(super) cost: u8,
    /// The slices that the move touched. They are mirrored if `state` is.
    pub(super) touched: TouchedSlices,
}

/// Equal states share a shard, and each shard becomes a block without a look at the others.
#[derive(Clone, Copy)]
pub(super) struct Sharding {
    pub(super) shards: usize,
}

impl Sharding {
    /// So many states keep the work on a block within the cache.
    const STATES_PER_SHARD: usize = 2048;
    const MAX_SHARDS: usize = 1024;

    /// Shards a layer of about so many states. A shard is no larger than a page of the other searches.
    pub(super) fn for_states(states: usize, resources: &Resources) -> Self {
        let per_shard = Self::STATES_PER_SHARD.min(resources.tuning.page_size);
        Self { shards: states.div_ceil(per_shard).next_power_of_two().min(Self::MAX_SHARDS) }
    }

    /// The shard is chosen by bits of the hash that a table within the shard does not use.
    #[inline]
    fn shard<W: Word>(self, state: State<W>) -> usize {
        (state.hash() >> 40) as usize & (self.shards - 1)
    }
}

/// The arrivals in one layer from a few blocks.
pub(super) struct Delivery<W> {
    arrivals: Buffer<Arrival<W>>,
    /// Where each shard begins, and the last one ends.
    bounds: Buffer<u32>,
}

impl<W: Word> Delivery<W> {
    /// Sorts the arrivals by their shards, with a counting sort.
    pub(super) fn new(unsorted: &[Arrival<W>], sharding: Sharding, resources: &Resources) -> Result<Self> {
        let mut arrivals = Buffer::with_capacity(unsorted.len(), resources)?;
        arrivals.extend_from_slice(unsorted)?;
        let mut bounds = Buffer::<u32>::zeroed(sharding.shards + 1, resources)?;
        if sharding.shards == 1 {
            bounds[1] = unsorted.len() as u32;
            return Ok(Self { arrivals, bounds });
        }
        for arrival in unsorted {
            bounds[sharding.shard(arrival.state)] += 1;
        }
        for shard in 1..=sharding.shards {
            bounds[shard] += bounds[shard - 1];
        }
        // Each bound is now its shard's end, and moves down to its beginning as the shard is filled.
        for arrival in unsorted {
            let end = &mut bounds[sharding.shard(arrival.state)];
            *end -= 1;
            arrivals[*end as usize] = *arrival;
        }
        Ok(Self { arrivals, bounds })
    }

    pub(super) fn shard(&self, shard: usize) -> &[Arrival<W>] {
        &self.arrivals[self.bounds[shard] as usize..self.bounds[shard + 1] as usize]
    }
}

/// Makes moves, and keeps their arrivals by their rise until they are delivered.
pub(super) struct Mover<'s, W> {
    space: &'s StateSpace<W>,
    /// The indices of one state's legal moves.
    legal: Vec<u16>,
    by_rise: Vec<Vec<Arrival<W>>>,
}

impl<'s, W: Word> Mover<'s, W> {
    pub(super) fn new(space: &'s StateSpace<W>, highest_rise: usize) -> Self {
        Self { space, legal: vec![0; space.moves.len() + 1], by_rise: vec![Vec::new(); highest_rise + 1] }
    }

    pub(super) fn clear(&mut self) {
        for arrivals in &mut self.by_rise {
            arrivals.clear();
        }
    }

    /// The moves that arrive so many layers further on.
    pub(super) fn arrivals(&self, rise: usize) -> &[Arrival<W>] {
        &self.by_rise[rise]
    }

    /// Makes the moves from the state numbered `source`, or only those of one side.
    ///
    /// A solution's mirror image is a solution, so the moves from a state stand for those from its image.
    // The search is about a tenth slower when this is inlined into its caller's loops.
    #[inline(never)]
    pub(super) fn move_from(&mut self, state: State<W>, source: u32, spent: u32, side: Option<Piece>) {
        let space = self.space;
        let image = space.image(state);
        let count = space.find_legal(state, &mut self.legal);
        for &index in &self.legal[..count] {
            let strip_move = &space.moves[usize::from(index)];
            if side.is_some_and(|side| strip_move.is_of_a != (side == Piece::A)) {
                continue;
            }
            let next = state.plus(strip_move.change);
            let next_image = image.plus(strip_move.mirrored_change);
            let is_mirrored = space.has_mirror & next_image.precedes(next);
            self.by_rise[usize::from(strip_move.rise)].push(Arrival {
                state: State {
                    a: select_unpredictable(is_mirrored, next_image.a, next.a),
                    b: select_unpredictable(is_mirrored, next_image.b, next.b),
                },
                source,
                spent: spent + u32::from(strip_move.cost),
                cost: strip_move.cost,
                touched: strip_move.touches[usize::from(is_mirrored)],
            });
        }
    }
}
