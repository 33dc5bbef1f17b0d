//! The rows of a study that share one rule set, and so one proof.

use std::collections::HashMap;

use rayon::prelude::*;

use super::paths::{PathCounter, proved_length};
use super::size_counter::SizeCounter;
use super::walk::Walk;
use crate::engine::column::{Column, Columns};
use crate::engine::counts::{Counts, Solutions};
use crate::proof::{self, Proof, Size};
use crate::resources::Progress;
use crate::{Limit, Resources, Result, parallel};

pub(super) struct ProvedRows {
    proof: Proof,
    /// The sides of every row, and the most pieces that any has.
    sides: Vec<(usize, usize)>,
    most_pieces: usize,
    /// Each is made when its size is first needed.
    counters: HashMap<Size, SizeCounter>,
    paths: PathCounter,
}

impl ProvedRows {
    pub(super) fn new(proof: Proof, sides: Vec<(usize, usize)>) -> Self {
        let most_pieces = sides.iter().map(|(a, b)| a + b).max().unwrap_or(0);
        Self { paths: PathCounter::new(&proof), proof, sides, most_pieces, counters: HashMap::new() }
    }

    /// Refuses a row of which one of these columns cannot be counted.
    pub(super) fn check(&mut self, sides: (usize, usize), wanted: &Columns, resources: &Resources) -> Result<()> {
        self.prepare(wanted, resources)?;
        for (&size, counter) in &self.counters {
            if needs(wanted, size) {
                counter.check(sides)?;
            }
        }
        Ok(())
    }

    /// Makes the counters that these columns need.
    fn prepare(&mut self, wanted: &Columns, resources: &Resources) -> Result<()> {
        let is_missing = |size: &Size| needs(wanted, *size) && !self.counters.contains_key(size);
        let missing: Vec<_> = Size::ALL.into_iter().filter(is_missing).collect();
        let make = |size| {
            let function = proof::generating_function(&self.proof, size).map_err(Limit::from)?;
            Ok((size, SizeCounter::new(&function, &self.sides, resources)?))
        };
        let made = parallel::try_map(missing, make)?;
        self.counters.extend(made);
        Ok(())
    }

    pub(super) fn count(&mut self, (a, b): (usize, usize), wanted: &Columns, resources: &Resources) -> Result<Counts> {
        self.check((a, b), wanted, resources)?;
        resources.report(Progress::Automaton { pieces: a + b, of: self.most_pieces });
        let needed: Vec<_> = self.counters.iter_mut().filter(|(size, _)| needs(wanted, **size)).collect();
        let counted = needed.into_par_iter().map(|(&size, counter)| Ok((size, counter.count(a, b, resources)?)));
        let mut sizes: HashMap<_, _> = counted.collect::<Result<_>>()?;
        let [states, edges, dead_ends, solvable_states] = Size::ALL.map(|size| sizes.remove(&size));
        let sizes = Counts { states, edges, dead_ends, solvable_states, ..Counts::default() };
        if !wants_paths(wanted) {
            return Ok(sizes);
        }

        let mut paths = self.paths.count(&self.proof, a, b, resources)?;
        if paths.is_none() && sizes.solvable_states <= Some(Walk::max_boards(a, b).into()) {
            paths = Walk::over(&self.proof.solvable, self.proof.rules, a, b, resources)?;
        }
        let of_paths = match paths {
            Some(Walk { min_moves: Some(moves), shortest, all }) => {
                Counts::of_paths(moves, shortest, Some(Solutions::Finite(all)))
            }
            Some(Walk { min_moves: None, .. }) => Counts::unsolvable(),
            None => {
                // The states tell whether another engine could search for the paths.
                let states = self.count((a, b), &[Column::States].into(), resources)?;
                Counts { min_moves: proved_length(&self.proof, a, b), ..states }
            }
        };
        Ok(sizes.or(of_paths))
    }
}

fn wants_paths(wanted: &Columns) -> bool {
    [Column::MinMoves, Column::ShortestSolutions, Column::Solutions].iter().any(|column| wanted.contains(column))
}

/// Whether these columns need this size. The number of solvable boards also tells whether the paths can be walked.
fn needs(wanted: &Columns, size: Size) -> bool {
    match size {
        Size::States => wanted.contains(&Column::States),
        Size::Edges => wanted.contains(&Column::Edges),
        Size::DeadEnds => wanted.contains(&Column::DeadEnds),
        Size::SolvableStates => wanted.contains(&Column::SolvableStates) || wants_paths(wanted),
    }
}
