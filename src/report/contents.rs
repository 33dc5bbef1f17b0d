//! The sections of a report, and all the files that they make.

use rayon::prelude::*;

use super::analysis::{Analysis, Origin};
use super::section::{File, Outline, Section};
use super::{close_up, comparisons, conjectures, construction, counts, hardness, lengths, page, squares, theorem};
use crate::Resources;
use crate::output::statement::{self, Statement};

pub(super) const ROWS: &str = "counts.csv";
pub(super) const PAGE: &str = "index.html";

/// They stand in the order of the page.
const SECTIONS: [Outline; 15] = [
    counts::PATHS,
    counts::SIZES,
    counts::MOVES,
    counts::COST,
    construction::SAVING,
    squares::SQUARES,
    conjectures::CONJECTURES,
    conjectures::FITS,
    close_up::GRAPH,
    close_up::DEPTHS,
    lengths::LENGTHS,
    hardness::HARDNESS,
    comparisons::SIDES,
    comparisons::PRESETS,
    theorem::THEOREM,
];

/// Every file that a report can have.
pub(super) fn file_names() -> impl Iterator<Item = String> {
    SECTIONS.iter().flat_map(Outline::file_names).chain([ROWS.into(), PAGE.into()])
}

pub(crate) struct Report {
    pub(crate) findings: Vec<Statement>,
    pub(super) files: Vec<File>,
}

impl Report {
    /// `rows` is the text of its CSV file. A section that cannot be drawn is left out, and `origin` says why, so that the rows are never lost.
    pub(crate) fn render(analysis: &Analysis, rows: Vec<u8>, origin: &mut Origin, resources: &Resources) -> Self {
        let draw = |outline: &Outline| {
            let mut section = Section::new(outline, resources);
            (outline.compose)(analysis, &mut section).map(|()| section)
        };
        let mut sections = Vec::new();
        for section in SECTIONS.par_iter().with_max_len(1).map(draw).collect::<Vec<_>>() {
            match section {
                Ok(section) if section.blocks.is_empty() => {}
                Ok(section) => sections.push(section),
                Err(error) => origin.note_stop(error),
            }
        }
        let mut findings = statement::of_tests(&analysis.findings);
        for section in &mut sections {
            findings.append(&mut section.findings);
        }
        statement::explain_sides(&mut findings);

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
