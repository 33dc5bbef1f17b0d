//! `frogswap check`.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};

use crate::cli::advice::{Purpose, explain as explain_error};
use crate::cli::choice::Choice;
use crate::cli::console::Console;
use crate::cli::misuse;
use crate::cli::stdout;
use crate::input::{self, Attempt, Batch, Line, Symbols, TypedBoard};
use crate::output::judgement::{self, Format};
use crate::play::{Judge, Judgement, Verdict};
use crate::puzzle::Cell;
use crate::text::{counted, grouped};
use crate::{Board, Error, Puzzle, Resources, Result};

/// A batch's boards are explained up to this many times.
const MAX_REMARKS: usize = 20;

#[derive(Args)]
#[command(group(ArgGroup::new("subject").required(true).args(["board", "moves", "batch"])))]
pub(in crate::cli) struct Check {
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
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    choice: Choice,
}

impl Check {
    pub(super) fn run(self, resources: &Resources, console: &Console) -> Result<()> {
        let chosen = (!self.choice.is_empty()).then(|| self.choice.one(console)).transpose()?;
        let mut judge = Judge::new(resources);
        let judgement = match (&self.batch, &self.board, &self.moves) {
            (Some(path), ..) => return self.judge_batch(path, chosen.as_ref(), &mut judge, console),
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
        let mut out = stdout();
        judgement::write_header(&mut out, self.format)?;
        judgement::write(&mut out, self.format, None, &judgement)?;
        Ok(out.flush()?)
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
        let (board, (a, b)) = (&typed.board, typed.board.sides());
        let goal = match self.choice.goal(typed.symbols.as_ref())? {
            Some(goal) => goal,
            None if board.is_row() && board.count(Cell::Wall) == 0 => {
                Board::row(a, b, board.count(Cell::Gap))?.reversed()
            }
            None => {
                return Err(misuse(
                    "a board with several rows or with walls has no default goal: give --goal, or choose its puzzle",
                ));
            }
        };
        Puzzle::checked(typed.board, Some(goal), self.choice.rules(None)?)
    }

    fn judge_batch(&self, path: &Path, chosen: Option<&Puzzle>, judge: &mut Judge, console: &Console) -> Result<()> {
        // Faults in the flags are not the fault of any line.
        self.choice.rules(None)?;
        self.choice.gaps_of_one_row()?;
        self.choice.goal(self.choice.symbols_in_use().as_ref())?;
        let mut out_of_memory = None;
        let source: Box<dyn Read> = if path == "-" {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).map_err(Error::file("read", path))?)
        };
        let (mut batch, mut out) = (Batch::new(source), stdout());
        let (mut verdicts, mut remarks) = (BTreeMap::<Verdict, u64>::new(), HashSet::new());
        let mut explain = |remark: String| {
            if remarks.len() < MAX_REMARKS && remarks.insert(remark.clone()) {
                console.remark(remark);
            }
        };
        judgement::write_header(&mut out, self.format)?;
        while let Some((number, line)) = batch.next_line().map_err(Error::file("read", path))? {
            let id = line.as_ref().ok().and_then(|line| line.raw("id"));
            let judged = line.and_then(|line| {
                let (puzzle, symbols) = self.puzzle_of(&line, chosen, &mut explain)?;
                judge.judge(&puzzle, &line.attempt(symbols.as_ref())?)
            });
            let mut judged = judged.unwrap_or_else(|error| {
                let unjudged = Judgement::unreadable(explain_error(&error, Purpose::Other));
                if matches!(error, Error::Stopped { .. }) {
                    out_of_memory.get_or_insert(error);
                }
                unjudged
            });
            if judged.verdict == Verdict::Unreadable {
                judged.reason = judged.reason.map(|reason| format!("line {number}: {reason}"));
            }
            *verdicts.entry(judged.verdict).or_default() += 1;
            console.clear();
            judgement::write(&mut out, self.format, id, &judged)?;
            if batch.is_drained() {
                out.flush()?;
            }
        }
        out.flush()?;
        let counts =
            Verdict::ALL.map(|verdict| format!("{} {}", grouped(verdicts.get(&verdict).unwrap_or(&0)), verdict.name()));
        console.remark(format_args!("{}: {}", counted(verdicts.values().sum::<u64>(), "attempt"), counts.join(", ")));
        out_of_memory.map_or(Ok(()), Err)
    }

    /// The puzzle that a line names, with the flags for what it leaves out, and the symbols in use.
    fn puzzle_of(
        &self,
        line: &Line,
        chosen: Option<&Puzzle>,
        explain: &mut impl FnMut(String),
    ) -> Result<(Puzzle, Option<Symbols>)> {
        let sides = line.sides()?;
        let (start, symbols, usual_goal) = match (line.text("start"), sides, chosen) {
            (Some(start), ..) => {
                let TypedBoard { board, symbols, remark } = TypedBoard::read(&start, self.choice.symbols.as_ref())?;
                remark.into_iter().for_each(explain);
                (board, symbols, None)
            }
            (None, Some((a, b)), _) => {
                let gaps = line.number("gaps")?.unwrap_or(self.choice.gaps_of_one_row()?);
                (Board::row(a, b, gaps)?, self.choice.symbols_in_use(), None)
            }
            (None, None, Some(chosen)) => {
                (chosen.start().clone(), self.choice.symbols_in_use(), Some(chosen.goal().clone()))
            }
            (None, None, None) => {
                return Err(input::LineFault::NoPuzzle.into());
            }
        };
        if sides.is_some_and(|sides| sides != start.sides()) {
            return Err(input::LineFault::OtherSides.into());
        }
        let goal = match line.text("goal") {
            Some(goal) => Some(TypedBoard::read_related(&goal, symbols.as_ref())?),
            None => self.choice.goal(symbols.as_ref())?.or(usual_goal),
        };
        let own_rules = line.text("rules").map(|rules| rules.parse()).transpose()?;
        Ok((Puzzle::checked(start, goal, self.choice.rules(own_rules.or(chosen.map(Puzzle::rules)))?)?, symbols))
    }
}
