//! The halves on one side of a block, and the moves between them.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::links::Adjacency;
use super::matrix::Link;
use crate::puzzle::{Cut, Packed};
use crate::resources::{Buffer, Reservation};
use crate::{Resources, Result};

/// So many halves on both sides would make a matrix of 128 GiB, and on one side alone they are slower than layers.
const MOST_HALVES: usize = 1 << 20;

/// A search begins with room for so many halves for each seed, which usually spares its table all growth.
const HALVES_A_SEED: usize = 2;

/// The table that numbers the halves takes at most this much for each, while it doubles.
const TABLE_BYTES_A_HALF: usize = 96;

/// Some halves, with all that the moves within a half make of them.
pub(super) struct HalfGraph {
    /// They are sorted, and each has the row or the column of its place.
    pub(super) halves: Buffer<Packed>,
    /// Following them once, in this order, carries the bits of each half to all that it leads to.
    pub(super) links: Buffer<Link>,
}

impl HalfGraph {
    /// All halves that the seeds lead to by way of those that it `admits`. It gives `None` if they are too many.
    pub(super) fn explore(
        seeds: impl Iterator<Item = Packed> + Clone,
        admits: impl Fn(Packed) -> bool,
        cut: &Cut,
        resources: &Resources,
    ) -> Result<Option<Self>> {
        let mut found = FoundHalves::with_capacity(HALVES_A_SEED * seeds.clone().count(), resources)?;
        for seed in seeds {
            found.number_of(seed)?;
        }
        let mut moves = Adjacency::new(resources)?;
        let mut expanded = 0;
        while let Some(&(half, _)) = found.halves.get(expanded) {
            if found.halves.len() > MOST_HALVES {
                return Ok(None);
            }
            for successor in cut.successors(half).filter(|&successor| admits(successor)) {
                moves.add_move(found.number_of(successor)?)?;
            }
            moves.end_node()?;
            expanded += 1;
        }

        let mut sorted = found.halves;
        let (links, ()) =
            rayon::join(|| moves.links(resources), || sorted.sort_unstable_by_key(|(half, _)| half.sort_key()));
        let mut places = Buffer::zeroed(sorted.len(), resources)?;
        for (&(_, number), place) in sorted.iter().zip(0..) {
            places[number as usize] = place;
        }
        let mut links = links?;
        for link in links.iter_mut() {
            *link = Link { from: places[link.from as usize], to: places[link.to as usize] };
        }
        Ok(Some(Self { halves: Buffer::collect(sorted.iter().map(|&(half, _)| half), resources)?, links }))
    }

    pub(super) fn place_of(&self, half: Packed) -> Option<usize> {
        self.halves.binary_search_by_key(&half.sort_key(), |it| it.sort_key()).ok()
    }

    /// Gives the places of halves that it is asked for in rising order, in one pass over its own.
    pub(super) fn finder(&self) -> impl FnMut(Packed) -> Option<u32> {
        let mut place = 0;
        move |half| {
            place += self.halves[place..].iter().take_while(|it| it.sort_key() < half.sort_key()).count();
            (self.halves.get(place) == Some(&half)).then_some(place as u32)
        }
    }
}

/// Numbers the halves in the order in which a search meets them.
struct FoundHalves {
    halves: Buffer<(Packed, u32)>,
    numbers: FxHashMap<Packed, u32>,
    table_memory: Reservation,
}

impl FoundHalves {
    fn with_capacity(halves: usize, resources: &Resources) -> Result<Self> {
        let mut table_memory = Reservation::new(resources);
        table_memory.grow(TABLE_BYTES_A_HALF * halves)?;
        let numbers = FxHashMap::with_capacity_and_hasher(halves, FxBuildHasher);
        Ok(Self { halves: Buffer::with_capacity(halves, resources)?, numbers, table_memory })
    }

    #[inline]
    fn number_of(&mut self, half: Packed) -> Result<u32> {
        let next = self.halves.len() as u32;
        if self.numbers.len() == self.numbers.capacity() {
            self.table_memory.cover(TABLE_BYTES_A_HALF * self.numbers.len())?;
        }
        let number = *self.numbers.entry(half).or_insert(next);
        if number == next {
            self.halves.push((half, number))?;
        }
        Ok(number)
    }
}
