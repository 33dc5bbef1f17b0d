//! Verdicts as text, JSON Lines and CSV.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::value::RawValue;

use super::rows::write_csv_record;
use super::solution::in_words_from;
use super::{inert, or_empty};
use crate::Result;
use crate::input::plain_text;
use crate::play::Judgement;
use crate::text::counted;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// The verdict, the board, and the moves that keep the game alive
    Text,
    /// One object a line
    Json,
    /// A header, then one row an attempt
    Csv,
}

const KEYS: [&str; 7] = ["id", "verdict", "first_illegal", "reason", "first_fatal", "board", "moves_left"];

#[derive(Serialize)]
struct Record<'a> {
    id: Option<&'a RawValue>,
    verdict: &'static str,
    first_illegal: Option<usize>,
    reason: Option<&'a str>,
    first_fatal: Option<usize>,
    board: Option<String>,
    moves_left: Option<u64>,
}

pub(crate) fn write_header(out: &mut impl Write, format: Format) -> Result<()> {
    if format == Format::Csv { write_csv_record(out, KEYS) } else { Ok(()) }
}

pub(crate) fn write(out: &mut impl Write, format: Format, id: Option<&RawValue>, judgement: &Judgement) -> Result<()> {
    let record = Record {
        id,
        verdict: judgement.verdict.name(),
        first_illegal: judgement.first_illegal,
        reason: judgement.reason.as_deref(),
        first_fatal: judgement.first_fatal.map(|(number, _)| number),
        board: judgement.board.as_ref().map(ToString::to_string),
        moves_left: judgement.moves_left,
    };
    match format {
        Format::Text => Ok(write_text(out, id, judgement)?),
        Format::Json => {
            serde_json::to_writer(&mut *out, &record).map_err(io::Error::from)?;
            Ok(writeln!(out)?)
        }
        Format::Csv => {
            let Record { verdict, first_illegal, reason, first_fatal, board, moves_left, .. } = record;
            let id = id.map(|id| if id.get().starts_with('"') { inert(&plain_text(id)) } else { id.get().to_owned() });
            let (first_illegal, first_fatal, moves_left) =
                (or_empty(first_illegal), or_empty(first_fatal), or_empty(moves_left));
            let reason = or_empty(reason.map(inert));
            write_csv_record(
                out,
                [or_empty(id), verdict.into(), first_illegal, reason, first_fatal, or_empty(board), moves_left],
            )
        }
    }
}

fn write_text(out: &mut impl Write, id: Option<&RawValue>, judgement: &Judgement) -> io::Result<()> {
    if let Some(id) = id {
        write!(out, "{}: ", plain_text(id).replace(char::is_control, " "))?;
    }
    writeln!(out, "{}", judgement.verdict.name())?;
    match (judgement.first_illegal, &judgement.reason) {
        (Some(number), Some(reason)) => writeln!(out, "  move {number} is illegal: {reason}")?,
        (None, Some(reason)) => writeln!(out, "  {reason}")?,
        (_, None) => {}
    }
    let Some(board) = &judgement.board else { return Ok(()) };
    match judgement.moves_left {
        Some(0) => writeln!(out, "  board: {board}, the goal")?,
        Some(moves) => writeln!(out, "  board: {board}, {} from the goal", counted(moves, "move"))?,
        None => writeln!(out, "  board: {board}, from which the goal cannot be reached")?,
    }
    let Some((before, safe)) = &judgement.last_chance else { return Ok(()) };
    let first_cell = judgement.first_cell;
    let safe: Vec<_> = safe.iter().map(|&step| in_words_from(first_cell, step, board)).collect();
    let safe = if safe.is_empty() { "none, as that was the goal".into() } else { safe.join(", ") };
    if let Some((number, step)) = judgement.first_fatal {
        writeln!(
            out,
            "  move {number} lost the game: {} on {before} (cells count from {first_cell})",
            in_words_from(first_cell, step, board)
        )?;
        writeln!(out, "  moves that would have kept it alive: {safe}")?;
    } else if judgement.moves_left != Some(0) {
        writeln!(out, "  moves that keep the game alive: {safe} (cells count from {first_cell})")?;
    }
    Ok(())
}
