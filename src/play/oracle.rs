//! Knows the fewest moves from any board of a puzzle to its goal.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::LazyLock;

use crate::engine::MoveGraph;
use crate::proof::{self, Proof};
use crate::puzzle::{Cell, Packed};
use crate::resources::Buffer;
use crate::{Board, Error, Puzzle, Resources, Result, Rules};

static CLASSIC_PROOF: LazyLock<Proof> =
    LazyLock::new(|| proof::prove(Rules::CLASSIC, proof::DEFAULT_BUDGET).expect("the tests prove the classic rules"));

pub(super) enum Oracle {
    /// A classic one-gap row with the standard goal, of any size: one pass over the board a question.
    ClassicRow,
    /// The solvable boards in packed order, which are all that is kept of the graph.
    Table { moves_left: Buffer<(Packed, u32)> },
}

impl Oracle {
    /// `None` if the goal is out of reach. The board must be reachable from the puzzle's start.
    pub(super) fn moves_left(&self, board: &Board) -> Option<u64> {
        match self {
            Self::ClassicRow => CLASSIC_PROOF.leads_to_goal(board).then(|| classic_moves_left(board)),
            Self::Table { moves_left, .. } => {
                let index = moves_left.binary_search_by_key(&Packed::new(board), |&(board, _)| board).ok()?;
                Some(moves_left[index].1.into())
            }
        }
    }

    fn by_search(puzzle: &Puzzle, resources: &Resources) -> Result<Self> {
        let graph = MoveGraph::build(puzzle, resources)?;
        let solvable = graph.solvable_nodes().filter_map(|node| Some((graph.packed(node), graph.moves_left(node)?)));
        let mut moves_left = Buffer::collect(solvable, resources)?;
        moves_left.sort_unstable();
        Ok(Self::Table { moves_left })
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

/// Builds each puzzle's oracle once, and remembers those that could not be built.
#[derive(Default)]
pub(super) struct Oracles(HashMap<(Board, Board, Rules), Result<Rc<Oracle>, String>>);

impl Oracles {
    pub(super) fn of(&mut self, puzzle: &Puzzle, resources: &Resources) -> Result<Rc<Oracle>> {
        let goal = puzzle.goal();
        if puzzle.rules() == Rules::CLASSIC && goal.count(Cell::Gap) == 1 && goal.reversed().is_standard_row() {
            return Ok(Rc::new(Oracle::ClassicRow));
        }
        let key = (puzzle.start().clone(), goal.clone(), puzzle.rules());
        if let Some(known) = self.0.get(&key) {
            return known.clone().map_err(Error::TooLarge);
        }
        // Old tables must not crowd out a new graph.
        if resources.memory_used() > resources.memory_limit() / 2 {
            self.0.clear();
        }
        let built = Oracle::by_search(puzzle, resources).map(Rc::new);
        if matches!(built, Ok(_) | Err(Error::Stopped { .. })) {
            self.0.insert(key, built.as_ref().cloned().map_err(Error::to_string));
        }
        built
    }
}
