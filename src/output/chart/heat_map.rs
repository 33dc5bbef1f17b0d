//! A number over two parameters. Shades darken steadily, so they survive grey print.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axis::power_of_ten;
use super::{Area, Axis, Drawn, HEIGHT, Heading, INK, Magnitude, TEXT, Unit, font, sheet, size_to_fit};
use crate::Result;
use crate::findings::Number;

const KEY_WIDTH: u32 = 240;
/// Tiles whose numbers would be smaller than this go without.
const MIN_TEXT: u32 = 17;
const MARK: RGBColor = RGBColor(213, 94, 0);

/// One side of a map, with a band of tiles for each value.
pub(crate) struct MapSide {
    pub(crate) title: String,
    /// Rising, and not empty.
    pub(crate) values: Vec<usize>,
}

pub(crate) struct Tile<'a> {
    /// A value of each edge.
    pub(crate) at: [usize; 2],
    pub(crate) number: &'a Number,
    /// Whether it is framed, as an exception.
    pub(crate) is_marked: bool,
}

pub(crate) struct Map<'a> {
    /// What sets it apart from the other maps of its sheet.
    pub(crate) title: String,
    pub(crate) tiles: Vec<Tile<'a>>,
}

/// Maps with the same edges, across and up, and one key. Several stand two abreast.
pub(crate) fn heat_maps(heading: &Heading, edges: &[MapSide; 2], unit: Unit, maps: &[Map]) -> Result<String> {
    let tiles = maps.iter().flat_map(|map| &map.tiles);
    let scale = Axis::counts(unit, &Vec::from_iter(tiles.filter_map(|tile| Magnitude::of(tile.number))));
    let (rows, columns) = (maps.len().div_ceil(2), maps.len().min(2));
    sheet(heading, HEIGHT.max(560 * rows as u32), |area| {
        let (left, side) = area.split_horizontally(area.dim_in_pixel().0 - KEY_WIDTH);
        for (map, area) in maps.iter().zip(left.split_evenly((rows, columns))) {
            map.draw(&area, edges, &scale, unit)?;
        }
        key(&side, &scale, unit)
    })
}

impl Map<'_> {
    fn draw(&self, area: &Area, [across, up]: &[MapSide; 2], scale: &Axis, unit: Unit) -> Drawn {
        let (width, heading) = (area.dim_in_pixel().0, if self.title.is_empty() { 0 } else { 50 });
        let style = font(size_to_fit(&self.title, TEXT, width - 120), HPos::Center);
        area.draw_text(&self.title, &style, (width as i32 / 2 + 55, 28))?;
        let mut chart = ChartBuilder::on(area)
            .margin_top(heading)
            .margin_right(16)
            .x_label_area_size(84)
            .y_label_area_size(110)
            .build_cartesian_2d(Axis::bands(&across.values), Axis::bands(&up.values))?;
        chart
            .configure_mesh()
            .disable_mesh()
            .x_desc(&across.title)
            .y_desc(&up.title)
            .label_style((super::FONT, TEXT, &INK))
            .axis_desc_style((super::FONT, TEXT + 2, &INK))
            .draw()?;

        let plane = chart.plotting_area();
        let (tile_width, tile_height) =
            (plane.dim_in_pixel().0 / across.values.len() as u32, plane.dim_in_pixel().1 / up.values.len() as u32);
        let labels: Vec<_> = self.tiles.iter().map(|tile| label(tile.number, unit)).collect();
        let fitting = labels.iter().map(|label| size_to_fit(label, TEXT, tile_width.saturating_sub(14)));
        let size = fitting.fold(tile_height * 2 / 3, u32::min);
        let centre = |tile: &Tile| {
            [(across, tile.at[0]), (up, tile.at[1])]
                .map(|(edge, value)| edge.values.partition_point(|&other| other < value) as f64)
        };
        let corners = |[x, y]: [f64; 2]| [(x - 0.5, y - 0.5), (x + 0.5, y + 0.5)];
        for (tile, label) in self.tiles.iter().zip(labels) {
            let Some(value) = Magnitude::of(tile.number) else { continue };
            let (at, fill) = (centre(tile), shade(scale, scale.place(value)));
            plane.draw(&Rectangle::new(corners(at), fill.filled()))?;
            if size >= MIN_TEXT {
                let ink = if fill.1 < 140 { &WHITE } else { &INK };
                plane.draw(&Rectangle::new(corners(at), WHITE.stroke_width(2)))?;
                plane.draw(&Text::new(label, at.into(), font(size, HPos::Center).color(ink)))?;
            }
        }
        let pen = MARK.stroke_width((tile_width.min(tile_height) / 8).clamp(1, 5));
        for [x, y] in self.tiles.iter().filter(|tile| tile.is_marked).map(centre) {
            let frame = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
            plane.draw(&PathElement::new(frame.map(|(dx, dy)| (x + 0.46 * dx, y + 0.46 * dy)), pen))?;
        }
        Ok(())
    }
}

/// For a place on the scale. The bands beyond its ends are grey and black.
fn shade(scale: &Axis, place: f64) -> RGBColor {
    let share = scale.share(place);
    let blend = |light: f64, dark: f64| (light + (dark - light) * share) as u8;
    match share {
        ..-0.01 => RGBColor(238, 238, 238),
        1.01.. => BLACK,
        _ => RGBColor(blend(214.0, 8.0), blend(232.0, 69.0), blend(245.0, 148.0)),
    }
}

/// Exact if that is short, and else to two digits.
fn label(number: &Number, unit: Unit) -> String {
    let Number::Exact(value) = number else { return unit.infinity.into() };
    match (value.to_string(), Magnitude::of(number).and_then(Magnitude::log)) {
        (exact, Some(log)) if exact.len() > 7 => {
            let exponent = (log - 9.95f64.log10()).ceil();
            format!("{:.1}·{}", 10f64.powf(log - exponent), power_of_ten(exponent as i64))
        }
        (exact, _) => exact,
    }
}

/// A swatch for each tick of the scale, from the greatest down.
fn key(area: &Area, scale: &Axis, unit: Unit) -> Drawn {
    area.draw_text(unit.name, &font(size_to_fit(unit.name, TEXT + 2, KEY_WIDTH - 30), HPos::Left), (36, 20))?;
    area.draw_text(scale.kind(), &font(TEXT - 6, HPos::Left), (36, 52))?;
    for ((place, label), y) in scale.ticks.iter().rev().zip((80..).step_by(48)) {
        area.draw(&Rectangle::new([(36, y), (82, y + 42)], shade(scale, *place).filled()))?;
        area.draw(&Rectangle::new([(36, y), (82, y + 42)], INK))?;
        area.draw_text(label, &font(TEXT, HPos::Left), (94, y + 21))?;
    }
    Ok(())
}
