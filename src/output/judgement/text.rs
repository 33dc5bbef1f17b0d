//! A verdict, for people.

use std::io::{self, Write};

use serde_json::value::RawValue;

use super::printable;
use crate::Move;
use crate::input::plain_text;
use crate::output::lettering::Lettering;
use crate::output::solution::in_numbers;
use crate::play::{Judgement, Verdict};
use crate::text::counted;

pub(super) fn write<'a>(
    out: &mut impl Write,
    id: Option<&RawValue>,
    kept: impl Iterator<Item = (&'a String, Option<&'a RawValue>)>,
    judgement: &Judgement,
    lettering: &Lettering,
) -> io::Result<()> {
    if let Some(id) = id {
        write!(out, "{}: ", printable(&plain_text(id)))?;
    }
    writeln!(out, "{}", judgement.verdict.name())?;
    for (key, value) in kept.filter_map(|(key, value)| Some((key, plain_text(value?)))) {
        writeln!(out, "  {key}: {}", printable(&value))?;
    }
    match (judgement.first_illegal, judgement.reason.as_deref().map(printable)) {
        (Some(number), Some(reason)) => writeln!(out, "  move {number} is illegal: {reason}")?,
        (None, Some(reason)) => writeln!(out, "  {reason}")?,
        (_, None) => {}
    }
    let (Some(board), Some(goal)) = (&judgement.board, &judgement.goal) else { return Ok(()) };
    let (board, goal) = (lettering.board(board), lettering.board(goal));
    let goal = if judgement.rules.has_gaps_anywhere() { format!("{goal} (gaps anywhere)") } else { goal };
    match judgement.moves_left {
        Some(0) => writeln!(out, "  board: {board}, the goal")?,
        Some(moves) => writeln!(out, "  board: {board}, {} from the goal {goal}", counted(moves, "move"))?,
        None if judgement.searched => writeln!(out, "  board: {board}, from which the goal {goal} cannot be reached")?,
        None if judgement.last_chance.is_some() => {
            writeln!(out, "  board: {board}, from which the goal {goal} can be reached")?;
        }
        None => writeln!(out, "  board: {board}, from which the goal {goal} may or may not be reached")?,
    }
    write_merit(out, judgement)?;
    write_last_chance(out, judgement, lettering)
}

/// Gives the moves and the cost beside the least possible, as far as that is known.
fn write_merit(out: &mut impl Write, judgement: &Judgement) -> io::Result<()> {
    let comparison = |own: u64, least: Option<u64>, superlative: &str| match least {
        None => String::new(),
        Some(least) if judgement.verdict != Verdict::Solved => {
            format!(" so far; the {superlative} possible in all is {least}")
        }
        Some(least) if least == own => format!(", the {superlative} possible"),
        Some(least) => format!(", where {least} would do"),
    };
    if let Some(moves) = judgement.moves_played.filter(|&moves| moves > 0) {
        writeln!(out, "  moves: {moves}{}", comparison(moves as u64, judgement.min_moves, "fewest"))?;
        if let Some(cost) = judgement.cost {
            writeln!(out, "  cost: {cost}{}", comparison(cost, judgement.min_cost, "least"))?;
        }
    }
    match judgement.cost_left {
        Some(left @ 1..) => writeln!(out, "  least cost left: {left}"),
        _ => Ok(()),
    }
}

fn write_last_chance(out: &mut impl Write, judgement: &Judgement, lettering: &Lettering) -> io::Result<()> {
    let (Some((board, safe)), Some(numbering)) = (&judgement.last_chance, &judgement.numbering) else { return Ok(()) };
    let in_words = |step: &Move| {
        in_numbers(&printable(lettering.side(step.piece)), *step, board, judgement.rules, |cell| {
            numbering.number(cell).into()
        })
    };
    let safe = safe.iter().map(in_words).collect::<Vec<_>>().join(", ");
    let cells = format!(
        "cells count from {}{}",
        numbering.first(),
        if numbering.skips_walls() { ", without walls" } else { "" }
    );
    match judgement.first_fatal {
        Some((number, step)) => {
            let board = lettering.board(board);
            writeln!(out, "  move {number} lost the game: {} on {board} ({cells})", in_words(&step))?;
            if safe.is_empty() {
                writeln!(out, "  that board was the goal, so the game should have ended there")
            } else {
                writeln!(out, "  moves that would have kept it alive: {safe}")
            }
        }
        None => writeln!(out, "  moves that keep the game alive: {safe} ({cells})"),
    }
}
