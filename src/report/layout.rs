//! How a study's rows are laid out in its charts, and what every chart says of the study.

use crate::findings::{Design, Parameter, Slice};
use crate::output::chart::Caption;
use crate::output::statement::scope;
use crate::{Cell, Puzzle};

/// A longer list is drawn without its names.
const MAX_NAMES: usize = 60;
/// With more lines than this, a heat map is easier to read.
const MAX_LINES: usize = 6;
/// The rules of more sets than this would crowd a caption, so they are only named.
const MAX_RULES_EXPLAINED: usize = 2;

pub(super) enum FigureLayout<'r> {
    /// Each puzzle stands by its name.
    Names,
    /// Each puzzle stands over the size of its board.
    Cloud,
    Lines {
        along: Parameter,
        lines: Vec<Slice<'r>>,
    },
    /// Each slice has a heat map. The edges go across and up.
    Maps {
        edges: [Parameter; 2],
        slices: Vec<Slice<'r>>,
    },
}

impl<'r> FigureLayout<'r> {
    pub(super) fn of(design: &Design<'r>) -> Self {
        let axes = design.axes();
        let is_named = || design.points.iter().any(|point| has_own_name(&point.row.puzzle));
        if design.points.len() <= MAX_NAMES && (axes.is_empty() || is_named()) {
            return Self::Names;
        }
        let Some(&along) = axes.first() else { return Self::Cloud };
        let lines = design.slices(&[along]);
        // Lines would single out one of the sides a and b, which a heat map treats alike.
        let is_over_sides = [Parameter::A, Parameter::B].iter().all(|&side| design.values(side).len() > 2);
        let Some(&other) = axes.get(1).filter(|_| is_over_sides || lines.len() > MAX_LINES) else {
            return Self::Lines { along, lines };
        };
        let mut edges = [along, other];
        edges.sort();
        Self::Maps { edges, slices: design.slices(&edges) }
    }
}

/// Whether the name of a row or a grid says more than its parameters do.
fn has_own_name(puzzle: &Puzzle) -> bool {
    let (start, rules) = (puzzle.start(), puzzle.rules());
    let ((a, b), gaps) = (start.sides(), start.count(Cell::Gap));
    let described = [Puzzle::row(a, b, gaps, rules), Puzzle::grid(start.height(), start.width(), Some(gaps), rules)];
    puzzle.name() != start.to_string() && described.iter().flatten().all(|other| other.name() != puzzle.name())
}

pub(super) fn axis_title(parameter: Parameter) -> &'static str {
    match parameter {
        Parameter::N => "N, pieces a side",
        Parameter::A => "a, pieces that move right",
        Parameter::B => "b, pieces that move left",
        Parameter::Side => "side of the square",
        Parameter::Cols => "columns of the grid",
        Parameter::Rows => "rows of the grid",
        Parameter::Gaps | Parameter::Rules => parameter.symbol(),
    }
}

/// The `sentences` say what is drawn. The puzzles and the rules follow them.
pub(super) fn caption(design: &Design, title: &str, mut sentences: Vec<String>) -> Caption {
    let mut notes = Vec::from_iter(scope::of_family(design));
    match &design.rule_sets[..] {
        few if few.len() <= MAX_RULES_EXPLAINED => notes.extend(few.iter().copied().map(scope::under)),
        many => notes.push(format!("Under the rules {}", scope::listed(many.iter().map(ToString::to_string), "and"))),
    }
    sentences.extend(notes.into_iter().map(|note| note + "."));
    Caption { title: title.into(), sentences }
}
