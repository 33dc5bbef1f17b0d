//! However a solution is written, the judge never fails it, and which list it reads does not depend on which is right.

use frogswap::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

/// The letters in braces stand for the source and the target from 1, the same from 0, the colour and the board.
const MOVES: &[&str] = &[
    "{f}",
    "{f}-{t}",
    "{f} to {t}",
    "{f} → {t}",
    "({f}, {t})",
    "{f0}->{t0}",
    "['{c}', {f0}, {t0}]",
    "({c}, {f0}, {t0})",
    "Move the piece at {f} to {t}",
    "{f}→{t}: {b}",
    "move({f}, {t})",
    "{\"from\": {f}, \"to\": {t}}",
    "{b}",
];
const LABELS: &[&str] = &["", "", "- ", "{i}. ", "{i}) ", "Step {i}: ", "**Move {i}:** ", "{i} - ", "Zug {i}: "];
const SEPARATORS: &[&str] = &["\n", "\n", "\n\n", ", ", "; ", ",\n"];
const HEADINGS: &[&str] =
    &["\n\nPhase {i}: ", "\n**Moves {i}-{n}:** ", "\nSteps {i} to {n}:\n", "\nmoves += ", " y por fin ", "\nNext:\n"];
const OPENINGS: &[&str] =
    &["", "", "Answer:\n", "Solution:\n", "{n}\n", "Toads sit on 1-3.\n", "A first try, 1 2 3 4, goes nowhere.\n"];
const CLOSINGS: &[&str] = &[
    "",
    "\nThis takes {n} moves.",
    "\n{n}",
    "\n\nFor N = 1, 2, 3, 4 the answer is 3, 8, 15, 24.",
    "\n\nFormat: [['R', 0, 1], ['B', 2, 0]]",
    "\nAvoid 2-3, 1-2 at the start.",
];

/// What is done to a list, at one of its items.
#[derive(Clone, Debug)]
enum Mishap {
    Wrapped(usize),
    Split(&'static str),
    Damaged,
    Surrounded(&'static str, &'static str),
}

fn any_mishap() -> impl Strategy<Value = Mishap> {
    prop_oneof![
        (16..70usize).prop_map(Mishap::Wrapped),
        select(HEADINGS).prop_map(Mishap::Split),
        Just(Mishap::Damaged),
        (select(OPENINGS), select(CLOSINGS)).prop_map(|(opening, closing)| Mishap::Surrounded(opening, closing)),
    ]
}

/// A solution, with one item for each move. If it has a `slip`, that move and the next have changed places.
fn items(puzzle: &Puzzle, form: &str, slip: Option<usize>) -> Vec<String> {
    let (mut board, mut moves) = (puzzle.start().clone(), Vec::new());
    for step in solve(puzzle, &Resources::with_max_memory(1 << 26)).unwrap().unwrap() {
        board = puzzle.rules().play(&board, step.from, step.to).unwrap();
        moves.push((step, board.to_string()));
    }
    if let Some(slip) = slip {
        moves.swap(slip, slip + 1);
    }
    let written = |((step, board), number): ((Move, String), usize)| {
        let numbers =
            [("{f}", step.from + 1), ("{t}", step.to + 1), ("{f0}", step.from), ("{t0}", step.to), ("{i}", number)];
        let text = form.replace("{c}", &step.piece.to_string()).replace("{b}", &board);
        numbers.iter().fold(text, |text, (name, value)| text.replace(name, &value.to_string()))
    };
    moves.into_iter().zip(1..).map(written).collect()
}

/// `1 - 3` may be a step and its cell, or a source and a target.
fn is_a_pair(label: &str, form: &str) -> bool {
    (label, form) == ("{i} - ", "{f}")
}

fn verdict(puzzle: &Puzzle, text: &str) -> Verdict {
    Judge::new(&Resources::with_max_memory(1 << 26)).without_search().check(puzzle, text).unwrap().verdict
}

fn wrapped(text: &str, width: usize) -> String {
    let mut lines = String::new();
    for word in text.split_inclusive(' ') {
        if lines.len() - lines.rfind('\n').unwrap_or(0) + word.len() > width && lines.pop().is_some() {
            lines.push('\n');
        }
        lines.push_str(word);
    }
    lines
}

#[test]
fn a_solution_with_a_line_for_each_move_is_read() {
    let puzzle = Puzzle::classic(3).unwrap();
    for form in MOVES {
        for label in LABELS.iter().filter(|label| !is_a_pair(label, form)) {
            for separator in ["\n", "\n\n", ",\n"] {
                let text = items(&puzzle, &format!("{label}{form}"), None).join(separator);
                assert_eq!(verdict(&puzzle, &text), Verdict::Solved, "{text}");
            }
        }
    }
}

/// Texts with a place for one list or for two, and the list that counts. If none does, the text is unreadable.
const FRAMES: &[(&str, Option<usize>)] = &[
    ("{0}", Some(0)),
    ("This should do it:\n\n{0}\n\nI am sure.", Some(0)),
    ("<think>{0}</think>\n{1}", Some(1)),
    ("{0}\n<think>{1}</think>", Some(0)),
    ("<think>{0}</think>\nI cannot find a way.", None),
    ("Option 1:\n{0}\n\nOption 2:\n{1}", None),
    ("{0}\n\nOr perhaps this:\n\n{1}", None),
    ("{0}\n\nFinal answer:\n{1}", Some(1)),
    ("Answer:\n{0}\n\nNo.\n\nAnswer:\n{1}", Some(1)),
    ("Answer:\n{0}\n\nWait, take this:\n{1}", None),
    ("{0}\n...", None),
    ("{0}\n\n```python\nmoves = []\nfor step in range(1, 9): print(step)\n```", Some(0)),
];

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn exchanging_a_right_list_for_a_wrong_one_never_changes_which_is_chosen(
        n in 2..5usize,
        (form, label, separator) in (select(MOVES), select(LABELS), select(&["\n", ",\n"][..])),
        ((frame, chosen), slip) in (select(FRAMES), any::<Index>()),
    ) {
        prop_assume!(!is_a_pair(label, form));
        let puzzle = Puzzle::classic(n).unwrap();
        let written = |slip| items(&puzzle, &format!("{label}{form}"), slip).join(separator);
        let (right, wrong) = (written(None), written(Some(slip.index(n * (n + 2) - 1))));
        for (place_of_the_right, [first, second]) in [[&right, &wrong], [&wrong, &right]].into_iter().enumerate() {
            let text = frame.replace("{0}", first).replace("{1}", second);
            let expected = match chosen {
                Some(place) if place == place_of_the_right => Verdict::Solved,
                Some(_) => Verdict::Illegal,
                None => Verdict::Unreadable,
            };
            prop_assert_eq!(verdict(&puzzle, &text), expected, "{}", text);
        }
    }

    #[test]
    fn a_solution_that_has_met_a_mishap_is_not_failed(
        n in 2..6usize,
        (form, label, separator) in (select(MOVES), select(LABELS), select(SEPARATORS)),
        (mishap, place) in (any_mishap(), any::<Index>()),
    ) {
        // Among plain cells, nothing tells a count from one more cell.
        let has_a_count = matches!(mishap, Mishap::Surrounded("{n}\n", _) | Mishap::Surrounded(_, "\n{n}"));
        prop_assume!(!(has_a_count && form == "{f}" && !label.contains("{i}")));
        let puzzle = Puzzle::classic(n).unwrap();
        let mut items = items(&puzzle, &format!("{label}{form}"), None);
        let place = 1 + place.index(items.len() - 1);
        let text = match mishap {
            Mishap::Wrapped(width) => wrapped(&items.join(separator), width),
            Mishap::Split(heading) => [items[..place].join(separator), items[place..].join(separator)].join(heading),
            Mishap::Damaged => {
                let item = &mut items[place - 1];
                let cell = item.rfind(|c: char| c.is_ascii_digit() || c == '_').unwrap();
                item.replace_range(cell..=cell, "?");
                items.join(separator)
            }
            Mishap::Surrounded(opening, closing) => [opening, &items.join(separator), closing].concat(),
        };
        let text = text.replace("{i}", &(place + 1).to_string()).replace("{n}", &items.len().to_string());
        prop_assert!(matches!(verdict(&puzzle, &text), Verdict::Solved | Verdict::Unreadable), "{}", text);
    }
}
