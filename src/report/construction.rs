//! How many moves the shortest solutions of grids save on Rouse Ball's construction.

use std::collections::{BTreeMap, BTreeSet};

use maud::{Markup, html};

use super::analysis::Analysis;
use super::figure::{EXCESS_DIGITS, Figure};
use super::measure::Measure;
use super::section::{Outline, Section, scrolling};
use crate::engine::Bounds;
use crate::findings::{Design, Hypothesis, Number};
use crate::output::chart::Unit;
use crate::output::math::Math;
use crate::puzzle::balls_moves;
use crate::{Result, Row};

const CHART: &str = "saving";

pub(super) const SAVING: Outline = Outline {
    id: "saving",
    title: "The saving on Ball’s construction",
    compose: saving,
    charts: &[CHART],
    other_files: &[],
};

fn saving(analysis: &Analysis, section: &mut Section) -> Result<()> {
    if analysis.findings.evidence(Hypothesis::ConstructionIsShortest).is_none() {
        return Ok(());
    }
    let grids: Vec<_> = analysis.rows.iter().filter(|row| balls_moves(&row.puzzle).is_some()).cloned().collect();
    let saved =
        |row: &Row| Some(Number::whole(i128::from(balls_moves(&row.puzzle)?) - i128::from(row.counts.min_moves?)));
    let line = |cells| {
        let factor = |sign, number| Math::name(cells).spaced(sign, Math::number(number)).in_brackets();
        Math::Row(vec![factor("−", 1), factor("+", 3)]).over(Math::number(4))
    };
    let formula = line("c").spaced("+", Math::name("c").tight("·", line("r")));
    section.block(html! {
        p {
            "The construction in Rouse Ball’s book, which he credits to Lucas, solves the middle row as a classic puzzle, and each column as another when the gap first "
            "enters it. With one gap, r rows and c columns it takes " (formula.to_mathml()) " moves. A shortest solution may take fewer."
        }
        div.beside {
            (by_rows_and_columns("Moves saved", &grids, saving_bounds))
            (by_rows_and_columns("Fewest moves", &grids, Row::bounds))
        }
    });
    let design = &Design::of(&grids);
    let meaning = "The saving is the length of Ball’s construction minus the fewest moves.";
    let figure = Figure {
        stem: CHART,
        title: SAVING.title,
        unit: Unit::new("moves saved", EXCESS_DIGITS),
        measures: vec![Measure {
            meaning,
            ..Measure::new("moves saved", design, saved).bounded_by(design, saving_bounds)
        }],
        claims: Vec::new(),
    };
    figure.add_to(section, design)
}

/// The more moves a solution takes, the fewer it saves.
fn saving_bounds(row: &Row) -> Bounds {
    let (moves, saved) = (row.bounds(), |moves: Option<u64>| balls_moves(&row.puzzle)?.checked_sub(moves?));
    Bounds { at_least: saved(moves.at_most), at_most: saved(moves.at_least) }
}

/// A grid that the study lacks has an empty cell, and one that was not finished has its bounds, or else a question mark.
fn by_rows_and_columns(caption: &str, grids: &[Row], value: impl Fn(&Row) -> Bounds) -> Markup {
    let mut cells = BTreeMap::<_, BTreeMap<_, _>>::new();
    for row in grids {
        let (start, bounds) = (row.puzzle.start(), value(row));
        let text = if bounds == Bounds::default() { "?".into() } else { bounds.to_string() };
        cells.entry(start.height()).or_default().insert(start.width(), text);
    }
    let widths = BTreeSet::from_iter(cells.values().flat_map(BTreeMap::keys));
    scrolling(
        caption,
        &html! { table {
            caption { (caption) }
            tr { th scope="col" { "rows ↓ columns →" } @for width in &widths { th scope="col" { (width) } } }
            @for (height, line) in &cells {
                tr { th scope="row" { (height) } @for width in &widths { td { (line.get(width).map_or("", String::as_str)) } } }
            }
        } },
    )
}
