//! `frogswap check`.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};

use crate::cli::advice::{Purpose, explain};
use crate::cli::choice::Choice;
use crate::cli::console::Console;
use crate::cli::misuse;
use crate::cli::stdout;
use crate::input::{self, Attempt, TypedBoard, TypedGoal};
use crate::output::judgement::{VerdictFormat, VerdictWriter};
use crate::play::{BatchJudge, Judge, JudgedLine, Judgement, Verdict};
use crate::text::{counted, grouped};
use crate::{Error, Puzzle, Resources, Result};

/// A batch's boards are explained up to this many times.
const MAX_REMARKS: usize = 20;

#[derive(Args)]
#[command(group(ArgGroup::new("subject").required(true).args(["board", "moves", "batch"])))]
pub(in crate::cli) struct CheckCommand {
    /// Judge a position; without a puzzle, the goal is its B's, its gaps, then its A's
    #[arg(long, allow_hyphen_values = true)]
    board: Option<String>,
    /// Judge source cells from 1 ('3 5 6') or triples from 0 ("[['A', 2, 3]]"); - reads standard input
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    moves: Option<String>,
    /// Judge JSON Lines with id, n or start, and moves; - reads standard input
    #[arg(long, value_name = "FILE")]
    batch: Option<PathBuf>,
    /// How to write the verdicts
    #[arg(long, value_enum, default_value_t = VerdictFormat::Text)]
    format: VerdictFormat,
    #[command(flatten)]
    choice: Choice,
}

impl CheckCommand {
    pub(super) fn run(self, resources: &Resources, console: &Console) -> Result<()> {
        let chosen = (!self.choice.is_empty()).then(|| self.choice.one(console)).transpose()?;
        let mut judge = Judge::new(resources);
        let judgement = match (&self.batch, &self.board, &self.moves) {
            (Some(path), ..) => return self.judge_batch(path, chosen, resources, console),
            (_, Some(board), _) => judge.judge(&self.position(board, chosen, console)?, &Attempt(Vec::new()))?,
            (.., moves) => {
                let puzzle = chosen
                    .ok_or_else(|| misuse("--moves needs the puzzle that they play: add --n 3, say, or --start"))?;
                let text = match moves.as_deref().unwrap_or_default() {
                    "-" => input::read_text(io::stdin(), Path::new("standard input"), Attempt::MAX_BYTES)?,
                    text => text.to_owned(),
                };
                match Attempt::read(&text, self.choice.symbols_in_use().as_ref()) {
                    Ok(attempt) => judge.judge(&puzzle, &attempt)?,
                    Err(reason) => Judgement::unreadable(reason),
                }
            }
        };
        console.clear();
        let mut writer = VerdictWriter::new(stdout(), self.format)?;
        writer.write(None, &judgement)?;
        writer.flush()
    }

    /// The puzzle of getting from a typed board to the goal.
    fn position(&self, text: &str, chosen: Option<Puzzle>, console: &Console) -> Result<Puzzle> {
        if let Some(puzzle) = chosen {
            let board = match self.choice.symbols_in_use() {
                Some(symbols) => TypedBoard::read_related(text, Some(&symbols))?,
                None => self.choice.board(text, console)?.board,
            };
            let misfit = |error: Error| error.at(format!("{board} is not a board of {}", puzzle.name()));
            return Puzzle::checked(board.clone(), Some(puzzle.goal().clone()), puzzle.rules()).map_err(misfit);
        }
        let typed = self.choice.board(text, console)?;
        let no_default = |_| {
            misuse("a board with several rows or with walls has no default goal: give --goal, or choose its puzzle")
        };
        let goal = match self.choice.goal(&typed.board, typed.symbols.as_ref())? {
            Some(goal) => goal,
            None => TypedGoal::Sorted.for_start(&typed.board).map_err(no_default)?,
        };
        Puzzle::checked(typed.board, Some(goal), self.choice.rules(None)?)
    }

    fn judge_batch(&self, path: &Path, chosen: Option<Puzzle>, resources: &Resources, console: &Console) -> Result<()> {
        let defaults = self.choice.line_defaults(chosen)?;
        let source: Box<dyn Read> = if path == "-" {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).map_err(Error::file("read", path))?)
        };
        let mut batch = BatchJudge::new(source, defaults, resources);
        let mut writer = VerdictWriter::new(stdout(), self.format)?;
        let (mut remarks, mut out_of_memory) = (HashSet::new(), None);
        while let Some(line) = batch.next_line().map_err(Error::file("read", path))? {
            let JudgedLine { number, id, remark, judgement } = line;
            if let Some(remark) = remark.filter(|remark| remarks.len() < MAX_REMARKS && remarks.insert(remark.clone()))
            {
                console.remark(remark);
            }
            let mut judgement = judgement.unwrap_or_else(|error| {
                let unjudged = Judgement::unreadable(explain(&error, Purpose::Other));
                if matches!(error, Error::Stopped { .. }) {
                    out_of_memory.get_or_insert(error);
                }
                unjudged
            });
            if judgement.verdict == Verdict::Unreadable {
                judgement.reason = judgement.reason.map(|reason| format!("line {number}: {reason}"));
            }
            console.clear();
            writer.write(id.as_deref(), &judgement)?;
            if batch.is_drained() {
                writer.flush()?;
            }
        }
        writer.flush()?;
        let counts = Verdict::ALL
            .map(|verdict| format!("{} {}", grouped(batch.tally.get(&verdict).unwrap_or(&0)), verdict.name()));
        console.remark(format_args!(
            "{}: {}",
            counted(batch.tally.values().sum::<u64>(), "attempt"),
            counts.join(", ")
        ));
        out_of_memory.map_or(Ok(()), Err)
    }
}
