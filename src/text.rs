//! Small pieces of wording that messages, tables and pictures share.

use std::fmt::Display;

use unicode_segmentation::UnicodeSegmentation;

/// At most `limit` characters, with an ellipsis in the middle for those left out.
pub(crate) fn shorten(text: &str, limit: usize) -> String {
    if text.graphemes(true).nth(limit).is_none() {
        return text.to_owned();
    }
    let head: usize = text.graphemes(true).take(limit / 2).map(str::len).sum();
    let tail: usize = text.graphemes(true).rev().take((limit - 1) / 2).map(str::len).sum();
    format!("{}…{}", &text[..head], &text[text.len() - tail..])
}

/// A whole number for prose: `24,886,673`.
pub(crate) fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// `1 move`, `15 moves`.
pub(crate) fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// `start, goal and rules`.
pub(crate) fn listed(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let words: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match &words[..] {
        [others @ .., last] if !others.is_empty() => format!("{} {conjunction} {last}", others.join(", ")),
        _ => words.concat(),
    }
}
