//! `frogswap graph`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::cli::choice::Choice;
use crate::cli::console::Console;
use crate::cli::help::SELDOM;
use crate::cli::out_file::OutFile;
use crate::cli::parts::part_that_fits;
use crate::cli::{Answer, misuse};
use crate::engine::{Length, Only, SolutionLengths, View};
use crate::output::export;
use crate::output::lettering::Lettering;
use crate::output::picture::{MAX_BOARDS_DRAWN, draw_graph, write_png};
use crate::text::{counted, shorten};
use crate::{Limit, Puzzle, Resources, Result};

/// A drawing holds this many cells in all. Only with `--depth` can boards be so large that it matters.
const MAX_CELLS_DRAWN: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum GraphFormat {
    /// DOT, for Graphviz
    #[value(alias = "gv")]
    Dot,
    /// GraphML with typed attributes, for networkx, Gephi and others
    Graphml,
    /// Aldebaran, for mCRL2, LTSmin and CADP
    Aut,
    /// CSV with a row for each board: id, board, depth, moves_left, paths_to_goal
    Nodes,
    /// CSV with a row for each move: source, target, piece, from, to, kind
    Edges,
    /// CSV with a row for each distance from the start: depth, states, edges, dead_ends, solvable_states
    Layers,
    /// CSV with the number of solutions of each length: moves, solutions
    Lengths,
    /// A drawing, which shows details when you point at a board
    Svg,
    /// The same drawing as an image
    Png,
}

impl GraphFormat {
    /// A graph that is too large to draw is refused before it is built.
    fn max_boards(self, puzzle: &Puzzle) -> u64 {
        if !matches!(self, Self::Svg | Self::Png) {
            return u64::MAX;
        }
        MAX_BOARDS_DRAWN.min(MAX_CELLS_DRAWN / puzzle.start().cells().len()) as u64
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum GraphPart {
    /// The boards from which the goal can be reached
    Solvable,
    /// The solvable boards, the moves that lose the game, and the boards just after those moves
    SolvableAndFatal,
    /// The boards and moves that lie on a shortest solution
    Shortest,
}

impl GraphPart {
    /// The parts that are worth a try where this one, or the whole graph, is too large.
    fn smaller_than(part: Option<Self>) -> &'static [(Only, &'static str)] {
        match part {
            None | Some(Self::SolvableAndFatal) => &[(Only::Solvable, "solvable"), (Only::Shortest, "shortest")],
            Some(Self::Solvable) => &[(Only::Shortest, "shortest")],
            Some(Self::Shortest) => &[],
        }
    }
}

#[derive(Args)]
pub(in crate::cli) struct GraphCommand {
    /// Write to this file, and not to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// What to write [default: what the ending of --out names, or else dot]
    #[arg(long, value_enum)]
    format: Option<GraphFormat>,
    /// Show only a part of the graph
    #[arg(long, value_enum, value_name = "PART")]
    only: Option<GraphPart>,
    /// Show only the boards within K moves of the start; this works on a puzzle of any size
    ///
    /// With --format lengths, it counts the solutions of at most K moves.
    #[arg(long, value_name = "K")]
    depth: Option<u64>,
    #[command(flatten)]
    choice: Choice,
    /// Write boards as you typed them: with the symbols and spacing of --start, or with --symbols
    #[arg(long, help_heading = SELDOM)]
    as_typed: bool,
    /// Replace the --out file even if it holds the counts of a study
    #[arg(long, requires = "out", help_heading = SELDOM)]
    force: bool,
}

impl GraphCommand {
    pub(super) fn run(self, resources: &Resources, console: &Console) -> Result<Answer> {
        let puzzle = self.choice.one(console)?;
        let out = OutFile::new(self.out.as_deref(), self.choice.list_path(), self.force)?;
        let format = out.format(self.format, GraphFormat::Dot)?;
        if format == GraphFormat::Png {
            out.refuse_png_on_terminal()?;
        }
        if format == GraphFormat::Aut && self.as_typed {
            return Err(misuse("the labels of --format aut cannot hold every symbol: leave out --as-typed"));
        }
        let Err(error) = self.write(&puzzle, format, &out, resources, console) else { return Ok(Answer::Yes) };
        Answer::of_limit(error, || self.ways_out(&puzzle, format, resources))
    }

    fn write(
        &self,
        puzzle: &Puzzle,
        format: GraphFormat,
        out: &OutFile,
        resources: &Resources,
        console: &Console,
    ) -> Result<()> {
        let view = || self.view(puzzle, format.max_boards(puzzle), resources, console);
        let lettering = &if self.as_typed {
            Lettering::new(puzzle.start(), self.choice.start.as_deref(), self.choice.symbols_in_use().as_ref())
        } else {
            Lettering::default()
        };
        out.write(|out| match format {
            GraphFormat::Dot => export::write_dot(out, &view()?, lettering),
            GraphFormat::Graphml => export::write_graphml(out, &view()?.detailed()?, lettering),
            GraphFormat::Aut => export::write_aut(out, &view()?),
            GraphFormat::Nodes => export::write_nodes(out, &view()?.detailed()?, lettering),
            GraphFormat::Edges => export::write_edges(out, &view()?, lettering),
            GraphFormat::Layers => export::write_layers(out, &view()?),
            GraphFormat::Lengths => export::write_lengths(out, &self.lengths(puzzle, resources, console)?),
            GraphFormat::Svg => Ok(out.write_all(draw_graph(&view()?.detailed()?, lettering)?.as_bytes())?),
            GraphFormat::Png => {
                let svg = draw_graph(&view()?.detailed()?, lettering)?;
                console.warn_of_empty_boxes([svg.as_str()]);
                write_png(out, &svg, 2.0, resources)
            }
        })
    }

    fn view(&self, puzzle: &Puzzle, max_boards: u64, resources: &Resources, console: &Console) -> Result<View> {
        let view = match self.depth {
            Some(depth) => View::near_start(puzzle, self.only(), depth, max_boards, resources)?,
            None => View::of(puzzle, self.only(), max_boards, resources)?,
        };
        let view = view.ok_or(Limit::DrawnBoards { limit: max_boards as usize })?;
        console.clear();
        if !view.knows_solvable_boards() {
            console
                .remark("A short search could not tell which of these boards are solvable, so none is shown as lost.");
        }
        Ok(view)
    }

    fn ways_out(&self, puzzle: &Puzzle, format: GraphFormat, resources: &Resources) -> Vec<String> {
        if format == GraphFormat::Lengths {
            return Vec::new();
        }
        if self.depth.is_some() {
            let whole = self.only.map(|_| "leave out --only".into());
            return ["lower --depth".into()].into_iter().chain(whole).collect();
        }
        let part = part_that_fits(puzzle, GraphPart::smaller_than(self.only), format.max_boards(puzzle), resources);
        let alone = if self.only.is_some() { " alone" } else { "" };
        vec![part.unwrap_or_else(|| format!("show its first moves with --depth{alone}"))]
    }

    fn only(&self) -> Option<Only> {
        self.only.map(|part| match part {
            GraphPart::Solvable => Only::Solvable,
            GraphPart::SolvableAndFatal => Only::SolvableAndFatal,
            GraphPart::Shortest => Only::Shortest,
        })
    }

    fn lengths(&self, puzzle: &Puzzle, resources: &Resources, console: &Console) -> Result<Vec<Length>> {
        let name = shorten(puzzle.name(), 80);
        let max_moves = self.depth.unwrap_or(u64::MAX);
        let lengths = if self.only() == Some(Only::Shortest) {
            SolutionLengths::up_to(puzzle, Only::Shortest, max_moves, resources)?
        } else if self.depth.is_some() {
            SolutionLengths::up_to(puzzle, Only::Solvable, max_moves, resources)?
        } else {
            match SolutionLengths::of(puzzle, u64::MAX, resources)?.expect("no graph has 2^64 boards") {
                SolutionLengths::Counted(lengths) => lengths,
                SolutionLengths::CanLoop => {
                    return Err(misuse(format!(
                        "a solution of {name} can loop, so there are infinitely many lengths: give --depth K to \
                         count the solutions of at most K moves"
                    )));
                }
            }
        };
        console.clear();
        if lengths.is_empty() {
            let within = self.depth.map(|depth| format!(" of at most {}", counted(depth, "move"))).unwrap_or_default();
            console.remark(format_args!("{name} has no solution{within}."));
        }
        Ok(lengths)
    }
}
