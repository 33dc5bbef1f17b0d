use super::Construction::{Ball, Diamond};
use super::*;
use crate::testing::resources;

fn grid(rows: usize, columns: usize) -> Puzzle {
    Puzzle::grid(rows, columns, None, Rules::CLASSIC).unwrap()
}

/// Plays the moves by rules that are written again here, and returns their number.
fn replay(rows: usize, columns: usize, moves: impl Iterator<Item = Move>) -> u64 {
    let side = rows * columns / 2;
    let mut board = [vec![b'A'; side], vec![b'_'], vec![b'B'; side]].concat();
    let goal: Vec<u8> = board.iter().rev().copied().collect();
    let mut played = 0;
    for step @ Move { from, to, piece } in moves {
        let (first, last) = (from.min(to), from.max(to));
        let stride = if first / columns == last / columns { 1 } else { columns };
        let is_legal = match (piece, from < to) {
            (Piece::A, true) => spells(&board, first, last, stride, [b"A_", b"AB_"]),
            (Piece::B, false) => spells(&board, first, last, stride, [b"_B", b"_AB"]),
            _ => false,
        };
        assert!(is_legal, "move {played} on {rows}×{columns} is {step:?}");
        board.swap(from, to);
        played += 1;
    }
    assert!(board == goal, "{rows}×{columns} is not solved");
    played
}

/// Whether the cells from `first` to `last` make one of the words.
fn spells(board: &[u8], first: usize, last: usize, stride: usize, words: [&[u8]; 2]) -> bool {
    let cells = board[first..=last].iter().step_by(stride);
    (last - first).is_multiple_of(stride) && words.iter().any(|word| cells.clone().eq(*word))
}

fn assert_solves(construction: Construction, rows: usize, columns: usize) {
    let solution = construction.on(&grid(rows, columns)).unwrap();
    assert_eq!(replay(rows, columns, solution.moves()), solution.length(), "{construction:?} on {rows}×{columns}");
}

fn length(construction: Construction, rows: usize, columns: usize) -> u64 {
    construction.on(&grid(rows, columns)).unwrap().length()
}

#[test]
fn balls_construction_solves_every_odd_grid_in_its_length() {
    for rows in (1..=15).step_by(2) {
        for columns in (1..=15).step_by(2) {
            assert_solves(Ball, rows, columns);
        }
    }
}

#[test]
fn the_diamond_solves_tall_square_and_wide_grids_in_its_length() {
    for rows in (7..=31).step_by(2) {
        for columns in (5..=51).step_by(2) {
            assert_solves(Diamond, rows, columns);
        }
    }
    for (rows, columns) in [(5, 5), (5, 7), (101, 101), (7, 501), (41, 203), (501, 7)] {
        assert_solves(Diamond, rows, columns);
    }
}

#[test]
#[ignore = "it replays 250 million moves"]
fn the_diamond_solves_the_largest_square() {
    assert_solves(Diamond, 999, 999);
}

#[test]
fn squares_take_the_known_lengths() {
    let sides = [5, 7, 9, 11, 13, 15, 17];
    assert_eq!(sides.map(|side| length(Ball, side, side)), [48, 120, 240, 420, 672, 1008, 1440]);
    assert_eq!(sides.map(|side| length(Diamond, side, side)), [48, 119, 237, 414, 662, 993, 1419]);
}

#[test]
fn each_two_columns_of_a_wide_grid_save_as_much_again() {
    let savings = |rows| [13, 15, 17, 19].map(|columns| length(Ball, rows, columns) - length(Diamond, rows, columns));
    assert_eq!([7, 9, 11].map(savings), [[3, 3, 3, 3], [7, 8, 9, 10], [10, 12, 14, 16]]);
}

#[test]
fn on_one_row_balls_construction_is_the_classic_solution() {
    let row = Puzzle::classic(6).unwrap();
    let classic: Vec<_> = crate::solve(&row, &resources()).unwrap().unwrap().collect();
    assert_eq!(Ball.on(&row).unwrap().moves().collect::<Vec<_>>(), classic);
}

#[test]
fn the_best_construction_is_the_shortest_that_applies() {
    let best = |(rows, columns)| Construction::best(&grid(rows, columns)).map(Constructed::length);
    assert_eq!([(1, 7), (3, 3), (4, 4), (5, 9), (9, 9)].map(best), [Some(15), Some(12), None, Some(96), Some(237)]);
    assert_eq!(best((1, 999_999)), Some(499_999 * 500_001));
}

#[test]
fn the_column_of_balls_moves_is_for_grids_of_several_rows_and_columns() {
    let moves = |(rows, columns)| balls_moves(&grid(rows, columns));
    assert_eq!(
        [(3, 3), (3, 5), (5, 3), (4, 4), (1, 5), (5, 1)].map(moves),
        [Some(12), Some(23), Some(27), None, None, None]
    );
}

#[test]
fn a_refusal_gives_its_reason() {
    let typed = |start: &str, goal: Option<&str>| {
        Puzzle::new(start.parse().unwrap(), goal.map(|goal| goal.parse().unwrap()), Rules::CLASSIC).unwrap()
    };
    let any_colour = Rules::new(&[1, 2], crate::JumpOver::Any, crate::Backward::None).unwrap();
    let cases = [
        (Ball, Puzzle::grid(5, 5, None, any_colour).unwrap(), Inapplicable::OtherRules),
        (Ball, grid(5, 5).numbered(), Inapplicable::Wider("numbered pieces")),
        (Ball, grid(4, 4), Inapplicable::SeveralGaps(2)),
        (Ball, typed("AA_BBB", None), Inapplicable::OtherBoard),
        (Ball, typed("AAB/A_B/ABB", None), Inapplicable::OtherBoard),
        (Ball, typed("#AA/A_B/BB#", None), Inapplicable::OtherBoard),
        (Ball, typed("AA_BB", Some("BA_BA")), Inapplicable::OtherBoard),
        (Diamond, grid(3, 9), Inapplicable::TooSmall { rows: 3, columns: 9 }),
        (Diamond, grid(9, 3), Inapplicable::TooSmall { rows: 9, columns: 3 }),
        (Diamond, grid(5, 9), Inapplicable::TooFlat { columns: 9 }),
    ];
    for (construction, puzzle, reason) in cases {
        assert_eq!(construction.on(&puzzle).unwrap_err(), reason, "{}", puzzle.name());
    }
}
