//! SVG to PNG, with the bundled font only, so that every machine gives the same picture.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

use crate::{Error, Result};

/// A PNG is scaled down to this many pixels, and to a side that viewers still open.
const MAX_PIXELS: f32 = 40e6;
const MAX_SIDE: f32 = 32_000.0;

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
pub(crate) fn to_png(svg: &str, scale: f32) -> Result<Vec<u8>> {
    let resolvers = Resolvers { font: &BundledFont, ..Resolvers::default() };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers).map_err(Error::drawing)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = scale.min((MAX_PIXELS / width / height).sqrt()).min(MAX_SIDE / width.max(height));
    let pixmap = Pixmap::new((width * scale).max(1.0) as u32, (height * scale).max(1.0) as u32);
    let mut pixmap = pixmap.ok_or_else(|| Error::drawing("the picture has no area"))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap.encode_png().map_err(Error::drawing)
}
