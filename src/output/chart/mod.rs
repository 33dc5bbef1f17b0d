//! Charts through plotters, as SVG. Shapes and dashes tell series apart where colour cannot.

mod axis;
mod frame;
mod heat_map;
mod look;
mod magnitude;
mod plot;
mod sheet;
mod text;

pub(crate) use axis::{Axis, Unit};
pub(crate) use heat_map::{Map, MapSide, Mark, Tile, heat_maps};
pub(crate) use look::Look;
pub(crate) use magnitude::{Magnitude, in_short};
pub(crate) use plot::{Interval, Panel, Series, plot};
pub(crate) use sheet::{Caption, Chart};
