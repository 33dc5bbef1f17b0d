//! What the user states about how attempts are written.

use std::fmt;

use crate::Result;
use crate::input::description::Fields;
use crate::input::fault::LineFault;
use crate::input::symbols::Symbols;

/// A way to write moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Notation {
    /// The board after each move, with or without the start.
    #[default]
    Boards,
    /// The source cell of each move, or the name of its piece: `3 5 6`.
    Cells,
    /// Source and target: `3-4, 5-3`.
    Pairs,
    /// Colour, source and target: `[["A", 2, 3]]`.
    Triples,
}

/// Which of several lists that differ counts, if none is marked as the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    First,
    Last,
}

/// What is left open here is taken from the text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Conventions {
    pub(crate) notation: Option<Notation>,
    pub(crate) first_cell: Option<usize>,
    pub(crate) skips_walls: bool,
    pub(crate) pick: Option<Pick>,
    pub(crate) symbols: Option<Symbols>,
}

const NOTATIONS: [(&str, Option<Notation>); 5] = [
    ("auto", None),
    ("boards", Some(Notation::Boards)),
    ("cells", Some(Notation::Cells)),
    ("pairs", Some(Notation::Pairs)),
    ("triples", Some(Notation::Triples)),
];

impl Conventions {
    /// These conventions, but for what a line of a batch says under the names of the flags.
    pub(crate) fn for_line(&self, line: &impl Fields, symbols: Option<Symbols>) -> Result<Self> {
        Ok(Self {
            notation: chosen(line, "notation", &NOTATIONS)?.unwrap_or(self.notation),
            first_cell: chosen(line, "first_cell", &[("0", 0), ("1", 1)])?.or(self.first_cell),
            skips_walls: chosen(line, "skip_walls", &[("true", true), ("false", false)])?.unwrap_or(self.skips_walls),
            pick: chosen(line, "pick", &[("first", Pick::First), ("last", Pick::Last)])?.or(self.pick),
            symbols,
        })
    }
}

fn chosen<T: Copy>(line: &impl Fields, key: &'static str, choices: &[(&'static str, T)]) -> Result<Option<T>> {
    let Some(text) = line.text(key) else { return Ok(None) };
    let text = text.trim().trim_end_matches(".0");
    match choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
        Some(&(_, value)) => Ok(Some(value)),
        None => Err(LineFault::NoSuchChoice { key, choices: choices.iter().map(|&(name, _)| name).collect() }.into()),
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(NOTATIONS.iter().find(|(_, notation)| *notation == Some(*self)).map_or("", |(name, _)| name))
    }
}
