//! Adds to a verdict's reason the flag that would settle it.

use crate::Error;
use crate::cli::advice::explain;
use crate::input::{DescriptionFault, LineFault, Unreadable};
use crate::play::{Judgement, Obstacle};

pub(super) fn advise(judgement: &mut Judgement) {
    let (reason, way_out) = match &judgement.obstacle {
        None => return,
        Some(Obstacle::Text(cause)) => (cause.to_string(), for_text(cause)),
        Some(Obstacle::Error(error)) => (explain(error), for_line(error)),
    };
    judgement.reason = Some(way_out.map_or(reason.clone(), |way_out| format!("{reason}; {way_out}")));
}

fn for_text(cause: &Unreadable) -> Option<&'static str> {
    match cause {
        Unreadable::SeveralLists { .. } => {
            Some("put \"Answer:\" before the one that counts, or give --pick last or --pick first")
        }
        Unreadable::UnknownColour(_) => Some("give --symbols"),
        Unreadable::NoListOf(_) => Some("give another --notation, or none"),
        _ => None,
    }
}

fn for_line(error: &Error) -> Option<&'static str> {
    let Error::Invalid(invalid) = error else { return None };
    if let Some(DescriptionFault::NearMiss { .. }) = invalid.fault() {
        return Some("if it is your own label, name it with --keep");
    }
    matches!(invalid.fault()?, LineFault::NoMoves(_)).then_some("if another key has them, give it as --moves-key")
}
