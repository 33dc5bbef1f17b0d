//! Promela, for the model checker SPIN.
//!
//! One loop has an option for each action, which is one indivisible step. So SPIN's states are our boards, and its
//! depth is our number of moves.

use std::io::Write;

use super::{action_name, cell_name, heading};
use crate::puzzle::Action;
use crate::{Board, Cell, Piece, Puzzle, Result};

/// A budget multiplies the states, so there is none unless it is asked for.
const BUDGET: &str = "
/* With spin -DBUDGET=n, only games that cost at most n are played. */
#ifdef BUDGET
int spent;
#define AFFORDS(cost) (spent + cost <= BUDGET)
#define PAY(cost) spent = spent + cost
#else
#define AFFORDS(cost) true
#define PAY(cost) skip
#endif
";

pub(crate) fn write_promela(out: &mut dyn Write, puzzle: &Puzzle) -> Result<()> {
    let start = puzzle.start();
    let cells = start.cells().len();
    writeln!(out, "/* {} */\n/* Reaching the goal violates the assertion. */\n", heading(puzzle))?;
    let cell_type = write_contents(out, start)?;
    let contents: Vec<_> = (0..cells).map(|cell| content(start, cell)).collect();
    writeln!(out, "\n{cell_type} cell[{cells}] = {{ {} }};", contents.join(", "))?;
    if puzzle.rules().has_costs() {
        write!(out, "{BUDGET}")?;
    }
    if puzzle.rules().has_gaps_anywhere() {
        write_check_of_the_order(out, puzzle.goal(), cell_type)?;
    } else {
        let matches: Vec<_> =
            (0..cells).map(|cell| format!("cell[{cell}] == {}", content(puzzle.goal(), cell))).collect();
        writeln!(out, "\ninline check_goal() {{\n  assert(!({}))\n}}", matches.join(" && "))?;
    }

    writeln!(out, "\nactive proctype play() {{\n  do\n  :: d_step {{ check_goal() }}")?;
    for action in puzzle.model().actions() {
        write_option(out, action, puzzle)?;
    }
    Ok(writeln!(out, "  od\n}}")?)
}

/// Numbers what a cell may hold, with the A's before the B's, and gives a type that is wide enough.
fn write_contents(out: &mut dyn Write, start: &Board) -> Result<&'static str> {
    let kinds: Vec<_> = start.kinds().into_keys().collect();
    writeln!(out, "#define GAP 0\n#define WALL 1")?;
    for (kind, value) in kinds.iter().zip(2..) {
        writeln!(out, "#define {kind} {value}")?;
    }
    let last_a = 1 + kinds.iter().filter(|kind| kind.side == Piece::A).count();
    writeln!(out, "#define HAS_PIECE(at) (cell[at] > WALL)")?;
    writeln!(out, "#define HAS_A(at) (cell[at] > WALL && cell[at] <= {last_a})")?;
    writeln!(out, "#define HAS_B(at) (cell[at] > {last_a})")?;
    Ok(if kinds.len() < usize::from(u8::MAX) { "byte" } else { "int" })
}

/// The counters return to 0 within the step, so they add no states.
fn write_check_of_the_order(out: &mut dyn Write, goal: &Board, cell_type: &str) -> Result<()> {
    let (cells, pieces) = (goal.cells().len(), goal.pieces().count());
    let order: Vec<_> = goal.pieces().map(|kind| kind.to_string()).chain(["WALL".into()]).collect();
    Ok(writeln!(
        out,
        "
/* The goal is these pieces in this order, with the gaps anywhere. The last entry only ends the list. */
{cell_type} order[{}] = {{ {} }};
int cursor, matched;

inline check_goal() {{
  do
  :: cursor < {cells} -> matched = matched + (HAS_PIECE(cursor) && cell[cursor] == order[matched]); cursor++
  :: else -> break
  od;
  assert(matched < {pieces});
  cursor = 0; matched = 0
}}",
        order.len(),
        order.join(", ")
    )?)
}

/// The move is printed as in a plan, so that a trail can be checked as one.
fn write_option(out: &mut dyn Write, action: Action, puzzle: &Puzzle) -> Result<()> {
    let (from, to) = (action.step.from, action.step.to);
    write!(out, "  :: d_step {{ HAS_{}({from}) && cell[{to}] == GAP", action.step.piece)?;
    for jumped in action.jumped() {
        write!(out, " && HAS_{}({jumped})", action.jumps_only.map_or("PIECE", Piece::letter))?;
    }
    if puzzle.rules().has_costs() {
        let cost = puzzle.rules().cost(puzzle.start(), action.step);
        write!(out, " && AFFORDS({cost}) -> PAY({cost});")?;
    } else {
        write!(out, " ->")?;
    }
    let words = format!("({} {} {})", action_name(action), cell_name(from), cell_name(to));
    Ok(writeln!(out, " cell[{to}] = cell[{from}]; cell[{from}] = GAP; printf(\"{words}\\n\") }}")?)
}

fn content(board: &Board, cell: usize) -> String {
    match board.kind(cell) {
        Some(kind) => kind.to_string(),
        None if board.cells()[cell] == Cell::Wall => "WALL".into(),
        None => "GAP".into(),
    }
}
