//! The shortest way to every count of one puzzle.

use num_bigint::BigUint;

use super::column::Column;
use super::counts::{Counts, Solutions};
use super::kind::Engine;
use super::plan::Engines;
use super::row::Row;
use super::study::Study;
use crate::error::InputFault;
use crate::{Puzzle, Resources, Result};

/// The exact counts of one puzzle, from a finished computation.
///
/// `None` stands for a value that is undefined, or that the engine did not establish.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The puzzle that was counted.
    pub puzzle: Puzzle,
    /// Boards reachable from the start, the start included.
    pub states: BigUint,
    /// Legal moves from those boards, the goal's included.
    pub edges: BigUint,
    /// Reachable boards with no move, the goal excepted.
    pub dead_ends: BigUint,
    /// Reachable boards from which the goal can be reached, the goal included.
    pub solvable_states: Option<BigUint>,
    /// The length of a shortest solution.
    pub min_moves: Option<u64>,
    /// Solutions of that length; 0 if there is none.
    pub shortest_solutions: Option<BigUint>,
    /// Move sequences that end on first reaching the goal.
    pub solutions: Option<Solutions>,
    /// The engine that counted the states; never [`Engine::Auto`].
    pub engine: Engine,
}

#[derive(Debug, thiserror::Error)]
#[error("the {0} engine does not count states: ask a Study for its columns")]
struct CountsNoStates(Engine);

impl InputFault for CountsNoStates {}

/// Counts a puzzle's boards, moves and solutions exactly. A [`Study`] counts only what is asked for.
///
/// # Errors
/// If the engine does not take the puzzle, memory runs out, or the resources are stopped.
pub fn count(puzzle: &Puzzle, engine: Engine, resources: &Resources) -> Result<Census> {
    if engine != Engine::Auto && !Engines::new(&[]).method(engine).gives(puzzle.model()).contains(&Column::States) {
        return Err(CountsNoStates(engine).into());
    }
    let Row { puzzle, counts, engines, .. } = Study::one(puzzle, Column::DEFAULT, engine, resources)?;
    let Counts { states, edges, dead_ends, solvable_states, min_moves, shortest_solutions, solutions, .. } = counts;
    let (Some(states), Some(edges), Some(dead_ends), Some(&engine)) = (states, edges, dead_ends, engines.first())
    else {
        return Err(CountsNoStates(engine).into());
    };
    Ok(Census { puzzle, states, edges, dead_ends, solvable_states, min_moves, shortest_solutions, solutions, engine })
}
