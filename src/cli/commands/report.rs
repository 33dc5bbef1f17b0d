//! `frogswap report`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use crate::cli::choice::Choice;
use crate::cli::conjectures::{Conjectures, answer};
use crate::cli::console::Console;
use crate::cli::help::SELDOM;
use crate::cli::out_file::refuse_to_replace_input;
use crate::cli::portion::{Portion, Share};
use crate::cli::running::{Order, Run};
use crate::cli::sources::{Sources, rows_in};
use crate::cli::values::ColumnName;
use crate::cli::{Answer, misuse, stdout};
use crate::output::is_same_file;
use crate::report::{self, Analysis, Folder, Origin, Permission, Report};
use crate::store::{Layout, RowFile, StudyRows};
use crate::text::counted;
use crate::{Column, Engine, Error, Resources, Result};

#[derive(Args)]
pub(in crate::cli) struct ReportCommand {
    /// The folder to write to
    ///
    /// An earlier report there is replaced. Any of its rows that the new report lacks move to earlier-counts.csv.
    #[arg(long, value_name = "DIR", default_value = "reports")]
    out: PathBuf,
    /// The columns to count and chart, as in min_moves,fatal_moves
    ///
    /// `frogswap count --help` explains each column, and says which are the default. Asking for fewer columns is often
    /// much faster.
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = ColumnName, hide_possible_values = true)]
    columns: Vec<Column>,
    #[command(flatten)]
    conjectures: Conjectures,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    portion: Portion,
    /// Make the report from rows that `count --out` or an earlier report saved
    ///
    /// Several files are joined. If you also choose puzzles, it counts what the files lack of them.
    #[arg(long, value_name = "FILE.csv", num_args = 1.., conflicts_with = "shard", help_heading = "Long studies")]
    from: Vec<PathBuf>,
    /// Which method counts; all give the same numbers
    #[arg(long, value_enum, default_value_t = Engine::Auto, help_heading = SELDOM)]
    engine: Engine,
}

impl ReportCommand {
    pub(super) fn run(self, resources: &Resources, console: &Console) -> Result<Answer> {
        let share = self.share(resources, console)?;
        let sources = Sources::read(&self.from, resources, console)?;
        let asked = if self.columns.is_empty() { sources.columns() } else { self.columns.clone() };
        let shown = report::columns(if asked.is_empty() { &share.default_columns } else { &asked });
        let columns = self.conjectures.columns_for(&shown, &share.puzzles)?;
        let named = self.conjectures.columns_for(&self.columns, &share.puzzles)?;
        let order = Order::new(&columns, &named, self.engine, self.portion.time_limit);
        let layout = Layout::of_study(&columns, self.portion.time_limit.is_some());

        // A report that is drawn from its own rows loses none of them, just as one that is resumed.
        let resumes =
            self.portion.resume || self.from.iter().any(|path| is_same_file(path, &Folder::rows_in(&self.out)));
        self.refuse_to_replace_inputs()?;
        let mut folder =
            Folder::prepare(&self.out, Permission { force: self.portion.force, takes_over_rows: resumes })?;
        let superseded = rows_in(&folder, self.portion.force, resources, console)?;
        let found = if resumes {
            sources.join_with(&folder, &share.puzzles, resources, console)?
        } else {
            sources.join(&layout, resources)?
        };
        let rows_read = found.len();
        let mut study_rows = StudyRows::new(&share.puzzles, &layout, found, superseded);
        if !self.portion.force {
            study_rows
                .check_against_superseded()
                .map_err(|fault| misuse(format!("{fault}; --force replaces the earlier row")))?;
        }
        study_rows.mark_as_shard(share.label.clone());
        let mut run = Run::new(&order, &mut study_rows, resources)?;
        if !share.puzzles.is_empty() {
            run.announce(&study_rows, console);
        }

        let mut journal = RowFile::open(&folder.begin_journal()?, &layout, resources)?;
        match journal.read(&share.puzzles, resources) {
            Err(Error::Invalid(_)) if self.portion.force => {}
            outcome => _ = outcome?,
        }
        let ended_early = match run.count(&mut study_rows, &mut journal, console) {
            Some(error @ Error::File { .. }) => return Err(error),
            other => other,
        };
        journal.close()?;

        let owed_by_stored_rows =
            if share.puzzles.is_empty() { order.named.clone() } else { self.conjectures.columns() };
        for row in study_rows.foreign_rows() {
            run.shortfalls.note_stored(&row, &owed_by_stored_rows);
        }
        let mut origin = Origin {
            command: repeatable_command(),
            planned: study_rows.planned(),
            in_missing_shards: study_rows.missing_from_shards(),
            rows_read,
            sources: self.from.iter().map(|path| path.display().to_string()).collect(),
            stopped: ended_early,
        };
        if origin.in_missing_shards == 0 {
            study_rows.unmark_shards();
        }
        study_rows.prepare_to_publish();
        let verdict = self.draw(&study_rows, &columns, &mut origin, &mut folder, resources, console)?;
        Ok(run.conclude(&study_rows, origin.stopped, true, console)?.unwrap_or(verdict))
    }

    /// Writes the report and prints its findings, unless it is not whole and the folder has one that is.
    /// Gives the answer to `--expect`.
    fn draw(
        &self,
        study_rows: &StudyRows,
        columns: &[Column],
        origin: &mut Origin,
        folder: &mut Folder,
        resources: &Resources,
        console: &Console,
    ) -> Result<Answer> {
        let rows = study_rows.rows();
        if rows.is_empty() {
            return Ok(Answer::Yes);
        }
        console.begin("the report");
        let columns = report::columns_of_the_page(columns, &rows);
        let analysis = Analysis::of(&rows, &columns, &self.conjectures.all, origin, resources);
        let report = Report::render(&analysis, study_rows.to_csv()?, origin, resources);
        if origin.stopped.is_some() && folder.has_a_page() {
            console
                .remark("This report was not finished, so the earlier one stays. The new rows are kept for --resume.");
            return Ok(Answer::Yes);
        }
        let dropped = study_rows.dropped_rows(resources)?;
        folder.write(&report, study_rows.superseded(), &dropped)?;
        console.clear();
        console.warn_of_empty_boxes(report.svgs());

        let mut out = stdout();
        let printed =
            report.findings.iter().try_for_each(|finding| writeln!(out, "{finding}")).and_then(|()| out.flush());
        let leftovers = folder.leftovers(&report);
        if !leftovers.is_empty() {
            let leftovers = leftovers.join(", ");
            console.remark(format_args!("These files are not part of this report, and were left alone: {leftovers}"));
        }
        if !dropped.is_empty() {
            let (rows, path) = (counted(dropped.len(), "row"), folder.earlier_rows());
            console.remark(format_args!(
                "{} keeps {rows} from earlier reports, which this report leaves out.",
                path.display()
            ));
        }
        if origin.in_missing_shards > 0 {
            let missing = counted(origin.in_missing_shards, "puzzle");
            console.remark(format_args!("Some shards of this study are missing, so the report lacks {missing}."));
        }
        console.remark(format_args!("Wrote {}", self.out.join("index.html").display()));
        match printed {
            // A closed pipe must not hide that a limit was met, or that a conjecture failed.
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => answer(&analysis.findings),
        }
    }

    /// Stored rows take the place of the default study.
    fn share(&self, resources: &Resources, console: &Console) -> Result<Share> {
        if self.from.is_empty() || !self.choice.is_empty() {
            return self.portion.share(&self.choice, resources, console);
        }
        match self.choice.first_modifier() {
            Some(flag) => Err(misuse(format!(
                "--{flag} cannot change the rows of --from: leave it out, or choose puzzles for it, as with --n"
            ))),
            None => Ok(Share::none(resources)),
        }
    }

    /// The folder's own rows may be drawn again, since all that they hold is kept.
    fn refuse_to_replace_inputs(&self) -> Result<()> {
        for path in Folder::files_in(&self.out) {
            refuse_to_replace_input(&path, self.choice.list_path())?;
            if !Folder::is_for_rows(&path) {
                refuse_to_replace_input(&path, self.from.iter().map(PathBuf::as_path))?;
            }
        }
        Ok(())
    }
}

/// The command as it was typed, without the flags that cannot change the report.
fn repeatable_command() -> String {
    const INCIDENTAL: [&str; 4] = ["--out", "--threads", "--max-memory", "--kernel"];
    let mut typed = std::env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned());
    let mut kept = vec!["frogswap".to_owned()];
    while let Some(word) = typed.next() {
        if INCIDENTAL.contains(&word.as_str()) {
            typed.next();
        } else if word != "--resume"
            && word != "--force"
            && word.split_once('=').is_none_or(|(flag, _)| !INCIDENTAL.contains(&flag))
        {
            kept.push(word);
        }
    }
    shlex::try_join(kept.iter().map(String::as_str)).unwrap_or_default()
}
