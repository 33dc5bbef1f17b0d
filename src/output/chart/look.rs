//! How a series is told from the others.

use plotters::element::DashedPathElement;
use plotters::prelude::*;

use super::text::{Area, Drawn, INK};

/// A colour of Okabe and Ito's palette, with a marker and a dash pattern of its own.
///
/// Series that coincide all stay visible, in grey too. Their markers are outlines that fit round one another, and
/// the first line is wide and solid, so that it shows beside the dashes of those on top of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Look {
    colour: RGBColor,
    /// The marker's corners around its centre. None make a disc.
    corners: &'static [(i32, i32)],
    dash: Option<(u32, u32)>,
    /// The marker is drawn at this many tenths of its size.
    tenths: i32,
}

const SQUARE: &[(i32, i32)] = &[(-10, -10), (10, -10), (10, 10), (-10, 10)];
const DIAMOND: &[(i32, i32)] = &[(0, -15), (15, 0), (0, 15), (-15, 0)];
const TRIANGLE: &[(i32, i32)] = &[(0, -21), (18, 12), (-18, 12)];
const WEDGE: &[(i32, i32)] = &[(0, 21), (18, -12), (-18, -12)];
const ARROW: &[(i32, i32)] = &[(18, 0), (-10, 16), (-10, -16)];
const HOURGLASS: &[(i32, i32)] = &[(-10, -14), (10, -14), (-10, 14), (10, 14)];
const BOW_TIE: &[(i32, i32)] = &[(-14, -10), (-14, 10), (14, -10), (14, 10)];
const RING: &[(i32, i32)] = &[(-5, -12), (5, -12), (12, -5), (12, 5), (5, 12), (-5, 12), (-12, 5), (-12, -5)];
const PLUS: &[(i32, i32)] = &[(0, 0), (0, -16), (0, 16), (0, 0), (-16, 0), (16, 0)];
const CROSS: &[(i32, i32)] = &[(0, 0), (-12, -12), (12, 12), (0, 0), (-12, 12), (12, -12)];

/// Half the width of the bar that marks a bound.
const CAP: i32 = 14;
/// The length of the arrow that points from a lone bound to where the value lies.
const REACH: i32 = 32;

impl Look {
    const MEASURED: [Self; 8] = [
        Self::new(RGBColor(0, 114, 178), &[], None),
        Self::new(RGBColor(230, 159, 0), SQUARE, Some((24, 20))),
        Self::new(RGBColor(0, 158, 115), DIAMOND, Some((48, 16))),
        Self::new(RGBColor(213, 94, 0), TRIANGLE, Some((8, 14))),
        Self::new(RGBColor(204, 121, 167), WEDGE, Some((80, 14))),
        Self::new(RGBColor(86, 180, 233), ARROW, Some((16, 12))),
        Self::new(RGBColor(0, 0, 0), HOURGLASS, Some((34, 26))),
        Self::new(RGBColor(140, 120, 0), BOW_TIE, Some((8, 26))),
    ];
    const CALCULATED: [Self; 2] =
        [Self::new(RGBColor(150, 150, 150), PLUS, None), Self::new(RGBColor(60, 60, 60), CROSS, None)];
    /// Dark points, and the bounds in a legend.
    pub(crate) const PLAIN: Self = Self::new(INK, &[], None);
    /// Up to this many series differ in both colour and marker.
    const DISTINCT: usize = Self::MEASURED.len();

    /// The look of the series of counts with this place in a legend.
    pub(crate) fn nth(index: usize) -> Self {
        let colour = Self::MEASURED[(index + index / Self::DISTINCT) % Self::DISTINCT].colour;
        Self { colour, ..Self::MEASURED[index % Self::DISTINCT] }
    }

    /// The curves of formulas are grey.
    pub(crate) fn of_curve(index: usize) -> Self {
        let dash = (index > 0).then_some((14 * index as u32, 14));
        Self { dash, ..Self::CALCULATED[index % 2] }
    }

    /// A red outline goes around each counterexample to the claim with this index.
    pub(crate) fn of_miss(index: usize) -> Self {
        const OUTLINES: [&[(i32, i32)]; 8] = [RING, DIAMOND, SQUARE, TRIANGLE, WEDGE, ARROW, HOURGLASS, BOW_TIE];
        Self {
            tenths: 16 + 2 * index as i32,
            ..Self::new(RGBColor(200, 0, 30), OUTLINES[index % OUTLINES.len()], None)
        }
    }

    /// A grey outline goes around each puzzle on which that claim was not tested.
    pub(crate) fn of_untested(index: usize) -> Self {
        Self { colour: RGBColor(175, 175, 175), ..Self::of_miss(index) }
    }

    const fn new(colour: RGBColor, corners: &'static [(i32, i32)], dash: Option<(u32, u32)>) -> Self {
        Self { colour, corners, dash, tenths: 13 }
    }

    pub(super) fn draw_line(self, area: &Area, path: Vec<(i32, i32)>) -> Drawn {
        let style = self.colour.stroke_width(if self.dash.is_some() { 4 } else { 6 });
        match self.dash {
            _ if path.len() < 2 => Ok(()),
            Some((dash, space)) => area.draw(&DashedPathElement::new(path, dash, space, style)),
            None => area.draw(&PathElement::new(path, style)),
        }
    }

    /// Only the disc is filled, and it is the smallest. `size` is 1 for a marker that has all the room it needs.
    pub(super) fn draw_marker(self, area: &Area, (x, y): (i32, i32), size: f64) -> Drawn {
        let Self { colour, corners, tenths, .. } = self;
        if corners.is_empty() {
            return area.draw(&Circle::new((x, y), (9.0 * size).round() as i32, colour.filled()));
        }
        let scaled = |length: i32| (f64::from(length * tenths) * size / 10.0).round() as i32;
        let outline = corners.iter().chain(&corners[..2]).map(|&(dx, dy)| (x + scaled(dx), y + scaled(dy)));
        area.draw(&PathElement::new(Vec::from_iter(outline), colour.stroke_width(3)))
    }

    /// A bar marks each bound, and a stroke joins the two. A lone bound has an arrow towards the value. Values rise in
    /// the direction `(dx, dy)`.
    pub(super) fn draw_bounds(self, area: &Area, ends: [Option<(i32, i32)>; 2], (dx, dy): (i32, i32)) -> Drawn {
        let step = |(x, y): (i32, i32), on: i32, aside: i32| (x + on * dx - aside * dy, y + on * dy + aside * dx);
        let bar = |end| [end, step(end, 0, -CAP), step(end, 0, CAP), end];
        let arrow = |end, way: i32| {
            let (tip, barb) = (step(end, way * REACH, 0), |aside| step(end, way * (REACH - 13), aside));
            [tip, barb(-9), tip, barb(9)]
        };
        let path = match ends {
            [Some(low), Some(high)] => [bar(low), bar(high)],
            [Some(low), None] => [bar(low), arrow(low, 1)],
            [None, Some(high)] => [bar(high), arrow(high, -1)],
            [None, None] => return Ok(()),
        };
        area.draw(&PathElement::new(path.concat(), self.colour.stroke_width(5)))
    }

    pub(super) fn draw_sample_of_bounds(area: &Area, (x, y): (i32, i32)) -> Drawn {
        Self::PLAIN.draw_bounds(area, [Some((x, y + CAP)), Some((x, y - CAP))], (0, -1))
    }
}
