//! Numbers the crossings of one cut, so that their prices and uses fit in an array.
//!
//! A *crossing* is a letter at some place in the cut's crossing sequence.

use super::alphabet::Alphabet;
use super::edge_lists::Letter;

/// A number for each index of a [`CrossingIndex`].
pub(super) type ByCrossing = Vec<f64>;

/// Each place has a run of indices. All letters that do not cross the cut share the first of those, which spares the
/// inner loops a branch.
pub(super) struct CrossingIndex {
    /// For each letter, its index within a run.
    ranks: Vec<u16>,
    run_length: usize,
    places: usize,
}

impl CrossingIndex {
    /// The index for crossing sequences of this length.
    pub(super) fn new(alphabet: &Alphabet, cut: usize, length: usize) -> Self {
        let mut ranks = vec![0; alphabet.letters().len()];
        let mut last_rank = 0;
        for letter in alphabet.letters().filter(|&letter| alphabet.crosses(letter, cut)) {
            last_rank += 1;
            ranks[usize::from(letter)] = last_rank;
        }
        // The moves after the last crossing have a place too.
        Self { ranks, run_length: usize::from(last_rank) + 1, places: length + 1 }
    }

    pub(super) fn places(&self) -> usize {
        self.places
    }

    pub(super) fn zeros(&self) -> ByCrossing {
        vec![0.0; self.places * self.run_length]
    }

    #[inline]
    pub(super) fn is_crossed_by(&self, letter: Letter) -> bool {
        self.ranks[usize::from(letter)] != 0
    }

    #[inline]
    pub(super) fn of(&self, place: u8, letter: Letter) -> usize {
        usize::from(place) * self.run_length + usize::from(self.ranks[usize::from(letter)])
    }

    /// The indices of the letters that do cross the cut.
    pub(super) fn crossings(&self) -> impl Iterator<Item = usize> {
        (0..self.places - 1).flat_map(|place| place * self.run_length + 1..(place + 1) * self.run_length)
    }
}
