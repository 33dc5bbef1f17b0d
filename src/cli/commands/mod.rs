//! One file a command.

mod check;
mod count;
mod explore;
mod graph;
mod model;
mod prove;
mod puzzles;
mod report;
mod solve;

use std::io::Write;

use clap::{CommandFactory, Subcommand};

use super::console::Console;
use super::{Answer, Cli, stdout};
use crate::{Resources, Result};

#[derive(Subcommand)]
pub(super) enum Command {
    /// Run a study, and write counts.csv, charts and index.html
    #[command(after_help = "Examples:\n  frogswap report\n  frogswap report --a 1..6 --b 1..6 --out sides")]
    Report(report::ReportCommand),
    /// Count boards, moves and solutions: one row a puzzle
    #[command(
        after_help = "Examples:\n  frogswap count --n 1..10\n  frogswap count --puzzle fore-and-aft --format json"
    )]
    Count(count::CountCommand),
    /// Settle a rule set for every size, or check a certificate
    #[command(after_help = "Examples:\n  frogswap prove --out proof.json\n  frogswap prove --verify proof.json")]
    Prove(prove::ProveCommand),
    /// Print a shortest solution, every solution, or the search for them
    #[command(after_help = "Examples:\n  frogswap solve --n 3 --format cells\n  frogswap solve --n 2 --trace")]
    Solve(solve::SolveCommand),
    /// Judge a board or attempts, and find the move that lost the game
    #[command(after_help = "Examples:\n  frogswap check --n 3 --moves '3 5 4 6'\n  frogswap check --board AB_ABAB")]
    Check(check::CheckCommand),
    /// Export or draw the move graph
    #[command(after_help = "Examples:\n  frogswap graph --n 3 --format svg --out graph.svg\n  \
                            frogswap graph --n 10 --only solvable --format dot")]
    Graph(graph::GraphCommand),
    /// Write a page in which to play a puzzle and walk through its graph
    #[command(after_help = "Examples:\n  frogswap explore --n 3 --out frogs.html\n  \
                            frogswap explore --n 30 --only solvable-and-fatal --out thirty.html")]
    Explore(explore::ExploreCommand),
    /// Write a puzzle for a planner or a model checker
    #[command(after_help = "Examples:\n  frogswap model --n 3 --format pddl --out model\n  \
                            frogswap model --puzzle guarini --format promela")]
    Model(model::ModelCommand),
    /// List the named puzzles and their sources
    #[command(after_help = "Example:\n  frogswap puzzles --format csv")]
    Puzzles(puzzles::PuzzlesCommand),
    /// Print a script that completes frogswap's commands and flags
    #[command(after_help = "Example:\n  frogswap completions bash")]
    Completions {
        /// The shell that will load the script
        shell: clap_complete::Shell,
    },
}

impl Command {
    /// Whether a signal leaves finished work to save.
    pub(super) fn has_work_to_keep(&self) -> bool {
        match self {
            Self::Report(_) | Self::Count(_) => true,
            Self::Check(check) => check.is_batch(),
            Self::Solve(solve) => solve.has_work_to_keep(),
            _ => false,
        }
    }

    pub(super) fn run(self, resources: &Resources, console: &Console) -> Result<Answer> {
        match self {
            Self::Report(command) => command.run(resources, console),
            Self::Count(command) => command.run(resources, console),
            Self::Prove(command) => command.run(resources, console),
            Self::Solve(command) => command.run(resources, console),
            Self::Check(command) => command.run(resources, console),
            Self::Graph(command) => command.run(resources, console),
            Self::Explore(command) => command.run(resources, console),
            Self::Model(command) => command.run(console),
            Self::Puzzles(command) => command.run().map(|()| Answer::Yes),
            Self::Completions { shell } => {
                // The generator panics on a failed write, so it gets memory to write to.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "frogswap", &mut script);
                let mut out = stdout();
                out.write_all(&script).and_then(|()| out.flush())?;
                Ok(Answer::Yes)
            }
        }
    }
}
