//! Charts through plotters, as SVG. Shapes and dashes tell series apart where colour cannot.

mod axis;
mod heat_map;
mod plot;

pub(crate) use axis::{Axis, Magnitude};
pub(crate) use heat_map::heat_map;
pub(crate) use plot::{Look, Panel, Series, plot};

use std::io;
use std::sync::Once;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::picture::FONT;
use crate::{Error, Result};

/// plotters rounds to whole units, so charts are drawn large and shown at about half size.
const WIDTH: u32 = 1500;
const HEIGHT: u32 = 900;
const TEXT: u32 = 28;
const INK: RGBColor = RGBColor(26, 26, 26);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<io::Error>>;

fn font(size: u32, across: HPos) -> TextStyle<'static> {
    (FONT, size).into_font().color(&INK).pos(Pos::new(across, VPos::Center))
}

/// A white sheet with a title, and the area below it for `draw`.
fn sheet(title: &str, height: u32, draw: impl FnOnce(&Area) -> Drawn) -> Result<String> {
    static REGISTER_FONT: Once = Once::new();
    REGISTER_FONT.call_once(|| _ = plotters::style::register_font(FONT, FontStyle::Normal, dejavu::sans::regular()));

    let mut svg = String::new();
    let root = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
    let drawn = root
        .fill(&WHITE)
        .and_then(|()| root.draw_text(title, &font(38, HPos::Center), (WIDTH as i32 / 2, 40)))
        .and_then(|()| draw(&root.margin(76, 10, 10, 30)))
        .and_then(|()| root.present());
    drop(root);
    drawn.map_err(Error::drawing)?;
    Ok(svg)
}
