//! `frogswap count`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::Args;
use clap::builder::ArgPredicate;

use crate::cli::choice::Choice;
use crate::cli::conjectures::{Conjectures, answer};
use crate::cli::console::Console;
use crate::cli::destination::Destination;
use crate::cli::help::SELDOM;
use crate::cli::out_file::refuse_to_replace_input;
use crate::cli::portion::{Portion, Share};
use crate::cli::running::{Order, Run};
use crate::cli::values::ColumnName;
use crate::cli::{Answer, misuse};
use crate::findings::{Findings, prove_fits};
use crate::output::rows::{Form, RowFormat, TERMINAL_WIDTH, Written};
use crate::output::{bfile, latex, statement};
use crate::store::Layout;
use crate::text::{listed, shorten};
use crate::{Column, Engine, Puzzle, Resources, Result};

#[derive(Args)]
pub(in crate::cli) struct CountCommand {
    /// The columns to count and show, as in name,states,solutions
    ///
    /// The default is those from name to engine below, and min_cost and cheapest_solutions where moves have costs. Of
    /// these, --format table shows only the name and the counts. Asking for fewer columns is often much faster.
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = ColumnName)]
    columns: Vec<Column>,
    /// How to print the rows
    #[arg(long, value_enum, default_value_t = RowFormat::Table, default_value_if("out", ArgPredicate::IsPresent, "csv"))]
    format: RowFormat,
    /// Save the rows in this CSV file, each as soon as it is counted
    ///
    /// The file also gets the columns that --resume needs, such as start, goal and rules. To save another format,
    /// redirect the output with > instead.
    #[arg(long, value_name = "FILE.csv")]
    out: Option<PathBuf>,
    #[command(flatten)]
    conjectures: Conjectures,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    portion: Portion,
    /// Print a two-way table of three --columns, as in --columns a,b,states
    ///
    /// The first column goes down, the second goes across, and the third fills the cells.
    #[arg(long, help_heading = SELDOM)]
    pivot: bool,
    /// With --format bfile and one column, number the lines from K
    #[arg(long, value_name = "K", allow_negative_numbers = true, help_heading = SELDOM)]
    offset: Option<i64>,
    /// Which method counts; all give the same numbers
    #[arg(long, value_enum, default_value_t = Engine::Auto, help_heading = SELDOM)]
    engine: Engine,
}

impl CountCommand {
    pub(super) fn run(self, resources: &Resources, console: &Console) -> Result<Answer> {
        let share = self.portion.share(&self.choice, resources, console)?;
        let shown = if self.columns.is_empty() { &share.default_columns } else { &self.columns };
        let columns = self.conjectures.columns_for(shown, &share.puzzles)?;
        let named = self.conjectures.columns_for(&self.columns, &share.puzzles)?;
        let order = Order::new(&columns, &named, self.engine, self.portion.time_limit);
        let form = self.form(shown, &share)?;
        if let Some(out) = &self.out {
            refuse_to_replace_input(out, self.choice.list_path())?;
        }

        let layout = Layout::of_study(&columns, self.portion.time_limit.is_some());
        let mut destination = Destination::open(self.out.as_deref(), self.format, &layout, resources)?;
        let mut study_rows = destination.begin(&share.puzzles, &layout, &order, &self.portion, resources, console)?;
        study_rows.mark_as_shard(share.label.clone());
        let mut run = Run::new(&order, &mut study_rows, resources)?;
        run.announce(&study_rows, console);
        let can_resume = destination.is_file();
        let (written, ended_early) = destination.fill(&mut run, &mut study_rows, form, console)?;
        self.remark_on(&written, shown, &share.puzzles, console);

        let rows = study_rows.rows();
        let mut findings = Findings::of(&rows, shown, &self.conjectures.all);
        prove_fits(&mut findings.fits, resources);
        for statement in statement::of_tests(&findings).into_iter().chain(statement::of_fits(&findings)) {
            console.remark(statement);
        }
        for row in study_rows.foreign_rows() {
            run.shortfalls.note_stored(&row, &self.conjectures.columns());
        }
        match run.conclude(&study_rows, ended_early, can_resume, console)? {
            Some(incomplete) => Ok(incomplete),
            None => answer(&findings),
        }
    }

    /// Refuses a study that the format cannot hold.
    fn form<'s>(&self, shown: &[Column], share: &'s Share) -> Result<Form<'s>> {
        if self.offset.is_some() && self.format != RowFormat::Bfile {
            return Err(misuse("--offset numbers the lines of a b-file: give --format bfile, or leave out --offset"));
        }
        if self.pivot {
            if self.out.as_ref().is_some_and(|out| *out != *"-") {
                return Err(misuse(
                    "--out stores a row for each puzzle: to save a pivot table, redirect the output with >",
                ));
            }
            let form = Form::pivot(self.format, shown, &share.puzzles)?;
            return form.ok_or_else(|| {
                misuse("a b-file cannot hold a pivot table: leave out --pivot, or give another --format")
            });
        }
        let mut columns = shown.to_vec();
        if self.format == RowFormat::Bfile {
            bfile::check(&share.puzzles, shown, self.offset)?;
        } else if self.portion.time_limit.is_some() && !shown.contains(&Column::Stopped) {
            columns.push(Column::Stopped);
        }
        if self.format == RowFormat::Table && self.columns.is_empty() {
            return Ok(Form::brief(&columns, &share.puzzles));
        }
        let numbering = self.offset.map(|offset| bfile::Lines::numbered(offset, &share.places));
        Ok(Form::lines(self.format, &columns, numbering.unwrap_or_default()))
    }

    fn remark_on(&self, written: &Written, shown: &[Column], puzzles: &[Puzzle], console: &Console) {
        for flaw in &written.bfile_flaws {
            let is_of_index = self.offset.is_none() && matches!(flaw, bfile::Flaw::OutOfSequence { .. });
            let way_out = if is_of_index { "; --offset K numbers the values of one column from K" } else { "" };
            console.remark(format_args!("This b-file is not ready for the OEIS: {flaw}{way_out}."));
        }
        if !written.dropped.is_empty() {
            let dropped = listed(&written.dropped, "and");
            console.remark(format_args!("The table leaves out {dropped}, to fit {TERMINAL_WIDTH} characters."));
            console.remark("    --columns chooses what to show, and --format csv gives all.");
        }
        if self.format == RowFormat::Latex && shown.contains(&Column::Name) {
            let lacking: BTreeSet<_> =
                puzzles.iter().flat_map(|puzzle| latex::beyond_pdflatex(puzzle.name())).collect();
            if !lacking.is_empty() {
                let lacking = shorten(&String::from_iter(lacking), 20);
                console
                    .remark(format_args!("Plain pdflatex lacks {lacking}: use LuaLaTeX, with a font that has them."));
            }
        }
    }
}
