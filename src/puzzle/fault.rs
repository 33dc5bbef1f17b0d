//! Why a board, a goal or a rule set makes no puzzle.

use super::Kind;
use crate::error::InputFault;

#[derive(Debug, thiserror::Error)]
pub(crate) enum PuzzleFault {
    #[error("the board has no gap: mark one with _, as in AAA_BBB")]
    NoGap,
    #[error("{cells} cells do not fill rows of {width}")]
    UnfilledRows { cells: usize, width: usize },
    #[error("a board of {cells} cells is past the limit of {limit}: choose a smaller one")]
    TooManyCells { cells: usize, limit: usize },
    #[error(
        "a grid of {cells} cells cannot hold {} and two equal sides: change the number of gaps or the size",
        crate::text::counted(gaps, "gap")
    )]
    UnequalSides { cells: usize, gaps: usize },
    #[error(
        "the start {} needs a goal. Only a start laid out like AA_BB, with any walls placed symmetrically, has a \
         default goal",
        crate::text::shorten(start, 60)
    )]
    NoDefaultGoal { start: String },
    #[error("the goal {goal} must have the shape and the walls of the start {start}")]
    OtherShape { start: String, goal: String },
    #[error(
        "the start has {} A and {} B, but the goal has {} A and {} B: give a goal with the same pieces as the start",
        start.0, start.1, goal.0, goal.1
    )]
    OtherSides { start: (usize, usize), goal: (usize, usize) },
    #[error(
        "the start has {start} of the piece {kind}, but the goal has {goal}: give a goal with the same pieces as the \
         start"
    )]
    OtherKinds { kind: Kind, start: usize, goal: usize },
    #[error("a ring is one row with its ends joined, and this board has {rows} rows")]
    RingOfRows { rows: usize },
    #[error(
        "this ring has {cells} cells, and moves of distance {longest} need more than {}: use a longer ring or \
         shorter moves",
        2 * longest
    )]
    ShortRing { cells: usize, longest: usize },
    #[error("a goal with the gaps anywhere needs a single row, and this board has {rows} rows")]
    FreeGapsOnRows { rows: usize },
}

impl InputFault for PuzzleFault {}

#[derive(Debug, thiserror::Error)]
pub(crate) enum RulesFault {
    #[error("the distances are {distances:?}: give one or more from 1 to {limit}, as in 1,2")]
    DistanceOutOfRange { distances: Vec<usize>, limit: usize },
    #[error("the {what} {text:?} are not whole numbers, as in 1,2")]
    NotNumbers { what: &'static str, text: String },
    #[error("the costs are {costs:?}: give whole numbers from 1 to {limit}, as in 1,1,2")]
    CostOutOfRange { costs: Vec<usize>, limit: usize },
    #[error("there are {costs} costs, and the limit is {limit}: use fewer distances")]
    TooManyCosts { costs: usize, limit: usize },
    #[error(
        "the costs {costs:?} do not match the distances {distances:?}: give one cost for each distance, in their order"
    )]
    CostsOfOtherDistances { costs: Vec<usize>, distances: Vec<usize> },
    #[error("a goal with the gaps anywhere needs straight lines, and these rules have lines={0}")]
    FreeGapsOffStraightLines(&'static str),
    #[error("{0:?} is not a setting of the rules: use distances, jump-over, backward, lines, costs or gaps")]
    UnknownPart(String),
    #[error("{0:?} in the rules is not a setting: write a name, = and a value, as in backward=all")]
    NotAPart(String),
    #[error("{what} cannot be {word:?}: choose from {}", choices.join(", "))]
    UnknownName { what: &'static str, word: String, choices: Vec<&'static str> },
}

impl InputFault for RulesFault {}
