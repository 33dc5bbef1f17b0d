//! What can be wrong with the things that users type and save.

use bytesize::ByteSize;

use crate::Board;
use crate::error::InputFault;
use crate::text::{grouped, shorten};

#[derive(Debug, thiserror::Error)]
pub(crate) enum TextFault {
    #[error("the file is larger than the limit of {}", ByteSize(*limit))]
    TooLong { limit: u64 },
    #[error("line {line} is not UTF-8 text: save the file as UTF-8")]
    NotUtf8 { line: usize },
}

impl InputFault for TextFault {}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SymbolsFault {
    #[error(
        "{0:?} is not three or four different symbols: give the side that moves right, the other side and the gap, \
         as in TF_ or 1,-1,0. A fourth symbol is the wall"
    )]
    NotThree(String),
}

impl InputFault for SymbolsFault {}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BoardFault {
    #[error("the board is empty: type one like AAA_BBB")]
    Empty,
    #[error(
        "{:?} holds several cells, though other cells have separators: put a separator between all cells or none, \
         and / between rows",
        shorten(.0, 20)
    )]
    SeveralCells(String),
    #[error("row {number} ({}) has {cells} cells, but row 1 has {width}", shorten(row, 30))]
    Ragged { number: usize, row: String, cells: usize, width: usize },
    #[error("a piece cannot have the number {0}: numbers go from 1 to {max}, with no 0 in front", max = grouped(u32::MAX))]
    PieceNumber(String),
    #[error(
        "{0:?} may be one wide gap or several: write one symbol for each gap, and put spaces between all cells or none"
    )]
    WideGap(String),
    #[error("the first space may be a gap or padding: write the gaps as _, or leave the padding out")]
    PaddingOrGap,
    #[error("it is not clear which symbol moves right")]
    UnknownSides,
    #[error("the symbol {:?} at position {position} is {what}", shorten(symbol, 20))]
    Stray { symbol: String, position: usize, what: &'static str },
    #[error("the symbol {:?} at position {position} is none of the symbols in use: correct it", shorten(symbol, 20))]
    NotInUse { symbol: String, position: usize },
    #[error("{:?} does not use the same symbols as the start", shorten(.0, 60))]
    OtherSymbols(String),
    #[error(
        "{} is not a board of the puzzle that starts with {}: its shape and its pieces must be the same",
        shorten(&board.to_string(), 60),
        shorten(&start.to_string(), 60)
    )]
    OtherPuzzle { board: Board, start: Board },
}

impl InputFault for BoardFault {}

#[derive(Debug, thiserror::Error)]
pub(crate) enum TableFault {
    #[error(
        "no header with the columns {required} was found (line {line} is {:?}): begin with a line such as \
         name,start,goal,rules",
        shorten(first, 60)
    )]
    NoHeader { required: String, line: usize, first: String },
    #[error("the column {0} appears twice: remove one")]
    RepeatedColumn(&'static str),
    #[error("a quote is opened and not closed before the next row: close it, or remove it")]
    UnclosedQuote,
    #[error(
        "the row has {fields} fields, but the header has {headings}: put quotes around any value that contains the \
         separator"
    )]
    TooManyFields { fields: usize, headings: usize },
}

impl InputFault for TableFault {}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ListFault {
    #[error("there is no puzzle below the header")]
    NoPuzzle,
    #[error("the list is past the limit of {} puzzles: split the study", grouped(limit))]
    TooLong { limit: usize },
}

impl InputFault for ListFault {}

/// What is wrong with the puzzle that a row of a list or a line of a batch describes.
#[derive(Debug, thiserror::Error)]
pub(crate) enum DescriptionFault {
    #[error("no puzzle is given: add start, board, n, grid or puzzle")]
    NoStart,
    #[error("a board with several rows or with walls has no default goal: give a goal, or choose its puzzle")]
    PositionWithoutGoal,
    #[error("{key} is {value:?}, which is not a whole number")]
    NotANumber { key: &'static str, value: String },
    #[error("grid is {0:?}, which is not rows and columns, as in 3x5")]
    NotAGrid(String),
    #[error("only one of a and b is given: give n, or both a and b")]
    OneSide,
    #[error("{key} does not match the start {start}: correct it, or leave it out")]
    Contradiction { key: &'static str, start: String },
    #[error("no puzzle is called {:?}: `frogswap puzzles` lists the names", shorten(.0, 60))]
    UnknownPuzzle(String),
    #[error(
        "the key {:?} is unknown, but looks like {meant:?}: rename it to {meant:?}, or to something unlike that",
        shorten(found, 60)
    )]
    NearMiss { found: String, meant: &'static str },
}

impl InputFault for DescriptionFault {}

/// What is wrong with one line of a batch.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LineFault {
    #[error("the line is longer than the limit of {}", ByteSize(*limit))]
    TooLong { limit: u64 },
    #[error("not a JSON object ({})", shorten(&.0.to_string().replace("at line 1 column", "at column"), 120))]
    NotAnObject(serde_json::Error),
    #[error("{key} must be one of {}", choices.join(", "))]
    NoSuchChoice { key: &'static str, choices: Vec<&'static str> },
    #[error("it has no {0:?}")]
    NoMoves(String),
    #[error("the value of {0:?} must be a list or a string")]
    MovesOfOtherType(String),
    #[error("the array is never closed, so attempts may be missing")]
    UnclosedArray,
}

impl InputFault for LineFault {}
