//! Judges the attempts of a batch, in order. No verdict depends on the lines before it.
//!
//! Lines that have arrived already are first tried on all threads. Those that need a search, or much memory, are
//! left for their turn.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::Arc;

use rayon::prelude::*;
use serde_json::value::RawValue;

use super::cache::BeforeSearch;
use super::judge::Judge;
use super::verdict::{Judgement, Obstacle, Verdict};
use crate::input::{
    Conventions, Defaults, Description, Fields, Line, LineKeys, Records, memory_to_hold, memory_to_read_boards,
};
use crate::{Error, Resources, Result};

/// These bound the memory of the lines that are judged ahead, which is not reserved.
const MAX_LINES_AHEAD: usize = 1024;
const MAX_SIZE_AHEAD: usize = 512;

pub(crate) struct BatchJudge<'a, R> {
    records: Records<R>,
    lines: LineJudge<'a>,
    ahead: VecDeque<LineAhead>,
}

struct LineAhead {
    number: usize,
    record: Result<Vec<u8>>,
    judged: Option<JudgedLine>,
}

/// All that is needed to judge one line.
pub(crate) struct LineJudge<'a> {
    pub(crate) keys: &'a LineKeys,
    pub(crate) defaults: Defaults,
    /// Each line brings its own symbols.
    pub(crate) conventions: Conventions,
    pub(crate) judge: Judge<'a>,
    pub(crate) resources: &'a Resources,
}

pub(crate) struct JudgedLine {
    pub(crate) number: usize,
    pub(crate) labels: Labels,
    /// How its board was read, if anything was inferred.
    pub(crate) remark: Option<String>,
    pub(crate) judgement: Judgement,
}

/// What is copied from a line to its verdict.
#[derive(Default)]
pub(crate) struct Labels {
    pub(crate) id: Option<Box<RawValue>>,
    /// There is one for each key that is kept.
    pub(crate) kept: Vec<Option<Box<RawValue>>>,
}

impl<'a, R: Read> BatchJudge<'a, R> {
    pub(crate) fn new(source: R, lines: LineJudge<'a>) -> Self {
        Self { records: Records::new(source), lines, ahead: VecDeque::new() }
    }

    /// Whether the next line may have to be waited for.
    pub(crate) fn is_drained(&self) -> bool {
        self.ahead.is_empty() && self.records.is_drained()
    }

    /// A line that cannot be judged is unreadable, and the batch goes on. The inner error is a stop.
    pub(crate) fn next_line(&mut self, before_search: BeforeSearch) -> io::Result<Option<Result<JudgedLine>>> {
        if self.ahead.is_empty() {
            self.look_ahead()?;
        }
        if let Some(LineAhead { number, record, judged }) = self.ahead.pop_front() {
            return Ok(Some(match (judged, record) {
                (Some(judged), _) => Ok(judged),
                (None, Ok(bytes)) => self.lines.judge(number, Ok(&bytes), before_search),
                (None, Err(refusal)) => self.lines.judge(number, Err(refusal), before_search),
            }));
        }
        let mut room = None;
        let record = self.records.next(&mut |bytes| self.lines.judge.make_room(&mut room, memory_to_hold(bytes)))?;
        Ok(record.map(|(number, record)| self.lines.judge(number, record, before_search)))
    }

    /// Takes the lines that are in the buffer, which are too short to need a reservation.
    fn look_ahead(&mut self) -> io::Result<()> {
        while self.ahead.len() < MAX_LINES_AHEAD
            && !self.records.is_drained()
            && let Some((number, record)) = self.records.next(&mut |_| Ok(()))?
        {
            self.ahead.push_back(LineAhead { number, record: record.map(<[u8]>::to_vec), judged: None });
        }
        let lines = &self.lines;
        self.ahead.par_iter_mut().for_each(|line| {
            let judge = |bytes| lines.judge(line.number, Ok(bytes), &mut || Err(Error::Interrupted)).ok();
            line.judged = line.record.as_deref().ok().and_then(judge);
        });
        Ok(())
    }
}

impl LineJudge<'_> {
    /// A large board counts as a search.
    fn judge(&self, number: usize, record: Result<&[u8]>, before_search: BeforeSearch) -> Result<JudgedLine> {
        let line = record.and_then(|bytes| Line::parse(bytes, self.keys));
        let labels = self.labels(line.as_ref().ok());
        let (mut remark, mut goal) = (None, None);
        let judgement = line.and_then(|line| {
            line.refuse_near_misses()?;
            let numbers = ["n", "a", "b"].map(|key| line.number(key).ok().flatten().unwrap_or(0));
            if numbers.into_iter().chain([line.board_bytes()]).any(|size| size > MAX_SIZE_AHEAD) {
                before_search()?;
            }
            let mut room = None;
            self.judge.make_room(&mut room, memory_to_read_boards(line.board_bytes()))?;
            let description = Description::read(&line, &self.defaults)?;
            let first_board = description.first_board();
            if first_board.board.cells().len() > 3 * MAX_SIZE_AHEAD {
                before_search()?;
            }
            remark.clone_from(&first_board.remark);
            let puzzle = self.defaults.complete(&description)?;
            let conventions = Conventions { symbols: first_board.symbols.clone(), ..self.conventions };
            let judgement =
                line.attempt().and_then(|text| self.judge.judge(&puzzle, &text, &conventions, before_search));
            judgement.inspect_err(|_| goal = Some(puzzle.goal().clone()))
        });
        let unreadable = |error: Error| match self.resources.check_stop().err().unwrap_or(error) {
            Error::Interrupted => Err(Error::Interrupted),
            error => {
                Ok(Judgement::bare(Verdict::Unreadable, goal.as_ref()).hindered_by(Obstacle::Error(Arc::new(error))))
            }
        };
        judgement.or_else(unreadable).map(|judgement| JudgedLine { number, labels, remark, judgement })
    }

    fn labels(&self, line: Option<&Line>) -> Labels {
        let Some(line) = line else { return Labels { id: None, kept: vec![None; self.keys.kept.len()] } };
        let copy = |value: Option<&RawValue>| value.map(RawValue::to_owned);
        Labels { id: copy(line.raw("id")), kept: line.kept().map(copy).collect() }
    }
}
