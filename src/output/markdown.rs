//! The cells of a table in GitHub's Markdown.

use crate::{Column, Row};

/// GitHub takes this many hexadecimal digits for a commit.
const SHORTEST_HASH: usize = 7;

pub(super) fn cell(row: &Row, column: Column) -> String {
    match column {
        Column::Name => escaped(row.puzzle.name()),
        Column::Start | Column::Goal => format!("`{}`", row.text(column)),
        _ => row.text(column),
    }
}

pub(super) fn line(cells: &[String]) -> String {
    format!("| {} |", cells.join(" | "))
}

/// Text that makes no markup, link, formula or new cell.
fn escaped(text: &str) -> String {
    // GitHub finds its links and emoji after it has undone the escapes, but never within code.
    if may_be_linked(text) {
        let longest_run = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
        return format!("{0} {1} {0}", "`".repeat(longest_run + 1), text.replace('|', "\\|"));
    }
    let mark = |character| "\\`*_[]<>|&~^$".contains(character).then_some('\\');
    text.chars().flat_map(|character| mark(character).into_iter().chain([character])).collect()
}

/// Whether a text may hold an address, a mention, an emoji, an issue or a commit.
fn may_be_linked(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let is_hash = |word: &str| word.len() >= SHORTEST_HASH && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    ["@", ":", "#", "www.", "gh-"].iter().any(|sign| text.contains(sign))
        || text.split(|character: char| !character.is_alphanumeric()).any(is_hash)
}
