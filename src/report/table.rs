//! Rows as a table on the page.

use maud::{Markup, html};

use super::section::scrolling;
use crate::findings::{Design, Number};
use crate::output::chart::in_short;
use crate::output::statement::scope;
use crate::store::Layout;
use crate::text::{grouped, shorten};
use crate::{Column, Row};

/// A longer value is whole in its file only.
const MAX_TEXT: usize = 66;
const MAX_DIGITS: usize = 22;

/// The columns of a report that is asked for these. Its rows always tell which puzzle they are about,
/// and which engine counted them, so that the report can be drawn again from its `counts.csv`.
pub(crate) fn columns(asked: &[Column]) -> Vec<Column> {
    let is_needed = |column: Column| match column {
        Column::Engine => asked.iter().any(|column| column.settled_by().is_some()),
        _ => [Column::Name, Column::Start, Column::Goal, Column::Rules].contains(&column),
    };
    Column::all().filter(|&column| asked.contains(&column) || is_needed(column)).collect()
}

/// The page tells of stopped rows, and leaves out `solvable` where the solutions say as much.
pub(crate) fn columns_of_the_page(columns: &[Column], rows: &[Row]) -> Vec<Column> {
    let mut shown = columns.to_vec();
    if columns.iter().any(|&column| column != Column::Solvable && column.seeks_solutions()) {
        shown.retain(|&column| column != Column::Solvable);
    }
    for column in rows.iter().flat_map(Layout::columns_on_the_stop_of) {
        if !shown.contains(&column) {
            shown.push(column);
        }
    }
    shown
}

/// `file` is the CSV that holds the same, and any rows past `max_rows`.
pub(super) fn table(design: &Design, columns: &[Column], file: &str, max_rows: usize) -> Markup {
    // The solutions come first and what the name already tells comes last, so that a phone shows what matters.
    let first = [
        Column::Stopped,
        Column::Solutions,
        Column::MinMoves,
        Column::MinMovesAtLeast,
        Column::MinMovesAtMost,
        Column::ShortestSolutions,
        Column::MinCost,
        Column::CheapestSolutions,
    ];
    let mut columns: Vec<_> = columns.iter().copied().filter(|&column| column != Column::Name).collect();
    columns.sort_by_key(|column| {
        (first.iter().position(|one| one == column).unwrap_or(first.len()), !column.is_counted(), column.is_text())
    });
    let class = |column: &Column| column.is_text().then_some("text");
    let cells = html! { table {
        thead { tr {
            th scope="col" { "name" }
            @for column in &columns { th scope="col" class=[class(column)] { (column.name().replace('_', " ")) } }
        } }
        tbody {
            @for point in design.points.iter().take(max_rows) { tr {
                th scope="row" { div { (scope::name(design, point)) } }
                @for column in &columns { td class=[class(column)] { (cell(point.row, *column)) } }
            } }
        }
    } };
    html! {
        (scrolling(&format!("The table of {file}"), &cells))
        p.note {
            @if design.points.len() > max_rows { "These are the first " (grouped(max_rows)) " of " (grouped(design.points.len())) " rows. " }
            "A question mark stands for a count that was not made, and ≈ marks a rounded number. "
            a href=(file) { (file) } " has every value in full."
        }
    }
}

/// A number is rounded and never cut, which would make another number of it.
fn cell(row: &Row, column: Column) -> String {
    match Number::of(row, column) {
        Some(Number::NoSolution) | None => shorten(&row.text_to_show(column), MAX_TEXT),
        Some(number) => in_short(&number, if column == Column::RandomWin { MAX_DIGITS / 2 } else { MAX_DIGITS }),
    }
}
