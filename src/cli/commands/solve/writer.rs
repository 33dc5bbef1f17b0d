//! Writes solutions in the format that was asked for, and sums them up.

use std::io::{BufWriter, IntoInnerError, Write};

use clap::ValueEnum;

use crate::cli::console::Console;
use crate::cli::misuse;
use crate::input::Stencil;
use crate::output::picture::{check_drawable, draw_solutions, draw_tours, gather_for_drawing, write_png};
use crate::output::solution::{write_boards, write_cells, write_framed_boards, write_json};
use crate::puzzle::Construction;
use crate::text::{counted, grouped, shorten};
use crate::{Move, Puzzle, Resources, Result, Solution};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum SolutionFormat {
    /// One board a line, the start first
    #[value(alias = "txt")]
    Boards,
    /// The cell that each move starts from; cells count from 1, and a line holds 20
    Cells,
    /// A list of moves, each as [colour, from, to]; cells count from 0
    Json,
    /// A drawing of the boards, one for each move
    Svg,
    /// The same drawing as an image
    Png,
    /// One drawing of the board with the gap's path over it; SVG, or PNG if --out ends in .png
    Tour,
}

pub(super) struct SolutionWriter<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) format: SolutionFormat,
    /// Whether a picture is an image, rather than an SVG.
    pub(super) is_png: bool,
    /// It is there if boards are to be written as they were typed.
    pub(super) stencil: Option<Stencil>,
    pub(super) resources: &'a Resources,
    pub(super) console: &'a Console,
}

impl SolutionWriter<'_> {
    pub(super) fn is_drawn(&self) -> bool {
        matches!(self.format, SolutionFormat::Svg | SolutionFormat::Png | SolutionFormat::Tour)
    }

    fn draw(&self, out: &mut impl Write, solutions: &[Vec<Move>]) -> Result<Summary> {
        let puzzle = self.puzzle;
        let draw = if self.format == SolutionFormat::Tour { draw_tours } else { draw_solutions };
        let svg = draw(puzzle, solutions);
        if self.is_png {
            self.console.warn_of_empty_boxes([svg.as_str()]);
            // A quick search that was stopped still gets its picture.
            write_png(out, &svg, 2.0, &self.resources.with_own_stop())?;
        } else {
            out.write_all(svg.as_bytes())?;
        }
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
    fn stream(&self, out: &mut impl Write, moves: impl Iterator<Item = Move>) -> Result<Tally> {
        let puzzle = self.puzzle;
        let (start, mut tally) = (puzzle.start(), Tally::default());
        let moves = moves.inspect(|&step| tally.add(step, puzzle));
        // Each move takes several small writes, which are quick only if the compiler can see their writer.
        let mut buffered = BufWriter::new(out);
        let out = &mut buffered;
        match (self.format, &self.stencil) {
            (SolutionFormat::Cells, _) => write_cells(out, moves),
            (SolutionFormat::Json, _) => write_json(out, moves),
            (_, Some(stencil)) => write_framed_boards(out, stencil, start, moves),
            (_, None) => write_boards(out, start, moves),
        }?;
        buffered.into_inner().map_err(IntoInnerError::into_error)?;
        Ok(tally)
    }

    pub(super) fn write_construction(&self, out: &mut impl Write, construction: Construction) -> Result<Summary> {
        let puzzle = self.puzzle;
        let solution = construction
            .on(puzzle)
            .map_err(|why| misuse(format!("{construction} does not apply to {}: {why}", shorten(puzzle.name(), 80))))?;
        if self.is_drawn() {
            check_drawable(puzzle, solution.length())?;
            return self.draw(out, &[solution.moves().collect()]);
        }
        let mut summary = Summary::default();
        summary.add(self.stream(out, solution.moves())?);
        Ok(summary)
    }

    /// Writes the solution alone, or with those after it, up to `all_up_to` in all.
    pub(super) fn write(
        &self,
        out: &mut impl Write,
        mut solution: Solution,
        all_up_to: Option<u64>,
    ) -> Result<Summary> {
        let (is_all, limit) = (all_up_to.is_some(), all_up_to.unwrap_or(1));
        if self.is_drawn() {
            let drawn = gather_for_drawing(self.puzzle, solution, limit.try_into().unwrap_or(usize::MAX))?;
            let is_cut_short = is_all && drawn.len() as u64 == limit;
            return Ok(Summary { is_cut_short, ..self.draw(out, &drawn)? });
        }
        let mut summary = Summary::default();
        loop {
            summary.add(self.stream(out, solution.by_ref())?);
            if !(is_all && solution.turn_to_next()) {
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
    #[inline(always)]
    fn add(&mut self, step: Move, puzzle: &Puzzle) {
        self.moves += 1;
        self.slides += u64::from(step.is_slide(puzzle.start(), puzzle.rules()));
        if puzzle.rules().has_costs() {
            *self.cost.get_or_insert(0) += puzzle.rules().cost(puzzle.start(), step);
        }
    }
}

#[derive(Default)]
pub(super) struct Summary {
    solutions: u64,
    /// Whether there may be more.
    is_cut_short: bool,
    /// The shortest and the longest.
    extremes: Option<(Tally, Tally)>,
}

impl Summary {
    pub(super) fn fewest_moves(&self) -> u64 {
        self.extremes.unwrap_or_default().0.moves
    }

    fn add(&mut self, tally: Tally) {
        self.solutions += 1;
        self.extremes = Some(self.extremes.map_or((tally, tally), |(least, most)| (least.min(tally), most.max(tally))));
    }
}

impl std::fmt::Display for Summary {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (least, most) = self.extremes.unwrap_or_default();
        if self.is_cut_short {
            f.write_str("Stopped at --limit: ")?;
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
