//! The part of a move graph that an export shows.

mod lengths;
mod outlook;
mod part;
mod size_probe;

pub(crate) use lengths::{Length, SolutionLengths};

use bitvec::prelude::*;
use serde::Serialize;

use super::counts::Solutions;
use super::distances::Distances;
use super::graph::{MoveGraph, Neighbourhood, Node, NodeSet, PathCounts};
use crate::resources::Buffer;
use crate::{Board, Move, Puzzle, Resources, Result};
use outlook::Outlook;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Only {
    /// The boards from which the goal can be reached
    Solvable,
    /// Those, with their fatal moves and the boards that these lead to
    SolvableAndFatal,
    /// The boards and moves that lie on a shortest solution
    Shortest,
    /// Those, with the moves that leave the shortest solutions. These have the role [`Role::Fatal`], and lead to
    /// boards of their own with no moves left, though the goal may well be within reach.
    ShortestAndDetours,
}

impl Only {
    /// Whether the moves out of the part are shown.
    fn has_exits(self) -> bool {
        matches!(self, Self::SolvableAndFatal | Self::ShortestAndDetours)
    }

    fn is_of_shortest(self) -> bool {
        matches!(self, Self::Shortest | Self::ShortestAndDetours)
    }
}

/// What a move does to the game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// The game was lost already, or won.
    Futile,
    /// The goal could be reached before the move, and cannot after it.
    Fatal,
    /// The goal can be reached after the move.
    Safe,
}

impl Role {
    /// That of a move, by the moves left before it and after it.
    fn of(before: Option<u32>, after: Option<u32>) -> Self {
        match (before, after) {
            (_, Some(_)) => Self::Safe,
            (Some(1..), None) => Self::Fatal,
            (_, None) => Self::Futile,
        }
    }

    fn is_shown(self, only: Option<Only>) -> bool {
        match self {
            Self::Safe => true,
            Self::Fatal => only.is_none_or(Only::has_exits),
            Self::Futile => only.is_none(),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub(crate) source: Node,
    pub(crate) target: Node,
    pub(crate) step: Move,
    pub(crate) role: Role,
}

/// The boards at one depth, and the moves from them.
#[derive(Default, Serialize)]
pub(crate) struct Depth {
    /// It is `None` for the boards whose depth is [not known](DetailedView::depth).
    pub(crate) depth: Option<usize>,
    pub(crate) states: u64,
    pub(crate) edges: u64,
    pub(crate) dead_ends: u64,
    pub(crate) solvable_states: u64,
}

/// The boards of a graph that are shown, numbered from 0 in the graph's order. The start is always among them.
pub(crate) struct View {
    pub(crate) graph: MoveGraph,
    pub(crate) only: Option<Only>,
    shown: NodeSet,
    has_every_depth: bool,
    horizon: Option<Horizon>,
    resources: Resources,
}

/// Where a view of the boards near the start ends, and what lies beyond.
struct Horizon {
    depth: u64,
    outlook: Outlook,
}

/// A view with each board's depth and its paths to the goal.
pub(crate) struct DetailedView {
    pub(crate) view: View,
    levels: Buffer<u32>,
    /// A view with a horizon has none, since its paths leave it.
    paths: Option<PathCounts>,
    /// They are those of the whole graph, since a cheapest way may leave a part. A puzzle without costs has none.
    costs: Option<Distances>,
}

impl DetailedView {
    /// The fewest moves from the start in the whole graph, unless the view [lacks them](View::has_every_depth).
    pub(crate) fn depth(&self, node: Node) -> Option<u32> {
        self.view.has_depth(node).then(|| self.level(node))
    }

    /// The fewest moves from the start in the graph that was built. It is the depth wherever that is known.
    pub(crate) fn level(&self, node: Node) -> u32 {
        self.levels[node as usize]
    }

    /// The least cost from a board to a goal. It is `None` if there is no way, or if moves have no costs.
    pub(crate) fn cost_left(&self, node: Node) -> Option<u64> {
        let graph = &self.view.graph;
        self.costs.as_ref()?.moves_left(graph.puzzle(), &graph.board(node))
    }

    /// The view must not stop at a depth.
    pub(crate) fn paths_to_goal(&self, node: Node) -> Solutions {
        self.known_paths_to_goal(node).expect("a view without a horizon knows all its paths")
    }

    /// They may be unknown in a view that stops at a depth.
    pub(crate) fn known_paths_to_goal(&self, node: Node) -> Option<Solutions> {
        let graph = &self.view.graph;
        match &self.view.horizon {
            Some(horizon) => horizon.outlook.paths_to_goal(graph.puzzle(), &graph.board(node)),
            None => Some(self.paths.as_ref()?.get(graph, node)),
        }
    }
}

impl View {
    /// Builds no more of the graph than it must. It gives `None` if more than `max_boards` would be shown.
    pub(crate) fn of(
        puzzle: &Puzzle,
        only: Option<Only>,
        max_boards: u64,
        resources: &Resources,
    ) -> Result<Option<Self>> {
        let model = puzzle.model();
        // Only there are the solvable boards found without the others.
        let is_guided = model.is_acyclic && model.plain_grid().is_some();
        let excerpted = only.filter(|only| is_guided || only.is_of_shortest());
        let graph = match excerpted {
            Some(only) => part::excerpt(puzzle, only, max_boards, resources)?,
            None if only.is_some() => part::whole_graph(puzzle, max_boards, resources)?,
            None => MoveGraph::build_within(puzzle.model(), max_boards, resources)?,
        };
        let Some(graph) = graph else { return Ok(None) };
        let mut view = Self::new(graph, only, resources)?;
        if view.len() as u64 > max_boards {
            return Ok(None);
        }
        if excerpted.is_some_and(Only::has_exits) && !model.is_graded {
            view.has_every_depth = false;
        }
        Ok(Some(view))
    }

    /// As [`Self::of`], with only the boards within `depth` moves of the start. The puzzle may have any size.
    pub(crate) fn near_start(
        puzzle: &Puzzle,
        only: Option<Only>,
        depth: u64,
        max_boards: u64,
        resources: &Resources,
    ) -> Result<Option<Self>> {
        let outlook = Outlook::find(puzzle, only, resources)?;
        let moves_left = |board: &Board| outlook.moves_left(puzzle, board);
        let has_move = |before, after: Option<u32>| {
            let is_a_detour =
                only.is_some_and(Only::is_of_shortest) && after.is_some_and(|left| Some(left + 1) != before);
            !is_a_detour && Role::of(before, after).is_shown(only)
        };
        let neighbourhood = Neighbourhood { depth, moves_left: &moves_left, has_move: &has_move };
        let Some(graph) = neighbourhood.build(puzzle, max_boards, resources)? else { return Ok(None) };
        Ok(Some(Self {
            has_every_depth: puzzle.model().is_graded || !only.is_some_and(Only::has_exits),
            horizon: Some(Horizon { depth, outlook }),
            ..Self::new(graph, only, resources)?
        }))
    }

    /// The depth at which the view was told to stop.
    pub(crate) fn max_depth(&self) -> Option<u64> {
        self.horizon.as_ref().map(|horizon| horizon.depth)
    }

    /// Whether a board without moves left is known to be lost. If not, only a goal has moves left.
    pub(crate) fn knows_solvable_boards(&self) -> bool {
        !matches!(self.horizon, Some(Horizon { outlook: Outlook::Unknown, .. }))
    }

    /// Shows all or a part of a whole graph.
    pub(crate) fn new(graph: MoveGraph, only: Option<Only>, resources: &Resources) -> Result<Self> {
        let mut words = NodeSet::clear_bits(graph.nodes().len(), resources)?;
        let is_shown = &mut words.view_bits_mut::<Lsb0>()[..graph.nodes().len()];
        if let Some(only) = only {
            is_shown.set(MoveGraph::START as usize, true);
            for node in graph.solvable_nodes() {
                is_shown.set(node as usize, true);
                if only.has_exits() && !graph.is_goal(node) {
                    for next in graph.successors(node) {
                        is_shown.set(next as usize, true);
                    }
                }
            }
        } else {
            is_shown.fill(true);
        }
        let shown = NodeSet::new(words, resources)?;
        Ok(Self { graph, only, shown, has_every_depth: true, horizon: None, resources: resources.clone() })
    }

    /// A shortest way to a board of a part stays within the part. But where paths differ in length, a board one move
    /// out of it may be nearer through boards that were never built, and then its depth is not known.
    pub(crate) fn has_every_depth(&self) -> bool {
        self.has_every_depth
    }

    fn has_depth(&self, node: Node) -> bool {
        self.has_every_depth || node == MoveGraph::START || self.graph.moves_left(node).is_some()
    }

    /// Whether a board with no moves left may only be off the shortest solutions, and not lost.
    pub(crate) fn has_detours(&self) -> bool {
        self.only == Some(Only::ShortestAndDetours)
    }

    /// The number of a board that is shown.
    pub(crate) fn number(&self, node: Node) -> usize {
        self.shown.rank(node).expect("only the boards shown have numbers")
    }

    pub(crate) fn is_dead_end(&self, node: Node) -> bool {
        let graph = &self.graph;
        if graph.is_goal(node) || graph.successors(node).next().is_some() {
            return false;
        }
        // An excerpt has no moves from the boards at its edge, so the rules are asked.
        let is_whole = self.only.is_none() && self.horizon.is_none();
        is_whole || graph.puzzle().rules().moves(&graph.board(node)).is_empty()
    }

    pub(crate) fn detailed(self) -> Result<DetailedView> {
        let levels = self.graph.depths(&self.resources)?;
        let paths =
            self.horizon.is_none().then(|| PathCounts::from_everywhere(&self.graph, &self.resources)).transpose()?;
        let puzzle = self.graph.puzzle();
        let has_costs = puzzle.rules().has_costs() && self.knows_solvable_boards();
        let costs = if has_costs { Distances::by_cost(puzzle, &self.resources)? } else { None };
        Ok(DetailedView { view: self, levels, paths, costs })
    }

    /// Counts the boards at each depth. Those whose depth is not known come last, in a row of their own.
    pub(crate) fn by_depth(&self) -> Result<Vec<Depth>> {
        let depths = self.graph.depths(&self.resources)?;
        let mut table = Vec::new();
        let mut of_unknown_depth = Depth::default();
        self.each_node(|node| {
            let row = if self.has_depth(node) {
                let depth = depths[node as usize] as usize;
                while table.len() <= depth {
                    table.push(Depth { depth: Some(table.len()), ..Depth::default() });
                }
                &mut table[depth]
            } else {
                &mut of_unknown_depth
            };
            row.states += 1;
            row.edges += self.edge_count(node) as u64;
            row.dead_ends += u64::from(self.is_dead_end(node));
            row.solvable_states += u64::from(self.graph.moves_left(node).is_some());
            Ok(())
        })?;
        if of_unknown_depth.states > 0 {
            table.push(of_unknown_depth);
        }
        Ok(table)
    }

    pub(crate) fn len(&self) -> usize {
        self.shown.len()
    }

    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node> {
        self.shown.nodes()
    }

    /// Calls `visit` on every board in order, until it fails or the resources are stopped.
    pub(crate) fn each_node(&self, mut visit: impl FnMut(Node) -> Result<()>) -> Result<()> {
        for node in self.nodes() {
            self.resources.check_stop()?;
            visit(node)?;
        }
        Ok(())
    }

    /// Calls `visit` likewise on every move, by source and then in dictionary order.
    pub(crate) fn each_edge(&self, mut visit: impl FnMut(Edge) -> Result<()>) -> Result<()> {
        self.each_node(|node| self.edges(node).try_for_each(&mut visit))
    }

    pub(crate) fn edges(&self, source: Node) -> impl Iterator<Item = Edge> {
        let moves = self.graph.moves(source).into_iter();
        moves.filter_map(move |(step, target)| Some(Edge { source, target, step, role: self.role(source, target)? }))
    }

    pub(crate) fn edge_count(&self, source: Node) -> usize {
        self.graph.successors(source).filter_map(|target| self.role(source, target)).count()
    }

    /// Gives `None` for a move that this view leaves out.
    fn role(&self, source: Node, target: Node) -> Option<Role> {
        let role = Role::of(self.graph.moves_left(source), self.graph.moves_left(target));
        role.is_shown(self.only).then_some(role)
    }
}
