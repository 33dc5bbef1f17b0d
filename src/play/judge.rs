//! Judges an attempt: its first illegal move, its first fatal one, and what is left to do.

use super::cache::DistanceCache;
use super::distances::Distances;
use crate::input::{Attempt, Step};
use crate::{Board, Move, Puzzle, Resources, Result};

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
}

impl Verdict {
    pub(crate) const ALL: [Self; 5] = [Self::Solved, Self::Unfinished, Self::Lost, Self::Illegal, Self::Unreadable];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::Illegal => "illegal",
            Self::Solved => "solved",
            Self::Lost => "lost",
            Self::Unfinished => "unfinished",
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
    /// Why that move is illegal, or why the attempt is unreadable.
    pub reason: Option<String>,
    /// The legal move after which the goal could no longer be reached, with its number.
    pub first_fatal: Option<(usize, Move)>,
    /// The last legal board.
    pub board: Option<Board>,
    /// Its fewest moves to the goal.
    pub moves_left: Option<u64>,
    /// The last board from which the goal could be reached, and the moves that keep it so.
    pub(crate) last_chance: Option<(Board, Vec<Move>)>,
    /// The number by which the attempt calls the first cell.
    pub(crate) first_cell: usize,
}

impl Judgement {
    pub(crate) fn unreadable(reason: String) -> Self {
        Self {
            verdict: Verdict::Unreadable,
            first_illegal: None,
            reason: Some(reason),
            first_fatal: None,
            board: None,
            moves_left: None,
            last_chance: None,
            first_cell: 0,
        }
    }
}

/// Why a written move was not played.
enum Refusal {
    Illegal(String),
    Ambiguous(String),
}

/// Judges any number of attempts, searching each puzzle once at most.
pub struct Judge<'a> {
    resources: &'a Resources,
    distances: DistanceCache,
}

impl<'a> Judge<'a> {
    /// A judge whose searches use these resources.
    pub fn new(resources: &'a Resources) -> Self {
        Self { resources, distances: DistanceCache::default() }
    }

    /// Finds the moves in a text, as `frogswap check` does, and judges them.
    ///
    /// # Errors
    /// If the verdict needs a search that meets a limit or is stopped.
    pub fn check(&mut self, puzzle: &Puzzle, text: &str) -> Result<Judgement> {
        match Attempt::read(text, None) {
            Ok(attempt) => self.judge(puzzle, &attempt),
            Err(reason) => Ok(Judgement::unreadable(reason)),
        }
    }

    /// Constant time a move, and a logarithmic number of passes over the board.
    pub(crate) fn judge(&mut self, puzzle: &Puzzle, attempt: &Attempt) -> Result<Judgement> {
        let (mut board, mut played, mut reason) = (puzzle.start().clone(), Vec::new(), None);
        for &step in &attempt.0 {
            match resolve(puzzle, &board, step) {
                Ok(step) => {
                    board.play(step);
                    played.push(step);
                }
                Err(Refusal::Ambiguous(why)) => {
                    return Ok(Judgement::unreadable(format!("move {}: {why}", played.len() + 1)));
                }
                Err(Refusal::Illegal(why)) => {
                    reason = Some(why);
                    break;
                }
            }
        }

        let (distances, resources) = (self.distances.of(puzzle, self.resources)?, self.resources);
        let moves_left = distances.moves_left(&board, resources)?;
        let last_alive = match moves_left {
            Some(_) => Some((played.len(), board.clone())),
            None => last_alive(puzzle, &played, &distances, resources)?,
        };
        let last_chance = match &last_alive {
            Some((_, board)) => Some((board.clone(), distances.safe_moves(board, puzzle.rules(), resources)?)),
            None => None,
        };
        Ok(Judgement {
            verdict: match (&reason, moves_left) {
                (Some(_), _) => Verdict::Illegal,
                (None, Some(0)) => Verdict::Solved,
                (None, None) => Verdict::Lost,
                (None, Some(_)) => Verdict::Unfinished,
            },
            first_illegal: reason.as_ref().map(|_| played.len() + 1),
            reason,
            first_fatal: last_alive.as_ref().and_then(|&(count, _)| Some((count + 1, *played.get(count)?))),
            board: Some(board),
            moves_left,
            first_cell: attempt.first_cell(),
            last_chance,
        })
    }
}

fn resolve(puzzle: &Puzzle, board: &Board, step: Step) -> Result<Move, Refusal> {
    let (rules, size) = (puzzle.rules(), board.cells().len());
    let on_board = |cell: i64, first: usize| {
        let index = usize::try_from(cell).ok().and_then(|cell| cell.checked_sub(first)).filter(|&index| index < size);
        index.ok_or_else(|| {
            Refusal::Illegal(format!("cell {cell} is off the board, whose cells are {first} to {}", size - 1 + first))
        })
    };
    match step {
        Step::Triple(piece, from, to) => {
            let step = Move { from: on_board(from, 0)?, to: on_board(to, 0)?, piece };
            rules.check(board, step).map_err(|why| Refusal::Illegal(format!("{piece} from {from} to {to}: {why}")))?;
            Ok(step)
        }
        Step::Source(cell) => {
            let from = on_board(cell, 1)?;
            let mut moves = rules.moves_from(board, from);
            match (moves.next(), moves.next()) {
                (Some(step), None) => Ok(step),
                (Some(_), Some(_)) => Err(Refusal::Ambiguous(format!(
                    "the piece on cell {cell} has several legal moves: give triples of colour, from and to"
                ))),
                (None, _) => Err(Refusal::Illegal(why_stuck(puzzle, board, from))),
            }
        }
    }
}

/// The writer presumably meant the nearest gap.
fn why_stuck(puzzle: &Puzzle, board: &Board, from: usize) -> String {
    let Some(piece) = board.cells()[from].piece() else { return format!("cell {} holds no piece", from + 1) };
    let to = board
        .gaps()
        .min_by_key(|&gap| board.between(from, gap).map_or(usize::MAX, |jumped| jumped.len()))
        .unwrap_or(from);
    let why = puzzle.rules().check(board, Move { from, to, piece }).err().map(|why| why.to_string());
    format!("{piece} on cell {} cannot move to the gap on cell {}: {}", from + 1, to + 1, why.unwrap_or_default())
}

/// For a lost game: after how many moves it was last alive, and that board. A lost game stays lost,
/// so halving finds it.
fn last_alive(
    puzzle: &Puzzle,
    played: &[Move],
    distances: &Distances,
    resources: &Resources,
) -> Result<Option<(usize, Board)>> {
    if !distances.leads_to_goal(puzzle.start(), resources)? {
        return Ok(None);
    }
    let (mut alive, mut lost, mut board) = (0, played.len(), puzzle.start().clone());
    while alive + 1 < lost {
        let (middle, mut later) = (alive.midpoint(lost), board.clone());
        played[alive..middle].iter().for_each(|&step| later.play(step));
        if distances.leads_to_goal(&later, resources)? {
            (alive, board) = (middle, later);
        } else {
            lost = middle;
        }
    }
    Ok(Some((alive, board)))
}
