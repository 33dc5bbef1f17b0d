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
    /// Count puzzles, and write a web page of findings and charts
    ///
    /// The page is index.html. Beside it are counts.csv, and each chart as SVG, PNG and CSV. The puzzles of one run
    /// are called a study. If you choose none, the study is --n 1..20.
    #[command(before_help = "\
Examples:
  frogswap report
  frogswap report --a 1..6 --b 1..6 --out sides")]
    Report(report::ReportCommand),
    /// Count boards, moves and solutions, and print a row for each puzzle
    ///
    /// Every count is exact. The table goes to standard output, and what it shows is summed up on standard error. If
    /// you choose no puzzle, it counts --n 1..20.
    #[command(before_help = "\
Examples:
  frogswap count --n 1..10
  frogswap count --grid 3x3,5 --columns name,min_moves,solutions
  frogswap count --puzzle fore-and-aft --format json")]
    Count(count::CountCommand),
    /// Prove results for rows of every size, or check a saved proof
    ///
    /// It takes rows with one gap, under rules with forward moves only. It settles whether they can be solved, in how
    /// many moves and in how many ways, and gives formulas for their counts. A saved proof is called a certificate.
    #[command(before_help = "\
Examples:
  frogswap prove --out proof.json
  frogswap prove --verify proof.json")]
    Prove(prove::ProveCommand),
    /// Print or draw a shortest solution, or every solution
    ///
    /// Where moves have costs, it gives a cheapest solution. If there is no solution, the exit status is 1. If you
    /// choose no puzzle, it solves --n 3.
    #[command(before_help = "\
Examples:
  frogswap solve --n 3
  frogswap solve --n 3 --out solution.svg
  frogswap solve --start AA_B --all --format cells")]
    Solve(solve::SolveCommand),
    /// Judge an attempt, a board or a file of attempts, and find the move that lost the game
    ///
    /// The verdict is solved, unfinished (the goal can still be reached), lost (it cannot), illegal (a move breaks the
    /// rules), unreadable (the moves are not clear) or undecided (the moves are legal, but no search settled the rest).
    #[command(before_help = "\
Examples:
  frogswap check --n 3 --moves '3 5 4 6'
  frogswap check --board AB_ABAB")]
    Check(check::CheckCommand),
    /// Export or draw the graph of a puzzle's boards and moves
    ///
    /// The nodes are the boards that can be reached from the start, and the edges are the legal moves. The start is
    /// node 0, and cells count from 0. If you choose no puzzle, it takes --n 3.
    #[command(before_help = "\
Examples:
  frogswap graph --n 3 --out graph.svg
  frogswap graph --n 10 --only solvable --format dot
  frogswap graph --grid 3x5 --format lengths")]
    Graph(graph::GraphCommand),
    /// Write a web page in which to play a puzzle and walk through its graph
    ///
    /// The page is one file, and needs no network. If you choose no puzzle, it takes --n 3.
    #[command(before_help = "\
Examples:
  frogswap explore --n 3 --out frogs.html
  frogswap explore --n 30 --only solvable-and-fatal --out thirty.html")]
    Explore(explore::ExploreCommand),
    /// Write a puzzle for a planner or a model checker
    ///
    /// With it, another solver can check frogswap's figures. `frogswap check` reads a planner's plan as it stands. If
    /// you choose no puzzle, it takes --n 3.
    #[command(before_help = "\
Examples:
  frogswap model --n 3 --format pddl --out model
  frogswap model --puzzle guarini --format promela")]
    Model(model::ModelCommand),
    /// List the named puzzles and their sources
    ///
    /// The other commands take these names with --puzzle.
    #[command(before_help = "\
Examples:
  frogswap puzzles
  frogswap puzzles --format csv")]
    Puzzles(puzzles::PuzzlesCommand),
    /// Print a script with which your shell completes frogswap's commands and flags
    #[command(before_help = "Example:\n  frogswap completions bash")]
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
