//! The cells of a LaTeX `tabular` that needs no package.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

use crate::{Column, Row, Value};

/// LaTeX has these only in the font encoding T1, which it loads without being asked but does not select.
#[rustfmt::skip]
const IN_T1: &[(char, &str)] = &[
    ('«', r"\guillemotleft"), ('»', r"\guillemotright"), ('‹', r"\guilsinglleft"), ('›', r"\guilsinglright"),
    ('‚', r"\quotesinglbase"), ('„', r"\quotedblbase"), ('Ð', r"\DH"), ('ð', r"\dh"), ('Þ', r"\TH"), ('þ', r"\th"),
    ('Đ', r"\DJ"), ('đ', r"\dj"), ('Ŋ', r"\NG"), ('ŋ', r"\ng"), ('˛', r"\k{}"), ('Ą', r"\k{A}"), ('ą', r"\k{a}"),
    ('Ę', r"\k{E}"), ('ę', r"\k{e}"), ('Į', r"\k{I}"), ('į', r"\k{i}"), ('Ų', r"\k{U}"), ('ų', r"\k{u}"),
    ('Ǫ', r"\k{O}"), ('ǫ', r"\k{o}"),
];

/// It has these only in formulas.
#[rustfmt::skip]
const IN_FORMULAS: &[(char, &str)] = &[
    ('α', r"\alpha"), ('β', r"\beta"), ('γ', r"\gamma"), ('δ', r"\delta"), ('ε', r"\varepsilon"), ('ζ', r"\zeta"),
    ('η', r"\eta"), ('θ', r"\theta"), ('ι', r"\iota"), ('κ', r"\kappa"), ('λ', r"\lambda"), ('μ', r"\mu"),
    ('ν', r"\nu"), ('ξ', r"\xi"), ('π', r"\pi"), ('ρ', r"\rho"), ('ς', r"\varsigma"), ('σ', r"\sigma"),
    ('τ', r"\tau"), ('υ', r"\upsilon"), ('φ', r"\varphi"), ('χ', r"\chi"), ('ψ', r"\psi"), ('ω', r"\omega"),
    ('Γ', r"\Gamma"), ('Δ', r"\Delta"), ('Θ', r"\Theta"), ('Λ', r"\Lambda"), ('Ξ', r"\Xi"), ('Π', r"\Pi"),
    ('Σ', r"\Sigma"), ('Υ', r"\Upsilon"), ('Φ', r"\Phi"), ('Ψ', r"\Psi"), ('Ω', r"\Omega"), ('≤', r"\leq"),
    ('≥', r"\geq"), ('≠', r"\neq"), ('≈', r"\approx"), ('≡', r"\equiv"), ('∞', r"\infty"), ('↔', r"\leftrightarrow"),
    ('⇒', r"\Rightarrow"), ('⇐', r"\Leftarrow"), ('⇔', r"\Leftrightarrow"), ('∈', r"\in"), ('∑', r"\sum"),
    ('√', r"\surd"), ('∘', r"\circ"), ('⋅', r"\cdot"), ('−', r"-"), ('′', r"'"),
];

/// Of the Latin letters and signs up to `ž`, it lacks only these.
const LACKING_LATIN: &str = "ĦħĸĿŀŉŦŧ";

/// Beyond those, pdflatex of TeX Live 2022 sets these as they are typed.
const SET_AS_TYPED: &str = "ƒǍǎǏǐǑǒǓǔǢǣǦǧǨǩǰǴǵȘșȚțȲȳḂḃḍḞḟḠḡḥḰḱḷṃṅṇṛṣṭẎẏẐẑẞỲỳ‐‑‒–—―‖‘’“”†‡•…‰€℃№™←↑→↓◦◯♪⟨⟩";

pub(super) fn cell(row: &Row, column: Column) -> String {
    match (column, row.get(column)) {
        (Column::Start | Column::Goal, _) => format!("\\texttt{{{}}}", escaped(&row.text(column))),
        (_, Some(Value::Infinite)) => "$\\infty$".into(),
        _ => escaped(&row.text(column)),
    }
}

pub(super) fn line(cells: &[String]) -> String {
    cells.join(" & ") + " \\\\"
}

/// Text that prints as it reads, in the default font encoding too.
pub(super) fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.nfc() {
        match character {
            '&' | '%' | '$' | '#' | '_' | '{' | '}' => escaped.extend(['\\', character]),
            '\\' => escaped += "\\textbackslash{}",
            '^' => escaped += "\\textasciicircum{}",
            '~' => escaped += "\\textasciitilde{}",
            '<' => escaped += "\\textless{}",
            '>' => escaped += "\\textgreater{}",
            '|' => escaped += "\\textbar{}",
            '`' => escaped += "\\textasciigrave{}",
            '\'' => escaped += "\\textquotesingle{}",
            '"' => escaped += "\\texttt{\"}",
            // At the start of a row, these would be taken for options of the `\\` before it.
            '[' | '*' => escaped.extend(['{', character, '}']),
            // Two of these would be joined into one sign.
            '-' | ',' if escaped.ends_with(character) => escaped.extend(['{', '}', character]),
            _ => match command_for(character) {
                Some(command) => escaped += &command,
                None => escaped.push(character),
            },
        }
    }
    escaped
}

fn command_for(character: char) -> Option<String> {
    let among = |table: &[(char, &'static str)]| table.iter().find(|entry| entry.0 == character).map(|entry| entry.1);
    let in_t1 = among(IN_T1).map(|command| format!("{{\\fontencoding{{T1}}\\selectfont{command}}}"));
    in_t1.or_else(|| among(IN_FORMULAS).map(|command| format!("${command}$")))
}

/// The characters of a text at which pdflatex would stop, unless a package gives it their script.
pub(crate) fn beyond_pdflatex(text: &str) -> BTreeSet<char> {
    let is_set =
        |character| (character <= 'ž' && !LACKING_LATIN.contains(character)) || SET_AS_TYPED.contains(character);
    escaped(text).chars().filter(|&character| !is_set(character)).collect()
}
