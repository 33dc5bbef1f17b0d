//! Orders the moves between halves so that one pass carries the bits of each half to all that it leads to.
//!
//! Halves that lead to each other form a *component*, and end with the same bits. So one of them, their *hub*, gathers
//! those and hands them out. Tarjan's algorithm finds the components. petgraph has two such algorithms, but one recurses
//! as deep as the graph, and the other allocates a list for every component.

use super::matrix::Link;
use crate::resources::Buffer;
use crate::{Resources, Result};

const UNSEEN: u32 = 0;
const DONE: u32 = u32::MAX;

/// The targets of each node's moves, in one list.
pub(super) struct Adjacency {
    targets: Buffer<u32>,
    /// Where each node's targets begin, and then where the last one's end.
    bounds: Buffer<usize>,
}

impl Adjacency {
    pub(super) fn new(resources: &Resources) -> Result<Self> {
        Ok(Self { targets: Buffer::new(resources), bounds: Buffer::collect([0], resources)? })
    }

    /// Adds a move to the node that is not ended yet.
    pub(super) fn add_move(&mut self, target: u32) -> Result<()> {
        self.targets.push(target)
    }

    pub(super) fn end_node(&mut self) -> Result<()> {
        self.bounds.push(self.targets.len())
    }

    fn targets_of(&self, node: u32) -> &[u32] {
        &self.targets[self.bounds[node as usize]..self.bounds[node as usize + 1]]
    }

    /// The links between the nodes, in the order in which they are to be followed.
    pub(super) fn links(&self, resources: &Resources) -> Result<Buffer<Link>> {
        let nodes = self.bounds.len() - 1;
        let mut search = Tarjan {
            graph: self,
            lowest: Buffer::zeroed(nodes, resources)?,
            open: Buffer::new(resources),
            path: Buffer::new(resources),
            links: Buffer::new(resources),
        };
        for root in 0..nodes as u32 {
            if search.lowest[root as usize] == UNSEEN {
                search.descend_from(root)?;
            }
        }
        // A component is closed after all those that it leads to.
        search.links.reverse();
        Ok(search.links)
    }
}

struct Tarjan<'g> {
    graph: &'g Adjacency,
    /// For each open node, the lowest rank that it is known to lead to.
    lowest: Buffer<u32>,
    /// The nodes that were entered, and whose components are not closed yet. A node's *rank* is its place here, from 1.
    open: Buffer<u32>,
    path: Buffer<Visit<'g>>,
    /// They are gathered last first.
    links: Buffer<Link>,
}

struct Visit<'g> {
    node: u32,
    rank: u32,
    targets_left: &'g [u32],
}

impl Tarjan<'_> {
    fn descend_from(&mut self, root: u32) -> Result<()> {
        self.enter(root)?;
        while let Some(visit) = self.path.last_mut() {
            let Visit { node, rank, .. } = *visit;
            match visit.targets_left.first() {
                Some(&target) if self.lowest[target as usize] == UNSEEN => self.enter(target)?,
                Some(&target) => {
                    visit.targets_left = &visit.targets_left[1..];
                    self.lowest[node as usize] = self.lowest[node as usize].min(self.lowest[target as usize]);
                }
                None => {
                    self.path.truncate(self.path.len() - 1);
                    if self.lowest[node as usize] == rank {
                        self.close_component(rank as usize - 1)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn enter(&mut self, node: u32) -> Result<()> {
        self.open.push(node)?;
        let rank = self.open.len() as u32;
        self.lowest[node as usize] = rank;
        self.path.push(Visit { node, rank, targets_left: self.graph.targets_of(node) })
    }

    /// The open nodes from this place on are a component.
    fn close_component(&mut self, first: usize) -> Result<()> {
        let component = &self.open[first..];
        let (hub, others) = (component[0], &component[1..]);
        // The list is reversed at the end. The hub then gathers from the others, hands back, and last hands onward.
        for &target in component.iter().flat_map(|&node| self.graph.targets_of(node)) {
            if self.lowest[target as usize] == DONE {
                self.links.push(Link { from: hub, to: target })?;
            }
        }
        self.links.extend(others.iter().map(|&other| Link { from: hub, to: other }))?;
        self.links.extend(others.iter().map(|&other| Link { from: other, to: hub }))?;
        for &node in component {
            self.lowest[node as usize] = DONE;
        }
        self.open.truncate(first);
        Ok(())
    }
}
