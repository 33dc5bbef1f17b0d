//! A solution in one picture: the board once, and the way that its gaps go over it.

use std::collections::HashMap;

use maud::{Markup, html};

use super::board::Plan;
use super::{FAINT, FATAL, INK, Point, SAFE, arrow, arrowhead, cost_of_solution, document, text_width};
use crate::puzzle::Cell;
use crate::text::{counted, shorten};
use crate::{Board, Lines, Move, Puzzle};

/// Each visit to a cell is a numbered dot, and the dots of a cell lie this far apart along each axis.
const PITCH: usize = 20;
const DOT: f64 = 10.0;
const LEAST_CELL: usize = 64;
const MARGIN: usize = 20;
const HEADING: usize = 84;
const CAPTION: usize = 28;
/// Tours that would be wider than this go on in a new line.
const PAGE_WIDTH: usize = 1400;

/// A gap arrives in a cell by a move, or is there at the start.
struct Visit {
    cell: usize,
    /// Moves count from 1, and the start is 0.
    number: usize,
    /// The cell has had this many visits before.
    turn: usize,
}

/// The board under a tour.
struct Ground<'p> {
    start: &'p Board,
    plan: Plan,
    /// In a straight row the dots go down the page in order, since side by side they would hide each other's arrows.
    /// Its cells then have this height.
    row_height: Option<usize>,
}

impl<'p> Ground<'p> {
    fn new(puzzle: &'p Puzzle, tours: &[Vec<Visit>]) -> Self {
        let (start, lines) = (puzzle.start(), puzzle.rules().lines());
        let most = |value: fn(&Visit) -> usize| tours.iter().flatten().map(value).max().unwrap_or(0);
        let side = LEAST_CELL.max((most(|visit| visit.turn) + 2) * PITCH);
        let (cell, row_height) = match lines {
            // A round cell must be wider than the diagonal of its dots.
            Lines::Ring => (side * 3 / 2, None),
            _ if start.is_row() => (LEAST_CELL, Some((most(|visit| visit.number) + 2) * PITCH)),
            _ => (side, None),
        };
        Self { start, plan: Plan { lines, cell }, row_height }
    }

    fn extent(&self) -> (usize, usize) {
        let (width, height) = self.plan.extent(self.start);
        (width, self.row_height.unwrap_or(height))
    }

    /// A cell names the numbered piece that starts on it, where no dot comes.
    fn draw(&self) -> Markup {
        let (start, size) = (self.start, self.plan.cell);
        html! {
            @for (index, cell) in start.cells().iter().enumerate() {
                @let fill = match cell { Cell::A => "#ebebeb", Cell::Wall => FAINT, _ => "white" };
                @let (x, y) = self.plan.centre(start, index);
                @if self.plan.is_ring() {
                    circle cx=(x) cy=(y) r=(size / 2) fill=(fill) stroke="#aaaaaa" {}
                } @else {
                    rect x=(x - size / 2) y=(y - size / 2) width=(size) height=(self.row_height.unwrap_or(size))
                        fill=(fill) stroke="#aaaaaa" {}
                }
                @if let Some(kind) = start.kind(index).filter(|kind| kind.number.is_some()) {
                    @let reach = if self.plan.is_ring() { size / 3 } else { size / 2 - 2 };
                    text x=(x + reach) y=(y - reach + 10) font-size="11" text-anchor="end" { (kind) }
                }
            }
        }
    }
}

/// Draws the solutions side by side, at one scale.
pub(crate) fn draw_tours(puzzle: &Puzzle, solutions: &[Vec<Move>]) -> String {
    let start = puzzle.start();
    let tours: Vec<_> = solutions.iter().map(|moves| visits(start, moves)).collect();
    let ground = Ground::new(puzzle, &tours);
    let (width, height) = (ground.extent().0 + MARGIN, ground.extent().1 + CAPTION + MARGIN);
    let columns = (PAGE_WIDTH / width).clamp(1, tours.len().max(1));

    let title = format!("The tour of the gap in {}, rules {}", shorten(puzzle.name(), 60), puzzle.rules());
    let key = "A dot is the gap after that move. The A's start on the shaded cells.";
    let content = html! {
        defs { (arrowhead("slide", SAFE, 9)) (arrowhead("jump", FATAL, 9)) }
        text x=(MARGIN) y="30" font-size="18" { (title) }
        text x=(MARGIN) y="50" fill=(FAINT) { (key) }
        @for (x, is_slide, meaning) in [(MARGIN, true, "slide"), (MARGIN + 110, false, "jump")] {
            (line((x as f64, 72.0), (x as f64 + 44.0, 72.0), is_slide, 0.0))
            text x=(x + 52) y="76" { (meaning) }
        }
        @for (index, (moves, visits)) in solutions.iter().zip(&tours).enumerate() {
            @let slides = moves.iter().filter(|step| step.is_slide(start, puzzle.rules())).count();
            g transform={ "translate(" (MARGIN + index % columns * width) " " (HEADING + CAPTION + index / columns * height) ")" } {
                text y="-8" {
                    @if solutions.len() > 1 { "Solution " (index + 1) ": " }
                    (counted(slides, "slide")) ", " (counted(moves.len() - slides, "jump")) (cost_of_solution(puzzle, moves))
                }
                (ground.draw())
                (tour(puzzle, moves, visits, &ground))
            }
        }
    };
    let across = (columns * width).max(text_width(&title, 18) + MARGIN).max(text_width(key, 13) + MARGIN);
    document(across + MARGIN, HEADING + tours.len().div_ceil(columns) * height, &content)
}

/// A gap goes against the move, to the cell that the piece leaves.
fn visits(start: &Board, moves: &[Move]) -> Vec<Visit> {
    let arrivals = start.gaps().map(|gap| (gap, 0)).chain(moves.iter().map(|step| step.from).zip(1..));
    let mut turns = vec![0; start.cells().len()];
    let visit = |(cell, number): (usize, usize)| {
        turns[cell] += 1;
        Visit { cell, number, turn: turns[cell] - 1 }
    };
    arrivals.map(visit).collect()
}

fn tour(puzzle: &Puzzle, moves: &[Move], visits: &[Visit], ground: &Ground) -> Markup {
    let start = puzzle.start();
    let last_turn: HashMap<_, _> = visits.iter().map(|visit| (visit.cell, visit.turn)).collect();
    let dot = |visit: &Visit| -> Point {
        let (x, y) = ground.plan.centre(start, visit.cell);
        if ground.row_height.is_some() {
            return (x as f64, ((visit.number + 1) * PITCH) as f64);
        }
        // On the cell's diagonal, no two dots share a line across or down.
        let offset = PITCH as f64 * (visit.turn as f64 - last_turn[&visit.cell] as f64 / 2.0);
        (x as f64 + offset, y as f64 + offset)
    };
    let mut latest = HashMap::new();
    html! {
        @for visit in visits {
            @if let Some(step) = visit.number.checked_sub(1).map(|index| moves[index]) {
                (line(latest[&step.to], dot(visit), step.is_slide(start, puzzle.rules()), DOT + 1.0))
            }
            @let _ = latest.insert(visit.cell, dot(visit));
        }
        @for visit in visits {
            @let ((x, y), is_start) = (dot(visit), visit.number == 0);
            circle cx=(x) cy=(y) r=(DOT) fill=(if is_start { INK } else { "white" }) stroke=(INK) {}
            text x=(x) y=(y + 3.5) font-size="10" text-anchor="middle" fill=[is_start.then_some("white")] { (visit.number) }
        }
    }
}

/// A slide is straight and heavy, and a jump is bowed and light, so that they differ without colour too.
fn line(from: Point, to: Point, is_slide: bool, clearance: f64) -> Markup {
    let (kind, colour, width) = if is_slide { ("slide", SAFE, 3.2) } else { ("jump", FATAL, 1.5) };
    html! {
        path class=(kind) d=(arrow(from, to, is_slide, clearance)) fill="none" stroke=(colour) stroke-width=(width)
            marker-end={ "url(#" (kind) ")" } {}
    }
}
