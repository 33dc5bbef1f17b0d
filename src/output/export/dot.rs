//! Graphviz.

use std::io::Write;

use crate::engine::{Edge, Role, View};
use crate::output::lettering::Lettering;
use crate::output::picture::{FATAL, SAFE};
use crate::{Move, Result};

pub(crate) fn write(out: &mut dyn Write, view: &View, lettering: &Lettering) -> Result<()> {
    let graph = &view.graph;
    writeln!(out, "digraph frogswap {{")?;
    writeln!(out, "  node [shape=box, fontname=monospace];\n  edge [fontname=monospace, fontsize=10];")?;
    view.each_node(|node| {
        write!(out, "  {} [label=\"{}\"", view.number(node), escaped(&lettering.board(&graph.board(node))))?;
        if graph.moves_left(node).is_some() {
            write!(out, ", color=\"{SAFE}\", penwidth=2")?;
        } else if view.is_dead_end(node) {
            write!(out, ", style=filled, fillcolor=lightgrey")?;
        }
        Ok(writeln!(out, "{}];", if graph.is_goal(node) { ", peripheries=2" } else { "" })?)
    })?;
    view.each_edge(|Edge { source, target, step: Move { from, to, piece }, role }| {
        let (source, target) = (view.number(source), view.number(target));
        let piece = escaped(lettering.side(piece));
        write!(out, "  {source} -> {target} [label=\"{piece}({from},{to})\"")?;
        Ok(match role {
            Role::Safe => writeln!(out, ", color=\"{SAFE}\", penwidth=2];"),
            Role::Fatal => writeln!(out, ", color=\"{FATAL}\", style=dashed];"),
            Role::Futile => writeln!(out, "];"),
        }?)
    })?;
    Ok(writeln!(out, "}}")?)
}

/// In a label, Graphviz gives a meaning to backslashes and to the entities of HTML.
fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
