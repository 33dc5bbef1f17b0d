//! Notations that are not read, recognised only so that a refusal can name its cause.

use super::cursor::{first_line, words};
use super::passage::Feature;
use super::unreadable::excerpt;
use super::vocabulary::{COSTS, DIRECTIONS, PIECES, VERBS, is_any};
use super::{Attempt, Reading, Turn, Unreadable};
use crate::input::spelling::WRAPPERS;
use crate::puzzle::Cell;

/// A cause is sought in so many bytes at the head of a text.
const SAMPLE: usize = 1 << 14;

fn sample(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE)]
}

/// Words, numbers and symbols, with their hyphens.
fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| c.is_whitespace() || WRAPPERS.contains(&c) || ",;:|>→".contains(c))
        .filter(|token| !token.is_empty())
}

/// What `solve --trace` prints has boards and pairs, but goes back and forth.
pub(super) fn refuse_search_tree(text: &str) -> Result<(), Unreadable> {
    let is_tree =
        first_line(text).ends_with("  START") && ["✓ SOLUTION", "✗ DEAD END"].iter().any(|mark| text.contains(mark));
    if is_tree { Err(Unreadable::SearchTree) } else { Ok(()) }
}

/// Refuses a list of numbers that has the plain feature of something other than cells.
pub(super) fn refuse_other_numbers(reading: &Reading) -> Result<(), Unreadable> {
    let Some(feature) = reading.numbers() else { return Ok(()) };
    let (text, puzzle) = (sample(reading.text()), reading.attempt().puzzle);
    let numbers =
        || reading.turns().filter_map(|turn| if let Turn::Source(number) = turn { Some(number) } else { None });
    if text.contains('\n')
        && let Some(row) = row_of_other_boards(text)
    {
        return Err(Unreadable::OtherBoards(excerpt(row)));
    }
    let negatives = if text.contains('-') { numbers().filter(|&number| number < 0).count() } else { 0 };
    let are_short = || numbers().all(|number| number.unsigned_abs() <= puzzle.rules().longest() as u64);
    if negatives > 1 || (negatives == 1 && numbers().nth(1).is_some() && are_short()) {
        return Err(Unreadable::Costs);
    }
    let count_first = text.split_once('\n').filter(|(_, rest)| first_line(rest).trim().contains(' '));
    if count_first
        .and_then(|(count, _)| count.trim().parse().ok())
        .is_some_and(|count: usize| count == numbers().count() - 1)
    {
        return Err(Unreadable::CountFirst);
    }
    let counts_rows = || numbers().nth(5).is_some() && numbers().step_by(2).zip(1..).all(|(number, row)| number == row);
    if feature == Feature::InTwos && counts_rows() && puzzle.start().count(Cell::Gap) == 1 {
        return Err(Unreadable::NumberedRows);
    }
    Ok(())
}

/// Why a text has no list, if it seems to be in a notation that is not read.
pub(super) fn cause(attempt: &Attempt) -> Option<Unreadable> {
    let text = sample(&attempt.text);
    let twice = |is_one: fn(&&str) -> bool| tokens(text).filter(is_one).nth(1).map(excerpt);
    row_of_other_boards(text)
        .map(|row| Unreadable::OtherBoards(excerpt(row)))
        .or_else(|| twice(is_an_action).or_else(|| planned_step(text)).map(Unreadable::ActionNames))
        .or_else(|| twice(is_a_name).or_else(|| numbered_piece(text)).map(Unreadable::NamedPieces))
        .or_else(|| words(text).any(|word| COSTS.contains(&word)).then_some(Unreadable::Costs))
        .or_else(|| letter_word(text).map(Unreadable::LetterWord))
}

/// A line whose next is the same but for two things that change places.
fn row_of_other_boards(text: &str) -> Option<&str> {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).map(|line| line.rsplit(':').next().unwrap_or(line));
    let differ_by_a_swap = |(line, next): &(&str, &str)| {
        let cells = |line: &'_ str| -> Vec<String> {
            match tokens(line).nth(1) {
                Some(_) => tokens(line).map(String::from).collect(),
                None => line.trim().chars().map(String::from).collect(),
            }
        };
        let (before, after) = (cells(line), cells(next));
        let changed: Vec<_> = before.iter().zip(&after).filter(|(x, y)| x != y).collect();
        let is_long_enough = before.len() > 3 || line.contains(['_', '.']);
        is_long_enough && before.len() == after.len() && matches!(changed[..], [(a, b), (c, d)] if a == d && b == c)
    };
    lines.clone().zip(lines.skip(1)).find(differ_by_a_swap).map(|(line, _)| line)
}

/// As `SLIDE-RIGHT` and `jump_left` are.
fn is_an_action(token: &&str) -> bool {
    token.contains(['-', '_']) && words(token).count() > 1 && words(token).any(|word| VERBS.contains(&word))
}

/// A line of a plan, such as `(slide f1 p1 p2)`.
fn planned_step(text: &str) -> Option<String> {
    let is_step =
        |line: &&str| line.trim().starts_with('(') && words(line).next().is_some_and(|word| VERBS.contains(&word));
    text.lines().find(is_step).map(excerpt)
}

/// As `F1` and `toad2` are.
fn is_a_name(token: &&str) -> bool {
    let name = token.trim_end_matches(['.', '-']);
    let letters = name.trim_end_matches(|c: char| c.is_ascii_digit());
    !letters.is_empty() && letters.len() < name.len() && letters.chars().all(|c| c.is_alphabetic() || c == '_')
}

fn numbered_piece(text: &str) -> Option<String> {
    let mut neighbours = tokens(text).zip(tokens(text).skip(1));
    let (piece, number) = neighbours.find(|(piece, number)| PIECES.contains(piece) && number.parse::<u32>().is_ok())?;
    Some(format!("{piece} {number}"))
}

/// A line such as `SJS`, `L R R L` or `slide, jump, slide`.
fn letter_word(text: &str) -> Option<String> {
    let is_one = |line: &&str| {
        let letters = words(line).flat_map(str::chars);
        let mut kinds: Vec<_> = letters.clone().collect();
        kinds.sort_unstable();
        kinds.dedup();
        let is_spelt = letters.count() > kinds.len().max(2)
            && kinds.len() <= 4
            && kinds.iter().all(|&c| "ABFHJLMRSTUDW".contains(c));
        let is_told = words(line).count() > 2 && words(line).all(|word| is_any(word, &[VERBS, DIRECTIONS, PIECES]));
        (is_spelt || is_told) && !line.contains(|c: char| c.is_ascii_digit() || c == '_')
    };
    text.lines().map(|line| line.rsplit(':').next().unwrap_or(line)).chain([text]).find(is_one).map(excerpt)
}
