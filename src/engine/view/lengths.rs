//! How many solutions a puzzle has of each length.

use num_bigint::BigUint;

use super::{Only, View};
use crate::engine::count_sheet::{CountSheet, SheetShare};
use crate::engine::graph::{MoveGraph, Node, PathCounts};
use crate::resources::{Buffer, Reservation};
use crate::{Column, Engine, Puzzle, Resources, Result, Solutions, Study};

/// The solutions of one length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Length {
    pub(crate) moves: u64,
    pub(crate) solutions: BigUint,
}

/// A puzzle's solutions by their number of moves, whatever those cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SolutionLengths {
    /// These are the lengths that occur, rising. There are none if the puzzle has no solution.
    Counted(Vec<Length>),
    /// A solution can loop, so the lengths have no end.
    CanLoop,
}

impl SolutionLengths {
    /// Counts all solutions. It needs only the solvable boards, and gives `None` if it would have to keep more than
    /// `max_boards` of them.
    pub(crate) fn of(puzzle: &Puzzle, max_boards: u64, resources: &Resources) -> Result<Option<Self>> {
        if let Some(lengths) = of_one_length(puzzle, resources)? {
            return Ok(Some(Self::Counted(lengths)));
        }
        let Some(View { graph, .. }) = View::of(puzzle, Some(Only::Solvable), max_boards, resources)? else {
            return Ok(None);
        };
        if !puzzle.model().is_acyclic
            && PathCounts::from_start(&graph, resources)?.get(&graph, MoveGraph::START) == Solutions::Infinite
        {
            return Ok(Some(Self::CanLoop));
        }
        Ok(Some(Self::Counted(count_move_by_move(&graph, u64::MAX, resources)?)))
    }

    /// Counts the solutions of at most `max_moves`, with those that loop.
    pub(crate) fn up_to(puzzle: &Puzzle, only: Only, max_moves: u64, resources: &Resources) -> Result<Vec<Length>> {
        if let Some(mut lengths) = of_one_length(puzzle, resources)? {
            lengths.retain(|length| length.moves <= max_moves);
            return Ok(lengths);
        }
        let view = View::of(puzzle, Some(only), u64::MAX, resources)?.expect("no graph has 2^64 boards");
        count_move_by_move(&view.graph, max_moves, resources)
    }
}

/// Where all solutions are equally long, the engines count them without a graph, and for rows of any size.
fn of_one_length(puzzle: &Puzzle, resources: &Resources) -> Result<Option<Vec<Length>>> {
    if !puzzle.model().is_graded {
        return Ok(None);
    }
    let counts = Study::one(puzzle, &[Column::MinMoves, Column::ShortestSolutions], Engine::Auto, resources)?.counts;
    if counts.is_unsolvable() {
        return Ok(Some(Vec::new()));
    }
    Ok(counts.min_moves.zip(counts.shortest_solutions).map(|(moves, solutions)| vec![Length { moves, solutions }]))
}

/// A move into a board, from the board at some place among those of the move before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    target: Node,
    source_place: u32,
}

/// Plays all solutions at once. After each move it holds the boards that they stand on, and how many stand on each.
fn count_move_by_move(graph: &MoveGraph, max_moves: u64, resources: &Resources) -> Result<Vec<Length>> {
    let mut lengths = Vec::new();
    let mut memory_of_lengths = Reservation::new(resources);
    let mut boards = Buffer::collect([MoveGraph::START], resources)?;
    let mut paths = [CountSheet::of_start(resources)?];
    for moves in 0..=max_moves {
        resources.check_stop()?;
        let mut solutions = BigUint::ZERO;
        let mut arrivals = Buffer::new(resources);
        for (place, &node) in (0..).zip(boards.iter()) {
            if graph.is_goal(node) {
                solutions += CountSheet::paths_to(&paths, place);
            } else {
                let solvable = graph.successors(node).filter(|&next| graph.moves_left(next).is_some());
                arrivals.extend(solvable.map(|target| Arrival { target, source_place: place }))?;
            }
        }
        if solutions != BigUint::ZERO {
            memory_of_lengths.grow(2 * size_of::<Length>() + solutions.bits() as usize / 8)?;
            lengths.push(Length { moves, solutions });
        }
        if arrivals.is_empty() {
            break;
        }

        arrivals.sort_unstable();
        let by_board = || arrivals.chunk_by(|x, y| x.target == y.target);
        boards = Buffer::collect(by_board().map(|arrivals| arrivals[0].target), resources)?;
        let add_up = |_: &usize, _, rows: &mut SheetShare| {
            for (place, arrivals) in by_board().enumerate() {
                for arrival in arrivals {
                    rows.add(place, arrival.source_place);
                }
            }
        };
        paths = [CountSheet::fill(0, &[boards.len()], |&len| len, &paths, resources, add_up)?];
    }
    Ok(lengths)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::slow_solver::Slow;
    use crate::testing::{any_family_puzzle, any_forward_puzzle, resources, seeded};

    fn slow_lengths(slow: &Slow, max_moves: u64) -> Vec<Length> {
        slow.solutions_by_length(max_moves).into_iter().map(|(moves, solutions)| Length { moves, solutions }).collect()
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_lengths_agree_with_the_slow_solver(puzzle in prop_oneof![any_family_puzzle(), any_forward_puzzle()], max_moves in 0..12u64) {
            let (slow, resources) = (Slow::new(&puzzle), resources());
            let truth = match slow.counts().solutions {
                Some(Solutions::Infinite) => SolutionLengths::CanLoop,
                _ => SolutionLengths::Counted(slow_lengths(&slow, u64::MAX)),
            };
            prop_assert_eq!(SolutionLengths::of(&puzzle, u64::MAX, &resources).unwrap(), Some(truth));
            let short = SolutionLengths::up_to(&puzzle, Only::Solvable, max_moves, &resources).unwrap();
            prop_assert_eq!(short, slow_lengths(&slow, max_moves));
        }
    }

    #[test]
    fn counts_outgrow_a_machine_word() {
        let puzzle = Puzzle::row(2, 2, 1, "reversible".parse().unwrap()).unwrap();
        let lengths = SolutionLengths::up_to(&puzzle, Only::Solvable, 200, &resources()).unwrap();
        assert!(lengths.last().unwrap().solutions.bits() > 128);
        assert_eq!(lengths, slow_lengths(&Slow::new(&puzzle), 200));
    }
}
