//! Series of points, lines and bounds, in one panel or several.

use std::collections::HashSet;

use plotters::style::text_anchor::HPos;

use super::axis::{Axis, Unit};
use super::frame::{BELOW, Frame};
use super::look::Look;
use super::magnitude::Magnitude;
use super::sheet::{Caption, Chart, Facet, Key, SAMPLE, WIDEST_PANEL, chart};
use super::text::{Area, Drawn, LINE, Paragraph, text_width};
use crate::Result;

/// Markers have their full size where the puzzles stand this far apart, and shrink where they are closer.
const EASY_SPACING: f64 = 75.0;
/// Closer markers than this would bury the line that passes through them all.
const LEAST_SPACING: f64 = 12.0;
/// Such a line has this many markers, by which to tell it.
const SPARSE_MARKERS: usize = 12;
/// The room for the markers of one name.
const MARKER_ROW: u32 = 42;

pub(crate) struct Series {
    pub(crate) name: String,
    pub(crate) look: Look,
    /// A missing value breaks the line.
    pub(crate) points: Vec<(f64, Option<Magnitude>)>,
    pub(crate) bounds: Vec<Interval>,
    pub(crate) line: bool,
    pub(crate) markers: bool,
}

/// A value of which only bounds are known. It has at least one.
pub(crate) struct Interval {
    pub(crate) along: f64,
    pub(crate) at_least: Option<Magnitude>,
    pub(crate) at_most: Option<Magnitude>,
}

impl Series {
    /// Markers that a line joins.
    pub(crate) fn new(name: impl Into<String>, look: Look, points: Vec<(f64, Option<Magnitude>)>) -> Self {
        Self { name: name.into(), look, points, bounds: Vec::new(), line: true, markers: true }
    }

    fn values(&self) -> impl Iterator<Item = Magnitude> {
        let ends = self.bounds.iter().flat_map(|interval| [interval.at_least, interval.at_most]);
        self.points.iter().map(|&(_, value)| value).chain(ends).flatten()
    }

    fn key(&self) -> Key<'_> {
        Key::new(&self.name, |area, (x, y)| {
            if self.line {
                self.look.draw_line(area, vec![(x - SAMPLE / 2, y), (x + SAMPLE / 2, y)])?;
            }
            match (self.markers, self.bounds.first()) {
                (true, _) => self.look.draw_marker(area, (x, y), 1.0),
                (false, Some(_)) => self.look.draw_bounds(area, [Some((x, y + LINE as i32 / 3)), None], (0, -1)),
                (false, None) => Ok(()),
            }
        })
    }
}

pub(crate) struct Panel {
    along: Axis,
    counts: Axis,
    series: Vec<Series>,
    /// If there are names, `along` runs down the panel, so that they can be read.
    names: Vec<String>,
}

impl Panel {
    pub(crate) fn new(along: Axis, unit: Unit, series: Vec<Series>) -> Self {
        let values = Vec::from_iter(series.iter().flat_map(Series::values));
        Self { counts: Axis::counts(unit, &values), along, series, names: Vec::new() }
    }

    /// The names go from the top down, and the points stand at 0 for the last of them, at 1 for the one above, and so on.
    pub(crate) fn by_name(names: Vec<String>, unit: Unit, series: Vec<Series>) -> Self {
        let along = Axis::labelled("", names.iter().map(|_| String::new()));
        Self { names, ..Self::new(along, unit, series) }
    }

    fn widest_name(&self) -> u32 {
        self.names.iter().map(|name| text_width(name)).max().unwrap_or(0)
    }

    /// The names stand beside their markers if that leaves the plot most of the width, and else above them.
    fn has_names_beside(&self, width: u32) -> bool {
        self.wanted_width_for_names() <= width
    }

    fn wanted_width_for_names(&self) -> u32 {
        self.widest_name() * 5 / 2
    }

    fn wrapped_names(&self, width: u32) -> Vec<Paragraph> {
        self.names.iter().map(|name| Paragraph::new(name, width - LINE)).collect()
    }

    fn room_above_markers(&self, width: u32) -> u32 {
        let tallest = || self.wrapped_names(width).iter().map(Paragraph::height).max().unwrap_or(0);
        if self.has_names_beside(width) { 0 } else { tallest() }
    }

    /// Draws the axes and the names.
    fn draw_frame(&self, area: &Area) -> Drawn<Frame> {
        if self.names.is_empty() {
            return Frame::draw(area, [&self.along, &self.counts], 0, true);
        }
        let (width, _) = area.dim_in_pixel();
        let above = self.room_above_markers(width);
        let along = self.along.shifted(f64::from(above) / f64::from(above + MARKER_ROW) / 2.0);
        let frame = Frame::draw(area, [&self.counts, &along], if above == 0 { self.widest_name() } else { 0 }, true)?;
        for (name, place) in self.wrapped_names(width).iter().zip((0..self.names.len()).rev()) {
            let (_, y) = frame.point(0.0, place as f64);
            if above == 0 {
                name.draw(area, (frame.left - 16, y - LINE as i32 / 2), HPos::Right)?;
            } else {
                name.draw(area, (frame.left + 12, y - (name.height() + MARKER_ROW / 2) as i32), HPos::Left)?;
            }
        }
        Ok(frame)
    }
}

impl Facet for Panel {
    fn wanted_width(&self) -> u32 {
        Some(self.wanted_width_for_names()).filter(|&width| width <= WIDEST_PANEL).unwrap_or(0)
    }

    fn least_height(&self, width: u32) -> u32 {
        BELOW + LINE + self.names.len() as u32 * (MARKER_ROW + self.room_above_markers(width))
    }

    fn draw(&self, area: &Area) -> Drawn {
        let plane = Plane { frame: self.draw_frame(area)?, is_by_name: !self.names.is_empty() };
        let spacing = plane.spacing(&self.series);
        let size = (spacing / EASY_SPACING).clamp(0.55, 1.0);
        for series in self.series.iter().filter(|series| series.line) {
            for stretch in plane.stretches(series) {
                let mut path =
                    Vec::from_iter(stretch.iter().filter_map(|&(along, value)| Some(plane.at(along, value?))));
                path.dedup();
                series.look.draw_line(area, path)?;
            }
        }
        // The first series has the smallest markers, so it goes on top.
        for (index, series) in self.series.iter().enumerate().rev() {
            for Interval { along, at_least, at_most } in &series.bounds {
                let ends = [at_least, at_most].map(|end| end.map(|value| plane.at(*along, value)));
                series.look.draw_bounds(area, ends, if plane.is_by_name { (1, 0) } else { (0, -1) })?;
            }
            if series.markers {
                let is_crowded = series.line && spacing < LEAST_SPACING;
                for point in plane.markers(series, is_crowded.then_some(index)) {
                    series.look.draw_marker(area, point, if is_crowded { 0.8 } else { size })?;
                }
            }
        }
        Ok(())
    }
}

/// Where the values of a panel lie.
struct Plane {
    frame: Frame,
    is_by_name: bool,
}

impl Plane {
    fn counts(&self) -> &Axis {
        if self.is_by_name { &self.frame.across } else { &self.frame.up }
    }

    fn at(&self, along: f64, value: Magnitude) -> (i32, i32) {
        let count = self.counts().place(value);
        if self.is_by_name { self.frame.point(count, along) } else { self.frame.point(along, count) }
    }

    /// How far apart the puzzles stand, on average.
    fn spacing(&self, series: &[Series]) -> f64 {
        let places = series.iter().flat_map(|series| &series.points).map(|(along, _)| along.to_bits());
        let length = if self.is_by_name { self.frame.height } else { self.frame.width };
        f64::from(length) / HashSet::<u64>::from_iter(places).len() as f64
    }

    fn can_be_joined(&self, value: Option<Magnitude>) -> bool {
        value.is_some_and(|value| self.counts().is_on_scale(value))
    }

    /// The runs of points that a line joins.
    fn stretches<'s>(&self, series: &'s Series) -> Vec<&'s [(f64, Option<Magnitude>)]> {
        series.points.split(|&(_, value)| !self.can_be_joined(value)).collect()
    }

    /// Every value has a marker, unless the series is crowded and its line passes through that value. Crowded series
    /// take turns by their `stagger`, so that those which coincide show their markers side by side.
    fn markers(&self, series: &Series, stagger: Option<usize>) -> Vec<(i32, i32)> {
        let points = &series.points;
        let period = points.len().div_ceil(SPARSE_MARKERS);
        let is_within_line = |index: usize| {
            let around = index.checked_sub(1).and_then(|before| points.get(before..=index + 1));
            around.is_some_and(|three| three.iter().all(|&(_, value)| self.can_be_joined(value)))
        };
        let (mut markers, mut taken) = (Vec::new(), HashSet::new());
        for (index, &(along, value)) in points.iter().enumerate() {
            let is_left_to_line = stagger
                .is_some_and(|turn| is_within_line(index) && !(index + turn * period / 5).is_multiple_of(period));
            let Some(value) = value.filter(|_| !is_left_to_line) else { continue };
            let point = self.at(along, value);
            // Markers on the same spot are drawn once.
            if taken.insert((point.0 / 2, point.1 / 2)) {
                markers.push(point);
            }
        }
        markers
    }
}

/// The panels share a legend. A lone series needs none, since the axis names it.
pub(crate) fn plot(caption: Caption, panels: &[Panel]) -> Result<Chart> {
    let mut looks = HashSet::new();
    let mut drawn = Vec::from_iter(panels.iter().flat_map(|panel| &panel.series));
    drawn.retain(|series| series.values().next().is_some());
    let has_unfinished = drawn.iter().any(|series| series.markers && !series.bounds.is_empty());
    drawn.retain(|series| looks.insert(series.look));
    let is_named_by_axis = matches!(&drawn[..], [only] if panels[0].counts.title.starts_with(&only.name));
    let mut keys = Vec::from_iter(drawn.iter().filter(|_| !is_named_by_axis).map(|series| series.key()));
    if has_unfinished {
        keys.push(Key::new("bounds only", Look::draw_sample_of_bounds));
    }
    chart(caption, &keys, panels)
}
