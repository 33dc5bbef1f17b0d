//! The puzzle as the automata see it: rows, and letters that touch one row or cross the cuts between several.
//!
//! A cut has the number of the row below it. So cut 0 is the top edge of the board, and the last cut is its bottom edge.

use std::ops::{Range, RangeInclusive};

use super::edge_lists::{Cost, Letter};
use crate::Move;
use crate::puzzle::{Action, Crossings, PlainGrid, Slicing};

/// One unit of waste costs this much, which leaves room for prices in between.
pub(super) const UNIT: Cost = 16;

/// No row of the exact search is wider than this, since a board of 128 cells has a side of at most 11.
pub(super) const MAX_WIDTH: usize = 16;

pub(super) struct Alphabet {
    /// Its slices are what this engine calls rows, and its actions are the letters.
    pub(super) slicing: Slicing,
    /// For each letter, the rows from one of its ends to the other.
    spans: Vec<RangeInclusive<usize>>,
    /// For each cut, the pieces that must cross it.
    crossings: Vec<Crossings>,
}

impl Alphabet {
    /// Cuts the way that the fewest pieces have to cross. It gives `None` if one would have to cross backward.
    pub(super) fn new(grid: PlainGrid) -> Option<Self> {
        Self::with_rows_up_to(MAX_WIDTH, grid)
    }

    /// The same, for a search that takes rows of another width.
    pub(super) fn with_rows_up_to(max_width: usize, grid: PlainGrid) -> Option<Self> {
        let awkwardness = |slicing: &Slicing| awkwardness(slicing, max_width);
        let slicing = std::cmp::min_by_key(Slicing::by_rows(grid), Slicing::by_columns(grid), awkwardness);
        let at_an_edge = [Crossings::default()];
        let crossings = [&at_an_edge, slicing.crossings()?, &at_an_edge].concat();
        let span = |Move { from, to, .. }| slicing.slice_of(from.min(to))..=slicing.slice_of(from.max(to));
        let spans = slicing.actions().iter().map(|action| span(action.step)).collect();
        Some(Self { slicing, spans, crossings })
    }

    pub(super) fn rows(&self) -> usize {
        self.slicing.slices()
    }

    /// Whether few pieces cross each cut, as on the grids, so that summaries stay small. A line gains nothing from them.
    pub(super) fn has_short_sequences(&self) -> bool {
        self.slicing.slice_cells() > 1 && self.crossings.iter().all(|cut| cut.total() <= 2 * self.rows())
    }

    /// The row in which the gap starts.
    pub(super) fn gap_row(&self) -> usize {
        let gap = self.slicing.start().gaps().next().expect("every board has a gap");
        self.slicing.slice_of(gap)
    }

    pub(super) fn letters(&self) -> Range<Letter> {
        0..self.spans.len() as Letter
    }

    pub(super) fn action(&self, letter: Letter) -> Action {
        self.slicing.actions()[usize::from(letter)]
    }

    /// The letter of a move that the rules allow on the turned board.
    pub(super) fn letter_of(&self, step: Move) -> Letter {
        // The actions stand in the order of the cells that they end on.
        let first = self.slicing.actions().partition_point(|action| action.step.to < step.to) as Letter;
        (first..self.letters().end).find(|&letter| self.action(letter).step == step).expect("the rules allow the move")
    }

    /// The word of some moves of the original puzzle.
    pub(super) fn word_of(&self, moves: impl Iterator<Item = Move>) -> Vec<Letter> {
        moves.map(|step| self.letter_of(self.slicing.turn_move(step))).collect()
    }

    /// The moves of the original puzzle that a word stands for.
    pub(super) fn moves_of(&self, word: &[Letter]) -> Vec<Move> {
        word.iter().map(|&letter| self.slicing.turn_move_back(self.action(letter).step)).collect()
    }

    /// The rows from one end of the letter's move to the other.
    pub(super) fn span(&self, letter: Letter) -> &RangeInclusive<usize> {
        &self.spans[usize::from(letter)]
    }

    /// The pieces that must cross this cut.
    pub(super) fn crossings(&self, cut: usize) -> Crossings {
        self.crossings[cut]
    }

    pub(super) fn crosses(&self, letter: Letter, cut: usize) -> bool {
        let span = self.span(letter);
        *span.start() < cut && cut <= *span.end()
    }

    pub(super) fn crosses_a_cut(&self, letter: Letter) -> bool {
        self.span(letter).start() < self.span(letter).end()
    }

    /// For each letter, whether it crosses this cut.
    pub(super) fn letters_across(&self, cut: usize) -> Vec<bool> {
        self.letters().map(|letter| self.crosses(letter, cut)).collect()
    }

    /// The distance that every solution travels. It gives `None` if the goal lies behind the start.
    pub(super) fn distance(&self) -> Option<usize> {
        self.slicing.distance_left(self.slicing.start())
    }

    /// What so many moves cost if they travel this distance. They must be enough to do so.
    pub(super) fn cost_of(&self, distance: usize, moves: u64) -> Cost {
        UNIT * self.slicing.waste(distance, moves) as Cost
    }

    /// The fewest moves that can travel this distance at this cost or more.
    pub(super) fn fewest_moves(&self, distance: usize, cost: Cost) -> u64 {
        let waste = (cost.max(0) as u32).div_ceil(UNIT as u32);
        self.slicing.fewest_moves(distance, waste)
    }

    /// What each of the letter's two ends pays.
    pub(super) fn cost_at_an_end(&self, letter: Letter) -> Cost {
        UNIT * Cost::from(self.slicing.waste_at_an_end(self.action(letter)))
    }
}

/// Slicings that are of no use sort last, and the others by the most pieces that cross one cut.
fn awkwardness(slicing: &Slicing, max_width: usize) -> (bool, Option<usize>) {
    let is_useless = slicing.slices() == 1 || slicing.slice_cells() > max_width;
    let most_crossings = slicing.crossings().unwrap_or_default().iter().map(|cut| cut.total()).max();
    (is_useless, most_crossings)
}
