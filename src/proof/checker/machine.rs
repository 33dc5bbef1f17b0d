//! Deterministic automata over `A`, `B` and `_`, with a value in each state.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use indexmap::IndexSet;

use crate::puzzle::Cell;

/// The alphabet, in the order of a certificate's `next`.
pub(crate) const LETTERS: [Cell; 3] = [Cell::A, Cell::B, Cell::Gap];

/// No construction may build more states than this.
const MAX_STATES: usize = 200_000;

/// A construction passed [`MAX_STATES`].
#[derive(Debug, thiserror::Error)]
#[error("checking it takes more than the limit of {} states", crate::text::grouped(MAX_STATES))]
pub(crate) struct TooComplex;

impl From<TooComplex> for crate::Limit {
    fn from(_: TooComplex) -> Self {
        Self::AutomatonStates { limit: MAX_STATES }
    }
}

/// Gives every word a value: that of the state which the word leads to from state 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Machine<V> {
    pub(crate) next: Vec<[usize; 3]>,
    pub(crate) values: Vec<V>,
}

/// A machine that accepts or rejects.
pub(crate) type Automaton = Machine<bool>;

impl<V: Copy + Eq + Hash> Machine<V> {
    /// The smallest machine that behaves like `step` and `value` from `start`.
    pub(crate) fn build<S: Eq + Hash>(
        start: S,
        step: impl Fn(&S, Cell) -> S,
        value: impl Fn(&S) -> V,
    ) -> Result<Self, TooComplex> {
        let mut states = IndexSet::from([start]);
        let mut machine = Self { next: Vec::new(), values: Vec::new() };
        while let Some(state) = states.get_index(machine.len()) {
            machine.values.push(value(state));
            let successors = LETTERS.map(|letter| step(state, letter));
            machine.next.push(successors.map(|successor| states.insert_full(successor).0));
            if states.len() > MAX_STATES {
                return Err(TooComplex);
            }
        }
        drop(states);
        Ok(machine.minimised())
    }

    /// Moore's method: split the states by value, then by where they lead, until nothing splits.
    fn minimised(&self) -> Self {
        let (mut class, mut classes) = number_alike(self.values.iter());
        loop {
            let (finer, count) =
                number_alike(self.next.iter().zip(&class).map(|(next, own)| (own, next.map(|state| class[state]))));
            if count == classes {
                break;
            }
            (class, classes) = (finer, count);
        }
        let mut smaller = Self { next: Vec::new(), values: Vec::new() };
        for (state, &own) in class.iter().enumerate() {
            if own == smaller.len() {
                smaller.next.push(self.next[state].map(|state| class[state]));
                smaller.values.push(self.values[state]);
            }
        }
        smaller
    }

    pub(crate) fn len(&self) -> usize {
        self.next.len()
    }

    #[inline]
    pub(crate) fn step(&self, state: usize, letter: Cell) -> usize {
        let column = match letter {
            Cell::A => 0,
            Cell::B => 1,
            Cell::Gap | Cell::Wall => 2,
        };
        self.next[state][column]
    }

    pub(crate) fn state_after(&self, word: impl IntoIterator<Item = Cell>) -> usize {
        word.into_iter().fold(0, |state, letter| self.step(state, letter))
    }

    pub(crate) fn value(&self, word: impl IntoIterator<Item = Cell>) -> V {
        self.values[self.state_after(word)]
    }

    /// Whether every word that gets here keeps this value, however it goes on.
    pub(crate) fn is_trap(&self, state: usize, value: V) -> bool {
        self.values[state] == value && self.next[state] == [state; 3]
    }

    /// Reads a word with both machines, and combines their values.
    pub(crate) fn zip<W, X>(&self, other: &Machine<W>, combine: impl Fn(V, W) -> X) -> Result<Machine<X>, TooComplex>
    where
        W: Copy + Eq + Hash,
        X: Copy + Eq + Hash,
    {
        Machine::build(
            (0, 0),
            |&(mine, theirs), letter| (self.step(mine, letter), other.step(theirs, letter)),
            |&(mine, theirs)| combine(self.values[mine], other.values[theirs]),
        )
    }
}

impl Automaton {
    /// Accepts the words of `self` read backwards. Its state is the set of states from which
    /// `self` would accept the reverse of what has been read.
    pub(crate) fn reversed(&self) -> Result<Self, TooComplex> {
        let step =
            |accepts: &Vec<bool>, letter| (0..self.len()).map(|state| accepts[self.step(state, letter)]).collect();
        Self::build(self.values.clone(), step, |accepts| accepts[0])
    }

    /// A shortest accepted word. `None` proves that there is no word of any length.
    pub(crate) fn shortest_word(&self) -> Option<Vec<Cell>> {
        let mut visited = vec![false; self.len()];
        let mut queue = VecDeque::from([(0, Vec::new())]);
        while let Some((state, word)) = queue.pop_front() {
            if self.values[state] {
                return Some(word);
            }
            if !std::mem::replace(&mut visited[state], true) {
                queue.extend(LETTERS.map(|letter| (self.step(state, letter), [&word[..], &[letter]].concat())));
            }
        }
        None
    }
}

/// Gives equal keys equal numbers, in order of first appearance, and counts the numbers.
fn number_alike<K: Eq + Hash>(keys: impl Iterator<Item = K>) -> (Vec<usize>, usize) {
    let mut numbers = HashMap::new();
    let number = |key| {
        let fresh = numbers.len();
        *numbers.entry(key).or_insert(fresh)
    };
    (keys.map(number).collect(), numbers.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_construction_may_reach_the_limit_on_states_but_not_pass_it() {
        let tree = |states: usize| {
            let step = |&state: &usize, letter| (2 * state + 1 + usize::from(letter == Cell::A)).min(states - 1);
            Machine::build(0, step, |_| false).is_ok()
        };
        assert_eq!([MAX_STATES, MAX_STATES + 1, MAX_STATES + 3].map(tree), [true, false, false]);
    }
}
