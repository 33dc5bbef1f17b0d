//! A beam search through the product of a window's rows.
//!
//! Like the exact join, it stores only the handovers, in layers by the number of crossings made. It keeps only the best
//! few of each layer. While the gap is outside the window, the nearest row counts as its host.
//!
//! Each row moves through its *guide*, an automaton whose costs include the forecast. A letter's *makers* are the rows
//! that it touches, and each of them must have an edge for it. A visit ends with a letter that has several makers, and
//! its *exit* is the host's node just before that letter.

use std::collections::VecDeque;
use std::iter::{repeat_n, repeat_with};
use std::ops::Range;

use fastrand::Rng;

use super::shortlist::{Candidate, Shortlist};
use super::window::Window;
use crate::engine::crossing::alphabet::UNIT;
use crate::engine::crossing::automaton::UNLIMITED;
use crate::engine::crossing::edge_lists::{Cost, Edge, EdgeLists, Letter, Node};
use crate::engine::crossing::node_queue::NodeQueue;
use crate::resources::Buffer;
use crate::{Resources, Result};

/// The host's neighbours can lower the cost of a handover, but seldom by more than this.
const MARGIN: Cost = UNIT;

/// Who takes part in a letter. Rows count from the window's first here.
#[derive(Clone)]
struct Cast {
    makers: Range<usize>,
    next_host: usize,
}

impl Cast {
    fn cuts_crossed(&self) -> usize {
        self.makers.len() - 1
    }
}

/// A state that the beam has kept.
#[derive(Clone, Copy)]
struct State {
    key: u64,
    cost: Cost,
    host: usize,
    /// This is `None` for the start.
    origin: Option<Candidate>,
}

/// The edges of one node of a row, by letter. They stay while the states that follow each other share that node.
struct EdgeTable {
    node: Option<Node>,
    /// Each edge stands with its source. Those of other nodes are stale.
    edges: Vec<Option<(Node, Edge)>>,
}

impl EdgeTable {
    /// The node's edge for a letter, if it has one. The table is filled first if it was last asked about another node.
    #[inline]
    fn edge(&mut self, guide: &EdgeLists, node: Node, letter: Letter) -> Option<Edge> {
        if self.node != Some(node) {
            self.node = Some(node);
            for &edge in guide.edges(node as usize) {
                self.edges[usize::from(edge.letter)] = Some((node, edge));
            }
        }
        let (source, edge) = self.edges[usize::from(letter)]?;
        (source == node).then_some(edge)
    }
}

pub(super) struct Beam<'a> {
    window: &'a Window<'a>,
    guides: &'a [EdgeLists],
    /// For each letter, its cast.
    casts: Vec<Cast>,
    /// A state's key is the sum of each row's node times that row's multiplier.
    multipliers: Vec<u64>,
    states: Buffer<State>,
    /// It has the node of each row for the first state, then those for the second, and so on.
    nodes: Buffer<Node>,
    queue: NodeQueue,
    /// There is one for each row.
    tables: Vec<EdgeTable>,
    resources: &'a Resources,
}

impl<'a> Beam<'a> {
    pub(super) fn new(window: &'a Window, guides: &'a [EdgeLists], rng: &mut Rng, resources: &'a Resources) -> Self {
        let alphabet = window.alphabet;
        let cast_of = |letter| {
            let span = alphabet.span(letter);
            let makers = nearest_row(window, *span.start())..nearest_row(window, *span.end()) + 1;
            Cast { makers, next_host: host_of(window, alphabet.action(letter).step.from) }
        };
        let empty_table = || EdgeTable { node: None, edges: vec![None; alphabet.letters().len()] };
        Self {
            window,
            guides,
            casts: alphabet.letters().map(cast_of).collect(),
            multipliers: guides.iter().map(|_| rng.u64(..)).collect(),
            states: Buffer::new(resources),
            nodes: Buffer::new(resources),
            queue: NodeQueue::default(),
            tables: repeat_with(empty_table).take(guides.len()).collect(),
            resources,
        }
    }

    pub(super) fn states_kept(&self) -> usize {
        self.states.len()
    }

    /// The cheapest word that a beam of this width finds, or `None` if all its states come to a dead end.
    pub(super) fn run(&mut self, width: usize) -> Result<Option<Vec<Letter>>> {
        let host = host_of(self.window, self.window.first_gap());
        self.states.push(State { key: 0, cost: 0, host, origin: None })?;
        self.nodes.extend(repeat_n(0, self.guides.len()))?;

        // A letter that crosses n cuts leads into the n-th of the coming layers.
        let resources = self.resources;
        let most_cuts_crossed = self.casts.iter().map(Cast::cuts_crossed).max().unwrap_or(0);
        let mut coming: VecDeque<_> = (0..most_cuts_crossed).map(|_| Shortlist::new(width, resources)).collect();
        let mut layer = 0..1;
        for _ in 0..self.window.inner_crossings() {
            resources.check_stop()?;
            for state in layer.clone() {
                self.expand(state, coming.make_contiguous())?;
            }
            coming.push_back(Shortlist::new(width, resources));
            let next = coming.pop_front().expect("one was just added");
            for &candidate in next.into_best().iter() {
                self.keep(candidate)?;
            }
            layer = layer.end..self.states.len();
        }

        let best = layer.filter_map(|state| Some((self.cost_at_the_goal(state)?, state))).min();
        Ok(best.map(|(_, state)| self.word_through(state)))
    }

    /// Makes the visit of a state, and offers each handover that ends it.
    fn expand(&mut self, number: usize, coming: &mut [Shortlist]) -> Result<()> {
        let Self { guides, casts, multipliers, queue, tables, .. } = self;
        let state = self.states[number];
        let nodes = &self.nodes[number * guides.len()..][..guides.len()];
        let highest_cutoff = coming.iter().map(|layer| layer.cutoff).max().unwrap_or(UNLIMITED);
        let allowance = highest_cutoff + MARGIN - state.cost;

        queue.push(nodes[state.host], 0);
        while let Some((exit, spent)) = queue.pop() {
            let edges = guides[state.host].edges(exit as usize);
            'edges: for edge in edges.iter().take_while(|edge| spent + edge.excess < allowance) {
                let cast = &casts[usize::from(edge.letter)];
                if cast.cuts_crossed() == 0 {
                    // A change in the forecast can make an edge's cost negative, which the queue does not take.
                    queue.push(edge.target, spent + edge.excess.max(0));
                    continue;
                }
                let (mut key, mut cost) = (state.key, state.cost + spent);
                for row in cast.makers.clone() {
                    let own_edge = if row == state.host {
                        Some(*edge)
                    } else {
                        tables[row].edge(&guides[row], nodes[row], edge.letter)
                    };
                    let Some(own_edge) = own_edge else { continue 'edges };
                    cost += own_edge.excess;
                    key = key.wrapping_add(multipliers[row].wrapping_mul(u64::from(own_edge.target - nodes[row])));
                }
                let candidate = Candidate { key, cost, parent: number as u32, exit, letter: edge.letter };
                coming[cast.cuts_crossed() - 1].offer(candidate)?;
            }
        }
        Ok(())
    }

    /// Turns a candidate into a state.
    fn keep(&mut self, candidate: Candidate) -> Result<()> {
        let Candidate { key, cost, letter, .. } = candidate;
        let parent = candidate.parent as usize;
        let cast = &self.casts[usize::from(letter)];
        self.nodes.reserve(self.guides.len())?;
        for (row, guide) in self.guides.iter().enumerate() {
            let mut node = if row == self.states[parent].host { candidate.exit } else { self.node_of(parent, row) };
            if cast.makers.contains(&row) {
                let edge = guide.edges(node as usize).iter().find(|edge| edge.letter == letter);
                node = edge.expect("each maker had the letter when the candidate was offered").target;
            }
            self.nodes.push(node)?;
        }
        self.states.push(State { key, cost, host: cast.next_host, origin: Some(candidate) })
    }

    fn node_of(&self, state: usize, row: usize) -> Node {
        self.nodes[state * self.guides.len() + row]
    }

    fn goal_of(&self, row: usize) -> Node {
        self.guides[row].node_count() as Node - 1
    }

    /// What a state of the last layer costs once its host has finished. The other rows have no move left.
    fn cost_at_the_goal(&self, state: usize) -> Option<Cost> {
        let State { cost, host, .. } = self.states[state];
        let &(last_node, spent) = self.visit(state).last()?;
        (last_node == self.goal_of(host)).then_some(cost + spent)
    }

    /// The word through a state of the last layer. The visits along it are made again, from the last to the first.
    fn word_through(&self, mut state: usize) -> Vec<Letter> {
        let mut backwards = Vec::new();
        let mut exit = self.goal_of(self.states[state].host);
        loop {
            self.trace_visit(state, exit, &mut backwards);
            let Some(origin) = self.states[state].origin else { break };
            backwards.push(origin.letter);
            (state, exit) = (origin.parent as usize, origin.exit);
        }
        backwards.reverse();
        backwards
    }

    /// Appends the letters of the cheapest way on which a state's visit comes to `exit`, the last first.
    fn trace_visit(&self, state: usize, exit: Node, backwards: &mut Vec<Letter>) {
        let host = self.states[state].host;
        let mut earlier = self.visit(state).into_iter().rev();
        let mut here = earlier.find(|&(node, _)| node == exit).expect("the visit came there before");
        for (node, spent) in earlier {
            let leads_here = |edge: &&Edge| (edge.target, spent + edge.excess.max(0)) == here;
            if let Some(edge) = self.own_moves(host, node).find(leads_here) {
                backwards.push(edge.letter);
                here = (node, spent);
            }
        }
    }

    /// The nodes that the host of a state can reach alone, in rising order, each with its least cost.
    fn visit(&self, state: usize) -> Vec<(Node, Cost)> {
        let host = self.states[state].host;
        let mut queue = NodeQueue::default();
        queue.push(self.node_of(state, host), 0);
        let mut reached = Vec::new();
        while let Some((node, spent)) = queue.pop() {
            reached.push((node, spent));
            for edge in self.own_moves(host, node) {
                queue.push(edge.target, spent + edge.excess.max(0));
            }
        }
        reached
    }

    /// The edges that need no other row of the window.
    fn own_moves(&self, row: usize, node: Node) -> impl Iterator<Item = &Edge> {
        let edges = self.guides[row].edges(node as usize).iter();
        edges.filter(|edge| self.casts[usize::from(edge.letter)].cuts_crossed() == 0)
    }
}

/// The row of the window that is nearest to this row of the board.
fn nearest_row(window: &Window, row: usize) -> usize {
    row.clamp(window.rows.start, window.rows.end - 1) - window.rows.start
}

/// The row of the window that is the host while the gap is on this cell.
fn host_of(window: &Window, gap: usize) -> usize {
    nearest_row(window, window.alphabet.slicing.slice_of(gap))
}
