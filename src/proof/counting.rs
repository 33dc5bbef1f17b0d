//! Exact graph sizes for any sides, by counting words. Moves keep the pieces, so the states of
//! (a, b) are the accepted words with a A's and b B's; the other columns weigh those words.

use std::collections::HashMap;

use num_bigint::BigUint;
use num_traits::Zero;
use rayon::prelude::*;

use super::checker::{Automaton, Machine, Proof, TooComplex, moves_into, sorted_rows};
use crate::puzzle::Cell;
use crate::resources::{Progress, Reservation};
use crate::{Limit, Resources, Result};

/// The sizes of one row's move graph.
#[derive(Clone, Debug)]
pub(crate) struct RowSizes {
    pub(crate) states: BigUint,
    pub(crate) edges: BigUint,
    pub(crate) dead_ends: BigUint,
    pub(crate) solvable_states: BigUint,
}

/// What one word adds to states, edges, dead ends and solvable states.
type Weights = [usize; 4];

/// For each state of the machine, the words with given sides that lead to it.
type Tally = Vec<BigUint>;

impl Proof {
    /// The sizes for each of the sides (a, b), from one dynamic programme.
    ///
    /// It fills the table below the largest sides, one diagonal a + b at a time: O(ab) additions of
    /// numbers with O(a + b) bits, with two diagonals in memory.
    pub(crate) fn sizes(
        &self,
        wanted: &[(usize, usize)],
        resources: &Resources,
    ) -> Result<HashMap<(usize, usize), RowSizes>> {
        let machine = self.weights().map_err(Limit::from)?;
        let steps = Steps::new(&machine);
        let longest = wanted.iter().map(|(a, b)| a + b).max().unwrap_or(0);
        let (mut by_length, mut b_needed) =
            (vec![Vec::new(); longest + 1], vec![0; wanted.iter().map(|&(a, _)| a + 1).max().unwrap_or(0)]);
        for &(a, b) in wanted {
            by_length[a + b].push(a);
            b_needed[a] = b_needed[a].max(b);
        }
        for a in (1..b_needed.len()).rev() {
            b_needed[a - 1] = b_needed[a - 1].max(b_needed[a]);
        }

        let mut digits = Reservation::new(resources);
        let mut shorter = vec![vec![BigUint::ZERO; machine.len()]; b_needed.len()];
        let mut diagonal = shorter.clone();
        let mut sizes = HashMap::new();
        for (length, sides) in by_length.iter().enumerate() {
            resources.check_stop()?;
            resources.report(Progress::Automaton { pieces: length, of: longest });
            let cells = diagonal.par_iter_mut().enumerate().take(length + 1).with_min_len(32);
            let needed = cells.filter(|&(a, _)| length - a <= b_needed[a]);
            let fill = |(a, tally): (usize, &mut Tally)| {
                steps.fill(tally, a.checked_sub(1).map(|a| &shorter[a]), (a < length).then(|| &shorter[a]));
                tally.iter().map(|count| count.bits() as usize / 8).sum::<usize>()
            };
            // Two diagonals, whose digits grow by doubling.
            digits.cover(
                2 * b_needed.len() * machine.len() * size_of::<BigUint>() + 4 * needed.map(fill).sum::<usize>(),
            )?;
            sizes.extend(sides.iter().map(|&a| ((a, length - a), weigh(&diagonal[a], &machine))));
            std::mem::swap(&mut shorter, &mut diagonal);
        }
        Ok(sizes)
    }

    fn weights(&self) -> Result<Machine<Weights>, TooComplex> {
        let any_row = Automaton { next: vec![[0; 3]], values: vec![true] };
        moves_into(&any_row, self.rules)?
            .zip(&sorted_rows(Cell::B, Cell::A)?, |moves, is_goal| [1, moves, usize::from(moves == 0 && !is_goal)])?
            .zip(&self.reachable, |weights, reached| if reached { weights } else { [0; 3] })?
            .zip(&self.solvable, |[state, edges, dead_end], solvable| [state, edges, dead_end, usize::from(solvable)])
    }
}

/// The machine's transitions (from, to) on A, B and the gap, less those of words that weigh nothing.
struct Steps([Vec<(usize, usize)>; 3]);

impl Steps {
    fn new(machine: &Machine<Weights>) -> Self {
        let on = |letter: usize| {
            let steps = machine.next.iter().enumerate().map(|(from, next)| (from, next[letter]));
            steps.filter(|&(_, to)| !machine.is_trap(to, [0; 4])).collect()
        };
        Self([on(0), on(1), on(2)])
    }

    /// Counts words by their last letter, given the tallies with one A fewer and one B fewer.
    fn fill(&self, tally: &mut Tally, fewer_a: Option<&Tally>, fewer_b: Option<&Tally>) {
        let [on_a, on_b, on_gap] = &self.0;
        tally.iter_mut().for_each(BigUint::set_zero);
        if fewer_a.or(fewer_b).is_none() {
            tally[0] += 1u8;
        }
        for (steps, shorter) in [(on_a, fewer_a), (on_b, fewer_b)] {
            let Some(shorter) = shorter else { continue };
            steps.iter().for_each(|&(from, to)| tally[to] += &shorter[from]);
        }
        // Only one-gap words weigh anything, so no gap step leads on to another.
        for &(from, to) in on_gap {
            let [from, to] = tally.get_disjoint_mut([from, to]).expect("reading the gap changes the state");
            *to += &*from;
        }
    }
}

fn weigh(tally: &Tally, machine: &Machine<Weights>) -> RowSizes {
    let column = |index: usize| tally.iter().zip(&machine.values).map(|(words, weights)| words * weights[index]).sum();
    RowSizes { states: column(0), edges: column(1), dead_ends: column(2), solvable_states: column(3) }
}
