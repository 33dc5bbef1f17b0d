//! The move graph in other tools' formats. Every writer streams.

mod aut;
mod dot;
mod graphml;
mod tables;
mod view;

pub(crate) use tables::{Depth, depths, write_depths};
pub(crate) use view::{Edge, Only, Role, View};

use std::io::Write;

use super::picture;
use crate::{Resources, Result};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// Graphviz
    Dot,
    /// GraphML with typed attributes, for networkx, Gephi and others
    Graphml,
    /// Aldebaran, for mCRL2, LTSmin and CADP
    Aut,
    /// CSV: id, board, depth, moves_left, paths_to_goal
    Nodes,
    /// CSV: source, target, piece, from, to, kind
    Edges,
    /// CSV: depth, states, edges, dead_ends, solvable_states
    Layers,
    /// A drawing, with details on hover
    Svg,
    /// The same drawing as an image
    Png,
}

pub(crate) fn write(out: &mut dyn Write, format: Format, view: &View, resources: &Resources) -> Result<()> {
    match format {
        Format::Dot => dot::write(out, view, resources),
        Format::Graphml => graphml::write(out, view, resources),
        Format::Aut => aut::write(out, view, resources),
        Format::Nodes => tables::write_nodes(out, view, resources),
        Format::Edges => tables::write_edges(out, view, resources),
        Format::Layers => write_depths(out, &depths(view, resources)?),
        Format::Svg => Ok(out.write_all(picture::draw_graph(view, resources)?.as_bytes())?),
        Format::Png => Ok(out.write_all(&picture::to_png(&picture::draw_graph(view, resources)?, 2.0)?)?),
    }
}
