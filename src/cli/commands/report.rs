//! `frogswap report`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::count::{DEFAULT_N, column, conclude, run_study};
use crate::cli::choice::Choice;
use crate::cli::console::Console;
use crate::cli::stdout;
use crate::report::{self, Analysis, Folder, Origin, Report};
use crate::{Column, Engine, Resources, Result, Study};

#[derive(Args)]
pub(in crate::cli) struct ReportCommand {
    /// The folder to write to; files that are not the report's are left alone
    #[arg(long, value_name = "DIR", default_value = "reports")]
    out: PathBuf,
    /// How to count
    #[arg(long, value_enum, default_value_t = Engine::Auto)]
    engine: Engine,
    /// Count and show only these columns, as in min_moves,fatal_moves [default: name to engine]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = column)]
    columns: Vec<Column>,
    #[command(flatten)]
    choice: Choice,
}

impl ReportCommand {
    pub(super) fn run(self, resources: &Resources, console: &Console) -> Result<()> {
        let puzzles = self.choice.all(DEFAULT_N, console)?;
        let columns = report::columns(&self.columns);
        let study = Study::new(&puzzles, &columns, self.engine, resources)?;
        let folder = Folder::prepare(&self.out)?;
        let (rows, stopped) = run_study(study, console, |_| Ok(()));
        if rows.is_empty() {
            return conclude(0, puzzles.len(), stopped, console);
        }
        console.begin("the report");
        let mut origin = Origin { command: self.command(), planned: puzzles.len(), read: None, stopped };
        let analysis = Analysis::of(&rows, &columns, &mut origin.stopped, resources);
        let report = Report::render(&analysis, &mut origin, resources)?;
        folder.write(&report)?;
        console.clear();
        console.warn_of_empty_boxes(report.svgs());

        let mut out = stdout();
        let printed =
            report.findings.iter().try_for_each(|finding| writeln!(out, "{finding}")).and_then(|()| out.flush());
        let leftovers = folder.leftovers(&report);
        if !leftovers.is_empty() {
            console.remark(format_args!(
                "These files are no part of this report, and were left alone: {}",
                leftovers.join(", ")
            ));
        }
        console.remark(format_args!("Wrote {}", self.out.join("index.html").display()));
        conclude(rows.len(), puzzles.len(), origin.stopped, console).and(Ok(printed?))
    }

    /// The command that makes this report again, without the flags that cannot change it.
    fn command(&self) -> String {
        let engine = Some(self.engine).filter(|&engine| engine != Engine::Auto);
        let columns = self.columns.iter().map(Column::to_string).reduce(|list, name| format!("{list},{name}"));
        let mut flags = self.choice.flags();
        flags.extend(columns.map(|list| ("columns", list)));
        flags.extend(engine.map(|engine| ("engine", engine.to_string())));
        let spell = |(name, value): (&str, String)| {
            let joint = if value.starts_with('-') { '=' } else { ' ' };
            format!(" --{name}{joint}{}", shlex::try_quote(&value).unwrap_or_default())
        };
        format!("frogswap report{}", flags.into_iter().map(spell).collect::<String>())
    }
}
