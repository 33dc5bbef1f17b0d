//! Why the puzzles are hard: the moves that lose, how late that shows, and what luck is worth.

use maud::html;

use super::analysis::Analysis;
use super::figure::{Figure, Measure};
use super::layout::FigureLayout;
use super::section::{Section, statements};
use super::table::table;
use crate::findings::Findings;
use crate::output::chart::Unit;
use crate::output::{rows, statement};
use crate::{Column, Result};

const MAX_ROWS_SHOWN: usize = 25;

pub(super) fn hardness(analysis: &Analysis) -> Result<Option<Section>> {
    let asked = |column: &Column| analysis.columns.contains(column);
    let mut section = Section::new("structure", "What makes it hard");
    let (rows, file, columns) = match &analysis.structure {
        Some(rows) => (&rows[..], "structure.csv", Column::STRUCTURE.to_vec()),
        None => (analysis.rows, "counts.csv", Column::STRUCTURE.into_iter().filter(asked).collect()),
    };
    let findings = Findings::of(rows, &columns, &[]);
    let design = &findings.design;
    if columns.is_empty() {
        return Ok(None);
    }
    section = section.block(statements(&statement::of_hardness(design)));

    let measures = |all: &[(&str, Column)]| {
        let shown = all.iter().filter(|(_, column)| columns.contains(column));
        Vec::from_iter(shown.map(|&(name, column)| Measure::of_column(name, design, column)))
    };
    let losing = Figure {
        title: "How games are lost".into(),
        unit: Unit::new("moves", 3),
        measures: measures(&[("fatal moves", Column::FatalMoves), ("longest lost play", Column::LongestLostPlay)]),
        curves: Vec::new(),
    };
    let luck = Figure {
        title: "The chance that random moves reach the goal".into(),
        unit: Unit::new("chance", 0),
        measures: measures(&[("chance to win", Column::RandomWin)]),
        curves: Vec::new(),
    };
    let of_losing = "A fatal move is legal, and leaves a board that can be solved for one that cannot. \
                     The longest lost play is the most moves that can follow one.";
    let of_luck = "Each move is chosen uniformly among the legal ones. Puzzles with backward moves are left out.";
    for (stem, figure, caption) in [("fatal-moves", losing, of_losing), ("random-win", luck, of_luck)] {
        if let Some(svg) = figure.draw(design, &FigureLayout::of(design))? {
            section = section.chart(stem, svg, caption, &[file]);
        }
    }

    if analysis.structure.is_some() {
        let columns = super::columns(&columns);
        // Nobody asked for these columns, so they are not to bury those that were.
        if findings.fits.iter().all(|fit| fit.held.is_empty()) {
            section = section.block(statements(&statement::of_fits(&findings)));
        }
        section = section.block(match rows.len() {
            ..=MAX_ROWS_SHOWN => table(rows, &columns, file),
            _ => html! { p.note { a href=(file) { (file) } " has these and the other structure columns." } },
        });
        section = section.file(file, rows::to_csv(rows, &columns)?);
        if rows.len() < analysis.rows.len() {
            section = section.block(html! { p.note {
                "These are the " (rows.len()) " smallest of the " (analysis.rows.len()) " puzzles. " code { "--columns" } " counts the same for any."
            } });
        }
    }
    Ok(Some(section))
}
