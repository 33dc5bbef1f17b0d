//! The part of a move graph that an export shows.

use bitvec::prelude::*;

use crate::engine::{MoveGraph, Node};
use crate::resources::Buffer;
use crate::{Move, Resources, Result};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Only {
    /// The boards from which the goal can be reached
    Solvable,
    /// Those, with their fatal moves and the boards that these lead to
    SolvableAndFatal,
}

/// What a move does to the game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// It was lost already.
    Futile,
    Fatal,
    Safe,
}

pub(crate) struct Edge {
    pub(crate) source: Node,
    pub(crate) target: Node,
    pub(crate) step: Move,
    pub(crate) role: Role,
}

/// Boards keep their numbers in every view, and the start is always shown.
pub(crate) struct View<'g> {
    pub(crate) graph: &'g MoveGraph,
    pub(crate) only: Option<Only>,
    shown: Buffer<usize>,
}

impl<'g> View<'g> {
    pub(crate) fn new(graph: &'g MoveGraph, only: Option<Only>, resources: &Resources) -> Result<Self> {
        let mut words = Buffer::<usize>::zeroed(graph.nodes().len().div_ceil(usize::BITS as usize), resources)?;
        let shown = &mut words.view_bits_mut::<Lsb0>()[..graph.nodes().len()];
        shown.fill(only.is_none());
        shown.set(MoveGraph::START as usize, true);
        for node in graph.solvable_nodes().take_while(|_| only.is_some()) {
            let fatal = graph.successors(node).filter(|_| only == Some(Only::SolvableAndFatal));
            fatal.chain([node]).for_each(|node| shown.set(node as usize, true));
        }
        Ok(Self { graph, only, shown: words })
    }

    pub(crate) fn len(&self) -> usize {
        self.shown.view_bits::<Lsb0>().count_ones()
    }

    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node> {
        self.shown.view_bits::<Lsb0>().iter_ones().map(|node| node as Node)
    }

    /// Calls `visit` on every board in order, until it fails or the resources are stopped.
    pub(super) fn each_node(&self, resources: &Resources, mut visit: impl FnMut(Node) -> Result<()>) -> Result<()> {
        self.nodes().try_for_each(|node| resources.check_stop().and_then(|()| visit(node)))
    }

    /// The same for every move, by source and then in dictionary order.
    pub(super) fn each_edge(&self, resources: &Resources, mut visit: impl FnMut(Edge) -> Result<()>) -> Result<()> {
        self.each_node(resources, |node| self.edges(node).try_for_each(&mut visit))
    }

    pub(crate) fn edges(&self, source: Node) -> impl Iterator<Item = Edge> {
        let moves = self.graph.moves(source).into_iter();
        moves.filter_map(move |(step, target)| Some(Edge { source, target, step, role: self.role(source, target)? }))
    }

    pub(super) fn edge_count(&self, source: Node) -> usize {
        self.graph.successors(source).filter_map(|target| self.role(source, target)).count()
    }

    /// `None` for a move that this view leaves out.
    fn role(&self, source: Node, target: Node) -> Option<Role> {
        let role = match (self.graph.moves_left(source), self.graph.moves_left(target)) {
            (_, Some(_)) => Role::Safe,
            (Some(_), None) => Role::Fatal,
            (None, None) => Role::Futile,
        };
        let least = match self.only {
            None => Role::Futile,
            Some(Only::SolvableAndFatal) => Role::Fatal,
            Some(Only::Solvable) => Role::Safe,
        };
        (role >= least).then_some(role)
    }
}
