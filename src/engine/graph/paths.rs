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

use super::costs_left::CostsLeft;
use super::move_graph::MoveGraph;
use super::node_set::NodeSet;
use super::stored::Node;
use crate::engine::counts::Solutions;
use crate::resources::{Buffer, Reservation};
use crate::{Resources, Result, parallel};

/// This many boards pay for waking another thread.
const BOARDS_A_THREAD: usize = 256;

/// After this many steps, a thread heeds a stop and reserves the memory that its counts have taken.
const STEPS_BETWEEN_CHECKS: u64 = 4096;

/// The number of paths to the goal from the boards that were searched.
pub(crate) struct PathCounts {
    /// Each solvable board has its count in its slot. A board that can loop on its way is finished with `None`.
    finished: Buffer<OnceLock<Option<BigUint>>>,
    /// Each thread's share of the counts' digits.
    _digits: Vec<Reservation>,
}

/// Which paths to the goal are counted.
#[derive(Clone, Copy)]
enum PathsFrom<'a> {
    Start,
    StartIfShortest,
    StartIfCheapest(&'a CostsLeft<'a>),
    Everywhere,
}

/// What the threads share.
struct PathSearch<'a> {
    graph: &'a MoveGraph,
    paths: PathsFrom<'a>,
    finished: &'a [OnceLock<Option<BigUint>>],
}

/// A board on a thread's stack.
struct Frame {
    node: Node,
    slot: usize,
    /// The thread's untried boards from this index on are one move from this board.
    untried_from: usize,
}

impl PathCounts {
    /// Counts all paths from the start.
    pub(crate) fn from_start(graph: &MoveGraph, resources: &Resources) -> Result<Self> {
        Self::search(graph, PathsFrom::Start, resources)
    }

    /// Counts all paths from every board.
    pub(crate) fn from_everywhere(graph: &MoveGraph, resources: &Resources) -> Result<Self> {
        Self::search(graph, PathsFrom::Everywhere, resources)
    }

    /// Counts the shortest paths from the start.
    pub(super) fn shortest(graph: &MoveGraph, resources: &Resources) -> Result<Self> {
        Self::search(graph, PathsFrom::StartIfShortest, resources)
    }

    /// Counts the cheapest paths from the start.
    pub(super) fn cheapest(graph: &MoveGraph, costs: &CostsLeft, resources: &Resources) -> Result<Self> {
        Self::search(graph, PathsFrom::StartIfCheapest(costs), resources)
    }

    /// The count from a board that the search began at.
    pub(crate) fn get(&self, graph: &MoveGraph, node: Node) -> Solutions {
        let Some(slot) = graph.solvable.slot(node) else { return 0.into() };
        self.finished[slot].get().expect("the search began here").clone().map_or(Solutions::Infinite, Solutions::Finite)
    }

    fn search(graph: &MoveGraph, paths: PathsFrom, resources: &Resources) -> Result<Self> {
        let slots = graph.solvable.len();
        let finished = Buffer::collect(std::iter::repeat_n(OnceLock::new(), slots), resources)?;
        let search = PathSearch { graph, paths, finished: &finished };
        let threads = rayon::current_num_threads().min(slots / BOARDS_A_THREAD + 1);
        let digits = parallel::try_map(0..threads, |thread| search.descend(thread, resources))?;
        Ok(Self { _digits: digits, finished })
    }
}

impl PathSearch<'_> {
    /// The boards that the searches begin at, with their slots.
    fn roots(&self) -> impl Iterator<Item = (Node, usize)> {
        let is_root = |node| matches!(self.paths, PathsFrom::Everywhere) || node == MoveGraph::START;
        // The start is the first solvable board, if it is one at all.
        self.graph.solvable.nodes().take_while(move |&node| is_root(node)).zip(0..)
    }

    /// The boards, with their slots, that a counted path may go to next. Paths end at the goal.
    fn onward(&self, node: Node) -> impl Iterator<Item = (Node, usize)> {
        let graph = self.graph;
        let moves_left = graph.moves_left(node);
        let is_counted = move |&next: &Node| match self.paths {
            _ if moves_left == Some(0) => false,
            PathsFrom::Start | PathsFrom::Everywhere => true,
            PathsFrom::StartIfShortest => graph.moves_left(next).map(|left| left + 1) == moves_left,
            PathsFrom::StartIfCheapest(costs) => costs.is_cheapest(node, next),
        };
        graph.successors(node).filter(is_counted).filter_map(|next| Some((next, graph.solvable.slot(next)?)))
    }

    /// Runs one thread's search. It gives the reservation for the digits that it stored.
    fn descend(&self, thread: usize, resources: &Resources) -> Result<Reservation> {
        // A board that this thread has entered is either finished or on its stack.
        let mut entered = NodeSet::clear_bits(self.finished.len(), resources)?;
        let entered = entered.view_bits_mut::<Lsb0>();
        let mut stack = Vec::<Frame>::new();
        let mut untried = Vec::new();
        let mut digits = Reservation::new(resources);
        let mut digit_bytes = 0;
        let mut steps = 0;
        for root in self.roots() {
            untried.push(root);
            loop {
                steps += 1;
                if steps % STEPS_BETWEEN_CHECKS == 0 {
                    resources.check_stop()?;
                    digits.cover(digit_bytes)?;
                }
                let untried_from = stack.last().map_or(0, |frame| frame.untried_from);
                let Some(&(node, slot)) = untried[untried_from..].last() else {
                    let Some(frame) = stack.pop() else { break };
                    digit_bytes += self.finish(&frame);
                    continue;
                };
                untried.pop();
                match self.finished[slot].get() {
                    Some(Some(_)) => {}
                    None if !entered[slot] => {
                        entered.set(slot, true);
                        let untried_from = untried.len();
                        untried.extend(self.onward(node));
                        let choices = untried.len() - untried_from;
                        untried[untried_from..].rotate_left(thread % choices.max(1));
                        stack.push(Frame { node, slot, untried_from });
                    }
                    // This board can loop, and every board on the stack leads to it.
                    Some(None) | None => {
                        untried.clear();
                        for frame in stack.drain(..) {
                            self.finished[frame.slot].get_or_init(|| None);
                        }
                    }
                }
            }
        }
        Ok(digits)
    }

    /// Sums the finished counts one move on, unless another thread has. It gives the heap bytes that it took.
    fn finish(&self, frame: &Frame) -> usize {
        let mut bytes = 0;
        self.finished[frame.slot].get_or_init(|| {
            let mut sum = BigUint::from(self.graph.is_goal(frame.node));
            for (_, slot) in self.onward(frame.node) {
                sum += self.finished[slot].get()?.as_ref()?;
            }
            // One limb is stored in place. More take a heap block, which may be twice as large as they are.
            bytes = if sum.bits() > 64 { 48 + sum.bits() as usize / 4 } else { 0 };
            Some(sum)
        });
        bytes
    }
}
