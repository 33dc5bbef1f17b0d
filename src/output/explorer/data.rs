//! The graph as the JSON that `script/graph.js` describes.
//!
//! It stands inside a `script` element, where nothing can be escaped as in HTML. So it holds no text
//! of the user's: only numbers, the symbols of cells, and our own words.

use std::collections::HashMap;
use std::io::{self, Write};

use indexmap::IndexSet;
use serde::Serialize;
use serde_json::json;

use crate::engine::{DetailedView, View};
use crate::output::solution::in_words;
use crate::{Board, Illegal, Lines, Move, Result, Rules};

/// These say why a piece cannot move. Where several apply, a later one tells more.
const REASONS: [&str; 4] = [
    "there is no gap that it can get to",
    "the gap is behind it, and it may not go back there",
    "it may jump only over animals",
    "it may not jump over its own kind",
];

/// This many distinct sets of obstacles are remembered, which takes a few megabytes at most.
const MAX_REMEMBERED: usize = 20_000;

pub(super) fn write(out: &mut dyn Write, details: &DetailedView) -> Result<()> {
    let (view, graph) = (&details.view, &details.view.graph);
    let (start, goal) = (graph.puzzle().start(), graph.puzzle().goal());
    let rules = graph.puzzle().rules();
    // Boards share few distinct moves, and so name them by their numbers in this list.
    let mut moves = IndexSet::new();

    write!(out, "{{\"boards\":[")?;
    view.each_node(|node| {
        let exits: Vec<_> =
            view.edges(node).flat_map(|edge| [moves.insert_full(edge.step).0, view.number(edge.target)]).collect();
        let are_left_out = exits.is_empty() && !graph.is_goal(node) && !view.is_dead_end(node);
        let exits = (!are_left_out).then_some(exits);
        if view.number(node) > 0 {
            write!(out, ",")?;
        }
        let Some(left) = graph.moves_left(node) else { return write_json(out, &[exits]) };
        let paths = details.paths_to_goal(node).to_string();
        match details.cost_left(node) {
            Some(cost) => write_json(out, &(exits, left, paths, cost)),
            None => write_json(out, &(exits, left, paths)),
        }
    })?;

    let described = |&step: &Move| {
        let piece = step.piece.cell().symbol();
        let (words, cost) = (in_words(step, start, rules), rules.cost(start, step));
        json!({ "piece": piece, "from": step.from, "to": step.to, "words": words, "cost": cost })
    };
    write!(out, "]")?;
    write_member(out, "moves", &moves.iter().map(described).collect::<Vec<_>>())?;
    write_obstacles(out, view)?;
    write_member(out, "reasons", &REASONS)?;
    write_member(out, "onlyShortest", &view.has_detours())?;
    write_member(out, "hasCosts", &rules.has_costs())?;
    write_member(out, "ring", &ring(start, rules.lines()))?;
    Ok(write!(out, r#","width":{},"start":"{}","goal":"{}"}}"#, start.width(), symbols(start), symbols(goal))?)
}

/// The centre of each cell of a ring, in parts of the board's width and height.
fn ring(start: &Board, lines: Lines) -> Option<Vec<[f32; 2]>> {
    let (width, height) = lines.extent(start);
    let places = (0..start.cells().len()).map(|cell| lines.place(start, cell));
    (lines == Lines::Ring).then(|| places.map(|(x, y)| [(x / width) as f32, (y / height) as f32]).collect())
}

/// Most boards have the obstacles of an earlier one, and give its number in their place.
fn write_obstacles(out: &mut dyn Write, view: &View) -> Result<()> {
    let mut first_boards = HashMap::new();
    for (board, node) in view.nodes().enumerate() {
        write!(out, "{}", if board == 0 { ",\"obstacles\":[" } else { "," })?;
        let digits = obstacles(&view.graph.board(node), view.graph.puzzle().rules());
        if let Some(earlier) = first_boards.get(&digits) {
            write!(out, "{earlier}")?;
            continue;
        }
        write_json(out, &digits)?;
        if first_boards.len() < MAX_REMEMBERED {
            first_boards.insert(digits, board);
        }
    }
    Ok(write!(out, "]")?)
}

/// Gives each cell the digit of the reason that keeps its piece out of the gaps nearby.
fn obstacles(board: &Board, rules: Rules) -> String {
    let mut digits = vec!['0'; board.cells().len()];
    for gap in board.gaps() {
        for cell in board.within_reach(gap, rules) {
            let digit = match rules.play(board, cell, gap) {
                Err(Illegal::Backward) => '1',
                Err(Illegal::JumpsNothing) => '2',
                Err(Illegal::JumpsOwnColour) => '3',
                _ => '0',
            };
            digits[cell] = digits[cell].max(digit);
        }
    }
    digits.into_iter().collect()
}

fn write_member(out: &mut dyn Write, key: &str, value: &impl Serialize) -> Result<()> {
    write!(out, ",\"{key}\":")?;
    write_json(out, value)
}

fn write_json(out: &mut dyn Write, value: &impl Serialize) -> Result<()> {
    Ok(serde_json::to_writer(out, value).map_err(io::Error::from)?)
}

fn symbols(board: &Board) -> String {
    board.to_string().replace('/', "")
}
