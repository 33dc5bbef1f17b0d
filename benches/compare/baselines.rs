//! What a researcher would write without frogswap: a packed board and a general library.

use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxHashMap;
use stateright::{Checker, Model, Property};

use crate::any_board::AnyBoard;
use crate::frogs::Frogs;

/// The row with N pieces a side. A board has a bit for each cell, set for B, and the gap's cell on top.
#[derive(Clone, Copy)]
struct Row {
    n: u64,
    reversible: bool,
}

const GAP_SHIFT: u64 = 58;

impl Moves for Row {
    fn start(&self) -> u64 {
        (self.n << GAP_SHIFT) | (((1 << self.n) - 1) << (self.n + 1))
    }

    #[inline]
    fn successors(&self, board: u64) -> impl Iterator<Item = u64> {
        let gap = board >> GAP_SHIFT;
        let (mut found, mut count) = ([0; 4], 0);
        for (offset, mover) in [(-1, 0), (1, 1), (-2, 0), (2, 1)] {
            let from = gap.wrapping_add_signed(offset);
            if from > 2 * self.n {
                continue;
            }
            let piece = (board >> from) & 1;
            let may_pass = offset.abs() == 1 || (board >> from.midpoint(gap)) & 1 != piece;
            if self.reversible || (piece == mover && may_pass) {
                found[count] = board ^ (piece << from) ^ (piece << gap) ^ ((from ^ gap) << GAP_SHIFT);
                count += 1;
            }
        }
        found.into_iter().take(count)
    }
}

/// A puzzle whose boards are one word each.
pub trait Moves: Send + Sync + 'static {
    fn start(&self) -> u64;
    fn successors(&self, board: u64) -> impl Iterator<Item = u64>;
}

struct Checked<P>(P);

impl<P: Moves> Model for Checked<P> {
    type State = u64;
    type Action = u64;

    fn init_states(&self) -> Vec<u64> {
        vec![self.0.start()]
    }

    fn actions(&self, board: &u64, successors: &mut Vec<u64>) {
        successors.extend(self.0.successors(*board));
    }

    fn next_state(&self, _: &u64, successor: u64) -> Option<u64> {
        Some(successor)
    }

    /// With nothing to refute, the checker visits every board.
    fn properties(&self) -> Vec<Property<Self>> {
        vec![Property::always("true", |_, _| true)]
    }
}

fn stored_graph(row: &impl Moves) -> usize {
    let mut graph = DiGraph::<u64, ()>::new();
    let mut nodes = FxHashMap::default();
    nodes.insert(row.start(), graph.add_node(row.start()));
    for source in (0..).map(NodeIndex::new) {
        let Some(&board) = graph.node_weight(source) else { break };
        for successor in row.successors(board) {
            let target = *nodes.entry(successor).or_insert_with(|| graph.add_node(successor));
            graph.add_edge(source, target, ());
        }
    }
    graph.node_count()
}

/// `puzzle` is `classic-20`, `reversible-11`, `frogs-10`, `ring-11` or the like, or a board under the classic rules.
pub fn run(library: &str, puzzle: &str) -> ! {
    let Some((kind, n)) = puzzle.split_once('-') else { count(library, AnyBoard::new(puzzle)) };
    let n: u32 = n.parse().expect("N is a number");
    match kind {
        "frogs" | "ring" if library == "both-ends" => from_both_ends(&Frogs::new(n, kind == "ring")),
        "frogs" | "ring" => count(library, Frogs::new(n, kind == "ring")),
        _ => count(library, Row { n: n.into(), reversible: kind == "reversible" }),
    }
}

/// Prints the fewest moves, which pathfinding's bidirectional search finds.
fn from_both_ends(frogs: &Frogs) -> ! {
    let (start, goal, neighbours) = (frogs.start(), frogs.goal(), |&board: &u64| frogs.successors(board));
    let boards = pathfinding::prelude::bfs_bidirectional(&start, &goal, neighbours, neighbours);
    println!("{} moves", boards.expect("the frogs can be reversed").len() - 1);
    std::process::exit(0)
}

/// Prints the number of reachable boards, and ends the process without spending time on freeing.
fn count(library: &str, row: impl Moves) -> ! {
    let checker;
    let states = match library {
        "petgraph" => stored_graph(&row),
        "pathfinding" => pathfinding::prelude::bfs_reach(row.start(), |&board| row.successors(board)).count(),
        "stateright" => {
            checker = Checked(row).checker().threads(2).spawn_bfs().join();
            checker.unique_state_count()
        }
        other => panic!("there is no baseline called {other}"),
    };
    println!("{states} states");
    std::process::exit(0)
}
