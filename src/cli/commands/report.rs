//! `frogswap report`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::count::column;
use crate::cli::choice::Choice;
use crate::cli::conjectures::{Conjectures, answer};
use crate::cli::console::Console;
use crate::cli::running::{Portion, Study, announce, conclude, run_study};
use crate::cli::sources::{Sources, earlier_rows};
use crate::cli::{Answer, misuse, stdout, typed_arguments};
use crate::report::{self, Analysis, Folder, Origin, Report};
use crate::resources::Reservation;
use crate::store::{RowFile, StudyRows};
use crate::{Column, Engine, Puzzle, Resources, Result};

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
    conjectures: Conjectures,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    portion: Portion,
    /// Take the rows from these files, and count only chosen puzzles that they lack
    #[arg(long, value_name = "FILE.csv", num_args = 1.., conflicts_with = "shard", help_heading = "Long studies")]
    from: Vec<PathBuf>,
}

impl ReportCommand {
    pub(super) fn run(self, resources: &Resources, console: &Console) -> Result<Answer> {
        let (puzzles, _memory) = self.puzzles(resources, console)?;
        let sources = Sources::read(&self.from, resources, console)?;
        let shown = report::columns(&if self.columns.is_empty() { sources.columns() } else { self.columns.clone() });
        let mut columns = self.conjectures.columns_for(&shown, &puzzles)?;
        // Without this column, a stopped row would later pass for a finished one.
        columns.extend(
            sources.columns().into_iter().filter(|column| *column == Column::Stopped && !shown.contains(column)),
        );
        let folder = Folder::prepare(&self.out)?;
        let columns = self.portion.with_stopped(columns, &[&folder.journal()?, &folder.rows()]);
        sources.check_replacement(&folder.rows(), &columns)?;
        let mut journal = RowFile::open(&folder.journal()?, &columns)?;
        let earlier = self.portion.resume.then(|| earlier_rows(&folder, &journal, &puzzles, resources, console));
        let has_choice = !puzzles.is_empty();
        let (mut study_rows, missing) = StudyRows::new(puzzles, sources.join(earlier.transpose()?, resources)?)?;
        let names = self.from.iter().map(|path| path.display().to_string()).collect();
        let read = (!self.from.is_empty()).then_some((study_rows.rows().len(), names));
        let mut study =
            Study::new(&missing, &columns, !self.columns.is_empty(), self.engine, &self.portion, resources)?;
        if has_choice {
            announce(&study_rows, console);
        }
        let stopped = run_study(&mut study, &mut study_rows, console, |rows| journal.extend_to(rows));
        let stopped = journal.close(stopped)?;
        if study_rows.rows().is_empty() {
            return conclude(&study, &study_rows, stopped, true, console).map(|answer| answer.unwrap_or(Answer::Yes));
        }
        study_rows.sort();
        study_rows.narrow_to(&columns);

        console.begin("the report");
        let rows = study_rows.rows();
        let mut origin = Origin { command: repeatable_command(), planned: study_rows.planned(), read, stopped };
        let analysis = Analysis::of(rows, &columns, &self.conjectures.all, &mut origin, resources);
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
        let incomplete = conclude(&study, &study_rows, origin.stopped, true, console)?;
        printed?;
        incomplete.map_or_else(|| answer(&analysis.findings), Ok)
    }

    /// Stored rows take the place of the default study.
    fn puzzles(&self, resources: &Resources, console: &Console) -> Result<(Vec<Puzzle>, Reservation)> {
        if self.from.is_empty() || !self.choice.is_empty() {
            return self.portion.puzzles(&self.choice, resources, console);
        }
        match self.choice.first_modifier() {
            Some(flag) => Err(misuse(format!("--{flag} cannot change stored rows: choose the puzzles that it is for"))),
            None => Ok((Vec::new(), Reservation::new(resources))),
        }
    }
}

/// The command as it was typed, without the flags that cannot change the report.
fn repeatable_command() -> String {
    const INCIDENTAL: [&str; 4] = ["--out", "--threads", "--max-memory", "--kernel"];
    let (mut typed, mut kept) = (typed_arguments(), vec!["frogswap".to_owned()]);
    while let Some(word) = typed.next() {
        if INCIDENTAL.contains(&word.as_str()) {
            typed.next();
        } else if word != "--resume" && word.split_once('=').is_none_or(|(flag, _)| !INCIDENTAL.contains(&flag)) {
            kept.push(word);
        }
    }
    shlex::try_join(kept.iter().map(String::as_str)).unwrap_or_default()
}
