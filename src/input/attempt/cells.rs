//! Moves as source cells, which have to be told from the other numbers in a text.

use super::{CLOSERS, Found, OPENERS, QUOTES, Step, after_comments, begins_with_a_number, integer};
use crate::text::shorten;

/// Words that announce the answer, and weaker ones that only set a list apart from earlier ones.
const FINAL: [&str; 2] = ["ANSWER", "FINAL"];
const LISTING: [&str; 3] = ["SOLUTION", "MOVES", "SEQUENCE"];
const NOT_MOVES: [&str; 4] = ["BOARD", "STATE", "POSITION", "CONFIGURATION"];

/// The cells of a text that holds nothing else.
pub(super) fn whole(text: &str) -> Option<Found> {
    let bare = text.trim().strip_prefix(OPENERS).and_then(|inside| inside.strip_suffix(CLOSERS)).unwrap_or(text);
    let run = Run::read("", after_separators(bare));
    matches!(after_separators(run.after), "" | ".").then(|| run.steps())
}

/// The last list of cells in prose. After another, it must be marked as a list of moves.
pub(super) fn last_list(text: &str) -> Option<Found> {
    let lists =
        runs(text).filter(|run| run.numbers.len() > 2 || run.is_announced_by(&FINAL) || run.is_announced_by(&LISTING));
    let Some((earlier, last)) = lists.enumerate().last() else {
        return text.contains("[]").then_some(Ok(Vec::new())).filter(|_| !text.contains(char::is_numeric));
    };
    if earlier > 0 && !(last.is_bracketed() || last.is_announced_by(&FINAL) || last.is_announced_by(&LISTING)) {
        return Some(Err("the text has several lists of numbers: put \"Answer:\" before the moves".into()));
    }
    Some(last.steps())
}

/// Cells that are called the answer, which outrank triples before them.
pub(super) fn announced(text: &str) -> Option<Found> {
    runs(text).filter(|run| run.is_announced_by(&FINAL)).last().map(|run| run.steps())
}

/// The runs of two numbers or more, but for those that show a board or a table.
fn runs(mut text: &str) -> impl Iterator<Item = Run<'_>> {
    let all = std::iter::from_fn(move || {
        let digit = text.find(|c: char| c.is_ascii_digit())?;
        let (before, rest) = text.split_at(digit - usize::from(text[..digit].ends_with('-')));
        let run = Run::read(before, rest);
        text = run.after;
        Some(run)
    });
    all.filter(|run| run.numbers.len() > 1 && !run.is_announced_by(&NOT_MOVES) && !run.is_in_a_table())
}

fn after_separators(text: &str) -> &str {
    let is_separator = |c: char| c.is_whitespace() || [',', ';', '→', '*'].contains(&c) || QUOTES.contains(&c);
    let rest = text.trim_start_matches(is_separator);
    let joined = ["->", "AND THEN ", "AND ", "THEN "].iter().find_map(|joint| rest.strip_prefix(joint));
    joined.map_or(rest, |rest| rest.trim_start_matches(is_separator))
}

/// Numbers with only separators between them.
struct Run<'a> {
    /// The text since the run before.
    before: &'a str,
    /// Each with the separator before it.
    numbers: Vec<(&'a str, &'a str)>,
    after: &'a str,
}

impl<'a> Run<'a> {
    fn read(before: &'a str, text: &'a str) -> Self {
        let mut run = Self { before, numbers: Vec::new(), after: text };
        let is_bracketed = run.is_bracketed();
        let follows_words = before.rsplit('\n').next().is_some_and(|line| line.contains(char::is_alphabetic));
        loop {
            let next = after_separators(run.after);
            let next = if is_bracketed { after_separators(after_comments(next)) } else { next };
            let separator = &run.after[..run.after.len() - next.len()];
            // In "N = 2" above a list, and in "8 moves" below it, the number belongs to the words.
            let is_new_line = separator.contains('\n') && !is_bracketed;
            let ends_a_label = is_new_line && run.numbers.len() == 1 && !separator.contains(',') && follows_words;
            if !begins_with_a_number(next) || ends_a_label {
                return Self { after: next, ..run };
            }
            let end = next[1..].find(|c: char| !c.is_ascii_digit() && c != '.').map_or(next.len(), |end| end + 1);
            let (number, rest) = next.split_at(next[..end].trim_end_matches('.').len());
            if is_new_line
                && rest.trim_start_matches([' ', '.', ')']).starts_with(char::is_alphabetic)
                && !run.numbers.is_empty()
            {
                return run;
            }
            run.numbers.push((separator, number));
            run.after = rest;
        }
    }

    fn is_bracketed(&self) -> bool {
        self.before.trim_end().trim_end_matches(QUOTES).ends_with('[')
    }

    /// Whether it is one of several bracketed rows, or follows a colour within its brackets.
    fn is_in_a_table(&self) -> bool {
        let before = self.before.trim_end().trim_end_matches(OPENERS).trim_end();
        let after = self.after.trim_start_matches(CLOSERS);
        before.trim_end_matches(',').ends_with(CLOSERS)
            || after.strip_prefix(',').is_some_and(|rest| rest.trim_start().starts_with(OPENERS))
    }

    /// The last sentence or line with words in it before the numbers.
    fn lead_in(&self) -> &'a str {
        let words = self.before.trim_end_matches(|c: char| !c.is_alphabetic());
        &self.before[words.rfind(['\n', '.']).map_or(0, |end| end + 1)..]
    }

    fn is_announced_by(&self, cues: &[&str]) -> bool {
        cues.iter().any(|cue| self.lead_in().contains(cue))
    }

    fn steps(&self) -> Found {
        let separators = || self.numbers.iter().skip(1).map(|&(separator, _)| separator);
        let is_arrow = |separator: &str| separator.contains(['>', '→']);
        let has_dashes = separators().any(str::is_empty);
        if has_dashes || (separators().any(is_arrow) && (self.numbers.len() == 2 || !separators().all(is_arrow))) {
            return Err(
                "the moves look like pairs of cells: give source cells alone, or triples with the colour".into()
            );
        }
        let next = after_comments(after_separators(self.after));
        let is_elided = next.starts_with("..") || self.before.trim_end_matches([' ', ',']).ends_with("..");
        if is_elided || (self.is_bracketed() && !next.starts_with(']')) {
            return Err("the list of cells breaks off, or holds more than numbers".into());
        }
        let step = |&(_, number): &(&str, &str)| {
            integer(number).map(Step::Source).ok_or_else(|| format!("{} is not a cell", shorten(number, 20)))
        };
        self.numbers.iter().map(step).collect()
    }
}
