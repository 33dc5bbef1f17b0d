//! Why the diamond construction is short: one board for each time that the gap goes across, with the slides it spares.

use std::ops::Range;

use maud::{Markup, html};

use super::board::Plan;
use super::{FAINT, FATAL, INK, Point, SAFE, arrow, arrowhead, document};
use crate::puzzle::Construction;
use crate::text::counted;
use crate::{Board, Lines, Move, Puzzle, Rules};

/// The square has the side 2M + 1. Its eight parts fill two lines.
const M: usize = 5;
const SIDE: usize = 2 * M + 1;

const ZONE: &str = "#fbe9b0";
const CELL: usize = 22;
const PLAN: Plan = Plan { lines: Lines::Straight, cell: CELL };
const MARGIN: usize = 20;
const HEADING: usize = 150;
const CAPTION: usize = 28;
const PANELS_A_LINE: usize = 4;

/// A move across, and where the gap turns round next to it. The piece that moves changes its colour at a turn.
struct Crossing {
    /// So many moves come before it.
    index: usize,
    step: Move,
    is_slide: bool,
    turn: Option<usize>,
}

/// A part of the solution, with a board from it.
struct Panel<'a> {
    name: String,
    /// The board is that after so many moves.
    moves: usize,
    crossings: Vec<&'a Crossing>,
}

pub(crate) fn draw_diamond() -> String {
    let puzzle = Puzzle::grid(SIDE, SIDE, None, Rules::CLASSIC).expect("the square is small");
    let [ball, diamond] = [Construction::Ball, Construction::Diamond]
        .map(|construction| Vec::from_iter(construction.on(&puzzle).expect("it suits a square").moves()));
    let start = puzzle.start();
    let crossings = crossings(start, &diamond);
    let panels = panels(&crossings);
    let (spared, wasted) = tally(panels.iter().flat_map(|panel| panel.crossings.iter().copied()));
    let slides = |moves: &[Move]| moves.iter().filter(|step| step.is_slide(start, Rules::CLASSIC)).count();

    let (width, height) = (SIDE * CELL + MARGIN, SIDE * CELL + CAPTION + MARGIN / 2);
    let content = html! {
        defs { (arrowhead("jump", FATAL, 9)) (arrowhead("slide", SAFE, 9)) }
        text x=(MARGIN) y="30" font-size="18" {
            "The diamond construction solves " (SIDE) "×" (SIDE) " in " (diamond.len()) " moves, and Ball’s in " (ball.len())
        }
        text x=(MARGIN) y="52" fill=(FAINT) {
            "Ball’s has " (slides(&ball)) " slides, one for each time that the gap turns round. Here " (spared) " are spared and "
            (wasted) " wasted, which leaves " (slides(&diamond)) ". Two slides go as far as one jump."
        }
        g transform={ "translate(" (MARGIN) " 68)" } { (key()) }
        @for (index, panel) in panels.iter().enumerate() {
            @let (x, y) = (MARGIN + index % PANELS_A_LINE * width, HEADING + CAPTION + index / PANELS_A_LINE * height);
            g transform={ "translate(" (x) " " (y) ")" } { (draw_panel(start, &diamond, panel)) }
        }
    };
    document(MARGIN + PANELS_A_LINE * width, HEADING + panels.len().div_ceil(PANELS_A_LINE) * height + MARGIN, &content)
}

/// The cell in which the gap turns round after so many moves, if it does.
fn turn_after(moves: &[Move], count: usize) -> Option<usize> {
    let (before, after) = (moves[..count].last()?, moves.get(count)?);
    (before.piece != after.piece).then_some(after.to)
}

fn crossings(start: &Board, moves: &[Move]) -> Vec<Crossing> {
    let across = moves.iter().enumerate().filter(|(_, step)| step.from / SIDE == step.to / SIDE);
    let crossing = |(index, &step): (usize, &Move)| Crossing {
        index,
        step,
        is_slide: step.is_slide(start, Rules::CLASSIC),
        turn: turn_after(moves, index).or(turn_after(moves, index + 1)),
    };
    across.map(crossing).collect()
}

/// Round r has r jumps. It is drawn before them while the zones grow, and after them once the zones shrink.
fn panels(crossings: &[Crossing]) -> Vec<Panel<'_>> {
    let mut jumps = crossings.iter().filter(|crossing| !crossing.is_slide);
    let mut part = |name: String, count: usize, is_growing: bool| {
        let crossings: Vec<_> = jumps.by_ref().take(count).collect();
        let moves = if is_growing { crossings[0].index } else { crossings[count - 1].index + 1 };
        Panel { name, moves, crossings }
    };
    let mut panels = Vec::from_iter((1..M).map(|round| part(format!("Round {round}"), round, true)));
    let mut zigzag = part("Zigzag".into(), M - 1, false);
    zigzag.crossings.extend(crossings.iter().filter(|crossing| crossing.turn.is_none()));
    panels.push(zigzag);
    panels.extend((1..M - 1).rev().map(|round| part(format!("Round {round} backwards"), round, false)));
    panels
}

/// The slides that are spared, by a turn at a jump, and those that are wasted, since they lead to no turn.
fn tally<'a>(crossings: impl Iterator<Item = &'a Crossing> + Clone) -> (usize, usize) {
    let spared = crossings.clone().filter(|crossing| !crossing.is_slide && crossing.turn.is_some());
    (spared.count(), crossings.filter(|crossing| crossing.is_slide && crossing.turn.is_none()).count())
}

/// The rows of a column's zone after so many moves. Each turn begins a sweep, and one in the middle row begins sweep 0.
fn zone(moves: &[Move], count: usize, column: usize) -> Range<usize> {
    let turns = (0..moves.len()).filter_map(|count| Some((count, turn_after(moves, count)?)));
    let turns: Vec<_> = turns.filter(|(_, cell)| cell % SIDE == column).collect();
    let made = turns.iter().filter(|&&(after, _)| after <= count).count();
    let is_under_way = 0 < made && made < turns.len();
    if !is_under_way {
        return M..M;
    }
    let begins_in_the_middle = turns[0].1 / SIDE == M;
    let sweep = made - usize::from(begins_in_the_middle);
    let reach = sweep.min(2 * M - sweep);
    M - reach..M + reach + 1
}

fn draw_panel(start: &Board, moves: &[Move], panel: &Panel) -> Markup {
    let board = moves[..panel.moves].iter().fold(start.clone(), |board, &step| board.after(step));
    let centre = |cell| {
        let (x, y) = PLAN.centre(start, cell);
        (x as f64, y as f64)
    };
    let (spared, wasted) = tally(panel.crossings.iter().copied());
    html! {
        text y="-8" { (panel.name) ": " (counted(spared, "slide")) " spared" @if wasted > 0 { ", " (wasted) " wasted" } }
        @for column in 0..SIDE {
            @let rows = zone(moves, panel.moves, column);
            rect x=(column * CELL) y=(rows.start * CELL) width=(CELL) height=(rows.len() * CELL) fill=(ZONE) {}
        }
        rect width=(SIDE * CELL) height=(SIDE * CELL) fill="none" stroke="#aaaaaa" {}
        g opacity="0.4" { (PLAN.pieces(&board)) }
        @for cell in panel.crossings.iter().filter_map(|crossing| crossing.turn) { (ring(centre(cell))) }
        @for Crossing { step, is_slide, .. } in &panel.crossings { (line(centre(step.to), centre(step.from), *is_slide)) }
    }
}

fn key() -> Markup {
    let (half, cell) = (CELL as f64 / 2.0, CELL as f64);
    let entries = [
        (
            html! { rect x=(half) width=(CELL) height=(CELL) fill=(ZONE) {} },
            "A column’s zone. Its colours alternate, so the gap jumps up and down in it. To turn round just outside it takes a slide.",
        ),
        (
            html! { (ring((2.0 * cell - half, half))) (line((0.0, half), (2.0 * cell - half, half), false)) },
            "The gap jumps across, to such a cell or from one, and turns round there without that slide.",
        ),
        (
            line((half, half), (half + cell, half), true),
            "The gap slides across, and does not turn round: a slide is wasted. Dark is A, and white is B.",
        ),
    ];
    html! {
        @for (index, (sign, meaning)) in entries.iter().enumerate() {
            g transform={ "translate(0 " (index * (CELL + 4)) ")" } { (sign) text x=(2 * CELL + 12) y=(half + 4.0) { (meaning) } }
        }
    }
}

fn ring((x, y): Point) -> Markup {
    html! { circle.spared cx=(x) cy=(y) r=(CELL / 2) fill="none" stroke=(INK) stroke-width="2.5" {} }
}

/// The white edge keeps the arrow visible where it crosses a piece.
fn line(from: Point, to: Point, is_slide: bool) -> Markup {
    let (kind, colour) = if is_slide { ("slide", SAFE) } else { ("jump", FATAL) };
    let path = arrow(from, to, is_slide, 1.0);
    html! {
        path d=(path) fill="none" stroke="white" stroke-width="5" {}
        path class=(kind) d=(path) fill="none" stroke=(colour) stroke-width="2.5" marker-end={ "url(#" (kind) ")" } {}
    }
}
