//! Play that rests on the guided search or on a proof, at sizes where no graph could be stored.

use super::prospects::{Effort, Prospects};
use super::row_walker::RowWalker;
use super::*;
use crate::engine::Extent;
use crate::engine::RowProof;
use crate::testing::resources;
use crate::testing::slow_solver::{Slow, replay};
use crate::{Board, Move, Puzzle, Rules};

fn ends(moves: impl Iterator<Item = Move>) -> Vec<(usize, usize)> {
    moves.map(|step| (step.from, step.to)).collect()
}

#[test]
fn a_walker_knows_the_safe_moves_of_every_solvable_board() {
    for rules in ["any-colour", "distances=1+2+3", "distances=1+2+3:jump-over=any"].map(|rules| rules.parse().unwrap())
    {
        let proof = RowProof::of(Puzzle::row(40, 40, 1, rules).unwrap().plain_grid().unwrap(), &resources())
            .unwrap()
            .unwrap()
            .proof;
        let puzzle = Puzzle::row(5, 4, 1, rules).unwrap();
        let (slow, mut walker) = (Slow::new(&puzzle), RowWalker::new(proof, puzzle.start()));
        let safe_on = |board: &str| -> Vec<_> {
            slow.moves[board]
                .iter()
                .filter(|(_, next)| slow.moves_left.contains_key(next))
                .map(|&(ends, _)| ends)
                .collect()
        };
        for text in slow.moves_left.keys() {
            let board: Board = text.parse().unwrap();
            walker.restart(&board);
            assert_eq!(ends(walker.safe_moves().into_iter()), safe_on(text), "{text} under {rules}");
            if let Some(&step) = walker.safe_moves().last() {
                walker.play(step);
                assert_eq!(ends(walker.safe_moves().into_iter()), safe_on(&board.after(step).to_string()));
            }
        }
    }
}

#[test]
fn a_row_with_a_proof_is_solved_and_judged_at_any_size() {
    let (puzzle, resources) = (Puzzle::row(149, 149, 1, Rules::ANY_COLOUR).unwrap(), resources());
    let moves: Vec<_> = solve(&puzzle, &resources).unwrap().unwrap().collect();
    assert_eq!(moves, solve(&Puzzle::classic(149).unwrap(), &resources).unwrap().unwrap().collect::<Vec<_>>());

    let distances = Prospects::of(&puzzle, Effort::Full, &resources).unwrap();
    let jumped_own_colour = puzzle.rules().play(puzzle.start(), 147, 149).unwrap();
    let left = [&puzzle.start().after(moves[0]), &jumped_own_colour]
        .map(|board| distances.moves_left(board, &resources).unwrap());
    assert_eq!(left, [Some(149 * 151 - 1), None]);
}

#[test]
fn where_solutions_differ_in_length_a_wide_row_still_gets_a_quick_one() {
    let puzzle = Puzzle::row(70, 70, 1, "distances=1+2+3:jump-over=any".parse().unwrap()).unwrap();
    let solution = Solution::within(Extent::Short, &puzzle, None, &resources()).unwrap().unwrap();
    let (at_least, moves) = (solution.at_least.unwrap(), ends(solution));
    assert!(replay(&puzzle, &moves) == Some(puzzle.goal().to_string()) && at_least < moves.len() as u64);
}

#[test]
fn a_grid_too_large_for_one_table_is_asked_about_board_by_board() {
    let (puzzle, resources) = (Puzzle::grid(7, 7, None, Rules::CLASSIC).unwrap(), resources());
    let known: Vec<(char, usize, usize)> =
        serde_json::from_str(include_str!("../../data/grid-7x7-solution.json")).unwrap();
    let known: Vec<_> = known.into_iter().map(|(_, from, to)| (from, to)).collect();
    assert_eq!((known.len(), replay(&puzzle, &known)), (117, Some(puzzle.goal().to_string())));

    let distances = Prospects::of(&puzzle, Effort::Full, &resources).unwrap();
    let after = |moves: usize| replay(&puzzle, &known[..moves]).unwrap().parse::<Board>().unwrap();
    assert_eq!(distances.moves_left(&after(80), &resources).unwrap(), Some(37));
    assert!(distances.leads_to_goal(&after(60), &resources).unwrap());
    // Six slides of A take the gap to a corner that no piece can enter.
    let jammed: Board = "_AAAAAA/AAAAAAA/AAAAAAA/AAAABBB/BBBBBBB/BBBBBBB/BBBBBBB".parse().unwrap();
    assert!(!distances.leads_to_goal(&jammed, &resources).unwrap());
}
