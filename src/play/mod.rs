//! Playing the puzzle: finding solutions, tracing a search, and judging attempts.

mod construction;
mod judge;
mod oracle;
mod solution;
#[cfg(test)]
mod tests;
mod trace;

pub(crate) use judge::{Judge, Judgement, Verdict};
pub(crate) use solution::first_solution;
pub use solution::{Solution, solve};
pub(crate) use trace::{Mark, Trace};
