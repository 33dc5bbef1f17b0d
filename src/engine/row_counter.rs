//! Carries out the planner's jobs for a puzzle, and keeps whatever they establish.

use std::time::{Duration, Instant};

use super::bracket;
use super::column::{Column, Columns};
use super::deduced;
use super::kind::Engine;
use super::plan::{Effort, Planner, Schedule};
use super::row::Row;
use super::stop::{Bounds, Shortfall, Stop};
use crate::{Error, Limit, Puzzle, Resources, Result};

/// While the fewest moves are open, counting gets this share of a time limit. The rest is kept for bounds on them.
const SHARE_FOR_COUNTING: f64 = 0.75;

/// Any engine fills this much within seconds on a puzzle that is too large for it.
const MEMORY_OF_A_TRIAL: u64 = 256 << 20;

/// Counts the rows of one study, whose puzzles share their proofs and tables.
pub(crate) struct RowCounter {
    planner: Planner,
    choice: Engine,
    /// Each puzzle gets this long.
    time_limit: Option<Duration>,
    resources: Resources,
}

/// A row with all that could be had.
pub(crate) struct CountedRow {
    pub(crate) row: Row,
    /// Each wanted column that is still open is in one of them.
    pub(crate) shortfalls: Vec<Shortfall>,
}

/// The work on one puzzle.
struct Work<'a> {
    row: Row,
    /// The columns to ask of the engines.
    wanted: Columns,
    began: Instant,
    /// What made jobs fail, the first first.
    failures: Vec<Shortfall>,
    /// It is shown the row before each long job, so that a process that is killed need not lose it.
    checkpoint: &'a mut dyn FnMut(&Row) -> Result<()>,
}

impl RowCounter {
    pub(crate) fn new<'p>(
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
        choice: Engine,
        time_limit: Option<Duration>,
        resources: &Resources,
    ) -> Self {
        Self { planner: Planner::new(puzzles), choice, time_limit, resources: resources.clone() }
    }

    /// Refuses a puzzle of which none of the columns can be counted.
    pub(crate) fn check(&mut self, puzzle: &Puzzle, columns: &Columns) -> Result<()> {
        let (model, wanted) = (puzzle.model(), columns_to_count(&first_row(puzzle, columns), columns));
        if self.choice == Engine::Auto {
            return self.planner.check_limits(model, &wanted, &self.resources);
        }
        let method = self.planner.method_mut(self.choice);
        method.takes(model)?;
        method.prepare(model, &wanted, &self.resources)
    }

    /// A limit, or a stop of the resources, gives a row with shortfalls and no error.
    pub(crate) fn count(
        &mut self,
        puzzle: &Puzzle,
        columns: &Columns,
        checkpoint: &mut dyn FnMut(&Row) -> Result<()>,
    ) -> Result<CountedRow> {
        self.resources.check_stop()?;
        let row = first_row(puzzle, columns);
        let wanted = columns_to_count(&row, columns);
        let mut work = Work { row, wanted, began: Instant::now(), failures: Vec::new(), checkpoint };
        match self.choice {
            Engine::Auto => self.run_the_schedule(puzzle, &mut work)?,
            chosen => self.run_alone(chosen, &mut work)?,
        }
        if work.lacks_min_moves() {
            self.bracket_min_moves(&mut work);
        }
        work.row.engines.sort_by_key(|&engine| self.planner.place_of(engine));
        deduced::complete(&mut work.row.counts, puzzle.model(), columns);
        Ok(self.conclude(work, columns))
    }

    fn run_alone(&mut self, engine: Engine, work: &mut Work) -> Result<()> {
        let given = given_by(engine, &work.row.puzzle, &work.wanted);
        if given.is_empty() {
            return Ok(());
        }
        let resources = self.resources_for(work);
        match self.run(engine, &work.wanted, &mut work.row, &resources) {
            Ok(()) => Ok(()),
            Err(error) => self.note_failure(work, given, error).map(drop),
        }
    }

    fn run_the_schedule(&mut self, puzzle: &Puzzle, work: &mut Work) -> Result<()> {
        let free_memory = self.resources.memory_limit() - self.resources.memory_used();
        let mut schedule = Schedule::new(puzzle.model(), free_memory);
        while let Some(job) = schedule.next_job(&self.planner, &work.row.open(&work.wanted), &work.row.counts) {
            if job.is_long() && work.row.has_any(&work.wanted) {
                (work.checkpoint)(&work.row)?;
            }
            // A search for the fewest moves raises their bound as it goes, so the time given to it is never wasted.
            let has_time_for_bounds = self.time_limit.is_some() && job.columns.is_subset(&Column::SHORTEST.into());
            let is_trial = job.effort == Effort::Trial && !has_time_for_bounds && free_memory > MEMORY_OF_A_TRIAL;
            let mut resources = self.resources_for(work);
            if is_trial {
                resources = resources.with_own_allowance(MEMORY_OF_A_TRIAL);
            }
            match self.run(job.engine, &job.columns, &mut work.row, &resources) {
                Ok(()) => schedule.note_end(job),
                Err(error) if is_trial && error.lacks_memory() => schedule.note_lack_of_memory(job),
                Err(error) => match self.note_failure(work, job.columns.clone(), error)? {
                    Stop::Memory => schedule.note_lack_of_memory(job),
                    Stop::Size => schedule.note_end(job),
                    Stop::Time | Stop::Interrupted => break,
                },
            }
        }
        Ok(())
    }

    /// The resources, with the deadline of the next job.
    fn resources_for(&self, work: &Work) -> Resources {
        let share = if work.lacks_min_moves() { SHARE_FOR_COUNTING } else { 1.0 };
        let mut resources = self.resources.clone();
        resources.deadline = self.time_limit.and_then(|limit| work.began.checked_add(limit.mul_f64(share)));
        resources
    }

    /// An engine that fails leaves in the row what it had proved.
    fn run(&mut self, engine: Engine, columns: &Columns, row: &mut Row, resources: &Resources) -> Result<()> {
        let method = self.planner.method_mut(engine);
        method.takes(row.puzzle.model())?;
        match method.count(row.puzzle.model(), columns, resources) {
            Ok(counts) => {
                row.add(engine, counts);
                Ok(())
            }
            Err(error) => {
                row.add_bounds(engine, Bounds::proved_before(&error));
                Err(error)
            }
        }
    }

    /// Passes on an error that is no limit.
    fn note_failure(&self, work: &mut Work, mut columns: Columns, cause: Error) -> Result<Stop> {
        let stop = match cause.reason() {
            Error::Interrupted if self.resources.check_stop().is_err() => Stop::Interrupted,
            Error::Interrupted => Stop::Time,
            Error::MemoryLimit { .. } => Stop::Memory,
            Error::Limit(_) => Stop::Size,
            _ => return Err(cause),
        };
        // These end the work on every column, and not on one job's alone.
        if matches!(stop, Stop::Time | Stop::Interrupted) {
            columns = work.wanted.clone();
        }
        work.failures.push(Shortfall { columns, stop, cause });
        Ok(stop)
    }

    fn bracket_min_moves(&self, work: &mut Work) {
        work.row.tighten(bracket::without_search(&work.row.puzzle));
        if let Some(limit) = self.time_limit {
            let mut rest_of_the_time = self.resources.clone();
            rest_of_the_time.deadline = work.began.checked_add(limit);
            bracket::by_search(&mut work.row, &self.planner, &rest_of_the_time);
        }
    }

    /// Gives each open column the gravest failure that it met, or else the reason why it was not tried.
    fn conclude(&self, work: Work, columns: &Columns) -> CountedRow {
        let Work { mut row, wanted, mut failures, .. } = work;
        let mut unexplained = row.open(&wanted);
        let mut shortfalls: Vec<Shortfall> = Vec::new();
        failures.sort_by_key(|failure| failure.stop);
        for mut failure in failures {
            failure.columns = &failure.columns & &unexplained;
            unexplained = &unexplained - &failure.columns;
            if !failure.columns.is_empty() {
                shortfalls.push(failure);
            }
        }
        for column in unexplained {
            let cause = match self.choice {
                Engine::Auto => self.planner.why_not_counted(row.puzzle.model(), column, &row.counts),
                chosen => Limit::NotGiven { puzzle: row.puzzle.name().into(), engine: chosen.name() }.into(),
            };
            match shortfalls.iter_mut().find(|earlier| earlier.cause.to_string() == cause.to_string()) {
                Some(earlier) => _ = earlier.columns.insert(column),
                None => shortfalls.push(Shortfall { columns: [column].into(), stop: Stop::Size, cause }),
            }
        }
        // Bounds are all that can be asked of a puzzle that is too large for a search.
        if row.open(columns).is_empty() {
            shortfalls.retain(|shortfall| shortfall.stop != Stop::Size);
        }
        row.stopped = shortfalls.iter().find(|shortfall| !shortfall.is_by_choice()).map(|shortfall| shortfall.stop);
        CountedRow { row, shortfalls }
    }
}

impl Work<'_> {
    fn lacks_min_moves(&self) -> bool {
        self.wanted.contains(&Column::MinMoves) && !self.row.has_settled(Column::MinMoves)
    }
}

/// Those of the columns that an engine gives for this puzzle. `auto` gives them all.
pub(crate) fn given_by(engine: Engine, puzzle: &Puzzle, columns: &Columns) -> Columns {
    if engine == Engine::Auto {
        return columns.clone();
    }
    let (given, row) = (Planner::new([]).method(engine).gives(puzzle.model()), Row::new(puzzle));
    let is_given = |&column: &Column| columns_to_count(&row, &[column].into()).is_subset(&given);
    columns.iter().copied().filter(is_given).collect()
}

/// A construction answers the question whether there is a solution, with no search.
fn first_row(puzzle: &Puzzle, columns: &Columns) -> Row {
    let is_built = columns.contains(&Column::Solvable) && bracket::without_search(puzzle).at_most.is_some();
    Row { is_said_to_be_solvable: is_built, ..Row::new(puzzle) }
}

/// What the engines must count, so that the row has these columns.
fn columns_to_count(row: &Row, columns: &Columns) -> Columns {
    let counted = row.open(columns).into_iter().filter_map(Column::settled_by).collect();
    row.open(&deduced::to_count(row.puzzle.model(), &counted))
}
