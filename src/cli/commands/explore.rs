//! `frogswap explore`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::cli::choice::Choice;
use crate::cli::console::Console;
use crate::cli::help::SELDOM;
use crate::cli::out_file::OutFile;
use crate::cli::parts::part_that_fits;
use crate::cli::{Answer, misuse};
use crate::engine::{Only, View};
use crate::output::explorer::{MAX_BOARDS_EXPLORED, Opening, too_large_to_explore, write_explorer};
use crate::text::shorten;
use crate::{Puzzle, Resources, Result};

/// The solvable boards alone cannot be played, as a fatal move would seem illegal.
#[derive(Clone, Copy, ValueEnum)]
enum PlayablePart {
    /// The boards from which the goal can be reached, and those just after a losing move
    SolvableAndFatal,
    /// The boards on shortest solutions, and those one move away from them
    Shortest,
}

/// Each is within the one before.
const PARTS: [(Only, &str); 2] =
    [(Only::SolvableAndFatal, "solvable-and-fatal"), (Only::ShortestAndDetours, "shortest")];

#[derive(Args)]
pub(in crate::cli) struct ExploreCommand {
    /// The page to write, or - for standard output
    #[arg(long, value_name = "FILE.html")]
    out: PathBuf,
    /// Open the page with its analysis hidden, so that the player can try first
    #[arg(long)]
    hide_analysis: bool,
    /// Keep only a part of the graph, for a puzzle that is too large for a page
    ///
    /// A page holds at most 500,000 boards and 2,000,000 moves. A game ends at its first move out of the part.
    #[arg(long, value_enum, value_name = "PART")]
    only: Option<PlayablePart>,
    #[command(flatten)]
    choice: Choice,
    /// Replace the --out file even if it holds the counts of a study
    #[arg(long, requires = "out", help_heading = SELDOM)]
    force: bool,
}

impl ExploreCommand {
    pub(super) fn run(self, resources: &Resources, console: &Console) -> Result<Answer> {
        let puzzle = self.choice.one(console)?;
        let has_costs = puzzle.rules().has_costs();
        if has_costs && matches!(self.only, Some(PlayablePart::Shortest)) {
            return Err(misuse(
                "--only shortest keeps the solutions with the fewest moves, and the cheapest may not be among them: \
                 leave out --only",
            ));
        }
        let Err(error) = self.write(&puzzle, resources, console) else { return Ok(Answer::Yes) };
        let playable_parts = if has_costs { &PARTS[..1] } else { &PARTS[..] };
        let smaller_parts = &playable_parts[self.only.map_or(0, |part| part as usize + 1)..];
        let max_boards = MAX_BOARDS_EXPLORED as u64;
        Answer::of_limit(error, || Vec::from_iter(part_that_fits(&puzzle, smaller_parts, max_boards, resources)))
    }

    fn write(&self, puzzle: &Puzzle, resources: &Resources, console: &Console) -> Result<()> {
        let out = OutFile::new(Some(&self.out), self.choice.list_path(), self.force)?;
        let only = self.only.map(|part| PARTS[part as usize].0);
        let view = View::of(puzzle, only, MAX_BOARDS_EXPLORED as u64, resources)?.ok_or_else(too_large_to_explore)?;
        let details = view.detailed()?;
        console.clear();
        if details.view.graph.goal().is_none() {
            console.remark(format_args!("{} has no solution, so the game cannot be won.", shorten(puzzle.name(), 80)));
        }

        let opening = if self.hide_analysis { Opening::WithoutAnalysis } else { Opening::WithAnalysis };
        out.write(|out| write_explorer(out, &details, opening))?;
        if let Some(path) = out.path {
            console.remark(format!("Wrote {}: open it in a browser.", path.display()));
        }
        Ok(())
    }
}
