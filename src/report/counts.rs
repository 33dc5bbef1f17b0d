//! The three main charts: path counts, graph sizes and fewest moves.

use maud::html;

use super::analysis::Analysis;
use super::conjectures::curves_for;
use super::figure::{Figure, Measure};
use super::layout::FigureLayout;
use super::section::Section;
use crate::findings::{Design, Number, Parameter, balls_moves};
use crate::output::chart::Unit;
use crate::output::math::Math;
use crate::output::statement::{self, scope};
use crate::text::grouped;
use crate::{Column, Result, Row};

/// The columns that lead the main charts, on which a conjecture about them is drawn.
pub(super) const LEADING: [Column; 3] = [Column::Solutions, Column::States, Column::MinMoves];

/// Those of these columns that the report has.
fn measures(analysis: &Analysis, columns: &[(&str, Column)]) -> Vec<Measure> {
    let measure = |&(name, column): &(&str, Column)| {
        let is_shown = analysis.columns.contains(&column);
        Measure::new(name, &analysis.findings.design, |row| Number::of(row, column).filter(|_| is_shown))
    };
    columns.iter().map(measure).collect()
}

pub(super) fn paths(analysis: &Analysis) -> Result<Option<Section>> {
    let figure = Figure {
        title: "Paths from the start to the goal".into(),
        unit: Unit::new("solutions", 2),
        measures: measures(
            analysis,
            &[("all solutions", Column::Solutions), ("shortest solutions", Column::ShortestSolutions)],
        ),
        curves: curves_for(analysis, Column::Solutions),
    };
    let caption = "A solution is a sequence of moves that ends on first reaching the goal.";
    let section = main_chart(analysis, Section::new("paths", "Path counts"), "path-counts", figure, caption)?;
    // Scripts and papers look for the solutions by side under this name.
    let is_by_side = [Parameter::A, Parameter::B].into_iter().all(|side| analysis.findings.design.varies(side));
    Ok(section.map(|section| if is_by_side { section.copy_of_chart("sides") } else { section }))
}

pub(super) fn sizes(analysis: &Analysis) -> Result<Option<Section>> {
    let columns = [
        ("states", Column::States),
        ("solvable states", Column::SolvableStates),
        ("edges", Column::Edges),
        ("dead ends", Column::DeadEnds),
        ("arrangements", Column::Arrangements),
    ];
    let figure = Figure {
        title: "Size of the move graph".into(),
        unit: Unit::new("boards or moves", 0),
        measures: measures(analysis, &columns),
        curves: curves_for(analysis, Column::States),
    };
    let caption = "Of all arrangements of the pieces, the states are those that can be reached, and the edges are the moves \
                   from them. From a solvable state the goal can still be reached, and a dead end has no move.";
    main_chart(analysis, Section::new("sizes", "Graph sizes"), "graph-sizes", figure, caption)
}

pub(super) fn moves(analysis: &Analysis) -> Result<Option<Section>> {
    let design = &analysis.findings.design;
    let mut curves = curves_for(analysis, Column::MinMoves);
    if curves.is_empty() {
        let predicted = design.points.iter().copied().filter(|point| point.row.puzzle.predicted_moves().is_some());
        let formula = statement::prediction(&Vec::from_iter(predicted)).label();
        curves.push(Measure::of_column(&formula, design, Column::PredictedMoves));
    }
    curves.push(Measure::new("Ball’s construction", design, |row| balls_moves(&row.puzzle).map(Number::whole)));
    curves.retain(Measure::has_values);
    let against = scope::listed(curves.iter().map(|curve| curve.name.clone()), "and");
    let figure = Figure {
        title: if curves.is_empty() || against.len() > 80 {
            "Fewest moves".into()
        } else {
            format!("Fewest moves against {against}")
        },
        // A parabola shows best on a linear scale.
        unit: Unit { infinity: "none", ..Unit::new("moves", 12) },
        measures: measures(analysis, &[("fewest moves", Column::MinMoves)]),
        curves,
    };
    let has_unsolvable = analysis.rows.iter().any(|row| row.counts.is_unsolvable());
    let caption = match has_unsolvable {
        true => "The length of a shortest solution. A puzzle without one stands at “none”.",
        false => "The length of a shortest solution.",
    };
    let section = main_chart(analysis, Section::new("moves", "Fewest moves"), "min-moves", figure, caption)?;
    Ok(section.map(|section| with_construction(section, design)))
}

fn main_chart(
    analysis: &Analysis,
    section: Section,
    stem: &str,
    figure: Figure,
    caption: &str,
) -> Result<Option<Section>> {
    let design = &analysis.findings.design;
    let svg = figure.draw(design, &FigureLayout::of(design))?;
    Ok(svg.map(|svg| section.chart(stem, svg, caption, &["counts.csv"])))
}

/// The differences are too small to read off the chart, so they get a table.
fn with_construction(section: Section, design: &Design) -> Section {
    let both = |row: &Row| row.counts.min_moves.zip(balls_moves(&row.puzzle));
    let grids: Vec<_> = design.points.iter().filter_map(|point| Some((point, both(point.row)?))).collect();
    if grids.is_empty() {
        return section;
    }
    let line = |cells| {
        let factor = |sign, number| Math::name(cells).spaced(sign, Math::number(number)).in_brackets();
        Math::Row(vec![factor("−", 1), factor("+", 3)]).over(Math::number(4))
    };
    let formula = line("c").spaced("+", Math::name("c").tight("·", line("r")));
    section.block(html! {
        p {
            "Rouse Ball’s construction solves the middle row as a classic puzzle, and each column as another when the gap first "
            "enters it. With one gap, r rows and c columns it takes " (formula.to_mathml()) " moves. That bounds the fewest from above."
        }
        div.scroll { table {
            tr { th.text { "grid" } th { "fewest moves" } th { "Ball’s construction" } th { "moves saved" } }
            @for (point, (fewest, built)) in grids {
                tr {
                    td.text { (scope::name(design, point, 60)) }
                    td { (grouped(fewest)) } td { (grouped(built)) } td { (i128::from(built) - i128::from(fewest)) }
                }
            }
        } }
    })
}
