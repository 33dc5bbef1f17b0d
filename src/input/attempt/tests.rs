//! The reader on arbitrary and on long text. `tests/fixtures/attempts.txt` has what people really write, and the
//! benchmark `reading` shows that the time is linear.

use proptest::prelude::*;

use super::*;
use crate::Piece;
use crate::testing::{any_puzzle, seeded};

const ANY_TEXT: &str = r#"\PC{0,30}|([\[\](){}'"’,;:=#/*|.\-_> \t\r\nABRß→🐸0-3]|\[\['R',|\{"from":|A_B|_AB|1 0 2\n|Answer|Step | to ){0,30}"#;

fn turns(text: &str, puzzle: &Puzzle, conventions: &Conventions) -> Result<Vec<Turn>, Unreadable> {
    Ok(find_moves(text, puzzle, conventions)?.turns)
}

/// Each repeat begins a move or a list, and most never end.
#[test]
fn an_answer_is_found_after_long_repeats() {
    let (puzzle, conventions) = (Puzzle::classic(1).unwrap(), Conventions::default());
    let repeats = [
        "((A,1,2) # ",
        "[] # ",
        "{a:",
        "{a:'",
        "[[A,0,1]] ",
        "A_B->_AB ",
        "1 2 3. ",
        "1 to ",
        "Answer: 1 ",
        "(slide_a cell1 ",
    ];
    for repeat in repeats {
        let text = repeat.repeat(20_000 / repeat.len()) + "\nAnswer: 3 1 2";
        assert_eq!(turns(&text, &puzzle, &conventions), Ok([3, 1, 2].map(Turn::Source).to_vec()), "{repeat}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_last_marked_answer_counts_whatever_stands_before_it(text in ANY_TEXT, puzzle in any_puzzle(), skips_walls: bool) {
        let conventions = Conventions { skips_walls, ..Conventions::default() };
        let with_an_answer = format!("{text}\n{}\n\nAnswer: 71→72, 73→71", "]".repeat(60));
        let answer = [(71, 72), (73, 71)].map(|(from, to)| Turn::Between { piece: None, from, to });
        prop_assert_eq!(turns(&with_an_answer, &puzzle, &conventions), Ok(answer.to_vec()));
    }

    #[test]
    fn no_part_of_a_plan_is_taken_for_a_board(
        puzzle in any_puzzle(),
        moves in prop::collection::vec((any::<bool>(), 0..12, 0..12, any::<bool>()), 1..8),
    ) {
        // A lone cell has no moves, and any letter may be its board.
        prop_assume!(puzzle.start().cells().len() > 1);
        let (mut plan, mut expected) = (String::new(), Vec::new());
        for (is_a, from, to, is_a_jump) in moves {
            let side = if is_a { Piece::A } else { Piece::B };
            let (name, jumped) = if is_a_jump { ("jump2", " cell1") } else { ("slide", "") };
            plan += &format!("({name}_{side} cell{from} cell{to}{jumped} piece_{side}1)\n");
            expected.push(Turn::Between { piece: Some(side), from, to });
        }
        prop_assert_eq!(turns(&plan, &puzzle, &Conventions::default()), Ok(expected));
    }

    #[test]
    fn reasoning_changes_nothing(
        (reasoning, text) in (ANY_TEXT, ANY_TEXT),
        notation in prop::option::weighted(0.2, prop::sample::select(vec![Notation::Boards, Notation::Cells, Notation::Pairs])),
    ) {
        let (puzzle, conventions) = (Puzzle::classic(1).unwrap(), Conventions { notation, ..Conventions::default() });
        let after = |reasoning: &str| turns(&format!("<think>{reasoning}</think>{text}"), &puzzle, &conventions);
        prop_assert_eq!(after(&reasoning), after(""));
    }
}
