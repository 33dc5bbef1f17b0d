//! Builds the strips' tables, a level of one width at a time.
//!
//! A strip is searched just as the whole board is, guided by the narrower strips within it.

use std::ops::Range;

use rayon::prelude::*;

use super::frame::Frame;
use super::guide::{Guide, Workbench};
use super::lattice::Lattice;
use super::outward::{Outward, Scope};
use super::space::Space;
use super::state::Word;
use super::strip::{HOPELESS, Strip};
use super::window::Window;
use crate::{Error, Resources, Result};

/// A budget that drops nothing, for a search that wants the strips' bound all the same.
pub(super) const NO_BUDGET: u32 = HOPELESS - 1;

pub(super) struct Strips<'f> {
    frame: &'f Frame,
    /// With a budget, the tables need hold only what solutions within it can pass through.
    budget: Option<u32>,
    levels: Vec<Level>,
    /// The work that the next level is expected to take, or `None` if there is to be none.
    pub(super) next_cost: Option<u64>,
    resources: &'f Resources,
}

struct Level {
    strips: Vec<Strip>,
    /// The states looked at for it.
    cost: u64,
    /// Whether the budget dropped anything, so that it serves no larger one.
    was_cut: bool,
}

/// What the search of one strip, or of a level, came to.
pub(super) struct StripWork<T> {
    /// `None` if it was abandoned, or is hopeless.
    made: Option<T>,
    /// Whether even one strip has no solution within the budget.
    pub(super) is_hopeless: bool,
    pub(super) was_cut: bool,
    pub(super) work: u64,
}

impl<T> StripWork<T> {
    const NOTHING: Self = Self { made: None, is_hopeless: false, was_cut: false, work: 0 };
}

/// Even the smallest level is worth this many states.
const LEAST_COST: u64 = 500;

/// 1, 2, 3, 4, 6, 8, 12, 16 and so on.
fn width_of_level(level: usize) -> usize {
    if level == 0 { 1 } else { (3 - level % 2) << ((level - 1) / 2) }
}

impl<'f> Strips<'f> {
    pub(super) fn new(frame: &'f Frame, resources: &'f Resources) -> Self {
        Self { frame, budget: None, levels: Vec::new(), next_cost: Some(LEAST_COST), resources }
    }

    pub(super) fn levels(&self) -> usize {
        self.levels.len()
    }

    /// Strips that cover more than half of the board cost about as much as they spare.
    pub(super) fn next_is_narrow(&self) -> bool {
        2 * width_of_level(self.levels.len()) <= self.frame.slices
    }

    pub(super) fn were_cut(&self) -> bool {
        self.levels.iter().any(|level| level.was_cut)
    }

    /// Drops the levels that were cut for a smaller budget.
    pub(super) fn set_budget(&mut self, budget: Option<u32>) {
        let is_larger = budget.unwrap_or(NO_BUDGET) > self.budget.unwrap_or(NO_BUDGET);
        if let Some(first_cut) = self.levels.iter().position(|level| level.was_cut).filter(|_| is_larger) {
            self.next_cost = Some(self.levels[first_cut].cost);
            self.levels.truncate(first_cut);
        }
        self.budget = budget;
    }

    /// A bound on waste draws on strips of every width. Otherwise the widest imply the others.
    pub(super) fn guide<'s, W: Word>(&'s self, window: &'s Window) -> Guide<'s, W> {
        if self.budget.is_some() {
            Guide::new(self.frame, window, self.levels.iter().flat_map(|level| &level.strips)).without_needless_strips()
        } else {
            Guide::new(self.frame, window, self.levels.last().into_iter().flat_map(|level| &level.strips))
        }
    }

    /// A lower bound on the waste of a solution within these slices, if they leave it a chance.
    pub(super) fn least_waste(&self, slices: Range<usize>) -> Option<u32> {
        if slices.is_empty() || self.budget.is_none() {
            return Some(0);
        }
        let (window, mut waste) = (Window::new(self.frame, slices)?, [0]);
        self.guide(&window).bound(
            [window.project(self.frame.start)].into_iter(),
            &mut waste,
            &mut Workbench::default(),
        );
        Some(waste[0]).filter(|&waste| waste < HOPELESS)
    }

    /// Whether the budget is less than the widest strips' own solutions can waste.
    fn would_cut_last_level(&self) -> bool {
        let (Some(budget), Some(level)) = (self.budget, self.levels.last()) else { return false };
        let leeway = level.strips.iter().map(|strip| strip.leeway).max().unwrap_or(0);
        self.were_cut() || self.least_waste(0..self.frame.slices).is_none_or(|least| budget < least + leeway / 2)
    }

    /// Overlapping strips from end to end. With a mirror, only those of the first half.
    fn next_slices(&self) -> Vec<Range<usize>> {
        let (width, slices) = (width_of_level(self.levels.len()), self.frame.slices);
        let Some(room) = slices.checked_sub(width).filter(|&room| room > 0) else { return Vec::new() };
        let last = if self.frame.has_mirror { room / 2 } else { room };
        (0..last).step_by((width / 4).max(1)).chain([last]).map(|first| first..first + width).collect()
    }

    /// Adds a level, unless that takes more than `max_work`, or more memory than there is.
    pub(super) fn widen(&mut self, max_work: u64) -> Result<StripWork<()>> {
        let windows = self.next_slices().into_iter().map(|slices| Window::new(self.frame, slices));
        let Some(windows) = windows.collect::<Option<Vec<_>>>() else {
            return Ok(StripWork { is_hopeless: true, ..StripWork::NOTHING });
        };
        self.next_cost = None;
        if windows.is_empty() || !windows.iter().all(Window::fits::<u32>) {
            return Ok(StripWork::NOTHING);
        }
        // The middle ones are the largest, and so go first. Each may take twice its share of the work.
        let share = max_work / windows.len().div_ceil(2) as u64;
        let trials = windows.into_par_iter().rev().with_max_len(1).map(|window| self.build(window, share));
        let trials = match trials.collect::<Result<Vec<_>>>() {
            Err(Error::MemoryLimit { .. }) => return Ok(StripWork::NOTHING),
            trials => trials?,
        };

        let work: u64 = trials.iter().map(|trial| trial.work).sum();
        let (is_hopeless, was_cut) =
            (trials.iter().any(|trial| trial.is_hopeless), trials.iter().any(|trial| trial.was_cut));
        let strips = trials.into_iter().map(|trial| trial.made).collect::<Option<Vec<_>>>();
        // Levels grow by a factor that changes slowly.
        let growth = self.levels.last().filter(|_| strips.is_some()).map_or(2, |last| (work / last.cost.max(1)).max(2));
        self.next_cost = Some(if strips.is_some() || is_hopeless {
            work.saturating_mul(growth).max(LEAST_COST)
        } else {
            2 * max_work
        });
        self.levels.extend(strips.map(|strips| Level { strips, cost: work, was_cut }));
        Ok(StripWork { made: None, is_hopeless, was_cut, work })
    }

    fn build(&self, window: Window, max_work: u64) -> Result<StripWork<Strip>> {
        let outside =
            self.least_waste(0..window.slices.start).zip(self.least_waste(window.slices.end..self.frame.slices));
        let (Some((before, after)), Some(space)) = (outside, Space::<u32>::new(self.frame, window)) else {
            return Ok(StripWork { is_hopeless: true, ..StripWork::NOTHING });
        };
        // What the rest of the board is bound to waste is not there for the strip to spend. But once a
        // budget is too large to cut the narrower strips, a whole table costs little more, and lasts.
        let budget = match self.budget.filter(|_| self.would_cut_last_level()) {
            Some(budget) if budget < before + after => {
                return Ok(StripWork { is_hopeless: true, was_cut: true, ..StripWork::NOTHING });
            }
            Some(budget) => Some(budget - before - after),
            None => self.budget.and(Some(NO_BUDGET)),
        };
        let guide = self.guide(&space.window);
        let mut outward =
            Outward::new(&space, Scope { budget, keeps_states: true, ..Scope::default() }, self.resources)?;
        while !outward.is_finished() {
            if outward.work > max_work {
                return Ok(StripWork { work: outward.work, ..StripWork::NOTHING });
            }
            outward.advance(&guide)?;
        }
        let (work, was_cut, lattice) = (outward.work, outward.was_cut, Lattice::new(outward)?);
        let budget = budget.filter(|_| was_cut);
        let made = lattice.least_waste().map(|_| Strip::new(&lattice, budget)).transpose()?;
        Ok(StripWork { is_hopeless: made.is_none(), made, was_cut, work })
    }
}
