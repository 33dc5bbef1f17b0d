//! `frogswap solve`.

use std::io::Write;
use std::time::{Duration, Instant};

use clap::{ArgGroup, Args, ValueEnum};

use crate::cli::choice::Choice;
use crate::cli::console::Console;
use crate::cli::portion::duration;
use crate::cli::{Answer, misuse, stdout};
use crate::engine::{Extent, RowProof, bounds_without_search, can_be_shortened};
use crate::input::Stencil;
use crate::output::picture::{check_drawable, draw_solutions, draw_tours, gather_for_drawing};
use crate::output::solution::{write_boards, write_cells, write_framed_boards, write_json, write_trace};
use crate::output::statement::scope::optimum;
use crate::play::Trace;
use crate::puzzle::{Cell, Construction};
use crate::text::{counted, grouped, shorten};
use crate::{Board, Error, Move, Piece, Puzzle, Resources, Result, Solution};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum SolutionFormat {
    /// One board a line, the start first
    Boards,
    /// The source cell of each move, from 1, 20 to a line
    Cells,
    /// One line of [colour, from, to], cells from 0
    Json,
    /// A strip of boards, one for each move
    Svg,
    /// An SVG with the board drawn once, and the gap's path over it
    Tour,
}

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
    /// A shorter one, in which the columns advance together
    Diamond,
}

#[derive(Args)]
#[command(group(ArgGroup::new("many").multiple(true).args(["all", "trace"])))]
pub(in crate::cli) struct SolveCommand {
    /// How to write a solution
    #[arg(long, value_enum, default_value_t = SolutionFormat::Boards)]
    format: SolutionFormat,
    /// Every solution, or the shortest ones where there are infinitely many
    #[arg(long)]
    all: bool,
    /// With --all: every shortest solution, and no other
    #[arg(long, conflicts_with_all = ["quick", "trace"])]
    shortest: bool,
    /// A short solution without the proof that it is shortest, and a bound from below
    #[arg(long, conflicts_with = "many")]
    quick: bool,
    /// With --quick: look for shorter solutions for this long, as in 30s, 10m or 2h
    #[arg(long, value_name = "TIME", requires = "quick", value_parser = duration)]
    time_limit: Option<Duration>,
    /// A solution of a grid with odd sides, of any size and with no search
    #[arg(long, value_name = "NAME", value_enum, conflicts_with_all = ["many", "shortest", "quick", "first"])]
    construction: Option<ConstructionName>,
    /// The backtracking search as a tree, with dead ends and solutions marked
    #[arg(long, conflicts_with = "format")]
    trace: bool,
    /// At most K solutions with --all, or K steps with --trace
    #[arg(long, value_name = "K", requires = "many", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// The side that moves first
    #[arg(long, value_name = "SIDE", value_enum, ignore_case = true)]
    first: Option<Side>,
    /// Boards in the symbols and the spacing of --start, or in those of --symbols
    #[arg(long)]
    as_typed: bool,
    #[command(flatten)]
    choice: Choice,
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
        (!self.all && self.first.is_none()).then(|| format!("take one that needs no search with --construction {name}"))
    }

    pub(super) fn run(self, resources: &Resources, console: &Console) -> Result<Answer> {
        let puzzle = self.choice.one(console)?;
        if self.as_typed && self.format != SolutionFormat::Boards {
            return Err(misuse("--as-typed is for boards: leave out --format"));
        }
        let first = self.first.map(|side| match side {
            Side::A => Piece::A,
            Side::B => Piece::B,
        });
        let mut out = stdout();
        if let Some(name) = self.construction {
            let construction = match name {
                ConstructionName::Ball => Construction::Ball,
                ConstructionName::Diamond => Construction::Diamond,
            };
            let summary = self.write_construction(&mut out, &puzzle, construction)?;
            out.flush()?;
            console.remark(&summary);
            return Ok(Answer::Yes);
        }
        if self.trace {
            let totals = write_trace(
                &mut out,
                Trace::new(&puzzle, first),
                &self.stencil(puzzle.start()),
                self.limit.unwrap_or(u64::MAX),
            )?;
            out.flush()?;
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
        if self.quick && self.is_drawn() {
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
                let quick = self.could_be_quick(&puzzle, &error).then(|| "take a short solution with --quick".into());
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
        if self.format == SolutionFormat::Cells && puzzle.start().count(Cell::Gap) > 1 {
            console.remark("With several gaps a source cell may not determine its move: --format json does.");
        }
        let at_least = solution.at_least;
        let summary = self.write(&mut out, &puzzle, solution)?;
        out.flush()?;
        console.remark(&summary);
        if self.quick {
            let (moves, among) = (
                summary.extremes.unwrap_or_default().0.moves,
                first.map(|side| format!(" in which {side} moves first")),
            );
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

    fn is_drawn(&self) -> bool {
        matches!(self.format, SolutionFormat::Svg | SolutionFormat::Tour)
    }

    fn draw(&self, out: &mut impl Write, puzzle: &Puzzle, solutions: &[Vec<Move>]) -> Result<Summary> {
        let draw = if self.format == SolutionFormat::Tour { draw_tours } else { draw_solutions };
        out.write_all(draw(puzzle, solutions).as_bytes())?;
        let mut summary = Summary::default();
        for moves in solutions {
            let mut tally = Tally::default();
            for &step in moves {
                tally.add(step, puzzle);
            }
            summary.add(tally);
        }
        Ok(summary)
    }

    /// Writes one solution as text, while its moves are made.
    fn stream(
        &self,
        out: &mut impl Write,
        puzzle: &Puzzle,
        stencil: Option<&Stencil>,
        moves: impl Iterator<Item = Move>,
    ) -> Result<Tally> {
        let (start, mut tally) = (puzzle.start(), Tally::default());
        let moves = moves.inspect(|&step| tally.add(step, puzzle));
        match (self.format, stencil) {
            (SolutionFormat::Cells, _) => write_cells(out, moves),
            (SolutionFormat::Json, _) => write_json(out, moves),
            (_, Some(stencil)) => write_framed_boards(out, stencil, start, moves),
            (_, None) => write_boards(out, start, moves),
        }?;
        Ok(tally)
    }

    fn write_construction(&self, out: &mut impl Write, puzzle: &Puzzle, construction: Construction) -> Result<Summary> {
        let solution = construction
            .on(puzzle)
            .map_err(|why| misuse(format!("{construction} does not apply to {}: {why}", shorten(puzzle.name(), 80))))?;
        if self.is_drawn() {
            check_drawable(puzzle, solution.length())?;
            return self.draw(out, puzzle, &[solution.moves().collect()]);
        }
        let stencil = self.as_typed.then(|| self.stencil(puzzle.start()));
        let mut summary = Summary::default();
        summary.add(self.stream(out, puzzle, stencil.as_ref(), solution.moves())?);
        Ok(summary)
    }

    fn write(&self, out: &mut impl Write, puzzle: &Puzzle, mut solution: Solution) -> Result<Summary> {
        let (start, mut summary) = (puzzle.start(), Summary::default());
        let limit = if self.all { self.limit.unwrap_or(u64::MAX) } else { 1 };
        if self.is_drawn() {
            let drawn = gather_for_drawing(puzzle, solution, limit.try_into().unwrap_or(usize::MAX))?;
            let is_cut_short = self.all && drawn.len() as u64 == limit;
            return Ok(Summary { is_cut_short, ..self.draw(out, puzzle, &drawn)? });
        }
        let stencil = self.as_typed.then(|| self.stencil(start));
        loop {
            summary.add(self.stream(out, puzzle, stencil.as_ref(), solution.by_ref())?);
            if !(self.all && solution.turn_to_next()) {
                return Ok(summary);
            }
            if summary.solutions == limit {
                return Ok(Summary { is_cut_short: true, ..summary });
            }
            if self.format != SolutionFormat::Json {
                writeln!(out)?;
            }
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tally {
    moves: u64,
    slides: u64,
    /// It is `None` under rules without costs.
    cost: Option<u64>,
}

impl Tally {
    fn add(&mut self, step: Move, puzzle: &Puzzle) {
        self.moves += 1;
        self.slides += u64::from(step.is_slide(puzzle.start(), puzzle.rules()));
        if puzzle.rules().has_costs() {
            *self.cost.get_or_insert(0) += puzzle.rules().cost(puzzle.start(), step);
        }
    }
}

#[derive(Default)]
struct Summary {
    solutions: u64,
    /// Whether there may be more.
    is_cut_short: bool,
    /// The shortest and the longest.
    extremes: Option<(Tally, Tally)>,
}

impl Summary {
    fn add(&mut self, tally: Tally) {
        self.solutions += 1;
        self.extremes = Some(self.extremes.map_or((tally, tally), |(least, most)| (least.min(tally), most.max(tally))));
    }
}

impl std::fmt::Display for Summary {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (least, most) = self.extremes.unwrap_or_default();
        if self.is_cut_short {
            f.write_str("Up to the limit: ")?;
        }
        if self.solutions > 1 {
            write!(
                f,
                "{} solutions, {} ",
                grouped(self.solutions),
                if least == most { "each of" } else { "the shortest of" }
            )?;
        }
        let (slides, jumps) = (counted(least.slides, "slide"), counted(least.moves - least.slides, "jump"));
        write!(
            f,
            "{} ({slides}, {jumps}), which is {}",
            counted(least.moves, "move"),
            counted(least.moves + 1, "board")
        )?;
        if let Some(cost) = least.cost {
            write!(f, ", at a cost of {}", grouped(cost))?;
        }
        if most.moves > least.moves { write!(f, "; the longest of {}", counted(most.moves, "move")) } else { Ok(()) }
    }
}
