//! The way out of an error, in terms of the flags that the command in hand has.

use std::io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};

use super::typed_arguments;
use crate::engine::Unsuited;
use crate::input::BoardFault;
use crate::output::bfile::BfileFault;
use crate::puzzle::PuzzleFault;
use crate::{Error, Invalid, Limit};

/// What a command is for, as far as that changes the advice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// `count` and `report`, which have `--engine`.
    Counting,
    /// `explore`, while `--only` is yet to be tried.
    ExploringEveryBoard,
    /// `solve`, while `--quick` is yet to be tried.
    SolvingShortest,
    Other,
}

/// Advice may ask for another value of these flags. Any other flag that was given has been tried.
const ADJUSTABLE: [&str; 5] = ["--max-memory", "--threads", "--engine", "--format", "--columns"];

type WaysOut = &'static [&'static str];

/// The error with the ways out that the command line has not tried.
pub(super) fn explain(error: &Error, purpose: Purpose) -> String {
    let arguments: Vec<_> = typed_arguments().collect();
    let given: Vec<_> = arguments.iter().flat_map(|argument| argument.splitn(2, '=')).collect();
    let untried: Vec<_> = ways_out(error, purpose).iter().copied().filter(|way| !was_tried(way, &given)).collect();
    if untried.is_empty() { error.to_string() } else { format!("{error}; {}", untried.join(", or ")) }
}

fn was_tried(way_out: &str, given: &[&str]) -> bool {
    let words: Vec<_> = way_out.split([' ', ',']).chain([""]).collect();
    words.windows(2).filter(|pair| pair[0].starts_with("--")).any(|flag_and_value| {
        if ADJUSTABLE.contains(&flag_and_value[0]) {
            given.windows(2).any(|pair| pair == flag_and_value)
        } else {
            given.contains(&flag_and_value[0])
        }
    })
}

fn ways_out(error: &Error, purpose: Purpose) -> WaysOut {
    match error {
        Error::Invalid(invalid) => for_input(invalid),
        Error::Limit(limit) => for_limit(limit, purpose),
        Error::File { source, .. } | Error::Output(source) => match source.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => &["free some space", "write somewhere else"],
            _ => &["check the path and its permissions"],
        },
        Error::Stopped { cause, .. } if matches!(**cause, Error::Interrupted) => &[],
        Error::Stopped { kept_graph: true, .. } if purpose == Purpose::Counting => {
            &["raise --max-memory", "count with --engine sweep, which stores no graph"]
        }
        Error::Stopped { kept_graph: false, .. } if purpose == Purpose::SolvingShortest => {
            &["raise --max-memory", "take a short solution with --quick"]
        }
        Error::Stopped { .. } | Error::MemoryLimit { .. } => &["raise --max-memory"],
        Error::Drawing(_) | Error::Interrupted => &[],
    }
}

fn for_input(invalid: &Invalid) -> WaysOut {
    if let Some(PuzzleFault::NoDefaultGoal) = invalid.fault() {
        return &["give --goal"];
    }
    if let Some(Unsuited { .. }) = invalid.fault() {
        return &["use --engine auto"];
    }
    if let Some(fault) = invalid.fault() {
        return match fault {
            BfileFault::Columns => &["choose them, as in --columns a,states"],
            BfileFault::NumberedColumns => &["choose it, as in --columns states"],
            BfileFault::RepeatedIndex { .. } => &["let only the first column vary", "number the values with --offset"],
        };
    }
    match invalid.fault() {
        Some(BoardFault::UnknownSides) => &[
            "--symbols must say which side moves right: give that side, the other side and the gap, as in --symbols TF.",
        ],
        Some(BoardFault::Stray { .. }) => &["correct it", "give --symbols"],
        Some(BoardFault::OtherSymbols(_)) => &["use the same in both", "give --symbols"],
        _ => &[],
    }
}

fn for_limit(limit: &Limit, purpose: Purpose) -> WaysOut {
    const SMALLER: &str = "choose a smaller puzzle";
    match (limit, purpose) {
        (Limit::SearchedCells { .. }, Purpose::Counting) => &[
            "choose a smaller board",
            "only --columns of solutions, such as min_moves",
            "--engine automaton for a row A…A_B…B with forward moves",
        ],
        (Limit::ExploredGraph { .. } | Limit::SearchedCells { .. }, Purpose::ExploringEveryBoard) => {
            &["leave out the lost games with --only solvable-and-fatal", SMALLER]
        }
        (Limit::SearchedCells { .. }, Purpose::SolvingShortest) => {
            &[SMALLER, "--quick for a one-gap row whose rules have a proof"]
        }
        (Limit::NoAutomaton { .. }, _) => &["--engine sweep takes rows of up to 64 cells"],
        (Limit::StoredGraph { .. }, Purpose::Counting) => &["count with --engine sweep"],
        (Limit::DrawnBoards { .. }, _) => {
            &["restrict it with --only solvable or --only solvable-and-fatal", SMALLER, "export it with --format dot"]
        }
        (Limit::DrawnCells { .. }, _) => &["draw one solution of a smaller puzzle", "use --format boards"],
        (Limit::Threads { .. }, _) => &["lower --threads"],
        (Limit::AutomatonStates { .. }, _) => &[],
        _ => &[SMALLER],
    }
}
