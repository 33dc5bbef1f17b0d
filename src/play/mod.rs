//! Playing the puzzle: finding solutions, tracing a search, and judging attempts.

mod batch;
mod cache;
mod classic_row;
mod game;
#[cfg(test)]
mod guided_tests;
mod judge;
mod odometer;
mod position;
mod prospects;
mod row_walker;
mod solution;
mod solution_list;
mod tally;
#[cfg(test)]
mod tests;
mod trace;
mod verdict;

pub use judge::Judge;
pub use solution::{Solution, solve};
pub use solution_list::SolutionList;
pub use verdict::{Judgement, Verdict};

pub(crate) use batch::{BatchJudge, JudgedLine, Labels, LineJudge};
pub(crate) use tally::{BatchTally, KeptValue, VerdictCounts};
pub(crate) use trace::{Leaf, Trace};
pub(crate) use verdict::Obstacle;
