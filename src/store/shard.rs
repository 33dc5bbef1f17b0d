//! The parts of a study, for several machines.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::str::FromStr;

use super::layout::NoteHeading;
use super::ledger::Ledger;
use crate::puzzle::Packed;
use crate::{BigUint, Puzzle};

/// One part of a study. Parts count from 1.
#[derive(Clone, Copy)]
pub(crate) struct Shard {
    part: u32,
    parts: u32,
}

impl Shard {
    /// This part's places in the study, in order.
    ///
    /// They are dealt out from the largest down, to the parts in turn and then in reverse, so that the first
    /// part does not get the largest of every round. Nothing but the puzzles decides, and a study that is under
    /// way depends on that staying so.
    pub(crate) fn places_in(self, study: &[Puzzle]) -> Vec<usize> {
        let mut by_size: Vec<_> = study.iter().collect();
        by_size.sort_by_cached_key(|puzzle| Reverse(size(puzzle)));
        // A puzzle that was chosen twice stays in one part, and so keeps both of its names when they are joined.
        let mut turns = HashMap::new();
        for puzzle in by_size {
            let next = turns.len() as u64;
            turns.entry(puzzle.key()).or_insert(next);
        }
        (0..study.len()).filter(|&place| self.has_turn(turns[&study[place].key()])).collect()
    }

    /// What its rows have in the column `shard_of_study`, as in `2/3 of 18`, so that a reader can tell if any are missing.
    pub(crate) fn label(self, study: &[Puzzle]) -> String {
        let rows: HashSet<_> = study.iter().map(|puzzle| (puzzle.key(), puzzle.name())).collect();
        format!("{}/{} of {}", self.part, self.parts, rows.len())
    }

    fn has_turn(self, turn: u64) -> bool {
        let (part, round_trip) = (u64::from(self.part), 2 * u64::from(self.parts));
        [part - 1, round_trip - part].contains(&(turn % round_trip))
    }
}

pub(super) fn heading() -> NoteHeading {
    NoteHeading { text: "shard_of_study".into(), repeats: 0 }
}

/// How many rows are missing of the studies whose parts the ledger holds.
pub(super) fn rows_missing_from(ledger: &Ledger) -> usize {
    let mut rows_by_size = HashMap::<usize, usize>::new();
    for label in ledger.lines.values().filter_map(|notes| notes.get(&heading())) {
        if let Some(size_of_study) = label.rsplit_once(" of ").and_then(|(_, size)| size.parse().ok()) {
            *rows_by_size.entry(size_of_study).or_default() += 1;
        }
    }
    rows_by_size.into_iter().map(|(size, rows)| size.saturating_sub(rows)).fold(0, usize::saturating_add)
}

/// The arrangements of a board that is searched. A longer row is left to the automaton, and its cells tell.
fn size(puzzle: &Puzzle) -> BigUint {
    let cells = puzzle.start().cells().len();
    if cells <= Packed::MAX_CELLS { puzzle.arrangements() } else { cells.into() }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |(part, parts): (&str, &str)| {
            Some(Self { part: part.trim().parse().ok()?, parts: parts.trim().parse().ok()? })
        };
        let shard = text.split_once('/').and_then(read).filter(|shard| (1..=shard.parts).contains(&shard.part));
        shard.ok_or("give K/M for part K of M, as in 1/4, with K from 1 to M")
    }
}
