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
use crate::{Board, Illegal, Move, Result, Rules};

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
        match graph.moves_left(node) {
            Some(left) => write_json(out, &(exits, left, details.paths_to_goal(node).to_string())),
            None => write_json(out, &[exits]),
        }
    })?;

    let described = |&step: &Move| {
        let piece = step.piece.cell().symbol();
        json!({ "piece": piece, "from": step.from, "to": step.to, "words": in_words(step, start, graph.puzzle().rules()) })
    };
    write!(out, "]")?;
    write_member(out, "moves", &moves.iter().map(described).collect::<Vec<_>>())?;
    write_obstacles(out, view)?;
    write_member(out, "reasons", &REASONS)?;
    write_member(out, "onlyShortest", &view.has_detours())?;
    Ok(write!(out, r#","width":{},"start":"{}","goal":"{}"}}"#, start.width(), symbols(start), symbols(goal))?)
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
    board.cells().iter().map(|cell| cell.symbol()).collect()
}
