//! The report: a study's rows, the sections that apply to them, and the page that shows it all.

mod analysis;
mod candidates;
mod close_up;
mod comparisons;
mod conjectures;
mod counts;
mod figure;
mod folder;
mod hardness;
mod layout;
mod page;
mod section;
mod table;
mod theorem;

pub(crate) use analysis::Analysis;
pub(crate) use folder::Folder;

use rayon::prelude::*;

use crate::output::rows;
use crate::output::statement::{self, Statement};
use crate::{Column, Error, Resources, Result};
use section::{File, Section};

/// Gives a section, or `None` if it does not apply to these rows.
type Compose = fn(&Analysis) -> Result<Option<Section>>;

/// In the order of the page.
const SECTIONS: [Compose; 11] = [
    counts::paths,
    counts::sizes,
    counts::moves,
    conjectures::conjectures,
    conjectures::fits,
    close_up::drawing,
    close_up::depths,
    hardness::hardness,
    comparisons::sides,
    comparisons::presets,
    theorem::theorem,
];

/// The columns of a report that is asked for these. Its rows always tell which puzzle they are about,
/// and which engine counted them, so that the report can be drawn again from its `counts.csv`.
pub(crate) fn columns(asked: &[Column]) -> Vec<Column> {
    if asked.is_empty() {
        return Column::DEFAULT.to_vec();
    }
    let is_needed = |column: &Column| *column != Column::Engine || asked.iter().any(|column| column.is_counted());
    Column::all().filter(|column| asked.contains(column) || (column.is_text() && is_needed(column))).collect()
}

/// What the page says of its own making.
pub(crate) struct Origin {
    pub(crate) command: String,
    /// How many puzzles were asked for.
    pub(crate) planned: usize,
    /// How many rows were read rather than counted, and from which files.
    pub(crate) read: Option<(usize, Vec<String>)>,
    /// Why the report is not whole, if it is not.
    pub(crate) stopped: Option<Error>,
}

pub(crate) struct Report {
    pub(crate) findings: Vec<Statement>,
    files: Vec<File>,
}

impl Report {
    /// A section that cannot be drawn is left out, and `origin` says why, so that the rows are never lost.
    pub(crate) fn render(analysis: &Analysis, origin: &mut Origin, resources: &Resources) -> Result<Self> {
        let rows = analysis.rows;
        let draw = |compose: &Compose| compose(analysis)?.map(|section| section.with_pngs(resources)).transpose();
        let composed: Vec<_> = SECTIONS.par_iter().with_max_len(1).map(draw).collect();
        let mut sections = Vec::new();
        for section in composed {
            match section {
                Ok(section) => sections.extend(section),
                Err(error) => _ = origin.stopped.get_or_insert(error),
            }
        }
        let mut findings = statement::of_tests(&analysis.findings);
        findings.extend(sections.iter_mut().flat_map(|section| section.findings.drain(..)));

        let page = page::render(analysis, &findings, &sections, origin);
        findings.extend(statement::of_fits(&analysis.findings));
        let mut files = vec![("counts.csv".to_owned(), rows::to_csv(rows, analysis.columns)?)];
        files.extend(sections.into_iter().flat_map(|section| section.files));
        files.push(("index.html".to_owned(), page.into_bytes()));
        Ok(Self { findings, files })
    }

    pub(crate) fn svgs(&self) -> impl Iterator<Item = &str> {
        self.files.iter().filter(|(name, _)| name.ends_with(".svg")).filter_map(|(_, svg)| str::from_utf8(svg).ok())
    }
}
