//! Why an attempt gets no verdict on its moves.

use crate::input::Notation;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("no list of moves was found: give boards, cells (3 5 6), pairs (3-4, 5-3) or triples ([[\"A\", 2, 3]])")]
    NoList,
    #[error("no list of {0} was found")]
    NoListOf(Notation),
    #[error("the text has several lists of moves, which differ at move {number} (the last list begins {last:?})")]
    SeveralLists { number: usize, last: String },
    #[error("the list is incomplete: a part of it is missing or cannot be read at {0:?}")]
    Incomplete(String),
    #[error("the list at {0:?} has an unknown colour, where A (or R), B or a symbol of the board was expected")]
    UnknownColour(String),
    #[error("move {number}: the piece on cell {cell} has several legal moves: give its target too, as in 3-4")]
    SeveralMoves { number: usize, cell: i32 },
}

/// The beginning of what stands at an offset, to show in a reason.
pub(super) fn excerpt(text: &str, at: u32) -> String {
    let line = text[at as usize..].lines().next().unwrap_or_default().trim();
    let shown: String = line.chars().take(24).collect();
    if shown.len() < line.len() { shown + "…" } else { shown }
}
