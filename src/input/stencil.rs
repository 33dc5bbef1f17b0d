//! Writes boards as their user typed the start: in the same symbols, with the same marks between them.

use std::io::{self, Write};

use super::board::TypedBoard;
use super::spelling;
use super::symbols::{SPACE, Symbols, fold};
use crate::{Board, Cell};

/// A board's text with the cells left open.
pub(crate) struct Stencil {
    /// What stands before each cell, and at last what follows them all.
    marks: Vec<String>,
    /// There is one for each kind of cell.
    symbols: [String; 4],
}

impl Stencil {
    /// It serves the boards of a puzzle that has this start. `typed` is the start's text, if it was typed.
    pub(crate) fn new(start: &Board, typed: Option<&str>, symbols: Option<&Symbols>) -> Self {
        let plain = Self::plain(start, symbols);
        let Some(typed) = typed else { return plain };
        let reads_back = |stencil: &Self| {
            [start.clone(), start.reversed()].iter().all(|board| {
                let mut text = Vec::new();
                let is_written = stencil.write(&mut text, board).is_ok();
                is_written
                    && TypedBoard::read(&String::from_utf8_lossy(&text), symbols).is_ok_and(|read| read.board == *board)
            })
        };
        let mut frames = [typed, &fold(typed)].map(|text| Self::around(text, start, symbols)).into_iter().flatten();
        frames.find(reads_back).unwrap_or(plain)
    }

    /// Symbols side by side, or words with commas between.
    fn plain(start: &Board, given: Option<&Symbols>) -> Self {
        let symbol =
            |cell: Cell| given.and_then(|given| given.as_typed(cell)).map_or(cell.symbol().into(), String::from);
        let mut symbols = [Cell::A, Cell::Gap, Cell::B, Cell::Wall].map(symbol);
        let has_words = symbols.iter().any(|symbol| !spelling::is_one_character(symbol));
        if symbols[Cell::Gap as usize] == SPACE {
            symbols[Cell::Gap as usize] = if has_words { "_" } else { " " }.into();
        }
        let between_rows = if symbols.iter().any(|symbol| symbol == "/") { "\n" } else { "/" };
        let mark = |cell: usize| match cell {
            _ if cell == 0 || cell == start.cells().len() => "",
            _ if cell.is_multiple_of(start.width()) => between_rows,
            _ if has_words => ",",
            _ => "",
        };
        Self { marks: (0..=start.cells().len()).map(|cell| mark(cell).into()).collect(), symbols }
    }

    /// What is left of the text without its cells, if it has those of the start.
    fn around(text: &str, start: &Board, given: Option<&Symbols>) -> Option<Self> {
        let text = text.trim_end_matches(['\n', '\r']);
        let mut cells = spelling::rows(text, given).concat();
        if cells.len() != start.cells().len() {
            cells.retain(|&cell| cell != SPACE);
        }
        // An empty field between commas has no place of its own.
        let has_empty_fields = cells.contains(&SPACE) && text.contains([',', '\t']);
        (cells.len() == start.cells().len() && !has_empty_fields).then_some(())?;

        let (mut stencil, mut end) = (Self { marks: Vec::new(), ..Self::plain(start, given) }, 0);
        for (token, &cell) in cells.into_iter().zip(start.cells()) {
            let begin = token.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
            stencil.marks.push(text.get(end..begin)?.into());
            end = begin + token.len().max(1);
            stencil.symbols[cell as usize] = text.get(begin..end)?.into();
        }
        stencil.marks.push(text[end..].into());
        Some(stencil)
    }

    /// Whether a board takes several lines.
    pub(crate) fn is_tall(&self) -> bool {
        self.marks.iter().any(|mark| mark.contains('\n'))
    }

    /// Writes a board of the start's shape, without a line ending.
    pub(crate) fn write(&self, out: &mut impl Write, board: &Board) -> io::Result<()> {
        let symbols = board.cells().iter().map(|&cell| self.symbols[cell as usize].as_str()).chain([""]);
        for (cell, (mark, symbol)) in self.marks.iter().zip(symbols).enumerate() {
            out.write_all(mark.as_bytes())?;
            out.write_all(symbol.as_bytes())?;
            if let Some(number) = board.number(cell) {
                write!(out, "{number}")?;
            }
        }
        Ok(())
    }
}
