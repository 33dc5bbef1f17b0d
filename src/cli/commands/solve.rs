//! `frogswap solve`.

use std::io::Write;

use clap::{Args, ValueEnum};

use crate::cli::choice::Choice;
use crate::cli::console::Console;
use crate::cli::{Answer, stdout};
use crate::output::picture::{draw_solutions, gather_for_drawing};
use crate::output::solution::{write_boards, write_cells, write_json, write_trace};
use crate::play::Trace;
use crate::puzzle::Cell;
use crate::text::{counted, grouped, shorten};
use crate::{Board, Move, Puzzle, Resources, Result, Solution};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum SolutionFormat {
    /// One board a line, the start first
    Boards,
    /// The source cell of each move, from 1, 20 to a line
    Cells,
    /// One line of [colour, from, to], cells from 0
    Json,
    /// A strip to print in black and white
    Svg,
}

#[derive(Args)]
pub(in crate::cli) struct SolveCommand {
    /// How to write a solution
    #[arg(long, value_enum, default_value_t = SolutionFormat::Boards)]
    format: SolutionFormat,
    /// Every solution, or the shortest ones where there are infinitely many
    #[arg(long)]
    all: bool,
    /// The backtracking search as a tree, with dead ends and solutions marked
    #[arg(long, conflicts_with = "format")]
    trace: bool,
    #[command(flatten)]
    choice: Choice,
}

impl SolveCommand {
    pub(super) fn run(self, resources: &Resources, console: &Console) -> Result<Answer> {
        let puzzle = self.choice.one(console)?;
        let mut out = stdout();
        if self.trace {
            let totals = write_trace(&mut out, Trace::new(&puzzle))?;
            out.flush()?;
            console.remark(&totals);
            return Ok(if totals.solutions > 0 { Answer::Yes } else { Answer::No });
        }
        let Some(mut solution) = crate::play::first_solution(&puzzle, resources)? else {
            console.remark(format_args!("{} has no solution: the goal cannot be reached", shorten(puzzle.name(), 80)));
            return Ok(Answer::No);
        };
        console.clear();
        if self.all && !solution.widen_to_all(resources)? {
            console.remark("There are infinitely many solutions, since one can loop. These are the shortest.");
        }
        if self.format == SolutionFormat::Cells && puzzle.start().count(Cell::Gap) > 1 {
            console.remark("With several gaps a source cell may not determine its move: --format json does.");
        }
        let summary = self.write(&mut out, &puzzle, solution)?;
        out.flush()?;
        console.remark(summary);
        Ok(Answer::Yes)
    }

    fn write(&self, out: &mut impl Write, puzzle: &Puzzle, mut solution: Solution) -> Result<Summary> {
        let (start, mut summary) = (puzzle.start(), Summary::default());
        if self.format == SolutionFormat::Svg {
            let drawn = gather_for_drawing(puzzle, solution, if self.all { usize::MAX } else { 1 })?;
            out.write_all(draw_solutions(puzzle, &drawn).as_bytes())?;
            for moves in drawn {
                let mut tally = Tally::default();
                moves.into_iter().for_each(|step| tally.add(step, start));
                summary.add(tally);
            }
            return Ok(summary);
        }
        loop {
            let mut tally = Tally::default();
            let moves = solution.by_ref().inspect(|&step| tally.add(step, start));
            match self.format {
                SolutionFormat::Cells => write_cells(out, moves),
                SolutionFormat::Json => write_json(out, moves),
                SolutionFormat::Boards | SolutionFormat::Svg => write_boards(out, start, moves),
            }?;
            summary.add(tally);
            if !(self.all && solution.turn_to_next()) {
                return Ok(summary);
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
}

impl Tally {
    fn add(&mut self, step: Move, shape: &Board) {
        self.moves += 1;
        self.slides += u64::from(step.is_slide(shape));
    }
}

#[derive(Default)]
struct Summary {
    solutions: u64,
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
        if most.moves > least.moves { write!(f, "; the longest of {}", counted(most.moves, "move")) } else { Ok(()) }
    }
}
