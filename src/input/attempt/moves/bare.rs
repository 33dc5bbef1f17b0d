//! Moves that begin with a number.
//!
//! ```text
//! cell   = number
//! pair   = number link number           1-2    1→2    1 jumps over 2 to cell 3
//! triple = colour number number         R 0 1    R,0,1
//! ```
//!
//! Numbers that one kind of link chains, as in `1→3→2`, are cells.

use super::{MoveFault, Told};
use crate::input::attempt::cursor::{Cursor, begins_with_a_digit, first_line, integer, last_line, split_last_word};
use crate::input::attempt::vocabulary::{DIRECTIONS, LABELS, PIECES, PLACES, VERBS, is_any};
use crate::input::attempt::{Attempt, Notation, Turn};

const ARROWS: [&str; 13] = ["->", "-->", "=>", "==>", "→", "⟶", "⇒", "➡", "➔", "↦", ">", "\\RIGHTARROW", "\\TO"];
const DASHES: [&str; 3] = ["-", "–", "—"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Link {
    Arrow,
    Dash,
    To,
    /// `to` with other words around it.
    Phrase,
}

/// Reads the move whose first number is here. `None` if the number is a label, which is passed too.
pub(super) fn read<'a>(attempt: &Attempt, cursor: &mut Cursor<'a>, cells_only: bool) -> Option<Told<'a>> {
    let start = *cursor;
    let from = cursor.number()?;
    let cell = Told::new(
        start.at..cursor.at,
        Notation::Cells,
        integer(from).map(Turn::Source).ok_or(MoveFault::NotACell(from)),
    );
    // Nearly every number of a long list of cells stands between two others.
    let is_amid_numbers =
        start.behind().strip_suffix(' ').is_some_and(|before| before.ends_with(|c: char| c.is_ascii_digit()))
            && cursor.rest().strip_prefix(' ').is_some_and(begins_with_a_digit);
    if is_amid_numbers {
        return Some(cell);
    }
    if is_label(start.behind(), *cursor) {
        return None;
    }
    if cells_only {
        return Some(cell);
    }
    pair(attempt, start, from, cursor).or_else(|| triple(attempt, start, from, cursor)).or(Some(cell))
}

/// Whether the number between these is that of a move: `3.` at the head of a line, `Move 3:`, `Step 3`.
fn is_label(behind: &str, after: Cursor) -> bool {
    let rest = after.rest().trim_start_matches('*');
    let has_more = |rest: &str| {
        rest.starts_with([' ', '\t']) && !first_line(&rest[..rest.floor_char_boundary(9)]).trim().is_empty()
    };
    let is_closed = rest.starts_with([':', ')']) || rest.strip_prefix('.').is_some_and(has_more);
    let (_, word) = split_last_word(behind.trim_end_matches([' ', '#']));
    match word {
        "STEP" | "TURN" => !rest.starts_with(" TO "),
        _ if LABELS.contains(&word) => is_closed,
        _ => is_closed && last_line(behind).chars().all(|c| c.is_whitespace() || "-*#•(".contains(c)),
    }
}

fn pair<'a>(attempt: &Attempt, start: Cursor, from: &str, cursor: &mut Cursor<'a>) -> Option<Told<'a>> {
    let mut after = *cursor;
    let kind = link(&mut after)?;
    if follows_a_link(start.behind(), kind) {
        return None;
    }
    let Some(to) = after.number() else {
        let is_cut_off = after.ahead().trim().is_empty();
        return is_cut_off.then(|| Told::new(start.at..cursor.at, Notation::Pairs, Err(MoveFault::Malformed)));
    };
    let mut further = after;
    if link(&mut further).is_some() {
        further.skip_whitespace();
        // Either a chain, or a label: in `1 - 2 to 3` the pair comes later.
        let is_chained = begins_with_a_digit(further.rest()) && !is_a_board(further, attempt);
        if is_chained {
            return None;
        }
    }
    *cursor = after;
    let written = Told::pair(attempt, start.at..after.at, start.behind(), from, to);
    let (_, subject) = split_last_word(start.behind().trim_end_matches([' ', '#']));
    let names_a_piece = kind == Link::Phrase && PIECES.contains(&subject);
    Some(if names_a_piece { Told { turn: Err(MoveFault::NamedPiece), ..written } } else { written })
}

/// Whether these digits are too many for a cell, as those after `1→2 → 012` are.
fn is_a_board(mut digits: Cursor, attempt: &Attempt) -> bool {
    digits.number().is_some_and(|number| number.len() == attempt.puzzle.start().cells().len())
}

/// Passes a link and the blanks around it.
fn link(cursor: &mut Cursor) -> Option<Link> {
    let is_spaced = cursor.skip_blanks();
    if begins_with_a_digit(cursor.rest()) {
        return None;
    }
    if ARROWS.iter().any(|arrow| cursor.take(arrow)) {
        cursor.skip_blanks();
        return Some(Link::Arrow);
    }
    if DASHES.iter().any(|dash| cursor.take(dash)) {
        // In `2 -1` the dash is a sign.
        return (cursor.skip_blanks() || !is_spaced).then_some(Link::Dash);
    }
    phrase(cursor)
}

/// `to`, with words such as `jumps over 2` before it and `the gap at` after it.
fn phrase(cursor: &mut Cursor) -> Option<Link> {
    const MAX_WORDS: usize = 12;
    let (mut has_to, mut is_jumping) = (false, false);
    for passed in 0..MAX_WORDS {
        cursor.take_while(|c| [' ', '\t', ',', ':', '='].contains(&c));
        let word = cursor.take_while(char::is_alphabetic);
        match word {
            "" if has_to => return Some(if passed == 1 { Link::To } else { Link::Phrase }),
            "" if is_jumping => _ = cursor.number()?,
            "TO" | "INTO" | "ONTO" => has_to = true,
            "OVER" => is_jumping = true,
            _ if is_jumping && !has_to => {}
            _ if has_to && (word == "AT" || PLACES.contains(&word)) => {}
            _ if !has_to && is_any(word, &[VERBS, DIRECTIONS]) => {}
            _ => return None,
        }
    }
    None
}

/// Whether a number and a link of this kind come just before.
fn follows_a_link(behind: &str, kind: Link) -> bool {
    let signs: &[&str] = match kind {
        Link::Arrow => &ARROWS,
        Link::Dash => &DASHES,
        Link::To | Link::Phrase => &["TO"],
    };
    let mut before_the_sign = signs.iter().filter_map(|sign| behind.trim_end().strip_suffix(sign));
    before_the_sign.any(|before| before.trim_end_matches(' ').ends_with(|c: char| c.is_ascii_digit()))
}

fn triple<'a>(attempt: &Attempt, start: Cursor<'a>, from: &str, cursor: &mut Cursor<'a>) -> Option<Told<'a>> {
    let is_parting = |c: char| [' ', '\t', ',', '|'].contains(&c);
    let (before, colour) = split_last_word(start.behind().trim_end_matches(is_parting));
    let is_letter = colour.chars().count() == 1;
    // After another word, `a 2, 3` is prose.
    let follows_a_word = before.trim_end_matches(' ').ends_with(char::is_alphabetic)
        && !VERBS.contains(&split_last_word(before.trim_end_matches(' ')).1);
    if !(is_letter || attempt.piece(colour).is_some()) || follows_a_word {
        return None;
    }
    let mut after = *cursor;
    after.take_while(is_parting);
    let to = after.number()?;
    let mut further = after;
    further.take_while(is_parting);
    if further.number().is_some() && !further.rest().starts_with(['.', ')', ':']) {
        return None;
    }
    *cursor = after;
    let colour_start = start.at - (start.behind().len() - before.len());
    Some(Told::triple(attempt, colour_start..after.at, colour, from, to))
}
