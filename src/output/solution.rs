//! Solutions and search traces as text.

use std::io::{self, Write};

use serde::Serializer;
use serde_json::ser::Formatter;

use crate::input::Stencil;
use crate::play::{Leaf, Trace};
use crate::text::counted;
use crate::{Board, Move, Rules};

/// Source cells on a line, as the USACO "Shuttle Puzzle" judge wants them.
const CELLS_A_LINE: usize = 20;

/// One board a line, the start first.
pub(crate) fn write_boards(out: &mut impl Write, start: &Board, moves: impl Iterator<Item = Move>) -> io::Result<()> {
    // The cells of other boards are one byte each, so that a move is an exchange of two bytes.
    if start.is_numbered() {
        return write_framed_boards(out, &Stencil::new(start, None, None), start, moves);
    }
    let mut line = format!("{start}\n").into_bytes();
    let column = |cell: usize| cell + cell / start.width();
    out.write_all(&line)?;
    for step in moves {
        line.swap(column(step.from), column(step.to));
        out.write_all(&line)?;
    }
    Ok(())
}

/// As [`write_boards`], as the user types them. An empty line parts boards that take several lines.
pub(crate) fn write_framed_boards(
    out: &mut impl Write,
    stencil: &Stencil,
    start: &Board,
    moves: impl Iterator<Item = Move>,
) -> io::Result<()> {
    let (mut board, between) = (start.clone(), if stencil.is_tall() { "\n\n" } else { "\n" });
    stencil.write(out, &board)?;
    for step in moves {
        board.play(step);
        out.write_all(between.as_bytes())?;
        stencil.write(out, &board)?;
    }
    writeln!(out)
}

/// The source cell of each move, counted from 1.
pub(crate) fn write_cells(out: &mut impl Write, moves: impl Iterator<Item = Move>) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    for (index, step) in moves.enumerate() {
        if index > 0 {
            out.write_all(if index % CELLS_A_LINE == 0 { b"\n" } else { b" " })?;
        }
        out.write_all(digits.format(narrow(step.from + 1)).as_bytes())?;
    }
    writeln!(out)
}

/// A board has at most a million cells, and a narrow number is quicker to print.
fn narrow(cell: usize) -> u32 {
    cell as u32
}

/// One line of `[colour, from, to]`, counted from 0.
pub(crate) fn write_json(out: &mut impl Write, moves: impl Iterator<Item = Move>) -> io::Result<()> {
    struct Spaced;
    impl Formatter for Spaced {
        fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
            if is_first { Ok(()) } else { out.write_all(b", ") }
        }
    }
    let triples = moves.map(|Move { from, to, piece }| (piece.cell().symbol(), narrow(from), narrow(to)));
    serde_json::Serializer::with_formatter(&mut *out, Spaced).collect_seq(triples)?;
    writeln!(out)
}

/// A move for people, with cells counted from 1: `A slides 3→4`, or `A slides 3→4 (cost 1)`.
pub(crate) fn in_words(step: Move, shape: &Board, rules: Rules) -> String {
    in_words_by_name(step.piece.letter(), step, shape, rules)
}

/// It is like [`in_words`], with another name for the piece.
pub(super) fn in_words_by_name(name: &str, step: Move, shape: &Board, rules: Rules) -> String {
    let words = in_numbers(name, step, shape, rules, |cell| cell as i64 + 1);
    if rules.has_costs() { format!("{words} (cost {})", rules.cost(shape, step)) } else { words }
}

pub(super) fn in_numbers(name: &str, step: Move, shape: &Board, rules: Rules, number: impl Fn(usize) -> i64) -> String {
    format!("{name} {}s {}→{}", step.kind(shape, rules), number(step.from), number(step.to))
}

/// What a trace came to.
#[derive(Default)]
pub(crate) struct TraceTotals {
    steps: u64,
    dead_ends: u64,
    pub(crate) solutions: u64,
    /// Whether the search would have gone on.
    pub(crate) is_cut_short: bool,
}

impl std::fmt::Display for TraceTotals {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            f,
            "{}, {}, {}",
            counted(self.steps, "step"),
            counted(self.dead_ends, "dead end"),
            counted(self.solutions, "solution")
        )?;
        if self.is_cut_short { f.write_str(" so far: the search was cut short") } else { Ok(()) }
    }
}

/// The search tree, one board a line, indented by its depth, for at most `limit` steps.
pub(crate) fn write_trace(
    out: &mut impl Write,
    mut trace: Trace,
    stencil: &Stencil,
    limit: u64,
) -> io::Result<TraceTotals> {
    let mut totals = TraceTotals::default();
    let rules = trace.rules();
    while let Some(step) = trace.next_node() {
        if totals.steps == limit {
            totals.is_cut_short = true;
            break;
        }
        let after = step
            .after
            .map_or("start".into(), |after| in_words_by_name(stencil.name(after.piece), after, step.board, rules));
        let mark = match step.leaf {
            None => "",
            Some(Leaf::DeadEnd) => "  ✗ dead end",
            Some(Leaf::Solution) => "  ✓ solution",
            Some(Leaf::Repeat) => "  ↺ been here",
        };
        out.write_all("  ".repeat(step.depth).as_bytes())?;
        stencil.write(out, step.board)?;
        writeln!(out, "  {after}{mark}")?;
        totals.steps += 1;
        totals.dead_ends += u64::from(step.leaf == Some(Leaf::DeadEnd));
        totals.solutions += u64::from(step.leaf == Some(Leaf::Solution));
    }
    Ok(totals)
}
