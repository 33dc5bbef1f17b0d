//! The user's own symbols for the two sides and the gap.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::fault::SymbolsFault;
use crate::puzzle::Cell;
use crate::{Error, Result};

/// Folds letter case and full-width forms. Invisible variation selectors go too, so that an emoji is
/// one symbol however it was copied.
pub(super) fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_uppercase();
    }
    let visible = |c: &char| !matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\u{200b}');
    text.nfkc().filter(visible).collect::<String>().to_uppercase()
}

/// What stands for `A`, `B` and the gap, folded. A side that a board lacks may have none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Symbols(pub(super) Vec<(String, Cell)>);

impl Symbols {
    pub(super) fn meaning(&self, symbol: &str) -> Option<Cell> {
        self.0.iter().find(|(own, _)| own == symbol).map(|&(_, cell)| cell)
    }
}

impl FromStr for Symbols {
    type Err = Error;

    /// Three characters, as in `LR_`, or three words with commas, as in `1,-1,0`.
    fn from_str(text: &str) -> Result<Self> {
        let folded = fold(text);
        let mut symbols: Vec<_> = folded.graphemes(true).collect();
        if symbols.len() != 3 {
            symbols = folded.split(',').collect();
        }
        if folded.contains('/') {
            return Err(SymbolsFault::Slash.into());
        }
        match symbols.iter().map(|symbol| symbol.trim()).collect::<Vec<_>>()[..] {
            [a, b, gap] if a != b && a != gap && b != gap && !a.is_empty() && !b.is_empty() => {
                Ok(Self(vec![(a.into(), Cell::A), (b.into(), Cell::B), (gap.into(), Cell::Gap)]))
            }
            _ => Err(SymbolsFault::NotThree(text.into()).into()),
        }
    }
}

impl std::fmt::Display for Symbols {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let symbols: Vec<_> = self.0.iter().map(|(symbol, _)| symbol.as_str()).collect();
        f.write_str(&symbols.join(","))
    }
}
