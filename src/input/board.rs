//! Reads a board as people type it. `docs/rules.md` states the steps.

use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use super::fault::BoardFault;
use super::goal::TypedGoal;
use super::spelling::{self, has_marked_gap};
use super::symbols::{SPACE, Symbols, Token, fold, plain_meaning};
use super::{numbered, sides};
use crate::puzzle::{Cell, PuzzleFault};
use crate::text::shorten;
use crate::{Board, Error, Result};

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

    /// Reads a board that goes with another, such as its goal: in that one's symbols, in A (or R) and B, or in arrows.
    /// The layout tells nothing, since putting A on the left would turn a goal into a start.
    pub(crate) fn read_related(text: &str, symbols: Option<&Symbols>) -> Result<Board> {
        let in_plain_symbols = || {
            let typed = Self::read(text, None)?;
            let Some(inferred) = &typed.symbols else { return Ok(typed) };
            let tokens: Vec<_> = inferred.iter().map(|(symbol, _)| symbol).collect();
            let known = sides::by_colour(&tokens).or_else(|| sides::by_arrows(&tokens));
            Self::read(text, Some(&known.ok_or_else(|| BoardFault::OtherSymbols(text.into()))?))
        };
        let typed = match symbols {
            Some(_) => Self::read(text, symbols).or_else(|error| in_plain_symbols().or(Err(error)))?,
            None => in_plain_symbols()?,
        };
        Ok(typed.board)
    }

    /// The goal that a text gives to this start.
    pub(crate) fn goal(&self, text: &str, is_numbered: bool) -> Result<Board> {
        Ok(TypedGoal::read(text, self.symbols.as_ref())?.numbered_if(is_numbered).for_start(&self.board))
    }

    /// Reads another board of this start's puzzle. Where no symbols are in use, it may bring its own.
    pub(super) fn position(&self, text: &str) -> Result<Self> {
        let position = match Self::read_related(text, self.symbols.as_ref()) {
            Err(_) if self.symbols.is_none() => Self::read(text, None)?,
            board => Self { board: board?, symbols: self.symbols.clone(), remark: None },
        };
        if !position.board.has_walls_of(&self.board) || self.board.check_pieces_of(&position.board).is_err() {
            return Err(BoardFault::OtherPuzzle { board: position.board, start: self.board.clone() }.into());
        }
        Ok(position)
    }

    fn read_folded(folded: &str, text: &str, given: Option<&Symbols>) -> Result<Self> {
        if given.is_none()
            && let Some(board) = numbered::read(folded)?
        {
            return Ok(Self { board, symbols: None, remark: None });
        }
        if let Some((board, symbols)) = numbered::read_bare(folded, given)? {
            let how = format!("each number is a piece that moves right, {}", describe(&symbols));
            let remark = given.is_none().then(|| remark(text, &board, &how));
            return Ok(Self { board, symbols: Some(symbols), remark });
        }
        // `F1 F2 _ T1 T2` is `F F _ T T`, with a number on each piece.
        if let Some((letters, digits)) = numbered::split_names(folded)
            && let Ok(typed) = Self::read_folded(&letters, text, given)
            && typed.board.cells().iter().filter_map(|cell| cell.piece()).count() == digits.len()
        {
            let board = numbered::with_digits(typed.board, &digits)?;
            let remark =
                typed.remark.and(typed.symbols.as_ref()).map(|symbols| remark(text, &board, &describe(symbols)));
            return Ok(Self { board, remark, ..typed });
        }
        let mut rows = spelling::rows(folded, given);
        let spaces_are_gaps = !has_marked_gap(&rows.concat(), given);
        if folded.contains(' ') {
            spelling::refuse_unclear_spacing(folded, spaces_are_gaps)?;
        }
        if !spaces_are_gaps {
            for row in &mut rows {
                row.retain(|&token| token != SPACE);
            }
            rows.retain(|row| !row.is_empty());
        }
        let tokens = rows.concat();
        if tokens.is_empty() || folded.trim().is_empty() {
            return Err(BoardFault::Empty.into());
        }
        if let Some(several) = several_cells(&tokens).filter(|_| given.is_none()) {
            return Err(BoardFault::SeveralCells(several.into()).into());
        }
        let width = rows[0].len();
        if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.len() != width) {
            return Err(BoardFault::Ragged { number, row: row.concat(), cells: row.len(), width }.into());
        }

        let symbols = match given {
            Some(symbols) => Some(symbols.clone()),
            None if tokens.iter().all(|token| plain_meaning(token).is_some()) => None,
            None => {
                let by_layout =
                    if rows.len() == 1 { sides::of_a_row(&tokens) } else { sides::of_a_grid(&tokens, width) };
                let by_name = || sides::by_colour(&tokens).or_else(|| sides::by_digits(&tokens));
                Some(sides::by_arrows(&tokens).or(by_layout).or_else(by_name).ok_or_else(|| diagnose(&tokens))?)
            }
        };
        let meaning = |(index, &token): (usize, &Token)| {
            let cell = symbols.as_ref().map_or_else(|| plain_meaning(token), |symbols| symbols.cell(token));
            cell.ok_or_else(|| Error::from(BoardFault::NotInUse { symbol: token.into(), position: index + 1 }))
        };
        let board = Board::from_cells(width, tokens.iter().enumerate().map(meaning).collect::<Result<Vec<_>>>()?)?;
        let inferred = given.is_none() && symbols.is_some();
        let remark = (inferred || tokens.contains(&SPACE)).then(|| {
            let how = symbols.as_ref().filter(|_| inferred).map_or("a space is a gap".into(), describe);
            remark(text, &board, &how)
        });
        Ok(Self { board, symbols, remark })
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(TypedBoard::read(text, None)?.board)
    }
}

/// The first symbol that is several cells run together: `AAA`, `A_B`, or `.Q` beside a `Q`, unlike `RED` or `-1`.
fn several_cells<'a>(tokens: &[Token<'a>]) -> Option<Token<'a>> {
    // A board with more kinds of symbol is refused anyway.
    let kinds = spelling::kinds(tokens, 8);
    kinds.iter().copied().filter(|token| !spelling::is_one_symbol(token)).find(|token| {
        let parts: Vec<_> = token.graphemes(true).collect();
        let is_word = parts.len() > 2 && token.chars().all(char::is_alphabetic);
        parts.iter().all(|&part| part == parts[0])
            || parts.iter().all(|part| plain_meaning(part).is_some() || kinds.contains(part))
            || (!is_word && parts.iter().any(|part| kinds.contains(part)))
            || token.split(' ').any(|word| word != *token && kinds.contains(&word))
    })
}

/// Why a board with other symbols than A and B cannot be understood.
fn diagnose(tokens: &[Token]) -> Error {
    let mut pieces = spelling::kinds(tokens, 16);
    pieces.retain(|token| plain_meaning(token).is_none_or(|cell| cell.piece().is_some()));
    let has_gap = tokens.iter().any(|token| plain_meaning(token) == Some(Cell::Gap));
    let has_both_sides = pieces.contains(&"A") && pieces.contains(&"B");
    if pieces.len() <= 2 && !has_gap {
        return PuzzleFault::NoGap.into();
    }
    if pieces.len() <= 2 || !(has_gap || has_both_sides) {
        return BoardFault::UnknownSides.into();
    }
    let uses = |piece: &Token| {
        (has_both_sides && ["A", "B"].contains(piece), tokens.iter().filter(|&token| token == piece).count())
    };
    let what = if has_gap { "a third kind of piece" } else { "unknown, and the board has no gap" };
    pieces.sort_by_key(|piece| std::cmp::Reverse(uses(piece)));
    stray(pieces[2], tokens.iter().position(|&token| token == pieces[2]).unwrap_or(0), what)
}

fn stray(token: Token, index: usize, what: &'static str) -> Error {
    BoardFault::Stray { symbol: token.into(), position: index + 1, what }.into()
}

fn remark(text: &str, board: &Board, how: &str) -> String {
    format!("read {:?} as {} ({how})", shorten(text, 60), shorten(&board.to_string(), 60))
}

fn describe(symbols: &Symbols) -> String {
    let role = |(symbol, cell): (&str, Cell)| match cell {
        Cell::A => format!("{} moves right", symbol.escape_debug()),
        Cell::B => format!("{} moves left", symbol.escape_debug()),
        _ if symbol.is_empty() => "a space is a gap".into(),
        _ => format!("{} is a gap", symbol.escape_debug()),
    };
    symbols.iter().map(role).collect::<Vec<_>>().join(", ")
}
