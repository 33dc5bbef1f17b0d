//! What an attempt came to.

use std::sync::Arc;

use super::game::ReadMove;
use crate::input::{Numbering, Symbols, Unreadable};
use crate::{Board, Error, Move};

/// What an attempt came to: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Verdict {
    /// Its moves could not be told for certain.
    Unreadable,
    /// One of them breaks the rules.
    Illegal,
    /// They end on the goal.
    Solved,
    /// They end where the goal can no longer be reached.
    Lost,
    /// They end where it still can.
    Unfinished,
    /// They end elsewhere than on the goal, and no search has told whether it can still be reached.
    Undecided,
}

impl Verdict {
    pub(crate) const ALL: [Self; 6] =
        [Self::Solved, Self::Unfinished, Self::Lost, Self::Illegal, Self::Unreadable, Self::Undecided];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::Illegal => "illegal",
            Self::Solved => "solved",
            Self::Lost => "lost",
            Self::Unfinished => "unfinished",
            Self::Undecided => "undecided",
        }
    }
}

/// A verdict with its grounds. Moves are numbered from 1.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Judgement {
    /// What the attempt came to.
    pub verdict: Verdict,
    /// The number of the first illegal move.
    pub first_illegal: Option<usize>,
    /// Why that move is illegal, or why the attempt is unreadable or undecided.
    pub reason: Option<String>,
    /// The legal move after which the goal could no longer be reached, with its number.
    pub first_fatal: Option<(usize, Move)>,
    /// The last legal board.
    pub board: Option<Board>,
    /// Its fewest moves to the goal.
    pub moves_left: Option<u64>,
    /// The number of legal moves that led to it.
    pub moves_played: Option<usize>,
    /// Whether `first_fatal` and `moves_left` were established, so that `None` means that there is none.
    pub searched: bool,
    /// The fewest moves from the start, if there is a solution and a brief search finds them.
    pub min_moves: Option<u64>,
    /// What the legal moves have cost, if moves have costs.
    pub cost: Option<u64>,
    /// The least cost from the start, on the same terms as `min_moves`.
    pub min_cost: Option<u64>,
    /// The least cost from the last legal board, likewise.
    pub cost_left: Option<u64>,
    /// The symbols in which the user wrote the puzzle.
    pub(crate) symbols: Option<Symbols>,
    pub(crate) goal: Option<Board>,
    /// The rules under which its moves were played.
    pub(crate) rules: crate::Rules,
    /// The moves as they were read, if they were.
    pub(crate) moves: Option<Vec<ReadMove>>,
    /// The last board from which the goal could be reached, and the moves that keep it so.
    pub(crate) last_chance: Option<(Board, Vec<Move>)>,
    /// The numbers by which the attempt calls the cells.
    pub(crate) numbering: Option<Numbering>,
    /// What stood in the way of a fuller verdict. `reason` has it in words.
    pub(crate) obstacle: Option<Obstacle>,
}

#[derive(Clone, Debug)]
pub(crate) enum Obstacle {
    /// The moves cannot be told from the text.
    Text(Unreadable),
    /// A limit was met, or a line of a batch gives no puzzle or no attempt.
    Error(Arc<Error>),
}

impl Judgement {
    /// The last board of the game from which the goal could be reached, and the moves that keep it so, in dictionary
    /// order. There is none for a game on its goal, for a puzzle without a solution, or without a search.
    pub fn safe_moves(&self) -> Option<(&Board, &[Move])> {
        self.last_chance.as_ref().map(|(board, moves)| (board, moves.as_slice()))
    }

    /// A verdict with no grounds yet.
    pub(super) fn bare(verdict: Verdict, goal: Option<&Board>) -> Self {
        Self {
            verdict,
            rules: crate::Rules::CLASSIC,
            first_illegal: None,
            reason: None,
            first_fatal: None,
            board: None,
            moves_left: None,
            moves_played: None,
            searched: false,
            min_moves: None,
            cost: None,
            min_cost: None,
            cost_left: None,
            symbols: None,
            goal: goal.cloned(),
            moves: None,
            last_chance: None,
            numbering: None,
            obstacle: None,
        }
    }

    pub(super) fn unreadable(goal: Option<&Board>, obstacle: Obstacle) -> Self {
        Self::bare(Verdict::Unreadable, goal).hindered_by(obstacle)
    }

    pub(super) fn hindered_by(self, obstacle: Obstacle) -> Self {
        let reason = match &obstacle {
            Obstacle::Text(cause) => cause.to_string(),
            Obstacle::Error(error) => error.to_string(),
        };
        Self { reason: Some(reason), obstacle: Some(obstacle), ..self }
    }

    /// The limit that left the attempt unread or undecided.
    pub(crate) fn limit(&self) -> Option<&Arc<Error>> {
        match &self.obstacle {
            Some(Obstacle::Error(error)) if super::cache::is_a_limit(error) => Some(error),
            _ => None,
        }
    }
}
