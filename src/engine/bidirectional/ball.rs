//! The search from one end: all boards up to some waste.
//!
//! The end that it starts from is its *origin*, and the most waste that it covers is its *radius*. A board's *depth* is
//! its fewest moves from the origin. A *layer* has the boards of one depth and one waste. All paths to a board make the
//! same headway, so the one with the fewest moves also wastes least, and each board belongs to one layer.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::layer::Layer;
use crate::puzzle::{CodedMoves, Relabelling, Step, Word};
use crate::resources::Buffer;
use crate::{Limit, Piece, Resources, Result, parallel};

const BOARDS_A_TASK: usize = 1 << 14;

/// Where a board lies in a ball: its fewest moves from the origin, and their waste.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) depth: usize,
    pub(super) waste: u32,
}

/// Some boards of one layer, for one task.
#[derive(Clone, Copy)]
pub(super) struct Share<'b, W> {
    pub(super) place: Place,
    pub(super) boards: &'b [W],
}

/// What holds for both balls of a search.
#[derive(Clone, Copy)]
pub(super) struct Terms<'r> {
    pub(super) is_reversible: bool,
    /// A ball may hold so many boards.
    pub(super) max_boards: u64,
    pub(super) resources: &'r Resources,
}

/// All boards that the origin reaches with no more waste than the radius. Of those that a symmetry joins, it stores one.
pub(super) struct Ball<'m, W> {
    moves: &'m CodedMoves<W>,
    symmetries: Vec<Relabelling<W>>,
    /// The side that must make the first move.
    opener: Option<Piece>,
    /// By depth, and then by waste.
    layers: Vec<BTreeMap<u32, Layer<W>>>,
    /// It is `None` until the ball has grown.
    radius: Option<u32>,
    pub(super) boards: u64,
    terms: Terms<'m>,
}

impl<'m, W: Word> Ball<'m, W> {
    pub(super) fn new(moves: &'m CodedMoves<W>, opener: Option<Piece>, terms: Terms<'m>) -> Result<Self> {
        let origin = Layer::new(Buffer::collect([moves.origin], terms.resources)?)?;
        // A symmetry may exchange the sides, and so the opener.
        let symmetries = if opener.is_some() { Vec::new() } else { moves.symmetries() };
        Ok(Self {
            moves,
            symmetries,
            opener,
            layers: vec![BTreeMap::from([(0, origin)])],
            radius: None,
            boards: 1,
            terms,
        })
    }

    /// The board, and those that the symmetries make of it.
    pub(super) fn images_of(&self, board: W) -> impl Iterator<Item = W> {
        std::iter::once(board).chain(self.symmetries.iter().map(move |symmetry| symmetry.of(board)))
    }

    /// The least of a board's images, which is stored for them all.
    #[inline]
    fn stored_form(&self, board: W) -> W {
        self.symmetries.iter().fold(board, |least, symmetry| least.min(symmetry.of(board)))
    }

    #[inline]
    pub(super) fn layer_at(&self, place: Place) -> Option<&Layer<W>> {
        self.layers.get(place.depth)?.get(&place.waste)
    }

    #[inline]
    pub(super) fn is_in(&self, layer: &Layer<W>, board: W) -> bool {
        layer.contains(self.stored_form(board))
    }

    /// Shows `visit` the moves that a path may go on with.
    #[inline]
    pub(super) fn for_each_step(&self, share: Share<W>, mut visit: impl FnMut(W, Step<W>)) {
        let opener = self.opener.filter(|_| share.place.depth == 0);
        for &board in share.boards {
            self.moves.for_each_step(board, |step| {
                if opener.is_none_or(|opener| opener == step.side) {
                    visit(board, step);
                }
            });
        }
    }

    /// The boards of one depth whose waste is in a range.
    pub(super) fn shares(&self, depth: usize, wastes: RangeInclusive<u32>) -> impl Iterator<Item = Share<'_, W>> {
        let layers = self.layers.get(depth).into_iter().flatten().filter(move |(waste, _)| wastes.contains(waste));
        layers.flat_map(move |(&waste, layer)| {
            layer.boards.chunks(BOARDS_A_TASK).map(move |boards| Share { place: Place { depth, waste }, boards })
        })
    }

    /// The wastes from which one move can lead to more than `waste`.
    pub(super) fn rim_of(&self, waste: u32) -> RangeInclusive<u32> {
        (waste + 1).saturating_sub(self.moves.most_waste())..=waste
    }

    /// Whether no move leaves the ball, so that it has every board that the origin reaches.
    pub(super) fn is_whole(&self) -> bool {
        self.radius.is_some_and(|radius| {
            (0..self.layers.len()).all(|depth| self.shares(depth, self.rim_of(radius)).next().is_none())
        })
    }

    /// Adds the layers whose waste lies beyond the old radius and within this one. A ball never shrinks.
    pub(super) fn grow_to(&mut self, radius: u32) -> Result<()> {
        let new_wastes = self.radius.map_or(0, |old| old + 1)..=radius;
        let mut depth = 1;
        // A move may waste nothing, so a new layer can lead on to another. The depths therefore go in turn.
        while depth <= self.layers.len() && !new_wastes.is_empty() {
            for (waste, arrivals) in new_wastes.clone().zip(self.arrivals_at(depth, &new_wastes)?) {
                self.add_layer(Place { depth, waste }, arrivals)?;
            }
            depth += 1;
        }
        self.radius = self.radius.max(Some(radius));
        Ok(())
    }

    /// For each of the wastes, the boards that arrive with it, in several lists.
    fn arrivals_at(&self, depth: usize, wastes: &RangeInclusive<u32>) -> Result<Vec<Vec<Buffer<W>>>> {
        let resources = self.terms.resources;
        let expand = |share: Share<W>| {
            resources.check_stop()?;
            let mut by_waste = vec![Vec::new(); wastes.clone().count()];
            self.for_each_step(share, |_, step| {
                let waste = share.place.waste + step.waste;
                if wastes.contains(&waste) {
                    by_waste[(waste - wastes.start()) as usize].push(self.stored_form(step.board));
                }
            });
            by_waste.into_iter().map(|boards| Buffer::collect(boards, resources)).collect::<Result<Vec<_>>>()
        };
        let source_wastes = wastes.start().saturating_sub(self.moves.most_waste())..=*wastes.end();
        let mut arrivals: Vec<_> = wastes.clone().map(|_| Vec::new()).collect();
        for by_waste in parallel::try_map(self.shares(depth - 1, source_wastes), expand)? {
            for (lists, boards) in arrivals.iter_mut().zip(by_waste) {
                lists.push(boards);
            }
        }
        Ok(arrivals)
    }

    /// Stores the arrivals that no shorter path has reached, each once.
    fn add_layer(&mut self, place: Place, arrivals: Vec<Buffer<W>>) -> Result<()> {
        let mut boards = Buffer::with_capacity(arrivals.iter().map(|list| list.len()).sum(), self.terms.resources)?;
        for list in arrivals {
            boards.extend_from_slice(&list)?;
        }
        boards.par_sort_unstable();
        boards.dedup_by(|later, earlier| later == earlier);
        for nearer in self.layers_nearer_than(place) {
            nearer.remove_from(&mut boards);
        }
        if boards.is_empty() {
            return Ok(());
        }
        self.boards += boards.len() as u64;
        if self.boards > self.terms.max_boards {
            return Err(Limit::Work { limit: self.terms.max_boards }.into());
        }
        boards.shrink_to_fit();
        if place.depth == self.layers.len() {
            self.layers.push(BTreeMap::new());
        }
        self.layers[place.depth].insert(place.waste, Layer::new(boards)?);
        Ok(())
    }

    /// The layers that may already have a board that arrives at this place. They have its headway and fewer moves.
    fn layers_nearer_than(&self, place: Place) -> impl Iterator<Item = &Layer<W>> {
        // Where one side must open, a path may have to come back to the origin, which then counts as a new board.
        let mut most_moves_saved = place.depth - usize::from(self.opener.is_some());
        if self.terms.is_reversible {
            // A move that can be taken back leads no further back than the depth before its source's.
            most_moves_saved = most_moves_saved.min(2);
        }
        (1..=most_moves_saved).filter_map(move |saved| {
            let waste = place.waste.checked_sub(saved as u32 * self.moves.waste_of_an_extra_move())?;
            self.layer_at(Place { depth: place.depth - saved, waste })
        })
    }
}
