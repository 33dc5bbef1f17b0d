//! The lettering of a chart. It has one size, and is wrapped, but never shrunk or cut.

use std::io;
use std::sync::Once;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::output::picture::FONT;

/// plotters makes of this size a font of 36 units, which is 12 pixels.
const SIZE: u32 = 45;
/// The distance from one line of text to the next.
pub(super) const LINE: u32 = 46;
pub(super) const INK: RGBColor = RGBColor(26, 26, 26);

pub(super) type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub(super) type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<io::Error>>;

pub(super) fn font(across: HPos) -> TextStyle<'static> {
    static REGISTER_FONT: Once = Once::new();
    REGISTER_FONT.call_once(|| _ = plotters::style::register_font(FONT, FontStyle::Normal, dejavu::sans::regular()));
    (FONT, SIZE).into_font().color(&INK).pos(Pos::new(across, VPos::Center))
}

/// The bundled font lacks the wide characters, and the font that stands in for it needs more room for them.
pub(super) fn text_width(text: &str) -> u32 {
    let wide = text.graphemes(true).filter(|grapheme| grapheme.width() > 1).count() as u32;
    font(HPos::Left).font.box_size(text).map_or(0, |(width, _)| width) + wide * SIZE / 2
}

pub(super) fn text_height(_: &str) -> u32 {
    LINE * 3 / 4
}

/// A text that is broken into lines.
pub(super) struct Paragraph(Vec<String>);

impl Paragraph {
    /// Lines break between words. A word that is wider than the room breaks between its parts, as the name of a rule set
    /// does at its colons, and only such a part breaks anywhere.
    pub(super) fn new(text: &str, room: u32) -> Self {
        let mut pieces = Vec::from_iter(text.split_inclusive(' '));
        let ever_finer: [fn(&str) -> Vec<&str>; 2] =
            [|word| word.split_inclusive([':', '-', '/', '+']).collect(), |part| part.graphemes(true).collect()];
        for split in ever_finer {
            let fitting = |piece| if text_width(piece) > room { split(piece) } else { vec![piece] };
            pieces = pieces.into_iter().flat_map(fitting).collect();
        }
        let mut lines = Vec::<String>::new();
        for piece in pieces {
            match lines.last_mut().filter(|line| text_width(line) + text_width(piece.trim_end()) <= room) {
                Some(line) => line.push_str(piece),
                None => lines.push(piece.into()),
            }
        }
        Self(lines)
    }

    pub(super) fn width(&self) -> u32 {
        self.0.iter().map(|line| text_width(line.trim_end())).max().unwrap_or(0)
    }

    pub(super) fn height(&self) -> u32 {
        LINE * self.0.len() as u32
    }

    /// Draws the lines downward from `top`, each aligned at `x`.
    pub(super) fn draw(&self, area: &Area, (x, top): (i32, i32), across: HPos) -> Drawn {
        self.lines_from(top).try_for_each(|(line, y)| area.draw_text(line, &font(across), (x, y)))
    }

    /// Draws the lines from the left edge on, to be read upward, each centred at `y`.
    pub(super) fn draw_upward(&self, area: &Area, y: i32) -> Drawn {
        let style = font(HPos::Center).transform(FontTransform::Rotate270);
        self.lines_from(0).try_for_each(|(line, x)| area.draw_text(line, &style, (x, y)))
    }

    /// Each line, with the place of its middle.
    fn lines_from(&self, edge: i32) -> impl Iterator<Item = (&str, i32)> {
        self.0.iter().map(|line| line.trim_end()).zip((edge + LINE as i32 / 2..).step_by(LINE as usize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_set_breaks_between_its_rules() {
        let lines = Paragraph::new("distances=2+3:jump=any:backward=none", text_width("distances=2+3:jump=any:back")).0;
        assert_eq!(lines, ["distances=2+3:jump=any:", "backward=none"]);
    }
}
