//! Judges the attempts of a batch, in order. No verdict depends on the lines before it.
//!
//! Lines that have arrived already are first tried on all threads. Those that need a search, or much memory, are
//! left for their turn.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::Arc;

use rayon::prelude::*;
use serde_json::value::RawValue;

use super::judge::Judge;
use super::verdict::{Judgement, Obstacle};
use crate::input::{
    Conventions, Defaults, Description, Fields, Line, LineKeys, Records, memory_to_hold, memory_to_read_boards,
};
use crate::resources::Reservation;
use crate::{Error, Puzzle, Resources, Result};

/// These bound the memory of the lines that are judged ahead, which is not reserved.
const MAX_LINES_AHEAD: usize = 1024;
const MAX_CELLS_AHEAD: usize = 1024;

pub(crate) struct BatchJudge<'a, R> {
    records: Records<R>,
    lines: LineJudge<'a>,
    ahead: VecDeque<LineAhead>,
}

struct LineAhead {
    number: usize,
    record: Result<Vec<u8>>,
    /// It is `None` if the line is left for its turn.
    judged: Option<JudgedLine>,
}

/// All that is needed to judge one line.
pub(crate) struct LineJudge<'a> {
    pub(crate) keys: &'a LineKeys,
    pub(crate) defaults: Defaults,
    /// A line may state its own, and always brings its own symbols.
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
    /// Its start or its board, as it was typed.
    pub(crate) typed: Option<String>,
}

impl<'a, R: Read> BatchJudge<'a, R> {
    pub(crate) fn new(source: R, lines: LineJudge<'a>) -> Self {
        Self { records: Records::new(source), lines, ahead: VecDeque::new() }
    }

    /// Whether the next line is judged already. Otherwise it may have to be waited for, or need a search.
    pub(crate) fn has_a_verdict_ready(&self) -> bool {
        self.ahead.front().is_some_and(|line| line.judged.is_some())
    }

    /// A line that cannot be judged is unreadable, and the batch goes on. The inner error is a stop.
    pub(crate) fn next_line(&mut self) -> io::Result<Option<Result<JudgedLine>>> {
        if self.ahead.is_empty() {
            self.look_ahead()?;
        }
        if let Some(LineAhead { number, record, judged }) = self.ahead.pop_front() {
            return Ok(Some(match (judged, record) {
                (Some(judged), _) => Ok(judged),
                (None, Ok(bytes)) => self.lines.judge_in_turn(number, Ok(&bytes)),
                (None, Err(refusal)) => self.lines.judge_in_turn(number, Err(refusal)),
            }));
        }
        let mut room = Reservation::new(self.lines.resources);
        let record = self.records.next(&mut |bytes| self.lines.judge.make_room(&mut room, memory_to_hold(bytes)))?;
        Ok(record.map(|(number, record)| self.lines.judge_in_turn(number, record)))
    }

    /// Takes the lines that are in the buffer, which are too short to need a reservation.
    fn look_ahead(&mut self) -> io::Result<()> {
        let mut needs_no_room = |_| Ok(());
        while self.ahead.len() < MAX_LINES_AHEAD
            && !self.records.is_drained()
            && let Some((number, record)) = self.records.next(&mut needs_no_room)?
        {
            self.ahead.push_back(LineAhead { number, record: record.map(<[u8]>::to_vec), judged: None });
        }
        let lines = &self.lines;
        self.ahead.par_iter_mut().for_each(|line| {
            if let Ok(bytes) = &line.record {
                line.judged = lines.judge_ahead(line.number, bytes);
            }
        });
        Ok(())
    }
}

/// What a line asks, apart from its moves.
struct Question {
    puzzle: Puzzle,
    conventions: Conventions,
    remark: Option<String>,
}

impl LineJudge<'_> {
    /// `None` if the line has a fault, has a large board or needs a search.
    fn judge_ahead(&self, number: usize, bytes: &[u8]) -> Option<JudgedLine> {
        let line = Line::parse(bytes, self.keys).ok()?;
        let is_large = |puzzle: &Puzzle| puzzle.start().cells().len() > MAX_CELLS_AHEAD;
        // Most large boards show before they are made.
        let pieces = line.number("n").ok()?.unwrap_or(0);
        if pieces.max(line.board_bytes()) > MAX_CELLS_AHEAD || self.defaults.puzzle.as_ref().is_some_and(is_large) {
            return None;
        }
        let Question { puzzle, conventions, remark } = self.question(&line).ok()?;
        if is_large(&puzzle) {
            return None;
        }
        let judgement = self.judge.judge_at_once(&puzzle, &line.attempt().ok()?, &conventions)?;
        Some(JudgedLine { number, labels: Labels::of(&line), remark, judgement })
    }

    fn judge_in_turn(&self, number: usize, record: Result<&[u8]>) -> Result<JudgedLine> {
        let line = match record.and_then(|bytes| Line::parse(bytes, self.keys)) {
            Ok(line) => line,
            Err(error) => {
                let labels = Labels { kept: vec![None; self.keys.kept.len()], ..Labels::default() };
                return Ok(JudgedLine { number, labels, remark: None, judgement: self.unreadable(error, None)? });
            }
        };
        let mut room = Reservation::new(self.resources);
        let has_room = self.judge.make_room(&mut room, memory_to_read_boards(line.board_bytes()));
        let (judgement, remark) = match has_room.and_then(|()| self.question(&line)) {
            Ok(Question { puzzle, conventions, remark }) => {
                let judged = line.attempt().and_then(|text| self.judge.judge(&puzzle, &text, &conventions));
                (judged.or_else(|error| self.unreadable(error, Some(&puzzle)))?, remark)
            }
            Err(error) => (self.unreadable(error, None)?, None),
        };
        Ok(JudgedLine { number, labels: Labels::of(&line), remark, judgement })
    }

    fn question(&self, line: &Line) -> Result<Question> {
        line.refuse_near_misses()?;
        let description = Description::read(line, &self.defaults)?;
        let first_board = description.first_board();
        Ok(Question {
            puzzle: self.defaults.complete(&description)?,
            conventions: self.conventions.for_line(line, first_board.symbols.clone())?,
            remark: first_board.remark.clone(),
        })
    }

    /// The verdict on a line that has met an error, unless that comes of a stop.
    fn unreadable(&self, error: Error, puzzle: Option<&Puzzle>) -> Result<Judgement> {
        self.resources.check_stop()?;
        Ok(Judgement::unreadable(puzzle.map(Puzzle::goal), Obstacle::Error(Arc::new(error))))
    }
}

impl Labels {
    fn of(line: &Line) -> Self {
        let copy = |value: Option<&RawValue>| value.map(RawValue::to_owned);
        let typed = line.text("start").or_else(|| line.text("board")).map(Cow::into_owned);
        Self { id: copy(line.raw("id")), kept: line.kept().map(copy).collect(), typed }
    }
}
