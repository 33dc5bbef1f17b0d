//! A study beside its neighbours: other sides, and other rules.

use std::collections::{BTreeMap, BTreeSet};

use maud::html;

use super::section::{Picture, Section, statements};
use crate::output::chart::{Axis, Look, Panel, Series, heat_map, plot};
use crate::output::{rows, statement};
use crate::puzzle::Cell;
use crate::text::grouped;
use crate::{BigUint, Census, Engine, Puzzle, Resources, Result, Rules, count};

/// The neighbours go up to this many pieces a side.
const MAX_SIDE: usize = 6;

/// The preset of a study that is a range of N on one-gap rows. Only such a study gets neighbours.
fn preset_of_range(rows: &[Census]) -> Option<Rules> {
    let rules = rows[0].puzzle.rules();
    let belongs = |row: &Census| row.puzzle.rules() == rules && row.puzzle.one_gap_sides().is_some_and(|(a, b)| a == b);
    (rows.len() > 1 && rules.preset_name().is_some() && rows.iter().all(belongs)).then_some(rules)
}

fn count_row(a: usize, b: usize, rules: Rules, resources: &Resources) -> Result<Census> {
    count(&Puzzle::row(a, b, 1, rules)?, Engine::Graph, resources)
}

/// The heat map of a study over both sides, or of the small sides around a range of N.
pub(super) fn sides(rows: &[Census], resources: &Resources) -> Result<Option<Section>> {
    let mut section = Section::new("sides", "Unequal sides");
    let neighbours;
    let (rows, table) = if let Some(rules) = preset_of_range(rows) {
        let grid = (1..=MAX_SIDE).flat_map(|a| (1..=MAX_SIDE).map(move |b| (a, b)));
        neighbours = grid.map(|(a, b)| count_row(a, b, rules, resources)).collect::<Result<Vec<_>>>()?;
        section =
            section.block(statements(&statement::of_study(&neighbours))).file("sides.csv", rows::to_csv(&neighbours)?);
        (&neighbours[..], "sides.csv")
    } else {
        (rows, "counts.csv")
    };

    // One map holds one kind of row: that of the first.
    let kind = |row: &Census| (row.puzzle.rules(), row.puzzle.start().count(Cell::Gap));
    let standard = rows.iter().filter_map(|row| Some((row, row.puzzle.standard_sides()?, row.solutions.as_ref()?)));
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

pub(super) fn presets(rows: &[Census], resources: &Resources) -> Result<Option<Section>> {
    if preset_of_range(rows).is_none() {
        return Ok(None);
    }
    let puzzles = Rules::PRESETS.iter().flat_map(|&(_, rules)| (1..=MAX_SIDE).map(move |n| (n, rules)));
    let all = puzzles.map(|(n, rules)| count_row(n, n, rules, resources)).collect::<Result<Vec<_>>>()?;

    let panel = |unit, value: fn(&Census) -> &BigUint| {
        let looks = [Look::DISC, Look::SQUARE, Look::TRIANGLE, Look::DIAMOND];
        let series = all.chunks(MAX_SIDE).zip(looks).map(|(rows, look)| {
            let points = rows.iter().zip(1..).map(|(row, n)| (f64::from(n), Some(value(row).into()))).collect();
            Series { name: rows[0].puzzle.rules().to_string(), look, points, line: true, markers: true }
        });
        Panel::new(Axis::whole("N, pieces a side", 1, MAX_SIDE as u64), unit, 0, series.collect())
    };
    let chart =
        plot("Four rule sets side by side", &[panel("states", |row| &row.states), panel("edges", |row| &row.edges)])?;

    let columns = ["states", "edges", "dead_ends", "solvable_states", "min_moves", "shortest_solutions", "solutions"]
        .map(rows::column);
    let in_prose = |value: String| if value.starts_with(|c: char| c.is_ascii_digit()) { grouped(value) } else { value };
    let table = html! {
        p {
            em { "any-colour" } " lets a piece jump its own colour too, " em { "back-slide" } " lets it slide backward, and "
            em { "reversible" } " allows every slide and jump in both directions. These counts are enumerated."
        }
        div.scroll { table {
            tr { th.text { "N = " (MAX_SIDE) } @for column in columns.iter().flatten() { th { (column.name.replace('_', " ")) } } }
            @for row in all.iter().skip(MAX_SIDE - 1).step_by(MAX_SIDE) {
                tr {
                    td.text { (row.puzzle.rules()) }
                    @for column in columns.iter().flatten() { td { (in_prose((column.value)(row).unwrap_or_default())) } }
                }
            }
        } }
    };
    let section = Section::new("rules", "Other rules").block(table).file("presets.csv", rows::to_csv(&all)?);
    let caption = "Reachable boards and moves under each preset. Where two agree, one marker lies inside the other.";
    section.figure("presets", Picture::Chart(chart), caption, &["presets.csv"]).map(Some)
}
