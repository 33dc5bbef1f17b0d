//! Rows as a table on the page.

use maud::{Markup, html};

use crate::text::{grouped, shorten};
use crate::{Column, Row};

/// Longer tables, and longer values, are whole in their files only.
const MAX_ROWS: usize = 1000;
const MAX_CHARACTERS: usize = 66;

/// `file` is the CSV that holds the same.
pub(super) fn table(rows: &[Row], columns: &[Column], file: &str) -> Markup {
    // What the name already tells goes last, so that the counts show without scrolling.
    let mut columns = columns.to_vec();
    let identity = [Column::Start, Column::Goal, Column::A, Column::B, Column::Gaps, Column::Rules, Column::Engine];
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
            "An empty cell is undefined or was not established. " a href=(file) { (file) } " has every value in full."
        }
    }
}
