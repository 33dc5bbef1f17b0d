//! Runs passes over the whole board: with strips sized to the work, and under a rising bound.

use super::distances;
use super::finished_pass::FinishedPass;
use super::forward_pass::{ForwardPass, Limits, Scope};
use super::hierarchy::{Hierarchy, NO_BUDGET};
use super::sliced_puzzle::SlicedPuzzle;
use super::state::Word;
use super::state_space::StateSpace;
use crate::engine::distance_table::DistanceTable;
use crate::error::Reached;
use crate::resources::Progress;
use crate::{Error, Limit, Puzzle, Resources, Result};

/// A level of strips is built when the search seems this many times as much work.
const WORK_FOR_A_LEVEL: u64 = 4;

/// It is abandoned only at this many times the search's work, since the work on it is then lost.
const PATIENCE_WITH_A_LEVEL: u64 = 4;

pub(super) enum Found<T> {
    Solutions(T),
    /// The pass found none within its limits.
    Nothing {
        /// This hint says when to try a pass without limits. If it is wrong, only time is lost.
        limits_mattered: bool,
    },
}

pub(super) struct Search<'a> {
    puzzle: &'a Puzzle,
    pub(super) sliced: &'a SlicedPuzzle,
    resources: &'a Resources,
    /// Kept from pass to pass.
    pub(super) databases: Hierarchy<'a>,
    /// The states looked at in all passes, the strips' included.
    pub(super) work: u64,
    pub(super) max_work: u64,
    layer: usize,
    /// No solution has fewer moves.
    pub(super) at_least: Option<u64>,
}

impl<'a> Search<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, sliced: &'a SlicedPuzzle, resources: &'a Resources) -> Self {
        Self {
            puzzle,
            sliced,
            resources,
            databases: Hierarchy::new(sliced, resources),
            work: 0,
            max_work: u64::MAX,
            layer: 0,
            at_least: None,
        }
    }

    /// Adds how far the search got, and what it has proved, to the reason why it ended.
    pub(super) fn stopped(&self, cause: Error) -> Error {
        let reached = Reached { puzzle: self.puzzle.name(), layer: self.layer, boards: self.work, kept_graph: false };
        cause.after(reached).having_proved(self.at_least)
    }

    /// One pass, forward and back. It ends with [`Limit::Work`] rather than pass `max_work`.
    pub(super) fn pass<'s, W: Word>(
        &mut self,
        space: &'s StateSpace<W>,
        scope: Scope,
        limits: Limits,
    ) -> Result<Found<FinishedPass<'s, W>>>
    where
        'a: 's,
    {
        let resources = self.resources;
        self.databases.set_budget(limits.budget);
        let mut forward = ForwardPass::new(space, scope, limits, resources)?;
        while !forward.is_finished() {
            if self.should_widen(&forward) {
                let is_forced = resources.tuning.strip_levels.is_some();
                self.widen(if is_forced { u64::MAX } else { PATIENCE_WITH_A_LEVEL * self.effort(&forward) })?;
                forward.note_new_databases();
            }
            if self.databases.any_is_empty() {
                return Ok(Found::Nothing { limits_mattered: self.databases.have_a_budget() });
            }
            let heuristic = self.databases.heuristic(&space.strip);
            while !forward.is_finished() && !self.should_widen(&forward) {
                if self.work + forward.outlook() / 4 >= self.max_work {
                    return Err(Limit::Work { limit: self.max_work }.into());
                }
                let work_before = forward.work;
                forward.advance(&heuristic)?;
                (self.work, self.layer) = (self.work + forward.work - work_before, forward.layers.len());
                resources.report(Progress::Search {
                    layer: self.layer,
                    boards: self.work,
                    memory: resources.memory_used(),
                    min_moves_at_least: self.at_least,
                });
            }
        }
        let pass = FinishedPass::new(forward)?;
        Ok(match pass.least_waste() {
            Some(_) => Found::Solutions(pass),
            None => Found::Nothing { limits_mattered: self.databases.have_a_budget() || pass.was_cut() },
        })
    }

    pub(super) fn widen(&mut self, max_work: u64) -> Result<()> {
        self.work += self.databases.widen(max_work.min(self.max_work.saturating_sub(self.work)).min(u64::MAX / 4))?;
        Ok(())
    }

    /// The work that better strips could spare: what the pass has still to do, or another like it.
    fn effort<W: Word>(&self, forward: &ForwardPass<W>) -> u64 {
        let is_repeated = forward.limits.budget.is_some();
        2 * forward.outlook() + if is_repeated { 2 * forward.work } else { forward.work / 2 }
    }

    fn should_widen<W: Word>(&self, forward: &ForwardPass<W>) -> bool {
        let databases = &self.databases;
        let Some(cost) = databases.next_cost.filter(|_| self.work < self.max_work) else { return false };
        match self.resources.tuning.strip_levels {
            Some(levels) => databases.levels() < levels,
            None => databases.next_is_narrow() && self.effort(forward) / WORK_FOR_A_LEVEL > cost,
        }
    }

    /// Iterative deepening: raises a bound on the moves until a pass holds every shortest solution. It gives `None` on
    /// reaching `too_many` moves, and as soon as a bound seems to spare no work.
    pub(super) fn deepen<'s, W: Word>(
        &mut self,
        space: &'s StateSpace<W>,
        scope: Scope,
        too_many: u64,
    ) -> Result<Option<FinishedPass<'s, W>>>
    where
        'a: 's,
    {
        if self.sliced.is_graded {
            return Ok(None);
        }
        self.databases.set_budget(Some(NO_BUDGET));
        if self.databases.levels() == 0 {
            self.widen(u64::MAX)?;
        }
        let Some(waste) = self.databases.least_waste(0..self.sliced.slices) else { return Ok(None) };
        let mut moves = self.sliced.slicing.fewest_moves(space.distance, waste).max(self.at_least.unwrap_or(0));
        self.at_least = Some(moves);
        let (mut stride, mut last_cost) = (1, 0);
        while self.at_least < Some(too_many) {
            let (budget, work_before) = (Some(self.sliced.slicing.waste(space.distance, moves)), self.work);
            match self.pass(space, scope, Limits { budget, beam: None })? {
                Found::Solutions(pass) => return Ok(Some(pass)),
                Found::Nothing { limits_mattered: true } => self.at_least = Some(moves + 1),
                Found::Nothing { limits_mattered: false } => break,
            }
            // Where a move more hardly adds to the work, little is lost by passing the minimum.
            let cost = self.work - work_before;
            stride = if (last_cost..=last_cost + last_cost / 8).contains(&cost) { 2 * stride } else { 1 };
            (moves, last_cost) = ((moves + stride).min(too_many - 1), cost);
        }
        Ok(None)
    }

    /// The shortest solutions of a pass that holds them all.
    pub(super) fn shortest_of<W: Word>(&mut self, pass: &FinishedPass<W>) -> Result<DistanceTable> {
        self.at_least =
            pass.least_waste().map(|waste| self.sliced.slicing.fewest_moves(pass.forward.space.distance, waste));
        distances::table(self.sliced, pass, pass.least_waste())
    }
}
