//! The sections of a report, and all the files that they make.

use rayon::prelude::*;

use super::analysis::{Analysis, Origin};
use super::section::{File, Section, picture_names};
use super::{close_up, comparisons, conjectures, construction, counts, hardness, page, theorem};
use crate::output::statement::{self, Statement};
use crate::{Resources, Result};

pub(super) const ROWS: &str = "counts.csv";
pub(super) const PAGE: &str = "index.html";

/// Fills a section. One that does not apply to the rows stays empty, and is left out.
type Compose = fn(&Analysis, &mut Section) -> Result<()>;

/// In the order of the page, each section has its anchor, its heading, its author, and the files that it may write.
/// A name without an ending is that of a picture.
const SECTIONS: [(&str, &str, Compose, &[&str]); 12] = [
    ("paths", "Number of solutions", counts::paths, &["path-counts"]),
    ("sizes", "Size of the move graph", counts::sizes, &["graph-sizes"]),
    ("moves", "Fewest moves", counts::moves, &["min-moves"]),
    ("saving", "The saving on Ball’s construction", construction::saving, &["saving"]),
    ("conjectures", "Conjectures", conjectures::conjectures, &["conjectures.csv"]),
    ("fits", "Formulas", conjectures::fits, &[]),
    ("graph", "The graph", close_up::drawing, &["graph", "solutions", "nodes.csv", "edges.csv", close_up::EXPLORER]),
    ("depth", "Boards by depth", close_up::depths, &["layers", "layers.csv"]),
    ("structure", "What makes it hard", hardness::hardness, &["fatal-moves", "random-win", "structure.csv"]),
    ("sides", "Unequal sides", comparisons::sides, &["sides", "sides.csv"]),
    ("rules", "Other rules", comparisons::presets, &["presets", "presets.csv"]),
    ("theorem", "Every size at once", theorem::theorem, &["growth", "growth.csv", "certificate.json"]),
];

/// Every file that a report can have.
pub(super) fn file_names() -> impl Iterator<Item = String> {
    let names = SECTIONS.iter().flat_map(|(.., names)| *names).chain(&[ROWS, PAGE]).map(|&name| name.to_owned());
    names
        .chain(conjectures::pictures())
        .flat_map(|name| if name.contains('.') { vec![name] } else { picture_names(&name).into() })
}

pub(crate) struct Report {
    pub(crate) findings: Vec<Statement>,
    pub(super) files: Vec<File>,
}

impl Report {
    /// `rows` is the text of its CSV file. A section that cannot be drawn is left out, and `origin` says why, so that the rows are never lost.
    pub(crate) fn render(analysis: &Analysis, rows: Vec<u8>, origin: &mut Origin, resources: &Resources) -> Self {
        let draw = |&(id, title, compose, _): &(_, _, Compose, _)| {
            let mut section = Section::new(id, title, resources);
            compose(analysis, &mut section).map(|()| section)
        };
        let mut sections = Vec::new();
        for section in SECTIONS.par_iter().with_max_len(1).map(draw).collect::<Vec<_>>() {
            match section {
                Ok(section) if section.blocks.is_empty() => {}
                Ok(section) => sections.push(section),
                Err(error) => _ = origin.stopped.get_or_insert(error),
            }
        }
        let mut findings = statement::of_tests(&analysis.findings);
        findings.extend(sections.iter_mut().flat_map(|section| section.findings.drain(..)));

        let page = page::render(analysis, &findings, &sections, origin);
        findings.extend(statement::of_fits(&analysis.findings));
        let mut files = vec![(ROWS.to_owned(), rows)];
        files.extend(sections.into_iter().flat_map(|section| section.files));
        files.push((PAGE.to_owned(), page.into_bytes()));
        Self { findings, files }
    }

    pub(crate) fn svgs(&self) -> impl Iterator<Item = &str> {
        self.files.iter().filter(|(name, _)| name.ends_with(".svg")).filter_map(|(_, svg)| str::from_utf8(svg).ok())
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.files.iter().any(|(own, _)| own == name)
    }
}
