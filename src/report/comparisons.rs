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
use crate::{Column, Result};

const SIDES_CHART: &str = "sides";
const SIDES_TABLE: &str = "sides.csv";
const PRESETS_CHART: &str = "presets";
const PRESETS_TABLE: &str = "presets.csv";

pub(super) const SIDES: Outline = Outline {
    id: "sides",
    title: "Unequal sides",
    compose: sides,
    pictures: &[SIDES_CHART],
    other_files: &[SIDES_TABLE],
};

pub(super) const PRESETS: Outline = Outline {
    id: "rules",
    title: "Other rules",
    compose: presets,
    pictures: &[PRESETS_CHART],
    other_files: &[PRESETS_TABLE],
};

fn sides(analysis: &Analysis, section: &mut Section) -> Result<()> {
    let Some(Neighbours { sides, .. }) = &analysis.neighbours else { return Ok(()) };
    let Findings { design, hypotheses, .. } = &Findings::of(sides, Column::DEFAULT, &[]);
    section.statements(&statement::of_hypotheses(design, hypotheses));
    section.file(SIDES_TABLE, rows::to_csv(sides, Column::DEFAULT)?);
    let figure = Figure {
        stem: SIDES_CHART,
        title: "Number of solutions, by the size of each side",
        unit: Unit::new("solutions", 0),
        measures: Measure::of_columns(design, &[Column::Solutions], Column::DEFAULT),
        claims: Vec::new(),
    };
    figure.add_to(section, design, SIDES_TABLE)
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
    section.file(PRESETS_TABLE, rows::to_csv(all, Column::DEFAULT)?);
    let design = &Design::of(all);
    let figure = Figure {
        stem: PRESETS_CHART,
        title: "Four rule sets side by side",
        unit: Unit::new("boards or moves", 0),
        measures: Measure::of_columns(design, &[Column::States, Column::Edges], Column::DEFAULT),
        claims: Vec::new(),
    };
    figure.add_to(section, design, PRESETS_TABLE)
}
