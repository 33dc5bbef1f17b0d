//! Judges the lines of a batch, one at a time.

use std::collections::BTreeMap;
use std::io::{self, Read};

use serde_json::value::RawValue;

use super::judge::{Judge, Judgement, Verdict};
use crate::input::{Batch, LineDefaults};
use crate::{Resources, Result};

pub(crate) struct BatchJudge<'a, R> {
    batch: Batch<R>,
    defaults: LineDefaults,
    judge: Judge<'a>,
    /// How many lines got each verdict so far.
    pub(crate) tally: BTreeMap<Verdict, u64>,
}

pub(crate) struct JudgedLine {
    pub(crate) number: usize,
    pub(crate) id: Option<Box<RawValue>>,
    /// How its start was read, if anything was inferred.
    pub(crate) remark: Option<String>,
    /// A line that cannot be judged counts as unreadable, and the batch goes on.
    pub(crate) judgement: Result<Judgement>,
}

impl<'a, R: Read> BatchJudge<'a, R> {
    pub(crate) fn new(source: R, defaults: LineDefaults, resources: &'a Resources) -> Self {
        Self { batch: Batch::new(source), defaults, judge: Judge::new(resources), tally: BTreeMap::new() }
    }

    /// Whether the next line may have to be waited for.
    pub(crate) fn is_drained(&self) -> bool {
        self.batch.is_drained()
    }

    pub(crate) fn next_line(&mut self) -> io::Result<Option<JudgedLine>> {
        let Some((number, line)) = self.batch.next_line()? else { return Ok(None) };
        let (id, mut remark) = (line.as_ref().ok().and_then(|line| line.raw("id")).map(RawValue::to_owned), None);
        let judgement = line.and_then(|line| {
            let (puzzle, symbols) = self.defaults.puzzle_of(&line, &mut remark)?;
            self.judge.judge(&puzzle, &line.attempt(symbols.as_ref())?)
        });
        let verdict = judgement.as_ref().map_or(Verdict::Unreadable, |judgement| judgement.verdict);
        *self.tally.entry(verdict).or_default() += 1;
        Ok(Some(JudgedLine { number, id, remark, judgement }))
    }
}
