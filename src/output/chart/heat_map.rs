//! A number over two parameters. Shades darken steadily, so they survive grey print.

use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axis::{Axis, Unit};
use super::frame::{BELOW, Frame, room_beside};
use super::look::Look;
use super::magnitude::{Magnitude, in_short};
use super::sheet::{Caption, Chart, Facet, Key, SAMPLE, WIDEST_PANEL, chart};
use super::text::{Area, Drawn, INK, LINE, Paragraph, font, text_width};
use crate::Result;
use crate::engine::Bounds;
use crate::findings::Number;
use crate::text::grouped;

/// A tile of this height can hold its number.
const TILE_HEIGHT: u32 = 54;
/// A map grows to hold the numbers of up to this many rows of tiles.
const MAX_LABELLED_ROWS: u32 = 32;
/// It is dark enough to stand out in grey.
const FRAME: RGBColor = RGBColor(150, 40, 0);

/// The top left corner of a tile, and the bottom right one.
type Corners = [(i32, i32); 2];

/// One side of a map, with a band of tiles for each value.
pub(crate) struct MapSide {
    pub(crate) title: String,
    /// They rise, and there is at least one.
    pub(crate) values: Vec<usize>,
}

/// How a tile's puzzle fared under a claim, unless the claim holds for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    /// It gets a solid frame.
    Counterexample,
    /// It gets a dashed frame.
    Untested,
}

pub(crate) struct Tile<'a> {
    /// A value of each edge.
    pub(crate) at: [usize; 2],
    pub(crate) number: Option<&'a Number>,
    /// They are shown where there is no number.
    pub(crate) bounds: Bounds,
    pub(crate) mark: Option<Mark>,
}

pub(crate) struct Map<'a> {
    /// It says what sets this map apart from the others of its sheet.
    pub(crate) title: String,
    pub(crate) tiles: Vec<Tile<'a>>,
}

/// The maps have the same edges, across and up, and stand below one key.
pub(crate) fn heat_maps(caption: Caption, edges: &[MapSide; 2], unit: Unit, maps: &[Map]) -> Result<Chart> {
    let tiles = || maps.iter().flat_map(|map| &map.tiles);
    let scale = &Axis::counts(unit, &Vec::from_iter(tiles().filter_map(|tile| tile.number).map(Magnitude::from)));
    let swatch = |(x, y): (i32, i32)| [(x - SAMPLE / 4, y - 20), (x + SAMPLE / 2, y + 20)];

    let mut keys = vec![Key::heading(format!("{}:", scale.title))];
    for (tick, label) in &scale.ticks {
        let fill = shade(scale.share(*tick));
        keys.push(Key::new(label, move |area, centre| area.draw(&Rectangle::new(swatch(centre), fill.filled()))));
    }
    for (value, label) in scale.bands() {
        keys.push(Key::new(label, move |area, centre| draw_value(area, swatch(centre), scale, value, None)));
    }
    if tiles().any(Tile::has_only_bounds) {
        keys.push(Key::new("bounds only", Look::draw_sample_of_bounds));
    }
    for (mark, name) in [(Mark::Counterexample, "counterexample"), (Mark::Untested, "not tested")] {
        if tiles().any(|tile| tile.mark == Some(mark)) {
            keys.push(Key::new(name, move |area, centre| mark.draw(area, swatch(centre))));
        }
    }

    let axes = &edges.each_ref().map(|edge| Axis::labelled(&edge.title, edge.values.iter().map(grouped)));
    let can_be_labelled = edges[1].values.len() as u32 <= MAX_LABELLED_ROWS;
    let widest_label = || tiles().map(|tile| text_width(&tile.label())).max().unwrap_or(0);
    let labelled_width =
        can_be_labelled.then(|| room_beside(&axes[1]) + edges[0].values.len() as u32 * (widest_label() + 16));
    let panels = Vec::from_iter(maps.iter().map(|map| MapPanel { map, all: maps, edges, axes, scale, labelled_width }));
    chart(caption, &keys, &panels)
}

struct MapPanel<'a> {
    map: &'a Map<'a>,
    all: &'a [Map<'a>],
    edges: &'a [MapSide; 2],
    axes: &'a [Axis; 2],
    scale: &'a Axis,
    /// From this width on, the tiles can hold their numbers.
    labelled_width: Option<u32>,
}

impl MapPanel<'_> {
    /// All maps leave the same room, so that they line up.
    fn room_for_title(&self, width: u32) -> u32 {
        self.all.iter().map(|map| Paragraph::new(&map.title, width).height()).max().unwrap_or(0) + 8
    }

    fn is_labelled(&self, width: u32) -> bool {
        self.labelled_width.is_some_and(|needed| needed <= width)
    }
}

impl Facet for MapPanel<'_> {
    fn wanted_width(&self) -> u32 {
        self.labelled_width.filter(|&width| width <= WIDEST_PANEL).unwrap_or(0)
    }

    fn least_height(&self, width: u32) -> u32 {
        let rows = if self.is_labelled(width) { self.edges[1].values.len() as u32 } else { 8 };
        self.room_for_title(width) + rows * TILE_HEIGHT + BELOW + LINE / 2
    }

    fn draw(&self, area: &Area) -> Drawn {
        let (width, _) = area.dim_in_pixel();
        let title = Paragraph::new(&self.map.title, width);
        title.draw(area, (width as i32 / 2, 0), HPos::Center)?;
        let area = &area.margin(self.room_for_title(width), 0, 0, 0);
        let frame = Frame::draw(area, self.axes.each_ref(), 0, false)?;
        for tile in &self.map.tiles {
            let place = |edge: usize| self.edges[edge].values.partition_point(|&value| value < tile.at[edge]) as f64;
            let corners = [frame.point(place(0) - 0.5, place(1) + 0.5), frame.point(place(0) + 0.5, place(1) - 0.5)];
            let label = self.is_labelled(width).then(|| tile.label());
            match (tile.number, label) {
                (Some(number), label) => draw_value(area, corners, self.scale, number.into(), label)?,
                (None, Some(label)) => area.draw_text(&label, &font(HPos::Center), centre(corners))?,
                (None, None) if tile.has_only_bounds() => Look::draw_sample_of_bounds(area, centre(corners))?,
                (None, None) => {}
            }
            if let Some(mark) = tile.mark {
                mark.draw(area, corners)?;
            }
        }
        Ok(())
    }
}

impl Tile<'_> {
    fn has_only_bounds(&self) -> bool {
        self.number.is_none() && self.bounds != Bounds::default()
    }

    fn label(&self) -> String {
        match (self.number, self.bounds.at_least, self.bounds.at_most) {
            (Some(number), ..) => in_short(number, 7),
            (None, Some(low), Some(high)) => format!("{low}–{high}"),
            (None, Some(low), None) => format!("≥{low}"),
            (None, None, Some(high)) => format!("≤{high}"),
            (None, None, None) => String::new(),
        }
    }
}

impl Mark {
    /// The white edge keeps the frame visible on any shade.
    fn draw(self, area: &Area, [(left, top), (right, bottom)]: Corners) -> Drawn {
        let pen = ((right - left).min(bottom - top) / 8).clamp(2, 5);
        let (left, top, right, bottom) = (left + pen, top + pen, right - pen, bottom - pen);
        let path = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top), (right, top)];
        area.draw(&PathElement::new(path, WHITE.stroke_width(2 * pen as u32)))?;
        match self {
            Self::Counterexample => area.draw(&PathElement::new(path, FRAME.stroke_width(pen as u32))),
            Self::Untested => area.draw(&DashedPathElement::new(path[..5].to_vec(), 14, 14, INK.stroke_width(2))),
        }
    }
}

fn centre([(left, top), (right, bottom)]: Corners) -> (i32, i32) {
    (left.midpoint(right), top.midpoint(bottom))
}

/// Infinity is black, and the other values off the scale are pale. A puzzle without a solution is struck through,
/// unless a label says so.
fn draw_value(area: &Area, corners: Corners, scale: &Axis, value: Magnitude, label: Option<String>) -> Drawn {
    let fill = match value {
        _ if scale.is_on_scale(value) => shade(scale.share(scale.place(value))),
        Magnitude::Infinite => BLACK,
        _ => RGBColor(244, 244, 244),
    };
    area.draw(&Rectangle::new(corners, fill.filled()))?;
    match label {
        Some(label) => {
            area.draw(&Rectangle::new(corners, WHITE.stroke_width(2)))?;
            area.draw_text(&label, &font(HPos::Center).color(if fill.1 < 130 { &WHITE } else { &INK }), centre(corners))
        }
        None if value == Magnitude::NoSolution => area.draw(&PathElement::new(corners, INK.stroke_width(2))),
        None => Ok(()),
    }
}

/// The shade at a share of the scale, from 0 to 1.
fn shade(share: f64) -> RGBColor {
    let blend = |light: f64, dark: f64| (light + (dark - light) * share) as u8;
    RGBColor(blend(204.0, 8.0), blend(224.0, 75.0), blend(242.0, 156.0))
}
