//! `frogswap puzzles`.

use std::io::Write;

use clap::{Args, ValueEnum};

use crate::Result;
use crate::cli::stdout;
use crate::input::List;
use crate::output::csv_text;
use crate::output::table::write_table;

#[derive(Clone, Copy, ValueEnum)]
enum ListFormat {
    /// Names, starts and sources, for reading
    Table,
    /// Goals and rules too, as a file that --puzzles can read
    Csv,
}

#[derive(Args)]
pub(in crate::cli) struct PuzzlesCommand {
    /// How to write the list
    #[arg(long, value_enum, default_value_t = ListFormat::Table)]
    format: ListFormat,
}

impl PuzzlesCommand {
    pub(super) fn run(self) -> Result<()> {
        let mut rows = vec![["name", "start", "goal", "rules", "source"].map(String::from)];
        for entry in List::named().entries {
            let puzzle = entry.puzzle()?;
            rows.push([
                entry.name,
                puzzle.start().to_string(),
                puzzle.goal().to_string(),
                puzzle.rules().to_string(),
                entry.source,
            ]);
        }
        let mut out = stdout();
        match self.format {
            ListFormat::Csv => out.write_all(&csv_text(rows)?)?,
            ListFormat::Table => {
                let table: Vec<_> =
                    rows.into_iter().map(|[name, start, _, _, source]| vec![name, start, source]).collect();
                write_table(&mut out, &table, |_| true)?;
            }
        }
        Ok(out.flush()?)
    }
}
