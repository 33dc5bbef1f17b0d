//! Why the puzzles are hard: the moves that lose, how late that shows, and what luck is worth.

use maud::html;

use super::analysis::Analysis;
use super::figure::Figure;
use super::measure::Measure;
use super::section::{Outline, Section};
use super::table;
use crate::findings::Findings;
use crate::output::chart::Unit;
use crate::output::{rows, statement};
use crate::{Column, Result};

const MAX_ROWS_SHOWN: usize = 25;

const LOSING_CHART: &str = "fatal-moves";
const LUCK_CHART: &str = "random-win";
const STRUCTURE_TABLE: &str = "structure.csv";

pub(super) const HARDNESS: Outline = Outline {
    id: "structure",
    title: "What makes it hard",
    compose: hardness,
    charts: &[LOSING_CHART, LUCK_CHART],
    other_files: &[STRUCTURE_TABLE],
};

fn hardness(analysis: &Analysis, section: &mut Section) -> Result<()> {
    // A study that did not ask for these columns has them for its smallest puzzles, in a table of their own.
    let has_own_table = analysis.structure.is_some();
    let rows = analysis.structure.as_deref().unwrap_or(analysis.rows);
    let is_known = |column: &Column| has_own_table || analysis.columns.contains(column);
    let columns: Vec<_> = Column::STRUCTURE.into_iter().filter(is_known).collect();
    if columns.is_empty() {
        return Ok(());
    }
    let findings = Findings::of(rows, &columns, &[]);
    let design = &findings.design;
    section.statements(&statement::of_hardness(design));
    let losing = Figure {
        stem: LOSING_CHART,
        title: "How games are lost",
        unit: Unit::new("moves", 3),
        measures: Measure::of_columns(design, &[Column::FatalMoves, Column::LongestLostPlay], &columns),
        claims: Vec::new(),
    };
    losing.add_to(section, design)?;
    let luck = Figure {
        stem: LUCK_CHART,
        title: "The chance that random moves reach the goal",
        unit: Unit::new("chance", 0),
        measures: Measure::of_columns(design, &[Column::RandomWin], &columns),
        claims: Vec::new(),
    };
    luck.add_to(section, design)?;

    if has_own_table {
        let columns = table::columns(&columns);
        // Nobody asked for these columns, so they are not to bury those that were.
        if design.axes().len() == 1 && design.rule_sets.len() == 1 {
            section.statements(&statement::of_fits(&findings));
        }
        section.block(table::table(design, &columns, STRUCTURE_TABLE, MAX_ROWS_SHOWN));
        section.file(STRUCTURE_TABLE, rows::to_csv(rows, &columns)?);
        if rows.len() < analysis.rows.len() {
            section.block(html! { p.note {
                "These are the " (rows.len()) " smallest of the " (analysis.rows.len()) " puzzles. " code { "--columns" } " counts the same for any."
            } });
        }
    }
    Ok(())
}
