//! Numbered pieces. A number only tells pieces apart: the side alone decides how a piece moves.

use std::collections::BTreeMap;
use std::fmt;

use super::{Board, Cell, Piece, PuzzleFault};

/// What a board stores for a cell whose content has no number.
const NO_NUMBER: u32 = 0;

/// Pieces of one kind are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Kind {
    pub(crate) side: Piece,
    pub(crate) number: Option<u32>,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.side)?;
        self.number.map_or(Ok(()), |number| write!(f, "{number}"))
    }
}

impl Board {
    /// The number of the piece on a cell, if it has one.
    pub fn number(&self, cell: usize) -> Option<u32> {
        self.numbers.get(cell).copied().filter(|&number| number != NO_NUMBER)
    }

    pub(crate) fn is_numbered(&self) -> bool {
        !self.numbers.is_empty()
    }

    /// The kind of the piece on a cell.
    pub(crate) fn kind(&self, cell: usize) -> Option<Kind> {
        Some(Kind { side: self.cells[cell].piece()?, number: self.number(cell) })
    }

    /// The same board with a number, or none, for each cell in turn. Only a piece keeps its number, which must not be 0.
    pub(crate) fn with_numbers(mut self, numbers: impl IntoIterator<Item = Option<u32>>) -> Self {
        let stored = |(cell, number): (&Cell, Option<u32>)| cell.piece().and(number).unwrap_or(NO_NUMBER);
        self.numbers = self.cells.iter().zip(numbers.into_iter().chain(std::iter::repeat(None))).map(stored).collect();
        if self.numbers.iter().all(|&number| number == NO_NUMBER) {
            self.numbers = Vec::new();
        }
        self
    }

    /// The same board with each side numbered from 1, in reading order.
    pub(crate) fn numbered(&self) -> Self {
        let mut so_far = [0, 0];
        let next_number = |cell: &Cell| {
            let of_its_side = &mut so_far[cell.piece()? as usize];
            *of_its_side += 1;
            Some(*of_its_side)
        };
        self.clone().with_numbers(self.cells.iter().map(next_number))
    }

    /// The numbers that the pieces of this board get when `start`, which has the same pieces, is [numbered](Self::numbered).
    /// Pieces that were alike keep their reading order.
    pub(super) fn numbered_along_with(&self, start: &Self) -> Self {
        let by_kind = |board: &Self| {
            let mut cells = Vec::from_iter(0..board.cells.len());
            cells.sort_by_key(|&cell| board.kind(cell));
            cells
        };
        let numbered_start = start.numbered();
        let mut numbers = vec![None; self.cells.len()];
        for (here, in_start) in by_kind(self).into_iter().zip(by_kind(start)) {
            numbers[here] = numbered_start.number(in_start);
        }
        self.clone().with_numbers(numbers)
    }

    /// The pieces in reading order.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = Kind> {
        (0..self.cells.len()).filter_map(|cell| self.kind(cell))
    }

    /// How many pieces there are of each kind that occurs.
    pub(crate) fn kinds(&self) -> BTreeMap<Kind, usize> {
        let mut kinds = BTreeMap::new();
        if self.is_numbered() {
            for kind in self.pieces() {
                *kinds.entry(kind).or_default() += 1;
            }
        } else {
            kinds.extend([Piece::A, Piece::B].map(|side| (Kind { side, number: None }, self.count(side.cell()))));
            kinds.retain(|_, count| *count > 0);
        }
        kinds
    }

    /// Refuses a goal that has other pieces than this start.
    pub(crate) fn check_pieces_of(&self, goal: &Self) -> Result<(), PuzzleFault> {
        if self.sides() != goal.sides() {
            return Err(PuzzleFault::OtherSides { start: self.sides(), goal: goal.sides() });
        }
        if !self.is_numbered() && !goal.is_numbered() {
            return Ok(());
        }
        let of_goal = goal.kinds();
        for (kind, in_start) in self.kinds() {
            let in_goal = of_goal.get(&kind).copied().unwrap_or(0);
            if in_goal != in_start {
                return Err(PuzzleFault::OtherKinds { kind, start: in_start, goal: in_goal });
            }
        }
        Ok(())
    }
}
