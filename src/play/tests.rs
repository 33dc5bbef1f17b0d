//! Solutions, traces and verdicts against the slow solver.

use proptest::prelude::*;

use super::*;
use crate::engine::Extent;
use crate::puzzle::Cell;
use crate::testing::slow_solver::Slow;
use crate::testing::{any_family_puzzle, any_puzzle, resources, seeded};
use crate::{Puzzle, Rules, Solutions};

/// The first `limit` solutions that `solve --all` would print.
fn all_solutions(puzzle: &Puzzle, limit: usize) -> Vec<Vec<(usize, usize)>> {
    let Some(mut solution) = Solution::within(Extent::All, puzzle, None, &resources()).unwrap() else {
        return Vec::new();
    };
    let mut found = Vec::new();
    while found.is_empty() || (found.len() < limit && solution.turn_to_next()) {
        found.push(solution.by_ref().map(|step| (step.from, step.to)).collect());
    }
    found
}

#[test]
fn the_construction_finds_exactly_the_solutions_of_a_search() {
    let small = (0..=7).flat_map(|a| (0..=7).map(move |b| (a, b)));
    for (a, b) in small.chain([(1, 14), (14, 1), (0, 30), (30, 0), (2, 25), (19, 3)]) {
        let puzzle = Puzzle::row(a, b, 1, Rules::CLASSIC).unwrap();
        assert_eq!(all_solutions(&puzzle, usize::MAX), Slow::new(&puzzle).solutions(false, usize::MAX), "({a}, {b})");
    }
}

#[test]
fn a_wide_row_is_judged_without_a_graph() {
    let (puzzle, no_memory) = (Puzzle::row(500, 470, 1, Rules::CLASSIC).unwrap(), crate::Resources::with_max_memory(0));
    let mut steps: Vec<_> =
        solve(&puzzle, &no_memory).unwrap().unwrap().map(|step| (step.from + 1).to_string()).collect();
    let judge = |steps: &[String]| Judge::new(&no_memory).check(&puzzle, &steps.join(" ")).unwrap();
    assert_eq!((steps.len(), judge(&steps).verdict), (235_970, Verdict::Solved));
    assert_eq!(judge(&steps[..100_000]).moves_left, Some(135_970));
    steps[2] = "501".into();
    assert_eq!(judge(&steps[..3]).first_fatal.map(|(number, _)| number), Some(3));
}

#[test]
fn a_trace_with_backward_moves_visits_every_path_without_a_loop() {
    // The six boards form a ring, which leaves two ways to the goal, each with two boards to go back from.
    let puzzle = Puzzle::row(1, 1, 1, Rules::REVERSIBLE).unwrap();
    let (mut trace, mut marks) = (Trace::new(&puzzle, None), Vec::new());
    while let Some(step) = trace.next_node() {
        marks.push(step.leaf);
    }
    let count = |mark| marks.iter().filter(|&&other| other == Some(mark)).count();
    assert_eq!((marks.len(), count(Leaf::Solution), count(Leaf::Repeat)), (11, 2, 4));
}

fn any_game() -> impl Strategy<Value = Puzzle> {
    prop_oneof![3 => any_puzzle(), 1 => (0..6usize, 0..6usize).prop_map(|(a, b)| Puzzle::row(a, b, 1, Rules::CLASSIC).unwrap())]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn solutions_come_in_dictionary_order(puzzle in prop_oneof![any_game(), any_family_puzzle()]) {
        let slow = Slow::by_cost(&puzzle);
        let first = solve(&puzzle, &resources()).unwrap().map(|moves| moves.map(|step| (step.from, step.to)).collect());
        prop_assert_eq!(first, slow.solutions(true, 1).pop());
        let is_infinite = slow.counts().solutions == Some(Solutions::Infinite);
        prop_assert_eq!(all_solutions(&puzzle, 50), slow.solutions(is_infinite, 50));
    }

    #[cfg(feature = "cli")]
    fn check_accepts_what_solve_prints(
        puzzle in any_game(),
        symbols in prop::sample::select(vec![
            "AB_", "BA.", "tf.", "><-", "WB ", "120", "123", "012", "1,-1,0", "🐸🐢⬜", "frog,toad,gap", "/\\_", "()_",
            "+-0", "|o.", "LRX", "→←·",
        ]),
    ) {
        use crate::input::{Conventions, Stencil};
        use crate::output::solution::{write_boards, write_cells, write_framed_boards, write_json};
        let (resources, start, symbols) = (resources(), puzzle.start(), symbols.parse().unwrap());
        let Some(solution) = solve(&puzzle, &resources).unwrap() else { return Ok(()) };
        let moves: Vec<_> = solution.collect();
        let [mut typed, mut boards, mut json, mut cells] = [(); 4].map(|()| Vec::new());
        write_framed_boards(&mut typed, &Stencil::new(start, None, Some(&symbols)), start, moves.iter().copied()).unwrap();
        write_boards(&mut boards, start, moves.iter().copied()).unwrap();
        write_json(&mut json, moves.iter().copied()).unwrap();
        write_cells(&mut cells, moves.iter().copied()).unwrap();
        // With several gaps a source cell may not determine its move.
        let cells = (start.count(Cell::Gap) == 1).then_some((cells, None));
        for (text, symbols) in [(typed, Some(symbols)), (boards, None), (json, None)].into_iter().chain(cells) {
            let (text, conventions) = (String::from_utf8(text).unwrap(), Conventions { symbols, ..Default::default() });
            let judged = Judge::new(&resources).judge(&puzzle, &text, &conventions).unwrap();
            prop_assert_eq!((judged.verdict, judged.moves_played), (Verdict::Solved, Some(moves.len())), "{:?}: {:?}", text, judged.reason);
        }
    }

    #[test]
    fn a_side_that_must_move_first_makes_its_best_opening(puzzle in prop_oneof![any_game(), any_family_puzzle()]) {
        let slow = Slow::by_cost(&puzzle);
        for side in [crate::Piece::A, crate::Piece::B].into_iter().filter(|_| !puzzle.is_goal(puzzle.start())) {
            let openings = slow.moves[&puzzle.start().to_string()].iter();
            let own = openings.filter(|((from, _), _)| puzzle.start().cells()[*from] == side.cell());
            let best = own.filter_map(|(step, next)| Some((slow.length(*step) + slow.moves_left.get(next)?, *step))).min();
            let found = Solution::within(Extent::Shortest, &puzzle, Some(side), &resources()).unwrap().map(|mut moves| {
                let opening = moves.next().unwrap();
                ([opening].into_iter().chain(moves).map(|step| slow.length((step.from, step.to))).sum(), (opening.from, opening.to))
            });
            prop_assert_eq!(found, best);
        }
    }

    #[test]
    fn a_random_game_is_judged_as_the_slow_solver_would(
        puzzle in any_game(),
        choices in prop::collection::vec(0..100usize, 0..20),
        last in (-2..11i64, -2..11i64, any::<bool>()),
    ) {
        use crate::puzzle::Piece::{A, B};
        let (slow, resources) = (Slow::new(&puzzle), resources());
        let piece_on = |board: &str, cell: usize| if board.replace('/', "").as_bytes()[cell] == b'A' { A } else { B };
        let (mut boards, mut steps) = (vec![puzzle.start().to_string()], Vec::new());
        for choice in choices {
            let board = &boards[steps.len()];
            let Some(((from, to), next)) = slow.moves[board].get(choice % slow.moves[board].len().max(1)) else { break };
            steps.push(format!("[{}, {from}, {to}]", piece_on(board, *from)));
            boards.push(next.clone());
        }
        // Any triple at all comes last, and is legal only if the slow solver knows it.
        let (from, to, piece) = (last.0, last.1, if last.2 { A } else { B });
        let board = &boards[steps.len()];
        let known = slow.moves[board].iter().find(|((f, t), _)| (*f as i64, *t as i64) == (from, to) && piece_on(board, *f) == piece);
        boards.extend(known.map(|(_, next)| next.clone()));
        steps.push(format!("[{piece}, {from}, {to}]"));

        let conventions = crate::input::Conventions { first_cell: Some(0), ..Default::default() };
        let written = format!("[{}]", steps.join(", "));
        let judged = Judge::new(&resources).judge(&puzzle, &written, &conventions).unwrap();
        let end = boards.last().unwrap();
        prop_assert_eq!(judged.first_illegal, known.is_none().then_some(steps.len()));
        prop_assert_eq!(&judged.board.unwrap().to_string(), end);
        prop_assert_eq!(judged.moves_left, slow.moves_left.get(end).copied());
        let first_lost = boards.iter().position(|board| !slow.moves_left.contains_key(board));
        prop_assert_eq!(judged.first_fatal.map(|(number, _)| number), first_lost.filter(|&moves| moves > 0));
    }

    #[test]
    fn any_classic_position_has_the_moves_left_that_a_search_finds(pieces in "[AB]{0,10}", gap in 0..11usize) {
        let (left, right) = pieces.split_at(gap.min(pieces.len()));
        let board: crate::Board = format!("{left}_{right}").parse().unwrap();
        let goal = crate::Board::row(board.sides().0, board.sides().1, 1).unwrap().reversed();
        let (puzzle, resources) = (Puzzle::new(board, Some(goal), Rules::CLASSIC).unwrap(), resources());
        let judged = Judge::new(&resources).check(&puzzle, "").unwrap();
        prop_assert_eq!(judged.moves_left, Slow::new(&puzzle).counts().min_moves);
    }
}
