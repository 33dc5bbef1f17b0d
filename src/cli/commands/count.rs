//! `frogswap count`, and the running of a study, which `report` shares.

use clap::Args;

use crate::cli::choice::Choice;
use crate::cli::console::Console;
use crate::cli::stdout;
use crate::engine::Finding;
use crate::output::rows::{RowFormat, RowWriter};
use crate::output::statement;
use crate::{Column, Engine, Error, Resources, Result, Row, Study};

pub(super) const DEFAULT_N: std::ops::RangeInclusive<usize> = 1..=20;

#[derive(Args)]
pub(in crate::cli) struct CountCommand {
    /// How to count
    #[arg(long, value_enum, default_value_t = Engine::Auto)]
    engine: Engine,
    /// How to write the rows
    #[arg(long, value_enum, default_value_t = RowFormat::Table)]
    format: RowFormat,
    /// Only these columns, as in name,states,solutions [default: name to engine]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = column)]
    columns: Vec<Column>,
    #[command(flatten)]
    choice: Choice,
}

pub(super) fn column(name: &str) -> Result<Column, String> {
    let names: Vec<_> = Column::all().map(Column::name).collect();
    Column::named(name.trim()).ok_or_else(|| format!("the columns are {}", names.join(", ")))
}

impl CountCommand {
    pub(super) fn run(self, resources: &Resources, console: &Console) -> Result<()> {
        let puzzles = self.choice.all(DEFAULT_N, console)?;
        let columns = if self.columns.is_empty() { Column::DEFAULT } else { &self.columns };
        let study = Study::new(&puzzles, columns, self.engine, resources)?;
        let mut writer = RowWriter::new(stdout(), self.format, columns)?;
        let (rows, stopped) = run_study(study, console, |row| writer.write(row));
        writer.finish()?;
        for finding in Finding::all(&rows, columns) {
            console.remark(statement::of_finding(&finding));
        }
        conclude(rows.len(), puzzles.len(), stopped, console)
    }
}

/// The rows that were finished, and what ended the study early.
pub(super) fn run_study(
    mut study: Study,
    console: &Console,
    mut on_row: impl FnMut(&Row) -> Result<()>,
) -> (Vec<Row>, Option<Error>) {
    let mut rows = Vec::new();
    loop {
        study.upcoming().inspect(|puzzle| console.begin(puzzle.name()));
        let Some(row) = study.next() else { return (rows, None) };
        console.clear();
        match row.and_then(|row| on_row(&row).map(|()| row)) {
            Ok(row) => rows.push(row),
            Err(error) => return (rows, Some(error)),
        }
    }
}

pub(super) fn conclude(finished: usize, planned: usize, stopped: Option<Error>, console: &Console) -> Result<()> {
    let Some(error) = stopped else { return Ok(()) };
    if (1..planned).contains(&finished) && !matches!(error, Error::Output(_)) {
        console.remark(format_args!(
            "Only {finished} of {planned} puzzles were finished. Their rows are whole, and were kept."
        ));
    }
    Err(error)
}
