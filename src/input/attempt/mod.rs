//! Finds the moves in what a person, a program or a language model wrote. `docs/check.md` states the rules.
//!
//! ```text
//! markup ─▶ boards ─▶ token ─▶ prose ─▶ list ─▶ choice ─▶ moves
//! ```
//!
//! No step asks how a list fares. Up to the choice only the start is known, by which boards are recognised. The rules
//! serve once, in [`moves`], to tell whether cells count from 0 or from 1, and the goal never does.
//!
//! Time and memory are linear in the text.

mod alphabet;
mod boards;
mod choice;
mod grammar;
mod list;
mod markup;
mod moves;
mod patterns;
mod place;
mod prose;
#[cfg(test)]
mod tests;
mod token;
mod unreadable;

pub(crate) use moves::{Turn, WrittenMoves};
pub(crate) use unreadable::Unreadable;

use super::{Conventions, Notation, Numbering};
use crate::Puzzle;

/// The moves of the one list in a text that counts.
pub(crate) fn find_moves(text: &str, puzzle: &Puzzle, conventions: &Conventions) -> Result<WrittenMoves, Unreadable> {
    let Conventions { notation, first_cell, skips_walls, ref symbols, .. } = *conventions;
    let (start, symbols) = (puzzle.start(), symbols.as_ref());
    let numbering = Numbering::new(start, first_cell.unwrap_or(1), skips_walls);
    if has_no_moves(text) {
        return Ok(WrittenMoves { turns: Vec::new(), numbering });
    }

    let text = markup::strip(text, start, symbols);
    let may_have_boards = notation.is_none_or(|notation| notation == Notation::Boards);
    let boards = boards::find(if may_have_boards { &text } else { "" }, start, symbols);
    let mut tokens = token::cut(&text, &boards, conventions);
    prose::sift(&mut tokens);
    let has_words = tokens.iter().any(|&(token, _)| token.is_a_word() || token == token::Token::Goal);
    let lists =
        choice::candidates(list::gather(&tokens, &boards, &numbering), has_words, notation, start.cells().len());
    choice::choose(&lists, &text, conventions, |list| WrittenMoves::of(list, puzzle, &numbering, first_cell.is_some()))
}

/// Whether a text is an empty list, or the plan for a start that is a goal.
fn has_no_moves(text: &str) -> bool {
    let is_no_move =
        |line: &str| ["; cost = 0 (", "(pass_gap ", "(match_piece "].iter().any(|head| line.starts_with(head));
    let text = text.trim().trim_start_matches("moves = ");
    text == "[]" || text.lines().all(is_no_move)
}
