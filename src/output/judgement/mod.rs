//! Verdicts as text, JSON Lines and CSV. No control character from a batch is written as it is.

mod summary;
mod text;

pub(crate) use summary::summary_in_words;

use std::borrow::Cow;
use std::io::{self, Write};

use clap::ValueEnum;
use serde::Serialize;
use serde_json::value::RawValue;

use super::inert;
use super::lettering::Lettering;
use crate::input::plain_text;
use crate::play::{BatchTally, Judgement, Labels};
use crate::{Piece, Result};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum VerdictFormat {
    /// The verdict, the board, and the moves that keep the game alive
    Text,
    /// One JSON object a line
    Json,
    /// A header, then a row for each attempt
    Csv,
    /// How many attempts of a batch got each verdict, as CSV; --keep breaks the totals down
    Summary,
}

pub(crate) const KEYS: [&str; 12] = [
    "id",
    "verdict",
    "first_illegal",
    "reason",
    "first_fatal",
    "board",
    "moves_left",
    "goal",
    "moves_played",
    "safe_moves",
    "searched",
    "moves",
];

type Measure = fn(&Judgement) -> Option<u64>;

/// These follow [`KEYS`]. A batch may well have a `cost` of its own, so a key that is kept takes the place of one.
const MEASURES: [(&str, Measure); 4] = [
    ("min_moves", |judgement| judgement.min_moves),
    ("cost", |judgement| judgement.cost),
    ("min_cost", |judgement| judgement.min_cost),
    ("cost_left", |judgement| judgement.cost_left),
];

/// How verdicts are to be written.
#[derive(Clone, Copy)]
pub(crate) struct VerdictStyle<'a> {
    pub(crate) format: VerdictFormat,
    /// Whether every format has the user's symbols and spacing. Otherwise only text has the symbols.
    pub(crate) as_typed: bool,
    /// The board that the flags type, which serves where a line types none.
    pub(crate) typed: Option<&'a str>,
}

impl VerdictStyle<'_> {
    fn lettering(self, labels: &Labels, judgement: &Judgement) -> Lettering {
        let typed = labels.typed.as_deref().or(self.typed).filter(|_| self.as_typed);
        match &judgement.goal {
            Some(goal) if self.as_typed || self.format == VerdictFormat::Text => {
                Lettering::new(goal, typed, judgement.symbols.as_ref())
            }
            _ => Lettering::default(),
        }
    }
}

/// The fields of [`KEYS`]. JSON and CSV hold values and lists differently.
#[derive(Serialize)]
struct Record<'a, Value, Moves> {
    id: Option<Value>,
    verdict: &'static str,
    first_illegal: Option<usize>,
    reason: Option<Cow<'a, str>>,
    first_fatal: Option<usize>,
    board: Option<String>,
    moves_left: Option<u64>,
    goal: Option<String>,
    moves_played: Option<usize>,
    safe_moves: Option<Moves>,
    searched: bool,
    moves: Option<Moves>,
}

/// A move as its side, its source and its target.
type Triple<'a> = (Option<&'a str>, Option<i32>, Option<i32>);

impl<'a, Value, Moves> Record<'a, Value, Moves> {
    fn new(
        id: Option<Value>,
        judgement: &'a Judgement,
        lettering: &'a Lettering,
        as_field: fn(Vec<Triple<'a>>) -> Moves,
    ) -> Self {
        let letter = |piece: Piece| lettering.side(piece);
        let safe_moves = judgement.last_chance.iter().flat_map(|(_, safe)| safe);
        let safe_moves =
            safe_moves.map(|step| (Some(letter(step.piece)), Some(step.from as i32), Some(step.to as i32)));
        let moves = judgement.moves.iter().flatten().map(|step| (step.piece.map(letter), step.from, step.to));
        Self {
            id,
            verdict: judgement.verdict.name(),
            first_illegal: judgement.first_illegal,
            reason: judgement.reason.as_deref().map(printable),
            first_fatal: judgement.first_fatal.map(|(number, _)| number),
            board: judgement.board.as_ref().map(|board| lettering.board(board)),
            moves_left: judgement.moves_left,
            goal: judgement.goal.as_ref().map(|board| lettering.board(board)),
            moves_played: judgement.moves_played,
            safe_moves: (judgement.searched || judgement.last_chance.is_some()).then(|| as_field(safe_moves.collect())),
            searched: judgement.searched,
            moves: judgement.moves.is_some().then(|| as_field(moves.collect())),
        }
    }
}

#[derive(Serialize)]
struct WithKept<'a, Record> {
    #[serde(flatten)]
    record: Record,
    #[serde(flatten, serialize_with = "as_map")]
    measures: Vec<(&'a str, Option<u64>)>,
    #[serde(flatten, serialize_with = "as_map")]
    kept: Vec<(&'a String, Option<Cow<'a, RawValue>>)>,
}

fn as_map<S: serde::Serializer>(
    entries: &[(impl Serialize, impl Serialize)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(entries.iter().map(|(key, value)| (key, value)))
}

pub(crate) struct VerdictWriter<'a, W: Write> {
    sink: Sink<W>,
    style: VerdictStyle<'a>,
    measures: Vec<(&'static str, Measure)>,
    kept_keys: &'a [String],
}

enum Sink<W: Write> {
    Text(W),
    Json(W),
    Csv(Box<csv::Writer<W>>),
    Summary(W),
}

impl<'a, W: Write> VerdictWriter<'a, W> {
    pub(crate) fn new(out: W, style: VerdictStyle<'a>, kept_keys: &'a [String]) -> Result<Self> {
        let mut measures = MEASURES.to_vec();
        measures.retain(|(name, _)| !kept_keys.iter().any(|key| key == name));
        let sink = match style.format {
            VerdictFormat::Text => Sink::Text(out),
            VerdictFormat::Json => Sink::Json(out),
            VerdictFormat::Summary => Sink::Summary(out),
            VerdictFormat::Csv => {
                let mut csv = Box::new(csv::WriterBuilder::new().has_headers(false).from_writer(out));
                let own_keys = KEYS.into_iter().chain(measures.iter().map(|&(name, _)| name));
                csv.write_record(own_keys.map(String::from).chain(kept_keys.iter().map(|key| inert(key))))?;
                Sink::Csv(csv)
            }
        };
        Ok(Self { sink, style, measures, kept_keys })
    }

    pub(crate) fn write(&mut self, labels: &Labels, judgement: &Judgement) -> Result<()> {
        let (id, kept) = (labels.id.as_deref(), self.kept_keys.iter().zip(labels.kept.iter().map(Option::as_deref)));
        let lettering = &self.style.lettering(labels, judgement);
        let measures = self.measures.iter().map(|&(name, measure)| (name, measure(judgement)));
        match &mut self.sink {
            Sink::Text(out) => Ok(text::write(out, id, kept, judgement, lettering)?),
            Sink::Summary(_) => Ok(()),
            Sink::Json(out) => {
                let record = Record::new(id.map(json_on_one_line), judgement, lettering, |moves| moves);
                let kept = kept.map(|(key, value)| (key, value.map(json_on_one_line))).collect();
                serde_json::to_writer(&mut *out, &WithKept { record, measures: measures.collect(), kept })
                    .map_err(io::Error::from)?;
                Ok(writeln!(out)?)
            }
            Sink::Csv(csv) => {
                let record = Record::new(id.map(csv_field), judgement, lettering, |moves| {
                    serde_json::to_string(&moves).unwrap_or_default()
                });
                let reason = record.reason.as_deref().map(|reason| inert(reason).into());
                let kept: Vec<_> = kept.map(|(_, value)| value.map(csv_field)).collect();
                let [board, goal] = [&record.board, &record.goal].map(|board| board.as_deref().map(inert));
                let measures: Vec<_> = measures.map(|(_, value)| value).collect();
                Ok(csv.serialize((Record { reason, board, goal, ..record }, measures, kept))?)
            }
        }
    }

    /// Ends a batch, whose verdicts have come to this tally.
    pub(crate) fn finish(&mut self, tally: &BatchTally) -> Result<()> {
        if let Sink::Summary(out) = &mut self.sink {
            summary::write_csv(out, tally, self.kept_keys)?;
        }
        self.flush()
    }

    pub(crate) fn flush(&mut self) -> Result<()> {
        Ok(match &mut self.sink {
            Sink::Text(out) | Sink::Json(out) | Sink::Summary(out) => out.flush(),
            Sink::Csv(csv) => csv.flush(),
        }?)
    }
}

/// The text with an escape, as in JSON, for each control character that `is_harmless` does not let pass.
fn escaped(text: &str, is_harmless: fn(char) -> bool) -> Cow<'_, str> {
    let is_escaped = |c: char| c.is_control() && !is_harmless(c);
    if !text.contains(is_escaped) {
        return text.into();
    }
    let escape = |c: char| if is_escaped(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    text.chars().map(escape).collect::<String>().into()
}

pub(super) fn printable(text: &str) -> Cow<'_, str> {
    escaped(text, |_| false)
}

/// The same value. Line breaks and tabs can only be its layout, and other control characters only in its strings.
fn json_on_one_line(value: &RawValue) -> Cow<'_, RawValue> {
    if !value.get().contains(char::is_control) {
        return Cow::Borrowed(value);
    }
    let text = printable(&value.get().replace(['\n', '\r', '\t'], "")).into_owned();
    RawValue::from_string(text).map_or(Cow::Borrowed(RawValue::NULL), Cow::Owned)
}

/// A string's content, which may have lines and tabs, or any other value as JSON.
fn csv_field(value: &RawValue) -> String {
    match value.get().starts_with('"') {
        true => escaped(&inert(&plain_text(value)), |c| c == '\n' || c == '\t').into_owned(),
        false => json_on_one_line(value).get().to_owned(),
    }
}
