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
//! | To | Start from |
//! | --- | --- |
//! | make rules and boards without text | [`Rules::new`], [`Board::from_cells`] |
//! | list solutions | [`SolutionList`] |
//! | read a board and play | [`Board::cells`], [`Rules::moves`], [`Rules::play`] |
//! | count only some columns, of many puzzles | [`Study`] |
//! | run petgraph's algorithms | [`MoveGraph`] |
//! | settle a rule set for every size | [`prove`] |
//! | judge a text or a list of moves, and see the safe ones | [`Judge`], [`Judgement::safe_moves`] |
//! | limit, watch or stop the work | [`Resources`] |
//!
//! The default feature `cli` adds the `frogswap` command, with its exports, charts and reports.
//! A library user can do without it: `default-features = false`.

// Much of the core is private and serves only the command. The default build still finds dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod arithmetic;
#[cfg(feature = "cli")]
mod cli;
mod engine;
mod error;
#[cfg(feature = "cli")]
mod findings;
mod input;
#[cfg(feature = "cli")]
mod output;
mod parallel;
mod play;
mod proof;
mod puzzle;
#[cfg(feature = "cli")]
mod report;
mod resources;
#[cfg(feature = "cli")]
mod store;
#[cfg(test)]
mod testing;
mod text;

pub use engine::{Census, Chance, Column, Counts, Engine, MoveGraph, PlayLength, Row, Solutions, Study, Value, count};
pub use error::{Error, Invalid, Limit, Result};
pub use num_bigint::BigUint;
pub use petgraph;
pub use play::{Judge, Judgement, Solution, SolutionList, Verdict, solve};
pub use proof::{Claim, Counterexample, NoProof, Outcome, Proof, Rejection, prove};
pub use puzzle::{Backward, Board, Cell, Illegal, JumpOver, Lines, Move, Piece, Puzzle, Rules};
pub use resources::{Progress, Resources};

/// The `frogswap` command. It is public for the binary's sake, and no part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command_line;
