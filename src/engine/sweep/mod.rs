//! The sweep engine: visits every reachable board, and keeps only those with moves still to make.
//!
//! The first pass counts paths in a board's spare bits, where a count too large sticks at the maximum.
//! Adding never brings it down again, so a smaller count at the goal is exact, however many other
//! boards overflowed. Only if that leaves a column open does a second pass keep a [`Ledger`].

mod ledger;
mod locate;

pub(super) use locate::{Located, locate};

use ledger::Ledger;

use super::column::{Column, Columns};
use super::counts::{Counts, Solutions};
use super::kind::check_cells;
use super::layer::{Counted, Expandable, Frontier, Layout, Seen, Sourced};
use crate::puzzle::{Mirror, MoveTable, Packed};
use crate::{Puzzle, Resources, Result};

pub(super) fn takes(puzzle: &Puzzle) -> Result<()> {
    check_cells(puzzle, Packed::MAX_CELLS)
}

pub(super) fn gives(puzzle: &Puzzle) -> Columns {
    let mut columns: Columns = Column::SIZES.into_iter().chain(Column::SHORTEST).collect();
    columns.extend(puzzle.rules().is_forward_only().then_some(Column::Solutions));
    columns.extend(puzzle.rules().is_reversible().then_some(Column::SolvableStates));
    columns
}

/// Memory is about 8 bytes a board of the widest layer.
pub(super) fn count(puzzle: &Puzzle, wanted: &Columns, resources: &Resources) -> Result<Counts> {
    let (rules, table) = (puzzle.rules(), MoveTable::new(puzzle.start(), puzzle.rules()));
    let (goal_board, mut goal) = (Packed::new(puzzle.goal()), None);
    let totals = sweep(puzzle, &table, resources, |frontier: &mut Frontier<Counted>| {
        while let Some(layer) = frontier.advance()? {
            goal = goal.or(layer.find(goal_board).map(|(_, paths)| (layer.index, paths)));
            frontier.queue(layer)?;
        }
        Ok(frontier.totals())
    })?;
    let mut counts = totals.sizes(puzzle, goal.is_some());
    let Some((depth, tag)) = goal else { return Ok(counts.or(Counts::unsolvable())) };
    counts.solvable_states = counts.states.clone().filter(|_| rules.is_reversible());

    let is_exact = table.is_graded() && tag < Layout::for_cells(puzzle.start().cells().len()).full_tag();
    let wants_paths =
        [Column::MinMoves, Column::ShortestSolutions, Column::Solutions].iter().any(|column| wanted.contains(column));
    let mut paths = match (is_exact, wants_paths) {
        (true, _) => Counts::of_paths(depth as u64, tag.into(), Some(tag.into())),
        (false, true) => count_paths_in_full(puzzle, &table, resources)?,
        (false, false) => Counts::default(),
    };
    // Layers hold only the shortest of the paths that backward moves allow.
    if let Some(min_moves @ 1..) = paths.min_moves.filter(|_| !rules.is_forward_only()) {
        let first_move_can_be_undone = rules.is_reversible() && min_moves > 1;
        paths.solutions = first_move_can_be_undone.then_some(Solutions::Infinite);
    }
    Ok(counts.or(paths))
}

fn count_paths_in_full(puzzle: &Puzzle, table: &MoveTable, resources: &Resources) -> Result<Counts> {
    let mut ledger = Ledger::new(table, resources);
    sweep(puzzle, table, resources, |frontier: &mut Frontier<Sourced>| {
        while let Some(mut layer) = frontier.advance()? {
            ledger.enter(&mut layer)?;
            if let Some((position, _)) = layer.find(Packed::new(puzzle.goal())) {
                return Ok(ledger.paths_to(position, layer.index));
            }
            frontier.queue(layer)?;
        }
        Ok(Counts::unsolvable())
    })
}

fn sweep<E: Expandable, R>(
    puzzle: &Puzzle,
    table: &MoveTable,
    resources: &Resources,
    pass: impl FnOnce(&mut Frontier<E>) -> Result<R>,
) -> Result<R> {
    let mirror = Mirror::shared_by(puzzle.start(), puzzle.goal());
    let mut frontier = Frontier::new(puzzle, table, mirror, Seen::quickest(puzzle, resources), resources);
    pass(&mut frontier).map_err(|cause| cause.after(frontier.reached()))
}
