//! Exact counts and solutions for the Toads and Frogs puzzle: turn `AAA_BBB` into `BBB_AAA`, where
//! a piece moves only forward, by sliding into the gap or jumping one piece of the other colour.
//!
//! ```
//! use frogswap::{Engine, Puzzle, Resources, Rules};
//!
//! let resources = Resources::default();
//! let puzzle = Puzzle::classic(3)?;
//!
//! let census = frogswap::count(&puzzle, Engine::Auto, &resources)?;
//! assert_eq!(census.states, 72u32.into());
//! assert_eq!(census.solutions, Some(2.into()));
//!
//! let solution = frogswap::solve(&puzzle, &resources)?.expect("it is solvable");
//! let cells: Vec<_> = solution.map(|step| step.from + 1).collect();
//! assert_eq!(cells, [3, 5, 6, 4, 2, 1, 3, 5, 7, 6, 4, 2, 3, 5, 4]);
//!
//! // Grids, walls, more gaps and other rules go through the same functions.
//! let square = Puzzle::new("AAA/A_B/BBB".parse()?, None, Rules::CLASSIC)?;
//! assert_eq!(frogswap::count(&square, Engine::Sweep, &resources)?.min_moves, Some(12));
//! # Ok::<(), frogswap::Error>(())
//! ```
//!
//! Proofs, verdicts on attempts, exports and reports come from the `frogswap` command.

mod cli;
mod engine;
mod error;
mod input;
mod output;
mod play;
mod proof;
mod puzzle;
mod report;
mod resources;
#[cfg(test)]
mod testing;
mod text;

pub use engine::{Census, Engine, Solutions, count};
pub use error::{Error, Invalid, Limit, Result};
pub use num_bigint::BigUint;
pub use play::{Solution, solve};
pub use puzzle::{Board, Move, Puzzle, Rules};
pub use resources::Resources;

/// The `frogswap` command. It is public for the binary's sake, and no part of the library's API.
#[doc(hidden)]
pub use cli::run_command_line;
