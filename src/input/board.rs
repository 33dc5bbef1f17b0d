//! Reads a board as people type it. `docs/rules.md` states the steps.

use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use super::fault::BoardFault;
use super::symbols::{Symbols, fold};
use crate::puzzle::{Cell, PuzzleFault};
use crate::text::shorten;
use crate::{Board, Error, Result};

/// One cell's symbol. A space is the empty text.
type Token<'a> = &'a str;

const SPACE: Token = "";
const WALL: Token = "#";
const GAPS: [Token; 4] = ["_", ".", "-", "*"];
const WRAPPERS: [char; 13] = ['[', ']', '(', ')', '{', '}', '\'', '"', '`', '‘', '’', '“', '”'];

/// A board, and how it was understood.
#[derive(Debug)]
pub(crate) struct TypedBoard {
    pub(crate) board: Board,
    /// The symbols given or inferred, by which a goal or a move that goes with it is read.
    pub(crate) symbols: Option<Symbols>,
    /// What the user should be told, if anything was inferred.
    pub(crate) remark: Option<String>,
}

impl TypedBoard {
    pub(crate) fn read(text: &str, given: Option<&Symbols>) -> Result<Self> {
        Self::read_folded(&fold(text), text, given)
            .map_err(|error| error.at(format!("cannot read {:?}", shorten(text, 60))))
    }

    /// Reads a board that goes with another, such as its goal: in that one's symbols, or in A and B.
    /// Nothing is inferred, since putting A on the left would turn a goal into a start.
    pub(crate) fn read_related(text: &str, symbols: Option<&Symbols>) -> Result<Board> {
        let in_plain_symbols = Self::read(text, None).and_then(|typed| match typed.symbols {
            None => Ok(typed.board),
            Some(_) => Err(BoardFault::OtherSymbols(text.into()).into()),
        });
        match symbols {
            Some(_) => {
                Self::read(text, symbols).map(|typed| typed.board).or_else(|error| in_plain_symbols.or(Err(error)))
            }
            None => in_plain_symbols,
        }
    }

    fn read_folded(folded: &str, text: &str, given: Option<&Symbols>) -> Result<Self> {
        let mut rows = split(folded, given);
        let spaces_are_gaps = !has_marked_gap(&rows.concat(), given);
        if !spaces_are_gaps {
            rows.iter_mut().for_each(|row| row.retain(|&token| token != SPACE));
            rows.retain(|row| !row.is_empty());
        }
        let tokens = rows.concat();
        if tokens.is_empty() || folded.trim().is_empty() {
            return Err(BoardFault::Empty.into());
        }
        if let Some(several) = tokens.iter().find(|token| given.is_none() && is_several_cells(token)) {
            return Err(BoardFault::SeveralCells((*several).into()).into());
        }
        let width = rows[0].len();
        if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.len() != width) {
            return Err(BoardFault::Ragged { number, row: row.concat(), cells: row.len(), width }.into());
        }

        let symbols = match given {
            Some(symbols) => Some(symbols.clone()),
            None if tokens.iter().all(|token| plain_meaning(token).is_some()) => None,
            None => Some(sides_around_gaps(&tokens).filter(|_| rows.len() == 1).ok_or_else(|| diagnose(&tokens))?),
        };
        let meaning = |(index, &token): (usize, &Token)| {
            let own = symbols.as_ref().and_then(|symbols| symbols.meaning(token));
            let general = plain_meaning(token).filter(|cell| symbols.is_none() || cell.piece().is_none());
            own.or(general).ok_or_else(|| stray(token, index, "none of the symbols in use"))
        };
        let board = Board::new(width, tokens.iter().enumerate().map(meaning).collect::<Result<_>>()?)?;
        let inferred = given.is_none() && symbols.is_some();
        let remark = (inferred || tokens.contains(&SPACE)).then(|| {
            let how = symbols.as_ref().filter(|_| inferred).map_or("a space is a gap".into(), describe);
            format!("read {:?} as {} ({how})", shorten(text, 60), shorten(&board.to_string(), 60))
        });
        Ok(Self { board, symbols, remark })
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(TypedBoard::read(text, None).map_err(Error::in_words)?.board)
    }
}

fn plain_meaning(token: Token) -> Option<Cell> {
    match token {
        "A" => Some(Cell::A),
        "B" => Some(Cell::B),
        WALL => Some(Cell::Wall),
        _ => (token == SPACE || GAPS.contains(&token)).then_some(Cell::Gap),
    }
}

/// As `AAA` and `A_B` are, unlike `RED` or `-1`.
fn is_several_cells(token: Token) -> bool {
    let symbols: Vec<_> = token.graphemes(true).collect();
    let is_repeated = || symbols.iter().all(|&symbol| symbol == symbols[0]);
    symbols.len() > 1 && (is_repeated() || symbols.iter().all(|symbol| plain_meaning(symbol).is_some()))
}

/// Cuts the text into rows of tokens.
fn split<'a>(text: &'a str, given: Option<&Symbols>) -> Vec<Vec<Token<'a>>> {
    let lines = text.split(['/', '\n', '\r']).filter(|line| !line.is_empty());
    if text.contains([',', '\t']) {
        // In a list of lists, each closing bracket ends a row.
        let rows = lines.flat_map(|line| line.split([']', ')', '}'])).map(split_at_commas);
        return rows.filter(|row| !row.is_empty()).collect();
    }
    let rows: Vec<_> = lines.map(|line| characters(unwrapped(line))).collect();
    let spaced: Option<Vec<_>> = rows.iter().map(|row| every_second(row)).collect();
    let leaves_a_gap =
        |rows: &Vec<Vec<Token>>| rows.iter().any(|row| row.contains(&SPACE)) || has_marked_gap(&rows.concat(), given);
    spaced.filter(leaves_a_gap).unwrap_or(rows)
}

fn split_at_commas(row: &str) -> Vec<Token<'_>> {
    let row = row.rsplit_once(['[', '(', '{']).map_or(row, |(_, inside)| inside);
    let mut cells: Vec<_> = row.split([',', '\t']).collect();
    // A comma may end the last cell, or stand alone between two rows.
    cells.pop_if(|last| last.trim().is_empty());
    cells.pop_if(|_| row.trim() == ",");
    cells.into_iter().map(|cell| cell.trim().trim_matches(WRAPPERS).trim()).collect()
}

/// Takes off brackets or quotes around the whole, unless they may be pieces, as in `((_))`.
fn unwrapped(line: &str) -> &str {
    let inside = line.trim().strip_prefix(WRAPPERS).and_then(|rest| rest.strip_suffix(WRAPPERS));
    inside.filter(|inside| inside.chars().count() > 1 && !inside.contains(WRAPPERS)).unwrap_or(line)
}

fn characters(row: &str) -> Vec<Token<'_>> {
    // As NumPy prints arrays: `[1 1 0 -1 -1]`, where the minus sign is no gap, and `['A' '_' 'B']`.
    let words: Vec<_> = row.trim().trim_matches(['[', ']']).split_whitespace().collect();
    let is_digit = |word: &&str| word.parse::<i8>().is_ok_and(|value| value.unsigned_abs() < 10);
    let is_quoted = |word: &&str| word.len() > 2 && word.starts_with('\'') && word.ends_with('\'');
    if words.len() > 2 && ((words.iter().all(is_digit) && row.contains('-')) || words.iter().all(is_quoted)) {
        return words.into_iter().map(|word| word.trim_matches('\'')).collect();
    }
    row.graphemes(true).map(str::trim).collect()
}

/// The cells of a row that has a space in every second position.
fn every_second<'a>(row: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    row.iter().skip(1).step_by(2).all(|&token| token == SPACE).then(|| row.iter().copied().step_by(2).collect())
}

/// Whether something other than a space is a gap.
fn has_marked_gap(tokens: &[Token], given: Option<&Symbols>) -> bool {
    let marks: Vec<_> = tokens.iter().copied().filter(|&token| token != SPACE).collect();
    match given {
        Some(symbols) => marks.iter().any(|&token| symbols.meaning(token).or(plain_meaning(token)) == Some(Cell::Gap)),
        None => marks.iter().any(|token| GAPS.contains(token)) || sides_around_gaps(&marks).is_some(),
    }
}

/// The symbols of a row laid out as one side, gaps, the other side. Beside a known gap, a side may
/// be missing.
fn sides_around_gaps(tokens: &[Token]) -> Option<Symbols> {
    let is_gap = |token: Token| plain_meaning(token) == Some(Cell::Gap);
    let runs: Vec<_> = tokens.chunk_by(|x, y| x == y).map(|run| run[0]).take(4).collect();
    let roles: &[Cell] = match runs[..] {
        _ if runs.contains(&WALL) => return None,
        [left, gap, right] if left != right && is_gap(gap) => &[Cell::A, Cell::Gap, Cell::B],
        // Not AAABBBX: a side next to its opponent is no gap.
        ["A", "B", _] | ["B", "A", _] | [_, "A", "B"] | [_, "B", "A"] => return None,
        [left, _, right] if left != right && !is_gap(left) && !is_gap(right) => &[Cell::A, Cell::Gap, Cell::B],
        [side, gap] if is_gap(gap) && !is_gap(side) => &[Cell::A, Cell::Gap],
        [gap, side] if is_gap(gap) && !is_gap(side) => &[Cell::Gap, Cell::B],
        _ => return None,
    };
    Some(Symbols(runs.iter().map(|&token| token.to_owned()).zip(roles.iter().copied()).collect()))
}

/// Why a board with other symbols than A and B cannot be understood.
fn diagnose(tokens: &[Token]) -> Error {
    let mut pieces: Vec<Token> = Vec::new();
    for &token in tokens.iter().filter(|token| plain_meaning(token).is_none_or(|cell| cell.piece().is_some())) {
        if !pieces.contains(&token) && pieces.len() < 8 {
            pieces.push(token);
        }
    }
    let has_gap = tokens.iter().any(|token| plain_meaning(token) == Some(Cell::Gap));
    let has_both_sides = pieces.contains(&"A") && pieces.contains(&"B");
    if pieces.len() <= 2 && !has_gap {
        return PuzzleFault::NoGap.into();
    }
    if pieces.len() <= 2 || !(has_gap || has_both_sides) {
        return BoardFault::UnknownSides.into();
    }
    let uses = |piece: &&Token| {
        (has_both_sides && ["A", "B"].contains(piece), tokens.iter().filter(|token| token == piece).count())
    };
    let what = if has_gap { "a third kind of piece" } else { "unknown, and the board has no gap" };
    let rarest = pieces.iter().rev().min_by_key(uses).unwrap_or(&SPACE);
    stray(rarest, tokens.iter().position(|token| token == rarest).unwrap_or(0), what)
}

fn stray(token: Token, index: usize, what: &'static str) -> Error {
    BoardFault::Stray { symbol: token.into(), position: index + 1, what }.into()
}

fn describe(symbols: &Symbols) -> String {
    let role = |(symbol, cell): &(String, Cell)| match cell {
        Cell::A => format!("{} moves right", symbol.escape_debug()),
        Cell::B => format!("{} moves left", symbol.escape_debug()),
        _ if symbol.is_empty() => "a space is a gap".into(),
        _ => format!("{} is a gap", symbol.escape_debug()),
    };
    symbols.0.iter().map(role).collect::<Vec<_>>().join(", ")
}
