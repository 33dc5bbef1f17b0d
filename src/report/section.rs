//! One part of the page, with the files behind it.

use maud::{Markup, html};

use super::analysis::Analysis;
use crate::output::chart::UNITS_A_PIXEL;
use crate::output::picture::write_png;
use crate::output::statement::Statement;
use crate::{Error, Resources, Result};

/// A name within the report's folder, and the content.
pub(super) type File = (String, Vec<u8>);

/// What is known of a section before there are any rows.
pub(super) struct Outline {
    /// It is the section's anchor on the page.
    pub(super) id: &'static str,
    pub(super) title: &'static str,
    /// It fills the section. One that does not apply to the rows stays empty, and is left out.
    pub(super) compose: fn(&Analysis, &mut Section) -> Result<()>,
    /// It may draw pictures with these names, each as SVG and as PNG.
    pub(super) pictures: &'static [&'static str],
    pub(super) other_files: &'static [&'static str],
}

impl Outline {
    pub(super) fn file_names(&self) -> impl Iterator<Item = String> {
        let pictures = self.pictures.iter().flat_map(|stem| picture_names(stem));
        pictures.chain(self.other_files.iter().map(ToString::to_string))
    }
}

pub(super) struct Section<'r> {
    pub(super) id: &'static str,
    pub(super) title: String,
    pub(super) blocks: Vec<Markup>,
    pub(super) files: Vec<File>,
    /// What it adds to the top of the page.
    pub(super) findings: Vec<Statement>,
    resources: &'r Resources,
}

impl<'r> Section<'r> {
    pub(super) fn new(&Outline { id, title, .. }: &Outline, resources: &'r Resources) -> Self {
        Self { id, title: title.into(), blocks: Vec::new(), files: Vec::new(), findings: Vec::new(), resources }
    }

    pub(super) fn block(&mut self, block: Markup) {
        self.blocks.push(block);
    }

    pub(super) fn statements(&mut self, all: &[Statement]) {
        if !all.is_empty() {
            self.block(statements(all));
        }
    }

    pub(super) fn file(&mut self, name: &str, content: impl Into<Vec<u8>>) {
        self.files.push((name.to_owned(), content.into()));
    }

    /// Shows a picture with links to its two forms and to the tables behind it.
    pub(super) fn picture(
        &mut self,
        kind: Kind,
        stem: &str,
        svg: String,
        caption: &str,
        tables: &[&str],
    ) -> Result<()> {
        let [svg_name, png_name] = picture_names(stem);
        let width = width_of(&svg).ok_or_else(|| Error::drawing("the picture has no width"))?;
        let (narrowest, widest) = match kind {
            Kind::Chart => (width / UNITS_A_PIXEL, width / 2),
            Kind::Drawing => (width, width),
        };
        let mut png = Vec::new();
        write_png(&mut png, &svg, kind.scale_of_png(), self.resources)?;
        let style = format!("min-width: {narrowest}px; max-width: {widest}px");
        self.block(html! { figure {
            (scrolling(&svg_name, &html! { img src=(svg_name) style=(style) alt=(caption); }))
            figcaption {
                (caption) " "
                span.links {
                    a href=(svg_name) { "SVG" } " · " a href=(png_name) { "PNG" }
                    @for table in tables { " · " a href=(table) { (table) } }
                }
            }
        } });
        self.files.extend([(svg_name, svg.into()), (png_name, png)]);
        Ok(())
    }
}

/// Neither kind is ever shown too small to read. A chart may be enlarged, and a drawing keeps its size.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Chart,
    Drawing,
}

impl Kind {
    /// A chart is drawn large already.
    fn scale_of_png(self) -> f32 {
        match self {
            Self::Chart => 1.0,
            Self::Drawing => 1.5,
        }
    }
}

/// The first width in an SVG of ours is that of the whole picture.
fn width_of(svg: &str) -> Option<u32> {
    let (_, rest) = svg.split_once("width=\"")?;
    rest.split('"').next()?.parse().ok()
}

fn picture_names(stem: &str) -> [String; 2] {
    [format!("{stem}.svg"), format!("{stem}.png")]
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
