//! The flags of a long study, which say what this run is to do of it.

use std::time::Duration;

use clap::Args;

use super::choice::Choice;
use super::console::Console;
use crate::resources::Reservation;
use crate::store::{Shard, bytes_of_puzzles};
use crate::text::counted;
use crate::{Column, Puzzle, Resources, Result};

const DEFAULT_N: std::ops::RangeInclusive<usize> = 1..=20;

#[derive(Args)]
#[command(next_help_heading = "Long studies")]
pub(super) struct Portion {
    /// Go on with a study: keep the rows in --out, and count only what is missing
    ///
    /// It is safe to give this on the first run too.
    #[arg(long)]
    pub(super) resume: bool,
    /// Stop counting a puzzle after this long, as in 30s, 10m or 2h
    ///
    /// That puzzle's row keeps what was found, and its column `stopped` says why it is not whole. The study goes on
    /// with the next puzzle, and ends with exit status 3. --resume tries such puzzles again.
    #[arg(long, value_name = "TIME", value_parser = duration)]
    pub(super) time_limit: Option<Duration>,
    /// Split the study into M parts, and count only part K, as in 1/4
    ///
    /// Give each part its own --out, and join the files with `frogswap report --from`.
    #[arg(long, value_name = "K/M")]
    shard: Option<Shard>,
    /// Replace what is in --out, even rows of another study or files that frogswap did not write
    #[arg(long)]
    pub(super) force: bool,
}

/// The puzzles that this run is about.
pub(super) struct Share {
    pub(super) puzzles: Vec<Puzzle>,
    /// Each puzzle has this place in the whole study.
    pub(super) places: Vec<usize>,
    /// They are those of the whole study, so that all of its shards have the same.
    pub(super) default_columns: Vec<Column>,
    /// It says which shard they are, if they are one.
    pub(super) label: Option<String>,
    _memory: Reservation,
}

impl Share {
    pub(super) fn none(resources: &Resources) -> Self {
        Self {
            puzzles: Vec::new(),
            places: Vec::new(),
            default_columns: Column::DEFAULT.to_vec(),
            label: None,
            _memory: Reservation::new(resources),
        }
    }
}

pub(super) fn duration(text: &str) -> Result<Duration, &'static str> {
    let time = humantime::parse_duration(&text.to_lowercase()).ok().filter(|time| !time.is_zero());
    time.ok_or("give a time above 0 with its unit, as in 30s, 10m or 2h")
}

impl Portion {
    /// The chosen puzzles that belong to this shard.
    pub(super) fn share(&self, choice: &Choice, resources: &Resources, console: &Console) -> Result<Share> {
        let mut puzzles = choice.all(DEFAULT_N, resources, console)?;
        let mut places = Vec::from_iter(0..puzzles.len());
        let default_columns = Column::defaults_for(&puzzles);
        let label = self.shard.map(|shard| shard.label(&puzzles));
        if let Some(shard) = self.shard {
            places = shard.places_in(&puzzles);
            if places.is_empty() {
                console.remark(format_args!(
                    "This shard is empty, since the study has only {}.",
                    counted(puzzles.len(), "puzzle")
                ));
            }
            let placed = puzzles.into_iter().enumerate();
            puzzles =
                placed.filter(|(place, _)| places.binary_search(place).is_ok()).map(|(_, puzzle)| puzzle).collect();
        }
        let cells = puzzles.iter().map(|puzzle| puzzle.start().cells().len()).sum();
        let mut memory = Reservation::new(resources);
        memory.grow(bytes_of_puzzles(puzzles.len(), cells))?;
        Ok(Share { puzzles, places, default_columns, label, _memory: memory })
    }
}
