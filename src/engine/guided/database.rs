//! A pattern database: the states that one strip sees in the course of a solution, with the waste left from each.

use std::hint::select_unpredictable;

use super::finished_pass::SolvedState;
use super::state::State;
use super::strip::Strip;
use super::table::{BATCH, StateMap};
use crate::{Resources, Result};

/// The waste left from a state that is on no solution. Sums of it cannot overflow.
pub(super) const HOPELESS: u32 = 1 << 24;

pub(super) struct PatternDatabase {
    pub(super) strip: Strip,
    /// A value has the waste left from its state in the low half, and the waste spent before it in the high half. Each
    /// is stored plus 1, so that 0 can mean that the state is absent.
    table: StateMap<u32>,
    /// Whether swapping a state's colours reverses time. The waste left from one of the two is then the waste spent
    /// before the other, so they share the entry of the lower.
    is_folded: bool,
    /// By how much the best solution through a state can pass the best of all.
    pub(super) leeway: u32,
    /// Whether the strip has no solution within the budget that the database was built for.
    pub(super) is_empty: bool,
}

/// Where the answer for one state is to be read.
#[derive(Clone, Copy, Default)]
struct Lookup {
    key: State<u32>,
    home: usize,
    is_swapped: bool,
}

impl PatternDatabase {
    /// `solved` gives the strip's states on solutions. It is called twice, so that they need not be stored.
    pub(super) fn new<I: Iterator<Item = SolvedState<u32>>>(
        strip: Strip,
        is_folded: bool,
        solved: impl Fn() -> I,
        resources: &Resources,
    ) -> Result<Self> {
        let mut count = 0;
        let mut least = u32::MAX;
        let mut most = 0;
        for SolvedState { spent, left, .. } in solved() {
            count += 1;
            least = least.min(spent + left);
            most = most.max(spent + left);
        }

        // A bound that is lowered to fit is still a bound.
        let half = |waste: u32| (waste + 1).min(u16::MAX.into());
        let value = |left: u32, spent: u32| half(left) | (half(spent) << 16);
        let entries = solved().map(|SolvedState { state, spent, left, .. }| {
            let swapped = state.with_colours_swapped();
            if is_folded && swapped < state { (swapped, value(spent, left)) } else { (state, value(left, spent)) }
        });
        let table = StateMap::new(count, entries, resources)?;
        Ok(Self { strip, table, is_folded, leeway: most.saturating_sub(least), is_empty: count == 0 })
    }

    /// The database of a strip that has no solution.
    pub(super) fn empty(strip: Strip, resources: &Resources) -> Result<Self> {
        Self::new(strip, false, std::iter::empty, resources)
    }

    /// Sets `wastes` to the least waste left from each of at most [`BATCH`] states, or to [`HOPELESS`].
    pub(super) fn look_up(&self, states: &[State<u32>], wastes: &mut [u32]) {
        let mut lookups = [Lookup::default(); BATCH];
        let lookups = &mut lookups[..states.len()];
        for (lookup, &state) in lookups.iter_mut().zip(states) {
            let is_swapped = self.is_folded & (state.b < state.a);
            let key = select_unpredictable(is_swapped, state.with_colours_swapped(), state);
            *lookup = Lookup { key, home: self.table.home(key), is_swapped };
        }
        self.table.prefetch(lookups.iter().map(|lookup| lookup.home));
        for (waste, lookup) in wastes.iter_mut().zip(&*lookups) {
            let value = self.table.get_from(lookup.home, lookup.key, 0);
            let half = (value >> (16 * u8::from(lookup.is_swapped))) as u16;
            // The 0 of an absent state wraps around, and so becomes HOPELESS.
            *waste = u32::from(half).wrapping_sub(1).min(HOPELESS);
        }
    }
}
