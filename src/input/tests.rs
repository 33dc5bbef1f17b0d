//! The readers, on what people really write and on arbitrary text.

use proptest::prelude::*;

use super::*;
use crate::testing::{any_puzzle, seeded};
use crate::{Result, Rules};

fn read_board(typed: &str, symbols: &str) -> Result<TypedBoard> {
    TypedBoard::read(
        typed,
        Some(symbols).filter(|symbols| !symbols.is_empty()).map(|symbols| symbols.parse().unwrap()).as_ref(),
    )
}

#[test]
fn boards_are_read_as_people_type_them() {
    for (typed, symbols, meant) in [
        ("aa_b", "", "AA_B"),
        ("ＡＢ＿ＢＡ", "", "AB_BA"),
        ("AA B", "", "AA_B"),
        ("ABB ", "", "ABB_"),
        ("  AA _ BB ", "", "AA_BB"),
        ("A A   B", "", "AA_B"),
        ("A B", "", "A_B"),
        ("A,A, ,B,", "", "AA_B"),
        ("A\tA\t\tB", "", "AA_B"),
        ("B*A-B.", "", "B_A_B_"),
        ("ff..t", "", "AA__B"),
        ("WW B", "", "AA_B"),
        ("L L O R", "", "AA_B"),
        ("((_))", "", "AA_BB"),
        ("\"AA_BB\"", "", "AA_BB"),
        ("[\"red\", \"\", \"blue\", \"blue\"]", "", "A_BB"),
        ("(2, 0, -2, -2)", "", "A_BB"),
        ("[ 1  1  0 -1]", "", "AA_B"),
        ("➡️➡⬜⬅️", "", "AA_B"),
        ("['A' 'A' '_' 'B']", "", "AA_B"),
        ("TT_", "", "AA_"),
        ("-oxo", "xo-", "_BAB"),
        ("R B", "BR_", "B_A"),
        ("-1,0,1,-1", "1,-1,0", "B_AB"),
        ("aa#/a_b/#bb", "", "AA#/A_B/#BB"),
        ("A A\r\n_ B\r\n", "", "AA/_B"),
        ("AA / _B", "", "AA/_B"),
        ("[['A', 'A'], ['_', 'B']]", "", "AA/_B"),
        ("F\tF\tF\t. T\tT\tT", "", "AAA_BBB"),
        ("1, 1, 0 -1, -1", "", "AA_BB"),
        (r"///_\\\", "", "AAA_BBB"),
        (r"\ \ . / /", "", "AA_BB"),
        ("/,/,_,o", "", "AA_B"),
        (r"\/_/", r"/\_", "BA_A"),
        ("A,[A,_,B]", "", "AA_B"),
        ("(__)", "", "A__B"),
        ("|o|o| |x|", "", "AA_B"),
        ("┌─┬─┬─┐\n│t│ │f│\n└─┴─┴─┘", "", "A_B"),
        ("+---+---+\n| A | A |\n+---+---+\n|   | B |\n+---+---+", "", "AA/_B"),
        ("[L][ ][R][R]", "", "A_BB"),
        ("L;L;_;R", "", "AA_B"),
        ("TT|FF", "", "AA_BB"),
        ("||_O", "", "AA_B"),
        ("x x x\nx . o\no o o", "", "AAA/A_B/BBB"),
        ("[[1, 1, 2], [1, 0, 2], [1, 2, 2]]", "", "AAB/A_B/ABB"),
        ("GG#/G_Y/#YY", "", "AA#/A_B/#BB"),
        ("RB_RB", "", "AB_AB"),
        ("toad gap frog toad", "frog,toad,gap", "B_AB"),
        ("LLLERRR", "", "AAA_BBB"),
        ("EE00WW", "", "AA__BB"),
        ("TTXXFF", "", "AA__BB"),
        ("111 000", "", "AAA_BBB"),
        ("1,1,_,0", "", "AA_B"),
        ("[1, 1, 1, 0, 0, 0]", "", "AAA___"),
        ("1 1 0", "", "AA_"),
        ("0011", "", "__BB"),
        ("10101", "", "A_A_A"),
        ("1 1 #\n1 0 0", "", "AA#/A__"),
        ("P P Q\nP O Q\nP Q Q", "", "AAB/A_B/ABB"),
        (" 1 1 #\n 1 0 2\n # 2 2", "", "AA#/A_B/#BB"),
        ("BBBWWWE", "BWE", "AAABBB_"),
        ("[[5,5,9],[5,0,7],[9,7,7]]", "5,7,0,9", "AA#/A_B/#BB"),
        ("TTX/T.F/#FF", "TF.X", "AA#/A_B/#BB"),
        ("T F", "T,F,", "A_B"),
        ("<<_>>", "", "BB_AA"),
        ("→ . ← →", "", "A_BA"),
        ("<<<_", "", "BBB_"),
        ("red red _ blue", "", "AA_B"),
        ("hare gap fox fox", "", "A_BB"),
        ("AAB _ BBA", "", "AAB_BBA"),
        ("E,E,E,O,W,W", "", "AAA_BB"),
        ("++_--", "", "AA_BB"),
        ("  X X Y", "XY ", "_AAB"),
        ("G1 G2 G3 . Y1", "", "A1A2A3_B1"),
        ("x2 o1 - x1", "xo-", "A2B1_A1"),
        ("P1,P1,_,P2", "", "AA_B"),
    ] {
        assert_eq!(read_board(typed, symbols).unwrap().board.to_string(), meant, "{typed:?}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (typed, symbols, cause) in [
        ("  ", "", "empty"),
        ("AABB", "", "no gap"),
        ("TTFF", "", "no gap"),
        ("XO.OX", "", "not clear which symbol moves right"),
        ("TT/.F", "", "not clear which symbol moves right"),
        ("AA_BQB", "", "\"Q\" at position 5"),
        ("AAABBBX", "", "\"X\" at position 7"),
        ("TT.FQ", "TF.", "\"Q\" at position 5"),
        ("AB0AB", "", "no gap"),
        ("AAA,A_B,BBB", "", "/ between rows"),
        ("TT,_,FF", "", "\"TT\" holds several cells"),
        ("P,P,.Q,Q", "", "\".Q\" holds several cells"),
        ("red,red,. blue,blue", "", "holds several cells"),
        ("XO/O.", "", "not clear which symbol moves right"),
        ("AA/_BB", "", "row 2 (_BB) has 3 cells"),
        ("BBBWWWE", "", "not clear which symbol moves right"),
        ("E B W", "", "not clear which symbol moves right"),
        ("RRGGX", "", "not clear which symbol moves right"),
        ("[1, 2, 0, 0, 0]", "", "not clear which symbol moves right"),
        ("112/122/200", "", "not clear which symbol moves right"),
        ("xx..--", "", "not clear which symbol moves right"),
        ("0 0 1 2 2", "", "not clear which symbol moves right"),
        ("x x __ o o", "", "one wide gap or several"),
        (" L L L   R", "", "a gap or padding"),
        ("_123456", "", "\"3\" at position 4"),
    ] {
        let message = read_board(typed, symbols).unwrap_err().to_string();
        assert!(message.contains(cause), "{typed:?}: {message}");
    }
}

#[test]
fn inference_is_remarked_on_and_carries_over_to_the_goal() {
    assert_eq!(read_board("a_b", "").unwrap().remark, None);
    let start = read_board("TT.F", "").unwrap();
    assert!(start.remark.as_ref().unwrap().contains("as AA_B (T moves right"));
    assert_eq!(
        ["F.TT", "B_AA"].map(|goal| TypedBoard::read_related(goal, start.symbols.as_ref()).unwrap().to_string()),
        ["B_AA", "B_AA"]
    );
    assert!(TypedBoard::read_related("F.TT", None).is_err());
}

fn puzzles_of(text: &str) -> Result<Vec<crate::Puzzle>> {
    List::read(text, &Defaults::default())?.entries.iter().map(ListedPuzzle::puzzle).collect()
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let clean = puzzles_of("name,start,goal,rules\none,A_B,,\ntwo,AA_B,BA_A,any-colour\n").unwrap();
    assert_eq!((clean.len(), clean[1].rules(), clean[1].goal().to_string()), (2, Rules::ANY_COLOUR, "BA_A".into()));
    for saved in [
        "Name;Start;Goal;Rules\r\none;A_B;;\r\n;;;\r\ntwo;AA_B;BA_A;Any Colour\r\n",
        "My puzzles, week 3\n\nNAME\tSTART\tGOAL\tRULES\none\ta_b\n\ntwo\taa_b\tba_a\tany-colour",
        "name,start,goal,rules,source\none,A_B,,,\"page 3,\n\"\"Frogs\"\", in full\n\"\ntwo,AA_B,BA_A,any-colour,\"a\nb\"",
        "sep=;\rrules;name;start;goal\r;one;A_B\rany-colour;two;AA_B;BA_A\r",
        ",,,,\n,name, start, goal, jump-over,\n,one, A B, , \n,\"two\", \"AA_B\", BA_A, any,\n",
    ] {
        assert_eq!(puzzles_of(saved).unwrap(), clean, "{saved:?}");
    }
}

#[test]
fn a_list_takes_whole_numbers_with_the_decimals_of_a_spreadsheet() {
    let with_n = |n| puzzles_of(&format!("name;n\nx;{n}\n"));
    for n in ["2", "2.0", "2.00", "2,0", "2,00"] {
        assert_eq!(with_n(n).unwrap()[0].start().to_string(), "AA_BB", "{n}");
    }
    for n in ["2.000", "2,000", "2.5", "2,01"] {
        assert!(with_n(n).unwrap_err().to_string().contains("not a whole number"), "{n}");
    }
}

#[test]
fn a_bad_list_is_refused_with_its_line_and_cause() {
    for (text, cause) in [
        ("title\r\n\r\nname,start\r\n\r\nok,A_B\r\n\r\nbad,AB\r\n", "line 7: cannot read \"AB\": the board has no gap"),
        ("name,start\nx,A,_,B\n", "line 2: the row has 4 fields"),
        ("name,start,rules\nx,A_B,chess\n", "line 2: rules cannot be \"chess\""),
        ("name,start\nx,\n", "line 2: no puzzle is given"),
        ("name,start,start\nx,A_B,A_B\n", "line 1: the column start appears twice"),
        ("\nx,A_B\n", "line 2 is \"x,A_B\""),
        ("name,start,notes\nx,A_B,\"5 inch\ny,A_B,\n", "line 2: a quote"),
        ("name,start,notes\nx,A_B,\"open\ny,A_B,\nz,A_B,\"shut\"\n", "line 2: a quote"),
        ("name;start;notes\nw;A_B;\nx;A_B;\"open\ny;TT.F;5 inch\"\n", "line 3: a quote"),
        ("name,start\n\"x,A_B\n\"y\",AA_B\n", "line 2: a quote"),
        ("name,start\n", "no puzzle"),
    ] {
        let message = puzzles_of(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_board_is_read_back_from_its_text(puzzle in any_puzzle()) {
        prop_assert_eq!(&puzzle.start().to_string().parse::<crate::Board>().unwrap(), puzzle.start());
    }

    /// What is read must be sound, and what is refused must say why.
    #[test]
    fn no_text_makes_a_reader_panic(text in r#"\PC{0,30}|([\[\](){}'"’,;:=#/*.\-_ \t\r\nABRß🐸0-9]|name,start\n|\[\['R',|\{"moves":){0,24}"#) {
        let symbols = text.parse::<Symbols>().ok();
        match TypedBoard::read(&text, symbols.as_ref()) {
            Ok(typed) => prop_assert_eq!(typed.board.cells().len(), typed.board.width() * typed.board.height()),
            Err(error) => prop_assert!(error.to_string().starts_with("cannot read")),
        }
        prop_assert!(List::read(&text, &Defaults::default()).map_or(true, |list| !list.entries.is_empty()));
        let (mut records, keys) = (Records::new(text.as_bytes()), LineKeys::new(None, Vec::new()));
        while let Some((number, record)) = records.next(&mut |_| Ok(())).unwrap() {
            _ = record.and_then(|bytes| Line::parse(bytes, &keys)?.attempt());
            prop_assert!(number <= text.lines().count() + 1);
        }
    }
}
