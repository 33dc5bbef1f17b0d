//! The two axes of a panel, with their labels and titles.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axis::Axis;
use super::text::{Area, Drawn, INK, LINE, Paragraph, font, text_height, text_width};

/// The room for the ticks and labels of the horizontal axis.
const FOOT: u32 = 62;
/// The room between a label of the vertical axis and that axis, and between the label and the title.
const CLEARANCE: u32 = 28;
/// The room that the horizontal axis takes, if its title has one line.
pub(super) const BELOW: u32 = FOOT + LINE;

/// The axes as they were drawn, and the rectangle that they span within the panel.
pub(super) struct Frame {
    pub(super) across: Axis,
    pub(super) up: Axis,
    pub(super) left: i32,
    pub(super) width: u32,
    pub(super) height: u32,
}

/// The room that a vertical axis takes, if its title has one line.
pub(super) fn room_beside(up: &Axis) -> u32 {
    LINE + up.widest_label() + CLEARANCE
}

impl Frame {
    /// Fills the area, but for an `indent` at the left.
    pub(super) fn draw(area: &Area, [across, up]: [&Axis; 2], indent: u32, has_grid: bool) -> Drawn<Self> {
        let (full_width, full_height) = area.dim_in_pixel();
        let side_title = Paragraph::new(&up.title, full_height);
        let labels = up.widest_label() + CLEARANCE;
        let left = (indent + side_title.height() + labels).min(full_width * 2 / 3);
        let width = full_width - left;
        let foot_title = Paragraph::new(&across.title, width);
        let height = full_height.saturating_sub(FOOT + foot_title.height()).max(full_height / 3);
        let (across, up) = (across.fitted(width, text_width), up.fitted(height, text_height));

        let mut chart = ChartBuilder::on(area)
            .y_label_area_size(left)
            .x_label_area_size(full_height - height)
            .build_cartesian_2d(across.clone(), up.clone())?;
        let mut mesh = chart.configure_mesh();
        if !has_grid {
            mesh.disable_mesh();
        }
        mesh.label_style(font(HPos::Center)).bold_line_style(RGBColor(225, 225, 225).stroke_width(2));
        mesh.axis_style(INK.stroke_width(2)).set_all_tick_mark_size(8).draw()?;
        side_title.draw_upward(area, height.max(side_title.width()) as i32 / 2)?;
        foot_title.draw(area, ((left + width / 2) as i32, (height + FOOT) as i32), HPos::Center)?;
        Ok(Self { across, up, left: left as i32, width, height })
    }

    /// Where a place on each axis lies in the panel.
    pub(super) fn point(&self, x: f64, y: f64) -> (i32, i32) {
        let (right, bottom) = (self.left + self.width as i32 - 1, self.height as i32 - 1);
        (self.across.map(&x, (self.left, right)), self.up.map(&y, (bottom, 0)))
    }
}
