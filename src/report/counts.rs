//! The three main charts: path counts, graph sizes and fewest moves.

use super::analysis::Analysis;
use super::section::{Picture, Section};
use crate::output::chart::{Axis, Look, Magnitude, Panel, Series, plot};
use crate::puzzle::Cell;
use crate::text::shorten;
use crate::{Engine, Result, Row};

/// Longer lists are charted by row number.
const MAX_NAMES: usize = 60;

/// How a study's rows line up along an axis.
struct Lineup<'a> {
    rows: &'a [Row],
    axis: Axis,
    places: Vec<f64>,
    /// Whether the rows differ in one rising number, so that lines between them mean something.
    is_sequence: bool,
}

impl<'a> Lineup<'a> {
    fn new(rows: &'a [Row]) -> Self {
        if let Some((title, numbers)) = varying_number(rows) {
            let axis = Axis::whole(title, numbers[0] as u64, numbers[numbers.len() - 1] as u64);
            return Self {
                rows,
                axis,
                places: numbers.iter().map(|&number| number as f64).collect(),
                is_sequence: true,
            };
        }
        let indices = (0..rows.len()).map(|index| index as f64);
        let (axis, places) = if rows.len() <= MAX_NAMES {
            (Axis::names(rows.iter().map(|row| shorten(row.puzzle.name(), 28))), indices.map(|index| -index).collect())
        } else {
            (
                Axis::whole("puzzle, by its row in counts.csv", 1, rows.len() as u64),
                indices.map(|index| index + 1.0).collect(),
            )
        };
        Self { rows, axis, places, is_sequence: false }
    }

    fn series(&self, name: &str, look: Look, value: impl Fn(&Row) -> Option<Magnitude>) -> Series {
        let points = self.places.iter().copied().zip(self.rows.iter().map(value)).collect();
        Series { name: name.into(), look, points, line: self.is_sequence, markers: true }
    }

    /// Series without a value are left out.
    fn chart(self, title: &str, unit: &str, linear_digits: u32, mut series: Vec<Series>) -> Result<Picture> {
        series.retain(|series| series.points.iter().any(|(_, value)| value.is_some()));
        Ok(Picture::Chart(plot(title, &[Panel::new(self.axis, unit, linear_digits, series)])?))
    }
}

const EQUAL_SIDES: &str = "N, pieces a side";

/// The one number in which standard rows under the same rules differ, with its name.
fn varying_number(rows: &[Row]) -> Option<(&'static str, Vec<usize>)> {
    let shape = |row: &Row| {
        let (a, b) = row.puzzle.standard_sides().filter(|_| row.puzzle.rules() == rows[0].puzzle.rules())?;
        Some([a, b, row.puzzle.start().count(Cell::Gap)])
    };
    let shapes: Vec<_> = rows.iter().map(shape).collect::<Option<_>>()?;
    let is_fixed = |part: usize| shapes.iter().all(|shape| shape[part] == shapes[0][part]);
    let (title, part) = match [0, 1, 2].map(is_fixed) {
        [_, _, true] if shapes.iter().all(|[a, b, _]| a == b) => (EQUAL_SIDES, 0),
        [false, true, true] => ("a, pieces that move right", 0),
        [true, false, true] => ("b, pieces that move left", 1),
        [true, true, false] => ("gaps", 2),
        _ => return None,
    };
    let numbers: Vec<_> = shapes.iter().map(|shape| shape[part]).collect();
    numbers.is_sorted_by(|x, y| x < y).then_some((title, numbers))
}

pub(super) fn paths(&Analysis { rows, .. }: &Analysis) -> Result<Option<Section>> {
    let lineup = Lineup::new(rows);
    let series = vec![
        lineup.series("all solutions", Look::DISC, |row| row.counts.solutions.as_ref().map(Magnitude::from)),
        lineup.series("shortest solutions", Look::SQUARE, |row| {
            row.counts.shortest_solutions.as_ref().map(Magnitude::from)
        }),
    ];
    let chart = lineup.chart("Paths from the start to the goal", "solutions", 2, series)?;
    let caption = "Move sequences that end on first reaching the goal, and the shortest among them.";
    Section::new("paths", "Path counts").figure("path-counts", chart, caption, &["counts.csv"]).map(Some)
}

pub(super) fn sizes(&Analysis { rows, .. }: &Analysis) -> Result<Option<Section>> {
    let lineup = Lineup::new(rows);
    let series = vec![
        lineup.series("arrangements", Look::WEDGE, |row| Some((&row.puzzle.arrangements()).into())),
        lineup.series("states", Look::DISC, |row| row.counts.states.as_ref().map(Magnitude::from)),
        lineup.series("edges", Look::SQUARE, |row| row.counts.edges.as_ref().map(Magnitude::from)),
        lineup.series("dead ends", Look::TRIANGLE, |row| row.counts.dead_ends.as_ref().map(Magnitude::from)),
        lineup.series("solvable", Look::DIAMOND, |row| row.counts.solvable_states.as_ref().map(Magnitude::from)),
    ];
    let chart = lineup.chart("Size of the move graph", "boards or moves", 0, series)?;
    let caption = "All ways to place the pieces, the boards that can be reached (states), the moves from them (edges), \
                   the boards with no move, and those from which the goal can still be reached.";
    Section::new("sizes", "Graph sizes").figure("graph-sizes", chart, caption, &["counts.csv"]).map(Some)
}

pub(super) fn moves(&Analysis { rows, .. }: &Analysis) -> Result<Option<Section>> {
    let mut lineup = Lineup::new(rows);
    let name =
        if rows.iter().any(|row| row.engines.contains(&Engine::Automaton)) { "measured or proved" } else { "measured" };
    let measured =
        Series { line: false, ..lineup.series(name, Look::DISC, |row| row.counts.min_moves.map(Magnitude::from)) };
    let mut predicted =
        lineup.series("ab + a + b", Look::SQUARE, |row| row.puzzle.predicted_moves().map(Magnitude::from));
    predicted.markers = !lineup.is_sequence;
    let is_predicted = rows.iter().any(|row| row.puzzle.predicted_moves().is_some());
    if is_predicted && varying_number(rows).is_some_and(|(title, _)| title == EQUAL_SIDES) {
        // The curve goes on either side of a single N, so that there is one to see.
        let (first, last) = (lineup.places[0] as u64, lineup.places[rows.len() - 1] as u64);
        let (first, last) = if first == last { (first.saturating_sub(2), last + 2) } else { (first, last) };
        lineup.axis = Axis::whole(EQUAL_SIDES, first, last);
        predicted.points = (first..=last).map(|n| (n as f64, Some((n * (n + 2)).into()))).collect();
        predicted.name = "N(N+2)".into();
    } else if predicted.points.iter().filter(|(_, value)| value.is_some()).count() == 1 {
        predicted.markers = true;
    }
    let title = match (is_predicted, rows.iter().any(|row| row.counts.min_moves.is_some())) {
        (_, false) => "Fewest moves: no solution was found".into(),
        (true, true) => format!("Fewest moves against {}", predicted.name),
        (false, true) => "Fewest moves".into(),
    };
    // A parabola shows best on a linear scale, and a mixed list on a logarithmic one.
    let linear_digits = if lineup.is_sequence { 12 } else { 3 };
    let chart = lineup.chart(&title, "moves", linear_digits, vec![predicted, measured])?;
    let caption = "The length of a shortest solution. A puzzle without one has no point.";
    Section::new("moves", "Fewest moves").figure("min-moves", chart, caption, &["counts.csv"]).map(Some)
}
