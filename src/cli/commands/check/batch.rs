//! `frogswap check --batch`.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use super::advice::advise;
use super::inflow::Inflow;
use super::limit_met;
use crate::cli::console::Console;
use crate::cli::{Answer, stdout};
use crate::output::judgement::{VerdictFormat, VerdictWriter, summary};
use crate::play::{BatchJudge, BatchTally, LineJudge, Verdict};
use crate::{Error, Result};

/// So many of a batch's boards are explained.
const MAX_REMARKS: usize = 20;

/// Whatever ends the batch, the verdicts given so far are written, and summed up.
pub(super) fn run(path: &Path, lines: LineJudge, format: VerdictFormat, console: &Console) -> Result<Answer> {
    let (kept_keys, resources) = (&lines.keys.kept, lines.resources);
    // A stop makes the input fail.
    let stop_or = |error| resources.check_stop().err().unwrap_or(error);
    let source = match path.to_owned() {
        path if path.as_os_str() == "-" => Inflow::open(|| Ok(io::stdin()), resources),
        path => Inflow::open(|| File::open(path), resources),
    };
    let mut run = BatchRun {
        batch: BatchJudge::new(source.map_err(Error::file("read", path)).map_err(stop_or)?, lines),
        writer: VerdictWriter::new(stdout(), format, kept_keys)?,
        tally: BatchTally::new(kept_keys.len()),
        remarks: HashSet::new(),
        first_limit: None,
    };
    let mut goes_on = Ok(true);
    while matches!(goes_on, Ok(true)) {
        goes_on = resources.check_stop().and_then(|()| run.judge_a_line(path, console));
    }
    let goes_on = goes_on.map_err(stop_or);
    run.writer.flush()?;
    if !matches!(goes_on, Err(Error::Output(_) | Error::File { .. })) {
        summary(&run.tally, kept_keys).into_iter().for_each(|line| console.remark(line));
    }
    goes_on.and(Ok(run.first_limit.unwrap_or(Answer::Yes)))
}

struct BatchRun<'a, W: Write> {
    batch: BatchJudge<'a, Inflow>,
    writer: VerdictWriter<'a, W>,
    tally: BatchTally,
    remarks: HashSet<String>,
    first_limit: Option<Answer>,
}

impl<W: Write> BatchRun<'_, W> {
    /// Whether there was a line. No verdict waits in a buffer while a search runs or input is awaited.
    fn judge_a_line(&mut self, path: &Path, console: &Console) -> Result<bool> {
        // If the output has failed, the next write says so.
        let mut flush = || self.writer.flush().or(Ok(()));
        let Some(line) = self.batch.next_line(&mut flush).map_err(Error::file("read", path))? else { return Ok(false) };
        let mut line = line?;
        self.tally.add(&line);

        if let Some(remark) = line.remark.filter(|remark| !self.remarks.contains(remark))
            && self.remarks.len() < MAX_REMARKS
        {
            console.remark(&remark);
            self.remarks.insert(remark);
        }
        let judgement = &mut line.judgement;
        advise(judgement);
        if matches!(judgement.verdict, Verdict::Unreadable | Verdict::Undecided) {
            judgement.reason = judgement.reason.take().map(|reason| format!("line {}: {reason}", line.number));
        }
        if self.first_limit.is_none() {
            self.first_limit = limit_met(judgement);
        }

        console.clear();
        self.writer.write(&line.labels, judgement)?;
        if self.batch.is_drained() {
            self.writer.flush()?;
        }
        Ok(true)
    }
}
