//! SVG to PNG, with the bundled font only, so that every machine gives the same picture.

use std::collections::BTreeSet;
use std::io::Write;

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};
use skrifa::{FontRef, MetadataProvider};

use crate::resources::Reservation;
use crate::{Error, Resources, Result};

/// A PNG is scaled down to this many pixels, and to a side that viewers still open.
const MAX_PIXELS: f32 = 40e6;
const MAX_SIDE: f32 = 32_000.0;

/// A picture is rendered and encoded in bands of this size, at four bytes a pixel. Any chart is a single band.
const BAND_PIXELS: u32 = 4 << 20;
/// The parsed form of an SVG takes at most this many times its text.
const TREE_BYTES_A_CHARACTER: usize = 12;
/// One band and a tree of this size are part of the fixed allowance beyond the memory limit.
const FREE_TREE_BYTES: usize = 4 << 20;

struct BundledFont;

impl FontResolver for BundledFont {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(dejavu::sans::regular(), 0))
    }
}

/// Renders at `scale` pixels a unit, or fewer if the picture is very large.
///
/// Only a large picture heeds a stop, so that an interrupted report still gets its charts.
pub(crate) fn write_png(out: &mut dyn Write, svg: &str, scale: f32, resources: &Resources) -> Result<()> {
    let mut memory = Reservation::new(resources);
    memory.grow((svg.len() * TREE_BYTES_A_CHARACTER).saturating_sub(FREE_TREE_BYTES))?;
    let resolvers = Resolvers { font: &BundledFont, ..Resolvers::default() };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers).map_err(Error::drawing)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = scale.min((MAX_PIXELS / width / height).sqrt()).min(MAX_SIDE / width.max(height));
    let [width, height] = [width, height].map(|side| (side * scale).max(1.0) as u32);

    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgba);
    // Flat colours and lettering compress best as they are.
    encoder.set_filter(png::Filter::NoFilter);
    let mut file = encoder.write_header().map_err(failure)?;
    let mut pixels = file.stream_writer_with_size(1 << 16).map_err(failure)?;
    let band_height = BAND_PIXELS / width;
    for top in (0..height).step_by(band_height as usize) {
        if top > 0 {
            resources.check_stop()?;
        }
        let band = Pixmap::new(width, band_height.min(height - top));
        let mut band = band.ok_or_else(|| Error::drawing("the picture has no area"))?;
        // Opaque pixels are the same in PNG as in the renderer, which multiplies colours by their opacity.
        band.fill(Color::WHITE);
        let view = Transform::from_scale(scale, scale).post_translate(0.0, -(top as f32));
        resvg::render(&tree, view, &mut band.as_mut());
        pixels.write_all(band.data())?;
    }
    pixels.finish().map_err(failure)?;
    file.finish().map_err(failure)
}

fn failure(error: png::EncodingError) -> Error {
    match error {
        png::EncodingError::IoError(source) => Error::Output(source),
        other => Error::drawing(other),
    }
}

/// The characters of an SVG that its PNG shows as empty boxes.
pub(crate) fn missing_from_font(svg: &str) -> BTreeSet<char> {
    let font = FontRef::new(dejavu::sans::regular()).expect("the tests draw with the bundled font");
    let glyphs = font.charmap();
    svg.chars().filter(|&c| !c.is_ascii() && glyphs.map(c).is_none()).collect()
}
