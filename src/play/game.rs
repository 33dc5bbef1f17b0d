//! Plays the moves of an attempt by the rules, with no search.

use std::collections::BTreeMap;

use crate::input::{Numbering, Symbols, Turn, Unreadable, WrittenMoves};
use crate::puzzle::Kind;
use crate::{Board, Illegal, Move, Piece, Puzzle};

/// An attempt, played as far as it is legal.
pub(super) struct Game<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) written: WrittenMoves,
    pub(super) played: Vec<Move>,
    /// The board after the moves that were played.
    pub(super) board: Board,
    /// Why the next move was not.
    pub(super) illegality: Option<String>,
    /// They are the user's, if the user has any.
    pub(super) symbols: Option<&'a Symbols>,
    /// The cell of each numbered piece that has moved.
    named_cells: BTreeMap<Kind, usize>,
}

/// A move as it was read, with cells that count from 0. Past an illegal move, only what the text says is known.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ReadMove {
    pub(crate) piece: Option<Piece>,
    pub(crate) from: Option<i32>,
    pub(crate) to: Option<i32>,
}

/// Why a written move was not played.
enum Refusal {
    Illegal(String),
    /// The piece on the cell of this number has several legal moves.
    Ambiguous(i32),
}

impl<'a> Game<'a> {
    pub(super) fn play(
        puzzle: &'a Puzzle,
        written: WrittenMoves,
        symbols: Option<&'a Symbols>,
    ) -> Result<Self, Unreadable> {
        let mut game = Self {
            puzzle,
            played: Vec::with_capacity(written.turns.len()),
            written,
            board: puzzle.start().clone(),
            illegality: None,
            symbols,
            named_cells: BTreeMap::new(),
        };
        while let Some(&turn) = game.written.turns.get(game.played.len()) {
            let step = match game.resolve(turn) {
                Ok(step) => step,
                Err(Refusal::Illegal(why)) => return Ok(Self { illegality: Some(why), ..game }),
                Err(Refusal::Ambiguous(cell)) => {
                    return Err(Unreadable::SeveralMoves { number: game.played.len() + 1, cell });
                }
            };
            if let Some(kind) = game.board.kind(step.from).filter(|kind| kind.number.is_some()) {
                game.named_cells.insert(kind, step.to);
            }
            game.board.play(step);
            game.played.push(step);
        }
        Ok(game)
    }

    pub(super) fn is_at_the_goal(&self) -> bool {
        self.puzzle.is_goal(&self.board)
    }

    /// What the moves that were played have cost, if moves have costs.
    pub(super) fn cost(&self) -> Option<u64> {
        let rules = self.puzzle.rules();
        rules.has_costs().then(|| self.played.iter().map(|&step| rules.cost(&self.board, step)).sum())
    }

    /// All the moves of the attempt, played or not.
    pub(super) fn moves_as_read(&self) -> Vec<ReadMove> {
        let played = self.played.iter().map(|step| ReadMove {
            piece: Some(step.piece),
            from: Some(step.from as i32),
            to: Some(step.to as i32),
        });
        let numbering = self.numbering();
        let from_0 = |number: i32| match numbering.cell(number) {
            Some(cell) => Some(cell as i32),
            None => Some(number.saturating_sub(numbering.first() as i32)),
        };
        let unplayed = self.written.turns[self.played.len()..].iter().map(|&turn| match turn {
            Turn::Between { piece, from, to } => ReadMove { piece, from: from_0(from), to: from_0(to) },
            Turn::Source(from) => ReadMove { from: from_0(from), ..ReadMove::default() },
            Turn::Named(first_cell) => {
                ReadMove { piece: self.puzzle.start().cells()[first_cell as usize].piece(), ..ReadMove::default() }
            }
            Turn::Leap => ReadMove::default(),
        });
        played.chain(unplayed).collect()
    }

    pub(super) fn numbering(&self) -> &Numbering {
        &self.written.numbering
    }

    fn resolve(&self, turn: Turn) -> Result<Move, Refusal> {
        match turn {
            Turn::Between { piece, from, to } => self.move_between(piece, from, to),
            Turn::Source(source) => self.only_move_from(source),
            Turn::Named(first_cell) => {
                let first_cell = first_cell as usize;
                let kind = self.puzzle.start().kind(first_cell);
                let cell = kind.and_then(|kind| self.named_cells.get(&kind).copied()).unwrap_or(first_cell);
                self.only_move_from(self.numbering().number(cell))
            }
            Turn::Leap => Err(Refusal::Illegal("no single move leads to this board from the one before".into())),
        }
    }

    fn move_between(&self, colour: Option<Piece>, source: i32, target: i32) -> Result<Move, Refusal> {
        let (from, to) = (self.cell(source)?, self.cell(target)?);
        let piece = match colour {
            Some(piece) => piece,
            None => self.piece_on(from)?,
        };
        let step = Move { from, to, piece };
        match self.puzzle.rules().check(&self.board, step) {
            Ok(()) => Ok(step),
            Err(why) => {
                let why = match why {
                    Illegal::WrongColour(own) => format!("the source cell holds {}, the other colour", self.name(own)),
                    _ => why.to_string(),
                };
                Err(Refusal::Illegal(format!("{} from {source} to {target}: {why}", self.name(piece))))
            }
        }
    }

    fn name(&self, piece: Piece) -> &str {
        self.symbols.map_or(piece.letter(), |symbols| symbols.name(piece))
    }

    fn only_move_from(&self, source: i32) -> Result<Move, Refusal> {
        let (from, rules) = (self.cell(source)?, self.puzzle.rules());
        let piece = self.piece_on(from)?;
        let mut moves = rules.moves_from(&self.board, from);
        match (moves.next(), moves.next()) {
            (Some(step), None) => Ok(step),
            (Some(_), Some(_)) => Err(Refusal::Ambiguous(source)),
            (None, _) => {
                // A writer who gives no target presumably means the nearest gap.
                let distance = |&gap: &usize| rules.distance(&self.board, from, gap).unwrap_or(usize::MAX);
                let to = self.board.gaps().min_by_key(distance).unwrap_or(from);
                let why = rules.check(&self.board, Move { from, to, piece }).err().map(|why| why.to_string());
                Err(Refusal::Illegal(format!(
                    "{} on cell {source} cannot move to the gap on cell {}: {}",
                    self.name(piece),
                    self.numbering().number(to),
                    why.unwrap_or_default()
                )))
            }
        }
    }

    fn cell(&self, number: i32) -> Result<usize, Refusal> {
        self.numbering().cell(number).ok_or_else(|| {
            let cell = if number == i32::MAX { "a cell".into() } else { format!("cell {number}") };
            let (first, last) = self.numbering().numbers().into_inner();
            Refusal::Illegal(format!("{cell} is off the board, whose cells are {first} to {last}"))
        })
    }

    fn piece_on(&self, cell: usize) -> Result<Piece, Refusal> {
        let holds_none = || Refusal::Illegal(format!("cell {} holds no piece", self.numbering().number(cell)));
        self.board.cells()[cell].piece().ok_or_else(holds_none)
    }
}
