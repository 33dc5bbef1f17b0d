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
use crate::output::judgement::{VerdictStyle, VerdictWriter, summary_in_words};
use crate::play::{BatchJudge, BatchTally, JudgedLine, LineJudge, Verdict};
use crate::{Error, Resources, Result};

/// So many of a batch's boards are explained.
const MAX_REMARKS: usize = 20;

/// Whatever ends the batch, the verdicts given so far are written, and summed up.
pub(super) fn run(path: &Path, lines: LineJudge, style: VerdictStyle, console: &Console) -> Result<Answer> {
    let (kept_keys, resources) = (&lines.keys.kept, lines.resources);
    // A stop makes the input fail.
    let stop_or = |error| resources.check_stop().err().unwrap_or(error);
    let source = match path.to_owned() {
        path if path.as_os_str() == "-" => Inflow::open(|| Ok(io::stdin()), resources),
        path => Inflow::open(|| File::open(path), resources),
    };
    let mut run = BatchRun {
        batch: BatchJudge::new(source.map_err(Error::file("read", path)).map_err(stop_or)?, lines),
        resources,
        writer: VerdictWriter::new(stdout(), style, kept_keys)?,
        tally: BatchTally::new(kept_keys.len()),
        remarks: HashSet::new(),
        first_limit: None,
    };
    let ending = run.judge_all(path, console).map_err(stop_or);
    if matches!(ending, Err(Error::Output(_) | Error::File { .. })) {
        run.writer.flush()?;
    } else {
        run.writer.finish(&run.tally)?;
        for line in summary_in_words(&run.tally, kept_keys) {
            console.remark(line);
        }
    }
    ending?;
    Ok(run.first_limit.unwrap_or(Answer::Yes))
}

struct BatchRun<'a, W: Write> {
    batch: BatchJudge<'a, Inflow>,
    resources: &'a Resources,
    writer: VerdictWriter<'a, W>,
    tally: BatchTally,
    remarks: HashSet<String>,
    first_limit: Option<Answer>,
}

impl<W: Write> BatchRun<'_, W> {
    fn judge_all(&mut self, path: &Path, console: &Console) -> Result<()> {
        loop {
            self.resources.check_stop()?;
            // No verdict waits in a buffer while a search runs or input is awaited.
            if !self.batch.has_a_verdict_ready() {
                self.writer.flush()?;
            }
            match self.batch.next_line().map_err(Error::file("read", path))? {
                Some(line) => self.report(line?, console)?,
                None => return Ok(()),
            }
        }
    }

    fn report(&mut self, mut line: JudgedLine, console: &Console) -> Result<()> {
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
        self.writer.write(&line.labels, judgement)
    }
}
