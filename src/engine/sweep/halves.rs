//! Counts the solutions from the first half of the layers alone.
//!
//! Where the puzzle has a [`Reversal`], a solution played backwards is a solution again. The paths from a board to the
//! goal are then as many as those from the start to its *time reversal*. Every solution makes exactly one move across
//! the middle, and the board that it reaches there is its *meeting board*:
//!
//! ```text
//! layer    0 ........ g − m ... g/2 ... m ........ g
//!          start      time reversal     meeting    goal
//!
//! solutions = the sum over the meeting boards of (paths to it by a move across) × (paths to its time reversal)
//! ```

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use num_traits::Zero;

use super::path_rows::{NO_PATH, PathRow, PathRows};
use crate::engine::counts::{Counts, Solutions};
use crate::engine::layer::{Entry, Layer, Layout, Page};
use crate::engine::limbs::ProductSum;
use crate::puzzle::{Mirror, Model, MoveTable, Packed, Reversal};
use crate::{Resources, Result, parallel};

/// How the second half of a puzzle's solutions is read off the first.
#[derive(Clone, Copy)]
pub(super) struct Halves {
    goal_layer: usize,
    /// A move rises by at most so many layers.
    highest_rise: usize,
    reversal: Reversal,
    mirror: Mirror,
    /// Whether a stored group stands for its mirror image too.
    has_mirror: bool,
}

impl Halves {
    /// Gives `None` unless the puzzle has a reversal, and the goal's layer is known beforehand and is not the start's.
    pub(super) fn of(model: Model, table: &MoveTable) -> Option<Self> {
        let goal_layer = model.goal_layer()?;
        if !model.is_acyclic || goal_layer == 0 {
            return None;
        }
        Some(Self {
            goal_layer: goal_layer as usize,
            highest_rise: table.highest_rise(),
            reversal: model.reversal()?,
            mirror: model.mirror(table.grouping),
            has_mirror: model.has_mirror(),
        })
    }

    /// The layers in which the moves across the middle arrive.
    pub(super) fn meeting_layers(self) -> RangeInclusive<usize> {
        let middle = self.goal_layer / 2;
        middle + 1..=self.goal_layer.min(middle + self.highest_rise)
    }

    /// The layers that hold the time reversals of the meeting boards.
    fn reversed_layers(self) -> RangeInclusive<usize> {
        let meeting = self.meeting_layers();
        self.reversed_layer(*meeting.end())..=self.reversed_layer(*meeting.start())
    }

    /// The layer that holds the time reversals of this one's boards.
    pub(super) fn reversed_layer(self, layer: usize) -> usize {
        self.goal_layer - layer
    }

    /// The same for a board and its mirror image, and one that a layer stores if it has either.
    pub(super) fn stored_form(self, board: Packed) -> Packed {
        if self.has_mirror { board.max(self.mirror.of(board)) } else { board }
    }

    pub(super) fn time_reversal(self, board: Packed) -> Packed {
        match self.reversal {
            Reversal::SwapColours => self.mirror.swap_colours(board),
            // The mirror image is the board reversed with its colours swapped, so they are swapped back.
            Reversal::Reverse => self.mirror.swap_colours(self.mirror.of(board)),
        }
    }

    /// The number of boards that each stored one with these gaps stands for.
    fn copies(self, gaps: u64) -> u8 {
        if self.has_mirror && self.mirror.reverse(gaps) != gaps { 2 } else { 1 }
    }
}

/// Takes a sweep's layers in order, until it has seen every meeting board.
pub(super) struct HalfwayCounter<'t, E> {
    halves: Halves,
    layout: Layout,
    paths: PathRows<'t>,
    /// It has a copy of each of the [reversed layers](Halves::reversed_layers), by index.
    reversed_layers: BTreeMap<usize, Vec<Page<'t, E>>>,
    found: SolutionSums,
    resources: &'t Resources,
}

impl<'t, E: Entry> HalfwayCounter<'t, E> {
    pub(super) fn new(halves: Halves, paths: PathRows<'t>, layout: Layout, resources: &'t Resources) -> Self {
        Self { halves, layout, paths, reversed_layers: BTreeMap::new(), found: SolutionSums::default(), resources }
    }

    /// Takes the next layer, and says whether that was the last that it needs.
    pub(super) fn add_layer(&mut self, layer: &mut Layer<'t, E>) -> Result<bool> {
        let meeting = self.halves.meeting_layers();
        let reversed = self.halves.reversed_layers();
        let earliest_source = layer.index.saturating_sub(self.halves.highest_rise);
        self.paths.forget_before(earliest_source.min(*reversed.start()));

        if meeting.contains(&layer.index) {
            let reversals = self.reversed_layers.remove(&self.halves.reversed_layer(layer.index)).unwrap_or_default();
            for found in parallel::try_map(&mut layer.pages, |page| self.meet(page, &reversals))? {
                self.found.absorb(&found);
            }
        } else {
            self.paths.add_layer(layer, self.layout)?;
            if reversed.contains(&layer.index) {
                self.reversed_layers.insert(layer.index, layer.copy_pages(self.resources)?);
            }
        }
        Ok(layer.index == *meeting.end())
    }

    /// Counts the solutions whose meeting board is in this page. `reversals` is the layer of its time reversals.
    fn meet(&self, page: &mut Page<E>, reversals: &[Page<E>]) -> Result<SolutionSums> {
        self.resources.check_stop()?;
        let rows = self.paths.add_up(page)?;
        let mut found = SolutionSums::default();
        for (gaps, offsets) in page.groups() {
            let copies = self.halves.copies(gaps);
            for offset in offsets {
                let board = Packed { gaps, colours: page.colours(offset) };
                if let Some(tag) = Page::tag_in(reversals, self.halves.time_reversal(board)) {
                    found.add(self.paths.row_in(&rows, offset), self.paths.row(tag), copies);
                }
            }
        }
        // These paths have crossed the middle, and must not be counted again in a later meeting layer.
        page.retag(|_| NO_PATH);
        Ok(found)
    }

    /// Gives the path columns, once it needs no more layers or there are none.
    pub(super) fn into_counts(self) -> Counts {
        let all = self.found.all.total();
        if all.is_zero() {
            return Counts::unsolvable();
        }
        let (min_moves, shortest) = match self.found.least_length {
            Some(length) => (length - 1, self.found.shortest.total()),
            None => (self.halves.goal_layer as u64, all.clone()),
        };
        Counts::of_paths(min_moves, shortest, Some(Solutions::Finite(all)))
    }
}

/// The number of some solutions, and of the shortest among them.
#[derive(Default)]
struct SolutionSums {
    all: ProductSum,
    shortest: ProductSum,
    /// The boards on each of the shortest. It stays `None` where all solutions are equally long.
    least_length: Option<u64>,
}

impl SolutionSums {
    /// Adds `copies` of each path to a meeting board, followed by each path from there to the goal.
    fn add(&mut self, to_board: PathRow, from_board: PathRow, copies: u8) {
        self.all.add(to_board.all.iter().copied(), from_board.all.iter().copied(), copies);
        let (Some(to_board), Some(from_board)) = (to_board.shortest, from_board.shortest) else { return };
        // Both lengths count the meeting board.
        let length = to_board.length() + from_board.length() - 1;
        self.note_length(length);
        if self.least_length == Some(length) {
            self.shortest.add(to_board.count_in_limbs(), from_board.count_in_limbs(), copies);
        }
    }

    fn absorb(&mut self, other: &Self) {
        self.all.absorb(&other.all);
        let Some(length) = other.least_length else { return };
        self.note_length(length);
        if self.least_length == Some(length) {
            self.shortest.absorb(&other.shortest);
        }
    }

    /// Starts the count of the shortest afresh if this length is the least so far.
    fn note_length(&mut self, length: u64) {
        if self.least_length.is_none_or(|least| length < least) {
            self.least_length = Some(length);
            self.shortest = ProductSum::default();
        }
    }
}
