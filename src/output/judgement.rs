//! Verdicts as text, JSON Lines and CSV.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::value::RawValue;

use super::inert;
use super::solution::in_words_from;
use crate::Result;
use crate::input::plain_text;
use crate::play::Judgement;
use crate::text::counted;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum VerdictFormat {
    Text,
    Json,
    Csv,
}

const KEYS: [&str; 7] = ["id", "verdict", "first_illegal", "reason", "first_fatal", "board", "moves_left"];

#[derive(Serialize)]
struct Record<Id> {
    id: Option<Id>,
    verdict: &'static str,
    first_illegal: Option<usize>,
    reason: Option<String>,
    first_fatal: Option<usize>,
    board: Option<String>,
    moves_left: Option<u64>,
}

impl<Id> Record<Id> {
    fn new(id: Option<Id>, judgement: &Judgement) -> Self {
        Self {
            id,
            verdict: judgement.verdict.name(),
            first_illegal: judgement.first_illegal,
            reason: judgement.reason.clone(),
            first_fatal: judgement.first_fatal.map(|(number, _)| number),
            board: judgement.board.as_ref().map(ToString::to_string),
            moves_left: judgement.moves_left,
        }
    }
}

pub(crate) enum VerdictWriter<W: Write> {
    Text(W),
    Json(W),
    Csv(Box<csv::Writer<W>>),
}

impl<W: Write> VerdictWriter<W> {
    pub(crate) fn new(out: W, format: VerdictFormat) -> Result<Self> {
        Ok(match format {
            VerdictFormat::Text => Self::Text(out),
            VerdictFormat::Json => Self::Json(out),
            VerdictFormat::Csv => {
                let mut csv = Box::new(csv::WriterBuilder::new().has_headers(false).from_writer(out));
                csv.write_record(KEYS)?;
                Self::Csv(csv)
            }
        })
    }

    pub(crate) fn write(&mut self, id: Option<&RawValue>, judgement: &Judgement) -> Result<()> {
        match self {
            Self::Text(out) => Ok(write_text(out, id, judgement)?),
            Self::Json(out) => {
                serde_json::to_writer(&mut *out, &Record::new(id, judgement)).map_err(io::Error::from)?;
                Ok(writeln!(out)?)
            }
            Self::Csv(csv) => {
                let id =
                    id.map(|id| if id.get().starts_with('"') { inert(&plain_text(id)) } else { id.get().to_owned() });
                let reason = judgement.reason.as_deref().map(inert);
                Ok(csv.serialize(Record { reason, ..Record::new(id, judgement) })?)
            }
        }
    }

    pub(crate) fn flush(&mut self) -> Result<()> {
        Ok(match self {
            Self::Text(out) | Self::Json(out) => out.flush(),
            Self::Csv(csv) => csv.flush(),
        }?)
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
