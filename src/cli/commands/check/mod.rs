//! `frogswap check`.

mod advice;
mod batch;
mod inflow;

use std::io;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args, ValueEnum};

use crate::cli::choice::Choice;
use crate::cli::console::Console;
use crate::cli::help::SELDOM;
use crate::cli::{Answer, misuse, stdout};
use crate::input::{Conventions, Description, LineKeys, Notation, Pick, Symbols, read_attempt};
use crate::output::judgement::{self, VerdictFormat, VerdictStyle, VerdictWriter};
use crate::play::{Judge, Judgement, Labels, LineJudge};
use crate::{Puzzle, Resources, Result};

#[derive(Clone, Copy, ValueEnum)]
enum NotationFlag {
    /// Any of those below
    Auto,
    /// The board after each move: AA_BB, A_ABB, ABA_B
    Boards,
    /// The cell that each move starts from: 3 5 6
    Cells,
    /// The cells that each move starts and ends on: 3-4, 5-3
    Pairs,
    /// The colour and both cells of each move: A,2,3
    Triples,
}

#[derive(Clone, Copy, ValueEnum)]
enum PickFlag {
    /// The first list in the text
    First,
    /// The last list in the text
    Last,
}

#[derive(Args)]
#[command(group(ArgGroup::new("subject").required(true).args(["board", "moves", "batch"])))]
pub(in crate::cli) struct CheckCommand {
    /// Judge the attempt in this text; - reads standard input
    ///
    /// Choose its puzzle too, as with --n 3. The text may have prose around the moves. --notation shows the ways to
    /// write them.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    moves: Option<String>,
    /// Judge whether the goal can be reached from this board
    ///
    /// If you choose no puzzle, the goal is the board's B's, then its gaps, then its A's.
    #[arg(long, allow_hyphen_values = true)]
    board: Option<String>,
    /// Judge every attempt in this file; - reads standard input
    ///
    /// The file has a JSON object on each line, or one JSON array of them. An example is {"id": 1, "n": 2, "moves": "2
    /// 4 5 3"}. Keys such as n, start, goal and rules choose the puzzle, as the flags do. The flags supply what a line
    /// leaves out.
    #[arg(long, value_name = "FILE")]
    batch: Option<PathBuf>,
    /// How to write the verdicts
    #[arg(long, value_enum, default_value_t = VerdictFormat::Text)]
    format: VerdictFormat,
    #[command(flatten)]
    choice: Choice,

    /// How the moves are written
    #[arg(long, value_enum, default_value_t = NotationFlag::Auto, help_heading = "Reading attempts")]
    notation: NotationFlag,
    /// Whether cells count from 0 or from 1
    ///
    /// By default, triples count from 0. Cells and pairs count from 1, unless only counting from 0 makes the first move
    /// legal.
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1), help_heading = "Reading attempts")]
    first_cell: Option<u8>,
    /// Which list of moves to judge, if a text has several that differ
    ///
    /// A list that is marked, as by "Answer:", comes before this choice. With no mark and no --pick, such a text is
    /// unreadable.
    #[arg(long, value_enum, help_heading = "Reading attempts")]
    pick: Option<PickFlag>,
    /// Leave the walls out when numbering the cells
    #[arg(long, help_heading = "Reading attempts")]
    skip_walls: bool,

    /// The key that holds each attempt [default: moves]
    #[arg(long, value_name = "KEY", conflicts_with_all = ["board", "moves"], help_heading = "Batches")]
    moves_key: Option<String>,
    /// Copy this key into each verdict, and give totals for each of its values; may be repeated
    ///
    /// For example, --keep model compares the models that wrote the attempts.
    #[arg(long, value_name = "KEY", conflicts_with_all = ["board", "moves"], help_heading = "Batches")]
    keep: Vec<String>,

    /// Check only that the moves are legal, with no search
    ///
    /// A legal attempt that does not reach the goal is then undecided.
    #[arg(long, help_heading = SELDOM)]
    quick: bool,
    /// Write boards and pieces as you typed them in --start or --board, in every format
    #[arg(long, help_heading = SELDOM)]
    as_typed: bool,
}

impl CheckCommand {
    pub(super) fn is_batch(&self) -> bool {
        self.batch.is_some()
    }

    pub(super) fn run(self, resources: &Resources, console: &Console) -> Result<Answer> {
        if self.format == VerdictFormat::Summary && !self.is_batch() {
            return Err(misuse("--format summary sums up a batch: give --batch, or another --format"));
        }
        let chosen = (!self.choice.is_empty()).then(|| self.choice.one(console)).transpose()?;
        let judge = if self.quick { Judge::new(resources).without_search() } else { Judge::new(resources) };
        let mut conventions = self.conventions();
        let typed = self.choice.start.as_deref().or(self.board.as_deref());
        let style = VerdictStyle { format: self.format, as_typed: self.as_typed, typed };
        if let Some(path) = &self.batch {
            self.choice.check_goal()?;
            let keys = self.keys()?;
            let lines =
                LineJudge { keys: &keys, defaults: self.choice.defaults(chosen)?, conventions, judge, resources };
            return batch::run(path, lines, style, console);
        }
        let puzzle = match &self.board {
            Some(board) => {
                let (puzzle, symbols) = self.position(board, chosen, console)?;
                conventions.symbols = symbols;
                puzzle
            }
            None => chosen.ok_or_else(|| misuse("--moves needs a puzzle: choose one, as in --n 3 or --start AA_BB"))?,
        };
        let text = match self.moves.as_deref() {
            Some("-") => read_attempt(io::stdin(), Path::new("standard input"), resources)?,
            text => text.unwrap_or_default().into(),
        };
        console.begin("the position");
        let mut judgement = judge.judge(&puzzle, &text, &conventions)?;
        advice::advise(&mut judgement);
        console.clear();
        let mut writer = VerdictWriter::new(stdout(), style, &[])?;
        writer.write(&Labels::default(), &judgement)?;
        writer.flush()?;
        Ok(limit_met(&judgement).unwrap_or(Answer::Yes))
    }

    fn conventions(&self) -> Conventions {
        let notation = match self.notation {
            NotationFlag::Auto => None,
            NotationFlag::Boards => Some(Notation::Boards),
            NotationFlag::Cells => Some(Notation::Cells),
            NotationFlag::Pairs => Some(Notation::Pairs),
            NotationFlag::Triples => Some(Notation::Triples),
        };
        let (first_cell, symbols) = (self.first_cell.map(usize::from), self.choice.symbols_in_use());
        let pick = self.pick.map(|pick| match pick {
            PickFlag::First => Pick::First,
            PickFlag::Last => Pick::Last,
        });
        Conventions { notation, first_cell, skips_walls: self.skip_walls, pick, symbols }
    }

    fn keys(&self) -> Result<LineKeys> {
        let mut kept: Vec<String> = Vec::new();
        for key in &self.keep {
            if key != "id" && judgement::KEYS.contains(&key.as_str()) {
                return Err(misuse(format!(
                    "--keep {key} would hide the verdict's own {key}: rename that key in the batch"
                )));
            }
            if key != "id" && !kept.contains(key) {
                kept.push(key.clone());
            }
        }
        Ok(LineKeys::new(self.moves_key.as_deref(), kept))
    }

    /// The puzzle of getting from a typed board to the goal, and that board's symbols.
    fn position(&self, text: &str, chosen: Option<Puzzle>, console: &Console) -> Result<(Puzzle, Option<Symbols>)> {
        let defaults = self.choice.defaults(chosen)?;
        let description = Description::read(&("board", text), &defaults)?;
        if let Some(remark) = &description.first_board().remark {
            console.remark(remark);
        }
        Ok((defaults.complete(&description)?, description.first_board().symbols.clone()))
    }
}

/// The answer to end with, if a limit has left the attempt unread or undecided.
fn limit_met(judgement: &Judgement) -> Option<Answer> {
    judgement.limit().and(judgement.reason.clone()).map(Answer::Incomplete)
}
