//! `frogswap count`.

use std::path::PathBuf;

use clap::Args;
use clap::builder::ArgPredicate;

use crate::cli::choice::Choice;
use crate::cli::conjectures::{Conjectures, answer};
use crate::cli::console::Console;
use crate::cli::destination::Destination;
use crate::cli::running::{Portion, Study, announce, conclude};
use crate::cli::{Answer, misuse};
use crate::findings::{Findings, prove_fits};
use crate::output::rows::RowFormat;
use crate::output::{bfile, statement};
use crate::store::{RowBuffer, StudyRows};
use crate::{Column, Engine, Resources, Result};

#[derive(Args)]
pub(in crate::cli) struct CountCommand {
    /// How to count
    #[arg(long, value_enum, default_value_t = Engine::Auto)]
    engine: Engine,
    /// How to write the rows
    #[arg(long, value_enum, default_value_t = RowFormat::Table, default_value_if("out", ArgPredicate::IsPresent, "csv"))]
    format: RowFormat,
    /// With --format bfile and one column: number the rows from K
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    offset: Option<i64>,
    /// Write each row to this file as it finishes, as CSV, rather than to standard output
    #[arg(long, value_name = "FILE.csv")]
    out: Option<PathBuf>,
    /// Only these columns, as in name,states,solutions [default: name to engine]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = column)]
    columns: Vec<Column>,
    #[command(flatten)]
    conjectures: Conjectures,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    portion: Portion,
}

pub(super) fn column(name: &str) -> Result<Column, String> {
    let names: Vec<_> = Column::all().map(Column::name).collect();
    Column::named(name.trim()).ok_or_else(|| format!("the columns are {}", names.join(", ")))
}

impl CountCommand {
    pub(super) fn run(self, resources: &Resources, console: &Console) -> Result<Answer> {
        let (puzzles, _memory) = self.portion.puzzles(&self.choice, resources, console)?;
        let mut columns = if self.columns.is_empty() { Column::DEFAULT.to_vec() } else { self.columns.clone() };
        // A b-file has no room for another column, and tells of a missing term in its own way.
        if self.format != RowFormat::Bfile {
            columns = self.portion.with_stopped(columns, self.out.as_deref().as_slice());
        }
        let columns = &columns[..];
        let to_count = self.conjectures.columns_for(columns, &puzzles)?;
        if self.portion.resume && to_count != columns {
            return Err(misuse(
                "--resume tests a conjecture on stored columns only: add those that it reads to --columns",
            ));
        }
        if self.format == RowFormat::Bfile {
            bfile::check(&puzzles, columns, self.offset)?;
        } else if self.offset.is_some() {
            return Err(misuse("--offset numbers the lines of a b-file, and no other format has one"));
        }
        let destination = Destination::open(self.out.as_deref(), self.format, columns)?;
        let found = self.portion.resume.then(|| destination.found(&puzzles, resources, console)).transpose()?;
        let (mut study_rows, missing) = StudyRows::new(puzzles, found.unwrap_or_else(|| RowBuffer::new(resources)))?;
        let mut study =
            Study::new(&missing, &to_count, !self.columns.is_empty(), self.engine, &self.portion, resources)?;
        announce(&study_rows, console);
        let can_resume = destination.can_resume();
        let stopped = destination.fill(&mut study, &mut study_rows, self.offset, console)?;
        let mut findings = Findings::of(study_rows.rows(), columns, &self.conjectures.all);
        prove_fits(&mut findings.fits, resources);
        for statement in statement::of_tests(&findings).into_iter().chain(statement::of_fits(&findings)) {
            console.remark(statement);
        }
        conclude(&study, &study_rows, stopped, can_resume, console)?.map_or_else(|| answer(&findings), Ok)
    }
}
