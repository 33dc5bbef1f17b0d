//! The reader on arbitrary and on long text. `tests/fixtures/attempts.txt` has what people really write.

use proptest::prelude::*;

use super::*;
use crate::testing::{any_puzzle, seeded};

fn turns(text: &str, puzzle: &Puzzle, conventions: &Conventions) -> Result<Vec<Turn>, Unreadable> {
    let attempt = Attempt::new(&Written::Text(text.into()), puzzle, conventions);
    let reading = attempt.read()?;
    let others: usize = reading.others().iter().map(|(other, _)| other.turns().count()).sum();
    assert!(others <= 32 * text.len());
    Ok(reading.turns().collect())
}

/// A reader that went back over any of these for each repeat would take minutes.
#[test]
fn long_repeats_are_read_once() {
    let (puzzle, conventions) = (Puzzle::classic(1).unwrap(), Conventions::default());
    let repeats = ["((A,1,2) # ", "[ # ", "{a:", "{a:['", "[[A,0,1]] ", "A_B->_AB ", "1 2 3. ", "1 to ", "Answer: 1 "];
    for repeat in repeats {
        let text = repeat.repeat((1 << 19) / repeat.len()) + "\n]\nAnswer: 3 1 2";
        assert_eq!(turns(&text, &puzzle, &conventions), Ok([3, 1, 2].map(Turn::Source).to_vec()), "{repeat}");
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn no_text_makes_the_reader_panic(
        text in r#"\PC{0,30}|([\[\](){}'"’,;:=#/*|.\-_> \t\r\nABRß→🐸0-3]|\[\['R',|\{"from":|A_B|_AB|1 0 2\n|Answer|Step | to ){0,30}"#,
        puzzle in prop_oneof![any_puzzle(), Just(Puzzle::classic(1).unwrap())],
        notation in prop::option::weighted(0.2, prop::sample::select(vec![Notation::Boards, Notation::Cells, Notation::Pairs])),
        skips_walls: bool,
    ) {
        let conventions = Conventions { notation, skips_walls, ..Conventions::default() };
        let read = turns(&text, &puzzle, &conventions);
        prop_assert!(read.map_or_else(|cause| !cause.to_string().is_empty(), |turns| turns.len() <= text.len()));
    }
}
