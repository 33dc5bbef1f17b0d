//! Finds the symbols in which a text writes out the start.

use super::boards::{is_layout, word_starts};
use crate::input::symbols::{Symbols, gap_rank};
use crate::{Board, Cell};

/// The symbols of whatever has the pattern of the start: in words, in signs, or in signs with a space between.
///
/// A symbol that repeats the one before it begins nothing, which keeps the time linear.
pub(super) fn spellings_of_the_start(text: &str, start: &Board) -> impl Iterator<Item = Symbols> {
    // Most short attempts have no room for two boards, or have only numbers, among which the gap would be 0.
    let may_have_a_gap = text.contains(|c: char| !matches!(c, '1'..='9' | ' ' | ',' | '\n'));
    let text = if may_have_a_gap && text.len() > 2 * start.cells().len() { text } else { "" };
    let mut words = text.split(|c| is_layout(c) || c == '\n').filter(|word| !word.is_empty());
    let mut previous = None;
    let in_words = std::iter::from_fn(move || {
        let from_here = words.clone();
        let word = words.next()?;
        let is_a_repeat = previous.replace(word) == Some(word);
        Some(if is_a_repeat { None } else { spelling(from_here, start) })
    });
    let in_signs = word_starts(text).map(|at| {
        let (before, rest) = text.split_at(at);
        if rest.starts_with(|c| is_layout(c) || c == '/' || c == '\n' || before.trim_end_matches(' ').ends_with(c)) {
            return None;
        }
        let signs = rest.split_inclusive(|_| true).filter(|&sign| sign != "/" && sign != "\n").map(str::trim_ascii);
        spelling(signs.clone(), start).or_else(|| spelling(signs.step_by(2), start))
    });
    in_words.chain(in_signs).flatten()
}

/// The symbols, if the tokens begin with one for each kind of cell in the pattern of the start.
fn spelling<'t>(mut tokens: impl Iterator<Item = &'t str>, start: &Board) -> Option<Symbols> {
    let mut symbols = [None; 4];
    for &cell in start.cells() {
        let token = tokens.next()?;
        let is_new = symbols[cell as usize].is_none() && !symbols.contains(&Some(token));
        if !is_new && symbols[cell as usize] != Some(token) {
            return None;
        }
        symbols[cell as usize] = Some(token);
    }
    let [a, gap, b, _] = symbols;
    let sides: Vec<_> = a.into_iter().chain(b).collect();
    let meanings = [Cell::A, Cell::Gap, Cell::B].into_iter().filter_map(|cell| Some((symbols[cell as usize]?, cell)));
    are_plausible(&sides, gap?, start).then(|| Symbols::new(meanings))
}

/// Without these tests `2 4 5`, `R 0 1` and any word of three letters would be boards. A and B keep their meaning.
fn are_plausible(sides: &[&str], gap: &str, start: &Board) -> bool {
    let numbers = sides.iter().filter(|side| side.parse::<i8>().is_ok()).count();
    let is_punctuation = |side: &&str| side.is_empty() || side.contains(|c| is_layout(c) || ":=_.".contains(c));
    let may_be_a_word = start.cells().len() <= 3 && gap.contains(char::is_alphanumeric) && gap_rank(gap).is_none();
    (numbers == 0 || (numbers == sides.len() && gap == "0"))
        && !sides.iter().any(is_punctuation)
        && !gap.contains(is_layout)
        && !may_be_a_word
        && sides != ["B", "A"]
}
