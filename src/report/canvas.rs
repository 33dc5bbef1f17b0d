//! Turns measures into series of points and lines, for any layout but heat maps.

use super::layout::{FigureLayout, axis_title};
use super::measure::{Claim, Measure};
use crate::engine::Bounds;
use crate::findings::{Design, Point, Slice};
use crate::output::chart::{Axis, Interval, Look, Magnitude, Panel, Series, Unit};
use crate::output::statement::scope;
use crate::text::counted;

pub(super) struct Canvas<'a> {
    pub(super) design: &'a Design<'a>,
    pub(super) layout: &'a FigureLayout<'a>,
}

impl Canvas<'_> {
    /// The points that lines join. Without an axis to run along there are no lines.
    pub(super) fn lines(&self) -> &[Slice<'_>] {
        if let FigureLayout::Lines { lines, .. } = self.layout { lines } else { &[] }
    }

    /// Where a puzzle stands on the axis of the puzzles. Names are listed from the top down.
    fn place(&self, point: &Point) -> usize {
        match self.layout {
            FigureLayout::Lines { along, .. } => point.at(*along),
            FigureLayout::Names => self.design.points.len() - 1 - point.index,
            _ => point.row.puzzle.start().cells().len(),
        }
    }

    pub(super) fn panel(&self, unit: Unit, series: Vec<Series>) -> Panel {
        let points = self.design.points.iter();
        let axis = |title| Axis::over(title, points.clone().map(|point| self.place(point)));
        // Puzzles of any kind lie far apart, so a linear scale would squeeze the small ones together.
        let wide = Unit { linear_digits: unit.linear_digits.min(3), ..unit };
        match self.layout {
            FigureLayout::Lines { along, .. } => Panel::new(axis(axis_title(*along)), unit, series),
            FigureLayout::Names => {
                Panel::by_name(Vec::from_iter(points.map(|point| scope::name(self.design, point))), wide, series)
            }
            _ => Panel::new(axis("cells of the board, with a point for each puzzle"), wide, series),
        }
    }

    /// Each point stands at its value of the first measure that has one.
    fn plotted(&self, points: &[Point], measures: &[&Measure]) -> Vec<(f64, Option<Magnitude>)> {
        let value = |point| measures.iter().find_map(|measure| measure.at(point)).map(Magnitude::from);
        points.iter().map(|point| (self.place(point) as f64, value(point))).collect()
    }

    fn intervals(&self, points: &[Point], measure: &Measure) -> Vec<Interval> {
        let mut intervals = Vec::new();
        for point in points {
            let bounds = measure.bounds_at(point);
            if bounds != Bounds::default() {
                let [at_least, at_most] = [bounds.at_least, bounds.at_most].map(|end| end.map(Magnitude::from));
                intervals.push(Interval { along: self.place(point) as f64, at_least, at_most });
            }
        }
        intervals
    }

    /// A measure as one series, or as one for each line. Several lines differ in their looks, and a single one has the
    /// look with this index.
    pub(super) fn counted(&self, measure: &Measure, index: usize, is_joined: bool) -> Vec<Series> {
        let series = |name: String, index, points: &[Point], line| Series {
            line,
            bounds: self.intervals(points, measure),
            ..Series::new(name, Look::nth(index), self.plotted(points, &[measure]))
        };
        let of_line =
            |(index, line): (_, &Slice)| series(scope::label(self.design, &line.fixed), index, &line.points, is_joined);
        match self.lines() {
            [] => vec![series(measure.name.clone(), index, &self.design.points, false)],
            [line] => vec![series(measure.name.clone(), index, &line.points, is_joined)],
            lines => lines.iter().enumerate().map(of_line).collect(),
        }
    }

    /// A formula as a single series, which is broken between one line of the study and the next.
    pub(super) fn curve(&self, formula: &Measure, index: usize) -> Series {
        const BREAK: (f64, Option<Magnitude>) = (0.0, None);
        let mut stretches = Vec::new();
        for Series { mut points, .. } in self.counted(formula, 0, true) {
            points.retain(|(_, value)| value.is_some());
            stretches.push(points);
        }
        let line = !self.lines().is_empty();
        // A stretch of one point would not show as a line.
        let markers = !line || stretches.iter().any(|stretch| stretch.len() == 1);
        Series { line, markers, ..Series::new(&formula.name, Look::of_curve(index), stretches.join(&BREAK)) }
    }

    /// Outlines the counterexamples to one of the claims, and the puzzles on which it was not tested.
    pub(super) fn marks(&self, claims: &[Claim], index: usize, measures: &[&Measure]) -> Vec<Series> {
        let Claim { text, evidence, .. } = &claims[index];
        // The caption names a lone claim.
        let outlines = |points: &[Point], look, what: String, preposition: &str| {
            let name = if claims.len() > 1 { format!("{what} {preposition} {text}") } else { what };
            Series { line: false, ..Series::new(name, look, self.plotted(points, measures)) }
        };
        let (misses, untested) = (&evidence.exceptions, &evidence.untested);
        // An outline at a formula's value would pass for a count where a row has none.
        let untested = Vec::from_iter(untested.iter().copied().filter(|point| measures[0].at(point).is_some()));
        vec![
            outlines(misses, Look::of_miss(index), counted(misses.len(), "counterexample"), "to"),
            outlines(&untested, Look::of_untested(index), "not tested".into(), "for"),
        ]
    }
}
