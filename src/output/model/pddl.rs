//! PDDL, for planners.
//!
//! The domain has one operator for each side and distance. The problem lists the cells of every action as a fact, so
//! that the domain needs no geometry.

use std::collections::BTreeMap;
use std::io::Write;

use super::{action_name, cell_name, heading, side_name};
use crate::puzzle::{Action, Kind};
use crate::{Cell, Piece, Puzzle, Result};

/// A conjunction cannot say that the gaps may be anywhere. So two free operators end play and compare the pieces with
/// the goal's, from the left.
const COMPARING_OPERATORS: &str = "
  (:action pass_gap
    :parameters (?cell ?next - cell)
    :precondition (and (cursor ?cell) (follows ?cell ?next) (gap ?cell))
    :effect (and (not (playing)) (not (cursor ?cell)) (cursor ?next)))
  (:action match_piece
    :parameters (?cell ?next - cell ?piece - piece ?count ?more - count)
    :precondition (and (cursor ?cell) (follows ?cell ?next) (holds ?cell ?piece) (matched ?count) (wanted ?count ?piece ?more))
    :effect (and (not (playing)) (not (cursor ?cell)) (cursor ?next) (not (matched ?count)) (matched ?more)))";
const COMPARING_PREDICATES: &str = "(playing) (cursor ?cell - cell) (follows ?cell ?next - cell) (matched ?count - count) \
                                    (wanted ?count - count ?piece - piece ?more - count)";

/// What a puzzle needs beyond the side that stands on each cell.
#[derive(Clone, Copy)]
struct Needs {
    /// The predicate `holds`, which tells pieces of one side apart.
    kinds: bool,
    /// The predicate `has_piece`, since STRIPS cannot ask for a cell that is no gap.
    either_side: bool,
    comparison: bool,
    costs: bool,
}

impl Needs {
    fn of(puzzle: &Puzzle) -> Self {
        let comparison = puzzle.rules().has_gaps_anywhere();
        Self {
            kinds: comparison || puzzle.start().is_numbered(),
            either_side: puzzle.model().actions().any(|action| action.distance > 1 && action.jumps_only.is_none()),
            comparison,
            costs: comparison || puzzle.rules().has_costs(),
        }
    }

    /// The facts that hold while a piece stands on a cell.
    fn standing(self, side: Piece, piece: &str, cell: &str) -> Vec<String> {
        let mut facts = vec![has(Some(side), cell)];
        facts.extend(self.either_side.then(|| has(None, cell)));
        facts.extend(self.kinds.then(|| format!("(holds {cell} {piece})")));
        facts
    }
}

pub(crate) fn write_domain(out: &mut dyn Write, puzzle: &Puzzle) -> Result<()> {
    let needs = Needs::of(puzzle);
    // Actions of one side and distance differ only in their cells, so any of them stands for all.
    let mut operators = BTreeMap::new();
    for action in puzzle.model().actions() {
        operators.insert((action.distance, action.step.piece), action);
    }

    writeln!(out, "; {}\n(define (domain frogswap)", heading(puzzle))?;
    writeln!(out, "  (:requirements :strips :typing{})", only_if(needs.costs, " :action-costs"))?;
    let kinds = only_if(needs.kinds, " piece - object a_piece b_piece - piece");
    writeln!(out, "  (:types cell{}{kinds})", only_if(needs.comparison, " count"))?;
    write!(out, "  (:predicates\n    (gap ?cell - cell) (has_a ?cell - cell) (has_b ?cell - cell)")?;
    write!(out, "{}", only_if(needs.either_side, " (has_piece ?cell - cell)"))?;
    write!(out, "{}", only_if(needs.kinds, " (holds ?cell - cell ?piece - piece)"))?;
    if needs.comparison {
        write!(out, "\n    {COMPARING_PREDICATES}")?;
    }
    for &action in operators.values() {
        write!(out, "\n    (can_{} {} - cell)", action_name(action), cell_parameters(action).join(" "))?;
    }
    write!(out, "){}", only_if(needs.costs, "\n  (:functions (total-cost) - number)"))?;
    for &action in operators.values() {
        write_operator(out, action, puzzle.rules().cost(puzzle.start(), action.step), needs)?;
    }
    Ok(writeln!(out, "{})", only_if(needs.comparison, COMPARING_OPERATORS))?)
}

fn write_operator(out: &mut dyn Write, action: Action, cost: u64, needs: Needs) -> Result<()> {
    let (name, side, cells) = (action_name(action), action.step.piece, cell_parameters(action));
    let [before, after] = ["?from", "?to"].map(|cell| needs.standing(side, "?piece", cell));

    let mut conditions = vec![format!("(can_{name} {})", cells.join(" ")), before.join(" "), "(gap ?to)".into()];
    conditions.extend(cells[2..].iter().map(|jumped| has(action.jumps_only, jumped)));
    conditions.extend(needs.comparison.then(|| "(playing)".into()));

    let mut effects: Vec<_> = before.iter().map(|fact| format!("(not {fact})")).collect();
    effects.extend(["(gap ?from) (not (gap ?to))".into(), after.join(" ")]);
    effects.extend(needs.costs.then(|| format!("(increase (total-cost) {cost})")));

    let piece = format!(" ?piece - {}_piece", side_name(side));
    write!(out, "\n  (:action {name}\n    :parameters ({} - cell{})", cells.join(" "), only_if(needs.kinds, &piece))?;
    Ok(write!(out, "\n    :precondition (and {})\n    :effect (and {}))", conditions.join(" "), effects.join(" "))?)
}

pub(crate) fn write_problem(out: &mut dyn Write, puzzle: &Puzzle) -> Result<()> {
    let (needs, start) = (Needs::of(puzzle), puzzle.start());
    let open_cells: Vec<_> = (0..start.cells().len()).filter(|&cell| start.cells()[cell] != Cell::Wall).collect();
    let cell_names: Vec<_> = open_cells.iter().map(|&cell| cell_name(cell)).collect();
    let pieces = puzzle.goal().pieces().count();

    writeln!(out, "; {}\n(define (problem puzzle)\n  (:domain frogswap)", heading(puzzle))?;
    write!(out, "  (:objects\n    {} - cell", cell_names.join(" "))?;
    for kind in start.kinds().into_keys().filter(|_| needs.kinds) {
        write!(out, "\n    {} - {}_piece", piece_name(kind), side_name(kind.side))?;
    }
    if needs.comparison {
        let counts: Vec<_> = (0..=pieces).map(|count| format!("count{count}")).collect();
        write!(out, "\n    past_the_end - cell\n    {} - count", counts.join(" "))?;
    }

    write!(out, ")\n  (:init{}", only_if(needs.costs, "\n    (= (total-cost) 0)"))?;
    for (&cell, name) in open_cells.iter().zip(&cell_names) {
        let facts = start.kind(cell).map(|kind| needs.standing(kind.side, &piece_name(kind), name).join(" "));
        write!(out, "\n    {}", facts.unwrap_or_else(|| format!("(gap {name})")))?;
    }
    for action in puzzle.model().actions() {
        let cells: Vec<_> =
            [action.step.from, action.step.to].into_iter().chain(action.jumped()).map(cell_name).collect();
        write!(out, "\n    (can_{} {})", action_name(action), cells.join(" "))?;
    }
    if needs.comparison {
        write_order(out, puzzle, &cell_names)?;
    }

    write!(out, ")\n  (:goal (and")?;
    if needs.comparison {
        write!(out, " (matched count{pieces})")?;
    } else {
        for (&cell, name) in open_cells.iter().zip(&cell_names) {
            match puzzle.goal().kind(cell) {
                Some(kind) if needs.kinds => write!(out, "\n    (holds {name} {})", piece_name(kind))?,
                Some(kind) => write!(out, "\n    {}", has(Some(kind.side), name))?,
                None => write!(out, "\n    (gap {name})")?,
            }
        }
    }
    Ok(writeln!(out, ")){})", only_if(needs.costs, "\n  (:metric minimize (total-cost))"))?)
}

/// The facts that the [comparing operators](COMPARING_OPERATORS) start from.
fn write_order(out: &mut dyn Write, puzzle: &Puzzle, cells: &[String]) -> Result<()> {
    write!(out, "\n    (playing) (cursor {}) (matched count0)", cells[0])?;
    for (place, cell) in cells.iter().enumerate() {
        write!(out, "\n    (follows {cell} {})", cells.get(place + 1).map_or("past_the_end", String::as_str))?;
    }
    for (count, kind) in puzzle.goal().pieces().enumerate() {
        write!(out, "\n    (wanted count{count} {} count{})", piece_name(kind), count + 1)?;
    }
    Ok(())
}

/// The source and the target come first, so that a plan reads as a list of moves.
fn cell_parameters(action: Action) -> Vec<String> {
    let jumped = (1..action.distance).map(|passed| format!("?over{passed}"));
    ["?from".into(), "?to".into()].into_iter().chain(jumped).collect()
}

/// The fact that a cell holds a piece of this side, or of either.
fn has(side: Option<Piece>, cell: &str) -> String {
    format!("(has_{} {cell})", side.map_or("piece".into(), side_name))
}

fn piece_name(kind: Kind) -> String {
    format!("piece_{kind}").to_ascii_lowercase()
}

fn only_if(applies: bool, text: &str) -> &str {
    if applies { text } else { "" }
}
