//! One part of the page, with the files behind it.

use maud::{Markup, html};

use crate::output::picture::write_png;
use crate::output::statement::Statement;
use crate::{Resources, Result};

/// A name within the report's folder, and the content.
pub(super) type File = (String, Vec<u8>);

pub(super) struct Section {
    pub(super) id: &'static str,
    pub(super) title: String,
    pub(super) blocks: Vec<Markup>,
    pub(super) files: Vec<File>,
    /// Those that are yet to be made: the name, the SVG and its scale.
    pngs: Vec<(String, String, f32)>,
    /// What it adds to the top of the page.
    pub(super) findings: Vec<Statement>,
}

impl Section {
    pub(super) fn new(id: &'static str, title: impl Into<String>) -> Self {
        Self { id, title: title.into(), blocks: Vec::new(), files: Vec::new(), pngs: Vec::new(), findings: Vec::new() }
    }

    pub(super) fn block(mut self, block: Markup) -> Self {
        self.blocks.push(block);
        self
    }

    pub(super) fn file(mut self, name: &str, content: impl Into<Vec<u8>>) -> Self {
        self.files.push((name.to_owned(), content.into()));
        self
    }

    /// It fills the page's width.
    pub(super) fn chart(self, stem: &str, svg: String, caption: &str, tables: &[&str]) -> Self {
        self.figure(("chart", 1.0), stem, svg, caption, tables)
    }

    /// It is never enlarged.
    pub(super) fn drawing(self, stem: &str, svg: String, caption: &str, tables: &[&str]) -> Self {
        self.figure(("drawing", 1.5), stem, svg, caption, tables)
    }

    /// Gives the latest chart a second name.
    pub(super) fn copy_of_chart(self, stem: &str) -> Self {
        let (_, svg, scale) = self.pngs.last().expect("a chart was added").clone();
        let [svg_link, png_link] = picture_names(stem).map(|name| html! { a href=(name) { (name) } });
        self.block(html! { p.links { "The same chart is in " (svg_link) " and " (png_link) "." } })
            .picture(stem, svg, scale)
    }

    /// Shows a picture with links to its two forms and to the tables behind it.
    fn figure(self, (class, scale): (&str, f32), stem: &str, svg: String, caption: &str, tables: &[&str]) -> Self {
        let [svg_name, png_name] = picture_names(stem);
        let figure = html! {
            figure {
                a href=(svg_name) { img class=(class) src=(svg_name) alt=(caption); }
                figcaption {
                    (caption) " "
                    span.links {
                        a href=(svg_name) { "SVG" } " · " a href=(png_name) { "PNG" }
                        @for table in tables { " · " a href=(table) { (table) } }
                    }
                }
            }
        };
        self.block(figure).picture(stem, svg, scale)
    }

    fn picture(mut self, stem: &str, svg: String, scale: f32) -> Self {
        let [svg_name, png_name] = picture_names(stem);
        self.pngs.push((png_name, svg.clone(), scale));
        self.file(&svg_name, svg)
    }

    pub(super) fn with_pngs(mut self, resources: &Resources) -> Result<Self> {
        for (name, svg, scale) in std::mem::take(&mut self.pngs) {
            let mut png = Vec::new();
            write_png(&mut png, &svg, scale, resources)?;
            self.files.push((name, png));
        }
        Ok(self)
    }
}

fn picture_names(stem: &str) -> [String; 2] {
    [format!("{stem}.svg"), format!("{stem}.png")]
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
