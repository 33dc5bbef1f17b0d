//! The keys by which a row of a list or a line of a batch describes its puzzle. Each is named after a flag.

use super::fault::DescriptionFault;

/// These override one part of the rules each.
pub(super) const RULE_PARTS: [&str; 6] = ["distances", "jump_over", "backward", "lines", "costs", "gaps_anywhere"];

/// Each key, with the other words that a writer may have used for it.
const KEYS: [(&str, &[&str]); 15] = [
    ("n", &[]),
    ("a", &[]),
    ("b", &[]),
    ("gaps", &["spaces", "blanks", "holes"]),
    ("grid", &[]),
    ("square", &[]),
    ("start", &["initial", "init", "starting", "begin"]),
    ("board", &["", "current"]),
    ("puzzle", &[]),
    ("goal", &["target", "end", "final", "finish", "destination"]),
    ("symbols", &[]),
    ("rules", &["rule", "ruleset", "variant"]),
    ("distances", &[]),
    ("jump_over", &["jump"]),
    ("backward", &["back"]),
];

/// Words like these, such as `cost` and `line`, are common in a batch for other things, so no near miss of them is refused.
const KEYS_TAKEN_EXACTLY: [&str; 4] = ["lines", "costs", "gaps_anywhere", "numbered"];

/// These add nothing to a key, so that `goal_state` is meant as `goal`, and `state` alone as `board`.
const FILLERS: [&str; 9] = ["state", "board", "position", "config", "configuration", "set", "num", "allow", "max"];

pub(super) fn puzzle_keys() -> impl Iterator<Item = &'static str> {
    KEYS.iter().map(|&(key, _)| key).chain(KEYS_TAKEN_EXACTLY)
}

/// A heading or a key in lower case, with `_` between its words.
pub(super) fn normal_form(key: impl Into<String>) -> String {
    let key = key.into();
    let is_normal = key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    if is_normal { key } else { key.trim().to_lowercase().replace(['-', ' '], "_") }
}

/// Refuses an unknown key that seems to be meant as a known one, since to ignore it would change the puzzle.
/// Beside the known key itself, it must mean something else.
pub(super) fn refuse_near_miss(unknown: &str, is_present: impl Fn(&str) -> bool) -> Result<(), DescriptionFault> {
    let is_settled = |key| match key {
        "start" | "board" => is_present("start") || is_present("board"),
        _ => is_present(key),
    };
    let words: Vec<_> = unknown.split('_').filter(|word| !FILLERS.contains(word)).collect();
    let stem = words.join("_");
    for (key, synonyms) in KEYS {
        let resembles = stem == key || synonyms.contains(&stem.as_str()) || is_misspelt(&stem, key);
        if resembles && !unknown.is_empty() && !is_settled(key) {
            return Err(DescriptionFault::NearMiss { found: unknown.into(), meant: key });
        }
    }
    Ok(())
}

fn is_misspelt(word: &str, key: &str) -> bool {
    // Short keys are one letter away from ordinary words, as `grid` is from `guid`.
    let is_distinctive = key.len() > 1 && !["grid", "square"].contains(&key);
    is_distinctive
        && word.starts_with(&key[..1])
        && word.len().abs_diff(key.len()) <= 1
        && strsim::osa_distance(word, key) == 1
}
