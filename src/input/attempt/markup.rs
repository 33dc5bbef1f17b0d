//! Drops what is no part of an answer: reasoning in tags, struck text, comments, quotes, colours, Markdown and LaTeX.

use std::sync::LazyLock;

use super::patterns::Patterns;
use crate::input::symbols::{Symbols, fold};
use crate::{Board, Cell};

#[derive(Clone, Copy)]
enum Markup {
    /// It stands for this text.
    Means(&'static str),
    /// It is an empty cell between two signs, of which the second may begin the next cell.
    BlankCell,
    /// All before it was reasoning, whose opening tag was in the prompt.
    EndOfReasoning,
}

static MARKUP: LazyLock<Patterns<Markup>> = LazyLock::new(|| {
    use Markup::{BlankCell, EndOfReasoning, Means};
    let table = [
        (Means("\n\n"), r"<{REASONING}>(?s:.)*?(?:</{REASONING}>|\z)"),
        (EndOfReasoning, r"</{REASONING}>"),
        (Means(""), r"~~[^~\n]*~~|<del>[^<]*</del>|\x1b\[[0-9;]*m"),
        (Means("! ANSWER: "), r"<(?:final_)?answer>|<solution>|\\boxed\{"),
        (Means(""), r"</?(?:b|i|em|strong|code)>"),
        (Means("! "), r"</[a-z][a-z_]*>"),
        (Means("\n"), r"<[a-z][a-z_]*(?: ?/)?>|\\\\|\r\n?"),
        (Means("→"), r"\\(?:to|mapsto|(?:long)?rightarrow)\b|⇒|⟶|➔|➡"),
        (Means("..."), r"\\[lcv]?dots\b"),
        (Means("_"), r"\\_|\\square\b"),
        (Means(""), r"[ \t](?:#[^0-9\n]|//).*"),
        (Means(" "), r"\\[\[\](),;:! ]|\\q?quad\b|&|\t"),
        (Means(""), r"\\(?:begin|end)\{[a-z*]+\}(?:\{[clr|]+\})?|\\[a-z]+\{?"),
        (Means(","), r",\s*\n#[^#].*"),
        // These are the rules of a table or of a drawn box.
        (Means(""), r"^ *(?:[|+][-|+: ]*-[-|+: ]*[|+]|(?u-i:[─-╿]*[─━═][─-╿]*)) *\r?\n"),
        (BlankCell, r"[\[(,] *{QUOTE} ?{QUOTE} *[,\])]|\[ \]|\| *\||│ +│"),
        (Means(""), r"```[a-z]*$|\*\*|[`$]|{QUOTE}"),
    ];
    let parts = [
        ("{REASONING}", "think|thinking|thought|reasoning|reflection|scratchpad|analysis"),
        ("{QUOTE}", r#"['"]|‘|’|“|”"#),
    ];
    Patterns::new(&table, &parts)
});

/// The text, folded and without its markup. A sign that is a symbol in use, or a wall of the start, stays.
pub(super) fn strip(text: &str, start: &Board, symbols: Option<&Symbols>) -> String {
    let text = fold(text);
    let wall = (start.count(Cell::Wall) > 0).then_some("#");
    let kept: String =
        symbols.iter().flat_map(|symbols| symbols.iter()).map(|(symbol, _)| symbol).chain(wall).collect();
    let (mut plain, mut copied) = (String::with_capacity(text.len()), 0);
    let is_plain = |rest: &[u8]| rest[0].is_ascii_alphanumeric() || matches!(rest, [b' ', b' ' | b'0'..=b'Z', ..]);
    MARKUP.scan(&text, is_plain, |markup, span| {
        let found = &text[span.clone()];
        let first = found.chars().next().unwrap_or_default();
        if !found.ends_with('>') && found.trim_start().starts_with(|c| kept.contains(c)) {
            return first.len_utf8();
        }
        plain.push_str(&text[copied..span.start]);
        copied = span.end;
        match markup {
            Markup::Means(meaning) => plain.push_str(meaning),
            Markup::BlankCell => {
                plain.extend([first, '_']);
                copied = text.floor_char_boundary(span.end - 1);
            }
            Markup::EndOfReasoning => plain.clear(),
        }
        copied - span.start
    });
    plain + &text[copied..]
}
