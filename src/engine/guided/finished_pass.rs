//! The backward pass: joins the meeting layer to the goal, and goes back to find the states on solutions.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::block::Block;
use super::forward_pass::ForwardPass;
use super::paths::Junction;
use super::sliced_puzzle::SlicedPuzzle;
use super::state::{State, Word};
use super::table::StateMap;
use crate::resources::Buffer;
use crate::{Result, parallel};

/// The waste left from a state that has no way to the goal.
const LOST: u32 = u32::MAX;

/// The start is the first state of a pass.
const START: usize = 0;

/// A state on a solution, with the least waste before and after it.
pub(super) struct SolvedState<W> {
    pub(super) state: State<W>,
    pub(super) spent: u32,
    pub(super) left: u32,
    /// Whether its time reversal lies in the second half, which is not stored.
    pub(super) stands_for_its_reversal: bool,
}

/// A forward pass that has ended, with what the way back has found.
pub(super) struct FinishedPass<'s, W> {
    pub(super) forward: ForwardPass<'s, W>,
    pub(super) junctions: Buffer<Junction>,
    /// The least waste from each state to the goal. It is empty if the moves were forgotten.
    left: Buffer<AtomicU32>,
}

impl<'s, W: Word> FinishedPass<'s, W> {
    pub(super) fn new(forward: ForwardPass<'s, W>) -> Result<Self> {
        let junctions = find_junctions(&forward)?;
        let left = if forward.scope.forgets_moves {
            Buffer::new(forward.resources)
        } else {
            wastes_left(&forward, &junctions)?
        };
        Ok(Self { forward, junctions, left })
    }

    /// The waste of the shortest solutions, if there is one within the budget.
    pub(super) fn least_waste(&self) -> Option<u32> {
        let within_budget = self.junctions.iter().filter(|junction| !self.passes_the_budget(junction));
        within_budget.map(|junction| junction.waste).min()
    }

    /// The moves of those solutions, for a pass over the whole board.
    pub(super) fn fewest_moves(&self, sliced: &SlicedPuzzle) -> Option<u64> {
        Some(sliced.slicing.fewest_moves(self.forward.space.distance, self.least_waste()?))
    }

    /// Whether a solution was found that passes the budget, or anything was dropped on the way.
    pub(super) fn was_cut(&self) -> bool {
        self.forward.was_cut || self.junctions.iter().any(|junction| self.passes_the_budget(junction))
    }

    fn passes_the_budget(&self, junction: &Junction) -> bool {
        self.forward.limits.budget.is_some_and(|budget| junction.waste > budget)
    }

    #[inline]
    fn left(&self, number: usize) -> u32 {
        self.left[number].load(Relaxed)
    }

    /// Whether a solution goes through a state, and has at most `max_waste` if that is given.
    #[inline]
    fn is_on_a_solution(&self, number: usize, max_waste: Option<u32>) -> bool {
        let left = self.left(number);
        left != LOST && max_waste.is_none_or(|max_waste| self.forward.spent[number] + left <= max_waste)
    }

    /// The blocks before the meeting layer, each with whether its states stand for their time reversals too.
    fn blocks_before_meeting(&self) -> impl Iterator<Item = (&Block<W>, bool)> {
        let ForwardPass { layers, space, meeting_layer, .. } = &self.forward;
        layers.iter().take(*meeting_layer).enumerate().flat_map(move |(layer, blocks)| {
            let stands_for_reversals = space.reversal.is_some() && 2 * layer < space.distance;
            blocks.iter().map(move |block| (block, stands_for_reversals))
        })
    }

    /// Whether the goal is the time reversal of a state before the meeting layer. Otherwise it is counted apart.
    fn start_stands_for_goal(&self) -> bool {
        self.forward.space.reversal.is_some() && self.forward.meeting_layer > 0
    }

    /// Counts the boards on solutions, mirror images and the second half included. There must be a solution.
    pub(super) fn solvable_boards(&self) -> u64 {
        let mut total = if self.start_stands_for_goal() { 0 } else { 1 };
        for (block, stands_for_reversals) in self.blocks_before_meeting() {
            let is_solvable = |offset: usize| self.is_on_a_solution(block.first as usize + offset, None);
            let mut boards = (0..block.len()).filter(|&offset| is_solvable(offset)).count();
            if self.forward.space.has_mirror {
                let symmetric = block.symmetric.iter().filter(|&&offset| is_solvable(offset as usize)).count();
                boards = 2 * boards - symmetric;
            }
            if stands_for_reversals {
                boards *= 2;
            }
            total += boards as u64;
        }
        total
    }

    /// The stored states on solutions of at most `max_waste`. The pass must have kept its states and its moves.
    pub(super) fn solved_states(&self, max_waste: Option<u32>) -> impl Iterator<Item = SolvedState<W>> {
        let before_meeting = self.blocks_before_meeting().flat_map(move |(block, stands_for_its_reversal)| {
            let solved =
                block.numbered_states().filter(move |&(_, number)| self.is_on_a_solution(number as usize, max_waste));
            solved.map(move |(state, number)| SolvedState {
                state,
                spent: self.forward.spent[number as usize],
                left: self.left(number as usize),
                stands_for_its_reversal,
            })
        });
        let mut goal = None;
        if !self.start_stands_for_goal() && self.is_on_a_solution(START, max_waste) {
            let state = self.forward.space.goal;
            goal = Some(SolvedState { state, spent: self.left(START), left: 0, stands_for_its_reversal: false });
        }
        before_meeting.chain(goal)
    }
}

/// Every solution has exactly one move from before the meeting layer to it or beyond, and so passes one junction.
fn find_junctions<W: Word>(forward: &ForwardPass<W>) -> Result<Buffer<Junction>> {
    let from_meeting_on = forward.meeting_layer..forward.layers.len();
    let by_layer = parallel::try_map(from_meeting_on, |layer| junctions_in(layer, forward))?;
    Buffer::collect(by_layer.iter().flat_map(|junctions| junctions.iter().copied()), forward.resources)
}

/// Matches the states of one layer with their time reversals, which lie as far from the start as they do from the goal.
fn junctions_in<W: Word>(layer: usize, forward: &ForwardPass<W>) -> Result<Buffer<Junction>> {
    let ForwardPass { space, layers, spent, resources, .. } = forward;
    let earlier = &layers[space.distance - layer];
    let earlier_states = earlier.iter().flat_map(Block::numbered_states);
    let numbers = StateMap::new(earlier.iter().map(Block::len).sum(), earlier_states, resources)?;

    let mut junctions = Buffer::new(resources);
    for (state, meeting) in layers[layer].iter().flat_map(Block::numbered_states) {
        let Some(reversal) = space.time_reversed(state) else { continue };
        let Some(time_reversed) = numbers.get(reversal) else { continue };
        let waste = spent[meeting as usize] + spent[time_reversed as usize];
        junctions.push(Junction { meeting, time_reversed, waste, is_a_pair: space.image(state) != state })?;
    }
    Ok(junctions)
}

/// Finds the least waste from each state to the goal, going back from the junctions layer by layer.
fn wastes_left<W: Word>(forward: &ForwardPass<W>, junctions: &[Junction]) -> Result<Buffer<AtomicU32>> {
    let left = Buffer::collect((0..forward.spent.len()).map(|_| AtomicU32::new(LOST)), forward.resources)?;
    for junction in junctions {
        left[junction.meeting as usize].store(forward.spent[junction.time_reversed as usize], Relaxed);
    }
    for blocks in forward.layers.iter().rev() {
        forward.resources.check_stop()?;
        blocks.par_iter().for_each(|block| lower_sources(block, &left));
    }
    Ok(left)
}

/// Lowers the waste left from each state that has a move into this block, to what is left by way of that move.
fn lower_sources<W: Word>(block: &Block<W>, left: &[AtomicU32]) {
    for moves in block.moves_by_target() {
        let from_target = left[moves.target].load(Relaxed);
        if from_target == LOST {
            continue;
        }
        for (source, cost) in moves.iter() {
            let from_source = &left[source as usize];
            // Reading first spares most of the writes that lock.
            if from_target + cost < from_source.load(Relaxed) {
                from_source.fetch_min(from_target + cost, Relaxed);
            }
        }
    }
}
