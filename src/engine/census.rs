//! The shortest way to every count of one puzzle.

use num_bigint::BigUint;

use super::column::Column;
use super::counts::Solutions;
use super::kind::Engine;
use super::plan::Planner;
use super::row::Row;
use super::row_counter::CountedRow;
use super::stop::Stop;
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
    /// The cost of a cheapest solution, where moves have costs.
    pub min_cost: Option<u64>,
    /// Solutions of that cost; 0 if there is none.
    pub cheapest_solutions: Option<BigUint>,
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
/// If the engine does not take the puzzle, the boards are out of reach, memory runs out, or the resources are stopped.
pub fn count(puzzle: &Puzzle, engine: Engine, resources: &Resources) -> Result<Census> {
    if engine != Engine::Auto && !Planner::new([]).method(engine).gives(puzzle.model()).contains(&Column::States) {
        return Err(CountsNoStates(engine).into());
    }
    let alone = std::slice::from_ref(puzzle);
    let mut study = Study::new(alone, &Column::defaults_for(alone), engine, resources)?;
    let CountedRow { row: Row { puzzle, counts, engines, .. }, shortfalls } = study.count_row(puzzle)?;
    for shortfall in shortfalls {
        let lacks_a_size = Column::SIZES.iter().any(|size| shortfall.columns.contains(size));
        if lacks_a_size || shortfall.stop != Stop::Size {
            return Err(shortfall.cause);
        }
    }
    let size = |count: Option<BigUint>| count.expect("an open column has a shortfall");
    Ok(Census {
        puzzle,
        states: size(counts.states),
        edges: size(counts.edges),
        dead_ends: size(counts.dead_ends),
        solvable_states: counts.solvable_states,
        min_moves: counts.min_moves,
        shortest_solutions: counts.shortest_solutions,
        solutions: counts.solutions,
        min_cost: counts.min_cost,
        cheapest_solutions: counts.cheapest_solutions,
        engine: engines[0],
    })
}
