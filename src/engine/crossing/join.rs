//! Searches the product of a chain for its cheapest words, within a slack.
//!
//! Only the *handovers* are stored: the states in which the gap has just entered a part. They come in rounds, by the
//! number of cuts crossed so far. A round is sorted, so that the handovers which begin one visit lie together, and its
//! visits are spread over the threads.
//!
//! Each handover names its *origin*, the visit that led to it. The *way back* follows those from the goal to the start,
//! and so finds the cheapest words themselves.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::automaton::{Successor, UNLIMITED, WeightedAutomaton};
use super::edge_lists::Cost;
use super::product::{Product, ProductState, START, StateAtCost, Transition};
use crate::resources::{Buffer, Reservation};
use crate::{Limit, Resources, Result};

/// A task makes the visits that begin among so many handovers.
const HANDOVERS_PER_TASK: usize = 2048;

/// A move of a cheapest word takes at most about so many bytes, with its state's place in a map.
const BYTES_PER_OPTIMAL_MOVE: usize = 256;

/// Handovers are numbered through all rounds, and a visit has the number of its first handover.
type VisitNumber = u32;

/// A state in which the gap has just entered a part. It is packed to take 24 bytes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(C, packed(8))]
struct Handover {
    /// The state, as [`Product::sort_key`] gives it.
    sort_key: u128,
    spent: Cost,
    /// The visit that led here.
    origin: VisitNumber,
}

/// Rounds are searched in the order of their keys, so a round is complete before its turn comes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RoundKey {
    cuts_crossed: usize,
    host: usize,
}

/// The handovers into one part after the same number of crossings, sorted.
struct Round {
    key: RoundKey,
    /// The number of its first handover.
    first_number: VisitNumber,
    handovers: Buffer<Handover>,
}

/// What one task's visits lead to.
#[derive(Default)]
struct Outflow {
    handovers: BTreeMap<RoundKey, Buffer<Handover>>,
    /// Each way to the goal, as its excess and its last visit.
    endings: Vec<(Cost, VisitNumber)>,
}

/// The cheapest ways to the goal that were found so far.
struct CheapestEndings {
    excess: Cost,
    last_visits: BTreeSet<VisitNumber>,
}

/// A state on a cheapest word.
struct OptimalState {
    spent: Cost,
    /// Its moves that stay on a cheapest word.
    successors: Vec<Successor<ProductState>>,
}

/// One search of a product, for words whose excess is at most the slack.
pub(super) struct ChainJoin<'a> {
    product: &'a Product<'a>,
    slack: Cost,
    /// The rounds that were searched, which are kept for the way back.
    rounds: Vec<Round>,
    cheapest: Option<CheapestEndings>,
    /// The states visited so far.
    work: AtomicU64,
    resources: &'a Resources,
}

impl<'a> ChainJoin<'a> {
    pub(super) fn new(product: &'a Product, slack: Cost, resources: &'a Resources) -> Self {
        let mut cheapest = None;
        if product.goal == START {
            cheapest = Some(CheapestEndings { excess: 0, last_visits: BTreeSet::new() });
        }
        Self { product, slack, rounds: Vec::new(), cheapest, work: AtomicU64::new(0), resources }
    }

    /// Gives the least excess of a solution, if one is within the slack. It ends with [`Limit::Work`] soon after
    /// `max_work`, and tells `on_round` the work so far.
    pub(super) fn run(&mut self, max_work: u64, mut on_round: impl FnMut(u64)) -> Result<Option<Cost>> {
        let host = self.product.first_host;
        let start = Handover { sort_key: self.product.sort_key(START, host), spent: 0, origin: 0 };
        let mut pending = BTreeMap::new();
        pending.insert(RoundKey { cuts_crossed: 0, host }, Buffer::collect([start], self.resources)?);

        let mut first_number = 0;
        while let Some((key, handovers)) = pending.pop_first() {
            let round = Round { key, first_number, handovers: cheapest_handovers(handovers, self.resources)? };
            first_number = VisitNumber::try_from(first_number as usize + round.handovers.len())
                .map_err(|_| Limit::BoardsAtOnce { limit: VisitNumber::MAX as usize })?;

            let task_starts = (0..round.handovers.len()).into_par_iter().step_by(HANDOVERS_PER_TASK);
            let outflows: Vec<_> =
                task_starts.map(|start| self.run_task(&round, start, max_work)).collect::<Result<_>>()?;
            for outflow in outflows {
                for (key, handovers) in outflow.handovers {
                    let waiting = pending.entry(key).or_insert_with(|| Buffer::new(self.resources));
                    waiting.extend_from_slice(&handovers)?;
                }
                for (excess, last_visit) in outflow.endings {
                    self.note_ending(excess, last_visit);
                }
            }
            self.rounds.push(round);
            on_round(self.work.load(Relaxed));
        }
        Ok(self.cheapest.as_ref().map(|cheapest| cheapest.excess))
    }

    fn note_ending(&mut self, excess: Cost, last_visit: VisitNumber) {
        match &mut self.cheapest {
            Some(cheapest) if cheapest.excess < excess => {}
            Some(cheapest) if cheapest.excess == excess => {
                cheapest.last_visits.insert(last_visit);
            }
            _ => self.cheapest = Some(CheapestEndings { excess, last_visits: BTreeSet::from([last_visit]) }),
        }
    }

    /// Makes the visits that begin among [`HANDOVERS_PER_TASK`] handovers from `start` on.
    fn run_task(&self, round: &Round, start: usize, max_work: u64) -> Result<Outflow> {
        self.resources.check_stop()?;
        if self.work.load(Relaxed) > max_work {
            return Err(Limit::Work { limit: max_work }.into());
        }
        let product = self.product;
        let host = round.key.host;
        let mut scratch = product.scratch();
        let mut outflow = Outflow::default();
        // A visit cannot return an error, so its handovers wait here until they can be charged to the memory limit.
        let mut found = Vec::new();

        let mut index = start;
        if start > 0 {
            // The visit that holds the handover before `start` belongs to an earlier task.
            index = start - 1 + self.rest_of_visit(round, start - 1).len();
        }
        let end = round.handovers.len().min(start + HANDOVERS_PER_TASK);
        while index < end {
            let origin = round.first_number + index as VisitNumber;
            let handovers = self.rest_of_visit(round, index);
            index += handovers.len();
            let entries = handovers.iter().map(|handover| self.unpack(handover, host));
            product.visit(host, entries, self.slack, &mut scratch, |Transition { to, cuts, next_host, .. }| {
                if to.state == product.goal {
                    outflow.endings.push((to.spent, origin));
                } else if cuts > 0 {
                    let key = RoundKey { cuts_crossed: round.key.cuts_crossed + cuts, host: next_host };
                    let sort_key = product.sort_key(to.state, next_host);
                    found.push((key, Handover { sort_key, spent: to.spent, origin }));
                }
            });
            for (key, handover) in found.drain(..) {
                outflow.handovers.entry(key).or_insert_with(|| Buffer::new(self.resources)).push(handover)?;
            }
        }
        self.work.fetch_add(scratch.work, Relaxed);
        Ok(outflow)
    }

    #[inline]
    fn unpack(&self, handover: &Handover, host: usize) -> StateAtCost {
        StateAtCost { state: self.product.state_of(handover.sort_key, host), spent: handover.spent }
    }

    /// The handovers from this index to the end of its visit.
    #[inline]
    fn rest_of_visit<'r>(&self, round: &'r Round, index: usize) -> &'r [Handover] {
        let host = round.key.host;
        let visit_key = |handover: &Handover| self.product.visit_key(handover.sort_key, host);
        let rest = &round.handovers[index..];
        let key = visit_key(&rest[0]);
        let length = rest.iter().take_while(|handover| visit_key(handover) == key).count();
        &rest[..length]
    }

    /// The automaton of the cheapest words, after [`Self::run`] has found that there are some.
    pub(super) fn cheapest_words(self) -> Result<WeightedAutomaton> {
        let cheapest = self.cheapest.as_ref().expect("a solution was found");
        let mut memory = Reservation::new(self.resources);
        let optimal = self.optimal_states(cheapest, &mut memory)?;
        let find_successors = |state, successors: &mut Vec<_>| successors.extend(&optimal[&state].successors);
        let cost = self.product.lower_bound() + cheapest.excess;
        let words =
            WeightedAutomaton::explore(START, self.product.goal, cost, UNLIMITED, find_successors, self.resources)?;
        Ok(words.expect("the moves kept lead to the goal"))
    }

    /// The states on the cheapest words. The moves within a visit were not stored, so this makes the visits that those
    /// words pass again, from the last to the first.
    fn optimal_states(
        &self,
        cheapest: &CheapestEndings,
        memory: &mut Reservation,
    ) -> Result<BTreeMap<ProductState, OptimalState>> {
        let is_optimal = |optimal: &BTreeMap<ProductState, OptimalState>, reached: StateAtCost| {
            optimal.get(&reached.state).is_some_and(|known| known.spent == reached.spent)
        };
        let mut optimal = BTreeMap::new();
        optimal.insert(self.product.goal, OptimalState { spent: cheapest.excess, successors: Vec::new() });
        let mut visits = cheapest.last_visits.clone();
        let mut scratch = self.product.scratch();
        let mut transitions = Vec::new();

        while let Some(visit) = visits.pop_last() {
            self.resources.check_stop()?;
            let round = &self.rounds[self.rounds.partition_point(|round| round.first_number <= visit) - 1];
            let host = round.key.host;
            let handovers = self.rest_of_visit(round, (visit - round.first_number) as usize);
            let entries = handovers.iter().map(|handover| self.unpack(handover, host));
            self.product.visit(host, entries, cheapest.excess, &mut scratch, |transition| transitions.push(transition));

            // In reverse order, the moves from a state are all judged before any move into it.
            for Transition { letter, from, to, .. } in transitions.drain(..).rev() {
                if is_optimal(&optimal, to) {
                    memory.grow(BYTES_PER_OPTIMAL_MOVE)?;
                    let source =
                        optimal.entry(from.state).or_insert(OptimalState { spent: from.spent, successors: Vec::new() });
                    source.successors.push(Successor { letter, cost: 0, state: to.state });
                }
            }
            for handover in handovers {
                // Only the start names its own visit as its origin.
                let origin = handover.origin;
                if origin < visit && is_optimal(&optimal, self.unpack(handover, host)) {
                    visits.insert(origin);
                }
            }
        }
        Ok(optimal)
    }
}

/// Sorts a round's handovers, and keeps the cheapest into each state. One stays for each visit that leads there at
/// that cost, since the way back needs them all.
fn cheapest_handovers(mut handovers: Buffer<Handover>, resources: &Resources) -> Result<Buffer<Handover>> {
    handovers.par_sort_unstable();
    handovers.dedup_by(|&mut next, &mut kept| {
        // The fields of a packed struct cannot be compared in place.
        let (next_state, kept_state) = (next.sort_key, kept.sort_key);
        next == kept || (next_state == kept_state && next.spent > kept.spent)
    });
    // A round stays until the join ends, so it moves into a buffer that has no room to spare.
    Buffer::collect(handovers.iter().copied(), resources)
}
