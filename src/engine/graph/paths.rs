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

use super::move_graph::MoveGraph;
use super::stored::Node;
use crate::engine::counts::Solutions;
use crate::resources::{Buffer, Reservation};
use crate::{Resources, Result};

/// Boards that pay for waking another thread.
const BOARDS_A_THREAD: usize = 256;

/// The number of paths to the goal from the boards that were searched.
pub(crate) struct PathCounts {
    /// By slot. A board that can loop on its way is finished with `None`.
    finished: Buffer<OnceLock<Option<BigUint>>>,
    /// Each thread's share of the counts' digits.
    _digits: Vec<Reservation>,
}

/// What the threads share.
struct Search<'a> {
    graph: &'a MoveGraph,
    shortest_only: bool,
    finished: &'a [OnceLock<Option<BigUint>>],
}

/// A board on the stack, with the index in `untried` from which the moves are its own.
struct Frame {
    node: Node,
    slot: usize,
    untried_from: usize,
}

impl PathCounts {
    /// All paths from the start.
    pub(crate) fn from_start(graph: &MoveGraph, resources: &Resources) -> Result<Self> {
        Self::search(graph, false, || [MoveGraph::START].into_iter(), resources)
    }

    /// All paths from every board.
    pub(crate) fn from_everywhere(graph: &MoveGraph, resources: &Resources) -> Result<Self> {
        Self::search(graph, false, || graph.solvable.nodes(), resources)
    }

    /// The shortest paths from the start.
    pub(super) fn shortest(graph: &MoveGraph, resources: &Resources) -> Result<Self> {
        Self::search(graph, true, || [MoveGraph::START].into_iter(), resources)
    }

    /// The count from a board that the search began at.
    pub(crate) fn get(&self, graph: &MoveGraph, node: Node) -> Solutions {
        let Some(slot) = graph.solvable.slot(node) else { return 0.into() };
        self.finished[slot].get().expect("the search began here").clone().map_or(Solutions::Infinite, Solutions::Finite)
    }

    fn search<I>(
        graph: &MoveGraph,
        shortest_only: bool,
        roots: impl Fn() -> I + Sync,
        resources: &Resources,
    ) -> Result<Self>
    where
        I: Iterator<Item = Node>,
    {
        let slots = graph.solvable.len();
        let finished = Buffer::collect(std::iter::repeat_n(OnceLock::new(), slots), resources)?;
        let search = Search { graph, shortest_only, finished: &finished };
        let threads = rayon::current_num_threads().min(slots / BOARDS_A_THREAD + 1);
        let searches = (0..threads).into_par_iter().map(|turn| search.descend(roots(), turn, resources));
        Ok(Self { _digits: searches.collect::<Result<_>>()?, finished })
    }
}

impl Search<'_> {
    /// The boards, with their slots, that a counted path may go to next. Paths end at the goal.
    fn onward(&self, node: Node) -> impl Iterator<Item = (Node, usize)> {
        let (graph, moves_left) = (self.graph, self.graph.moves_left(node));
        let counts = move |&next: &Node| {
            moves_left != Some(0) && (!self.shortest_only || graph.moves_left(next).map(|left| left + 1) == moves_left)
        };
        graph.successors(node).filter(counts).filter_map(|next| Some((next, graph.solvable.slot(next)?)))
    }

    /// One thread's search. It gives the reservation for the digits that it stored.
    fn descend(&self, roots: impl Iterator<Item = Node>, turn: usize, resources: &Resources) -> Result<Reservation> {
        let mut on_stack = Buffer::<u8>::zeroed(self.finished.len().div_ceil(8), resources)?;
        let on_stack = on_stack.view_bits_mut::<Lsb0>();
        let (mut stack, mut untried) = (Vec::<Frame>::new(), Vec::new());
        let (mut digits, mut bytes, mut steps) = (Reservation::new(resources), 0, 0u64);
        for root in roots {
            untried.extend(self.graph.solvable.slot(root).map(|slot| (root, slot)));
            loop {
                steps += 1;
                if steps % 4096 == 0 {
                    resources.check_stop()?;
                    digits.cover(bytes)?;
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
        Ok(digits)
    }

    /// Sums the finished counts one move on, and gives the heap bytes that the sum takes.
    fn finish(&self, frame: &Frame) -> usize {
        let mut bytes = 0;
        self.finished[frame.slot].get_or_init(|| {
            let mut sum = BigUint::from(self.graph.is_goal(frame.node));
            for (_, slot) in self.onward(frame.node) {
                sum += self.finished[slot].get()?.as_ref()?;
            }
            bytes = if sum.bits() > 64 { 48 + sum.bits() as usize / 4 } else { 0 };
            Some(sum)
        });
        bytes
    }
}
