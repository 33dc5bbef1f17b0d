//! `frogswap count`, and the running of a study, which `report` shares.

use clap::{Args, ValueEnum};

use crate::cli::choice::{Choice, Span};
use crate::cli::console::Console;
use crate::cli::stdout;
use crate::engine::Study;
use crate::output::rows::{self, COLUMNS, Column, Format, RowWriter};
use crate::output::statement;
use crate::{Census, Engine, Error, Resources, Result};

pub(super) const DEFAULT_N: Span = Span::new(1, 20);

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum EngineName {
    /// The graph up to 30 million boards, the sweep up to 10 billion, then the automaton if it applies
    Auto,
    /// Store the whole move graph: every column, about 32 bytes a board
    Graph,
    /// Visit every board, and keep only a few layers
    Sweep,
    /// Count one-gap rows with forward moves from a proved automaton, up to 5,000 a side
    Automaton,
}

impl From<EngineName> for Engine {
    fn from(name: EngineName) -> Self {
        match name {
            EngineName::Auto => Self::Auto,
            EngineName::Graph => Self::Graph,
            EngineName::Sweep => Self::Sweep,
            EngineName::Automaton => Self::Automaton,
        }
    }
}

#[derive(Args)]
pub(in crate::cli) struct Count {
    /// How to count
    #[arg(long, value_enum, default_value_t = EngineName::Auto)]
    engine: EngineName,
    /// How to write the rows
    #[arg(long, value_enum, default_value_t = Format::Table)]
    format: Format,
    /// Only these columns, as in name,states,solutions [default: all]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = column)]
    columns: Vec<Column>,
    #[command(flatten)]
    choice: Choice,
}

fn column(name: &str) -> Result<Column, String> {
    rows::column(name.trim()).ok_or_else(|| format!("the columns are {}", COLUMNS.map(|column| column.name).join(", ")))
}

impl Count {
    pub(super) fn run(self, resources: &Resources, console: &Console) -> Result<()> {
        let puzzles = self.choice.all(DEFAULT_N, console)?;
        let study = Study::new(&puzzles, self.engine.into(), resources)?;
        let columns = if self.columns.is_empty() { &COLUMNS[..] } else { &self.columns };
        let mut writer = RowWriter::new(stdout(), self.format, columns)?;
        let (rows, stopped) = run_study(study, console, |row| writer.write(row));
        writer.finish()?;
        for finding in statement::of_study(&rows) {
            console.remark(finding);
        }
        conclude(rows.len(), puzzles.len(), stopped, console)
    }
}

/// The rows that were finished, and what ended the study early.
pub(super) fn run_study(
    mut study: Study,
    console: &Console,
    mut on_row: impl FnMut(&Census) -> Result<()>,
) -> (Vec<Census>, Option<Error>) {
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
