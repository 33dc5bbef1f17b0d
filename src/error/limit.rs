//! The documented limits on work that is well posed.

use bytesize::ByteSize;

use crate::text::{grouped, shorten};

/// Which limit the work would pass, with its value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Limit {
    /// The board has more `cells` than a search takes.
    #[error("{} has {cells} cells, and this search takes at most {limit}", shorten(puzzle, 40))]
    #[non_exhaustive]
    SearchedCells { puzzle: String, cells: usize, limit: usize },

    /// The numbered pieces are of so many `kinds` that the bits of the board's `cells` do not fit a word.
    #[error(
        "{} has {kinds} kinds of piece on {cells} cells, and with so many kinds a search takes at most {limit} cells",
        shorten(puzzle, 40)
    )]
    #[non_exhaustive]
    PackedKinds { puzzle: String, kinds: usize, cells: usize, limit: usize },

    /// The numbered pieces are of so many `kinds` that longer jumps over the other side would make too large a table.
    #[error(
        "{} has {kinds} kinds of piece, and with so many a search takes jumps over the other side only up to \
         distance {limit}",
        shorten(puzzle, 40)
    )]
    #[non_exhaustive]
    JumpedKinds { puzzle: String, kinds: usize, limit: usize },

    /// The search that a column needs is expected to take more memory than there is, so it was not made in full. The
    /// `engine` would make it if it were asked for by name, and take about so many `bytes`, where that is known.
    #[error("{} is expected to need {}", shorten(puzzle, 40), memory_needed(*bytes))]
    #[non_exhaustive]
    OutOfReach { puzzle: String, engine: &'static str, bytes: Option<u64> },

    /// The `engine` that was asked for does not give a column.
    #[error("the {engine} engine cannot count this for {}", shorten(puzzle, 40))]
    #[non_exhaustive]
    NotGiven { puzzle: String, engine: &'static str },

    /// No formula of its rules reaches the row with these sides, and its table of counts would be too large.
    #[error(
        "the row with a = {a}, b = {b} is too long to count under these rules: (a + 1)(b + 1) may be at most {}",
        grouped(limit)
    )]
    #[non_exhaustive]
    CountedTable { a: usize, b: usize, limit: usize },

    /// Only an automaton could count the row, and none was found, for the `reason` given.
    #[error("the automaton engine cannot count {} ({reason})", shorten(puzzle, 40))]
    #[non_exhaustive]
    NoAutomaton { puzzle: String, reason: String },

    /// An automaton that is needed for counting has more states than `limit`.
    #[error("this count needs an automaton with more than the limit of {} states", grouped(limit))]
    #[non_exhaustive]
    AutomatonStates { limit: usize },

    /// A graph has more boards or more moves than can be numbered.
    #[error("a stored graph holds at most {} boards and as many moves", grouped(limit))]
    #[non_exhaustive]
    StoredGraph { limit: usize },

    /// The layers that are needed at one time have more boards than can be numbered.
    #[error("paths cannot be counted through more than {} boards at once", grouped(limit))]
    #[non_exhaustive]
    BoardsAtOnce { limit: usize },

    /// A search that was only worth a try gave up, which says nothing about the solutions.
    #[error("the search gave up at its limit of {} boards", grouped(limit))]
    #[non_exhaustive]
    Work { limit: u64 },

    /// A graph has more boards than a drawing holds.
    #[error("a drawing holds at most {} boards, and this one has more", grouped(limit))]
    #[non_exhaustive]
    DrawnBoards { limit: usize },

    /// A graph has more `boards` or more `moves` than an explorer's page holds.
    #[error(
        "an explorer holds at most {} boards and {} moves, and this graph has more",
        grouped(boards),
        grouped(moves)
    )]
    #[non_exhaustive]
    ExploredGraph { boards: usize, moves: usize },

    /// The boards of some solutions have more cells than a drawing holds.
    #[error("the drawing would have more than {} cells", grouped(limit))]
    #[non_exhaustive]
    DrawnCells { limit: usize },

    /// The system would not start so many `threads`, for the `reason` given.
    #[error("cannot start {threads} threads ({reason})")]
    #[non_exhaustive]
    Threads { threads: usize, reason: String },
}

fn memory_needed(bytes: Option<u64>) -> String {
    match bytes {
        Some(bytes) if bytes < u64::MAX => format!("about {} of memory", ByteSize(bytes)),
        _ => "far more memory than there is".into(),
    }
}
