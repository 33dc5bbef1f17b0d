//! Counts the solutions of one size by visiting its solvable boards only.

use std::collections::{BTreeMap, HashMap};

use bitvec::prelude::*;
use num_bigint::BigUint;

use crate::proof::Automaton;
use crate::puzzle::{Action, Cell, Model};
use crate::{Puzzle, Resources, Result, Rules};

/// A one-gap row of any width.
#[derive(Clone, PartialEq, Eq, Hash)]
struct WideRow {
    gap: usize,
    is_b: BitVec,
}

impl WideRow {
    fn cell(&self, index: usize) -> Cell {
        match self.is_b[index] {
            _ if index == self.gap => Cell::Gap,
            true => Cell::B,
            false => Cell::A,
        }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.is_b.len()).map(|index| self.cell(index))
    }

    /// The rows one move on, each with the move's distance.
    fn successors(&self, model: Model) -> impl Iterator<Item = (Self, usize)> {
        let legal = model.actions_into(self.gap).filter(|action| action.fits(|index| Some(self.cell(index))));
        legal.map(|Action { step, distance, .. }| {
            let mut next = Self { gap: step.from, is_b: self.is_b.clone() };
            next.is_b.swap(step.from, step.to);
            (next, distance)
        })
    }
}

/// The numbers of paths between two boards, and the length of the shortest.
#[derive(Clone, Default)]
pub(crate) struct Walk {
    /// This is `None` if there is no path.
    pub(crate) min_moves: Option<u64>,
    pub(crate) shortest: BigUint,
    pub(crate) all: BigUint,
}

impl Walk {
    const MAX_BOARDS: usize = 200_000;
    const MAX_CELLS_READ: usize = 1 << 28;

    /// The one path from a board to itself.
    pub(super) fn of_no_moves() -> Self {
        Self { min_moves: Some(0), shortest: 1u8.into(), all: 1u8.into() }
    }

    /// The most solvable boards that are walked on a row with these sides.
    pub(crate) fn max_boards(a: usize, b: usize) -> usize {
        Self::MAX_BOARDS.min(Self::MAX_CELLS_READ / (a + b + 1))
    }

    /// Counts the paths from the start to the goal, in one pass over each solvable board's successors. It gives `None`
    /// past [`Self::max_boards`].
    pub(crate) fn over(
        solvable: &Automaton,
        rules: Rules,
        a: usize,
        b: usize,
        resources: &Resources,
    ) -> Result<Option<Self>> {
        let puzzle = Puzzle::row(a, b, 1, rules)?;
        let start = WideRow { gap: a, is_b: (0..=a + b).map(|cell| cell > a).collect() };
        if !solvable.value(start.cells()) {
            return Ok(Some(Self::default()));
        }
        // Layers go by the distance travelled, so that a board's paths are complete when its turn comes.
        let mut layers = BTreeMap::from([(0, HashMap::from([(start, Self::of_no_moves())]))]);
        let mut boards = 0;
        while let Some((travelled, layer)) = layers.pop_first() {
            resources.check_stop()?;
            boards += layer.len();
            if boards > Self::max_boards(a, b) {
                break;
            }
            for (row, paths) in layer {
                let mut is_goal = true;
                for (next, distance) in row.successors(puzzle.model()).filter(|(next, _)| solvable.value(next.cells()))
                {
                    let next_layer = layers.entry(travelled + distance).or_default();
                    next_layer.entry(next).or_default().extend(&paths);
                    is_goal = false;
                }
                // Every other solvable board has a move to a solvable one.
                if is_goal {
                    return Ok(Some(paths));
                }
            }
        }
        Ok(None)
    }

    /// Adds the paths that take one move more than these.
    pub(super) fn extend(&mut self, before: &Self) {
        let moves = before.min_moves.map(|moves| moves + 1);
        if self.min_moves.is_none() || moves < self.min_moves {
            self.min_moves = moves;
            self.shortest = BigUint::ZERO;
        }
        if self.min_moves == moves {
            self.shortest += &before.shortest;
        }
        self.all += &before.all;
    }
}
