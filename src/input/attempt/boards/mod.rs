//! Attempts written as the board after each move.
//!
//! [`fields`] cuts the text ever finer until a piece is a board. The [`Alphabet`] says what is one: the cells
//! of the puzzle, in the symbols and the spelling that the text uses.

mod alphabet;
mod fields;
mod gather;
mod spelling;

pub(super) use alphabet::Alphabet;
pub(super) use gather::gather;
pub(super) use spelling::MAX_BYTES_A_CELL;

use std::ops::Range;

use super::cursor::{Cursor, last_line, words};
use super::vocabulary::{AIMS, ENDS};
use super::{Attempt, Leap};
use crate::puzzle::{Cell, Piece};
use alphabet::MAX_CELLS_AMISS;
use fields::Fields;

/// A board in the text.
#[derive(Clone)]
pub(super) struct Shown {
    pub(super) span: Range<usize>,
    cells: Option<Vec<Cell>>,
    /// How it comes from the board before, or else from the start. `None` if it is the same.
    pub(super) change: Option<Result<Change, Leap>>,
}

/// A piece going into a gap, by the indices of the cells.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub(super) piece: Piece,
    pub(super) from: usize,
    pub(super) to: usize,
}

/// The boards of a stretch of the text, but for a goal that is only stated.
#[derive(Clone)]
pub(super) struct Boards<'a> {
    attempt: &'a Attempt<'a>,
    alphabet: Alphabet,
    fields: Fields<'a>,
    previous: Vec<Cell>,
}

impl<'a> Boards<'a> {
    pub(super) fn new(attempt: &'a Attempt, alphabet: Alphabet, span: Range<usize>) -> Self {
        let start = attempt.puzzle.start();
        Self {
            attempt,
            alphabet,
            fields: Fields::new(&attempt.text, span, start, MAX_CELLS_AMISS),
            previous: start.cells().to_vec(),
        }
    }

    /// Whether the goal is named here, as in "Goal: B_A" or "turn A_B into B_A", rather than reached.
    fn is_only_stated(&self, at: usize) -> bool {
        let mut lead = words(last_line(Cursor::new(&self.attempt.text, at).behind().trim_end()));
        let follows_the_start = self.previous == self.attempt.puzzle.start().cells();
        lead.any(|word| AIMS.contains(&word) || (follows_the_start && ENDS.contains(&word)))
    }
}

impl Iterator for Boards<'_> {
    type Item = Shown;

    fn next(&mut self) -> Option<Shown> {
        let (alphabet, puzzle) = (&self.alphabet, self.attempt.puzzle);
        loop {
            let (span, cells) = self
                .fields
                .next(|field| alphabet.read(field).map(Some), |field| alphabet.nearly_reads(field).then_some(None))?;
            let change = cells.as_ref().map_or(Some(Err(Leap::OtherPieces)), |cells| change(&self.previous, cells));
            let is_goal = cells.as_deref() == Some(puzzle.goal().cells());
            if is_goal && matches!(change, Some(Err(_))) && self.is_only_stated(span.start) {
                continue;
            }
            cells.iter().for_each(|cells| self.previous.clone_from(cells));
            return Some(Shown { span, cells, change });
        }
    }
}

/// Both boards must have the same numbers of each kind of cell.
fn change(before: &[Cell], after: &[Cell]) -> Option<Result<Change, Leap>> {
    let mut changed = (0..before.len()).filter(|&index| before[index] != after[index]);
    let (first, second) = (changed.next()?, changed.next()?);
    let (from, to) = if before[second] == Cell::Gap { (first, second) } else { (second, first) };
    Some(match (changed.count(), before[from].piece(), before[to]) {
        (0, Some(piece), Cell::Gap) => Ok(Change { piece, from, to }),
        (0, Some(_), Cell::A | Cell::B) => Err(Leap::Exchange),
        (0, ..) => Err(Leap::OtherPieces),
        (more, ..) => Err(Leap::Several(2 + more)),
    })
}
