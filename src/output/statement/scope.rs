//! Which puzzles a statement or a figure is about, in words that hold of those and of no others.

use crate::findings::{Design, Family, Parameter, Point, Ranges};
use crate::puzzle::{Backward, JumpOver};
use crate::text::{counted, grouped, shorten};
use crate::{Cell, Lines, Puzzle, Rules};

pub(super) const MAX_LISTED: usize = 20;
/// Only a longer name is shortened, as that of a long row may be.
const MAX_NAME: usize = 120;

/// `x`, `x and y`, `x, y and z`. A long list ends in the number left out.
pub(crate) fn listed(
    items: impl IntoIterator<Item = String, IntoIter: ExactSizeIterator>,
    conjunction: &str,
) -> String {
    let items = items.into_iter();
    let room = if items.len() > MAX_LISTED { MAX_LISTED - 1 } else { MAX_LISTED };
    let left_out = items.len().saturating_sub(room);
    let more = (left_out > 0).then(|| format!("{} more", grouped(left_out)));
    crate::text::listed(items.take(room).chain(more), conjunction)
}

/// What every sentence, chart and table calls a puzzle. It is the name, with the rules and the puzzle's number in the
/// study as far as it takes those to tell the puzzle from the others.
pub(crate) fn name(design: &Design, point: &Point) -> String {
    let (name, rules) = (point.row.puzzle.name(), point.row.puzzle.rules());
    let others = design.points.iter().filter(|other| other.index != point.index).map(|other| &other.row.puzzle);
    let rules_of_namesakes: Vec<_> = others.filter(|other| other.name() == name).map(Puzzle::rules).collect();
    let tells_rules =
        rules == Rules::CLASSIC || name.starts_with(&format!("{rules}-")) || name.ends_with(&format!("-{rules}"));

    let mut label = shorten(name, MAX_NAME);
    if (label != name && design.points.len() > 1) || rules_of_namesakes.contains(&rules) {
        label += &format!(" (puzzle {})", point.index + 1);
    }
    if design.varies(Parameter::Rules) && !(tells_rules && rules_of_namesakes.is_empty()) {
        label += &format!(" [{rules}]");
    }
    label
}

/// `classic-3 (N = 3)`, `gaps-2-sides-1-5 (a = 1, b = 5, gaps = 2)`.
pub(super) fn one(design: &Design, point: &Point) -> String {
    let (name, puzzle) = (name(design, point), &point.row.puzzle);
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

/// What follows "for" in a statement about these points, which are in the study's order. There is at least one.
pub(crate) fn these(design: &Design, points: &[Point]) -> String {
    of_the_tested(design, points, &[])
}

/// The same, for a claim that some points were not tested on. It never sets one of those apart, as it does an exception.
pub(super) fn of_the_tested(design: &Design, points: &[Point], untested: &[Point]) -> String {
    let names = |points: &[Point]| listed(points.iter().map(|point| name(design, point)), "and");
    let lacks = |list: &[Point], point: &Point| list.binary_search_by_key(&point.index, |one| one.index).is_err();
    let mut others = design.points.clone();
    others.retain(|point| lacks(points, point) && lacks(untested, point));
    let all = tested_puzzles(design.points.len() - untested.len(), untested);
    match (points, design.ranges_filled_by(points)) {
        ([only], _) => one(design, only),
        (_, Some(mut ranges)) if design.family == Family::Rows => {
            let first = ranges.iter().position(|&(one, _)| one != Parameter::Rules && design.varies(one));
            let (parameter, values) = ranges.remove(first.unwrap_or(0));
            of_values(parameter, &values) + &conditions(design, &ranges)
        }
        _ if others.is_empty() => format!("each of the {all}"),
        _ if 2 * others.len() < points.len() => format!("each of the {all} but {}", names(&others)),
        _ => names(points),
    }
}

/// `9 puzzles`, or `8 tested puzzles` if there are others.
pub(super) fn tested_puzzles(count: usize, untested: &[Point]) -> String {
    counted(count, if untested.is_empty() { "puzzle" } else { "tested puzzle" })
}

/// A line's name in a legend: `gaps = 2, reversible`.
pub(crate) fn label(design: &Design, fixed: &Ranges) -> String {
    let setting = |(parameter, values): &(Parameter, Vec<usize>)| match parameter {
        Parameter::Rules => design.rule_sets[values[0]].to_string(),
        _ => of_values(*parameter, values),
    };
    fixed.iter().filter(|(parameter, _)| design.varies(*parameter)).map(setting).collect::<Vec<_>>().join(", ")
}

/// Gives nothing, or a text such as ` with gaps = 2 under the rules reversible`.
pub(super) fn conditions(design: &Design, ranges: &Ranges) -> String {
    let mut words = String::new();
    for (parameter, values) in ranges.iter().filter(|(parameter, _)| !is_usual(design, *parameter)) {
        words += &if *parameter == Parameter::Rules {
            format!(
                " under the rules {}",
                listed(values.iter().map(|&index| design.rule_sets[index].to_string()), "and")
            )
        } else {
            format!(" {} {}", if words.is_empty() { "with" } else { "and" }, of_values(*parameter, values))
        };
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
    let (symbol, first, last) = (parameter.symbol(), values[0], values[values.len() - 1]);
    let go_up_by = |step| values.windows(2).all(|pair| pair[0] + step == pair[1]);
    match values.len() {
        3.. if go_up_by(1) && parameter == Parameter::Gaps => format!("{first} to {last} gaps"),
        3.. if go_up_by(1) => format!("every {symbol} from {first} to {last}"),
        6.. if go_up_by(2) && parameter != Parameter::Gaps => {
            format!("every {} {symbol} from {first} to {last}", ["even", "odd"][first % 2])
        }
        _ => format!("{symbol} = {}", in_runs(values, "and")),
    }
}

/// `1, 3 and 5 to 9`.
fn in_runs(values: &[usize], conjunction: &str) -> String {
    let items = |run: &[usize]| match run {
        [first, _, _, .., last] => vec![format!("{first} to {last}")],
        short => short.iter().map(usize::to_string).collect(),
    };
    listed(Vec::from_iter(values.chunk_by(|x, y| x + 1 == *y).flat_map(items)), conjunction)
}

/// `moves of 1 or 2 cells, jumps over the other colour, forward only`.
pub(crate) fn of_rules(rules: Rules) -> String {
    let distances = listed(Vec::from_iter(rules.distances().map(|distance| distance.to_string())), "or");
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
    let lines = match rules.lines() {
        Lines::Straight => "",
        Lines::Ring => ", round a ring",
        Lines::Diagonal => ", along the diagonals too",
        Lines::Knight => ", along a knight's lines",
    };
    let mut words = format!("moves of {distances} {reach}, {direction}{lines}");
    if rules.has_costs() {
        words +=
            &format!(", at a cost of {}", listed(Vec::from_iter(rules.costs().map(|cost| cost.to_string())), "or"));
    }
    if rules.has_gaps_anywhere() {
        words += ", to a goal with the gaps anywhere";
    }
    words
}

/// Where forward is for A, and for B.
pub(crate) fn headings(lines: Lines) -> [&'static str; 2] {
    match lines {
        Lines::Straight | Lines::Diagonal => ["right or down", "left or up"],
        Lines::Ring => ["clockwise", "anticlockwise"],
        Lines::Knight => ["down", "up"],
    }
}

/// What the best solutions are called.
pub(crate) fn optimum(rules: Rules) -> &'static str {
    if rules.has_costs() { "cheapest" } else { "shortest" }
}

/// `Under the classic rules (moves of 1 or 2 cells, …)`.
pub(crate) fn under(rules: Rules) -> String {
    let name = rules.preset_name().map_or(format!("rules {rules}"), |preset| format!("{preset} rules"));
    format!("Under the {name} ({})", of_rules(rules))
}

/// The puzzles of a study, as in `Rows with N = 1 to 20 pieces a side, and one gap`. A mixed study has no such words.
pub(crate) fn of_family(design: &Design) -> Option<String> {
    let amount = |parameter, noun| match design.values(parameter) {
        [1] => format!("one {noun}"),
        values if values.len() > 1 && [Parameter::N, Parameter::A, Parameter::B].contains(&parameter) => {
            format!("{} = {} {noun}s", parameter.symbol(), in_runs(values, "or"))
        }
        values => format!("{} {noun}s", in_runs(values, "or")),
    };
    let boards = match (design.family, design.parameters[0].0) {
        (Family::Mixed, _) => return None,
        (Family::Rows, Parameter::N) => format!("Rows with {} a side", amount(Parameter::N, "piece")),
        (Family::Rows, _) => {
            format!(
                "Rows with {} on the left, {} on the right",
                amount(Parameter::A, "piece"),
                amount(Parameter::B, "piece")
            )
        }
        (Family::Grids, Parameter::Side) => format!("Square grids with {}", amount(Parameter::Side, "row")),
        (Family::Grids, _) => {
            format!("Grids with {} by {}", amount(Parameter::Rows, "row"), amount(Parameter::Cols, "column"))
        }
    };
    Some(match design.values(Parameter::Gaps) {
        [] => format!("{boards}, and one gap, or two if the cells are even in number"),
        _ => format!("{boards}, and {}", amount(Parameter::Gaps, "gap")),
    })
}
