//! Counts the verdicts of a batch, in all and for each value of the keys that are kept.

use std::collections::BTreeMap;

use super::batch::JudgedLine;
use super::verdict::Verdict;
use crate::input::plain_text;

/// A key with more values, or a longer one, names attempts rather than groups of them.
const MAX_VALUES: usize = 1000;
const MAX_VALUE_BYTES: usize = 200;

#[derive(Clone, Copy, Default)]
pub(crate) struct VerdictCounts([u64; Verdict::ALL.len()]);

impl VerdictCounts {
    fn add(&mut self, verdict: Verdict) {
        self.0[verdict as usize] += 1;
    }

    pub(crate) fn of(self, verdict: Verdict) -> u64 {
        self.0[verdict as usize]
    }

    pub(crate) fn total(self) -> u64 {
        self.0.iter().sum()
    }
}

/// The attempts that are counted together under one key.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum KeptValue {
    Given {
        /// It comes first, so that a value that is a number sorts as one.
        number: Option<u64>,
        text: String,
    },
    Missing,
    /// All the values that are too long, or past the limit on their number.
    Others,
}

pub(crate) struct BatchTally {
    pub(crate) all: VerdictCounts,
    /// There is one map for each key that is kept.
    pub(crate) by_value: Vec<BTreeMap<KeptValue, VerdictCounts>>,
}

impl BatchTally {
    pub(crate) fn new(keys: usize) -> Self {
        Self { all: VerdictCounts::default(), by_value: (0..keys).map(|_| BTreeMap::new()).collect() }
    }

    pub(crate) fn add(&mut self, line: &JudgedLine) {
        self.all.add(line.judgement.verdict);
        for (groups, value) in self.by_value.iter_mut().zip(&line.labels.kept) {
            let value = match value.as_deref().map(plain_text) {
                Some(text) if text.len() > MAX_VALUE_BYTES => KeptValue::Others,
                Some(text) => KeptValue::Given { number: text.parse().ok(), text },
                None => KeptValue::Missing,
            };
            let has_room = groups.len() < MAX_VALUES || groups.contains_key(&value) || value == KeptValue::Missing;
            let group = if has_room { value } else { KeptValue::Others };
            groups.entry(group).or_default().add(line.judgement.verdict);
        }
    }
}
