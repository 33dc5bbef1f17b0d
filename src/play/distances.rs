//! The one way to ask how far the goal is.

use std::sync::{LazyLock, OnceLock};

use crate::engine::{MoveGraph, Node};
use crate::proof::{self, Proof};
use crate::puzzle::Packed;
use crate::resources::Buffer;
use crate::{Board, Cell, Move, Puzzle, Resources, Result, Rules};

static CLASSIC_PROOF: LazyLock<Proof> = LazyLock::new(|| {
    proof::prove(Rules::CLASSIC, &Resources::with_max_memory(u64::MAX))
        .ok()
        .and_then(Result::ok)
        .expect("the tests prove the classic rules")
});

/// The fewest moves to a puzzle's goal, from any board that can be reached from its start.
pub(super) enum Distances {
    /// A classic one-gap row with the standard goal, of any size: one pass over the board a question.
    ClassicRow,
    /// Any other puzzle, from its graph, as in exports.
    Searched(Box<Searched>),
}

pub(super) struct Searched {
    pub(super) graph: MoveGraph,
    /// The solvable boards in packed order, once a board has been asked for.
    index: OnceLock<Buffer<(Packed, Node)>>,
}

impl Distances {
    /// Whether [`Self::of`] has work to do, so that its result is worth keeping.
    pub(super) fn need_a_search(puzzle: &Puzzle) -> bool {
        let goal = puzzle.goal();
        puzzle.rules() != Rules::CLASSIC || goal.count(Cell::Gap) > 1 || !goal.reversed().is_standard_row()
    }

    pub(super) fn of(puzzle: &Puzzle, resources: &Resources) -> Result<Self> {
        if !Self::need_a_search(puzzle) {
            return Ok(Self::ClassicRow);
        }
        Ok(Self::Searched(Box::new(Searched::new(puzzle, resources)?)))
    }

    /// `None` if the goal is out of reach. It may search, and so meet a limit.
    pub(super) fn moves_left(&self, board: &Board, resources: &Resources) -> Result<Option<u64>> {
        Ok(match self {
            Self::ClassicRow => CLASSIC_PROOF.leads_to_goal(board).then(|| classic_moves_left(board)),
            Self::Searched(searched) => searched
                .solvable_node(board, resources)?
                .and_then(|node| searched.graph.moves_left(node))
                .map(u64::from),
        })
    }

    pub(super) fn leads_to_goal(&self, board: &Board, resources: &Resources) -> Result<bool> {
        Ok(self.moves_left(board, resources)?.is_some())
    }

    /// The moves after which the goal can still be reached, in dictionary order.
    pub(super) fn safe_moves(&self, board: &Board, rules: Rules, resources: &Resources) -> Result<Vec<Move>> {
        let mut safe = Vec::new();
        for step in rules.moves(board) {
            if self.leads_to_goal(&board.after(step), resources)? {
                safe.push(step);
            }
        }
        Ok(safe)
    }
}

impl Searched {
    pub(super) fn new(puzzle: &Puzzle, resources: &Resources) -> Result<Self> {
        Ok(Self { graph: MoveGraph::build(puzzle, resources)?, index: OnceLock::new() })
    }

    fn solvable_node(&self, board: &Board, resources: &Resources) -> Result<Option<Node>> {
        let index = match self.index.get() {
            Some(index) => index,
            None => {
                let mut index = Buffer::with_capacity(self.graph.solvable_count(), resources)?;
                index.extend(self.graph.solvable_nodes().map(|node| (self.graph.packed(node), node)))?;
                index.sort_unstable();
                self.index.get_or_init(|| index)
            }
        };
        let found = index.binary_search_by_key(&Packed::new(board), |&(board, _)| board);
        Ok(found.ok().map(|place| index[place].1))
    }
}

/// A jump for each A left of a B; the distance left over makes a slide for each piece that faces the gap.
fn classic_moves_left(row: &Board) -> u64 {
    let (mut moves, mut a_so_far, mut gap_so_far) = (0, 0, 0);
    for cell in row.cells() {
        match cell {
            Cell::A => a_so_far += 1,
            Cell::B => moves += a_so_far + gap_so_far,
            Cell::Gap | Cell::Wall => (moves, gap_so_far) = (moves + a_so_far, 1),
        }
    }
    moves
}
