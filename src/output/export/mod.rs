//! The move graph in other tools' formats. Every writer streams.

mod aut;
mod dot;
mod graphml;
mod tables;

pub(crate) use aut::write as write_aut;
pub(crate) use dot::write as write_dot;
pub(crate) use graphml::write as write_graphml;
pub(crate) use tables::{write_depths, write_edges, write_layers, write_lengths, write_nodes};
