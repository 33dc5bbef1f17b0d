//! The pieces that a layer is stored in.

use super::state::{State, Word};
use super::state_space::StateSpace;
use crate::resources::Buffer;
use crate::{Resources, Result};

/// Some states of a layer, with the moves into them. States are numbered through all blocks and layers of a pass.
pub(super) struct Block<W> {
    /// The number of its first state. This is set once the layer is whole.
    pub(super) first: u32,
    /// This is emptied when no more is needed of the states than their numbers.
    pub(super) states: Buffer<State<W>>,
    /// The offsets of the states that are their own mirror images, rising.
    pub(super) symmetric: Buffer<u32>,
    /// How many moves lead into each state. A board has fewer than 2^16.
    pub(super) degrees: Buffer<u16>,
    /// For each move, the number of the state that it leaves, and its waste. A pass that forgets its moves empties both.
    pub(super) sources: Buffer<u32>,
    pub(super) costs: Buffer<u8>,
}

/// The moves into one state.
pub(super) struct MovesInto<'b> {
    /// The number of that state.
    pub(super) target: usize,
    sources: &'b [u32],
    costs: &'b [u8],
}

impl MovesInto<'_> {
    /// Each move's source and waste.
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = (u32, u32)> {
        self.sources.iter().zip(self.costs).map(|(&source, &cost)| (source, u32::from(cost)))
    }
}

impl<W: Word> Block<W> {
    pub(super) fn empty(resources: &Resources) -> Self {
        Self {
            first: 0,
            states: Buffer::new(resources),
            symmetric: Buffer::new(resources),
            degrees: Buffer::new(resources),
            sources: Buffer::new(resources),
            costs: Buffer::new(resources),
        }
    }

    /// The block of layer 0.
    pub(super) fn of_start(space: &StateSpace<W>, resources: &Resources) -> Result<Self> {
        let mut block = Self::empty(resources);
        block.states.push(space.start)?;
        block.degrees.push(0)?;
        if space.has_mirror {
            block.symmetric.push(0)?;
        }
        Ok(block)
    }

    pub(super) fn len(&self) -> usize {
        self.degrees.len()
    }

    /// Each state with its number. The states must not have been forgotten.
    pub(super) fn numbered_states(&self) -> impl Iterator<Item = (State<W>, u32)> {
        self.states.iter().copied().zip(self.first..)
    }

    /// The moves into each state in turn. They must not have been forgotten.
    pub(super) fn moves_by_target(&self) -> impl Iterator<Item = MovesInto<'_>> {
        let mut end = 0;
        self.degrees.iter().zip(self.first as usize..).map(move |(&degree, target)| {
            let start = end;
            end += usize::from(degree);
            MovesInto { target, sources: &self.sources[start..end], costs: &self.costs[start..end] }
        })
    }

    pub(super) fn forget_states(&mut self, resources: &Resources) {
        self.states = Buffer::new(resources);
    }

    pub(super) fn forget_moves(&mut self, resources: &Resources) {
        self.sources = Buffer::new(resources);
        self.costs = Buffer::new(resources);
    }
}
