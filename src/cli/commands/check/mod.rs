//! `frogswap check`.

mod advice;
mod batch;
mod inflow;

use std::io;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args, ValueEnum};

use crate::cli::choice::Choice;
use crate::cli::console::Console;
use crate::cli::{Answer, misuse, stdout};
use crate::input::{Conventions, Description, LineKeys, Notation, Pick, Symbols, read_attempt};
use crate::output::judgement::{self, VerdictFormat, VerdictStyle, VerdictWriter};
use crate::play::{Judge, Judgement, Labels, LineJudge};
use crate::{Puzzle, Resources, Result};

#[derive(Clone, Copy, ValueEnum)]
enum NotationFlag {
    /// Whichever the text has
    Auto,
    /// The board after each move
    Boards,
    /// The source cell of each move: 3 5 6
    Cells,
    /// Source and target: 3-4, 5-3
    Pairs,
    /// Colour, source and target: A,2,3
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
    /// Judge a position; without a puzzle, the goal is its B's, its gaps, then its A's
    #[arg(long, allow_hyphen_values = true)]
    board: Option<String>,
    /// Judge the boards, cells, pairs or triples in a text; - reads standard input
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    moves: Option<String>,
    /// Judge JSON Lines, or a JSON array of objects, each with id, moves, and keys such as n, start or rules; - reads standard input
    #[arg(long, value_name = "FILE")]
    batch: Option<PathBuf>,
    /// How to write the verdicts
    #[arg(long, value_enum, default_value_t = VerdictFormat::Text)]
    format: VerdictFormat,
    /// Legality alone, with no search: a legal attempt short of the goal is undecided
    #[arg(long)]
    quick: bool,
    /// Boards and pieces in the symbols and the spacing of --start or --board, in every format
    #[arg(long)]
    as_typed: bool,

    /// How the moves are written
    #[arg(long, value_enum, default_value_t = NotationFlag::Auto, help_heading = "Reading attempts")]
    notation: NotationFlag,
    /// The number of the first cell [default: 0 in triples; else 1, unless only 0 makes the first move legal]
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1), help_heading = "Reading attempts")]
    first_cell: Option<u8>,
    /// Which list counts, where several differ and none is marked as the answer [default: such an attempt is unreadable]
    #[arg(long, value_enum, help_heading = "Reading attempts")]
    pick: Option<PickFlag>,
    /// Cell numbers count playable cells only
    #[arg(long, help_heading = "Reading attempts")]
    skip_walls: bool,
    /// The key of the attempt in a batch [default: moves]
    #[arg(long, value_name = "KEY", conflicts_with_all = ["board", "moves"], help_heading = "Reading attempts")]
    moves_key: Option<String>,
    /// A key to copy from a batch into each verdict, and to sum up by; may be repeated
    #[arg(long, value_name = "KEY", conflicts_with_all = ["board", "moves"], help_heading = "Reading attempts")]
    keep: Vec<String>,
    #[command(flatten)]
    choice: Choice,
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
            None => {
                chosen.ok_or_else(|| misuse("--moves needs the puzzle that they play: add --n 3, say, or --start"))?
            }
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
