//! Builds the pattern databases, a level of one width at a time.
//!
//! A strip is searched just as the whole board is, guided by the narrower strips within it. Work is counted in the
//! states that a pass looks at.

use std::ops::Range;

use rayon::prelude::*;

use super::database::{HOPELESS, PatternDatabase};
use super::finished_pass::FinishedPass;
use super::forward_pass::{ForwardPass, Limits, Scope};
use super::heuristic::{Heuristic, HeuristicScratch};
use super::sliced_puzzle::SlicedPuzzle;
use super::state::Word;
use super::state_space::StateSpace;
use super::strip::Strip;
use crate::{Resources, Result};

/// This budget drops nothing. It serves a search that wants the strips' bound all the same.
pub(super) const AMPLE_BUDGET: u32 = HOPELESS - 1;

/// No level is expected to take less work than this.
const LEAST_LEVEL_WORK: u64 = 500;

pub(super) struct Hierarchy<'a> {
    sliced: &'a SlicedPuzzle,
    /// With a budget, the databases need hold only what solutions within it can pass through. `None` asks for no
    /// bound at all, where [`AMPLE_BUDGET`] asks for one that drops nothing.
    budget: Option<u32>,
    levels: Vec<Level>,
    /// The work that the next level is expected to take, or `None` if there is to be none.
    pub(super) next_level_work: Option<u64>,
    resources: &'a Resources,
}

/// The databases of one width.
struct Level {
    databases: Vec<PatternDatabase>,
    /// The work that they took.
    work: u64,
    /// They may lack what only solutions of more waste pass through, so they serve no larger budget than this.
    budget: u32,
}

/// What came of searching one strip.
struct StripOutcome {
    /// This is `None` if the search took too much work, and was abandoned.
    database: Option<PatternDatabase>,
    work: u64,
}

/// The widths go 1, 2, 3, 4, 6, 8, 12, 16 and so on.
fn width_of_level(level: usize) -> usize {
    match level {
        0..=2 => level + 1,
        _ => 2 * width_of_level(level - 2),
    }
}

impl<'a> Hierarchy<'a> {
    pub(super) fn new(sliced: &'a SlicedPuzzle, resources: &'a Resources) -> Self {
        Self { sliced, budget: None, levels: Vec::new(), next_level_work: Some(LEAST_LEVEL_WORK), resources }
    }

    pub(super) fn levels(&self) -> usize {
        self.levels.len()
    }

    fn all_databases(&self) -> impl Iterator<Item = &PatternDatabase> {
        self.levels.iter().flat_map(|level| &level.databases)
    }

    /// Whether the next level's strips cover at most half of the board. Wider ones cost about as much as they spare.
    pub(super) fn next_is_narrow(&self) -> bool {
        2 * width_of_level(self.levels.len()) <= self.sliced.slices
    }

    /// Whether some database may lack the states of solutions that pass a budget.
    pub(super) fn is_cut_by_a_budget(&self) -> bool {
        self.levels.iter().any(|level| level.budget < AMPLE_BUDGET)
    }

    /// Whether some strip has no solution within the budget, so that the board has none.
    pub(super) fn any_is_empty(&self) -> bool {
        self.all_databases().any(|database| database.is_empty)
    }

    /// Drops the levels that were built for a smaller budget, and those that they guided.
    pub(super) fn set_budget(&mut self, budget: Option<u32>) {
        if let Some(first) = self.levels.iter().position(|level| level.budget < budget.unwrap_or(AMPLE_BUDGET)) {
            self.next_level_work = Some(self.levels[first].work);
            self.levels.truncate(first);
        }
        self.budget = budget;
    }

    /// The heuristic for a search of this strip.
    ///
    /// A bound on waste draws on databases of every width. Without a budget, it matters only whether a database lacks
    /// a state, and the widest lack all that the others do.
    pub(super) fn heuristic<'s, W: Word>(&'s self, strip: &'s Strip) -> Heuristic<'s, W> {
        if self.budget.is_some() {
            return Heuristic::new(self.sliced, strip, self.all_databases()).without_needless_databases();
        }
        let widest = self.levels.last().map_or(&[][..], |level| &level.databases);
        Heuristic::new(self.sliced, strip, widest.iter())
    }

    /// A lower bound on what a solution wastes within these slices. It gives `None` if they allow no solution.
    pub(super) fn least_waste(&self, slices: Range<usize>) -> Option<u32> {
        if slices.is_empty() || self.budget.is_none() {
            return Some(0);
        }
        let strip = Strip::new(self.sliced, slices);
        let start = strip.project(self.sliced.start);
        let mut wastes = [0];
        self.heuristic(&strip).bound([start].into_iter(), &mut wastes, &mut HeuristicScratch::default());
        let [waste] = wastes;
        (waste < HOPELESS).then_some(waste)
    }

    /// The budget that the next level is built for. The search's own is used only if it is likely to drop much, by
    /// lying in the lower half of the last level's range of waste. Otherwise whole databases cost little more, and last.
    fn budget_of_next_level(&self) -> u32 {
        let (Some(budget), Some(last_level)) = (self.budget, self.levels.last()) else { return AMPLE_BUDGET };
        let leeway = last_level.databases.iter().map(|database| database.leeway).max().unwrap_or(0);
        let is_tight = self.is_cut_by_a_budget()
            || self.least_waste(0..self.sliced.slices).is_none_or(|least| budget < least + leeway / 2);
        if is_tight { budget } else { AMPLE_BUDGET }
    }

    /// The next level's strips overlap, and go from end to end. With a mirror, those of the first half are enough.
    fn strips_of_next_level(&self) -> Vec<Strip> {
        let width = width_of_level(self.levels.len());
        if width >= self.sliced.slices {
            return Vec::new();
        }
        let room = self.sliced.slices - width;
        let last_start = if self.sliced.has_mirror { room / 2 } else { room };
        let starts = (0..last_start).step_by((width / 4).max(1)).chain([last_start]);
        starts.map(|start| Strip::new(self.sliced, start..start + width)).collect()
    }

    /// Adds a level, unless that takes more than `max_work`. It gives the work that was spent.
    pub(super) fn add_level(&mut self, max_work: u64) -> Result<u64> {
        let strips = self.strips_of_next_level();
        self.next_level_work = None;
        if strips.is_empty() || !strips.iter().all(Strip::fits::<u32>) {
            return Ok(0);
        }
        let budget = self.budget_of_next_level();
        // Each strip may take twice its share of the work. The middle ones are the largest, and so go first.
        let max_strip_work = max_work / strips.len().div_ceil(2) as u64;
        let one_task_each = strips.into_par_iter().rev().with_max_len(1);
        let outcomes: Vec<_> =
            one_task_each.map(|strip| self.search_strip(strip, budget, max_strip_work)).collect::<Result<_>>()?;

        let work = outcomes.iter().map(|outcome| outcome.work).sum();
        let databases: Option<Vec<_>> = outcomes.into_iter().map(|outcome| outcome.database).collect();
        let Some(databases) = databases else {
            self.next_level_work = Some(max_work.saturating_mul(2));
            return Ok(work);
        };
        // Levels grow by a factor that changes slowly.
        let growth = self.levels.last().map_or(2, |last| (work / last.work.max(1)).max(2));
        self.next_level_work = Some(work.saturating_mul(growth).max(LEAST_LEVEL_WORK));
        self.levels.push(Level { databases, work, budget });
        Ok(work)
    }

    /// What the rest of the board is bound to waste is not there for the strip to spend. This gives what is left, or
    /// `None` if the rest alone passes the budget.
    fn budget_left_for(&self, strip: &Strip, budget: u32) -> Option<u32> {
        let before = self.least_waste(0..strip.slices.start)?;
        let after = self.least_waste(strip.slices.end..self.sliced.slices)?;
        budget.checked_sub(before + after)
    }

    /// Makes a strip's database, unless that takes more than `max_work`.
    fn search_strip(&self, strip: Strip, budget: u32, max_work: u64) -> Result<StripOutcome> {
        let budget = self.budget_left_for(&strip, budget);
        let space = StateSpace::<u32>::new(self.sliced, strip.clone());
        let (Some(budget), Some(space)) = (budget, space) else {
            return Ok(StripOutcome { database: Some(PatternDatabase::empty(strip, self.resources)?), work: 0 });
        };
        let heuristic = self.heuristic(&space.strip);
        let scope = Scope { keeps_states: true, ..Scope::default() };
        let limits = Limits { budget: self.budget.is_some().then_some(budget), beam: None };
        let mut forward = ForwardPass::new(&space, scope, limits, self.resources)?;
        while !forward.is_finished() {
            if forward.work > max_work {
                return Ok(StripOutcome { database: None, work: forward.work });
            }
            forward.advance(&heuristic)?;
        }
        let work = forward.work;
        let pass = FinishedPass::new(forward)?;
        let solved = || pass.solved_states(Some(budget));
        let database = PatternDatabase::new(strip, space.reversal.is_some(), solved, self.resources)?;
        Ok(StripOutcome { database: Some(database), work })
    }
}
