//! One part of the page, with the files behind it.

use maud::{Markup, html};

use super::analysis::Analysis;
use crate::output::chart::Chart;
use crate::output::picture::write_png;
use crate::output::statement::Statement;
use crate::{Error, Resources, Result};

/// The ending of a chart's narrow layout.
const NARROW: &str = "-narrow.svg";
/// A PNG has 240 pixels to the inch at a chart's own size.
const SCALE_OF_CHARTS: f32 = 2.5;
const SCALE_OF_DRAWINGS: f32 = 1.5;
/// The PNG of a wider drawing is scaled to this width, or else has the drawing's own size.
const WIDEST_PNG: f32 = 2400.0;
/// The page's margins, in pixels.
const MARGINS: u32 = 32;

/// A name within the report's folder, and the content.
pub(super) type File = (String, Vec<u8>);

/// What is known of a section before there are any rows.
pub(super) struct Outline {
    /// It is the section's anchor on the page.
    pub(super) id: &'static str,
    pub(super) title: &'static str,
    /// It fills the section. One that does not apply to the rows stays empty, and is left out.
    pub(super) compose: fn(&Analysis, &mut Section) -> Result<()>,
    /// It may draw charts with these names, each as SVG, as PNG and as a narrow SVG, with its numbers as CSV.
    pub(super) charts: &'static [&'static str],
    pub(super) other_files: &'static [&'static str],
}

impl Outline {
    pub(super) fn file_names(&self) -> impl Iterator<Item = String> {
        let charts =
            self.charts.iter().flat_map(|stem| [".svg", ".png", NARROW, ".csv"].map(|end| format!("{stem}{end}")));
        charts.chain(self.other_files.iter().map(ToString::to_string))
    }
}

pub(super) struct Section<'r> {
    pub(super) id: &'static str,
    pub(super) title: String,
    pub(super) blocks: Vec<Markup>,
    pub(super) files: Vec<File>,
    /// What it adds to the top of the page.
    pub(super) findings: Vec<Statement>,
    /// Whether it has labels, which the page must explain.
    pub(super) has_statements: bool,
    resources: &'r Resources,
}

impl<'r> Section<'r> {
    pub(super) fn new(&Outline { id, title, .. }: &Outline, resources: &'r Resources) -> Self {
        Self {
            id,
            title: title.into(),
            blocks: Vec::new(),
            files: Vec::new(),
            findings: Vec::new(),
            has_statements: false,
            resources,
        }
    }

    pub(super) fn block(&mut self, block: Markup) {
        self.blocks.push(block);
    }

    pub(super) fn statements(&mut self, all: &[Statement]) {
        if !all.is_empty() {
            self.block(statements(all));
            self.has_statements = true;
        }
    }

    pub(super) fn file(&mut self, name: &str, content: impl Into<Vec<u8>>) {
        self.files.push((name.to_owned(), content.into()));
    }

    /// Shows a chart at the width of the page, in whichever layout can be read there. `numbers` is a CSV of all that it draws.
    pub(super) fn chart(&mut self, stem: &str, Chart { caption, wide, narrow }: Chart, numbers: Vec<u8>) -> Result<()> {
        let [svg, png, narrow_svg, table] = [".svg", ".png", NARROW, ".csv"].map(|end| format!("{stem}{end}"));
        let (width, _) = size_of(&wide)?;
        let (narrow_width, narrow_height) = size_of(&narrow)?;
        let picture = html! { picture {
            // A phone that is held sideways enlarges the narrow layout by half at most.
            source media={ "screen and (max-width: " (least_legible(width) + MARGINS) "px)" } srcset=(narrow_svg)
                width=(narrow_width * 3 / 2) height=(narrow_height * 3 / 2);
            img src=(svg) width=(2 * width) alt=(caption.title);
        } };
        let words = html! {
            @if caption.title != self.title { b { (caption.title) ". " } }
            (caption.text())
        };
        self.figure(picture, words, &[("SVG", &svg), ("PNG", &png), ("narrow SVG", &narrow_svg), (&table, &table)]);
        self.png(&png, &wide, SCALE_OF_CHARTS)?;
        self.files.extend([(svg, wide.into()), (narrow_svg, narrow.into()), (table, numbers)]);
        Ok(())
    }

    /// Shows a drawing with links to its two forms, and to the tables behind it.
    pub(super) fn drawing(
        &mut self,
        [svg_name, png_name]: [&str; 2],
        svg: String,
        fit: Fit,
        caption: &str,
        tables: &[&str],
    ) -> Result<()> {
        let (width, _) = size_of(&svg)?;
        let picture = match fit {
            Fit::Whole => html! { a href=(svg_name) { img src=(svg_name) alt=(self.title); } },
            Fit::Legible => {
                let style = format!("min-width: {}px", least_legible(width));
                scrolling(svg_name, &html! { img src=(svg_name) style=(style) alt=(caption); })
            }
        };
        let mut links = vec![("SVG", svg_name), ("PNG", png_name)];
        links.extend(tables.iter().map(|&table| (table, table)));
        self.figure(picture, html! { (caption) }, &links);
        self.png(png_name, &svg, (WIDEST_PNG / width as f32).clamp(1.0, SCALE_OF_DRAWINGS))?;
        self.file(svg_name, svg);
        Ok(())
    }

    /// Each link has its text, and its file.
    fn figure(&mut self, picture: Markup, caption: Markup, links: &[(&str, &str)]) {
        self.block(html! { figure {
            (picture)
            figcaption {
                (caption) " "
                span.links { @for (index, (text, file)) in links.iter().enumerate() { @if index > 0 { " · " } a href=(file) { (text) } } }
            }
        } });
    }

    fn png(&mut self, name: &str, svg: &str, scale: f32) -> Result<()> {
        let mut png = Vec::new();
        write_png(&mut png, svg, scale, self.resources)?;
        self.file(name, png);
        Ok(())
    }
}

/// What becomes of a drawing that is wider than the page.
#[derive(Clone, Copy)]
pub(super) enum Fit {
    /// It shrinks, since its shape matters most, and it links to its full size.
    Whole,
    /// It scrolls, since it is read from the left.
    Legible,
}

/// Lettering of 12 pixels may shrink to 11.
fn least_legible(width: u32) -> u32 {
    (width * 11).div_ceil(12)
}

/// The first width and height in an SVG of ours are those of the whole picture.
fn size_of(svg: &str) -> Result<(u32, u32)> {
    let number = |opening: &str| svg.split_once(opening)?.1.split('"').next()?.parse().ok();
    number("width=\"").zip(number("height=\"")).ok_or_else(|| Error::drawing("the picture has no size"))
}

/// What is wider than the page scrolls in this box, which the keyboard can reach.
pub(super) fn scrolling(label: &str, content: &Markup) -> Markup {
    html! { div.scroll role="group" aria-label=(label) tabindex="0" { (content) } }
}

pub(super) fn statements(statements: &[Statement]) -> Markup {
    html! {
        ul.statements {
            @for statement in statements {
                li {
                    span.label { (statement.label()) }
                    div { (statement.text) @for detail in &statement.details { small { (detail) } } }
                }
            }
        }
    }
}
