//! The puzzle as data: boards and rules, the model that the engines read, and the move table that it compiles into.

mod action;
mod board;
mod cell;
mod coded;
mod coding;
mod construction;
mod costs;
mod cut;
mod distance;
mod fault;
mod grouping;
mod legality;
mod lines;
mod mirror;
mod model;
mod move_table;
mod moves;
mod numbers;
mod packed;
mod plain_grid;
mod ranking;
mod rules;
mod slicing;
#[cfg(test)]
mod tests;

pub use board::Board;
pub use cell::{Cell, Piece};
pub use lines::Lines;
pub use moves::{Illegal, Move};
pub use rules::{Backward, JumpOver, Rules};

pub(crate) use action::Action;
pub(crate) use coded::{CodedMoves, Codes, Direction, Relabelling, Step, Word};
pub(crate) use construction::{Constructed, Construction, balls_moves};
pub(crate) use cut::{CrossingMove, Cut, Half, Stock};
pub(crate) use distance::advance;
pub(crate) use fault::PuzzleFault;
pub(crate) use grouping::Grouping;
pub(crate) use mirror::Mirror;
pub(crate) use model::{Measure, Model, Reversal};
pub(crate) use move_table::{MoveTable, Swap};
pub(crate) use numbers::Kind;
pub(crate) use packed::{Packed, cells_with, ones};
pub(crate) use plain_grid::PlainGrid;
pub(crate) use ranking::Ranking;
pub(crate) use rules::{RuleChoice, is_yes};
pub(crate) use slicing::{Crossings, Slicing};

use std::sync::Arc;

use num_bigint::BigUint;

use crate::Result;
use crate::arithmetic::binomial;

/// A puzzle's start, goal and rules.
pub(crate) type PuzzleKey = (Arc<Board>, Arc<Board>, Rules);

/// A start, a goal and the rules that lead from one to the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    name: String,
    /// A study holds each puzzle in several places, so clones share their boards.
    start: Arc<Board>,
    goal: Arc<Board>,
    rules: Rules,
    /// [`PlainGrid::standard_sides`] is worked out once, as it takes a pass over both boards and is asked for often.
    standard_sides: Option<(usize, usize)>,
}

impl Puzzle {
    /// `n` pieces a side, one gap, classic rules.
    ///
    /// # Errors
    /// If the row would have more than a million cells.
    pub fn classic(n: usize) -> Result<Self> {
        Self::row(n, n, 1, Rules::CLASSIC)
    }

    /// The standard row: `a` A's, the gaps, `b` B's, and the same read backwards as the goal.
    ///
    /// # Errors
    /// If there is no gap, or the row would have more than a million cells.
    pub fn row(a: usize, b: usize, gaps: usize, rules: Rules) -> Result<Self> {
        let puzzle = Self::new(Board::row(a, b, gaps)?, None, rules)?;
        Ok(puzzle.named(row_name(a, b, gaps, rules)))
    }

    /// A grid that holds, in reading order, A's, the gaps and as many B's, with its reverse as the
    /// goal. Without a number of gaps it has one, or two if its cells are even in number.
    ///
    /// # Errors
    /// If the gaps leave an odd number of cells, or the grid would have more than a million.
    pub fn grid(rows: usize, columns: usize, gaps: Option<usize>, rules: Rules) -> Result<Self> {
        let fewest = if rows % 2 == 1 && columns % 2 == 1 { 1 } else { 2 };
        let gaps = gaps.unwrap_or(fewest);
        let mut name = format!("grid-{rows}x{columns}");
        if gaps != fewest {
            name += &format!("-gaps-{gaps}");
        }
        if rules != Rules::CLASSIC {
            name += &format!("-{}", rules.preset_name().unwrap_or("custom"));
        }
        Ok(Self::new(Board::grid(rows, columns, gaps)?, None, rules)?.named(name))
    }

    /// Any puzzle, named after its start. A start whose every row and column holds one side, then gaps, then the other
    /// side needs no goal, and aims at itself read backwards. If its pieces are numbered and of both sides, it aims
    /// at its B's, its gaps and its A's, each side in the order in which it stands.
    ///
    /// # Errors
    /// If any other start is given no goal, the goal has another shape, other walls or other pieces than the
    /// start, or the rules do not suit the board.
    pub fn new(start: Board, goal: Option<Board>, rules: Rules) -> Result<Self> {
        let Some(goal) = goal.or_else(|| start.default_goal()) else {
            return Err(PuzzleFault::NoDefaultGoal { start: start.to_string() }.into());
        };
        if !goal.has_walls_of(&start) {
            return Err(PuzzleFault::OtherShape { start: start.to_string(), goal: goal.to_string() }.into());
        }
        start.check_pieces_of(&goal)?;
        rules.checked()?.lines.check(&start, rules.longest())?;
        if rules.gaps_anywhere && !start.is_row() {
            return Err(PuzzleFault::FreeGapsOnRows { rows: start.height() }.into());
        }
        let standard_sides = (start.is_standard_row() && goal == start.reversed()).then(|| start.sides());
        Ok(Self { name: start.to_string(), start: start.into(), goal: goal.into(), rules, standard_sides })
    }

    /// The same puzzle under another name.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The same puzzle with each side of its start numbered from 1, in reading order, and `-numbered` after its name.
    /// A default goal becomes that of the numbered start. In any other, pieces that were alike keep their order.
    #[must_use]
    pub fn numbered(&self) -> Self {
        let start = self.start.numbered();
        if start == *self.start {
            return self.clone();
        }
        let has_default_goal = self.start.default_goal().as_ref() == Some(self.goal());
        // The sorted goal of a numbered start is not always its reverse with numbers, and then it is another puzzle.
        let default_goal = start.default_goal().filter(|goal| has_default_goal && goal.cells == self.goal.cells);
        let goal = default_goal.unwrap_or_else(|| self.goal.numbered_along_with(&self.start));
        Self {
            name: format!("{}-numbered", self.name),
            start: start.into(),
            goal: goal.into(),
            rules: self.rules,
            standard_sides: None,
        }
    }

    /// The name that results and messages use.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The board that play begins on.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board to reach. Where the [gaps may be anywhere](Rules::has_gaps_anywhere), it is one of several.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// Whether a board of this puzzle ends a solution.
    pub fn is_goal(&self, board: &Board) -> bool {
        if self.rules.gaps_anywhere { board.pieces().eq(self.goal.pieces()) } else { board == self.goal() }
    }

    /// The moves allowed.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether its boards are `A…A_…_B…B` and the reverse. The rules may be any, so no formula may rest on this.
    pub(crate) fn has_boards_of_a_standard_row(&self) -> bool {
        self.standard_sides.is_some() && !self.start.is_numbered()
    }

    /// Puzzles with the same key are the same, whatever their names.
    pub(crate) fn key(&self) -> PuzzleKey {
        (Arc::clone(&self.start), Arc::clone(&self.goal), self.rules)
    }

    /// All ways to place the pieces on the open cells.
    pub(crate) fn arrangements(&self) -> BigUint {
        let mut placed = self.start.count(Cell::Gap);
        let mut factors = Vec::new();
        for alike in self.start.kinds().into_values() {
            placed += alike;
            factors.push(binomial(placed, alike));
        }
        product(&factors)
    }
}

/// It multiplies numbers of like size, which keeps the time short for a million numbered pieces.
fn product(factors: &[BigUint]) -> BigUint {
    if factors.len() <= 2 {
        return factors.iter().product();
    }
    let (first, second) = factors.split_at(factors.len() / 2);
    product(first) * product(second)
}

/// `classic-3`, `any-colour-3`, `sides-2-5`, `gaps-2-4-any-colour` and so on.
fn row_name(a: usize, b: usize, gaps: usize, rules: Rules) -> String {
    let preset = rules.preset_name().unwrap_or("custom");
    let shape = match (a == b, gaps) {
        (true, 1) => return format!("{preset}-{a}"),
        (true, _) => format!("gaps-{gaps}-{a}"),
        (false, 1) => format!("sides-{a}-{b}"),
        (false, _) => format!("gaps-{gaps}-sides-{a}-{b}"),
    };
    if rules == Rules::CLASSIC { shape } else { format!("{shape}-{preset}") }
}
