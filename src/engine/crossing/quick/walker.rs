//! One thread's search: walks from solution to solution, each step of which solves a window again.

use fastrand::Rng;

use super::beam::Beam;
use super::forecast;
use super::record::Record;
use super::repertoire::Repertoire;
use super::row_graph::RowGraph;
use super::row_view::RowView;
use super::window::{RowTask, Window};
use crate::engine::crossing::alphabet::Alphabet;
use crate::engine::crossing::edge_lists::Letter;
use crate::puzzle::Reversal;
use crate::{Move, Resources, Result};

/// The beam keeps so many states of each layer.
const BEAM_WIDTH: usize = 300;

/// Work is counted in edges of automata. A state of the beam takes about as long as so many.
const WORK_A_STATE: u64 = 10;

/// A walk takes every solution that is no longer than its present one. With this chance, it also takes one that has a
/// move more than its best.
const CHANCE_OF_A_STEP_BACK: f64 = 0.3;

/// Windows are halved whenever one lacks memory, down to this fraction of their usual size.
const MAX_SHRINKAGE: usize = 32;

pub(super) struct Walker<'a> {
    alphabet: &'a Alphabet,
    /// The number of this walker among all, which is also its seed.
    number: usize,
    rng: Rng,
    work_left: u64,
    shrinkage: usize,
    resources: &'a Resources,
}

impl<'a> Walker<'a> {
    pub(super) fn new(alphabet: &'a Alphabet, number: usize, max_work: u64, resources: &'a Resources) -> Self {
        Self { alphabet, number, rng: Rng::with_seed(number as u64), work_left: max_work, shrinkage: 1, resources }
    }

    /// Enters in the record what it finds from `first`.
    ///
    /// A walk soon settles among solutions of one kind, which may have no shorter one among them. So the walker takes
    /// turns: it starts afresh, and then goes on from the best solution that it has, the latest of equals.
    pub(super) fn run(&mut self, first: &[Letter], record: &Record) -> Result<()> {
        let patience = 1 + first.iter().filter(|&&letter| self.alphabet.crosses_a_cut(letter)).count();
        let mut best = first.to_vec();
        while self.may_go_on(record) {
            let fresh = self.walk(first, patience, record)?;
            if fresh.len() <= best.len() {
                best = fresh;
            }
            best = self.walk(&best, patience, record)?;
        }
        Ok(())
    }

    fn may_go_on(&self, record: &Record) -> bool {
        self.work_left > 0 && record.can_be_beaten_by(self.number)
    }

    /// Gives the last of the shortest solutions that it has passed, once `patience` windows in a row have brought no
    /// shorter one.
    fn walk(&mut self, start: &[Letter], patience: usize, record: &Record) -> Result<Vec<Letter>> {
        let is_reversible = self.alphabet.slicing.model().reversal() == Some(Reversal::SwapColours);
        let mut solution = start.to_vec();
        let mut shortest = start.to_vec();
        let mut idle_windows = 0;
        while idle_windows < patience && self.may_go_on(record) {
            // A beam sees only one direction of time, so the other finds other gains.
            if is_reversible && self.rng.bool() {
                solution = played_backwards(self.alphabet, &solution);
            }
            idle_windows += 1;
            let Some(found) = self.step_from(&solution)? else { continue };
            if found.len() < shortest.len() {
                idle_windows = 0;
                record.enter(&found, self.number);
            }
            if found.len() <= shortest.len() {
                shortest.clone_from(&found);
            }
            let steps_back = found.len() == shortest.len() + 1 && self.rng.f64() < CHANCE_OF_A_STEP_BACK;
            if found.len() <= solution.len() || steps_back {
                solution = found;
            }
        }
        Ok(shortest)
    }

    /// A solution that differs from this one only within a random window, if one is found.
    fn step_from(&mut self, solution: &[Letter]) -> Result<Option<Vec<Letter>>> {
        let window = Window::random(self.alphabet, solution, self.shrinkage, &mut self.rng);
        match self.solve(&window) {
            Err(error) if error.lacks_memory() && self.shrinkage < MAX_SHRINKAGE => {
                self.shrinkage *= 2;
                Ok(None)
            }
            outcome => outcome,
        }
    }

    /// Solves the window again, and gives the whole solution that results.
    pub(super) fn solve(&mut self, window: &Window) -> Result<Option<Vec<Letter>>> {
        let resources = self.resources;
        let mut rows = Vec::new();
        for (row, cuts) in window.rows.clone().zip(window.cuts.windows(2)) {
            let view = RowView::new(self.alphabet, row);
            let history = window.history(view);
            let repertoire = Repertoire::around(view, &history, &mut self.rng);
            let task = RowTask { view, cuts: [&cuts[0], &cuts[1]], history: &history };
            let automaton = RowGraph::new(task, &repertoire, resources)?.unrolled(resources)?;
            self.spend(automaton.edge_count() as u64);
            rows.push(automaton);
        }

        let Some(guides) = forecast::guides(window, rows, &mut self.rng, resources)? else { return Ok(None) };
        let mut beam = Beam::new(window, &guides, &mut self.rng, resources);
        let word = beam.run(BEAM_WIDTH)?;
        self.spend(WORK_A_STATE * beam.states_kept() as u64);
        Ok(word.map(|word| window.spliced(&word)))
    }

    fn spend(&mut self, work: u64) {
        self.work_left = self.work_left.saturating_sub(work);
    }
}

/// Where the goal is the start with its colours swapped, the other colour can make a solution's moves backwards.
fn played_backwards(alphabet: &Alphabet, solution: &[Letter]) -> Vec<Letter> {
    let backwards = |&letter: &Letter| {
        let Move { from, to, piece } = alphabet.action(letter).step;
        alphabet.letter_of(Move { from: to, to: from, piece: piece.opponent() })
    };
    solution.iter().rev().map(backwards).collect()
}
