//! Counts the solutions during a sweep, as soon as its layers allow.
//!
//! Where the puzzle has a [`Reversal`], the paths from a board to the goal are those from the start to its time
//! reversal. Every solution makes exactly one move across the middle, so paths are needed only that far.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_traits::Zero;
use rayon::prelude::*;

use super::path_rows::{EMPTY_PATH, NO_PATH, PathRows, Widths, split_shortest};
use crate::engine::counts::{Counts, Solutions};
use crate::engine::layer::{Entry, Layer, Layout, Page};
use crate::puzzle::{Mirror, Model, MoveTable, Packed, Reversal};
use crate::{Resources, Result};

pub(super) struct SolutionCounter<'t, E> {
    table: &'t MoveTable,
    layout: Layout,
    goal: Packed,
    halves: Option<Halves>,
    paths: PathRows<'t>,
    /// Copies of the layers in which the time reversals lie, by index.
    first_half: BTreeMap<usize, Vec<Page<'t, E>>>,
    found: Sums,
    /// The length of every solution, where they are equally long.
    length: u64,
    resources: &'t Resources,
}

/// How the second half of a solution is read off the first.
#[derive(Clone, Copy)]
struct Halves {
    goal_layer: usize,
    reversal: Reversal,
    mirror: Mirror,
    /// Whether a stored group stands for its mirror image too.
    has_mirror: bool,
}

/// Some solutions. The sums are in limbs that may pass 64 bits, so that adding a product needs no carry.
#[derive(Default)]
struct Sums {
    all: Vec<u128>,
    /// By their number of boards.
    shortest: BTreeMap<u64, Vec<u128>>,
}

impl<'t, E: Entry> SolutionCounter<'t, E> {
    pub(super) fn new(model: Model, table: &'t MoveTable, layout: Layout, resources: &'t Resources) -> Result<Self> {
        let start = model.puzzle.start();
        let goal_layer = model.goal_layer();
        let halves =
            goal_layer.filter(|&layer| layer > 0 && model.is_acyclic).zip(model.reversal()).map(|(layer, reversal)| {
                Halves {
                    goal_layer: layer as usize,
                    reversal,
                    mirror: Mirror::new(start, table.grouping),
                    has_mirror: model.has_mirror(),
                }
            });
        let (goal, paths, length) =
            (table.pack(model.puzzle.goal()), PathRows::new(table, resources)?, goal_layer.unwrap_or(0));
        Ok(Self {
            table,
            layout,
            goal,
            halves,
            paths,
            first_half: BTreeMap::new(),
            found: Sums::default(),
            length,
            resources,
        })
    }

    /// Takes the next layer, and says whether it needs no more.
    pub(super) fn enter(&mut self, layer: &mut Layer<'t, E>) -> Result<bool> {
        let reach = self.table.highest_rise();
        let Some(halves @ Halves { goal_layer, .. }) = self.halves else {
            self.paths.keep_from(layer.index.saturating_sub(reach));
            self.paths.enter(layer, self.layout)?;
            let Some(tag) = layer.tag_of(self.goal) else { return Ok(false) };
            self.found.add(self.paths.row(tag), self.paths.row(EMPTY_PATH), self.paths.widths, 1, 0);
            self.length = layer.index as u64;
            return Ok(true);
        };
        // The moves across the middle arrive in these layers.
        let meeting = goal_layer / 2 + 1..=goal_layer.min(goal_layer / 2 + reach);
        let reversed = goal_layer - meeting.end()..=goal_layer - meeting.start();
        self.paths.keep_from(layer.index.saturating_sub(reach).min(*reversed.start()));
        if meeting.contains(&layer.index) {
            let earlier = self.first_half.remove(&(goal_layer - layer.index)).unwrap_or_default();
            let found =
                layer.pages.par_iter_mut().map(|page| self.meet(page, &earlier, halves)).collect::<Result<Vec<_>>>()?;
            found.into_iter().for_each(|found| self.found.absorb(found));
            return Ok(layer.index == *meeting.end());
        }
        self.paths.enter(layer, self.layout)?;
        if reversed.contains(&layer.index) {
            let copies = layer.pages.par_iter().map(|page| page.copy(self.resources));
            self.first_half.insert(layer.index, copies.collect::<Result<_>>()?);
        }
        Ok(false)
    }

    /// The solutions whose move across the middle leads into this page. They go no further from it.
    fn meet(
        &self,
        page: &mut Page<E>,
        earlier: &[Page<E>],
        Halves { reversal, mirror, has_mirror, .. }: Halves,
    ) -> Result<Sums> {
        self.resources.check_stop()?;
        let (rows, widths, mut found) = (self.paths.add_up(page)?, self.paths.widths, Sums::default());
        for (gaps, offsets) in page.groups() {
            let copies = if has_mirror && mirror.reverse(gaps) != gaps { 2 } else { 1 };
            for offset in offsets {
                let board = Packed { gaps, colours: page.colours(offset) };
                let reversed =
                    mirror.swap_colours(if reversal == Reversal::Reverse { mirror.of(board) } else { board });
                if let Some(tag) = Page::tag_in(earlier, reversed) {
                    found.add(&rows[offset * widths.sum()..][..widths.sum()], self.paths.row(tag), widths, copies, 1);
                }
            }
        }
        page.retag(|_| NO_PATH);
        Ok(found)
    }

    /// The path columns, once it needs no more layers or there are none.
    pub(super) fn counts(&self) -> Counts {
        let all = total(&self.found.all);
        if all.is_zero() {
            return Counts::unsolvable();
        }
        let shortest = self.found.shortest.first_key_value().map(|(boards, paths)| (boards - 1, total(paths)));
        let (moves, shortest) = shortest.unwrap_or_else(|| (self.length, all.clone()));
        Counts::of_paths(moves, shortest, Some(Solutions::Finite(all)))
    }
}

impl Sums {
    /// Adds `copies` of each path of one row followed by each of another. Such two have `shared` boards in common.
    fn add(&mut self, first: &[u64], second: &[u64], widths: Widths, copies: u8, shared: u64) {
        let [(first_all, first_shortest), (second_all, second_shortest)] =
            [first, second].map(|row| row.split_at(widths.all));
        add_product(&mut self.all, first_all.iter().copied(), second_all.iter().copied(), copies);
        if widths.shortest > 0 {
            let ((before, first), (after, second)) = (split_shortest(first_shortest), split_shortest(second_shortest));
            let boards = before + after - shared;
            if self.shortest.first_key_value().is_none_or(|(&fewest, _)| boards <= fewest) {
                add_product(self.shortest.entry(boards).or_default(), first, second, copies);
            }
        }
    }

    fn absorb(&mut self, other: Self) {
        let add_to = |sum: &mut Vec<u128>, term: Vec<u128>| {
            sum.resize(sum.len().max(term.len()), 0);
            sum.iter_mut().zip(term).for_each(|(limb, other)| *limb += other);
        };
        add_to(&mut self.all, other.all);
        other.shortest.into_iter().for_each(|(boards, paths)| add_to(self.shortest.entry(boards).or_default(), paths));
    }
}

/// Each product adds less than 2^72 to a limb, and fewer than 2^40 are ever added.
fn add_product(sum: &mut Vec<u128>, x: impl Iterator<Item = u64>, y: impl Iterator<Item = u64> + Clone, copies: u8) {
    for (i, x) in x.enumerate() {
        for (j, y) in y.clone().enumerate() {
            let product = u128::from(x) * u128::from(y);
            sum.resize(sum.len().max(i + j + 2), 0);
            sum[i + j] += u128::from(product as u64) * u128::from(copies);
            sum[i + j + 1] += (product >> 64) * u128::from(copies);
        }
    }
}

fn total(limbs: &[u128]) -> BigUint {
    limbs.iter().rev().fold(BigUint::ZERO, |higher, &limb| (higher << 64u8) + limb)
}
