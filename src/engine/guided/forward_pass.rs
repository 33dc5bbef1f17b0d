//! The forward pass: from the start, layer by layer, as far as the meeting layer.
//!
//! A state's layer is the distance travelled to it, so a move rises by one layer or more. The meeting layer is the
//! goal's layer. But where the puzzle has a [reversal](crate::puzzle::Reversal), the second half of a solution is a
//! first half played backwards, so the meeting layer lies just past the middle.
//!
//! Each move *arrives* in a later layer, and waits in that layer's *inbox*. One task's arrivals in one layer are a
//! *delivery*. A hash of the state splits every delivery into *shards*, so that equal states share one. When the
//! layer's turn comes, the [`Sieve`] makes a *block* of states from each shard, without a look at the others.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::arrivals::{Delivery, Mover, Sharding};
use super::block::Block;
use super::heuristic::Heuristic;
use super::paths::PathsFromStart;
use super::sieve::{Pruning, Sieve, SieveSettings, Sifted};
use super::state::Word;
use super::state_space::StateSpace;
use crate::resources::Buffer;
use crate::{Limit, Piece, Resources, Result, parallel};

/// A layer's moves are made in at least so many tasks, if it has that many blocks.
const MIN_TASKS: usize = 8;
const MAX_BLOCKS_PER_TASK: usize = 16;

/// What a pass may drop, solutions included.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// The most waste that a solution may have. Dropping what is bound to pass it loses none within it.
    pub(super) budget: Option<u32>,
    /// The pass goes on from this many states of a layer at most, which can lose any solution.
    pub(super) beam: Option<usize>,
}

impl Limits {
    pub(super) const NONE: Self = Self { budget: None, beam: None };
}

/// What a pass is asked for.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    /// The side that must move first.
    pub(super) first: Option<Piece>,
    /// Whether the states themselves are needed in the end.
    pub(super) keeps_states: bool,
    /// Forgetting the moves saves most of the memory, but leaves no way back to the states on solutions.
    pub(super) forgets_moves: bool,
    /// Whether all paths are counted, and whether the shortest are.
    pub(super) counts_all: bool,
    pub(super) counts_shortest: bool,
}

pub(super) struct ForwardPass<'s, W> {
    pub(super) space: &'s StateSpace<W>,
    pub(super) scope: Scope,
    pub(super) limits: Limits,
    /// No move is made from the meeting layer on, so those layers hold only what arrives from before it.
    pub(super) layers: Vec<Vec<Block<W>>>,
    pub(super) meeting_layer: usize,
    /// The least waste from the start to each state, by its number.
    pub(super) spent: Buffer<u32>,
    pub(super) all_paths: Option<PathsFromStart>,
    pub(super) shortest_paths: Option<PathsFromStart>,
    /// The states looked at so far, whether kept or not.
    pub(super) work: u64,
    /// Whether the budget or the beam has dropped anything.
    pub(super) was_cut: bool,
    highest_rise: usize,
    /// What has been sent to the next layer, to the one after, and so on.
    inboxes: VecDeque<Inbox<W>>,
    /// The layers before this one have arrivals from states that the newest databases have not seen.
    stale_until: usize,
    /// There is one for each thread.
    scratch: Vec<Mutex<PassScratch<'s, W>>>,
    pub(super) resources: &'s Resources,
}

/// The deliveries to one layer. They are all sharded alike.
struct Inbox<W> {
    sharding: Sharding,
    deliveries: Vec<Delivery<W>>,
}

struct PassScratch<'s, W> {
    sieve: Sieve<W>,
    mover: Mover<'s, W>,
}

/// The states of a layer from which a pass goes on.
struct Beam {
    /// The number of the layer's first state.
    first: u32,
    is_chosen: Buffer<bool>,
}

/// A state's claim to a place in the beam. The least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct BeamRank {
    estimate: u32,
    /// Of two equal estimates, the one with less of its waste still to come is the surer.
    waste_left: u32,
    offset: u32,
}

impl Beam {
    /// Chooses the states of the best estimates. The layer must have more than `width`.
    fn choose<W>(layer: &[Sifted<W>], first: u32, width: usize, resources: &Resources) -> Result<Self> {
        let estimates_and_spent = layer.iter().flat_map(|part| part.estimates.iter().zip(part.spent.iter()));
        let ranks = estimates_and_spent.zip(0..).map(|((&estimate, &spent), offset)| BeamRank {
            estimate,
            waste_left: estimate - spent,
            offset,
        });
        let mut ranks = Buffer::collect(ranks, resources)?;
        ranks.select_nth_unstable(width);
        let mut is_chosen = Buffer::zeroed(ranks.len(), resources)?;
        for rank in &ranks[..width] {
            is_chosen[rank.offset as usize] = true;
        }
        Ok(Self { first, is_chosen })
    }

    #[inline]
    fn contains(&self, number: u32) -> bool {
        self.is_chosen[(number - self.first) as usize]
    }
}

impl<'s, W: Word> ForwardPass<'s, W> {
    /// Makes layer 0, and the moves from it.
    pub(super) fn new(
        space: &'s StateSpace<W>,
        scope: Scope,
        limits: Limits,
        resources: &'s Resources,
    ) -> Result<Self> {
        let highest_rise = space.moves.iter().map(|strip_move| usize::from(strip_move.rise)).fold(1, usize::max);
        let new_scratch =
            |_| Mutex::new(PassScratch { sieve: Sieve::default(), mover: Mover::new(space, highest_rise) });
        let past_the_middle = space.distance.min(space.distance / 2 + 1);
        let mut forward = Self {
            space,
            scope,
            limits,
            layers: Vec::new(),
            meeting_layer: if space.reversal.is_some() { past_the_middle } else { space.distance },
            spent: Buffer::zeroed(1, resources)?,
            all_paths: if scope.counts_all { Some(PathsFromStart::all(resources)?) } else { None },
            shortest_paths: if scope.counts_shortest { Some(PathsFromStart::shortest(resources)?) } else { None },
            work: 1,
            was_cut: false,
            highest_rise,
            inboxes: VecDeque::new(),
            stale_until: 0,
            scratch: (0..rayon::current_num_threads()).map(new_scratch).collect(),
            resources,
        };
        forward.add_layer(vec![Block::of_start(space, resources)?], None)?;
        Ok(forward)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.inboxes.iter().all(|inbox| inbox.deliveries.is_empty())
    }

    /// The states that the pass will still keep, if its layers stay as wide as the last ones.
    pub(super) fn expected_states_left(&self) -> u64 {
        let in_last_layers: usize = self.layers.iter().rev().take(self.highest_rise).flatten().map(Block::len).sum();
        let layers_left = self.meeting_layer.saturating_sub(self.layers.len());
        (in_last_layers / self.highest_rise * layers_left) as u64
    }

    /// Has the next layers shown to every database, and not only to those that their moves touch.
    pub(super) fn note_new_databases(&mut self) {
        self.stale_until = self.layers.len() + self.highest_rise;
    }

    /// This thread's scratch space. The caller must not use rayon while it holds this, since another task could then
    /// run on the thread and wait for the same lock.
    fn scratch(&self) -> MutexGuard<'_, PassScratch<'s, W>> {
        let own = &self.scratch[rayon::current_thread_index().unwrap_or(0) % self.scratch.len()];
        own.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes the next layer, and the moves from it.
    pub(super) fn advance(&mut self, heuristic: &Heuristic<W>) -> Result<()> {
        let sifted = match self.inboxes.pop_front() {
            Some(inbox) if !inbox.deliveries.is_empty() => self.sift(inbox, heuristic)?,
            _ => {
                self.layers.push(Vec::new());
                return Ok(());
            }
        };

        let states: usize = sifted.iter().map(|part| part.block.len()).sum();
        let mut beam = None;
        if let Some(width) = self.limits.beam
            && width < states
        {
            beam = Some(Beam::choose(&sifted, self.spent.len() as u32, width, self.resources)?);
            self.was_cut = true;
        }

        let mut blocks = Vec::with_capacity(sifted.len());
        for Sifted { mut block, spent, examined, was_cut, .. } in sifted {
            block.first = self.spent.len() as u32;
            blocks.push(block);
            self.spent.extend_from_slice(&spent)?;
            self.work += examined as u64;
            self.was_cut |= was_cut;
        }
        if self.spent.len() > u32::MAX as usize {
            return Err(Limit::BoardsAtOnce { limit: u32::MAX as usize }.into());
        }

        self.count_paths(&blocks)?;
        if self.scope.forgets_moves {
            for block in &mut blocks {
                block.forget_moves(self.resources);
            }
        }
        self.add_layer(blocks, beam.as_ref())
    }

    /// Makes a block of each of the inbox's shards, on all threads.
    fn sift(&self, inbox: Inbox<W>, heuristic: &Heuristic<W>) -> Result<Vec<Sifted<W>>> {
        let pruning = match self.limits.budget {
            Some(budget) => Pruning::Budget(budget),
            None if self.layers.len() < self.stale_until => Pruning::AllStrips,
            None => Pruning::TouchedStrips,
        };
        let wants_estimates = self.limits.beam.is_some();
        let settings =
            SieveSettings { space: self.space, heuristic, pruning, wants_estimates, resources: self.resources };
        let sift_shard = |shard| {
            self.resources.check_stop()?;
            let arrivals = inbox.deliveries.iter().map(move |delivery| delivery.shard(shard));
            self.scratch().sieve.sift(arrivals, &settings)
        };
        parallel::try_map(0..inbox.sharding.shards, sift_shard)
    }

    /// Counts the paths to a new layer's states, and keeps the counts of those earlier layers that are still needed.
    fn count_paths(&mut self, blocks: &[Block<W>]) -> Result<()> {
        // The meeting layer's time reversals lie further back than a move reaches.
        let is_near_meeting = self.layers.len() + self.highest_rise >= self.meeting_layer;
        let layers_needed = if is_near_meeting { 2 * self.highest_rise + 1 } else { self.highest_rise };
        for paths in [&mut self.all_paths, &mut self.shortest_paths].into_iter().flatten() {
            paths.add_layer(blocks, &self.spent, layers_needed, self.resources)?;
        }
        Ok(())
    }

    /// Stores a layer, and makes the moves from its states, or from those in the beam if there is one.
    fn add_layer(&mut self, mut blocks: Vec<Block<W>>, beam: Option<&Beam>) -> Result<()> {
        let layer = self.layers.len();
        if layer < self.meeting_layer {
            self.open_inboxes(blocks.iter().map(Block::len).sum());
            // A task takes several blocks, or each shard's part of its delivery would be a few moves in a cold cache.
            let tasks = blocks.chunks((blocks.len() / MIN_TASKS).clamp(1, MAX_BLOCKS_PER_TASK));
            let sent = parallel::try_map(tasks, |blocks| self.make_moves(blocks, beam))?;
            for (rise, delivery) in sent.into_iter().flatten() {
                self.inboxes[rise - 1].deliveries.push(delivery);
            }
        }
        if !self.needs_states_of(layer) {
            for block in &mut blocks {
                block.forget_states(self.resources);
            }
        }
        self.layers.push(blocks);
        Ok(())
    }

    /// Gives an inbox to each layer that a move from the new one can reach. Those that are still empty are sharded for
    /// as many states as the new layer has.
    fn open_inboxes(&mut self, states: usize) {
        let sharding = Sharding::for_states(states, self.resources);
        let layers_in_reach = self.highest_rise.min(self.space.distance - self.layers.len());
        self.inboxes.resize_with(layers_in_reach, || Inbox { sharding, deliveries: Vec::new() });
        for inbox in &mut self.inboxes {
            if inbox.deliveries.is_empty() {
                inbox.sharding = sharding;
            }
        }
    }

    /// Whether a layer's states are still needed after their moves are made. The layers from the meeting layer on look
    /// for their time reversals: in the layers just before it if there is a reversal, and else at the start.
    fn needs_states_of(&self, layer: usize) -> bool {
        let holds_time_reversals = layer == 0
            || (self.space.reversal.is_some() && layer + self.meeting_layer + self.highest_rise > self.space.distance);
        self.scope.keeps_states || layer >= self.meeting_layer || holds_time_reversals
    }

    /// Makes the moves from some blocks, and gives one delivery for each rise that they have.
    fn make_moves(&self, blocks: &[Block<W>], beam: Option<&Beam>) -> Result<Vec<(usize, Delivery<W>)>> {
        let mut scratch = self.scratch();
        let mover = &mut scratch.mover;
        mover.clear();
        let side = if self.layers.is_empty() { self.scope.first } else { None };
        for block in blocks {
            for (state, number) in block.numbered_states() {
                if beam.is_none_or(|beam| beam.contains(number)) {
                    mover.move_from(state, number, self.spent[number as usize], side);
                }
            }
        }
        let mut deliveries = Vec::new();
        for (rise, inbox) in (1..).zip(&self.inboxes) {
            let arrivals = mover.arrivals(rise);
            if !arrivals.is_empty() {
                deliveries.push((rise, Delivery::new(arrivals, inbox.sharding, self.resources)?));
            }
        }
        Ok(deliveries)
    }
}
