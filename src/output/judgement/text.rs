//! A verdict, for people.

use std::io::{self, Write};

use serde_json::value::RawValue;

use super::printable;
use crate::Move;
use crate::input::plain_text;
use crate::output::solution::in_numbers;
use crate::play::Judgement;
use crate::text::counted;

pub(super) fn write<'a>(
    out: &mut impl Write,
    id: Option<&RawValue>,
    kept: impl Iterator<Item = (&'a String, Option<&'a RawValue>)>,
    judgement: &Judgement,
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
    match judgement.moves_left {
        Some(0) => writeln!(out, "  board: {board}, the goal")?,
        Some(moves) => writeln!(out, "  board: {board}, {} from the goal {goal}", counted(moves, "move"))?,
        None if judgement.searched => writeln!(out, "  board: {board}, from which the goal {goal} cannot be reached")?,
        None if judgement.last_chance.is_some() => {
            writeln!(out, "  board: {board}, from which the goal {goal} can be reached")?;
        }
        None => writeln!(out, "  board: {board}, from which the goal {goal} may or may not be reached")?,
    }
    write_last_chance(out, judgement)
}

fn write_last_chance(out: &mut impl Write, judgement: &Judgement) -> io::Result<()> {
    let (Some((board, safe)), Some(numbering)) = (&judgement.last_chance, &judgement.numbering) else { return Ok(()) };
    let in_words = |step: &Move| in_numbers(*step, board, judgement.rules, |cell| numbering.number(cell).into());
    let safe = safe.iter().map(in_words).collect::<Vec<_>>().join(", ");
    let cells = format!(
        "cells count from {}{}",
        numbering.first(),
        if numbering.skips_walls() { ", without walls" } else { "" }
    );
    match judgement.first_fatal {
        Some((number, step)) => {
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
