//! Shows that a puzzle has more solvable boards than a view may hold, without finding them all.
//!
//! The probe takes any one solution, and counts solvable boards around it. Each board that it counts is reachable and
//! solvable, so it never refuses a view that would fit. If it counts too few, the caller searches in full.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::engine::{Distances, Extent, Request};
use crate::puzzle::{MoveTable, Packed};
use crate::resources::Reservation;
use crate::{Backward, Board, Column, Engine, Puzzle, Resources, Result, Rules, Study};

/// Each endgame is longer than the last by the solution's moves over this number.
const ENDGAMES: usize = 24;

/// A round of the search for detours looks at this many boards for each that is known to be solvable.
const NEARBY_FOR_EACH_SOLVABLE: usize = 4;

/// It looks at this many boards more, so that the first round can find long detours.
const NEARBY_AT_LEAST: usize = 50_000;

/// A board in an `IndexSet` takes its own 16 bytes, its hash, and its share of a table of indices.
const BYTES_A_BOARD: usize = 48;

/// Gives `false` if the solvable boards are no more than `limit`, and also if the probe cannot tell.
pub(super) fn finds_more_solvable_than(limit: u64, puzzle: &Puzzle, resources: &Resources) -> Result<bool> {
    // Elsewhere one solution takes the whole graph, which the probe is meant to spare.
    if puzzle.plain_grid().is_none() {
        return Ok(false);
    }
    let Some(solution) = forward_solution(puzzle, resources)? else { return Ok(false) };
    if puzzle.model().is_acyclic {
        an_endgame_has_more_than(limit, puzzle, &solution, resources)
    } else {
        detours_have_more_than(limit, puzzle, &solution, resources)
    }
}

/// The boards of some solution that has no backward move, from the start to the goal.
fn forward_solution(puzzle: &Puzzle, resources: &Resources) -> Result<Option<Vec<Board>>> {
    let distances: Vec<_> = puzzle.rules().distances().collect();
    let rules = Rules::new(&distances, puzzle.rules().jump_over(), Backward::None)?;
    let forward = Puzzle::new(puzzle.start().clone(), Some(puzzle.goal().clone()), rules)?.named(puzzle.name());
    let Some(known) = Distances::find(&forward, Request::new(Extent::Any), resources)? else { return Ok(None) };
    let next_on_a_solution = |board: &Board| {
        rules.moves(board).into_iter().map(|step| board.after(step)).find(|next| known.leads_to_goal(next))
    };
    Ok(Some(std::iter::successors(Some(puzzle.start().clone()), next_on_a_solution).collect()))
}

/// Counts the solvable boards of ever longer endgames. An endgame is the puzzle that starts from a board of the
/// solution, so its solvable boards are among those of the whole. The work grows with them, and ends near the limit.
fn an_endgame_has_more_than(limit: u64, puzzle: &Puzzle, solution: &[Board], resources: &Resources) -> Result<bool> {
    let stride = solution.len().div_ceil(ENDGAMES);
    for start in solution[1..].iter().rev().step_by(stride) {
        let endgame = Puzzle::new(start.clone(), Some(puzzle.goal().clone()), puzzle.rules())?.named(puzzle.name());
        let counts = Study::one(&endgame, &[Column::SolvableStates], Engine::Guided, resources)?.counts;
        if counts.solvable_states > Some(limit.into()) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// With backward moves, an endgame may be as large as the whole. So each round looks a few moves beyond the boards
/// that are known to be solvable, and adds those that lead back to one. It gives up when a round adds few.
fn detours_have_more_than(limit: u64, puzzle: &Puzzle, solution: &[Board], resources: &Resources) -> Result<bool> {
    let table = MoveTable::plain(puzzle.model());
    let mut solvable: IndexSet<Packed, FxBuildHasher> = solution.iter().map(|board| table.pack(board)).collect();
    let mut memory = Reservation::new(resources);
    loop {
        let known_before = solvable.len();
        let max_nearby = NEARBY_AT_LEAST + NEARBY_FOR_EACH_SOLVABLE * known_before;
        memory.cover(2 * max_nearby * BYTES_A_BOARD)?;

        // Each set serves as the queue of its own breadth-first search.
        let mut nearby = solvable.clone();
        let mut next = 0;
        while next < nearby.len() && nearby.len() < max_nearby {
            resources.check_stop()?;
            nearby.extend(table.successors(nearby[next]));
            next += 1;
        }
        let mut next = 0;
        while next < solvable.len() {
            resources.check_stop()?;
            let sources = table.predecessors(solvable[next]).map(|(board, _)| board);
            solvable.extend(sources.filter(|board| nearby.contains(board)));
            if solvable.len() as u64 > limit {
                return Ok(true);
            }
            next += 1;
        }
        if solvable.len() - known_before <= known_before / 8 {
            return Ok(false);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::finds_more_solvable_than;
    use crate::testing::slow_solver::Slow;
    use crate::testing::{any_puzzle, resources, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_probe_finds_no_more_solvable_boards_than_there_are(puzzle in any_puzzle()) {
            let solvable = Slow::new(&puzzle).moves_left.len() as u64;
            prop_assert!(!finds_more_solvable_than(solvable, &puzzle, &resources()).unwrap());
        }
    }
}
