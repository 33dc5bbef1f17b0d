//! The main charts: the number of solutions, the size of the graph, the fewest moves and the least cost.

use super::analysis::Analysis;
use super::conjectures::claims_about;
use super::figure::Figure;
use super::measure::{Claim, Measure};
use super::section::{Outline, Section};
use crate::findings::{Hypothesis, Number};
use crate::output::chart::Unit;
use crate::output::statement;
use crate::{Column, Result};

const PATHS_CHART: &str = "path-counts";
const SIZES_CHART: &str = "graph-sizes";
const MOVES_CHART: &str = "min-moves";
const COST_CHART: &str = "min-cost";

pub(super) const PATHS: Outline =
    Outline { id: "paths", title: "Number of solutions", compose: paths, charts: &[PATHS_CHART], other_files: &[] };

pub(super) const SIZES: Outline =
    Outline { id: "sizes", title: "Size of the move graph", compose: sizes, charts: &[SIZES_CHART], other_files: &[] };

pub(super) const MOVES: Outline =
    Outline { id: "moves", title: "Fewest moves", compose: moves, charts: &[MOVES_CHART], other_files: &[] };

pub(super) const COST: Outline =
    Outline { id: "cost", title: "Least cost", compose: cost, charts: &[COST_CHART], other_files: &[] };

fn paths(analysis: &Analysis, section: &mut Section) -> Result<()> {
    use Column::{CheapestSolutions, ShortestSolutions, Solutions};
    let design = &analysis.findings.design;
    let measures = Measure::of_columns(design, &[Solutions, ShortestSolutions, CheapestSolutions], analysis.columns);
    let Some(first) = measures.iter().find(|measure| measure.has_values()) else { return Ok(()) };
    // A study may have counted only the shortest solutions, or the cheapest.
    let title = format!("Number of {}", first.name);
    section.title.clone_from(&title);
    let figure = Figure {
        stem: PATHS_CHART,
        title: &title,
        unit: Unit::new("solutions", 2),
        measures,
        claims: claims_about(analysis, Solutions),
    };
    figure.add_to(section, design)
}

fn sizes(analysis: &Analysis, section: &mut Section) -> Result<()> {
    use Column::{Arrangements, DeadEnds, Edges, SolvableStates, States};
    let design = &analysis.findings.design;
    let figure = Figure {
        stem: SIZES_CHART,
        title: SIZES.title,
        unit: Unit::new("boards or moves", 0),
        measures: Measure::of_columns(
            design,
            &[States, SolvableStates, Edges, DeadEnds, Arrangements],
            analysis.columns,
        ),
        claims: claims_about(analysis, States),
    };
    figure.add_to(section, design)
}

fn moves(analysis: &Analysis, section: &mut Section) -> Result<()> {
    let design = &analysis.findings.design;
    let mut claims = claims_about(analysis, Column::MinMoves);
    // The user's own formula takes the place of the textbook's.
    if let Some(evidence) = analysis.findings.evidence(Hypothesis::MovesAsPredicted).filter(|_| claims.is_empty()) {
        let formula = statement::prediction(&evidence.tested()).label();
        let text = format!("fewest moves = {formula}");
        let formula = Measure::new(formula, design, |row| Number::of(row, Column::PredictedMoves));
        claims.push(Claim { text, formula, evidence });
    }
    let figure = Figure {
        stem: MOVES_CHART,
        title: &match &claims[..] {
            [only] => format!("Fewest moves against {}", only.formula.name),
            _ => MOVES.title.into(),
        },
        // A parabola shows best on a linear scale.
        unit: Unit::new("moves", 12),
        measures: Measure::of_columns(design, &[Column::MinMoves], analysis.columns),
        claims,
    };
    figure.add_to(section, design)
}

fn cost(analysis: &Analysis, section: &mut Section) -> Result<()> {
    let design = &analysis.findings.design;
    let figure = Figure {
        stem: COST_CHART,
        title: COST.title,
        unit: Unit::new("cost", 12),
        measures: Measure::of_columns(design, &[Column::MinCost], analysis.columns),
        claims: claims_about(analysis, Column::MinCost),
    };
    figure.add_to(section, design)
}
