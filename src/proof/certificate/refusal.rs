//! The ways in which a certificate can fail.

use super::{FORMAT, MAX_STATES};
use crate::error::InputFault;
use crate::proof::checker::TooComplex;

/// Why a text is not a certificate that can be checked.
#[derive(Debug, thiserror::Error)]
pub(super) enum CertificateFault {
    #[error("not a certificate: {0}")]
    Malformed(serde_json::Error),
    #[error("the certificate has format {0}, and this version reads format {FORMAT}")]
    OtherFormat(u64),
    #[error("the automaton has {0} states, and the limit is {MAX_STATES}")]
    TooManyStates(usize),
    #[error("the automaton mentions state {state}, but \"next\" has {rows} rows")]
    MissingState { state: usize, rows: usize },
    #[error("the automaton is too large to check: {0}")]
    TooComplex(TooComplex),
}

impl InputFault for CertificateFault {}

/// Why a well-formed certificate proves nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    /// The method needs forward moves.
    #[error("its rules allow backward moves, for which the method proves nothing")]
    BackwardMoves,
    /// The automaton is wrong about this board, or about one a move before it.
    #[error("its automaton does not accept exactly the reachable boards: the check fails on {0:?}")]
    Inexact(String),
    /// No claim has this name.
    #[error("its claim {0:?} is not one that can be checked")]
    UnknownClaim(String),
    /// The claim of this name is not what the automaton shows, which follows as JSON.
    #[error("its claim {0:?} differs from what its automaton shows: {1}")]
    WrongClaim(String, String),
    /// It has formulas for a column that has none, or twice for one.
    #[error("its formulas for {0:?} are repeated, or not for a column that can be checked")]
    UnknownColumn(String),
    /// The generating function of this column is not the automaton's.
    #[error("its generating function for {0} differs from that of its automaton")]
    WrongGeneratingFunction(&'static str),
    /// The formula for this column fails at this N.
    #[error("its formula for {0} is wrong at N = {1}")]
    WrongFormula(&'static str, usize),
    /// The formula for this column is called proved, but the method does not reach it.
    #[error("its formula for {0} is marked as proved, but is only fitted")]
    OnlyFitted(&'static str),
}
