//! Aldebaran, the labelled transition systems of mCRL2, LTSmin and CADP.

use std::io::Write;

use crate::engine::{Edge, View};
use crate::{Move, Result};

pub(crate) fn write(out: &mut dyn Write, view: &View) -> Result<()> {
    let edges: usize = view.nodes().map(|node| view.edge_count(node)).sum();
    writeln!(out, "des (0, {edges}, {})", view.len())?;
    view.each_edge(|Edge { source, target, step: Move { from, to, piece }, .. }| {
        Ok(writeln!(out, "({}, \"{piece}({from},{to})\", {})", view.number(source), view.number(target))?)
    })
}
