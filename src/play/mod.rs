//! Playing the puzzle: finding solutions, tracing a search, and judging attempts.

mod batch;
mod cache;
mod construction;
mod distances;
mod judge;
mod odometer;
mod solution;
#[cfg(test)]
mod tests;
mod trace;

pub use judge::{Judge, Judgement, Verdict};
pub use solution::{Solution, solve};

pub(crate) use batch::{BatchJudge, JudgedLine};
pub(crate) use solution::first_solution;
pub(crate) use trace::{Mark, Trace};
