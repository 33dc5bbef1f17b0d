//! Solutions as strips of boards, for printing.

use maud::{Markup, html};

use super::board::Plan;
use super::{FAINT, FATAL, INK, arrow, arrowhead, cost_of_solution, document, text_width};
use crate::output::solution::in_words;
use crate::text::{counted, shorten};
use crate::{Board, Cell, Limit, Move, Piece, Puzzle, Result, Rules, Solution};

/// A drawing holds at most this many cells, over all of its boards. Classic N=28 has 47,937.
const MAX_CELLS_DRAWN: usize = 50_000;
const TOO_LARGE: Limit = Limit::DrawnCells { limit: MAX_CELLS_DRAWN };

const GAP: &str = "#b5d9ef";
const OUTLINE: &str = "#aaaaaa";
const CELL: usize = 24;
const MARGIN: usize = 20;
const HEADING: usize = 84;
const NUMBER_WIDTH: usize = 36;
const CAPTION_WIDTH: usize = 130;
/// A caption grows by this much where it names a cost.
const COST_WIDTH: usize = 70;
/// Room above each board for the arc of its move.
const HEADROOM: usize = 16;
/// A strip that would be taller than a page goes on in a new column.
const PAGE_HEIGHT: usize = 1040;

/// The moves of up to `limit` solutions, refused as soon as they outgrow a drawing.
pub(crate) fn gather_for_drawing(puzzle: &Puzzle, solution: Solution, limit: usize) -> Result<Vec<Vec<Move>>> {
    Ok(solution.gather(limit, max_boards(puzzle)).ok_or(TOO_LARGE)?)
}

/// Refuses a solution of so many moves if it would outgrow a drawing.
pub(crate) fn check_drawable(puzzle: &Puzzle, moves: u64) -> Result<()> {
    if moves < max_boards(puzzle) as u64 { Ok(()) } else { Err(TOO_LARGE.into()) }
}

fn max_boards(puzzle: &Puzzle) -> usize {
    MAX_CELLS_DRAWN / puzzle.start().cells().len()
}

/// Draws them side by side.
pub(crate) fn draw_solutions(puzzle: &Puzzle, solutions: &[Vec<Move>]) -> String {
    let start = puzzle.start();
    let plan = Plan { lines: puzzle.rules().lines(), cell: CELL };
    let (board_width, board_height) = plan.extent(start);
    let caption_width = CAPTION_WIDTH + if puzzle.rules().has_costs() { COST_WIDTH } else { 0 };
    let (pitch, column_width) = (board_height + HEADROOM, NUMBER_WIDTH + board_width + caption_width);
    let boards = solutions.iter().map(|moves| moves.len() + 1).max().unwrap_or(1);
    let columns_each =
        boards.div_ceil((PAGE_HEIGHT / pitch).max(1)).min((2 * boards * pitch / column_width).isqrt().max(1));
    let rows = boards.div_ceil(columns_each);

    let title = format!("{}, rules {}", shorten(puzzle.name(), 60), puzzle.rules());
    let order = if plan.is_ring() { ", clockwise from the bottom" } else { "" };
    let key = &format!("Dark is A, white is B, and a gap is shaded. Cells count from 1{order}.");
    let content = html! {
        defs { (arrowhead("tip", FATAL, 11)) }
        text x=(MARGIN) y="30" font-size="18" { (title) }
        text x=(MARGIN) y="50" fill=(FAINT) { (key) }
        @for (index, moves) in solutions.iter().enumerate() {
            g transform={ "translate(" (MARGIN + index * columns_each * column_width) " " (HEADING) ")" } {
                text y="-6" { @if solutions.len() > 1 { "Solution " (index + 1) ": " } (counted(moves.len(), "move")) (cost_of_solution(puzzle, moves)) }
                @for (number, (board, step)) in positions(start, moves).enumerate() {
                    g transform={ "translate(" (number / rows * column_width + NUMBER_WIDTH) " " (number % rows * pitch + HEADROOM) ")" } {
                        (frame(&board, plan, puzzle.rules(), number, step))
                    }
                }
            }
        }
    };
    let width = (solutions.len() * columns_each * column_width).max(text_width(&title, 18)).max(text_width(key, 13));
    document(width + 2 * MARGIN, HEADING + rows * pitch + MARGIN, &content)
}

/// Each board with the move made on it; the goal has none.
fn positions(start: &Board, moves: &[Move]) -> impl Iterator<Item = (Board, Option<Move>)> {
    moves.iter().copied().map(Some).chain([None]).scan(start.clone(), |board, step| {
        let before = board.clone();
        step.inspect(|&step| board.play(step));
        Some((before, step))
    })
}

/// The outlines of the cells, with the gaps shaded. Those of a ring are round.
fn ground(board: &Board, plan: Plan) -> Markup {
    if plan.is_ring() {
        return html! {
            @for (cell, &content) in board.cells().iter().enumerate() {
                @let (x, y) = plan.centre(board, cell);
                circle cx=(x) cy=(y) r=(CELL / 2) fill=(if content == Cell::Gap { GAP } else { "none" }) stroke=(OUTLINE) {}
            }
        };
    }
    let (width, height) = plan.extent(board);
    let across = (0..=board.height()).map(|row| format!("M0 {}h{width}", row * CELL));
    let grid: String =
        across.chain((0..=board.width()).map(|column| format!("M{} 0v{height}", column * CELL))).collect();
    html! {
        @for (x, y) in board.gaps().map(|gap| plan.centre(board, gap)) {
            rect x=(x - CELL / 2) y=(y - CELL / 2) width=(CELL) height=(CELL) fill=(GAP) {}
        }
        path d=(grid) fill="none" stroke=(OUTLINE) {}
    }
}

fn frame(board: &Board, plan: Plan, rules: Rules, number: usize, step: Option<Move>) -> Markup {
    let (width, height) = plan.extent(board);
    // Numbers must stay legible on the faint pieces.
    let faintness = if board.is_numbered() { "0.65" } else { "0.45" };
    html! {
        text x="-8" y=(height / 2 + 5) text-anchor="end" fill=(FAINT) { (number) }
        (ground(board, plan))
        // The pieces that stay are faint, and the one that moves is drawn again in full.
        g opacity=[step.map(|_| faintness)] { (plan.pieces(board)) }
        @if let Some(step) = step {
            @let [from, to] = [step.from, step.to].map(|cell| plan.centre(board, cell)).map(|(x, y)| (x as f64, y as f64));
            @let path = arrow(from, to, step.is_slide(board, rules), -3.0);
            @let disc = html! {
                circle cx=(from.0) cy=(from.1) r=(CELL * 2 / 5) fill=(if step.piece == Piece::A { INK } else { "white" }) stroke=(INK) stroke-width="1.5" {}
            };
            (disc)
            // The white edge keeps the arrow visible where it crosses a piece.
            path d=(path) fill="none" stroke="white" stroke-width="5" stroke-linecap="round" {}
            path d=(path) fill="none" stroke=(FATAL) stroke-width="2.5" stroke-linecap="round" marker-end="url(#tip)" {}
            // The arrow must not hide the piece's number.
            @if board.number(step.from).is_some() { (disc) (plan.number(board, step.from)) }
        }
        text x=(width + 8) y=(height / 2 + 4) font-size="12" { (step.map_or("goal".into(), |step| in_words(step, board, rules))) }
    }
}
