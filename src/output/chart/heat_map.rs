//! Solutions over the sides (a, b). Shades darken steadily, so they survive grey print.

use std::collections::BTreeMap;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axis::power_of_ten;
use super::{Area, Axis, Drawn, FONT, HEIGHT, INK, Magnitude, TEXT, font, sheet};
use crate::{Result, Solutions};

/// Cells carry their numbers up to this many a side.
const MAX_LABELLED: u64 = 14;
const KEY_WIDTH: u32 = 230;

/// `cells` must not be empty.
pub(crate) fn heat_map(title: &str, cells: &BTreeMap<(u64, u64), &Solutions>) -> Result<String> {
    let span = |side: fn(&(u64, u64)) -> u64| {
        (cells.keys().map(side).min().unwrap_or(0), cells.keys().map(side).max().unwrap_or(0))
    };
    let (a_span, b_span) = (span(|sides| sides.0), span(|sides| sides.1));
    let longest = (a_span.1 - a_span.0).max(b_span.1 - b_span.0) + 1;
    let top = cells.values().filter_map(|&count| Magnitude::from(count).log()).fold(1.0, f64::max).ceil();

    sheet(title, HEIGHT, |area| {
        let (map, side) = area.split_horizontally(area.dim_in_pixel().0 - KEY_WIDTH);
        let mut chart = ChartBuilder::on(&map)
            .x_label_area_size(84)
            .y_label_area_size(120)
            .build_cartesian_2d(Axis::whole("", a_span.0, a_span.1), Axis::whole("", b_span.0, b_span.1))?;
        chart
            .configure_mesh()
            .disable_mesh()
            .x_desc("a, pieces that move right")
            .y_desc("b, pieces that move left")
            .label_style((FONT, TEXT, &INK))
            .axis_desc_style((FONT, TEXT + 2, &INK))
            .draw()?;
        let plane = chart.plotting_area();
        for (&(a, b), &count) in cells {
            let (x, y, fill) = (a as f64, b as f64, shade(count.into(), top));
            let corners = [(x - 0.5, y - 0.5), (x + 0.5, y + 0.5)];
            plane.draw(&Rectangle::new(corners, fill.filled()))?;
            if longest <= MAX_LABELLED {
                let ink = if fill.1 < 140 { &WHITE } else { &INK };
                let style = font(if longest <= 10 { TEXT } else { 19 }, HPos::Center).color(ink);
                plane.draw(&Rectangle::new(corners, WHITE.stroke_width(2)))?;
                plane.draw(&Text::new(label(count), (x, y), style))?;
            }
        }
        key(
            &side,
            top,
            cells.values().map(|&count| count.into()).filter(|value: &Magnitude| value.log().is_none()).collect(),
        )
    })
}

fn shade(value: Magnitude, top: f64) -> RGBColor {
    let blend = |log: f64, light: f64, dark: f64| (light + (dark - light) * log / top) as u8;
    match value {
        Magnitude::Zero => RGBColor(250, 250, 250),
        Magnitude::Positive(log) => RGBColor(blend(log, 214.0, 8.0), blend(log, 232.0, 69.0), blend(log, 245.0, 148.0)),
        Magnitude::Infinite => BLACK,
    }
}

fn label(count: &Solutions) -> String {
    match count.finite().map(ToString::to_string) {
        None => "∞".into(),
        Some(digits) if digits.len() <= 6 => digits,
        Some(digits) => format!("≥{}·{}", &digits[..1], power_of_ten(digits.len() as u64 - 1)),
    }
}

/// Swatches from the most solutions down, with those for infinity and zero if they occur.
fn key(area: &Area, top: f64, special: Vec<Magnitude>) -> Drawn {
    let stride = (top as usize).div_ceil(8);
    let powers =
        (0..=top as u64).step_by(stride).map(|exponent| (Magnitude::Positive(exponent as f64), power_of_ten(exponent)));
    let all =
        [(Magnitude::Zero, "0".into())].into_iter().chain(powers).chain([(Magnitude::Infinite, "infinite".into())]);
    let swatches: Vec<_> = all.filter(|(value, _)| value.log().is_some() || special.contains(value)).collect();
    area.draw_text("solutions", &font(TEXT + 2, HPos::Left), (40, 20))?;
    area.draw_text("(log scale)", &font(TEXT - 4, HPos::Left), (40, 52))?;
    for (index, (value, label)) in swatches.into_iter().rev().enumerate() {
        let y = 84 + 52 * index as i32;
        area.draw(&Rectangle::new([(40, y), (90, y + 46)], shade(value, top).filled()))?;
        area.draw(&Rectangle::new([(40, y), (90, y + 46)], INK))?;
        area.draw_text(&label, &font(TEXT, HPos::Left), (102, y + 23))?;
    }
    Ok(())
}
