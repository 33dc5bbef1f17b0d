//! Which puzzles a statement or a figure is about, in words that hold of those and of no others.

use crate::findings::{Combinations, Design, Family, Parameter, Point};
use crate::puzzle::{Backward, JumpOver};
use crate::text::{counted, grouped, shorten};
use crate::{Cell, Rules};

/// With more blocks than this, names are easier to read.
const MAX_BLOCKS: usize = 4;
const MAX_LISTED: usize = 30;

/// `x`, `x and y`, `x, y and z`. A long list ends in the number left out.
pub(crate) fn listed(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    if items.len() > MAX_LISTED {
        let left_out = items.split_off(MAX_LISTED - 1).len();
        items.push(format!("{} more", grouped(left_out)));
    }
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// Its name, and its rules if the study has several and the name does not tell them.
pub(crate) fn name(design: &Design, point: &Point, limit: usize) -> String {
    let (name, rules) = (shorten(point.row.puzzle.name(), limit), point.row.puzzle.rules());
    let goes_without_saying = rules == Rules::CLASSIC || name.contains(&rules.to_string());
    if design.varies(Parameter::Rules) && !goes_without_saying { format!("{name} [{rules}]") } else { name }
}

/// `classic-3 (N = 3)`, `gaps-2-sides-1-5 (a = 1, b = 5, gaps = 2)`.
pub(super) fn one(design: &Design, point: &Point) -> String {
    let (name, puzzle) = (name(design, point, 60), &point.row.puzzle);
    let gaps = match puzzle.start().count(Cell::Gap) {
        1 => String::new(),
        gaps => format!(", gaps = {gaps}"),
    };
    match puzzle.standard_sides() {
        Some((a, b)) if a == b => format!("{name} (N = {a}{gaps})"),
        Some((a, b)) => format!("{name} (a = {a}, b = {b}{gaps})"),
        None => name,
    }
}

/// What follows "for" in a statement about these points, of which there is at least one.
pub(crate) fn these(design: &Design, points: &[Point]) -> String {
    match (points, design.blocks(points)) {
        ([only], _) => one(design, only),
        (_, Some(blocks)) if design.family == Family::Rows && blocks.len() <= MAX_BLOCKS => {
            blocks.iter().map(|block| of_block(design, block)).collect::<Vec<_>>().join("; and for ")
        }
        _ if points.len() == design.points.len() => format!("each of the {}", counted(points.len(), "puzzle")),
        _ => listed(points.iter().map(|point| name(design, point, 60)), "and"),
    }
}

/// `every N from 1 to 5 with gaps = 2 under the rules reversible`.
fn of_block(design: &Design, block: &Combinations) -> String {
    let mut numbers: Vec<_> = block.iter().filter(|(parameter, _)| *parameter != Parameter::Rules).collect();
    numbers.retain(|(parameter, _)| !is_usual(design, *parameter));
    numbers.sort_by_key(|(parameter, _)| !design.varies(*parameter));
    let clauses: Vec<_> = numbers.into_iter().map(|(parameter, values)| of_values(*parameter, values)).collect();
    let rule_sets = block.last().map_or(&[][..], |(_, rule_sets)| rule_sets);
    format!("{}{}", clauses[0], conditions(design, &clauses[1..], rule_sets))
}

/// A line's name in a legend: `gaps = 2, reversible`.
pub(crate) fn label(design: &Design, held: &[(Parameter, usize)]) -> String {
    let setting = |&(parameter, value): &(Parameter, usize)| match parameter {
        Parameter::Rules => design.rule_sets[value].to_string(),
        _ => of_values(parameter, &[value]),
    };
    held.iter().map(setting).collect::<Vec<_>>().join(", ")
}

/// All that is held fixed along one line of a study: nothing, or ` with gaps = 2 under the rules reversible`.
pub(super) fn of_line(design: &Design, variable: Parameter, held: &[(Parameter, usize)]) -> String {
    let value = |parameter| {
        held.iter().find(|(other, _)| *other == parameter).map_or(design.values(parameter)[0], |held| held.1)
    };
    let others = design.parameters.iter().map(|&(parameter, _)| parameter);
    let numbers = others.filter(|&other| ![variable, Parameter::Rules].contains(&other) && !is_usual(design, other));
    let clauses: Vec<_> = numbers.map(|parameter| of_values(parameter, &[value(parameter)])).collect();
    conditions(design, &clauses, &[value(Parameter::Rules)])
}

fn conditions(design: &Design, clauses: &[String], rule_sets: &[usize]) -> String {
    let mut words = if clauses.is_empty() { String::new() } else { format!(" with {}", clauses.join(" and ")) };
    if !is_usual(design, Parameter::Rules) {
        let names = rule_sets.iter().map(|&index| design.rule_sets[index].to_string());
        words += &format!(" under the rules {}", listed(names, "and"));
    }
    words
}

/// One gap and the classic rules go without saying, if the whole study has them.
fn is_usual(design: &Design, parameter: Parameter) -> bool {
    match parameter {
        Parameter::Gaps => design.values(parameter) == [1],
        Parameter::Rules => design.rule_sets == [Rules::CLASSIC],
        _ => false,
    }
}

/// `every N from 1 to 5`, or `N = 1, 3 and 5 to 9`.
fn of_values(parameter: Parameter, values: &[usize]) -> String {
    let (symbol, runs) = (parameter.symbol(), Vec::from_iter(values.chunk_by(|x, y| x + 1 == *y)));
    let items = |run: &&[usize]| match run {
        [first, _, _, .., last] => vec![format!("{first} to {last}")],
        short => short.iter().map(usize::to_string).collect(),
    };
    match runs[..] {
        [[first, _, .., last]] if parameter == Parameter::Gaps => format!("{first} to {last} gaps"),
        [[first, _, .., last]] => format!("every {symbol} from {first} to {last}"),
        _ => format!("{symbol} = {}", listed(runs.iter().flat_map(items), "and")),
    }
}

/// `moves of 1 or 2 cells, jumps over the other colour, forward only`.
pub(crate) fn of_rules(rules: Rules) -> String {
    let distances = listed(rules.distances().map(|distance| distance.to_string()), "or");
    let reach = match (rules.longest(), rules.jump_over) {
        (1, _) => "cell, no jumps",
        (_, JumpOver::Opposite) => "cells, jumps over the other colour",
        (_, JumpOver::Any) => "cells, jumps over either colour",
    };
    let direction = match rules.backward {
        _ if rules.is_forward_only() => "forward only",
        Backward::Slides => "slides also backward",
        _ => "forward or backward",
    };
    format!("moves of {distances} {reach}, {direction}")
}

/// The numbers that vary, as in `Varied: every N from 1 to 5; gaps = 1 and 2`.
pub(crate) fn of_ranges(design: &Design) -> Option<String> {
    let ranges = design.axes().into_iter().map(|axis| of_values(axis, design.values(axis)));
    ranges.reduce(|x, y| format!("{x}; {y}")).map(|ranges| format!("Varied: {ranges}"))
}

/// The kind of puzzle and the numbers that are held fixed, as in `Rows of N A’s, the gaps and N B’s, with gaps = 2`.
pub(crate) fn of_family(design: &Design) -> Option<String> {
    let kind = match (design.family, design.parameters[0].0) {
        (Family::Mixed, _) => return None,
        (Family::Rows, Parameter::N) => "Rows of N A’s, the gaps and N B’s",
        (Family::Rows, _) => "Rows of a A’s, the gaps and b B’s",
        (Family::Grids, Parameter::Side) => "Squares of A’s, the gaps and as many B’s in reading order",
        (Family::Grids, _) => "Grids of A’s, the gaps and as many B’s in reading order",
    };
    let fixed =
        design.parameters.iter().filter(|(parameter, values)| *parameter != Parameter::Rules && values.len() == 1);
    let mut clauses: Vec<_> = fixed.map(|(parameter, values)| of_values(*parameter, values)).collect();
    if design.values(Parameter::Gaps).is_empty() {
        clauses.push("1 gap, or 2 if a side is even".into());
    }
    Some(if clauses.is_empty() { kind.into() } else { format!("{kind}, with {}", listed(clauses, "and")) })
}
