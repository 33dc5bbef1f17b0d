//! What lies ahead of the boards near the start, in a graph that stops short of the goal.

use super::{Only, View};
use crate::engine::graph::{MoveGraph, Node, PathCounts};
use crate::engine::{Distances, Extent, Request};
use crate::puzzle::Packed;
use crate::resources::Buffer;
use crate::{Board, Error, Limit, Puzzle, Resources, Result, Solutions};

/// Nobody has asked for the solvable boards, so their search gives up after this many states.
const MAX_WORK: u64 = 1_000_000;

/// A row may have a proof, and yet too many solvable boards to count their paths.
const MAX_BOARDS_WITH_PATHS: u64 = 250_000;

pub(super) enum Outlook {
    /// The graph of the solvable boards gives their moves left and their paths to the goal.
    Part(Box<Part>),
    /// These give the moves left alone. There are none if the puzzle has no solution.
    Distances(Option<Distances>),
    /// The search for the solvable boards was out of reach.
    Unknown,
}

pub(super) struct Part {
    graph: MoveGraph,
    paths: PathCounts,
    /// It has the solvable boards, in order.
    nodes: Buffer<(Packed<u128>, Node)>,
}

impl Outlook {
    /// A part of the graph needs it whatever that takes. For the whole graph it is only worth a try.
    pub(super) fn find(puzzle: &Puzzle, only: Option<Only>, resources: &Resources) -> Result<Self> {
        match only {
            Some(only) if only.is_of_shortest() => Self::search(puzzle, Only::Shortest, u64::MAX, resources),
            Some(_) => Self::search(puzzle, Only::Solvable, u64::MAX, resources),
            None => match Self::search(puzzle, Only::Solvable, MAX_WORK, resources) {
                Err(error) if is_a_limit(&error) => Ok(Self::Unknown),
                outcome => outcome,
            },
        }
    }

    fn search(puzzle: &Puzzle, only: Only, max_work: u64, resources: &Resources) -> Result<Self> {
        let extent = if only.is_of_shortest() { Extent::Shortest } else { Extent::All };
        let Some(distances) = Distances::find(puzzle, Request { max_work, ..Request::new(extent) }, resources)? else {
            return Ok(Self::Distances(None));
        };
        // A graph holds the moves left in 32 bits, and GraphML in 31.
        let fits = |moves| i32::try_from(moves).is_ok();
        let would_do = distances.has_lengths() && distances.moves_left(puzzle, puzzle.start()).is_some_and(fits);
        let max_boards = if would_do { MAX_BOARDS_WITH_PATHS } else { max_work };
        match Part::find(puzzle, only, max_boards, resources) {
            Err(error) if would_do && is_a_limit(&error) => Ok(Self::Distances(Some(distances))),
            outcome => Ok(Self::Part(Box::new(outcome?))),
        }
    }

    /// Where the outlook is unknown, only a goal has any.
    pub(super) fn moves_left(&self, puzzle: &Puzzle, board: &Board) -> Option<u32> {
        match self {
            Self::Part(part) => part.graph.moves_left(part.node_of(board)?),
            Self::Distances(distances) => distances.as_ref()?.moves_left(puzzle, board).map(|moves| moves as u32),
            Self::Unknown => puzzle.is_goal(board).then_some(0),
        }
    }

    /// It is `None` if they are not known.
    pub(super) fn paths_to_goal(&self, puzzle: &Puzzle, board: &Board) -> Option<Solutions> {
        match (self, self.moves_left(puzzle, board)) {
            (_, Some(0)) => Some(1.into()),
            (Self::Part(part), Some(_)) => Some(part.paths.get(&part.graph, part.node_of(board)?)),
            (Self::Part(_) | Self::Distances(_), None) => Some(0.into()),
            (Self::Distances(_) | Self::Unknown, _) => None,
        }
    }
}

impl Part {
    fn find(puzzle: &Puzzle, only: Only, max_boards: u64, resources: &Resources) -> Result<Self> {
        let graph =
            View::of(puzzle, Some(only), max_boards, resources)?.ok_or(Limit::Work { limit: max_boards })?.graph;
        let mut nodes = Buffer::collect(graph.solvable_nodes().map(|node| (graph.packed(node), node)), resources)?;
        nodes.sort_unstable();
        Ok(Self { paths: PathCounts::from_everywhere(&graph, resources)?, graph, nodes })
    }

    fn node_of(&self, board: &Board) -> Option<Node> {
        let place = self.nodes.binary_search_by_key(&Packed::wide(board), |&(board, _)| board).ok()?;
        Some(self.nodes[place].1)
    }
}

fn is_a_limit(error: &Error) -> bool {
    matches!(error.reason(), Error::Limit(_) | Error::MemoryLimit { .. })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use crate::engine::{Only, View};
    use crate::testing::slow_solver::Slow;
    use crate::testing::{any_family_puzzle, resources, seeded};

    fn moves_between_boards(view: &View) -> BTreeSet<(String, String)> {
        let board = |node| view.graph.board(node).to_string();
        view.nodes().flat_map(|node| view.edges(node)).map(|edge| (board(edge.source), board(edge.target))).collect()
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_boards_near_the_start_agree_with_the_slow_solver(puzzle in any_family_puzzle(), depth in 0..7u64) {
            let (slow, by_cost) = (Slow::new(&puzzle), Slow::by_cost(&puzzle));
            let paths = slow.paths_to_goal(false);
            let details = View::near_start(&puzzle, None, depth, u64::MAX, &resources()).unwrap().unwrap().detailed().unwrap();
            let view = &details.view;
            let is_near = |board: &String| slow.depths[board] <= depth;
            prop_assert_eq!(view.len(), slow.depths.keys().filter(|board| is_near(board)).count());
            for node in view.nodes() {
                let board = view.graph.board(node).to_string();
                prop_assert_eq!(details.depth(node).map(u64::from), Some(slow.depths[&board]));
                prop_assert_eq!(view.graph.moves_left(node).map(u64::from), slow.moves_left.get(&board).copied());
                prop_assert_eq!(details.known_paths_to_goal(node), Some(paths[board.as_str()].clone()));
                prop_assert_eq!(details.cost_left(node), by_cost.moves_left.get(&board).copied().filter(|_| puzzle.rules().has_costs()));
                prop_assert_eq!(view.is_dead_end(node), slow.moves[&board].is_empty() && !slow.is_goal(&board));
                let moves = view.edges(node).map(|edge| ((edge.step.from, edge.step.to), view.graph.board(edge.target).to_string()));
                prop_assert_eq!(Vec::from_iter(moves), Vec::from_iter(slow.moves[&board].iter().filter(|(_, next)| is_near(next)).cloned()));
            }
        }

        #[test]
        fn a_depth_cuts_a_part_short(puzzle in any_family_puzzle(), depth in 0..7u64, part in 0..3usize) {
            let only = Some([Only::Solvable, Only::Shortest, Only::SolvableAndFatal][part]);
            // A lost board may be nearer through boards that the part lacks, so that part is compared whole.
            let depth = if part == 2 { u64::MAX } else { depth };
            let (depths, resources) = (Slow::new(&puzzle).depths, resources());
            let mut truth = moves_between_boards(&View::of(&puzzle, only, u64::MAX, &resources).unwrap().unwrap());
            truth.retain(|(source, target)| depths[source] <= depth && depths[target] <= depth);
            let near = View::near_start(&puzzle, only, depth, u64::MAX, &resources).unwrap().unwrap();
            prop_assert_eq!(moves_between_boards(&near), truth);
        }
    }
}
