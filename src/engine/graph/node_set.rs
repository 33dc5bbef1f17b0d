//! A set of a graph's nodes that numbers its members from 0.

use bitvec::prelude::*;

use super::stored::Node;
use crate::resources::Buffer;
use crate::{Resources, Result};

/// It takes a bit and a half for each node of the graph, and answers in constant time.
pub(in crate::engine) struct NodeSet {
    /// Each node has a bit, from the lowest of the first word on.
    words: Buffer<usize>,
    /// Each word has the number of members before it here.
    members_before: Buffer<u32>,
    len: usize,
}

impl NodeSet {
    /// Gives a clear bit for each of so many nodes. The caller sets the members' bits, and passes them to [`Self::new`].
    pub(in crate::engine) fn clear_bits(nodes: usize, resources: &Resources) -> Result<Buffer<usize>> {
        Buffer::zeroed(nodes.div_ceil(usize::BITS as usize), resources)
    }

    pub(in crate::engine) fn new(words: Buffer<usize>, resources: &Resources) -> Result<Self> {
        let mut members_before = Buffer::zeroed(words.len(), resources)?;
        let mut members = 0;
        for (before, word) in members_before.iter_mut().zip(words.iter()) {
            *before = members;
            members += word.count_ones();
        }
        Ok(Self { words, members_before, len: members as usize })
    }

    pub(in crate::engine) fn len(&self) -> usize {
        self.len
    }

    pub(in crate::engine) fn contains(&self, node: Node) -> bool {
        (self.words[(node / usize::BITS) as usize] >> (node % usize::BITS)) & 1 == 1
    }

    /// The members, in rising order.
    pub(in crate::engine) fn nodes(&self) -> impl Iterator<Item = Node> {
        self.words.view_bits::<Lsb0>().iter_ones().map(|node| node as Node)
    }

    /// The number of members before a node, if it is one itself.
    pub(in crate::engine) fn rank(&self, node: Node) -> Option<usize> {
        let index = (node / usize::BITS) as usize;
        let bit = 1 << (node % usize::BITS);
        let word = self.words[index];
        (word & bit != 0).then(|| (self.members_before[index] + (word & (bit - 1)).count_ones()) as usize)
    }
}
