//! An optimal planner as a peer for the fewest moves: Fast Downward's A* with pattern databases.

#[path = "../../tests/solvers/fast_downward.rs"]
mod fast_downward;

use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::measure::Contender;

/// The planner on our own model of a square board, or `None` if it is not installed.
pub fn on_square(side: usize, moves: u64, folder: &Path) -> io::Result<Option<Contender>> {
    let Some(arguments) = fast_downward::arguments(folder, "astar(ipdb(max_time=10))") else { return Ok(None) };
    let flags = ["model", "--square", &side.to_string(), "--format", "pddl", "--out"];
    let written = Command::new(env!("CARGO_BIN_EXE_frogswap")).args(flags).arg(folder).output()?;
    if !written.status.success() {
        return Err(io::Error::other(String::from_utf8_lossy(&written.stderr)));
    }
    Ok(Some(Contender {
        program: "python3".into(),
        arguments,
        label: format!("Fast Downward, {side}x{side}"),
        answer: format!("Plan length: {moves} "),
        units: None,
        rest: Duration::ZERO,
    }))
}
