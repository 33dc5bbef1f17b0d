//! SVG to PNG, with the bundled font only, so that every machine gives the same picture.

use std::collections::BTreeSet;
use std::io::Write;

use resvg::tiny_skia::{Color, Paint, Pixmap, PixmapMut, Rect, Transform};
use resvg::usvg::{self, Font, FontData, FontKey, FontResolver, Group, Node, Options, Path, Resolvers, Tree};

use crate::resources::Reservation;
use crate::{Error, Resources, Result};

/// A PNG is scaled down to this many pixels, and to a side that viewers still open.
const MAX_PIXELS: f32 = 40e6;
const MAX_SIDE: f32 = 32_000.0;

/// A picture is rendered and encoded in bands of this size, at four bytes a pixel.
const BAND_PIXELS: u32 = 1 << 20;
/// So many take a moment.
const ORDINARY_PIXELS: u32 = 4 << 20;
/// Smoothed edges reach this many pixels past a shape.
const BLUR: f32 = 2.0;
/// What the parsed form of an SVG takes at its peak, with some room.
const TREE_BYTES_A_CHARACTER: usize = 12;
/// A band and a tree of this size are part of the fixed allowance beyond the memory limit.
const ORDINARY_TREE_BYTES: usize = 4 << 20;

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
    let tree_bytes = svg.len() * TREE_BYTES_A_CHARACTER;
    if tree_bytes > ORDINARY_TREE_BYTES {
        resources.check_stop()?;
        memory.grow(tree_bytes - ORDINARY_TREE_BYTES)?;
    }
    let resolvers = Resolvers { font: &BundledFont, ..Resolvers::default() };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers).map_err(Error::drawing)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = scale.min((MAX_PIXELS / width / height).sqrt()).min(MAX_SIDE / width.max(height));
    let [width, height] = [width, height].map(|side| (side * scale).max(1.0) as u32);

    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let mut file = encoder.write_header().map_err(failure)?;
    let mut pixels = file.stream_writer_with_size(1 << 16).map_err(failure)?;
    let band_height = BAND_PIXELS / width;
    for top in (0..height).step_by(band_height as usize) {
        if top * width > ORDINARY_PIXELS {
            resources.check_stop()?;
        }
        let band = Pixmap::new(width, band_height.min(height - top));
        let mut band = band.ok_or_else(|| Error::drawing("the picture has no area"))?;
        // Opaque pixels are the same in PNG as in the renderer, which multiplies colours by their opacity.
        band.fill(Color::WHITE);
        let view = Transform::from_scale(scale, scale).post_translate(0.0, -(top as f32));
        draw_within(tree.root(), view, view, &mut band.as_mut());
        pixels.write_all(band.data())?;
    }
    pixels.finish().map_err(failure)?;
    file.finish().map_err(failure)
}

/// Draws the members of a group that reach into the band. `view` takes the picture's coordinates to the
/// band's, and `local` the group's. resvg itself would work through every shape for every band.
fn draw_within(group: &Group, view: Transform, local: Transform, band: &mut PixmapMut) {
    for node in group.children() {
        let is_outside = |bounds: Rect| bounds.bottom() < -BLUR || bounds.top() > band.height() as f32 + BLUR;
        if node.abs_stroke_bounding_box().and_then(|bounds| bounds.transform(view)).is_some_and(is_outside) {
            continue;
        }
        match (node, node.abs_layer_bounding_box()) {
            (Node::Group(inner), _) if !inner.should_isolate() => {
                draw_within(inner, view, local.pre_concat(inner.transform()), band);
            }
            // resvg would move the node to the corner.
            (_, Some(bounds)) => _ = resvg::render_node(node, local.pre_translate(bounds.x(), bounds.y()), band),
            (Node::Path(line), None) => draw_straight_line(line, local, band),
            _ => {}
        }
    }
}

/// resvg draws no single node without an area.
fn draw_straight_line(line: &Path, transform: Transform, band: &mut PixmapMut) {
    if let Some(stroke) = line.stroke()
        && let usvg::Paint::Color(colour) = stroke.paint()
    {
        let mut paint = Paint::default();
        paint.set_color_rgba8(colour.red, colour.green, colour.blue, stroke.opacity().to_u8());
        band.stroke_path(line.data(), &paint, &stroke.to_tiny_skia(), transform, None);
    }
}

fn failure(error: png::EncodingError) -> Error {
    match error {
        png::EncodingError::IoError(source) => Error::Output(source),
        other => Error::drawing(other),
    }
}

/// The characters of an SVG that its PNG shows as empty boxes.
pub(crate) fn missing_from_font(svg: &str) -> BTreeSet<char> {
    let font = ttf_parser::Face::parse(dejavu::sans::regular(), 0).expect("the tests draw with the bundled font");
    svg.chars().filter(|&c| !c.is_ascii() && font.glyph_index(c).is_none()).collect()
}
