//! Series of points and lines, in one panel or several side by side.

use std::collections::HashSet;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::{Area, Axis, Drawn, HEIGHT, Heading, INK, Look, Magnitude, TEXT, Unit, font, sheet, text_width, wrapped};
use crate::Result;

/// A line with more points than this gets a marker on only some.
const MAX_MARKERS: usize = 40;
const NAME_PITCH: u32 = 40;
const LEGEND_PITCH: u32 = 40;
/// The length of a line in the legend.
const SAMPLE: i32 = 60;

#[derive(Clone)]
pub(crate) struct Series {
    pub(crate) name: String,
    pub(crate) look: Look,
    /// A missing value breaks the line.
    pub(crate) points: Vec<(f64, Option<Magnitude>)>,
    pub(crate) line: bool,
    pub(crate) markers: bool,
}

pub(crate) struct Panel {
    along: Axis,
    counts: Axis,
    series: Vec<Series>,
    /// Whether `along` runs down the side, where names can be read.
    sideways: bool,
}

impl Panel {
    /// An axis without a title holds names.
    pub(crate) fn new(along: Axis, unit: Unit, series: Vec<Series>) -> Self {
        let values: Vec<_> = series.iter().flat_map(|series| &series.points).filter_map(|&(_, value)| value).collect();
        Self { counts: Axis::counts(unit, &values), sideways: along.title.is_empty(), along, series }
    }

    fn draw(&self, area: &Area) -> Drawn {
        let (x, y) = if self.sideways { (&self.counts, &self.along) } else { (&self.along, &self.counts) };
        let label_width = y.ticks.iter().map(|(_, label)| text_width(label, TEXT)).max().unwrap_or(0);
        let mut chart = ChartBuilder::on(area)
            .x_label_area_size(84)
            .y_label_area_size(label_width + 72)
            .build_cartesian_2d(x.clone(), y.clone())?;
        chart
            .configure_mesh()
            .x_desc(&x.title)
            .y_desc(&y.title)
            .label_style((super::FONT, TEXT, &INK))
            .axis_desc_style((super::FONT, TEXT + 2, &INK))
            .bold_line_style(RGBColor(225, 225, 225))
            .axis_style(INK.stroke_width(2))
            .draw()?;

        let (left, top) = area.get_base_pixel();
        let pixel = |along: f64, value: Magnitude| {
            let count = self.counts.place(value);
            let (x, y) = chart.backend_coord(&if self.sideways { (count, along) } else { (along, count) });
            (x - left, y - top)
        };
        for series in self.series.iter().filter(|series| series.line) {
            for stretch in series.points.split(|(_, value)| !value.is_some_and(|value| self.counts.is_on_scale(value)))
            {
                let mut path: Vec<_> =
                    stretch.iter().filter_map(|&(along, value)| Some(pixel(along, value?))).collect();
                path.dedup();
                series.look.draw_line(area, path)?;
            }
        }
        for series in self.series.iter().filter(|series| series.markers) {
            let every = if series.line { series.points.len().div_ceil(MAX_MARKERS).max(1) } else { 1 };
            let mut taken = HashSet::new();
            for at in series.points.iter().step_by(every).filter_map(|&(along, value)| Some(pixel(along, value?))) {
                // Markers that would hide each other are drawn once.
                if taken.insert((at.0 / 8, at.1 / 8)) {
                    series.look.draw_marker(area, at)?;
                }
            }
        }
        Ok(())
    }
}

/// The panels side by side, under the legend of the first.
pub(crate) fn plot(heading: &Heading, panels: &[Panel]) -> Result<String> {
    let names = panels.iter().find(|panel| panel.sideways).map(|panel| panel.along.ticks.len() as u32);
    let legend = wrapped(&panels[0].series, |series| series.legend_width());
    let legend_height = LEGEND_PITCH * legend.len() as u32 + 16;
    sheet(heading, legend_height + names.map_or(HEIGHT, |names| 120 + NAME_PITCH * names), |area| {
        for (line, y) in legend.iter().zip((20..).step_by(LEGEND_PITCH as usize)) {
            draw_legend(area, line, y)?;
        }
        let areas = area.margin(legend_height, 0, 0, 0).split_evenly((1, panels.len()));
        panels.iter().zip(areas).try_for_each(|(panel, area)| panel.draw(&area.margin(0, 0, 0, 14)))
    })
}

impl Series {
    fn legend_width(&self) -> u32 {
        text_width(&self.name, TEXT) + SAMPLE as u32 + 52
    }
}

fn draw_legend(area: &Area, line: &[&Series], y: i32) -> Drawn {
    let width: u32 = line.iter().map(|series| series.legend_width()).sum();
    let mut x = (area.dim_in_pixel().0 as i32 - width as i32) / 2 + 30;
    for series in line {
        if series.line {
            series.look.draw_line(area, vec![(x, y), (x + SAMPLE, y)])?;
        }
        if series.markers {
            series.look.draw_marker(area, (x + SAMPLE / 2, y))?;
        }
        area.draw_text(&series.name, &font(TEXT, HPos::Left), (x + SAMPLE + 10, y))?;
        x += series.legend_width() as i32;
    }
    Ok(())
}
