//! How many solutions one puzzle has of each length.

use std::collections::BTreeMap;

use super::analysis::Analysis;
use super::layout::caption;
use super::section::{Outline, Section};
use crate::Result;
use crate::engine::{Length, SolutionLengths};
use crate::findings::Design;
use crate::output::chart::{Axis, Look, Magnitude, Panel, Series, Unit, plot};
use crate::output::{export, statement};

const CHART: &str = "lengths";

pub(super) const LENGTHS: Outline =
    Outline { id: "lengths", title: "Solutions by length", compose: lengths, charts: &[CHART], other_files: &[] };

fn lengths(analysis: &Analysis, section: &mut Section) -> Result<()> {
    let Some((row, lengths)) = &analysis.lengths else { return Ok(()) };
    let name = analysis.name_of(row);
    section.statements(&[statement::of_lengths(&name, lengths)]);
    let SolutionLengths::Counted(lengths) = lengths else { return Ok(()) };
    let [shortest, .., longest] = &lengths[..] else { return Ok(()) };

    let counts = BTreeMap::from_iter(lengths.iter().map(|Length { moves, solutions }| (*moves, solutions)));
    let point = |moves| (moves as f64, counts.get(&moves).map(|&solutions| Magnitude::from(solutions)));
    let series = Series::new("solutions", Look::nth(0), (shortest.moves..=longest.moves).map(point).collect());
    let axis = Axis::over("length, in moves", counts.keys().map(|&moves| moves as usize));
    let meaning = "Each point counts the solutions with exactly that many moves.".into();
    let caption =
        caption(&Design::of(std::slice::from_ref(row)), &format!("Solutions of {name} by length"), vec![meaning]);
    let mut csv = Vec::new();
    export::write_lengths(&mut csv, lengths)?;
    section.chart(CHART, plot(caption, &[Panel::new(axis, Unit::new("solutions", 3), vec![series])])?, csv)
}
