//! Why an attempt gets no verdict on its moves.

use std::fmt;

use super::Notation;

/// Why a text cannot be judged. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("no list of moves was found: give boards, cells (3 5 6), pairs (3-4, 5-3) or triples ([[\"A\", 2, 3]])")]
    NoList,
    #[error("no list of {0} was found")]
    NoListOf(Notation),
    #[error(
        "no list of moves was found, only {0:?} within a sentence: if that is the attempt, put \"Answer:\" before it"
    )]
    OnlyAnAside(String),
    #[error("the text has several lists that differ, {0:?} and {1:?}: put \"Answer:\" before the one that counts")]
    SeveralLists(String, String),
    #[error("the moves are scattered through the text: give them as one list")]
    Scattered,

    #[error("the list of moves breaks off before move {0}")]
    BreaksOff(usize),
    #[error("move {number} cannot be read: it begins {text:?}")]
    Malformed { number: usize, text: String },
    #[error("a part of the list of moves cannot be read: check its brackets and its first move")]
    LacksItsBeginning,
    #[error("{0} is not a cell")]
    NotACell(String),
    #[error("move {number} has the colour {colour:?}, which is not A (or R), B or a symbol in use")]
    UnknownColour { number: usize, colour: String },
    #[error("move {number}: the piece on cell {cell} has several legal moves: give pairs or triples")]
    SeveralMoves { number: usize, cell: i64 },
    #[error("the moves are illegal as they were read, but a whole solution {0}")]
    SolvesOtherwise(Convention),

    #[error("the moves name single pieces, as in {0:?}, and named pieces are not read: give cells or boards")]
    NamedPieces(String),
    #[error("the numbers are costs or distances of moves, which are not read: give cells or boards")]
    Costs,
    #[error("the moves are a word of letters, {0:?}, which is not read: give cells or boards")]
    LetterWord(String),
    #[error("the moves are a planner's own action names, as in {0:?}, which are not read: give cells or boards")]
    ActionNames(String),
    #[error("the cells are given by row and column, which is not read: number them row by row, or give boards")]
    Coordinates,
    #[error(
        "no list of moves was found, only a table of numbers: give a colour, not a number, before source and target"
    )]
    Table,
    #[error("the first number of each row counts the rows: leave it out, or put a colon after it")]
    NumberedRows,
    #[error("the first line may be the number of moves: leave it out, or put a word before it")]
    CountFirst,
    #[error("{0:?} looks like a board, but has other cells than the start, or named pieces, which are not read")]
    OtherBoards(String),
    #[error("the text is the tree of a search, not one attempt")]
    SearchTree,
}

/// What would have to be otherwise for another reading of the same list. Most fields are unset.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Convention {
    pub(crate) notation: Option<Notation>,
    pub(crate) first_cell: Option<usize>,
    pub(crate) skips_walls: bool,
    /// For `A`, `B` and the gap, with commas between.
    pub(crate) symbols: Option<String>,
    pub(crate) has_targets_first: bool,
}

impl fmt::Display for Convention {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let conditions = [
            self.notation.map(|notation| format!("the numbers are {notation}")),
            self.first_cell.map(|first| format!("cells count from {first}")),
            self.skips_walls.then(|| "walls have no numbers".into()),
            self.symbols.as_ref().map(|symbols| format!("A, B and the gap are written {symbols:?}")),
            self.has_targets_first.then(|| "each target comes before its source, which must come first".into()),
        ];
        write!(f, "if {}", conditions.into_iter().flatten().collect::<Vec<_>>().join(" and "))
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Boards => "boards",
            Self::Cells => "cells",
            Self::Pairs => "pairs",
            Self::Triples => "triples",
        })
    }
}

/// The beginning of a text's first line, to show in a reason.
pub(super) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 24;
    let mut characters = text.trim().chars().take_while(|&c| c != '\n');
    let shown: String = characters.by_ref().take(LENGTH).collect();
    if shown.chars().count() == LENGTH && characters.next().is_some() { shown + "…" } else { shown }
}
