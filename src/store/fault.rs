//! What can be wrong with stored rows.

use crate::Column;
use crate::engine::Bounds;
use crate::error::InputFault;
use crate::text::shorten;

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreFault {
    #[error(
        "{column} is {}, which a spreadsheet has rounded to 15 digits or fewer: use the file that frogswap wrote, or \
         import it with every column as text",
        shorten(text, 40)
    )]
    Rounded { column: Column, text: String },
    #[error(
        "random_win is {:?}, which is not a fraction in lowest terms. A spreadsheet may have rounded it or taken it \
         for a date: use the file that frogswap wrote, or import it with every column as text",
        shorten(.0, 40)
    )]
    NoFraction(String),
    #[error(
        "{column} is {text}, whose last three digits may or may not be decimals: save numbers with no decimals and \
         no thousands separator"
    )]
    Ambiguous { column: Column, text: String },
    #[error("{:?} is not a valid value for the column {column}", shorten(text, 40))]
    NoValue { column: Column, text: String },
    #[error("{column} is {}, but the puzzle of this row has {}", shorten(stored, 40), shorten(actual, 40))]
    Misfit { column: Column, stored: String, actual: String },
    #[error("the row has no {0}: every row needs start, goal and rules, which identify its puzzle")]
    NoKey(Column),
    #[error("the name {:?} does not identify a puzzle: add the columns start, goal and rules", shorten(.0, 40))]
    UnknownName(String),
    #[error("the rows of {} disagree: {} has {}, and {} has {}", shorten(puzzle, 40), places[0], claims[0], places[1], claims[1])]
    Disagreement { puzzle: String, places: [String; 2], claims: [String; 2] },
    #[error("there is no row below the header")]
    NoRow,
    #[error("the file is larger than the limit of {}", bytesize::ByteSize(*limit))]
    TooLong { limit: u64 },
    #[error(
        "min_moves_at_least and min_moves_at_most say that the fewest moves are {0}, which cannot be true of this row"
    )]
    FalseBounds(Bounds),
    #[error("the column solvable contradicts the row's counts")]
    FalseSolvable,
}

impl InputFault for StoreFault {}
