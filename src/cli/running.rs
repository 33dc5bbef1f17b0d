//! The running of a study, which `count` and `report` share.

use std::time::Duration;

use super::Answer;
use super::console::Console;
use super::shortfalls::Shortfalls;
use crate::engine::{Columns, CountedRow, RowCounter, Stop, bounds_without_search, given_by};
use crate::store::{Notes, StudyRows, Task};
use crate::text::{counted, grouped, shorten};
use crate::{Column, Engine, Error, Puzzle, Resources, Result, Row};

/// What the user asks of each puzzle.
pub(super) struct Order {
    pub(super) engine: Engine,
    pub(super) time_limit: Option<Duration>,
    /// They are the columns that take any counting, whether they were named or are the default.
    pub(super) columns: Columns,
    /// Those that the user named are owed even by an engine that does not give them.
    pub(super) named: Columns,
}

impl Order {
    /// `named` are those of the columns that `--columns` or a conjecture has.
    pub(super) fn new(columns: &[Column], named: &[Column], engine: Engine, time_limit: Option<Duration>) -> Self {
        let columns = Column::needing_an_engine(columns);
        let named = named.iter().copied().filter(|column| columns.contains(column)).collect();
        Self { engine, time_limit, columns, named }
    }

    /// The columns that this puzzle will have, unless it meets a limit.
    pub(super) fn expected_of(&self, puzzle: &Puzzle) -> Columns {
        given_by(self.engine, puzzle, &self.columns)
    }

    /// Whether a puzzle that is too large for a search still gets bounds on its fewest moves. A user who names an engine
    /// wants that engine's answer.
    fn is_served_by_a_construction(&self, puzzle: &Puzzle, columns: &Columns) -> bool {
        let wants_min_moves = columns.iter().any(|column| column.settled_by() == Some(Column::MinMoves));
        self.engine == Engine::Auto && wants_min_moves && bounds_without_search(puzzle).at_most.is_some()
    }
}

/// Takes each row as soon as it is counted.
pub(super) trait RowSink {
    fn take(&mut self, row: &Row, notes: &Notes) -> Result<()>;

    /// Takes a row that is still being counted, in case the process is killed.
    fn take_partial(&mut self, _: &Row, _: &Notes) -> Result<()> {
        Ok(())
    }
}

/// One run of a study: the work that it has to do, and how that came out.
pub(super) struct Run<'a> {
    order: &'a Order,
    tasks: Vec<Task>,
    counter: RowCounter,
    tasks_done: usize,
    pub(super) shortfalls: Shortfalls,
}

impl<'a> Run<'a> {
    /// Refuses bad input, and a study of which nothing at all can be had, before any row is written.
    pub(super) fn new(order: &'a Order, study_rows: &mut StudyRows, resources: &Resources) -> Result<Self> {
        let tasks = study_rows.tasks(|puzzle| &order.expected_of(puzzle) | &order.named)?;
        let puzzles = tasks.iter().map(|task| &task.puzzle);
        let mut counter = RowCounter::new(puzzles, order.engine, order.time_limit, resources);
        let (mut first_refusal, mut has_something_to_give) = (None, !study_rows.ledger().is_empty());
        for Task { puzzle, columns } in &tasks {
            match counter.check(puzzle, columns) {
                Ok(()) => has_something_to_give = true,
                Err(refusal @ Error::Limit(_)) => {
                    has_something_to_give |= order.is_served_by_a_construction(puzzle, columns);
                    first_refusal = first_refusal.or(Some(refusal));
                }
                Err(other) => return Err(other),
            }
        }
        match first_refusal {
            Some(refusal) if !has_something_to_give => Err(refusal),
            _ => Ok(Self { order, tasks, counter, tasks_done: 0, shortfalls: Shortfalls::default() }),
        }
    }

    /// Says what stored rows have spared.
    pub(super) fn announce(&self, study_rows: &StudyRows, console: &Console) {
        let (found, foreign_rows) = (study_rows.ledger().len(), study_rows.foreign_rows().count());
        if found > 0 {
            let missing = counted(self.tasks.len(), "puzzle");
            console.remark(format_args!("Found {}, which leaves {missing} to count.", counted(found, "row")));
        }
        if foreign_rows > 0 {
            console.remark(format_args!("Also keeping {} from outside this study.", counted(foreign_rows, "row")));
        }
    }

    /// Gives what ended the study early, if anything did. A puzzle that meets a limit does not.
    pub(super) fn count(
        &mut self,
        study_rows: &mut StudyRows,
        sink: &mut dyn RowSink,
        console: &Console,
    ) -> Option<Error> {
        let mut outcome = Ok(());
        while outcome.is_ok() && self.tasks_done < self.tasks.len() {
            outcome = self.count_next(study_rows, sink, console);
        }
        console.clear();
        outcome.err()
    }

    fn count_next(&mut self, study_rows: &mut StudyRows, sink: &mut dyn RowSink, console: &Console) -> Result<()> {
        let Task { puzzle, columns } = &self.tasks[self.tasks_done];
        console.begin(puzzle.name());
        let mut checkpoint = |row: &Row| sink.take_partial(row, study_rows.notes());
        let CountedRow { row, mut shortfalls } = self.counter.count(puzzle, columns, &mut checkpoint)?;

        let interruption = (row.stopped == Some(Stop::Interrupted)).then(|| shortfalls.remove(0).cause);
        if interruption.is_none() || !row.engines.is_empty() {
            if let Some([stored, counted]) = study_rows.contradiction_of(&row) {
                let name = shorten(puzzle.name(), 40);
                console.remark(format_args!(
                    "The stored row of {name} had {stored}. It is replaced by the new count, which gives {counted}."
                ));
            }
            let fits = study_rows.record(&row);
            sink.take(&row, study_rows.notes())?;
            fits?;
        }
        if let Some(interruption) = interruption {
            return Err(interruption);
        }

        let row = study_rows.row_of(puzzle);
        for shortfall in &mut shortfalls {
            shortfall.columns = row.open(&shortfall.columns);
        }
        let lacks_a_named_column = !row.open(&self.order.named).is_empty();
        shortfalls
            .retain(|shortfall| !shortfall.columns.is_empty() && (lacks_a_named_column || !shortfall.is_by_choice()));
        self.shortfalls.note(&row, &shortfalls, self.order.engine);
        self.tasks_done += 1;
        Ok(())
    }

    /// Passes on what `ended_early`, or else gives the answer of a study that has open columns.
    /// `can_resume` says whether the rows are in a file.
    pub(super) fn conclude(
        &self,
        study_rows: &StudyRows,
        ended_early: Option<Error>,
        can_resume: bool,
        console: &Console,
    ) -> Result<Option<Answer>> {
        let Some(error) = ended_early else { return Ok(self.shortfalls.message().map(Answer::Incomplete)) };
        let planned = study_rows.planned();
        let finished = planned.saturating_sub(self.tasks.len() - self.tasks_done);
        if (1..planned).contains(&finished) && !matches!(error, Error::Output(_) | Error::File { .. }) {
            let way_on = if can_resume { " --resume counts the rest." } else { "" };
            let (finished, planned) = (grouped(finished), grouped(planned));
            console.remark(format_args!(
                "Only {finished} of {planned} puzzles were counted. Their rows were kept.{way_on}"
            ));
        }
        Err(error)
    }
}
