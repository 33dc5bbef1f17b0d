//! Runs passes over the whole board: with strips sized to the work, and under a rising bound.

use super::finished_pass::FinishedPass;
use super::forward_pass::{ForwardPass, Limits, Scope};
use super::hierarchy::{AMPLE_BUDGET, Hierarchy};
use super::sliced_puzzle::SlicedPuzzle;
use super::state::Word;
use super::state_space::StateSpace;
use crate::error::Reached;
use crate::resources::Progress;
use crate::{Error, Limit, Resources, Result};

/// A level of databases is built when it could spare this many times the work that it is expected to take.
const GAIN_FROM_A_LEVEL: u64 = 4;

/// A level is abandoned only at this many times the work that it could spare, since the work on it is then lost.
const PATIENCE_WITH_A_LEVEL: u64 = 4;

pub(super) enum PassOutcome<'a, W> {
    Solutions(Box<FinishedPass<'a, W>>),
    /// The pass found no solution within its limits.
    Nothing {
        /// This hint says when to try a pass without limits. If it is wrong, only time is lost.
        limits_mattered: bool,
    },
}

/// What the passes over one puzzle share: the databases, the work done, and what is proved.
pub(super) struct GuidedSearch<'a> {
    pub(super) sliced: &'a SlicedPuzzle,
    pub(super) databases: Hierarchy<'a>,
    /// The states looked at in all passes, those of the strips included.
    pub(super) work: u64,
    /// A pass ends with [`Limit::Work`] rather than take `work` beyond this.
    pub(super) max_work: u64,
    /// How many layers the latest pass has made.
    layer: usize,
    /// No solution has fewer moves than this.
    pub(super) at_least: Option<u64>,
    pub(super) resources: &'a Resources,
}

impl<'a> GuidedSearch<'a> {
    pub(super) fn new(sliced: &'a SlicedPuzzle, resources: &'a Resources) -> Self {
        let databases = Hierarchy::new(sliced, resources);
        Self { sliced, databases, work: 0, max_work: u64::MAX, layer: 0, at_least: None, resources }
    }

    /// Adds how far the search got, and what it has proved, to the reason why it ended.
    pub(super) fn stopped(&self, cause: Error) -> Error {
        let puzzle = self.sliced.slicing.name();
        let reached = Reached { puzzle, layer: self.layer, boards: self.work, kept_graph: false };
        cause.after(reached).having_proved(self.at_least)
    }

    /// Makes one pass, forward and back. Between two layers it adds a level of databases, whenever that seems to pay.
    pub(super) fn pass<'s, W: Word>(
        &mut self,
        space: &'s StateSpace<W>,
        scope: Scope,
        limits: Limits,
    ) -> Result<PassOutcome<'s, W>>
    where
        'a: 's,
    {
        self.databases.set_budget(limits.budget);
        let mut forward = ForwardPass::new(space, scope, limits, self.resources)?;
        while !forward.is_finished() {
            if self.would_gain_from_a_level(&forward) {
                self.add_level(PATIENCE_WITH_A_LEVEL * work_to_spare(&forward))?;
                forward.note_new_databases();
            }
            if self.databases.any_is_empty() {
                return Ok(PassOutcome::Nothing { limits_mattered: self.databases.is_cut_by_a_budget() });
            }
            self.advance_with_these_databases(&mut forward)?;
        }
        let pass = FinishedPass::new(forward)?;
        if pass.least_waste().is_none() {
            return Ok(PassOutcome::Nothing { limits_mattered: self.databases.is_cut_by_a_budget() || pass.was_cut() });
        }
        Ok(PassOutcome::Solutions(Box::new(pass)))
    }

    /// Adds layers until the pass is finished, or would gain from another level of databases.
    fn advance_with_these_databases<W: Word>(&mut self, forward: &mut ForwardPass<W>) -> Result<()> {
        let heuristic = self.databases.heuristic(&forward.space.strip);
        while !forward.is_finished() && !self.would_gain_from_a_level(forward) {
            // The pass gives up early if even a quarter of what seems to be left would be too much.
            if self.work + forward.expected_states_left() / 4 >= self.max_work {
                return Err(Limit::Work { limit: self.max_work }.into());
            }
            let work_before = forward.work;
            forward.advance(&heuristic)?;
            self.work += forward.work - work_before;
            self.layer = forward.layers.len();
            self.resources.report(Progress::Search {
                layer: self.layer,
                boards: self.work,
                memory: self.resources.memory_used(),
                min_moves_at_least: self.at_least,
            });
        }
        Ok(())
    }

    /// Adds a level of databases, unless that takes more than `max_work` or than the search has left.
    pub(super) fn add_level(&mut self, max_work: u64) -> Result<()> {
        let work_left = self.max_work.saturating_sub(self.work);
        self.work += self.databases.add_level(max_work.min(work_left))?;
        Ok(())
    }

    fn would_gain_from_a_level<W: Word>(&self, forward: &ForwardPass<W>) -> bool {
        let Some(level_work) = self.databases.next_level_work else { return false };
        self.work < self.max_work
            && self.databases.next_is_narrow()
            && work_to_spare(forward) / GAIN_FROM_A_LEVEL > level_work
    }

    /// Iterative deepening: raises a bound on the moves until a pass holds every shortest solution.
    ///
    /// It gives `None` on reaching `too_many` moves, and as soon as a bound seems to spare no work. That does not show
    /// that there is no solution.
    pub(super) fn deepen<'s, W: Word>(
        &mut self,
        space: &'s StateSpace<W>,
        scope: Scope,
        too_many: u64,
    ) -> Result<Option<FinishedPass<'s, W>>>
    where
        'a: 's,
    {
        let SlicedPuzzle { slicing, slices, is_graded, .. } = self.sliced;
        if *is_graded {
            return Ok(None);
        }
        self.databases.set_budget(Some(AMPLE_BUDGET));
        if self.databases.levels() == 0 {
            self.add_level(u64::MAX)?;
        }
        let Some(least_waste) = self.databases.least_waste(0..*slices) else { return Ok(None) };
        let mut max_moves = slicing.fewest_moves(space.distance, least_waste).max(self.at_least.unwrap_or(0));
        self.at_least = Some(max_moves);

        let mut lengths_at_once = 1;
        let mut last_work = 0;
        while self.at_least.is_some_and(|at_least| at_least < too_many) {
            let work_before = self.work;
            let limits = Limits { budget: Some(slicing.waste(space.distance, max_moves)), beam: None };
            match self.pass(space, scope, limits)? {
                PassOutcome::Solutions(pass) => return Ok(Some(*pass)),
                PassOutcome::Nothing { limits_mattered: true } => self.at_least = Some(max_moves + 1),
                PassOutcome::Nothing { limits_mattered: false } => break,
            }
            // Where a move more hardly adds to the work, little is lost by passing the minimum.
            let work = self.work - work_before;
            let has_hardly_grown = (last_work..=last_work + last_work / 8).contains(&work);
            lengths_at_once = if has_hardly_grown { 2 * lengths_at_once } else { 1 };
            last_work = work;
            max_moves = (max_moves + lengths_at_once).min(too_many - 1);
        }
        Ok(None)
    }
}

/// Guesses the work that better databases could spare: what the pass has still to do, and a share of what it has done.
/// That share is large under a budget, since another pass like this one is then likely to follow.
fn work_to_spare<W: Word>(forward: &ForwardPass<W>) -> u64 {
    let is_likely_repeated = forward.limits.budget.is_some();
    let of_work_done = if is_likely_repeated { 2 * forward.work } else { forward.work / 2 };
    2 * forward.expected_states_left() + of_work_done
}
