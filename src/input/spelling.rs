//! Cuts a typed board into rows of symbols, without asking what they mean. No piece is ever dropped.

use unicode_segmentation::UnicodeSegmentation;

use super::fault::BoardFault;
use super::sides;
use super::symbols::{GAPS, SPACE, Symbols, Token, WALL};
use crate::puzzle::Cell;

pub(super) const OPENERS: [char; 3] = ['[', '(', '{'];
pub(super) const CLOSERS: [char; 3] = [']', ')', '}'];
pub(super) const WRAPPERS: [char; 13] = ['[', ']', '(', ')', '{', '}', '\'', '"', '`', '‘', '’', '“', '”'];
/// What a drawing puts between cells. Unlike a comma, each may also be a symbol.
const BARS: [&str; 7] = ["|", "│", "┃", "║", ";", "][", "] ["];

/// The rows of a text. Spaces that may be gaps or padding are left in, as [`SPACE`].
pub(super) fn rows<'a>(text: &'a str, given: Option<&Symbols>) -> Vec<Vec<Token<'a>>> {
    let lines = lines(text, given);
    if let Some(bar) = bar_between_cells(text, given) {
        return lines.map(str::trim).filter(|line| !line.is_empty()).map(|line| between_bars(line, bar)).collect();
    }
    if text.contains([',', '\t']) {
        // In a list of lists, each closing bracket ends a row.
        let has_lists = !is_given(given, &OPENERS) && !is_given(given, &CLOSERS);
        let rows = lines.flat_map(|line| line.split(move |c| has_lists && CLOSERS.contains(&c)));
        let rows = rows.map(|row| between_commas(if has_lists { without_opening(row) } else { row }, given));
        return rows.filter(|row| !row.is_empty()).collect();
    }
    let rows: Vec<_> = lines.map(|line| symbols_of(unwrapped(line, given).unwrap_or(line), given)).collect();
    let spaced: Option<Vec<_>> = rows.iter().map(|row| every_second(row)).collect();
    let leaves_a_gap = |rows: &Vec<Vec<Token>>| {
        let cells = rows.concat();
        cells.contains(&SPACE) || has_marked_gap(&cells, given) || (given.is_none() && sides::is_binary(&cells))
    };
    spaced.filter(leaves_a_gap).unwrap_or(rows)
}

/// Whether one of these marks is a symbol in use, and so is no punctuation.
fn is_given(given: Option<&Symbols>, marks: &[char]) -> bool {
    given.is_some_and(|symbols| symbols.iter().any(|(symbol, _)| symbol.contains(marks)))
}

fn lines<'a>(text: &'a str, given: Option<&Symbols>) -> impl Iterator<Item = &'a str> + use<'a> {
    let slash_parts_rows = if given.is_some() { !is_given(given, &['/']) } else { !has_slashes_as_pieces(text) };
    let has_rules = text.trim().contains('\n') && !is_given(given, &['+', '|']);
    let lines = text.split(move |c| c == '\n' || c == '\r' || (c == '/' && slash_parts_rows));
    lines.filter(move |line| !(line.is_empty() || has_rules && is_a_rule(line)))
}

/// The slashes of `//_\\` and `OO_//` are pieces, since to part rows at them would leave some empty, and drop a side.
fn has_slashes_as_pieces(text: &str) -> bool {
    let is_cell = |c: char| !(c.is_whitespace() || c == ',' || c == '|' || WRAPPERS.contains(&c));
    let mut pieces = text.chars().filter(|&c| is_cell(c) && !"/_.-*#".contains(c));
    let has_two_sides = pieces.next().is_some_and(|first| pieces.any(|other| other != first));
    // In a column, a row of one space is a gap.
    let is_column = text.split('/').all(|row| row.chars().count() == 1);
    let has_empty_row = !is_column && text.split('/').any(|row| !row.contains(is_cell));
    text.contains('/') && !has_two_sides && has_empty_row
}

/// The bar that stands between three cells or more. With fewer, as in `AA|BB`, it is a symbol.
fn bar_between_cells(text: &str, given: Option<&Symbols>) -> Option<&'static str> {
    let parts_cells =
        |bar: &&str| text.split(bar).filter(|cell| !cell.trim_matches(['\n', '\r']).is_empty()).nth(2).is_some();
    let is_symbol = |bar: &str| bar.chars().any(|mark| mark != ' ' && is_given(given, &[mark]));
    let may_have_bars = !text.contains(',') && text.contains(|c: char| "|;]".contains(c) || !c.is_ascii());
    BARS.into_iter().filter(|_| may_have_bars).filter(parts_cells).find(|bar| !is_symbol(bar))
}

/// A line of a drawn box: `┌─┬─┐`, `+---+` or `|---|`.
pub(super) fn is_a_rule(line: &str) -> bool {
    let line = line.trim();
    let is_drawn = line.contains(['─', '━', '═']) && line.chars().all(|c| ('─'..='╿').contains(&c));
    let is_framed = line.starts_with(['+', '|']) && line.ends_with(['+', '|']);
    is_drawn
        || (is_framed && (line.contains("--") || line.contains("+-+")) && line.chars().all(|c| "+|-: ".contains(c)))
}

fn between_bars<'a>(line: &'a str, bar: &str) -> Vec<Token<'a>> {
    let inside = match bar.starts_with(']') || line.starts_with(OPENERS) && line.ends_with(CLOSERS) {
        true => line.strip_prefix(OPENERS).and_then(|rest| rest.strip_suffix(CLOSERS)).unwrap_or(line),
        false => line.strip_prefix(bar).unwrap_or(line),
    };
    inside.strip_suffix(bar).unwrap_or(inside).split(bar).flat_map(cells_of_a_field).collect()
}

/// Takes off what opens a row, as `, [` and `board = array([` do, but no cell before a stray bracket.
fn without_opening(row: &str) -> &str {
    let Some((opening, inside)) = row.rsplit_once(OPENERS) else { return row };
    let holds_cells = opening.trim_start_matches([',', ' ', '\t']).contains([',', '\t']);
    if holds_cells { row } else { inside }
}

fn between_commas<'a>(row: &'a str, given: Option<&Symbols>) -> Vec<Token<'a>> {
    let mut fields: Vec<_> = row.split([',', '\t']).collect();
    // A comma may end the last cell, or stand alone between two rows.
    fields.pop_if(|last| last.trim().is_empty());
    fields.pop_if(|_| row.trim() == ",");
    let is_symbol = |field: &str| given.is_some_and(|symbols| symbols.meaning(field.trim()).is_some());
    let cells = |field: &'a str| if is_symbol(field) { vec![field.trim()] } else { cells_of_a_field(field) };
    fields.into_iter().flat_map(cells).collect()
}

/// One cell without its quotes, or several where a space was typed in place of the separator.
fn cells_of_a_field(field: &str) -> Vec<Token<'_>> {
    let field = field.trim();
    let is_a_bracket = field.len() == 1 && field.starts_with([OPENERS, CLOSERS].as_flattened());
    let cell = if is_a_bracket { field } else { field.trim_matches(WRAPPERS).trim() };
    let is_several = cell.contains(' ') && cell.split_whitespace().all(is_one_symbol);
    if is_several { cell.split_whitespace().collect() } else { vec![cell] }
}

/// The first few different symbols.
pub(super) fn kinds<'a>(tokens: &[Token<'a>], limit: usize) -> Vec<Token<'a>> {
    let mut kinds = Vec::new();
    for &token in tokens {
        if kinds.len() < limit && !kinds.contains(&token) {
            kinds.push(token);
        }
    }
    kinds
}

pub(super) fn is_one_character(word: &str) -> bool {
    word.graphemes(true).nth(1).is_none()
}

/// A single character, or a digit with a sign.
pub(super) fn is_one_symbol(word: &str) -> bool {
    is_one_character(word) || word.parse::<i8>().is_ok_and(|value| (-9..0).contains(&value) || word.starts_with('+'))
}

/// What brackets, quotes or bars around the whole hold, unless they may be pieces, as in `((_))` and `(__)`.
fn unwrapped<'a>(line: &'a str, given: Option<&Symbols>) -> Option<&'a str> {
    let is_frame = |c: char| (WRAPPERS.contains(&c) || c == '|' || c == '│') && !is_given(given, &[c]);
    let inside = line.trim().strip_prefix(is_frame)?.strip_suffix(is_frame)?;
    let has_a_piece = inside.contains(|c: char| !" _.-*".contains(c)) || line.trim().starts_with(['\'', '"']);
    (inside.chars().nth(1).is_some() && has_a_piece && !inside.contains(is_frame)).then_some(inside)
}

fn symbols_of<'a>(row: &'a str, given: Option<&Symbols>) -> Vec<Token<'a>> {
    let words = || row.trim().trim_matches(['[', ']']).split_whitespace();
    // NumPy prints arrays as `[1 1 0 -1 -1]`, where the minus sign is no gap, and as `['A' '_' 'B']`.
    let is_digit = |word: &str| word.parse::<i8>().is_ok_and(|value| value.unsigned_abs() < 10);
    let is_quoted = |word: &str| word.len() > 2 && word.starts_with('\'') && word.ends_with('\'');
    let is_numpy = words().nth(2).is_some() && ((words().all(is_digit) && row.contains('-')) || words().all(is_quoted));
    let is_symbol = |word: &str| given.is_some_and(|symbols| symbols.meaning(word).is_some());
    let are_given_words = words().any(|word| is_symbol(word) && !is_one_character(word));
    if is_numpy || are_given_words || are_spaced_words(words()) {
        return words().map(|word| word.trim_matches('\'')).collect();
    }
    row.graphemes(true).map(str::trim).collect()
}

/// As in `toad toad _ frog`. A word with fewer than three different letters is several cells, as `AAB` is.
fn are_spaced_words<'a>(words: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_a_word = |word: &str| {
        let mut letters: Vec<_> = word.chars().take(32).collect();
        letters.sort_unstable();
        letters.dedup();
        letters.len() > 2 && word.chars().all(char::is_alphabetic)
    };
    words.clone().nth(1).is_some()
        && words.clone().any(is_a_word)
        && words.into_iter().all(|word| is_a_word(word) || is_one_character(word))
}

/// Refuses spaces that leave it open how many gaps there are.
pub(super) fn refuse_unclear_spacing(text: &str, spaces_are_gaps: bool) -> Result<(), BoardFault> {
    for row in text.split(['\n', '/']).filter(|row| !row.contains([',', '\t'])) {
        let is_a_wide_gap =
            |word: &str| word.len() > 1 && GAPS.iter().any(|gap| word.trim_matches(|c| gap.contains(c)).is_empty());
        let (wide_gaps, others): (Vec<_>, Vec<_>) = row.split_whitespace().partition(|word| is_a_wide_gap(word));
        if let [gap, ..] = wide_gaps[..]
            && others.len() > 1
            && others.iter().all(|word| is_one_character(word))
        {
            return Err(BoardFault::WideGap(gap.into()));
        }
        // In ` X X   Y Y`, all but the first space fit a row of spaced cells.
        let cells = |row| every_second(&str::graphemes(row, true).map(str::trim).collect::<Vec<_>>());
        let is_spaced = cells(row.trim()).is_some_and(|cells| cells.contains(&SPACE));
        if spaces_are_gaps && row.starts_with(' ') && is_spaced && cells(row).is_none() {
            return Err(BoardFault::PaddingOrGap);
        }
    }
    Ok(())
}

/// The cells of a row that has a space in every second position.
fn every_second<'a>(row: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    row.iter().skip(1).step_by(2).all(|&token| token == SPACE).then(|| row.iter().copied().step_by(2).collect())
}

/// Whether something other than a space is a gap. One of three symbols must be, since there are only two sides.
pub(super) fn has_marked_gap(tokens: &[Token], given: Option<&Symbols>) -> bool {
    let marks: Vec<_> = tokens.iter().copied().filter(|&token| token != SPACE && token != WALL).collect();
    match given {
        Some(symbols) => marks.iter().any(|&token| symbols.cell(token) == Some(Cell::Gap)),
        None => marks.iter().any(|token| GAPS.contains(token)) || kinds(&marks, 4).len() == 3,
    }
}
