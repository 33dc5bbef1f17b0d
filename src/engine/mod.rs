//! The engines that count, and the choice among them.

mod automaton;
mod census;
mod graph;
mod layer;
mod sweep;
#[cfg(test)]
mod tests;

pub(crate) use automaton::Unsuited;
pub use census::{Census, Solutions};
pub(crate) use graph::{MoveGraph, Node, PathCounts};

use std::collections::HashMap;
use std::fmt;

use crate::proof::NoProof;
use crate::puzzle::Packed;
use crate::{Error, Limit, Puzzle, Resources, Result, Rules};
use automaton::Family;
use sweep::Sweep;

/// [`Engine::Auto`] stores the graph of up to this many boards.
const MAX_GRAPH_STATES: u64 = 30_000_000;

/// [`Engine::Auto`] sweeps up to this many boards, and beyond if no automaton counts them.
const MAX_SWEEP_STATES: u64 = 10_000_000_000;

/// A way to count. Where two engines both give a value, it is the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// The graph up to 30 million boards, the sweep up to 10 billion, and then the automaton where
    /// it applies. The choice is the same on every machine.
    #[default]
    Auto,
    /// Stores the whole move graph and gives every count. Boards of up to 64 cells.
    Graph,
    /// Visits every board but keeps only a few layers. Boards of up to 64 cells.
    Sweep,
    /// Counts from a proved automaton. Standard one-gap rows with forward moves, up to 5,000 a side.
    Automaton,
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Auto => "auto",
            Self::Graph => "graph",
            Self::Sweep => "sweep",
            Self::Automaton => "automaton",
        })
    }
}

/// Counts a puzzle's boards, moves and solutions exactly.
///
/// # Errors
/// If the engine does not take the puzzle, memory runs out, or the resources are stopped.
pub fn count(puzzle: &Puzzle, engine: Engine, resources: &Resources) -> Result<Census> {
    let study = Study::new(std::slice::from_ref(puzzle), engine, resources);
    study.and_then(|mut study| study.census(puzzle)).map_err(Error::in_words)
}

/// Counts a list of puzzles in order, sharing one proof among the rows of a rule set.
pub(crate) struct Study<'a> {
    puzzles: &'a [Puzzle],
    done: usize,
    engine: Engine,
    resources: &'a Resources,
    families: HashMap<Rules, Result<Family, NoProof>>,
}

impl<'a> Study<'a> {
    /// Refuses at once if any puzzle is past the engine's limits.
    pub(crate) fn new(puzzles: &'a [Puzzle], engine: Engine, resources: &'a Resources) -> Result<Self> {
        for puzzle in puzzles {
            let has_automaton = puzzle.one_gap_sides().is_some() && puzzle.rules().is_forward_only();
            if engine == Engine::Automaton || (engine == Engine::Auto && has_automaton) {
                automaton::sides(puzzle)?;
            } else {
                check_fits_a_word(puzzle)?;
            }
        }
        Ok(Self { puzzles, done: 0, engine, resources, families: HashMap::new() })
    }

    fn census(&mut self, puzzle: &Puzzle) -> Result<Census> {
        let resources = self.resources;
        resources.check_stop()?;
        let by_graph = || MoveGraph::build(puzzle, resources)?.census(resources);
        let is_wide = check_fits_a_word(puzzle).is_err();
        match self.engine {
            Engine::Graph => return by_graph(),
            Engine::Sweep => return Sweep::run(puzzle, resources)?.census(),
            Engine::Automaton => return self.by_automaton(puzzle),
            Engine::Auto if is_wide => return self.by_automaton(puzzle),
            Engine::Auto => {}
        }

        // The size is found in the cheapest way that settles the choice, so no graph is ever dropped.
        let arrangements = puzzle.arrangements();
        if arrangements <= MAX_GRAPH_STATES.into() {
            return by_graph();
        }
        if arrangements > MAX_SWEEP_STATES.into()
            && automaton::sides(puzzle).is_ok()
            && let Ok(family) = self.family(puzzle.rules())?
        {
            match &family.sizes(puzzle).states {
                states if *states > MAX_SWEEP_STATES.into() => return Ok(family.census(puzzle)),
                states if *states <= MAX_GRAPH_STATES.into() => return by_graph(),
                _ => {}
            }
        }
        let sweep = Sweep::run(puzzle, resources)?;
        if sweep.states() <= MAX_GRAPH_STATES { by_graph() } else { sweep.census() }
    }

    fn by_automaton(&mut self, puzzle: &Puzzle) -> Result<Census> {
        match self.family(puzzle.rules())? {
            Ok(family) => Ok(family.census(puzzle)),
            Err(reason) => Err(Limit::NoAutomaton { puzzle: puzzle.name().into(), reason: reason.to_string() }.into()),
        }
    }

    fn family(&mut self, rules: Rules) -> Result<&Result<Family, NoProof>> {
        if !self.families.contains_key(&rules) {
            self.families.insert(rules, Family::new(rules, self.puzzles, self.resources)?);
        }
        Ok(&self.families[&rules])
    }

    /// The puzzle that [`Iterator::next`] will count.
    pub(crate) fn upcoming(&self) -> Option<&'a Puzzle> {
        self.puzzles.get(self.done)
    }
}

impl Iterator for Study<'_> {
    type Item = Result<Census>;

    fn next(&mut self) -> Option<Self::Item> {
        let puzzle = self.upcoming()?;
        self.done += 1;
        Some(self.census(puzzle))
    }
}

fn check_fits_a_word(puzzle: &Puzzle) -> Result<()> {
    match puzzle.start().cells().len() {
        ..=Packed::MAX_CELLS => Ok(()),
        cells => Err(Limit::SearchedCells { puzzle: puzzle.name().into(), cells, limit: Packed::MAX_CELLS }.into()),
    }
}
