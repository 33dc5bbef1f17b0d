//! Counts paths to the goal with a depth-first search on every thread.
//!
//! The searches share the finished boards, and each takes a board's moves in its own order, so they
//! spread out and use each other's results. A finished count is final and true, whoever found it:
//! two threads on one board only waste a sum. Stacks are vectors, so depth is no danger.
//!
//! Only solvable boards are entered. That loses no solution, as all boards of one are solvable.

use std::sync::OnceLock;

use bitvec::prelude::*;
use num_bigint::BigUint;
use rayon::prelude::*;

use super::{MoveGraph, Node};
use crate::engine::Solutions;
use crate::resources::Claim;
use crate::{Resources, Result};

/// Boards that pay for waking another thread.
const BOARDS_A_THREAD: usize = 256;

/// The number of paths to the goal from the boards that were searched.
pub(crate) struct PathCounts<'g> {
    graph: &'g MoveGraph,
    shortest_only: bool,
    /// By slot. A board that can loop on its way is finished with `None`.
    finished: Vec<OnceLock<Option<BigUint>>>,
    claims: Vec<Claim>,
}

/// A board on the stack, with the index in `untried` from which the moves are its own.
struct Frame {
    node: Node,
    slot: usize,
    untried_from: usize,
}

impl<'g> PathCounts<'g> {
    /// All paths from the start.
    pub(crate) fn from_start(graph: &'g MoveGraph, resources: &Resources) -> Result<Self> {
        Self::search(graph, false, || [MoveGraph::START].into_iter(), resources)
    }

    /// All paths from every board.
    pub(crate) fn from_everywhere(graph: &'g MoveGraph, resources: &Resources) -> Result<Self> {
        Self::search(graph, false, || graph.solvable.nodes(), resources)
    }

    /// The shortest paths from the start.
    pub(super) fn shortest(graph: &'g MoveGraph, resources: &Resources) -> Result<Self> {
        Self::search(graph, true, || [MoveGraph::START].into_iter(), resources)
    }

    /// The count from a board that the search began at.
    pub(crate) fn get(&self, node: Node) -> Solutions {
        let Some(slot) = self.graph.solvable.slot(node) else { return 0.into() };
        self.finished[slot].get().expect("the search began here").clone().map_or(Solutions::Infinite, Solutions::Finite)
    }

    fn search<I>(
        graph: &'g MoveGraph,
        shortest_only: bool,
        roots: impl Fn() -> I + Sync,
        resources: &Resources,
    ) -> Result<Self>
    where
        I: Iterator<Item = Node>,
    {
        let slots = graph.solvable.len();
        let claim = resources.claim_for::<OnceLock<Option<BigUint>>>(slots)?;
        let mut counts = Self { graph, shortest_only, finished: vec![OnceLock::new(); slots], claims: vec![claim] };
        let threads = rayon::current_num_threads().min(slots / BOARDS_A_THREAD + 1);
        let searches = (0..threads).into_par_iter().map(|turn| counts.descend(roots(), turn, resources));
        let claims = searches.collect::<Result<Vec<_>>>()?;
        counts.claims.extend(claims);
        Ok(counts)
    }

    /// The boards, with their slots, that a counted path may go to next. Paths end at the goal.
    fn onward(&self, node: Node) -> impl Iterator<Item = (Node, usize)> {
        let (graph, moves_left) = (self.graph, self.graph.moves_left(node));
        let counts = move |&next: &Node| {
            moves_left != Some(0) && (!self.shortest_only || graph.moves_left(next).map(|left| left + 1) == moves_left)
        };
        graph.successors(node).filter(counts).filter_map(|next| Some((next, graph.solvable.slot(next)?)))
    }

    /// One thread's search. It gives the claim on the digits that it stored.
    fn descend(&self, roots: impl Iterator<Item = Node>, turn: usize, resources: &Resources) -> Result<Claim> {
        let _marks_claim = resources.claim(self.finished.len() / 8)?;
        let mut on_stack = bitvec![0; self.finished.len()];
        let (mut stack, mut untried) = (Vec::<Frame>::new(), Vec::new());
        let (mut claim, mut bytes, mut steps) = (resources.claim(0)?, 0, 0u64);
        for root in roots {
            untried.extend(self.graph.solvable.slot(root).map(|slot| (root, slot)));
            loop {
                steps += 1;
                if steps % 4096 == 0 {
                    resources.check_stop()?;
                    claim.cover(bytes)?;
                }
                let own = stack.last().map_or(0, |frame| frame.untried_from);
                if let Some(&(node, slot)) = untried[own..].last() {
                    untried.pop();
                    match self.finished[slot].get() {
                        Some(Some(_)) => {}
                        None if !on_stack.replace(slot, true) => {
                            let untried_from = untried.len();
                            untried.extend(self.onward(node));
                            let choices = untried.len() - untried_from;
                            untried[untried_from..].rotate_left(turn % choices.max(1));
                            stack.push(Frame { node, slot, untried_from });
                        }
                        // This board can loop, and every board on the stack leads to it.
                        _ => {
                            untried.clear();
                            stack.drain(..).for_each(|frame| _ = self.finished[frame.slot].set(None));
                        }
                    }
                } else if let Some(frame) = stack.pop() {
                    bytes += self.finish(&frame);
                } else {
                    break;
                }
            }
        }
        Ok(claim)
    }

    /// Sums the finished counts one move on, and gives the heap bytes that the sum takes.
    fn finish(&self, frame: &Frame) -> usize {
        let mut bytes = 0;
        self.finished[frame.slot].get_or_init(|| {
            let mut sum = BigUint::from(Some(frame.node) == self.graph.goal());
            for (_, slot) in self.onward(frame.node) {
                sum += self.finished[slot].get()?.as_ref()?;
            }
            bytes = if sum.bits() > 64 { 48 + sum.bits() as usize / 4 } else { 0 };
            Some(sum)
        });
        bytes
    }
}
