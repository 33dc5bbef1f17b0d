//! A range of N beside its neighbours: other sides, and other rules.

use maud::html;

use super::analysis::{Analysis, MAX_SIDE, Neighbours};
use super::figure::Figure;
use super::measure::Measure;
use super::section::{Outline, Section};
use super::table::table;
use crate::findings::{Design, Findings};
use crate::output::chart::Unit;
use crate::output::{rows, statement};
use crate::{Column, Result, Row};

const SIDES_CHART: &str = "sides";
const PRESETS_CHART: &str = "presets";
const PRESETS_TABLE: &str = "presets.csv";

pub(super) const SIDES: Outline =
    Outline { id: "sides", title: "Unequal sides", compose: sides, charts: &[SIDES_CHART], other_files: &[] };

pub(super) const PRESETS: Outline =
    Outline { id: "rules", title: "Other rules", compose: presets, charts: &[PRESETS_CHART], other_files: &[] };

fn sides(analysis: &Analysis, section: &mut Section) -> Result<()> {
    let Some(Neighbours { sides, .. }) = &analysis.neighbours else { return Ok(()) };
    let Findings { design, hypotheses, .. } = &Findings::of(sides, Column::DEFAULT, &[]);
    section.statements(&statement::of_hypotheses(design, hypotheses));
    let figure = Figure {
        stem: SIDES_CHART,
        title: "Number of solutions, by the size of each side",
        unit: Unit::new("solutions", 0),
        measures: Measure::of_columns(design, &[Column::Solutions], Column::DEFAULT),
        claims: Vec::new(),
    };
    add_with_rows(figure, section, design, sides)
}

fn presets(analysis: &Analysis, section: &mut Section) -> Result<()> {
    let Some(Neighbours { presets: all, .. }) = &analysis.neighbours else { return Ok(()) };
    let largest: Vec<_> =
        all.iter().filter(|row| row.puzzle.start().sides() == (MAX_SIDE, MAX_SIDE)).cloned().collect();
    section.block(html! {
        p {
            "The rules " em { "any-colour" } " let a piece jump its own colour too, " em { "back-slide" } " lets it slide backward, and "
            em { "reversible" } " allows every slide and jump in both directions. These counts are enumerated, for " (MAX_SIDE) " pieces a side."
        }
        (table(&Design::of(&largest), &Vec::from_iter(Column::usual_counts()), PRESETS_TABLE, largest.len()))
    });
    let design = &Design::of(all);
    let figure = Figure {
        stem: PRESETS_CHART,
        title: "Four rule sets side by side",
        unit: Unit::new("boards or moves", 0),
        measures: Measure::of_columns(design, &[Column::States, Column::Edges], Column::DEFAULT),
        claims: Vec::new(),
    };
    add_with_rows(figure, section, design, all)
}

/// These rows are in no other file, so the chart's table has all their columns.
fn add_with_rows(figure: Figure, section: &mut Section, design: &Design, rows: &[Row]) -> Result<()> {
    let stem = figure.stem;
    match figure.draw(design)? {
        Some((chart, _)) => section.chart(stem, chart, rows::to_csv(rows, Column::DEFAULT)?),
        None => Ok(()),
    }
}
