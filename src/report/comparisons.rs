//! A study beside its neighbours: other sides, and other rules.

use std::collections::{BTreeMap, BTreeSet};

use maud::html;

use super::analysis::{Analysis, MAX_SIDE, Neighbours};
use super::section::{Picture, Section, statements};
use crate::engine::Finding;
use crate::output::chart::{Axis, Look, Panel, Series, heat_map, plot};
use crate::output::{rows, statement};
use crate::text::grouped;
use crate::{BigUint, Cell, Column, Result, Row};

/// The heat map of a study over both sides, or of the small sides around a range of N.
pub(super) fn sides(analysis: &Analysis) -> Result<Option<Section>> {
    let mut section = Section::new("sides", "Unequal sides");
    let (rows, table) = if let Some(Neighbours { sides, .. }) = &analysis.neighbours {
        let findings: Vec<_> = Finding::all(sides, Column::DEFAULT).iter().map(statement::of_finding).collect();
        section = section.block(statements(&findings)).file("sides.csv", rows::to_csv(sides, Column::DEFAULT)?);
        (&sides[..], "sides.csv")
    } else {
        (analysis.rows, "counts.csv")
    };

    // One map holds one kind of row: that of the first.
    let kind = |row: &Row| (row.puzzle.rules(), row.puzzle.start().count(Cell::Gap));
    let standard =
        rows.iter().filter_map(|row| Some((row, row.puzzle.standard_sides()?, row.counts.solutions.as_ref()?)));
    let Some((first, ..)) = standard.clone().next() else { return Ok(None) };
    let cells: BTreeMap<_, _> = standard
        .filter(|(row, ..)| kind(row) == kind(first))
        .map(|(_, (a, b), count)| ((a as u64, b as u64), count))
        .collect();
    let (a_values, b_values): (BTreeSet<_>, BTreeSet<_>) = cells.keys().copied().unzip();
    if a_values.len() < 2 || b_values.len() < 2 || cells.keys().all(|(a, b)| a == b) {
        return Ok(None);
    }
    let (rules, gaps) = kind(first);
    let caption = format!(
        "Solutions of the row with a A’s, {} and b B’s, under the rules {rules}.",
        crate::text::counted(gaps, "gap")
    );
    section
        .figure("sides", Picture::Chart(heat_map("Solutions by the sizes of the sides", &cells)?), &caption, &[table])
        .map(Some)
}

pub(super) fn presets(analysis: &Analysis) -> Result<Option<Section>> {
    let Some(Neighbours { presets: all, .. }) = &analysis.neighbours else { return Ok(None) };
    let panel = |unit, value: fn(&Row) -> Option<&BigUint>| {
        let looks = [Look::DISC, Look::SQUARE, Look::TRIANGLE, Look::DIAMOND];
        let series = all.chunks(MAX_SIDE).zip(looks).map(|(rows, look)| {
            let points = rows.iter().zip(1..).map(|(row, n)| (f64::from(n), value(row).map(Into::into))).collect();
            Series { name: rows[0].puzzle.rules().to_string(), look, points, line: true, markers: true }
        });
        Panel::new(Axis::whole("N, pieces a side", 1, MAX_SIDE as u64), unit, 0, series.collect())
    };
    let chart = plot(
        "Four rule sets side by side",
        &[panel("states", |row| row.counts.states.as_ref()), panel("edges", |row| row.counts.edges.as_ref())],
    )?;

    let columns = Column::usual_counts();
    let in_prose = |value: String| if value.starts_with(|c: char| c.is_ascii_digit()) { grouped(value) } else { value };
    let table = html! {
        p {
            em { "any-colour" } " lets a piece jump its own colour too, " em { "back-slide" } " lets it slide backward, and "
            em { "reversible" } " allows every slide and jump in both directions. These counts are enumerated."
        }
        div.scroll { table {
            tr { th.text { "N = " (MAX_SIDE) } @for column in &columns { th { (column.name().replace('_', " ")) } } }
            @for row in all.iter().skip(MAX_SIDE - 1).step_by(MAX_SIDE) {
                tr {
                    td.text { (row.puzzle.rules()) }
                    @for column in &columns { td { (in_prose(row.text(*column))) } }
                }
            }
        } }
    };
    let section =
        Section::new("rules", "Other rules").block(table).file("presets.csv", rows::to_csv(all, Column::DEFAULT)?);
    let caption = "Reachable boards and moves under each preset. Where two agree, one marker lies inside the other.";
    section.figure("presets", Picture::Chart(chart), caption, &["presets.csv"]).map(Some)
}
