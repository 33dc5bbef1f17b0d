//! Writes boards as their user typed the start: in the same symbols, with the same marks between them.

use std::io::{self, Write};

use super::board::TypedBoard;
use super::spelling;
use super::symbols::{GAPS, SPACE, Symbols, fold};
use crate::{Board, Cell, Piece};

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
            [start.clone(), start.reversed()]
                .iter()
                .all(|board| TypedBoard::read(&stencil.text(board), symbols).is_ok_and(|read| read.board == *board))
        };
        let frames = |text| [Self::around_names(text, start, symbols), Self::around(text, start, symbols)];
        [typed, &fold(typed)].into_iter().flat_map(frames).flatten().find(reads_back).unwrap_or(plain)
    }

    /// One whose boards fit in a sentence or a field. `typed` may be any board of the puzzle that has this shape.
    pub(crate) fn on_one_line(shape: &Board, typed: Option<&str>, symbols: Option<&Symbols>) -> Self {
        let sample = typed.and_then(|text| TypedBoard::read(text, symbols).ok());
        let sample = sample.filter(|sample| sample.board.has_walls_of(shape));
        let framed = sample.map(|sample| Self::new(&sample.board, typed, symbols));
        let is_on_one_line = |stencil: &Self| !stencil.marks.iter().any(|mark| mark.contains(char::is_control));
        framed.filter(is_on_one_line).unwrap_or_else(|| Self::plain(shape, symbols))
    }

    /// Symbols side by side, or words with commas between.
    fn plain(start: &Board, given: Option<&Symbols>) -> Self {
        // A piece's number would run into a symbol that ends in a digit.
        let ends_in_a_digit =
            |(symbol, cell): (&str, Cell)| cell.piece().is_some() && symbol.ends_with(char::is_numeric);
        let given = given.filter(|given| !(start.is_numbered() && given.iter().any(ends_in_a_digit)));
        let symbol =
            |cell: Cell| given.and_then(|given| given.as_typed(cell)).map_or(cell.symbol().into(), String::from);
        let mut symbols = [Cell::A, Cell::Gap, Cell::B, Cell::Wall].map(symbol);
        let are_numbers = given.is_some_and(|given| given.are_numbers);
        let has_words = are_numbers || symbols.iter().any(|symbol| !spelling::is_one_character(symbol));
        if are_numbers {
            symbols[Cell::A as usize].clear();
        }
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

    /// What is left of the text without its cells, if it names the numbered pieces of the start.
    fn around_names(text: &str, start: &Board, given: Option<&Symbols>) -> Option<Self> {
        start.is_numbered().then_some(())?;
        let text = text.trim_end_matches(['\n', '\r']);
        let capitals = text.to_ascii_uppercase();
        let (mut stencil, mut end) = (Self { marks: Vec::new(), ..Self::plain(start, given) }, 0);
        for (index, &cell) in start.cells().iter().enumerate() {
            let own = stencil.symbols[cell as usize].to_ascii_uppercase();
            let digits = start.number(index).map(|number| number.to_string()).unwrap_or_default();
            let spellings = [own.as_str()].into_iter().chain(GAPS.into_iter().filter(|_| cell == Cell::Gap));
            let fitting = |at: usize| {
                let rest = capitals.get(at..)?;
                spellings.clone().find(|symbol| rest.strip_prefix(symbol).is_some_and(|rest| rest.starts_with(&digits)))
            };
            let (begin, symbol) = (end..text.len()).find_map(|at| Some((at, fitting(at)?)))?;
            stencil.marks.push(text[end..begin].into());
            stencil.symbols[cell as usize] = text[begin..begin + symbol.len()].into();
            end = begin + symbol.len() + digits.len();
        }
        stencil.marks.push(text[end..].into());
        Some(stencil)
    }

    /// The symbol of a side, or its letter if the pieces are bare numbers.
    pub(crate) fn name(&self, piece: Piece) -> &str {
        Some(self.symbols[piece.cell() as usize].as_str()).filter(|symbol| !symbol.is_empty()).unwrap_or(piece.letter())
    }

    /// What [`Self::write`] writes.
    pub(crate) fn text(&self, board: &Board) -> String {
        let mut text = Vec::new();
        self.write(&mut text, board).expect("memory takes any text");
        String::from_utf8(text).expect("its parts are texts")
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
