//! The plain backtracking search, step by step, as a class would do it on the board.

use indexmap::IndexSet;

use crate::{Board, Move, Piece, Puzzle, Rules};

/// Why the search turns back at a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leaf {
    Solution,
    DeadEnd,
    /// The board is already on the way here, so going on would loop.
    Repeat,
}

/// One board of the search tree.
pub(crate) struct TreeNode<'a> {
    pub(crate) depth: usize,
    /// The move that led here; the start has none.
    pub(crate) after: Option<Move>,
    pub(crate) board: &'a Board,
    pub(crate) leaf: Option<Leaf>,
}

/// Tries every move in dictionary order and remembers nothing but the way back.
pub(crate) struct Trace<'a> {
    puzzle: &'a Puzzle,
    /// The side that must make the first move.
    first: Option<Piece>,
    board: Board,
    /// It has an entry for each board from the start to the one in hand.
    path: Vec<Stage>,
    /// The boards on the way, if backward moves can return to them.
    on_path: IndexSet<Board>,
    started: bool,
}

struct Stage {
    /// This move led to the board. The start has none.
    after: Option<Move>,
    untried: std::vec::IntoIter<Move>,
}

impl<'a> Trace<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, first: Option<Piece>) -> Self {
        Self {
            puzzle,
            first,
            board: puzzle.start().clone(),
            path: Vec::new(),
            on_path: IndexSet::new(),
            started: false,
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.puzzle.rules()
    }

    pub(crate) fn next_node(&mut self) -> Option<TreeNode<'_>> {
        let mut after = None;
        if self.started {
            let step = self.backtrack()?;
            self.board.play(step);
            after = Some(step);
        }
        self.started = true;
        let mut moves = self.rules().moves(&self.board);
        if let Some(side) = self.first.filter(|_| self.path.is_empty()) {
            moves.retain(|step| step.piece == side);
        }
        let leaf = if self.puzzle.is_goal(&self.board) {
            Some(Leaf::Solution)
        } else if self.on_path.contains(&self.board) {
            Some(Leaf::Repeat)
        } else {
            moves.is_empty().then_some(Leaf::DeadEnd)
        };
        if leaf.is_some() {
            moves.clear();
        } else if !self.puzzle.model().is_acyclic {
            self.on_path.insert(self.board.clone());
        }
        self.path.push(Stage { after, untried: moves.into_iter() });
        Some(TreeNode { depth: self.path.len() - 1, after, board: &self.board, leaf })
    }

    /// Takes moves back until a board has one left to try.
    fn backtrack(&mut self) -> Option<Move> {
        loop {
            let Stage { after, untried } = self.path.last_mut()?;
            if let Some(step) = untried.next() {
                return Some(step);
            }
            // A move exchanges two cells, so playing it again takes it back.
            self.board.play((*after)?);
            self.path.pop();
            self.on_path.truncate(self.path.len());
        }
    }
}
