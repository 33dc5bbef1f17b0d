//! Judges the attempts of a batch, one at a time. No verdict depends on the lines before it.

use std::io::{self, Read};
use std::sync::Arc;

use serde_json::value::RawValue;

use super::judge::Judge;
use super::verdict::{Judgement, Obstacle, Verdict};
use crate::input::{Conventions, Line, LineDefaults, LineKeys, LinePuzzle, Records, UnsortedGoal, Written};
use crate::resources::Reservation;
use crate::{Error, Resources, Result};

pub(crate) struct BatchJudge<'a, R> {
    records: Records<R>,
    lines: LineJudge<'a>,
}

/// All that is needed to judge one line.
pub(crate) struct LineJudge<'a> {
    pub(crate) keys: LineKeys,
    pub(crate) defaults: LineDefaults,
    /// Each line brings its own symbols.
    pub(crate) conventions: Conventions,
    pub(crate) judge: Judge<'a>,
    pub(crate) resources: &'a Resources,
}

pub(crate) struct JudgedLine {
    pub(crate) number: usize,
    pub(crate) labels: Labels,
    pub(crate) remarks: Remarks,
    pub(crate) judgement: Judgement,
}

/// What is copied from a line to its verdict.
#[derive(Default)]
pub(crate) struct Labels {
    pub(crate) id: Option<Box<RawValue>>,
    /// One for each key that is kept.
    pub(crate) kept: Vec<Option<Box<RawValue>>>,
}

/// What was assumed about a line's puzzle.
#[derive(Default)]
pub(crate) struct Remarks {
    pub(crate) on_start: Option<String>,
    pub(crate) on_goal: Option<UnsortedGoal>,
}

impl<'a, R: Read> BatchJudge<'a, R> {
    pub(crate) fn new(source: R, lines: LineJudge<'a>) -> Self {
        Self { records: Records::new(source), lines }
    }

    /// Whether the next line may have to be waited for.
    pub(crate) fn is_drained(&self) -> bool {
        self.records.is_drained()
    }

    /// A line that cannot be judged is unreadable, and the batch goes on. The inner error is a stop.
    pub(crate) fn next_line(&mut self, before_search: &mut dyn FnMut()) -> io::Result<Option<Result<JudgedLine>>> {
        let LineJudge { keys, defaults, conventions, judge, resources } = &mut self.lines;
        let mut room = Reservation::new(resources);
        let mut afford = |bytes| judge.make_room(&mut room, Written::memory_to_hold(bytes));
        let Some((number, record)) = self.records.next(&mut afford)? else { return Ok(None) };

        let line = record.and_then(|bytes| Line::parse(bytes, keys));
        let copy = |key: &str| line.as_ref().ok()?.raw(key).map(RawValue::to_owned);
        let labels = Labels { id: copy("id"), kept: keys.kept.iter().map(|key| copy(key)).collect() };
        let (mut remarks, mut goal) = (Remarks::default(), None);
        let judgement = line.and_then(|line| {
            let mut room = Reservation::new(resources);
            judge.make_room(&mut room, Written::memory_for_boards(line.board_bytes()))?;
            let LinePuzzle { puzzle, symbols, remark, has_default_goal } = defaults.puzzle_of(&line)?;
            remarks =
                Remarks { on_start: remark, on_goal: has_default_goal.then(|| UnsortedGoal::of(&puzzle)).flatten() };
            conventions.symbols = symbols;
            let judgement =
                line.attempt().and_then(|written| judge.judge(&puzzle, &written, conventions, before_search));
            judgement.inspect_err(|_| goal = Some(puzzle.goal().clone()))
        });
        let unreadable = |error: Error| {
            resources.check_stop()?;
            Ok(Judgement::bare(Verdict::Unreadable, goal.as_ref()).hindered_by(Obstacle::Error(Arc::new(error))))
        };
        Ok(Some(judgement.or_else(unreadable).map(|judgement| JudgedLine { number, labels, remarks, judgement })))
    }
}
