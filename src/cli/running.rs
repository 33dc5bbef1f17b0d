//! The running of a study, which `count` and `report` share.

use std::path::Path;
use std::time::Duration;

use clap::Args;

use super::Answer;
use super::choice::Choice;
use super::console::Console;
use super::shortfalls::Shortfalls;
use crate::engine::{Columns, CountedRow, RowCounter, Stop, bounds_without_search};
use crate::resources::Reservation;
use crate::store::{RowFile, Shard, StoredFile, StudyRows, bytes_of_puzzles};
use crate::text::{counted, grouped};
use crate::{Column, Engine, Error, Puzzle, Resources, Result, Row};

const DEFAULT_N: std::ops::RangeInclusive<usize> = 1..=20;

/// Which of a study's puzzles this run counts.
#[derive(Args)]
#[command(next_help_heading = "Long studies")]
pub(super) struct Portion {
    /// Keep the rows that are already in --out, and count only the rest
    #[arg(long)]
    pub(super) resume: bool,
    /// Count only the Kth of M parts of the study, as in 1/4
    #[arg(long, value_name = "K/M")]
    pub(super) shard: Option<Shard>,
    /// Give each puzzle this long, as in 30s, 10m or 2h
    ///
    /// A puzzle that meets this limit, or that of memory, gets a row of what was established, with the column `stopped`
    /// filled in. The study goes on, and ends with status 3. --resume counts such rows again.
    #[arg(long, value_name = "TIME", value_parser = duration)]
    pub(super) time_limit: Option<Duration>,
}

fn duration(text: &str) -> Result<Duration, String> {
    let in_unit = |(unit, seconds): (&str, f64)| {
        let number: f64 = text.trim().to_lowercase().strip_suffix(unit)?.trim().parse().ok()?;
        Duration::try_from_secs_f64(number * seconds).ok().filter(|time| !time.is_zero())
    };
    let units = [("ms", 1e-3), ("s", 1.0), ("m", 60.0), ("h", 3600.0)];
    units.into_iter().find_map(in_unit).ok_or_else(|| "give a time above 0 with its unit, as in 30s, 10m or 2h".into())
}

impl Portion {
    /// Adds the column `stopped` if this run can stop a row, or resumes one of these files that has it.
    pub(super) fn with_stopped(&self, mut columns: Vec<Column>, files: &[&Path]) -> Vec<Column> {
        let is_needed =
            self.time_limit.is_some() || (self.resume && files.iter().any(|file| RowFile::tells_of_stops(file)));
        if is_needed && !columns.contains(&Column::Stopped) {
            columns.push(Column::Stopped);
        }
        columns
    }

    /// The chosen puzzles that belong to this shard, and their memory.
    pub(super) fn puzzles(
        &self,
        choice: &Choice,
        resources: &Resources,
        console: &Console,
    ) -> Result<(Vec<Puzzle>, Reservation)> {
        let mut puzzles = choice.all(DEFAULT_N, resources, console)?;
        if let Some(shard) = self.shard {
            let whole = counted(puzzles.len(), "puzzle");
            puzzles = shard.of(puzzles);
            if puzzles.is_empty() {
                console.remark(format_args!("The study has {whole}, and none in this part."));
            }
        }
        let mut memory = Reservation::new(resources);
        memory
            .grow(bytes_of_puzzles(puzzles.len(), puzzles.iter().map(|puzzle| puzzle.start().cells().len()).sum()))?;
        Ok((puzzles, memory))
    }
}

/// Passes a file on, once the user knows what is doubtful about it.
pub(super) fn remarked_on(file: StoredFile, console: &Console) -> StoredFile {
    file.doubts.iter().for_each(|doubt| console.remark(format_args!("{}: {doubt}", file.path().display())));
    file
}

/// Says what stored rows have spared.
pub(super) fn announce(study_rows: &StudyRows, console: &Console) {
    let (found, foreign_rows) = (study_rows.rows().len(), study_rows.foreign_rows());
    if found > 0 {
        let missing = counted(study_rows.left_to_count(), "puzzle");
        console.remark(format_args!("Found {}, which leaves {missing} to count.", counted(found, "row")));
    }
    if foreign_rows > 0 {
        console.remark(format_args!("Not of this study, and kept all the same: {}.", counted(foreign_rows, "row")));
    }
}

/// The puzzles that remain, and how to count them.
pub(super) struct Study<'a> {
    pub(super) puzzles: &'a [Puzzle],
    pub(super) columns: Columns,
    pub(super) are_named: bool,
    pub(super) engine: Engine,
    pub(super) counter: RowCounter,
    pub(super) shortfalls: Shortfalls,
}

impl<'a> Study<'a> {
    pub(super) fn new(
        puzzles: &'a [Puzzle],
        columns: &[Column],
        are_named: bool,
        engine: Engine,
        portion: &Portion,
        resources: &Resources,
    ) -> Result<Self> {
        let columns = Column::needing_an_engine(columns);
        let mut counter = RowCounter::new(puzzles, engine, portion.time_limit, resources);
        let mut refusals = Vec::new();
        for puzzle in puzzles {
            match counter.check(puzzle, &columns) {
                Err(refusal @ Error::Limit(_)) => refusals.push(refusal),
                other => other?,
            }
        }
        if refusals.len() == puzzles.len() && puzzles.iter().all(|it| bounds_without_search(it).at_most.is_none()) {
            refusals.pop().map_or(Ok(()), Err)?;
        }
        Ok(Self { puzzles, columns, are_named, engine, counter, shortfalls: Shortfalls::default() })
    }
}

/// Keeps each row, and shows all so far to `on_row`. Gives what ended the study early.
pub(super) fn run_study(
    study: &mut Study,
    study_rows: &mut StudyRows,
    console: &Console,
    mut on_row: impl FnMut(&[Row]) -> Result<()>,
) -> Option<Error> {
    let mut count_all = || {
        for puzzle in study.puzzles {
            console.begin(puzzle.name());
            let CountedRow { row, mut shortfalls } = study.counter.count(puzzle, &study.columns, &mut |_| Ok(()))?;
            if row.stopped == Some(Stop::Interrupted) {
                return Err(shortfalls.swap_remove(0).cause);
            }
            shortfalls.retain(|shortfall| study.are_named || !shortfall.is_by_choice());
            study.shortfalls.note(&row, &shortfalls, study.engine);
            let fits = study_rows.push(row);
            on_row(study_rows.rows()).and(fits)?;
        }
        Ok(())
    };
    let stopped = count_all().err();
    console.clear();
    stopped
}

/// `can_resume` says whether the rows are in a file that can be read back.
pub(super) fn conclude(
    study: &Study,
    study_rows: &StudyRows,
    stopped: Option<Error>,
    can_resume: bool,
    console: &Console,
) -> Result<Option<Answer>> {
    let (unfinished, planned) = (study_rows.stopped_rows(), study_rows.planned());
    let finished = study_rows.rows().len() - unfinished;
    let Some(error) = stopped else {
        return Ok(study.shortfalls.message().map(Answer::Incomplete));
    };
    if (1..planned).contains(&finished) && !matches!(error, Error::Output(_)) {
        let way_on = if can_resume { " --resume counts the rest." } else { "" };
        let (finished, planned) = (grouped(finished), grouped(planned));
        console.remark(format_args!(
            "Only {finished} of {planned} puzzles were finished. Their rows are whole, and were kept.{way_on}"
        ));
    }
    Err(error)
}
