//! Plays the moves of an attempt by the rules, with no search.

use crate::input::{Numbering, Reading, Turn};
use crate::{Board, Move, Puzzle};

/// An attempt in play. A clone goes on from the same place.
#[derive(Clone)]
pub(super) struct Game<'a> {
    pub(super) puzzle: &'a Puzzle,
    reading: Reading<'a>,
    pub(super) board: Board,
    pub(super) played: usize,
}

/// Why a written move was not played.
#[derive(Clone, Copy)]
pub(super) enum Refusal {
    Illegal(Turn),
    /// The piece on the cell of this number has several legal moves.
    Ambiguous(i32),
}

impl<'a> Game<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, reading: Reading<'a>, board: &Board) -> Self {
        Self { puzzle, reading, board: board.clone(), played: 0 }
    }

    pub(super) fn restarted(&self) -> Self {
        Self::new(self.puzzle, self.reading.clone(), self.puzzle.start())
    }

    /// The move that was made, or `None` if the attempt has no more.
    pub(super) fn play_one(&mut self) -> Result<Option<Move>, Refusal> {
        let Some(turn) = self.reading.turn(self.played, &self.board) else { return Ok(None) };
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
        self.puzzle.is_goal(&self.board)
    }

    pub(super) fn numbering(&self) -> &Numbering {
        &self.reading.numbering
    }

    fn resolve(&self, turn: Turn) -> Result<Move, Refusal> {
        let (rules, illegal) = (self.puzzle.rules(), Refusal::Illegal(turn));
        let cell = |number| self.numbering().cell(number).ok_or(illegal);
        match turn {
            Turn::Leap(_) => Err(illegal),
            Turn::Between { piece, from, to } => {
                let (from, to) = (cell(from)?, cell(to)?);
                let step = Move { from, to, piece: piece.or(self.board.cells()[from].piece()).ok_or(illegal)? };
                rules.check(&self.board, step).map(|()| step).map_err(|_| illegal)
            }
            Turn::Source(source) => {
                let mut moves = rules.moves_from(&self.board, cell(source)?);
                let step = moves.next().ok_or(illegal)?;
                moves.next().map_or(Ok(step), |_| Err(Refusal::Ambiguous(source)))
            }
        }
    }

    /// Why this cannot be the next move, in words.
    pub(super) fn explain(&self, turn: Turn) -> String {
        let (piece, source, target) = match turn {
            Turn::Leap(leap) => return leap.to_string(),
            Turn::Between { piece, from, to } => (piece, from, Some(to)),
            Turn::Source(from) => (None, from, None),
        };
        let numbering = self.numbering();
        let (Some(from), Some(to)) = (numbering.cell(source), numbering.cell(target.unwrap_or(source))) else {
            let number = target.filter(|_| numbering.cell(source).is_some()).unwrap_or(source);
            let cell = if [i32::MIN, i32::MAX].contains(&number) { "a cell".into() } else { format!("cell {number}") };
            let (first, last) = numbering.numbers().into_inner();
            return format!("{cell} is off the board, whose cells are {first} to {last}");
        };
        let Some(piece) = piece.or(self.board.cells()[from].piece()) else {
            return format!("cell {source} holds no piece");
        };
        // A writer who gives no target presumably means the nearest gap.
        let distance = |&gap: &usize| self.board.between(from, gap).map_or(usize::MAX, |jumped| jumped.len());
        let to = if target.is_some() { to } else { self.board.gaps().min_by_key(distance).unwrap_or(from) };
        let why = self.puzzle.rules().check(&self.board, Move { from, to, piece }).err().map(|why| why.to_string());
        let why = why.unwrap_or_default();
        match target {
            Some(target) => format!("{piece} from {source} to {target}: {why}"),
            None => format!("{piece} on cell {source} cannot move to the gap on cell {}: {why}", numbering.number(to)),
        }
    }
}
