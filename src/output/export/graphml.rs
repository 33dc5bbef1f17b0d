//! GraphML with typed attributes.

use std::io::Write;

use crate::engine::{DetailedView, Edge};
use crate::output::judgement::printable;
use crate::output::lettering::Lettering;
use crate::{Move, Result};

pub(crate) fn write(out: &mut dyn Write, details: &DetailedView, lettering: &Lettering) -> Result<()> {
    let (view, graph) = (&details.view, &details.view.graph);
    // GraphML has no wider integer than `long`, and a `double` would round.
    let fits_long = graph
        .solvable_nodes()
        .filter_map(|node| details.known_paths_to_goal(node))
        .all(|paths| paths.finite().is_some_and(|count| count.bits() < 64));
    let (shape, rules) = (graph.puzzle().start(), graph.puzzle().rules());
    let mut keys = vec![
        ("node", "id", "long"),
        ("node", "board", "string"),
        ("node", "depth", "int"),
        ("node", "moves_left", "int"),
        ("node", "paths_to_goal", if fits_long { "long" } else { "string" }),
        ("edge", "piece", "string"),
        ("edge", "from", "int"),
        ("edge", "to", "int"),
        ("edge", "kind", "string"),
    ];
    if rules.has_costs() {
        keys.extend([("node", "cost_left", "long"), ("edge", "cost", "int")]);
    }

    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<graphml xmlns="http://graphml.graphdrawing.org/xmlns">"#)?;
    for (owner, name, kind) in keys {
        writeln!(out, r#"<key id="{name}" for="{owner}" attr.name="{name}" attr.type="{kind}"/>"#)?;
    }
    writeln!(out, r#"<graph edgedefault="directed">"#)?;
    view.each_node(|node| {
        let id = view.number(node);
        let board = escaped(&lettering.board(&graph.board(node)));
        write!(out, r#"<node id="{id}"><data key="id">{id}</data><data key="board">{board}</data>"#)?;
        if let Some(depth) = details.depth(node) {
            write!(out, r#"<data key="depth">{depth}</data>"#)?;
        }
        if let Some(moves_left) = graph.moves_left(node) {
            write!(out, r#"<data key="moves_left">{moves_left}</data>"#)?;
        }
        if let Some(cost_left) = details.cost_left(node) {
            write!(out, r#"<data key="cost_left">{cost_left}</data>"#)?;
        }
        if let Some(paths) = details.known_paths_to_goal(node) {
            write!(out, r#"<data key="paths_to_goal">{paths}</data>"#)?;
        }
        Ok(writeln!(out, "</node>")?)
    })?;
    view.each_edge(|Edge { source, target, step, .. }| {
        let Move { from, to, piece } = step;
        let (piece, kind) = (escaped(lettering.side(piece)), step.kind(shape, rules));
        let (source, target) = (view.number(source), view.number(target));
        write!(out, r#"<edge source="{source}" target="{target}"><data key="piece">{piece}</data>"#)?;
        if rules.has_costs() {
            write!(out, r#"<data key="cost">{}</data>"#, rules.cost(shape, step))?;
        }
        Ok(writeln!(
            out,
            r#"<data key="from">{from}</data><data key="to">{to}</data><data key="kind">{kind}</data></edge>"#
        )?)
    })?;
    Ok(writeln!(out, "</graph>\n</graphml>")?)
}

fn escaped(text: &str) -> String {
    maud::html! { (printable(text)) }.into_string()
}
