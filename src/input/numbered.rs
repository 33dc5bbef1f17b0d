//! Reads a board with numbered pieces, as the program writes it (`_A1A2A3`, `A1A/_#/BB1`), in other letters
//! (`F1 F2 _ T1 T2`) or in bare numbers (`[1, 2, 3, 0, 0]`).

use std::collections::HashSet;

use super::fault::BoardFault;
use super::spelling::{CLOSERS, WRAPPERS};
use super::symbols::{Symbols, plain_meaning};
use crate::text::shorten;
use crate::{Board, Cell, Result};

/// It gives `None` unless the folded text has a numbered piece, a marked gap, and nothing but cells in plain symbols.
/// Digits can be symbols too, as in `AA0BB`. Spaces and commas may part the cells.
pub(super) fn read(folded: &str) -> Result<Option<Board>> {
    if !folded.contains(|c: char| c.is_ascii_digit()) {
        return Ok(None);
    }
    let lines = folded.split(['/', '\n', '\r']).filter(|line| !line.trim().is_empty());
    let Some(rows) = lines.map(|line| Some((line, cells_of(line)?))).collect::<Option<Vec<_>>>() else {
        return Ok(None);
    };
    let contents = || rows.iter().flat_map(|(_, cells)| cells.iter().copied());
    if contents().all(|(cell, _)| cell != Cell::Gap) {
        return Ok(None);
    }
    let width = rows[0].1.len();
    if let Some(((row, cells), number)) = rows.iter().zip(1..).find(|((_, cells), _)| cells.len() != width) {
        return Err(BoardFault::Ragged { number, row: (*row).into(), cells: cells.len(), width }.into());
    }
    let numbers = contents().map(|(_, digits)| number_from(digits)).collect::<Result<Vec<_>>>()?;
    let board = Board::from_cells(width, Vec::from_iter(contents().map(|(cell, _)| cell)))?;
    Ok(Some(board.with_numbers(numbers)))
}

/// Reads a board whose pieces are bare numbers, with the symbols that say so. Unless those are `given`, it takes three
/// numbers or more that all differ, since two may be the symbols of the sides.
pub(super) fn read_bare(folded: &str, given: Option<&Symbols>) -> Result<Option<(Board, Symbols)>> {
    if given.is_some_and(|symbols| !symbols.are_numbers) || !folded.contains(|c: char| c.is_ascii_digit()) {
        return Ok(None);
    }
    let is_layout = |c: char| c.is_whitespace() || ",;|".contains(c) || WRAPPERS.contains(&c);
    let lines = folded.split(|c| c == '/' || c == '\n' || CLOSERS.contains(&c));
    let mut rows: Vec<Vec<_>> =
        lines.map(|line| line.split(is_layout).filter(|word| !word.is_empty()).collect()).collect();
    rows.retain(|row| !row.is_empty());
    let words = rows.concat();
    let meaning = |word: &&str| match *word {
        "0" => Some(Cell::Gap),
        _ if word.bytes().all(|byte| byte.is_ascii_digit()) => Some(Cell::A),
        _ => plain_meaning(word).filter(|cell| cell.piece().is_none()),
    };
    let Some(cells) = words.iter().map(meaning).collect::<Option<Vec<_>>>() else { return Ok(None) };
    let words_for = |wanted| words.iter().zip(&cells).filter(move |&(_, &cell)| cell == wanted).map(|(&word, _)| word);
    let Some(gap) = words_for(Cell::Gap).next() else { return Ok(None) };
    let digits: Vec<_> = words_for(Cell::A).collect();
    let are_names = digits.len() > 2 && digits.iter().collect::<HashSet<_>>().len() == digits.len();
    // In `1 2 _ 0 3`, the 0 may be a piece too.
    if !(are_names || given.is_some()) || words_for(Cell::Gap).any(|other| other != gap) {
        return Ok(None);
    }
    let width = rows[0].len();
    if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.len() != width) {
        return Err(BoardFault::Ragged { number, row: row.join(" "), cells: row.len(), width }.into());
    }
    let symbols = Symbols::of_numbers(gap);
    Ok(Some((with_digits(Board::from_cells(width, cells)?, &digits)?, symbols)))
}

/// If each word of a folded text is a different name, such as `F1`, this gives the text with only their letters, and
/// their digits. A word that stands twice is a side's symbol, as in `P1,P1,_,P2`.
pub(super) fn split_names(folded: &str) -> Option<(String, Vec<&str>)> {
    let (mut names, mut rest) = (Vec::new(), folded);
    while let Some(at) = rest.find(|c: char| c.is_ascii_alphabetic()) {
        let after_letters = rest[at..].trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let after_digits = after_letters.trim_start_matches(|c: char| c.is_ascii_digit());
        if after_digits.len() == after_letters.len() {
            return None;
        }
        names.push(&rest[at..rest.len() - after_digits.len()]);
        rest = after_digits;
    }
    if names.is_empty() || names.iter().collect::<HashSet<_>>().len() < names.len() {
        return None;
    }
    let digits = names.iter().map(|name| name.trim_start_matches(|c: char| c.is_ascii_alphabetic()));
    Some((folded.replace(|c: char| c.is_ascii_digit(), ""), digits.collect()))
}

/// The board with these numbers on its pieces, in reading order.
pub(super) fn with_digits(board: Board, digits: &[&str]) -> Result<Board> {
    let mut digits = digits.iter();
    let next_number =
        |cell: &Cell| cell.piece().and_then(|_| digits.next()).map_or(Ok(None), |digits| number_from(digits));
    let numbers = board.cells().iter().map(next_number).collect::<Result<Vec<_>>>()?;
    Ok(board.with_numbers(numbers))
}

/// Each cell of a row, with the digits that follow it. Only a piece may have any.
fn cells_of(mut row: &str) -> Option<Vec<(Cell, &str)>> {
    let mut cells = Vec::new();
    loop {
        row = row.trim_start_matches([' ', '\t', ',']);
        if row.is_empty() {
            return Some(cells);
        }
        let (symbol, rest) = row.split_at_checked(1)?;
        let cell = plain_meaning(symbol)?;
        row = if cell.piece().is_some() { rest.trim_start_matches(|c: char| c.is_ascii_digit()) } else { rest };
        cells.push((cell, &rest[..rest.len() - row.len()]));
    }
}

fn number_from(digits: &str) -> Result<Option<u32>> {
    if digits.is_empty() {
        return Ok(None);
    }
    // Pieces with the same text are alike, so no number may have two spellings.
    let number = digits.parse().ok().filter(|_| !digits.starts_with('0'));
    number.map(Some).ok_or_else(|| BoardFault::PieceNumber(shorten(digits, 20)).into())
}
