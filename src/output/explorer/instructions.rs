//! The task and the rules, in words that a child can read.

use crate::output::statement::scope::{headings, listed};
use crate::puzzle::{Backward, Cell, JumpOver};
use crate::{Lines, Puzzle, Rules};

pub(super) fn instructions(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    [task(puzzle), directions(puzzle), steps(puzzle)].into_iter().chain(costs(puzzle.rules()))
}

fn task(puzzle: &Puzzle) -> String {
    let mut cells = puzzle.start().cells().iter().zip(puzzle.goal().cells());
    let is_a_swap = cells.all(|pair| !matches!(pair, (Cell::A, Cell::A) | (Cell::B, Cell::B)));
    let aim = if puzzle.rules().has_gaps_anywhere() {
        "Move the toads and the frogs until they sit in the goal's order, with the gaps anywhere"
    } else if is_a_swap && !puzzle.start().is_numbered() {
        "Help the toads and the frogs to swap sides"
    } else {
        "Move the toads and the frogs until they sit as in the goal"
    };
    format!("{aim}. Click or drag one on a yellow pad.")
}

fn directions(puzzle: &Puzzle) -> String {
    let rules = puzzle.rules();
    let is_a_straight_row = puzzle.start().is_row() && rules.lines() != Lines::Ring;
    let [a, b] = if is_a_straight_row { ["right", "left"] } else { headings(rules.lines()) };
    let back = match rules.backward {
        _ if rules.is_forward_only() => "They never go back",
        Backward::Slides => "They may slide back, but never jump back",
        _ => "They may go back, too",
    };
    format!("Toads (A) go {a}, and frogs (B) go {b}. {back}.")
}

fn steps(puzzle: &Puzzle) -> String {
    let rules = puzzle.rules();
    let passed = rules.distances().filter(|&distance| distance > 1).map(|distance| (distance - 1).to_string());
    let animals = if rules.longest() == 2 {
        "one animal".into()
    } else {
        format!("{} animals", listed(Vec::from_iter(passed), "or"))
    };
    let kind = if rules.jump_over == JumpOver::Opposite { "the other kind" } else { "either kind" };
    let (near, lines) = match rules.lines() {
        Lines::Straight | Lines::Ring => ("next door", ""),
        Lines::Diagonal => ("next door", " Moves may go along the diagonals, too."),
        Lines::Knight if rules.longest() == 1 => ("a knight's move away", ""),
        Lines::Knight => ("a knight's move away", " A jump is several knight's moves in one direction."),
    };
    let how = match (rules.allows(1), rules.longest()) {
        (_, 1) => format!("Slide there from {near}. Nobody jumps"),
        (true, _) => format!("Slide there from {near}, or jump over {animals} of {kind}"),
        (false, _) => format!("Jump there over {animals} of {kind}. Nobody slides"),
    };
    format!("A move ends in a gap, which is an empty lily pad. {how}.{lines}")
}

fn costs(rules: Rules) -> Option<String> {
    let price = |(distance, cost)| match distance {
        1 => format!("{cost} for a slide"),
        _ => format!("{cost} for a jump over {}", distance - 1),
    };
    let prices = listed(Vec::from_iter(rules.distances().zip(rules.costs()).map(price)), "and");
    rules.has_costs().then(|| format!("You pay {prices}. Win as cheaply as you can."))
}
