//! Aldebaran, the labelled transition systems of mCRL2, LTSmin and CADP.

use std::io::Write;

use crate::engine::{Edge, Node, View};
use crate::{Move, Result};

pub(crate) fn write(out: &mut dyn Write, view: &View) -> Result<()> {
    // The format allows no holes, so a restricted view is numbered afresh, in the same order.
    let kept: Option<Vec<Node>> = view.only.map(|_| view.nodes().collect());
    let number = |node: Node| kept.as_ref().map_or(node as usize, |kept| kept.partition_point(|&other| other < node));
    let edges: usize = view.nodes().map(|node| view.edge_count(node)).sum();
    writeln!(out, "des (0, {edges}, {})", view.len())?;
    view.each_edge(|Edge { source, target, step: Move { from, to, piece }, .. }| {
        Ok(writeln!(out, "({}, \"{piece}({from},{to})\", {})", number(source), number(target))?)
    })
}
