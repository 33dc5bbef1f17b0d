//! The sweep engine: visits every reachable board, and keeps only those with moves still to make.
//!
//! The first pass counts paths in a board's spare bits, where a count too large sticks at the maximum.
//! Adding never brings it down again, so a smaller count at the goal is exact, however many other
//! boards overflowed. Only if that leaves a column open does a second pass keep a [`Ledger`].

mod ledger;

use ledger::Ledger;

use super::census::{Paths, Sizes};
use super::layer::{Counted, Expandable, Frontier, Layout, Seen, Sourced, Totals};
use super::{Census, Engine, Solutions};
use crate::puzzle::{Mirror, MoveTable, Packed};
use crate::{Puzzle, Resources, Result};

/// A finished first pass.
pub(super) struct Sweep<'a> {
    puzzle: &'a Puzzle,
    resources: &'a Resources,
    table: MoveTable,
    totals: Totals,
    /// The goal's layer and tag, if it was reached.
    goal: Option<(usize, u64)>,
}

impl<'a> Sweep<'a> {
    /// The puzzle must fit a [`Packed`] board. Memory is about 8 bytes a board of the widest layer.
    pub(super) fn run(puzzle: &'a Puzzle, resources: &'a Resources) -> Result<Self> {
        let table = MoveTable::new(puzzle.start(), puzzle.rules());
        let (goal_board, mut goal) = (Packed::new(puzzle.goal()), None);
        let totals = sweep(puzzle, &table, resources, |frontier: &mut Frontier<Counted>| {
            while let Some(layer) = frontier.advance()? {
                goal = goal.or(layer.find(goal_board).map(|(_, paths)| (layer.index, paths)));
                frontier.queue(layer)?;
            }
            Ok(frontier.totals())
        })?;
        Ok(Self { puzzle, resources, table, totals, goal })
    }

    pub(super) fn states(&self) -> u64 {
        self.totals.states
    }

    pub(super) fn census(self) -> Result<Census> {
        let rules = self.puzzle.rules();
        let full_tag = Layout::for_cells(self.puzzle.start().cells().len()).full_tag();
        let mut paths = match self.goal {
            None => Paths::none(),
            Some((depth, paths)) if self.table.is_graded() && paths < full_tag => {
                Paths::counted(depth as u64, paths.into(), paths.into())
            }
            Some(_) => self.count_paths_in_full()?,
        };
        // Layers hold only the shortest of the paths that backward moves allow.
        if let Some(min_moves @ 1..) = paths.min_moves.filter(|_| !rules.is_forward_only()) {
            let first_move_can_be_undone = rules.is_reversible() && min_moves > 1;
            paths.all = first_move_can_be_undone.then_some(Solutions::Infinite);
        }
        let solvable = if self.goal.is_none() { Some(0) } else { rules.is_reversible().then_some(self.totals.states) };
        Ok(Sizes::searched(self.puzzle, self.totals, self.goal.is_some(), solvable).with(
            paths,
            self.puzzle,
            Engine::Sweep,
        ))
    }

    fn count_paths_in_full(&self) -> Result<Paths> {
        let mut ledger = Ledger::new(&self.table, self.resources);
        sweep(self.puzzle, &self.table, self.resources, |frontier: &mut Frontier<Sourced>| {
            while let Some(mut layer) = frontier.advance()? {
                ledger.enter(&mut layer)?;
                if let Some((position, _)) = layer.find(Packed::new(self.puzzle.goal())) {
                    return Ok(ledger.paths_to(position, layer.index));
                }
                frontier.queue(layer)?;
            }
            Ok(Paths::none())
        })
    }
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
