//! A range of N beside its neighbours: other sides, and other rules.

use maud::html;

use super::analysis::{Analysis, MAX_SIDE, Neighbours};
use super::figure::{Figure, Measure};
use super::layout::FigureLayout;
use super::section::{Section, statements};
use crate::findings::{Design, Findings};
use crate::output::chart::Unit;
use crate::output::{rows, statement};
use crate::text::grouped;
use crate::{Column, Result};

pub(super) fn sides(analysis: &Analysis) -> Result<Option<Section>> {
    let Some(Neighbours { sides, .. }) = &analysis.neighbours else { return Ok(None) };
    let Findings { design, hypotheses, .. } = &Findings::of(sides, Column::DEFAULT, &[]);
    let figure = Figure {
        title: "Solutions by the sizes of the sides".into(),
        unit: Unit::new("solutions", 0),
        measures: vec![Measure::of_column("solutions", design, Column::Solutions)],
        curves: Vec::new(),
    };
    let section = Section::new("sides", "Unequal sides")
        .block(statements(&statement::of_hypotheses(design, hypotheses)))
        .file("sides.csv", rows::to_csv(sides, Column::DEFAULT)?);
    let caption = "Solutions of the row with a A’s, one gap and b B’s.";
    Ok(figure.draw(design, &FigureLayout::of(design))?.map(|svg| section.chart("sides", svg, caption, &["sides.csv"])))
}

pub(super) fn presets(analysis: &Analysis) -> Result<Option<Section>> {
    let Some(Neighbours { presets: all, .. }) = &analysis.neighbours else { return Ok(None) };
    let design = &Design::of(all);
    let figure = Figure {
        title: "Four rule sets side by side".into(),
        unit: Unit::new("boards or moves", 0),
        measures: [Column::States, Column::Edges]
            .map(|column| Measure::of_column(column.name(), design, column))
            .into(),
        curves: Vec::new(),
    };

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
    Ok(figure
        .draw(design, &FigureLayout::of(design))?
        .map(|svg| section.chart("presets", svg, caption, &["presets.csv"])))
}
