//! The move graph as a drawing in layers.

use std::collections::HashMap;

use maud::{Markup, html};

use super::arrows::{Arrow, arrows};
use super::board::Plan;
use super::layout::{Vertex, place};
use super::{FAINT, FATAL, SAFE, arrowhead, backward_arrowhead, document, text_width};
use crate::engine::{DetailedView, Edge, Node, Role, View};
use crate::output::judgement::printable;
use crate::output::lettering::Lettering;
use crate::output::statement::scope;
use crate::puzzle::Cell;
use crate::text::{counted, shorten};
use crate::{Board, Error, Lines, Piece, Result};

/// This is enough for the whole of classic N=7, and for the solvable boards of any N that fits in memory.
pub(crate) const MAX_BOARDS_DRAWN: usize = 2500;

const CELL: usize = 10;
/// A piece needs this much to show its number.
const NUMBERED_CELL: usize = 18;
const COST_FONT: usize = 11;
const PADDING: usize = 3;
/// Free space beside and below each board.
const SPACING: (usize, usize) = (12, 28);
const LEFT: usize = 56;
const TOP: usize = 104;
const MIN_WIDTH: usize = 760;
const BARE_MARGIN: usize = 16;
/// Where more arrows than this run side by side between two rows, they cannot be told apart.
const MAX_ARROWS_ABREAST: usize = 6;

/// It explains the drawing of a puzzle with costs.
pub(crate) const KEY_TO_COSTS: &str = "The number beside a board is its least cost to the goal.";

fn too_large_to_draw() -> Error {
    crate::Limit::DrawnBoards { limit: MAX_BOARDS_DRAWN }.into()
}

/// The boards in order, and where each stands.
struct Placement {
    edges: Vec<Edge>,
    arrows: Vec<Arrow>,
    nodes: Vec<Node>,
    depths: Vec<usize>,
    corners: Vec<(usize, usize)>,
    /// The size of a board's frame.
    frame: (usize, usize),
    plan: Plan,
}

pub(crate) fn draw_graph(details: &DetailedView, lettering: &Lettering) -> Result<String> {
    let (view, graph) = (&details.view, &details.view.graph);
    if view.len() > MAX_BOARDS_DRAWN {
        return Err(too_large_to_draw());
    }
    let placement = Placement::new(details);

    let name = shorten(graph.puzzle().name(), 40);
    let (boards, moves) = (counted(view.len(), "board"), counted(placement.edges.len(), "move"));
    let extent = view.max_depth().map(|depth| format!(" to depth {depth}")).unwrap_or_default();
    let title = format!("Move graph of {name}{extent}, rules {}: {boards}, {moves}", graph.puzzle().rules());
    let deepest = placement.depths.iter().copied().max().unwrap_or(0);
    let content = html! {
        text x="16" y="28" font-size="18" { (title) }
        (legend(view, lettering))
        text x="16" y=(TOP - 6) font-size="11" fill=(FAINT) { @if view.has_every_depth() { "depth" } @else { "moves shown" } }
        @if graph.puzzle().rules().has_costs() { text x="160" y=(TOP - 6) font-size="11" fill=(FAINT) { (KEY_TO_COSTS) } }
        @for depth in 0..=deepest {
            text x="36" y=(placement.top_of(depth) + placement.frame.1 / 2 + 4) text-anchor="end" font-size="11" fill=(FAINT) { (depth) }
        }
        (arrowheads())
        @for arrow in &placement.arrows { (placement.arrow(arrow, details, lettering)) }
        (placement.boards(details, lettering, &html! {}))
    };
    let right = placement.corners.iter().map(|corner| corner.0 + placement.frame.0 + LEFT).max().unwrap_or(0);
    Ok(document(right.max(MIN_WIDTH).max(text_width(&title, 18) + 32), placement.top_of(deepest + 1), &content))
}

/// Draws the boards and moves alone, for a page that gives the title and the keys as its own text. Each arrow names its
/// boards, so that the page can choose among those of a drawing that has the class `crowded`.
pub(crate) fn draw_bare_graph(details: &DetailedView) -> Markup {
    let placement = Placement::new(details);
    let (xs, ys): (Vec<_>, Vec<_>) = placement.corners.iter().copied().unzip();
    let span = |corners: Vec<usize>, frame: usize| {
        let (least, most) = (corners.iter().min().unwrap_or(&LEFT), corners.iter().max().unwrap_or(&LEFT));
        (least - BARE_MARGIN, most - least + frame + 2 * BARE_MARGIN)
    };
    let ((left, width), (top, height)) = (span(xs, placement.frame.0), span(ys, placement.frame.1));
    let lettering = &Lettering::default();
    // A press on the free space around a board counts for that board.
    let (across, down) = (placement.frame.0 + SPACING.0, placement.frame.1 + SPACING.1);
    let surround = html! {
        path d={ "M-" (SPACING.0 / 2) "-" (SPACING.1 / 2) "h" (across) "v" (down) "h-" (across) "z" } fill="transparent" {}
    };
    html! {
        svg.crowded[placement.is_crowded()] viewBox={ (left) " " (top) " " (width) " " (height) } style={ "--width: " (width) "px" } {
            (arrowheads())
            @for arrow in &placement.arrows {
                g data-boards={ (placement.index(arrow.edge.source)) " " (placement.index(arrow.edge.target)) } {
                    (placement.arrow(arrow, details, lettering))
                }
            }
            (placement.boards(details, lettering, &surround))
        }
    }
}

impl Placement {
    fn new(details: &DetailedView) -> Self {
        let view = &details.view;
        let mut edges: Vec<_> = view.nodes().flat_map(|node| view.edges(node)).collect();
        edges.sort_by_key(|edge| edge.role);
        let (nodes, shape): (Vec<_>, _) = (view.nodes().collect(), view.graph.puzzle().start());
        let cell = if shape.is_numbered() { NUMBERED_CELL } else { CELL };
        let plan = Plan { lines: view.graph.puzzle().rules().lines(), cell };
        let (width, height) = plan.extent(shape);
        let dearest = nodes.iter().filter_map(|&node| details.cost_left(node)).max();
        let room_for_cost = dearest.map_or(0, |cost| text_width(&cost.to_string(), COST_FONT) + 2 * PADDING);
        let mut placement = Self {
            depths: nodes.iter().map(|&node| details.level(node) as usize).collect(),
            nodes,
            arrows: arrows(details, &edges),
            edges,
            corners: Vec::new(),
            frame: (width + room_for_cost + 2 * PADDING, height + 2 * PADDING),
            plan,
        };
        let vertex = |(&node, &depth)| Vertex { depth, lean: lean(&view.graph.board(node)), neighbours: Vec::new() };
        let mut vertices: Vec<_> = placement.nodes.iter().zip(&placement.depths).map(vertex).collect();
        for edge in &placement.edges {
            // Solutions pull hardest, which keeps them straight.
            let (source, target) = (placement.index(edge.source), placement.index(edge.target));
            let weight = if edge.role == Role::Safe { 4.0 } else { 1.0 };
            vertices[source].neighbours.push((target, weight));
            vertices[target].neighbours.push((source, weight));
        }
        let along: Vec<_> =
            place(&vertices).iter().map(|x| (x * (placement.frame.0 + SPACING.0) as f64).round() as usize).collect();
        let left = LEFT.max(MIN_WIDTH.saturating_sub(along.iter().max().unwrap_or(&0) + placement.frame.0) / 2);
        placement.corners =
            along.iter().zip(&placement.depths).map(|(x, &depth)| (left + x, placement.top_of(depth))).collect();
        placement
    }

    fn arrow(&self, arrow: &Arrow, details: &DetailedView, lettering: &Lettering) -> Markup {
        let puzzle = details.view.graph.puzzle();
        let harm = if details.view.has_detours() { ", off the optimum" } else { ", and loses the game" };
        let in_words = |edge: Edge| {
            lettering.in_words(edge.step, puzzle.start(), puzzle.rules())
                + if edge.role == Role::Fatal { harm } else { "" }
        };
        let words: Vec<_> = [arrow.edge].into_iter().chain(arrow.back).map(in_words).collect();
        let role = arrow.back.map_or(arrow.edge.role, |back| back.role.max(arrow.edge.role));
        line(&self.curve(&arrow.edge), role, arrow.is_optimal, arrow.back.is_some(), &words.join("\n"))
    }

    /// Whether the arrows below some row would, on average over their width, run too many abreast.
    fn is_crowded(&self) -> bool {
        let mut spans_by_row: HashMap<usize, Vec<(usize, usize)>> = HashMap::new();
        for Arrow { edge, .. } in &self.arrows {
            let [(x0, y0), (x1, y1)] = [edge.source, edge.target].map(|node| self.corners[self.index(node)]);
            spans_by_row.entry(y0.min(y1)).or_default().push((x0.min(x1), x0.max(x1)));
        }
        spans_by_row.values().any(|spans| {
            let left = spans.iter().map(|span| span.0).min().unwrap_or(0);
            let right = spans.iter().map(|span| span.1).max().unwrap_or(0);
            spans.iter().map(|(from, to)| to - from).sum::<usize>() > MAX_ARROWS_ABREAST * (right - left)
        })
    }

    /// Each board ends with the `addition`, which is placed from its corner.
    fn boards(&self, details: &DetailedView, lettering: &Lettering, addition: &Markup) -> Markup {
        let graph = &details.view.graph;
        html! {
            @for (index, &node) in self.nodes.iter().enumerate() {
                g transform={ "translate(" (self.corners[index].0) " " (self.corners[index].1) ")" } {
                    title { (tooltip(details, node, lettering)) }
                    (frame(self.frame, graph.moves_left(node).is_some(), details.view.is_dead_end(node)))
                    g transform={ "translate(" (PADDING) " " (PADDING) ")" } {
                        @let board = graph.board(node);
                        (self.plan.track(&board))
                        (self.plan.pieces(&board))
                    }
                    @if let Some(cost) = details.cost_left(node) {
                        text x=(self.frame.0 - PADDING) y=(self.frame.1 / 2 + 4) font-size=(COST_FONT) text-anchor="end" { (cost) }
                    }
                    (addition)
                }
            }
        }
    }

    fn index(&self, node: Node) -> usize {
        self.nodes.partition_point(|&other| other < node)
    }

    fn top_of(&self, depth: usize) -> usize {
        TOP + depth * (self.frame.1 + SPACING.1)
    }

    /// An arrow goes straight to a later row. Any other is bowed, so that it stands out.
    fn curve(&self, edge: &Edge) -> String {
        let ((x0, y0), (x1, y1)) = (self.corners[self.index(edge.source)], self.corners[self.index(edge.target)]);
        let (width, height) = self.frame;
        // Ends lean towards each other, so that arrows into one board do not coincide.
        let lean = ((x1 as i64 - x0 as i64) / 6).clamp(-(width as i64) / 3, width as i64 / 3);
        let (x0, x1) = ((x0 + width / 2) as i64 + lean, (x1 + width / 2) as i64 - lean);
        match y0.cmp(&y1) {
            std::cmp::Ordering::Less => format!("M{x0} {}L{x1} {y1}", y0 + height),
            std::cmp::Ordering::Equal => {
                format!("M{x0} {0}Q{1} {2} {x1} {0}", y0 + height, x0.midpoint(x1), y0 + height + SPACING.1)
            }
            std::cmp::Ordering::Greater => {
                format!(
                    "M{} {y0}Q{} {} {} {}",
                    x0 + 8,
                    x0.midpoint(x1) + 16,
                    y0.midpoint(y1 + height),
                    x1 + 8,
                    y1 + height
                )
            }
        }
    }
}

/// A board leans to the side of its gaps, and a little by its colours. Mirroring negates both.
fn lean(board: &Board) -> f64 {
    let middle = (board.cells().len() - 1) as f64 / 2.0;
    let share = |(index, cell): (usize, &Cell)| match (cell, index as f64 - middle) {
        (Cell::Gap, offset) => 1e4 * offset,
        (Cell::A, offset) => offset.abs().sqrt(),
        (Cell::B, offset) => -offset.abs().sqrt(),
        (Cell::Wall, _) => 0.0,
    };
    board.cells().iter().enumerate().map(share).sum()
}

fn tooltip(details: &DetailedView, node: Node, lettering: &Lettering) -> String {
    let (view, graph) = (&details.view, &details.view.graph);
    let depth = details.depth(node).map(|depth| format!(" at depth {depth}")).unwrap_or_default();
    let outlook = match graph.moves_left(node) {
        Some(0) => "the goal".into(),
        Some(moves) => {
            let paths = details.known_paths_to_goal(node).map(|paths| format!("; paths to the goal: {paths}"));
            format!("{} left{}", counted(moves, "move"), paths.unwrap_or_default())
        }
        None if view.is_dead_end(node) => "a dead end".into(),
        None if !view.knows_solvable_boards() => "not known to be solvable or lost".into(),
        None if view.has_detours() => "off the optimum".into(),
        None => "lost, though moves remain".into(),
    };
    let cost = details.cost_left(node).map(|cost| format!("\nleast cost left: {cost}")).unwrap_or_default();
    format!("{}\nboard {}{depth}\n{outlook}{cost}", lettering.board(&graph.board(node)), view.number(node))
}

fn arrowheads() -> Markup {
    html! {
        defs {
            @for (name, colour) in [("futile", FAINT), ("fatal", FATAL), ("safe", SAFE)] {
                (arrowhead(name, colour, 7))
                (backward_arrowhead(&format!("{name}-back"), colour, 7))
            }
        }
    }
}

fn line(path: &str, role: Role, is_optimal: bool, is_two_way: bool, words: &str) -> Markup {
    let (name, colour, width) = match role {
        Role::Futile => ("futile", FAINT, "1"),
        Role::Fatal => ("fatal", FATAL, "1.6"),
        Role::Safe => ("safe", SAFE, if is_optimal { "2.8" } else { "0.9" }),
    };
    html! {
        path d=(path) fill="none" stroke=(colour) stroke-width=(width) stroke-dasharray=[(role == Role::Fatal).then_some("4 3")]
            marker-start=[is_two_way.then(|| format!("url(#{name}-back)"))] marker-end={ "url(#" (name) ")" } { title { (words) } }
    }
}

fn frame((width, height): (usize, usize), is_solvable: bool, is_dead_end: bool) -> Markup {
    let (fill, stroke, thickness) = if is_solvable { ("#d9ecf7", SAFE, "2.2") } else { ("white", FAINT, "1") };
    html! {
        rect width=(width) height=(height) rx="4" fill=(fill) stroke=(stroke) stroke-width=(thickness) {}
        @if is_dead_end { path d={ "M" (width / 2 - 4) " " (height + 3) "l8 8m0-8l-8 8" } stroke=(FATAL) stroke-width="2" {} }
    }
}

/// Samples of 26 by 12 that show the marks on boards and moves, each with its meaning.
pub(crate) fn graph_keys(view: &View) -> Vec<(Markup, &'static str)> {
    let arrow = |role, is_optimal| line("M0 6h26", role, is_optimal, false, "a move");
    let has_costs = view.graph.puzzle().rules().has_costs();
    let optimum = if has_costs { "move of a cheapest solution" } else { "move of a shortest solution" };
    let [solvable, lost, dead_end] = [(true, false), (false, false), (false, true)]
        .map(|(is_solvable, is_dead_end)| frame((26, 12), is_solvable, is_dead_end));
    let (optimal, fatal) = ((arrow(Role::Safe, true), optimum), arrow(Role::Fatal, false));
    if !view.knows_solvable_boards() {
        return vec![
            (solvable, "goal"),
            (lost, "other board"),
            (dead_end, "dead end"),
            (arrow(Role::Safe, false), "move to the goal"),
            (arrow(Role::Futile, false), "other move"),
        ];
    }
    if view.has_detours() {
        return vec![
            (solvable, "board of a shortest solution"),
            (lost, "other board"),
            (dead_end, "dead end"),
            optimal,
            (fatal, "move off the optimum"),
        ];
    }
    vec![
        (solvable, "solvable board"),
        (lost, "lost board"),
        (dead_end, "dead end"),
        optimal,
        (arrow(Role::Safe, false), "other safe move"),
        (fatal, "fatal move"),
        (arrow(Role::Futile, false), "move after a loss or a win"),
    ]
}

fn legend(view: &View, lettering: &Lettering) -> Markup {
    let plan = Plan { lines: Lines::Straight, cell: 14 };
    let piece = |cell| {
        Board::from_cells(2, vec![cell, Cell::Gap])
            .map(|board| html! { g transform="translate(14 0)" { (plan.pieces(&board)) } })
            .unwrap_or_default()
    };
    let [a, b] = scope::headings(view.graph.puzzle().rules().lines());
    let key = |piece, heading| format!("{} goes {heading}", printable(lettering.side(piece)));
    let [a, b] = [key(Piece::A, a), key(Piece::B, b)];
    let pieces = [(piece(Cell::A), a.as_str()), (piece(Cell::B), b.as_str())];
    let places = [(16, 40), (160, 40), (275, 40), (16, 68), (250, 68), (410, 68), (535, 68)];
    let keys = graph_keys(view).into_iter().zip(places).chain(pieces.into_iter().zip([(390, 40), (570, 40)]));
    html! {
        @for ((sample, meaning), (x, y)) in keys {
            g transform={ "translate(" (x) " " (y) ")" } { (sample) text x="33" y="11" { (meaning) } }
        }
    }
}
