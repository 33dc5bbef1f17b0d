//! `index.html`: one page that needs no script and no network.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Origin;
use super::section::{Section, statements};
use crate::output::statement::Statement;
use crate::text::{grouped, shorten};
use crate::{Column, Row};

/// Longer tables, and longer values, are whole in `counts.csv` only.
const MAX_ROWS: usize = 1000;
const MAX_CHARACTERS: usize = 66;

const TITLE: &str = "Toads and Frogs, counted exactly";

pub(super) fn render(
    rows: &[Row],
    columns: &[Column],
    findings: &[Statement],
    sections: &[Section],
    origin: &Origin,
) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (TITLE) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { main {
                h1 { (TITLE) }
                p.lead {
                    "Two sides must change places, as from " code { "AAA_BBB" } " to " code { "BBB_AAA" } ". Under the "
                    "classic rules a piece moves only forward, by sliding into the gap or jumping one piece of the other colour. "
                    "A row has a pieces on the left and b on the right, or N on both."
                }
                @if let Some((read, files)) = &origin.read {
                    p.note {
                        @if *read == rows.len() { "The rows of this report" } @else { (grouped(read)) " of these " (grouped(rows.len())) " rows" }
                        " were read from " (shorten(&files.join(", "), 300)) ", and not counted again."
                    }
                }
                @if let Some(cause) = &origin.stopped {
                    p.warning {
                        strong { "This report is incomplete. " }
                        "It holds the " (rows.len()) " of " (origin.planned) " puzzles that were finished, "
                        "and may lack sections: " (cause) "."
                    }
                }
                section #findings {
                    h2 { "Findings" }
                    (statements(findings))
                    p.note {
                        em { "Enumerated" } " means that every board was visited, " em { "proved" } " that a checked automaton "
                        "covers every size, and " em { "fitted" } " that a formula matches many exact terms but has no proof."
                    }
                }
                nav { @for section in sections { a href={ "#" (section.id) } { (section.title) } } a href="#counts" { "All counts" } }
                @for section in sections {
                    section id=(section.id) { h2 { (section.title) } @for block in &section.blocks { (block) } }
                }
                section #counts { h2 { "All counts" } (table(rows, columns)) }
                footer { "Made by frogswap " (env!("CARGO_PKG_VERSION")) " with " code { (origin.command) } }
            } }
        }
    };
    page.into_string() + "\n"
}

fn table(rows: &[Row], columns: &[Column]) -> Markup {
    // What the name already tells goes last, so that the counts show without scrolling.
    let mut columns = columns.to_vec();
    let identity = [Column::Start, Column::Goal, Column::A, Column::B, Column::Gaps, Column::Rules];
    columns.sort_by_key(|column| identity.contains(column));
    let value = |column: &Column, row: &Row| shorten(&row.text(*column), MAX_CHARACTERS);
    let class = |column: &Column| column.is_text().then_some("text");
    html! {
        div.scroll { table {
            thead { tr { @for column in &columns { th class=[class(column)] { (column.name().replace('_', " ")) } } } }
            tbody {
                @for row in rows.iter().take(MAX_ROWS) {
                    tr { @for column in &columns { td class=[class(column)] { (value(column, row)) } } }
                }
            }
        } }
        p.note {
            @if rows.len() > MAX_ROWS { "These are the first " (grouped(MAX_ROWS)) " of " (grouped(rows.len())) " rows. " }
            "An empty cell is undefined or was not established. " a href="counts.csv" { "counts.csv" } " has every value in full."
        }
    }
}
