//! Plays the moves of an attempt by the rules, with no search.

use crate::input::{Numbering, Reading, Turn, Turns, Unreadable};
use crate::{Board, Move, Puzzle};

/// An attempt in play. A clone goes on from the same place, and no move is stored.
#[derive(Clone)]
pub(super) struct Game<'a> {
    puzzle: &'a Puzzle,
    turns: Turns<'a>,
    pub(super) board: Board,
    pub(super) played: usize,
}

/// Why a written move was not played.
pub(super) enum Refusal {
    Illegal(String),
    Ambiguous(Unreadable),
}

impl<'a> Game<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, reading: &Reading<'a>) -> Self {
        Self { puzzle, turns: reading.turns(), board: puzzle.start().clone(), played: 0 }
    }

    /// The move that was made, or `None` if the attempt has no more.
    pub(super) fn play_one(&mut self) -> Result<Option<Move>, Refusal> {
        let Some(turn) = self.turns.next() else { return Ok(None) };
        let step = self.resolve(turn)?;
        self.board.play(step);
        self.played += 1;
        Ok(Some(step))
    }

    /// Plays until so many moves are made in all, or the attempt has no more.
    pub(super) fn play_to(&mut self, moves: usize) -> Result<(), Refusal> {
        while self.played < moves && self.play_one()?.is_some() {}
        Ok(())
    }

    pub(super) fn is_at_the_goal(&self) -> bool {
        self.board == *self.puzzle.goal()
    }

    pub(super) fn plays_a_solution(mut self) -> bool {
        self.play_to(usize::MAX).is_ok() && self.played > 0 && self.is_at_the_goal()
    }

    fn numbering(&self) -> &Numbering {
        self.turns.numbering()
    }

    fn resolve(&self, turn: Turn) -> Result<Move, Refusal> {
        let rules = self.puzzle.rules();
        match turn {
            Turn::Leap(leap) => Err(Refusal::Illegal(leap.to_string())),
            Turn::Between { piece, from: source, to: target } => {
                let (from, to) = (self.cell(source)?, self.cell(target)?);
                let piece = piece.or(self.board.cells()[from].piece()).ok_or_else(|| holds_no_piece(source))?;
                let step = Move { from, to, piece };
                let illegal = |why| Refusal::Illegal(format!("{piece} from {source} to {target}: {why}"));
                rules.check(&self.board, step).map(|()| step).map_err(illegal)
            }
            Turn::Source(source) => {
                let from = self.cell(source)?;
                let mut moves = rules.moves_from(&self.board, from);
                match (moves.next(), moves.next()) {
                    (Some(step), None) => Ok(step),
                    (Some(_), Some(_)) => {
                        Err(Refusal::Ambiguous(Unreadable::SeveralMoves { number: self.played + 1, cell: source }))
                    }
                    (None, _) => Err(self.why_stuck(source, from)),
                }
            }
        }
    }

    fn cell(&self, number: i64) -> Result<usize, Refusal> {
        self.numbering().cell(number).ok_or_else(|| {
            let (first, last) = self.numbering().numbers().into_inner();
            Refusal::Illegal(format!("cell {number} is off the board, whose cells are {first} to {last}"))
        })
    }

    /// The writer presumably meant the nearest gap.
    fn why_stuck(&self, source: i64, from: usize) -> Refusal {
        let Some(piece) = self.board.cells()[from].piece() else { return holds_no_piece(source) };
        let distance = |&gap: &usize| self.board.between(from, gap).map_or(usize::MAX, |jumped| jumped.len());
        let to = self.board.gaps().min_by_key(distance).unwrap_or(from);
        let why = self.puzzle.rules().check(&self.board, Move { from, to, piece }).err().map(|why| why.to_string());
        let (target, why) = (self.numbering().number(to), why.unwrap_or_default());
        Refusal::Illegal(format!("{piece} on cell {source} cannot move to the gap on cell {target}: {why}"))
    }
}

fn holds_no_piece(cell: i64) -> Refusal {
    Refusal::Illegal(format!("cell {cell} holds no piece"))
}
