//! Adds to a verdict's reason the flag that would settle it.

use crate::Error;
use crate::cli::advice::explain;
use crate::input::{Assumption, DescriptionFault, LineFault, Unreadable};
use crate::play::{Judgement, Obstacle};

pub(super) fn advise(judgement: &mut Judgement) {
    let (reason, way_out) = match &judgement.obstacle {
        None => return,
        Some(Obstacle::Text(cause)) => (cause.to_string(), for_text(cause)),
        Some(Obstacle::Error(error)) => (explain(error), for_line(error)),
    };
    judgement.reason = Some(way_out.map_or(reason.clone(), |way_out| format!("{reason}; {way_out}")));
}

fn for_text(cause: &Unreadable) -> Option<String> {
    match cause {
        Unreadable::BetterOtherwise(assumed) => flags(assumed).map(|flags| format!("if so, give {flags}")),
        Unreadable::UnknownColour { .. } => Some("give --symbols".into()),
        Unreadable::NoListOf(_) => Some("give another --notation, or none".into()),
        _ => None,
    }
}

fn flags(assumed: &Assumption) -> Option<String> {
    let flags = [
        assumed.notation.map(|notation| format!("--notation {notation}")),
        assumed.first_cell.map(|first| format!("--first-cell {first}")),
        assumed.skips_walls.then(|| "--skip-walls".into()),
        assumed.symbols.as_ref().and_then(|symbols| Some(format!("--symbols {}", shlex::try_quote(symbols).ok()?))),
    ];
    flags.into_iter().flatten().reduce(|all, flag| format!("{all} {flag}"))
}

fn for_line(error: &Error) -> Option<String> {
    let Error::Invalid(invalid) = error else { return None };
    if let Some(DescriptionFault::NearMiss { .. }) = invalid.fault() {
        return Some("a key that is named with --keep passes too".into());
    }
    matches!(invalid.fault()?, LineFault::NoMoves(_)).then(|| "name the attempt's key with --moves-key".into())
}
