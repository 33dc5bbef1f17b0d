//! Series of points and lines, in one panel or several side by side.

use std::collections::HashSet;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::{Area, Axis, Drawn, HEIGHT, INK, Magnitude, TEXT, font, sheet};
use crate::Result;

/// A line with more points than this gets a marker on only some.
const MAX_MARKERS: usize = 40;
const NAME_PITCH: u32 = 36;

/// A colour of Okabe and Ito's palette, with a marker and a dash pattern of its own.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    colour: RGBColor,
    /// The marker's corners around its centre. None make a disc.
    corners: &'static [(i32, i32)],
    dash: Option<(u32, u32)>,
}

impl Look {
    pub(crate) const DISC: Self = Self { colour: RGBColor(0, 114, 178), corners: &[], dash: None };
    pub(crate) const SQUARE: Self = Self {
        colour: RGBColor(230, 159, 0),
        corners: &[(-11, -11), (11, -11), (11, 11), (-11, 11)],
        dash: Some((14, 10)),
    };
    pub(crate) const TRIANGLE: Self =
        Self { colour: RGBColor(213, 94, 0), corners: &[(0, -12), (11, 8), (-11, 8)], dash: Some((5, 6)) };
    pub(crate) const DIAMOND: Self =
        Self { colour: RGBColor(0, 158, 115), corners: &[(0, -13), (11, 0), (0, 13), (-11, 0)], dash: Some((26, 8)) };
    pub(crate) const WEDGE: Self =
        Self { colour: RGBColor(70, 70, 70), corners: &[(0, 12), (11, -8), (-11, -8)], dash: None };
}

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
    /// See [`Axis::counts`] for `linear_digits`. An axis without a title holds names.
    pub(crate) fn new(along: Axis, unit: &str, linear_digits: u32, series: Vec<Series>) -> Self {
        let values: Vec<_> = series.iter().flat_map(|series| &series.points).filter_map(|&(_, value)| value).collect();
        Self { counts: Axis::counts(unit, &values, linear_digits), sideways: along.title.is_empty(), along, series }
    }

    fn draw(&self, area: &Area) -> Drawn {
        let (x, y) = if self.sideways { (&self.counts, &self.along) } else { (&self.along, &self.counts) };
        let mut label_width = 0;
        for (_, label) in &y.ticks {
            label_width = label_width.max(area.estimate_text_size(label, &font(TEXT, HPos::Left))?.0);
        }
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
                series.draw_line(area, path)?;
            }
        }
        for series in self.series.iter().filter(|series| series.markers) {
            let every = if series.line { series.points.len().div_ceil(MAX_MARKERS).max(1) } else { 1 };
            let mut taken = HashSet::new();
            for at in series.points.iter().step_by(every).filter_map(|&(along, value)| Some(pixel(along, value?))) {
                // Markers that would hide each other are drawn once.
                if taken.insert((at.0 / 8, at.1 / 8)) {
                    series.draw_marker(area, at)?;
                }
            }
        }
        Ok(())
    }
}

impl Series {
    fn draw_line(&self, area: &Area, path: Vec<(i32, i32)>) -> Drawn {
        let style = self.look.colour.stroke_width(3);
        match self.look.dash {
            _ if path.len() < 2 => Ok(()),
            Some((dash, space)) => area.draw(&plotters::element::DashedPathElement::new(path, dash, space, style)),
            None => area.draw(&PathElement::new(path, style)),
        }
    }

    /// Only the disc is filled, and it is the smallest, so that equal values all stay visible.
    fn draw_marker(&self, area: &Area, (x, y): (i32, i32)) -> Drawn {
        let Look { colour, corners, .. } = self.look;
        if corners.is_empty() {
            return area.draw(&Circle::new((x, y), 7, colour.filled()));
        }
        let outline: Vec<_> = corners.iter().chain(&corners[..2]).map(|(dx, dy)| (x + dx, y + dy)).collect();
        area.draw(&PathElement::new(outline, colour.stroke_width(3)))
    }
}

/// The panels side by side, under the legend of the first.
pub(crate) fn plot(title: &str, panels: &[Panel]) -> Result<String> {
    let names = panels.iter().find(|panel| panel.sideways).map(|panel| panel.along.ticks.len() as u32);
    sheet(title, names.map_or(HEIGHT, |names| (240 + NAME_PITCH * names).max(420)), |area| {
        let (top, rest) = area.split_vertically(56);
        legend(&top, &panels[0].series)?;
        panels
            .iter()
            .zip(rest.split_evenly((1, panels.len())))
            .try_for_each(|(panel, area)| panel.draw(&area.margin(0, 0, 0, 14)))
    })
}

fn legend(area: &Area, series: &[Series]) -> Drawn {
    const SAMPLE: i32 = 60;
    let style = font(TEXT, HPos::Left);
    let width = |series: &Series| Ok(area.estimate_text_size(&series.name, &style)?.0 as i32 + SAMPLE + 52);
    let widths = series.iter().map(width).collect::<Drawn<Vec<_>>>()?;
    let (mut x, y) = ((area.dim_in_pixel().0 as i32 - widths.iter().sum::<i32>()) / 2 + 30, 20);
    for (series, width) in series.iter().zip(widths) {
        if series.line {
            series.draw_line(area, vec![(x, y), (x + SAMPLE, y)])?;
        }
        if series.markers {
            series.draw_marker(area, (x + SAMPLE / 2, y))?;
        }
        area.draw_text(&series.name, &style, (x + SAMPLE + 10, y))?;
        x += width;
    }
    Ok(())
}
