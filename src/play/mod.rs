//! Playing the puzzle: finding solutions, tracing a search, and judging attempts.

mod batch;
mod cache;
mod construction;
mod distances;
#[cfg(test)]
mod guided_tests;
mod inquiry;
mod judge;
mod odometer;
mod position;
mod row_proof;
mod row_walker;
mod solution;
#[cfg(test)]
mod tests;
mod trace;

pub use judge::{Judge, Judgement, Verdict};
pub use solution::{Solution, solve};

pub(crate) use batch::{BatchJudge, JudgedLine};
pub(crate) use solution::first_solution;
pub(crate) use trace::{Mark, Trace};
