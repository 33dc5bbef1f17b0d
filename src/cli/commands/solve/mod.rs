//! `frogswap solve`.

mod writer;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{ArgGroup, Args, ValueEnum};

use crate::cli::choice::Choice;
use crate::cli::console::Console;
use crate::cli::help::SELDOM;
use crate::cli::out_file::OutFile;
use crate::cli::portion::duration;
use crate::cli::{Answer, misuse};
use crate::engine::{Extent, RowProof, bounds_without_search, can_be_shortened};
use crate::input::Stencil;
use crate::output::picture::check_drawable;
use crate::output::solution::write_trace;
use crate::output::statement::scope::optimum;
use crate::play::Trace;
use crate::puzzle::{Cell, Construction};
use crate::text::{counted, shorten};
use crate::{Board, Error, Piece, Puzzle, Resources, Result, Solution};
use writer::{SolutionFormat, SolutionWriter};

const LARGE: &str = "Large puzzles";

#[derive(Clone, Copy, ValueEnum)]
#[value(rename_all = "upper")]
enum Side {
    /// The side that moves right or down
    A,
    /// The side that moves left or up
    B,
}

#[derive(Clone, Copy, ValueEnum)]
enum ConstructionName {
    /// The one in Rouse Ball's book, which solves one column after another
    Ball,
    /// A shorter one, in which the columns advance together; it needs at least 5 rows and 5 columns
    Diamond,
}

#[derive(Args)]
#[command(group(ArgGroup::new("many").multiple(true).args(["all", "trace"])))]
pub(in crate::cli) struct SolveCommand {
    /// How to write a solution [default: what the ending of --out names, or else boards]
    #[arg(long, value_enum)]
    format: Option<SolutionFormat>,
    /// Write to this file, and not to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Give every solution; if there are infinitely many, give the shortest ones
    #[arg(long)]
    all: bool,
    /// With --all, give only the shortest solutions
    #[arg(long, conflicts_with_all = ["quick", "trace"])]
    shortest: bool,
    /// Stop after K solutions with --all, or after K steps with --trace
    #[arg(long, value_name = "K", requires = "many", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    #[command(flatten)]
    choice: Choice,
    /// Find a short solution fast, though it may not be a shortest one
    ///
    /// A remark gives a proved lower bound on the moves. Ctrl-C prints the best solution so far.
    #[arg(long, conflicts_with = "many", help_heading = LARGE)]
    quick: bool,
    /// With --quick, look for shorter solutions for this long, as in 30s, 10m or 2h
    #[arg(long, value_name = "TIME", requires = "quick", value_parser = duration, help_heading = LARGE)]
    time_limit: Option<Duration>,
    /// Build a solution with no search, though it may not be a shortest one
    ///
    /// It takes a classic grid of any size that has one gap, and an odd number of rows and of columns.
    #[arg(long, value_name = "NAME", value_enum, conflicts_with_all = ["many", "shortest", "quick", "first"], help_heading = LARGE)]
    construction: Option<ConstructionName>,
    /// Print each step of a backtracking search as a tree, with dead ends and solutions marked
    #[arg(long, conflicts_with = "format", help_heading = SELDOM)]
    trace: bool,
    /// Give only solutions in which this side moves first
    #[arg(long, value_name = "SIDE", value_enum, ignore_case = true, help_heading = SELDOM)]
    first: Option<Side>,
    /// Write boards as you typed them: with the symbols and spacing of --start, or with --symbols
    #[arg(long, help_heading = SELDOM)]
    as_typed: bool,
    /// Replace the --out file even if it holds the counts of a study
    #[arg(long, requires = "out", help_heading = SELDOM)]
    force: bool,
}

impl SolveCommand {
    /// A quick search that is stopped prints the best solution that it has.
    pub(super) fn has_work_to_keep(&self) -> bool {
        self.quick
    }

    /// Whether `--quick` could solve a puzzle whose shortest solutions met this limit.
    fn could_be_quick(&self, puzzle: &Puzzle, error: &Error) -> bool {
        let is_untried = !self.quick && !self.all;
        // Past the cells of a search, only a proof or a construction can lead the way.
        let is_taken = !matches!(error, Error::Limit(_)) || RowProof::suits(puzzle) || can_be_shortened(puzzle);
        is_untried && is_taken && puzzle.model().is_acyclic && puzzle.plain_grid().is_some()
    }

    /// The way out by a construction, for a search that met a limit.
    fn construction_to_take(&self, puzzle: &Puzzle) -> Option<String> {
        let name = match Construction::best(puzzle)?.construction {
            Construction::Ball => "ball",
            Construction::Diamond => "diamond",
        };
        (!self.all && self.first.is_none())
            .then(|| format!("build a solution without a search with --construction {name}"))
    }

    pub(super) fn run(self, resources: &Resources, console: &Console) -> Result<Answer> {
        let puzzle = self.choice.one(console)?;
        let out = OutFile::new(self.out.as_deref(), self.choice.list_path(), self.force)?;
        let format = out.format(self.format, SolutionFormat::Boards)?;
        if self.as_typed && format != SolutionFormat::Boards {
            return Err(misuse("--as-typed works only with --format boards: give that, or leave out --as-typed"));
        }
        if self.trace && format != SolutionFormat::Boards {
            return Err(misuse("--trace writes text: give an --out that ends in .txt"));
        }
        let is_png = format == SolutionFormat::Png || (format == SolutionFormat::Tour && out.ends_in("png"));
        if is_png {
            out.refuse_png_on_terminal()?;
        }
        let stencil = self.as_typed.then(|| self.stencil(puzzle.start()));
        let writer = SolutionWriter { puzzle: &puzzle, format, is_png, stencil, resources, console };
        let first = self.first.map(|side| match side {
            Side::A => Piece::A,
            Side::B => Piece::B,
        });
        if let Some(name) = self.construction {
            let construction = match name {
                ConstructionName::Ball => Construction::Ball,
                ConstructionName::Diamond => Construction::Diamond,
            };
            console.remark(out.write(|mut out| writer.write_construction(&mut out, construction))?);
            return Ok(Answer::Yes);
        }
        if self.trace {
            let (stencil, limit) = (self.stencil(puzzle.start()), self.limit.unwrap_or(u64::MAX));
            let totals =
                out.write(|mut out| Ok(write_trace(&mut out, Trace::new(&puzzle, first), &stencil, limit)?))?;
            console.remark(&totals);
            return Ok(if totals.solutions > 0 || totals.is_cut_short { Answer::Yes } else { Answer::No });
        }
        let extent = match (self.all && !self.shortest, self.quick) {
            (true, _) => Extent::All,
            (_, true) => Extent::Short,
            _ => Extent::Shortest,
        };
        if let Some(side) = first {
            // What the search proves on its way is true only of the solutions that this side opens.
            console.begin(&format!("{}, {side} first", puzzle.name()));
        }
        if self.quick && writer.is_drawn() {
            // A picture that is sure to be refused is not worth the wait.
            check_drawable(&puzzle, bounds_without_search(&puzzle).at_least.unwrap_or(0))?;
        }
        let mut in_time = resources.clone();
        in_time.deadline = self.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        let found = match Solution::within(extent, &puzzle, first, &in_time) {
            Ok(found) => found,
            Err(error) if matches!(error.reason(), Error::Interrupted) && resources.check_stop().is_ok() => {
                let name = shorten(puzzle.name(), 80);
                return Ok(Answer::Incomplete(format!("no solution of {name} was found in time: raise --time-limit")));
            }
            Err(error) => {
                let quick = self.could_be_quick(&puzzle, &error).then(|| "find a short solution with --quick".into());
                return Answer::of_limit(error, || {
                    quick.into_iter().chain(self.construction_to_take(&puzzle)).collect()
                });
            }
        };
        let Some(solution) = found else {
            let why =
                first.map_or(": the goal cannot be reached".into(), |side| format!(" in which {side} moves first"));
            console.remark(format_args!("{} has no solution{why}", shorten(puzzle.name(), 80)));
            return Ok(Answer::No);
        };
        console.clear();
        if extent == Extent::All && !solution.is_one_of_all() {
            let best = optimum(puzzle.rules());
            console
                .remark(format_args!("There are infinitely many solutions, since one can loop. These are the {best}."));
        }
        if format == SolutionFormat::Cells && puzzle.start().count(Cell::Gap) > 1 {
            console.remark("With several gaps, one cell may not identify a move: --format json gives both cells.");
        }
        let at_least = solution.at_least;
        let limit = self.all.then(|| self.limit.unwrap_or(u64::MAX));
        let summary = out.write(|mut out| writer.write(&mut out, solution, limit))?;
        console.remark(&summary);
        if self.quick {
            let (moves, among) = (summary.fewest_moves(), first.map(|side| format!(" in which {side} moves first")));
            let bound = at_least.unwrap_or(moves);
            let conclusion = if bound == moves { ", so this is a shortest one" } else { "" };
            console.remark(format_args!(
                "[proved] No solution{} has fewer than {}{conclusion}.",
                among.unwrap_or_default(),
                counted(bound, "move")
            ));
        }
        Ok(Answer::Yes)
    }

    fn stencil(&self, start: &Board) -> Stencil {
        match self.as_typed {
            true => Stencil::new(start, self.choice.start.as_deref(), self.choice.symbols_in_use().as_ref()),
            false => Stencil::new(start, None, None),
        }
    }
}
