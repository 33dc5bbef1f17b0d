//! `frogswap count`.

use std::path::PathBuf;

use clap::Args;
use clap::builder::ArgPredicate;

use crate::cli::choice::Choice;
use crate::cli::conjectures::{Conjectures, answer};
use crate::cli::console::Console;
use crate::cli::destination::{Destination, Form};
use crate::cli::out_file::refuse_to_replace_input;
use crate::cli::portion::Portion;
use crate::cli::running::{Order, Run};
use crate::cli::{Answer, misuse};
use crate::findings::{Findings, prove_fits};
use crate::output::rows::RowFormat;
use crate::output::{bfile, statement};
use crate::store::Layout;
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
    /// Store each row in this CSV file as it finishes, with its puzzle and its engine after the columns asked for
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
        let share = self.portion.share(&self.choice, resources, console)?;
        let shown = if self.columns.is_empty() { &share.default_columns } else { &self.columns };
        let columns = self.conjectures.columns_for(shown, &share.puzzles)?;
        let named = self.conjectures.columns_for(&self.columns, &share.puzzles)?;
        let order = Order::new(&columns, &named, self.engine, self.portion.time_limit);
        if self.format == RowFormat::Bfile {
            bfile::check(&share.puzzles, shown, self.offset)?;
        } else if self.offset.is_some() {
            return Err(misuse("--offset numbers the lines of a b-file, and no other format has one"));
        }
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
        let form = Form {
            format: self.format,
            columns: &self.columns_of_a_stream(shown),
            numbering: self.offset.map(|offset| bfile::Lines::numbered(offset, &share.places)),
        };
        let ended_early = destination.fill(&mut run, &mut study_rows, form, console)?;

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

    /// A time limit adds the column `stopped`. A b-file has no room for it, and tells of a missing term in its own way.
    fn columns_of_a_stream(&self, shown: &[Column]) -> Vec<Column> {
        let mut columns = shown.to_vec();
        if self.portion.time_limit.is_some() && self.format != RowFormat::Bfile && !shown.contains(&Column::Stopped) {
            columns.push(Column::Stopped);
        }
        columns
    }
}
