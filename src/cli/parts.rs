//! Advice on a graph that is too large to show: the part of it that would fit.

use std::time::{Duration, Instant};

use crate::engine::{Only, View};
use crate::{Puzzle, Resources};

/// A part that takes longer than this to find is not worth delaying a refusal for.
const TIME_FOR_A_TRY: Duration = Duration::from_secs(5);
const MEMORY_FOR_A_TRY: u64 = 256 << 20;

/// Names the first of the parts that is seen to have at most `max_boards`, by its value of `--only`.
pub(super) fn part_that_fits(
    puzzle: &Puzzle,
    parts: &[(Only, &str)],
    max_boards: u64,
    resources: &Resources,
) -> Option<String> {
    let fits = |part| {
        let mut brief = resources.with_own_allowance(MEMORY_FOR_A_TRY.min(resources.memory_limit()));
        brief.deadline = Instant::now().checked_add(TIME_FOR_A_TRY);
        matches!(View::of(puzzle, Some(part), max_boards, &brief), Ok(Some(_)))
    };
    let (_, name) = parts.iter().find(|&&(part, _)| fits(part))?;
    Some(format!("show a part of it with --only {name}"))
}
