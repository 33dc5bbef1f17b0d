//! What can be wrong with stored rows.

use crate::Column;
use crate::engine::Bounds;
use crate::error::InputFault;
use crate::text::shorten;

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreFault {
    #[error(
        "{column} is {}, which a spreadsheet has rounded to 15 digits or fewer: use the file that frogswap wrote, or \
         open that with every column as text",
        shorten(text, 40)
    )]
    Rounded { column: Column, text: String },
    #[error(
        "random_win is {:?}, and no fraction in lowest terms, so a spreadsheet may have taken it for a date or rounded \
         it: use the file that frogswap wrote, or open that with every column as text",
        shorten(.0, 40)
    )]
    NoFraction(String),
    #[error("{column} is {text}, where the last three digits may be decimals or not: save numbers without either")]
    Ambiguous { column: Column, text: String },
    #[error("{:?} is no value of the column {column}", shorten(text, 40))]
    NoValue { column: Column, text: String },
    #[error("{column} is {}, but the puzzle of this row has {}", shorten(stored, 40), shorten(actual, 40))]
    Misfit { column: Column, stored: String, actual: String },
    #[error("the row has no {0}, and rows are known by their start, goal and rules")]
    NoKey(Column),
    #[error("the file lacks start, goal or rules, and the name {:?} does not tell which puzzle its row is about", shorten(.0, 40))]
    UnknownName(String),
    #[error("the rows of {} disagree: {} has {}, and {} has {}", shorten(puzzle, 40), places[0], claims[0], places[1], claims[1])]
    Disagreement { puzzle: String, places: [String; 2], claims: [String; 2] },
    #[error("there is no row below the header")]
    NoRow,
    #[error("the file is larger than the limit of {}", bytesize::ByteSize(*limit))]
    TooLong { limit: u64 },
    #[error("its bounds say that the fewest moves are {0}, which cannot be true of this row")]
    FalseBounds(Bounds),
    #[error("its column solvable contradicts its counts")]
    FalseSolvable,
}

impl InputFault for StoreFault {}
