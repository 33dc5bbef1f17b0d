//! A map from states, made once and then read in batches.
//!
//! Tables outgrow every cache, and a look-up then waits for memory far longer than it works.
//! Fetching a batch's buckets first lets those waits overlap, which no general map offers.

use std::hint::select_unpredictable;

use super::state::{State, Word};
use crate::engine::huge_pages;
use crate::resources::Buffer;
use crate::{Resources, Result};

/// States are looked up so many at a time. Their buckets then stay in the nearest cache until they are used.
pub(super) const BATCH: usize = 256;

/// With so many places, a bucket of a strip's states is one cache line.
const PLACES: usize = 5;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket<W> {
    states: [State<W>; PLACES],
    values: [u32; PLACES],
    len: u8,
    /// Whether a state that belongs here had to go to a later bucket.
    has_spilled: bool,
}

/// A hash table of buckets, which are half full on average.
pub(super) struct StateMap<W> {
    buckets: Buffer<Bucket<W>>,
}

impl<W: Word> StateMap<W> {
    /// There may be at most `capacity` entries. Two with the same state must have the same value.
    pub(super) fn new(
        capacity: usize,
        entries: impl Iterator<Item = (State<W>, u32)>,
        resources: &Resources,
    ) -> Result<Self> {
        let bucket_count = 2 * capacity / PLACES + 1;
        let mut buckets = Buffer::with_capacity(bucket_count, resources)?;
        huge_pages::prepare(&buckets, bucket_count, bucket_count, true);
        let empty = Bucket { states: [State::nowhere(); PLACES], ..Bucket::default() };
        buckets.extend(std::iter::repeat_n(empty, bucket_count))?;
        let mut table = Self { buckets };
        let mut batch = Vec::with_capacity(BATCH);
        // The entries come from nested iterators, which `for_each` runs as nested loops and `for` does not.
        entries.for_each(|entry| {
            batch.push(entry);
            if batch.len() == BATCH {
                table.insert_all(&mut batch);
            }
        });
        table.insert_all(&mut batch);
        Ok(table)
    }

    /// Moves a batch of entries into the table.
    fn insert_all(&mut self, batch: &mut Vec<(State<W>, u32)>) {
        self.prefetch(batch.iter().map(|&(state, _)| self.home(state)));
        for (state, value) in batch.drain(..) {
            let mut index = self.home(state);
            while usize::from(self.buckets[index].len) == PLACES {
                self.buckets[index].has_spilled = true;
                index = (index + 1) % self.buckets.len();
            }
            let Bucket { states, values, len, .. } = &mut self.buckets[index];
            states[usize::from(*len)] = state;
            values[usize::from(*len)] = value;
            *len += 1;
        }
    }

    /// The bucket that a state belongs in.
    #[inline]
    pub(super) fn home(&self, state: State<W>) -> usize {
        ((u128::from(state.hash()) * self.buckets.len() as u128) >> 64) as usize
    }

    /// Brings these buckets into the cache, by reading a byte of each.
    #[inline]
    pub(super) fn prefetch(&self, homes: impl Iterator<Item = usize>) {
        std::hint::black_box(homes.fold(0, |any, home| any | self.buckets[home].len));
    }

    /// Looks for a state from its [home](Self::home) on, with hardly a branch. It gives the state's value, or else
    /// `absent`, which no state may have as its value.
    #[inline]
    pub(super) fn get_from(&self, home: usize, state: State<W>, absent: u32) -> u32 {
        let mut index = home;
        loop {
            let Bucket { states, values, has_spilled, .. } = &self.buckets[index];
            let mut value = absent;
            for (other, &its_value) in states.iter().zip(values) {
                value = select_unpredictable(other.is(state), its_value, value);
            }
            let may_lie_further_on = *has_spilled & (value == absent);
            if !may_lie_further_on {
                return value;
            }
            index = (index + 1) % self.buckets.len();
        }
    }

    /// No state may have the value `u32::MAX`.
    pub(super) fn get(&self, state: State<W>) -> Option<u32> {
        let value = self.get_from(self.home(state), state, u32::MAX);
        (value != u32::MAX).then_some(value)
    }
}
