//! The boards of one stock as a matrix, and the moves that lead from it to others.

use std::sync::Arc;

use super::half_graph::HalfGraph;
use super::matrix::{Link, Matrix, Patch, Run, add_row, has_bit, row_of};
use crate::puzzle::{CrossingMove, Cut, Half, MoveTable, Packed, Stock};
use crate::resources::Buffer;
use crate::{Resources, Result};

/// A set of boards of one stock, which no move within a half leaves. Clones share their memory.
#[derive(Clone)]
pub(super) struct Block {
    pub(super) heads: Arc<HalfGraph>,
    pub(super) tails: Arc<HalfGraph>,
    /// It has a row for each tail and a column for each head.
    pub(super) bits: Arc<Matrix>,
    pub(super) boards: u64,
}

/// Some boards of a block, or what one move makes of them. It lists only halves that have such a board, and is never empty.
pub(super) struct Arrival {
    source: Arc<Matrix>,
    /// Each is a half after the move, with the column or the row that it had before. They are sorted.
    heads: Buffer<(Packed, u32)>,
    tails: Buffer<(Packed, u32)>,
}

impl Arrival {
    pub(super) fn of_board(board: Packed, cut: &Cut, resources: &Resources) -> Result<Self> {
        let only = |half| Buffer::collect([(cut.half_of(board, half), 0)], resources);
        Ok(Self { source: Arc::new(Matrix::unit(resources)?), heads: only(Half::Head)?, tails: only(Half::Tail)? })
    }

    pub(super) fn stock(&self, cut: &Cut) -> Stock {
        cut.stock_of(self.heads[0].0)
    }

    fn halves(&self, half: Half) -> &[(Packed, u32)] {
        match half {
            Half::Head => &self.heads,
            Half::Tail => &self.tails,
        }
    }

    /// Its boards as a patch for the matrix of these halves, less those that have no place there.
    fn patch(&self, heads: &HalfGraph, tails: &HalfGraph, resources: &Resources) -> Result<Patch<'_>> {
        let links = |arriving: &[(Packed, u32)], graph: &HalfGraph| {
            let mut place_of = graph.finder();
            let link = |&(half, from): &(Packed, u32)| Some(Link { from, to: place_of(half)? });
            Buffer::collect(arriving.iter().filter_map(link), resources)
        };
        let columns = Run::of_columns(&links(&self.heads, heads)?, resources)?;
        Ok(Patch { source: &self.source, rows: links(&self.tails, tails)?, columns })
    }
}

/// What came of the arrivals at a stock.
pub(super) enum Growth {
    Grown(Block),
    /// They brought no new board.
    Nothing,
    /// A side has too many halves for a matrix.
    TooManyHalves,
}

/// What is known of a stock when boards arrive at it.
#[derive(Clone, Copy)]
pub(super) struct Site<'b> {
    /// The boards that have arrived before.
    pub(super) earlier: Option<&'b Block>,
    /// If it is given, no other boards are wanted.
    pub(super) within: Option<&'b Block>,
}

impl Site<'_> {
    /// Adds the arrivals to the earlier boards, and then all that moves within the halves make of them.
    pub(super) fn grow(self, mut arrivals: Vec<Arrival>, cut: &Cut, resources: &Resources) -> Result<Growth> {
        if let Some(earlier) = self.earlier {
            arrivals.push(earlier.whole(resources)?);
        }
        let graph_of = |half| self.graph_for(half, &arrivals, cut, resources);
        let (heads, tails) = rayon::join(|| graph_of(Half::Head), || graph_of(Half::Tail));
        let (Some(heads), Some(tails)) = (heads?, tails?) else { return Ok(Growth::TooManyHalves) };
        if heads.halves.is_empty() || tails.halves.is_empty() {
            return Ok(Growth::Nothing);
        }

        let mut bits = matrix_of(arrivals, &heads, &tails, resources)?;
        bits.spread_rows(&tails.links);
        bits.spread_columns(&heads.links, resources)?;
        if let Some(within) = self.within {
            bits.intersect(&matrix_of(vec![within.whole(resources)?], &heads, &tails, resources)?);
        }
        let boards = bits.count()?;
        if boards == self.earlier.map_or(0, |earlier| earlier.boards) {
            return Ok(Growth::Nothing);
        }
        Ok(Growth::Grown(Block { heads, tails, bits: Arc::new(bits), boards }))
    }

    /// It gives `None` if the halves are too many.
    fn graph_for(
        self,
        half: Half,
        arrivals: &[Arrival],
        cut: &Cut,
        resources: &Resources,
    ) -> Result<Option<Arc<HalfGraph>>> {
        let admits = |it: Packed| self.within.is_none_or(|within| within.graph(half).place_of(it).is_some());
        let is_known = |arrival: &Arrival, graph: &HalfGraph| {
            let mut place_of = graph.finder();
            arrival.halves(half).iter().all(|&(it, _)| place_of(it).is_some() || !admits(it))
        };
        if let Some(graph) = self.earlier.map(|earlier| earlier.graph(half))
            && arrivals.iter().all(|arrival| is_known(arrival, graph))
        {
            return Ok(Some(Arc::clone(graph)));
        }
        let seeds = arrivals.iter().flat_map(|arrival| arrival.halves(half)).map(|&(it, _)| it);
        Ok(HalfGraph::explore(seeds.filter(|&it| admits(it)), admits, cut, resources)?.map(Arc::new))
    }
}

/// It frees the arrivals, and so the blocks that only they still need.
fn matrix_of(arrivals: Vec<Arrival>, heads: &HalfGraph, tails: &HalfGraph, resources: &Resources) -> Result<Matrix> {
    let patches = arrivals.iter().map(|arrival| arrival.patch(heads, tails, resources));
    let mut bits = Matrix::zeroed(tails.halves.len(), heads.halves.len(), resources)?;
    bits.paste(&patches.collect::<Result<Vec<_>>>()?)?;
    Ok(bits)
}

impl Block {
    fn graph(&self, half: Half) -> &Arc<HalfGraph> {
        match half {
            Half::Head => &self.heads,
            Half::Tail => &self.tails,
        }
    }

    pub(super) fn contains(&self, board: Packed, cut: &Cut) -> bool {
        let place = |half| self.graph(half).place_of(cut.half_of(board, half));
        place(Half::Tail).zip(place(Half::Head)).is_some_and(|(row, column)| has_bit(self.bits.row(row), column))
    }

    fn whole(&self, resources: &Resources) -> Result<Arrival> {
        Ok(self.filter_map(Some, Some, resources)?.expect("no block is empty"))
    }

    /// It gives `None` if the move is legal on none of the boards.
    pub(super) fn after(&self, step: &CrossingMove, resources: &Resources) -> Result<Option<Arrival>> {
        self.filter_map(|head| step.head.apply(head), |tail| step.tail.apply(tail), resources)
    }

    /// It gives `None` if it holds no goal. Where the gaps may end anywhere, it may hold millions.
    pub(super) fn goals(&self, cut: &Cut, table: &MoveTable, resources: &Resources) -> Result<Option<Arrival>> {
        let of_a_goal = |half| move |it| cut.is_half_of_a_goal(it, half, table).then_some(it);
        self.filter_map(of_a_goal(Half::Head), of_a_goal(Half::Tail), resources)
    }

    /// The boards whose head and tail both have an image, with those images. The maps must keep sorted halves sorted.
    fn filter_map(
        &self,
        image_of_head: impl Fn(Packed) -> Option<Packed>,
        image_of_tail: impl Fn(Packed) -> Option<Packed>,
        resources: &Resources,
    ) -> Result<Option<Arrival>> {
        if !self.tails.halves.iter().any(|&tail| image_of_tail(tail).is_some()) {
            return Ok(None);
        }
        let columns = row_of(self.heads.halves.iter().map(|&head| image_of_head(head).is_some()));
        if columns.iter().all(|&word| word == 0) {
            return Ok(None);
        }
        let mut used_columns = vec![0; columns.len()];
        let mut tails = Buffer::new(resources);
        for (row, &tail) in self.tails.halves.iter().enumerate() {
            let Some(image) = image_of_tail(tail) else { continue };
            let bits = self.bits.row(row);
            if bits.iter().zip(&columns).any(|(bits, columns)| bits & columns != 0) {
                tails.push((image, row as u32))?;
                add_row(&mut used_columns, bits);
            }
        }
        if tails.is_empty() {
            return Ok(None);
        }
        let used_heads =
            self.heads.halves.iter().zip(0..).filter(|&(_, column)| has_bit(&used_columns, column as usize));
        let heads = used_heads.filter_map(|(&head, column)| Some((image_of_head(head)?, column)));
        Ok(Some(Arrival { source: Arc::clone(&self.bits), heads: Buffer::collect(heads, resources)?, tails }))
    }
}
