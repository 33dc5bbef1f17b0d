//! The ways out of an error, in terms of flags.
//!
//! This module knows those that help in any command. A command adds its own where it can tell that they would work.

use std::fmt::Display;
use std::io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};

use crate::engine::Unsuited;
use crate::input::BoardFault;
use crate::output::bfile::BfileFault;
use crate::output::pivot::PivotFault;
use crate::puzzle::PuzzleFault;
use crate::report::ForeignFile;
use crate::resources::address_space_left;
use crate::{Error, Invalid, Limit};

type WaysOut = &'static [&'static str];

/// The error with its ways out.
pub(super) fn explain(error: &Error) -> String {
    explain_with(error, Vec::new())
}

/// The error with a command's own ways out, and then the general ones.
pub(super) fn explain_with(error: &Error, mut ways_out: Vec<String>) -> String {
    ways_out.extend(general_ways_out(error).iter().map(ToString::to_string));
    with_ways_out(error, &ways_out)
}

pub(super) fn with_ways_out(message: impl Display, ways_out: &[String]) -> String {
    if ways_out.is_empty() { message.to_string() } else { format!("{message}; {}", ways_out.join(", or ")) }
}

fn general_ways_out(error: &Error) -> WaysOut {
    match error {
        Error::Invalid(invalid) => for_input(invalid),
        Error::Limit(limit) => for_limit(limit),
        Error::File { source, .. } | Error::Output(source) => match source.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => &["free some space", "write somewhere else"],
            _ => &["check the path and its permissions"],
        },
        Error::Stopped { cause, .. } => general_ways_out(cause),
        Error::MemoryLimit { .. } if address_space_left().is_some() => {
            &["raise --max-memory, and `ulimit -v` and `ulimit -d` too: a search gets at most half of what they allow"]
        }
        Error::MemoryLimit { .. } => &["raise --max-memory"],
        Error::Drawing(_) | Error::Interrupted => &[],
    }
}

fn for_input(invalid: &Invalid) -> WaysOut {
    if let Some(PuzzleFault::NoDefaultGoal { .. }) = invalid.fault() {
        return &["give --goal sorted", "--goal reverse", "--goal with a board"];
    }
    match invalid.fault::<ForeignFile>() {
        Some(file) if file.can_be_resumed() => return &["keep its rows with --resume", "replace it with --force"],
        Some(_) => return &["give another --out", "replace it with --force"],
        None => {}
    }
    if invalid.fault::<Unsuited>().is_some() {
        return &["use --engine auto"];
    }
    if let Some(fault) = invalid.fault() {
        return match fault {
            BfileFault::Columns => &["choose them, as in --columns a,states"],
            BfileFault::NumberedColumns => &["choose it, as in --columns states"],
            BfileFault::RepeatedIndex { .. } => {
                &["choose puzzles that differ in the first column", "number the values with --offset"]
            }
        };
    }
    if let Some(fault) = invalid.fault() {
        return match fault {
            PivotFault::Columns | PivotFault::CountedAxis(_) => &["choose them, as in --columns rows,cols,min_moves"],
            PivotFault::SharedCell { .. } => &["choose puzzles that differ in the first two columns"],
            PivotFault::NoPlace { .. } | PivotFault::TooManyCells(_) => &["choose other columns", "leave out --pivot"],
        };
    }
    match invalid.fault() {
        Some(BoardFault::UnknownSides) => {
            &["give --symbols with the side that moves right, the other side and the gap, as in --symbols \"TF.\""]
        }
        Some(BoardFault::Stray { .. }) => &["correct it", "give --symbols"],
        Some(BoardFault::OtherSymbols(_)) => &["use the same symbols in both", "give --symbols"],
        _ => &[],
    }
}

fn for_limit(limit: &Limit) -> WaysOut {
    match limit {
        Limit::Threads { .. } => &["lower --threads"],
        Limit::DrawnCells { .. } => &["draw one solution of a smaller puzzle", "use --format boards"],
        Limit::NotGiven { .. } => &["leave out --engine"],
        Limit::AutomatonStates { .. } | Limit::OutOfReach { .. } => &[],
        _ => &["choose a smaller puzzle"],
    }
}
