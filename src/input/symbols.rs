//! The user's own symbols for the two sides and the gap.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::fault::SymbolsFault;

use crate::puzzle::{Cell, Piece};
use crate::{Error, Result};

/// One cell's symbol, as a part of the typed text. A space is the empty text.
pub(super) type Token<'a> = &'a str;

pub(super) const SPACE: Token = "";
pub(super) const WALL: Token = "#";
pub(super) const GAPS: [Token; 4] = ["_", ".", "-", "*"];
/// These often stand for the gap, but may be pieces too.
const LIKELY_GAPS: [Token; 8] = ["0", "EMPTY", "GAP", "NONE", "NULL", "⬜", "□", "E"];

/// Signs that point right, each with the one that points left.
const ARROWS: [(Token, Token); 8] =
    [(">", "<"), ("→", "←"), ("⇒", "⇐"), ("➡", "⬅"), ("▶", "◀"), ("►", "◄"), ("»", "«"), ("👉", "👈")];

/// An arrow is a piece that moves the way it points.
pub(super) fn arrow_meaning(token: Token) -> Option<Cell> {
    let points_right = ARROWS.iter().any(|&(right, _)| right == token).then_some(Cell::A);
    points_right.or(ARROWS.iter().any(|&(_, left)| left == token).then_some(Cell::B))
}

/// The meaning of a symbol that needs no introduction.
pub(super) fn plain_meaning(token: Token) -> Option<Cell> {
    match token {
        "A" => Some(Cell::A),
        "B" => Some(Cell::B),
        WALL => Some(Cell::Wall),
        _ => (token == SPACE || GAPS.contains(&token)).then_some(Cell::Gap),
    }
}

/// The place of a symbol among the usual ones for a gap, of which the surest comes first.
pub(super) fn gap_rank(token: Token) -> Option<usize> {
    GAPS.iter().chain(&LIKELY_GAPS).position(|&gap| gap == token)
}

/// Folds letter case and full-width forms, and never makes a text longer. Invisible variation selectors go
/// too, so that an emoji is one symbol however it was copied.
pub(super) fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_uppercase();
    }
    let mut folded = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            _ if c.is_ascii() => folded.push(c.to_ascii_uppercase()),
            '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\u{200b}' => {}
            '−' => folded.push('-'),
            _ => {
                let length = folded.len();
                folded.extend(c.nfkc().flat_map(char::to_uppercase));
                if folded.len() > length + c.len_utf8() {
                    folded.truncate(length);
                    folded.push(c);
                }
            }
        }
    }
    folded
}

/// What stands for `A`, `B`, the gap and perhaps the wall. A side that a board lacks may have none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Symbols {
    symbols: Vec<Symbol>,
    /// Whether a piece is a bare number, as in `[1, 2, 3, 0, 0]`. All pieces are then A's, which have no symbol.
    pub(super) are_numbers: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Symbol {
    folded: String,
    typed: String,
    cell: Cell,
}

impl Symbols {
    pub(super) fn new<'a>(meanings: impl IntoIterator<Item = (&'a str, Cell)>) -> Self {
        let symbol = |(typed, cell): (&str, Cell)| Symbol { folded: fold(typed), typed: typed.into(), cell };
        Self { symbols: meanings.into_iter().map(symbol).collect(), are_numbers: false }
    }

    /// Those of a board whose pieces are bare numbers.
    pub(super) fn of_numbers(gap: &str) -> Self {
        Self { are_numbers: true, ..Self::new([(gap, Cell::Gap)]) }
    }

    /// What the user calls a side.
    pub(crate) fn name(&self, piece: Piece) -> &str {
        self.as_typed(piece.cell()).unwrap_or(piece.letter())
    }

    /// Each symbol, folded, with its meaning.
    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, Cell)> + Clone {
        self.symbols.iter().map(|symbol| (symbol.folded.as_str(), symbol.cell))
    }

    /// The meaning of one of these symbols, folded.
    pub(super) fn meaning(&self, folded: &str) -> Option<Cell> {
        self.iter().find(|&(own, _)| own == folded).map(|(_, cell)| cell)
    }

    /// It is like [`Self::meaning`], but the usual signs for a gap and a wall hold too.
    pub(super) fn cell(&self, folded: &str) -> Option<Cell> {
        self.meaning(folded).or_else(|| plain_meaning(folded).filter(|cell| cell.piece().is_none()))
    }

    pub(super) fn as_typed(&self, cell: Cell) -> Option<&str> {
        self.symbols.iter().find(|symbol| symbol.cell == cell).map(|symbol| symbol.typed.as_str())
    }
}

impl FromStr for Symbols {
    type Err = Error;

    /// Takes three characters, as in `LR_`, or three words with commas, as in `1,-1,0`. A fourth is the wall.
    fn from_str(text: &str) -> Result<Self> {
        let mut typed: Vec<_> = text.graphemes(true).collect();
        if typed.len() != 3 && text.matches([',', '，']).count() > 1 {
            typed = text.split([',', '，']).collect();
        }
        let symbols =
            Self::new(typed.iter().map(|symbol| symbol.trim()).zip([Cell::A, Cell::B, Cell::Gap, Cell::Wall]));
        let are_distinct = symbols.iter().all(|(symbol, cell)| symbols.meaning(symbol) == Some(cell));
        let has_blank_side = symbols.meaning("").is_some_and(|cell| cell != Cell::Gap);
        if !(3..=4).contains(&typed.len()) || !are_distinct || has_blank_side {
            return Err(SymbolsFault::NotThree(text.into()).into());
        }
        Ok(symbols)
    }
}
