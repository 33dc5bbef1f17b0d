//! The puzzles that the program's own names stand for, by which a file without boards is read.

use crate::input::named_puzzle;
use crate::{Puzzle, Rules};

/// The one puzzle that frogswap calls by this name. A name such as `custom-4` stands for one only with its `rules`.
pub(super) fn puzzle_called(name: &str, rules: Option<Rules>) -> Option<Puzzle> {
    if let Some(plain) = name.strip_suffix("-numbered").filter(|plain| !plain.ends_with("-numbered")) {
        return puzzle_called(plain, rules).map(|puzzle| puzzle.numbered());
    }
    let numbers: Vec<usize> = name.split(['-', 'x']).filter_map(|word| word.parse().ok()).collect();
    let presets = Rules::PRESETS.iter().filter(|(preset, _)| name.contains(preset)).map(|&(_, rules)| rules);
    let described = rules.into_iter().chain(presets).chain([Rules::CLASSIC]).flat_map(|rules| match numbers[..] {
        [n] => vec![Puzzle::row(n, n, 1, rules)],
        [x, y] if name.starts_with("grid") => vec![Puzzle::grid(x, y, None, rules)],
        [x, y] => vec![Puzzle::row(x, y, 1, rules), Puzzle::row(y, y, x, rules)],
        [x, y, z] => vec![Puzzle::row(y, z, x, rules), Puzzle::grid(x, y, Some(z), rules)],
        _ => Vec::new(),
    });
    described.flatten().find(|puzzle| puzzle.name() == name).or_else(|| named_puzzle(name).ok().cloned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_settles_its_puzzle_unless_it_leaves_the_rules_open() {
        let custom: Rules = "distances=1+3".parse().unwrap();
        for rules in [Rules::CLASSIC, Rules::ANY_COLOUR, Rules::REVERSIBLE, custom] {
            let rows = [(3, 3, 1), (2, 5, 1), (4, 4, 2), (1, 2, 3)].map(|(a, b, gaps)| Puzzle::row(a, b, gaps, rules));
            let grids = [None, Some(3)].map(|gaps| Puzzle::grid(3, 5, gaps, rules));
            for puzzle in rows.into_iter().chain(grids).map(Result::unwrap) {
                assert_eq!(puzzle_called(puzzle.name(), Some(rules)).as_ref(), Some(&puzzle));
                assert_eq!(puzzle_called(puzzle.name(), None), (rules != custom).then_some(puzzle));
            }
        }
        assert_eq!(puzzle_called("square-3", None).unwrap().start().to_string(), "AAA/A_B/BBB");
        assert!(
            ["mine", "AA_BB", "classic-03", "classic-99999999"].iter().all(|name| puzzle_called(name, None).is_none())
        );
    }
}
