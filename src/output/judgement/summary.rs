//! The numbers of each verdict in a batch. Unreadable attempts are in every total.

use std::io::Write;

use super::printable;
use crate::Result;
use crate::output::{csv_text, inert};
use crate::play::{BatchTally, KeptValue, Verdict, VerdictCounts};
use crate::text::{counted, grouped};

/// A row for the whole batch, which has no key, and one for each value of each kept key.
pub(super) fn write_csv(out: &mut impl Write, tally: &BatchTally, kept_keys: &[String]) -> Result<()> {
    let row = |key: &str, value: &str, counts: VerdictCounts| {
        let numbers = [counts.total()].into_iter().chain(Verdict::ALL.map(|verdict| counts.of(verdict)));
        let labels = [key, value].map(|text| inert(&printable(text)));
        labels.into_iter().chain(numbers.map(|number| number.to_string())).collect::<Vec<_>>()
    };
    let header = ["key", "value", "attempts"].into_iter().chain(Verdict::ALL.map(Verdict::name));
    let mut rows = vec![header.map(String::from).collect(), row("", "", tally.all)];
    for (key, groups) in kept_keys.iter().zip(&tally.by_value) {
        for (value, &counts) in groups {
            let value = match value {
                KeptValue::Given { text, .. } => text,
                KeptValue::Missing => "",
                KeptValue::Others => "(any other)",
            };
            rows.push(row(key, value, counts));
        }
    }
    Ok(out.write_all(&csv_text(rows)?)?)
}

/// A line for the whole batch, and one for each value of each kept key.
pub(crate) fn summary_in_words(tally: &BatchTally, kept_keys: &[String]) -> Vec<String> {
    let mut lines = vec![counts_in_words(tally.all)];
    for (key, groups) in kept_keys.iter().zip(&tally.by_value) {
        for (value, &counts) in groups {
            let group = match value {
                KeptValue::Given { text, .. } => format!("{key} = {}", printable(text)),
                KeptValue::Missing => format!("no {key}"),
                KeptValue::Others => format!("any other {key}"),
            };
            lines.push(format!("  {group}: {}", counts_in_words(counts)));
        }
    }
    lines
}

fn counts_in_words(counts: VerdictCounts) -> String {
    let shown = Verdict::ALL.into_iter().filter(|&verdict| verdict != Verdict::Undecided || counts.of(verdict) > 0);
    let shown: Vec<_> = shown.map(|verdict| format!("{} {}", grouped(counts.of(verdict)), verdict.name())).collect();
    format!("{}: {}", counted(counts.total(), "attempt"), shown.join(", "))
}
