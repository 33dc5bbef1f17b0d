//! The moves of a list. Only here do the rules matter, and only for the number of the first cell.

use super::list::List;
use crate::input::{Notation, Numbering};
use crate::{Cell, Move, Piece, Puzzle};

/// One move as it was written, in the writer's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    /// Whichever move the piece on this cell has.
    Source(i32),
    /// The same for the piece that started on this cell, which counts from 0.
    Named(u32),
    Between {
        piece: Option<Piece>,
        from: i32,
        to: i32,
    },
    /// A board that no single move makes of the one before.
    Leap,
}

impl Turn {
    /// A board that repeats the one before is no move.
    pub(super) fn between(before: &[Cell], after: &[Cell], numbering: &Numbering) -> Option<Self> {
        let changed: Vec<_> = (0..before.len()).filter(|&cell| before[cell] != after[cell]).take(3).collect();
        let (from, to) = match changed[..] {
            [] => return None,
            [x, y] if before[y] == Cell::Gap => (x, y),
            [x, y] if before[x] == Cell::Gap => (y, x),
            _ => return Some(Self::Leap),
        };
        let piece = before[from].piece().filter(|_| after[from] == Cell::Gap && after[to] == before[from]);
        let (from, to) = (numbering.number(from), numbering.number(to));
        Some(if piece.is_some() { Self::Between { piece, from, to } } else { Self::Leap })
    }

    pub(super) fn source(&self) -> Option<i32> {
        if let Self::Source(from) | Self::Between { from, .. } = *self { Some(from) } else { None }
    }

    pub(super) fn has_a_colour(&self) -> bool {
        matches!(self, Self::Between { piece: Some(_), .. })
    }
}

/// The moves of an attempt.
#[derive(Clone, Debug)]
pub(crate) struct WrittenMoves {
    pub(crate) turns: Vec<Turn>,
    pub(crate) numbering: Numbering,
}

impl WrittenMoves {
    /// `usual` counts from 1, unless the first cell `is_stated`.
    pub(super) fn of(list: &List, puzzle: &Puzzle, usual: &Numbering, is_stated: bool) -> Self {
        let from_0 = usual.counting_from(0);
        let counts_from_0 = match list.notation {
            Notation::Boards => false,
            Notation::Triples => true,
            _ => !begins_legally(&list.turns, puzzle, usual) && begins_legally(&list.turns, puzzle, &from_0),
        };
        let numbering = if counts_from_0 && !is_stated { from_0 } else { usual.clone() };
        let mut turns = without_the_gap(&list.turns, puzzle, &numbering).to_vec();
        // Where only some pairs have a colour, it may be any word.
        if list.notation == Notation::Pairs && !turns.iter().all(Turn::has_a_colour) {
            for turn in &mut turns {
                if let Turn::Between { piece, .. } = turn {
                    *piece = None;
                }
            }
        }
        Self { turns, numbering }
    }

    /// The number of the first move on which they differ in what both say, whatever their notations and first cells.
    pub(super) fn first_difference(&self, other: &Self) -> Option<usize> {
        let shift = self.numbering.first() as i32 - other.numbering.first() as i32;
        let is_same = |own: i32, other: i32| own == other.saturating_add(shift);
        let agree = |&(&own, &other): &(&Turn, &Turn)| match (own, other) {
            (Turn::Between { piece, from, to }, Turn::Between { piece: colour, from: source, to: target }) => {
                is_same(from, source) && is_same(to, target) && piece.zip(colour).is_none_or(|(x, y)| x == y)
            }
            _ => own.source().zip(other.source()).map_or(own == other, |(x, y)| is_same(x, y)),
        };
        let alike = self.turns.iter().zip(&other.turns).take_while(agree).count();
        (alike < self.turns.len().max(other.turns.len())).then_some(alike + 1)
    }
}

/// Cells that begin with the only gap's own are its track. It goes where each piece came from.
fn without_the_gap<'t>(turns: &'t [Turn], puzzle: &Puzzle, numbering: &Numbering) -> &'t [Turn] {
    let is_the_gap = |cell: usize| puzzle.start().cells()[cell] == Cell::Gap && puzzle.start().count(Cell::Gap) == 1;
    match turns {
        [Turn::Source(first), _, ..] if numbering.cell(*first).is_some_and(is_the_gap) => &turns[1..],
        _ => turns,
    }
}

fn begins_legally(turns: &[Turn], puzzle: &Puzzle, numbering: &Numbering) -> bool {
    let Some(&first) = without_the_gap(turns, puzzle, numbering).first() else { return false };
    let Some(from) = first.source().and_then(|from| numbering.cell(from)) else { return false };
    let has_its_target = |step: Move| !matches!(first, Turn::Between { to, .. } if numbering.cell(to) != Some(step.to));
    puzzle.rules().moves_from(puzzle.start(), from).any(has_its_target)
}
