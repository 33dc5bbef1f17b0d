//! The sheet that a chart is drawn on: a legend, and below it one panel or a grid of them.
//!
//! Lettering that suits a page is too small once the picture is shrunk to a phone. So each chart is laid out twice, with
//! the same lettering: wide, for a page, and narrow, for a phone or one column of a paper.

use maud::html;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::text::{Area, Drawn, LINE, Paragraph};
use crate::{Error, Result};

/// plotters rounds to whole units, so a chart is drawn large. All lengths in this folder are in these units.
const UNITS_A_PIXEL: u32 = 3;
const NARROW: u32 = 960;
/// A wide sheet has the first of these widths that holds its panels and is wider than it is high.
const WIDE: [u32; 5] = [1920, 2160, 2400, 2640, 2880];
const MARGIN: u32 = 18;
/// The space between panels, and between the entries of a legend.
const GUTTER: u32 = 36;
/// The width of a sample in the legend.
pub(super) const SAMPLE: i32 = 72;
/// No panel is given more room than this.
pub(super) const WIDEST_PANEL: u32 = WIDE[WIDE.len() - 1] - 2 * MARGIN;

/// What lets a chart stand alone. It is the SVG's title and description, and is not drawn.
pub(crate) struct Caption {
    pub(crate) title: String,
    /// They say what is shown, of which puzzles, and under which rules.
    pub(crate) sentences: Vec<String>,
}

impl Caption {
    pub(crate) fn text(&self) -> String {
        self.sentences.join(" ")
    }
}

/// The two layouts of a chart, as SVG.
pub(crate) struct Chart {
    pub(crate) caption: Caption,
    pub(crate) wide: String,
    pub(crate) narrow: String,
}

/// A panel, as the sheet sees it.
pub(super) trait Facet {
    /// With less than this it is still drawn, but less well.
    fn wanted_width(&self) -> u32;
    fn least_height(&self, width: u32) -> u32;
    fn draw(&self, area: &Area) -> Drawn;
}

/// It draws a sample around a point.
type Sample<'a> = Box<dyn Fn(&Area, (i32, i32)) -> Drawn + 'a>;

/// An entry of the legend.
pub(super) struct Key<'a> {
    name: String,
    sample: Option<Sample<'a>>,
}

impl<'a> Key<'a> {
    pub(super) fn new(name: &str, sample: impl Fn(&Area, (i32, i32)) -> Drawn + 'a) -> Self {
        Self { name: name.into(), sample: Some(Box::new(sample)) }
    }

    /// Words that introduce the entries after them.
    pub(super) fn heading(name: String) -> Self {
        Self { name, sample: None }
    }

    fn indent(&self) -> u32 {
        if self.sample.is_some() { SAMPLE as u32 + 12 } else { 0 }
    }
}

pub(super) fn chart(caption: Caption, keys: &[Key], panels: &[impl Facet]) -> Result<Chart> {
    let columns = (panels.len() as f64).sqrt().ceil() as u32;
    let panel_height = if panels.len() as u32 > columns { 660 } else { 1000 };
    let mut wide = Sheet::new(keys, panels, WIDE[0], columns, panel_height);
    for &width in &WIDE[1..] {
        if !wide.is_roomy() {
            wide = Sheet::new(keys, panels, width, columns, panel_height);
        }
    }
    let narrow = Sheet::new(keys, panels, NARROW, 1, 660);
    Ok(Chart { wide: wide.to_svg(&caption)?, narrow: narrow.to_svg(&caption)?, caption })
}

struct Sheet<'a, F> {
    /// Each entry has its top left corner, within the margins.
    legend: Vec<(&'a Key<'a>, Paragraph, (u32, u32))>,
    legend_height: u32,
    panels: &'a [F],
    columns: u32,
    panel_size: (u32, u32),
    size: (u32, u32),
}

impl<'a, F: Facet> Sheet<'a, F> {
    fn new(keys: &'a [Key<'a>], panels: &'a [F], width: u32, columns: u32, usual_height: u32) -> Self {
        let room = width - 2 * MARGIN;
        let (mut legend, mut x, mut top, mut legend_height) = (Vec::new(), 0, 0, 0);
        for key in keys {
            let name = Paragraph::new(&key.name, room - key.indent());
            let entry_width = key.indent() + name.width();
            if x + entry_width > room {
                (x, top) = (0, legend_height);
            }
            legend_height = legend_height.max(top + name.height() + 10);
            legend.push((key, name, (x, top)));
            x += entry_width + GUTTER;
        }
        let panel_width = (room + GUTTER) / columns - GUTTER;
        let panel_height = panels.iter().map(|panel| panel.least_height(panel_width)).fold(usual_height, u32::max);
        let rows = (panels.len() as u32).div_ceil(columns);
        let height = legend_height + rows * (panel_height + GUTTER) - GUTTER + 2 * MARGIN;
        let size = (width, height.next_multiple_of(UNITS_A_PIXEL));
        Self { legend, legend_height, panels, columns, panel_size: (panel_width, panel_height), size }
    }

    fn is_roomy(&self) -> bool {
        let (width, height) = self.size;
        3 * width >= 4 * height && self.panels.iter().all(|panel| panel.wanted_width() <= self.panel_size.0)
    }

    fn draw(&self, root: &Area) -> Drawn {
        root.fill(&WHITE)?;
        for (key, name, (x, top)) in &self.legend {
            let (x, top) = ((MARGIN + x) as i32, (MARGIN + top) as i32);
            if let Some(sample) = &key.sample {
                sample(root, (x + SAMPLE / 2, top + LINE as i32 / 2))?;
            }
            name.draw(root, (x + key.indent() as i32, top), HPos::Left)?;
        }
        let (width, height) = self.panel_size;
        for (panel, index) in self.panels.iter().zip(0..) {
            let left = MARGIN + index % self.columns * (width + GUTTER);
            let top = MARGIN + self.legend_height + index / self.columns * (height + GUTTER);
            panel.draw(&root.clone().shrink((left, top), self.panel_size))?;
        }
        root.present()
    }

    fn to_svg(&self, caption: &Caption) -> Result<String> {
        let mut svg = String::new();
        self.draw(&SVGBackend::with_string(&mut svg, self.size).into_drawing_area()).map_err(Error::drawing)?;
        // plotters can neither scale a picture nor describe it, so its opening tag is replaced.
        let (_, content) = svg.split_once('>').ok_or_else(|| Error::drawing("the chart is empty"))?;
        let (width, height) = self.size;
        let description = html! { title { (caption.title) } desc { (caption.text()) } }.into_string();
        Ok(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" role="img">{description}{content}"#,
            width / UNITS_A_PIXEL,
            height / UNITS_A_PIXEL,
        ))
    }
}
