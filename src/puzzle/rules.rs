//! The rule sets, and their spelling.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Lines;
use super::costs::Costs;
use super::fault::RulesFault;
use crate::{Error, Result};

/// Which pieces a jump may pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum JumpOver {
    /// Only pieces of the other colour.
    Opposite,
    /// Pieces of either colour.
    Any,
}

/// Which moves may go backward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Backward {
    /// No move.
    None,
    /// Moves of one cell.
    Slides,
    /// Every move.
    All,
}

const JUMP_OVER_NAMES: [(&str, JumpOver); 2] = [("opposite", JumpOver::Opposite), ("any", JumpOver::Any)];
const BACKWARD_NAMES: [(&str, Backward); 3] =
    [("none", Backward::None), ("slides", Backward::Slides), ("all", Backward::All)];
const GAPS_NAMES: [(&str, bool); 2] = [("fixed", false), ("anywhere", true)];
/// A flag without a value is a key with one of these in a list or a batch.
const ANSWERS: [(&str, bool); 6] =
    [("yes", true), ("no", false), ("true", true), ("false", false), ("1", true), ("0", false)];

/// How pieces may move, what a move costs, and whether the goal fixes the gaps.
///
/// Its text is a preset's name, or the parts spelt out. Parts left out are classic:
///
/// ```
/// use frogswap::Rules;
///
/// assert_eq!("jump-over=any".parse::<Rules>()?, Rules::ANY_COLOUR);
/// let long_jumps: Rules = "any-colour:distances=1+2+3".parse()?;
/// assert_eq!(long_jumps.to_string(), "distances=1+2+3:jump-over=any:backward=none");
/// let tiles: Rules = "reversible:distances=1+2+3:costs=1+1+2:gaps=anywhere".parse()?;
/// assert!(tiles.has_gaps_anywhere() && tiles.costs().eq([1, 1, 2]));
/// # Ok::<(), frogswap::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Bit d is set if a move may go d cells.
    pub(super) distances: u64,
    pub(crate) jump_over: JumpOver,
    pub(crate) backward: Backward,
    pub(super) lines: Lines,
    /// They may not match the distances until the rules are [checked](Self::checked).
    pub(super) costs: Costs,
    pub(super) gaps_anywhere: bool,
}

impl Rules {
    /// Slide forward, or jump forward over one piece of the other colour.
    pub const CLASSIC: Self = Self {
        distances: 0b110,
        jump_over: JumpOver::Opposite,
        backward: Backward::None,
        lines: Lines::Straight,
        costs: Costs::NONE,
        gaps_anywhere: false,
    };
    /// As classic, but a piece may jump its own colour too.
    pub const ANY_COLOUR: Self = Self { jump_over: JumpOver::Any, ..Self::CLASSIC };
    /// As classic, but a piece may slide backward.
    pub const BACK_SLIDE: Self = Self { backward: Backward::Slides, ..Self::CLASSIC };
    /// Slide, or jump any one piece, in either direction.
    pub const REVERSIBLE: Self = Self { backward: Backward::All, ..Self::ANY_COLOUR };

    pub(crate) const PRESETS: [(&str, Self); 4] = [
        ("classic", Self::CLASSIC),
        ("any-colour", Self::ANY_COLOUR),
        ("back-slide", Self::BACK_SLIDE),
        ("reversible", Self::REVERSIBLE),
    ];
    pub(crate) const MAX_DISTANCE: usize = 63;

    /// The distances that a move may go, rising.
    pub fn distances(self) -> impl Iterator<Item = usize> + Clone {
        (1..=self.longest()).filter(move |&distance| self.allows(distance))
    }

    /// Which pieces a jump may pass.
    pub fn jump_over(self) -> JumpOver {
        self.jump_over
    }

    /// Which moves may go backward.
    pub fn backward(self) -> Backward {
        self.backward
    }

    /// The lines along which pieces move.
    pub fn lines(self) -> Lines {
        self.lines
    }

    /// The cost of a move of each of the [distances](Self::distances). There are none if every move counts the same.
    pub fn costs(self) -> impl Iterator<Item = usize> + Clone {
        self.costs.iter()
    }

    /// Whether every board whose pieces stand in the goal's order is a goal.
    pub fn has_gaps_anywhere(self) -> bool {
        self.gaps_anywhere
    }

    #[inline]
    pub(crate) fn has_costs(self) -> bool {
        self.costs.are_given()
    }

    pub(crate) fn cost_of_distance(self, distance: usize) -> usize {
        self.distances().zip(self.costs()).find(|&(other, _)| other == distance).map_or(1, |(_, cost)| cost)
    }

    /// Rules with moves of these distances, of which 1 is a slide.
    ///
    /// # Errors
    /// If there is no distance, or one is not from 1 to 63.
    pub fn new(distances: &[usize], jump_over: JumpOver, backward: Backward) -> Result<Self> {
        Self { jump_over, backward, ..Self::CLASSIC }.with_distances(distances)
    }

    pub(crate) fn longest(self) -> usize {
        self.distances.ilog2() as usize
    }

    pub(crate) fn allows(self, distance: usize) -> bool {
        distance <= Self::MAX_DISTANCE && (self.distances >> distance) & 1 == 1
    }

    pub(crate) fn allows_backward(self, distance: usize) -> bool {
        self.backward == Backward::All || (self.backward == Backward::Slides && distance == 1)
    }

    pub(crate) fn is_forward_only(self) -> bool {
        !self.distances().any(|distance| self.allows_backward(distance))
    }

    /// Whether every move can be taken back.
    pub(crate) fn is_reversible(self) -> bool {
        self.distances().all(|distance| self.allows_backward(distance))
    }

    pub(crate) fn preset_name(self) -> Option<&'static str> {
        name_of(&Self::PRESETS, self)
    }

    pub(crate) fn with_distances(self, distances: &[usize]) -> Result<Self> {
        if distances.is_empty() || distances.iter().any(|d| !(1..=Self::MAX_DISTANCE).contains(d)) {
            return Err(
                RulesFault::DistanceOutOfRange { distances: distances.to_vec(), limit: Self::MAX_DISTANCE }.into()
            );
        }
        Ok(Self { distances: distances.iter().fold(0, |bits, distance| bits | (1 << distance)), ..self })
    }

    /// Overrides one part, by its name in the text of rules or that of its flag. Another part may yet have to follow
    /// before the rules can be [checked](Self::checked).
    pub(crate) fn with_part(self, part: &str, value: &str) -> Result<Self> {
        match fold(part).as_str() {
            "distances" => self.with_distances(&whole_numbers(value, "distances")?),
            "jump-over" => Ok(Self { jump_over: look_up(&JUMP_OVER_NAMES, value, "jump-over")?, ..self }),
            "backward" => Ok(Self { backward: look_up(&BACKWARD_NAMES, value, "backward")?, ..self }),
            "lines" => Ok(Self { lines: look_up(&Lines::NAMES, value, "lines")?, ..self }),
            "costs" if fold(value) == "none" => Ok(Self { costs: Costs::NONE, ..self }),
            "costs" => Ok(Self { costs: Costs::new(&whole_numbers(value, "costs")?)?, ..self }),
            "gaps" => Ok(Self { gaps_anywhere: look_up(&GAPS_NAMES, value, "gaps")?, ..self }),
            "gaps-anywhere" => Ok(Self { gaps_anywhere: is_yes(value, "gaps_anywhere")?, ..self }),
            _ => Err(RulesFault::UnknownPart(part.into()).into()),
        }
    }

    /// Refuses parts that do not go together.
    pub(super) fn checked(self) -> Result<Self> {
        if self.has_costs() && self.costs().count() != self.distances().count() {
            let (costs, distances) = (self.costs().collect(), self.distances().collect());
            return Err(RulesFault::CostsOfOtherDistances { costs, distances }.into());
        }
        if self.gaps_anywhere && self.lines != Lines::Straight {
            return Err(RulesFault::FreeGapsOffStraightLines(self.name_of_lines()).into());
        }
        Ok(self)
    }

    fn name_of_lines(self) -> &'static str {
        name_of(&Lines::NAMES, self.lines).unwrap_or_default()
    }
}

/// Rules for the puzzles that have none, and parts that override those of every puzzle.
#[derive(Clone, Default)]
pub(crate) struct RuleChoice {
    pub(crate) fallback: Option<Rules>,
    /// As [`Rules::with_part`] takes them.
    pub(crate) parts: Vec<(&'static str, String)>,
}

impl RuleChoice {
    pub(crate) fn applied_to(&self, own: Option<Rules>) -> Result<Rules> {
        let rules = own.or(self.fallback).unwrap_or(Rules::CLASSIC);
        self.parts.iter().try_fold(rules, |rules, (part, value)| rules.with_part(part, value))
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let rules =
            text.split(':').enumerate().try_fold(Self::CLASSIC, |rules, (index, item)| match item.split_once('=') {
                Some((part, value)) => rules.with_part(part, value),
                None if index == 0 => look_up(&Self::PRESETS, item, "rules"),
                None => Err(RulesFault::NotAPart(item.into()).into()),
            })?;
        rules.checked()
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(name) = self.preset_name() {
            return f.write_str(name);
        }
        let jump_over = name_of(&JUMP_OVER_NAMES, self.jump_over).unwrap_or_default();
        let backward = name_of(&BACKWARD_NAMES, self.backward).unwrap_or_default();
        write!(f, "distances={}:jump-over={jump_over}:backward={backward}", joined(self.distances()))?;
        if self.lines != Lines::Straight {
            write!(f, ":lines={}", self.name_of_lines())?;
        }
        if self.has_costs() {
            write!(f, ":costs={}", joined(self.costs()))?;
        }
        if self.gaps_anywhere {
            f.write_str(":gaps=anywhere")?;
        }
        Ok(())
    }
}

fn joined(numbers: impl Iterator<Item = usize>) -> String {
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join("+")
}

fn whole_numbers(text: &str, what: &'static str) -> Result<Vec<usize>> {
    let words = text.split([',', '+', ';', ' ']).filter(|word| !word.is_empty());
    let numbers = words.map(str::parse).collect::<Result<_, _>>();
    numbers.map_err(|_| RulesFault::NotNumbers { what, text: text.into() }.into())
}

/// Reads the value of a key that stands for a flag without one.
pub(crate) fn is_yes(word: &str, key: &'static str) -> Result<bool> {
    look_up(&ANSWERS, word, key)
}

fn fold(word: &str) -> String {
    word.trim().to_lowercase().replace(['_', ' '], "-").replace("color", "colour")
}

fn look_up<T: Copy>(names: &[(&'static str, T)], word: &str, what: &'static str) -> Result<T> {
    let folded = fold(word);
    names.iter().find(|(name, _)| *name == folded).map(|&(_, value)| value).ok_or_else(|| {
        let choices = names.iter().map(|&(name, _)| name).collect();
        RulesFault::UnknownName { what, word: word.into(), choices }.into()
    })
}

fn name_of<T: PartialEq>(names: &[(&'static str, T)], value: T) -> Option<&'static str> {
    names.iter().find(|(_, other)| *other == value).map(|&(name, _)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_set_is_read_back_from_its_text() {
        for distances in 1..32 {
            for (_, jump_over) in JUMP_OVER_NAMES {
                for (_, backward) in BACKWARD_NAMES {
                    let rules = Rules { distances: distances << 1, jump_over, backward, ..Rules::CLASSIC };
                    assert_eq!(rules.to_string().parse::<Rules>().unwrap(), rules);
                }
            }
        }
    }

    #[test]
    fn the_wider_parts_are_written_only_where_they_apply() {
        let usual = "distances=1+2:jump-over=opposite:backward=none";
        for parts in
            [":lines=ring", ":costs=1+20", ":gaps=anywhere", ":lines=knight:costs=3+1", ":costs=1+1:gaps=anywhere"]
        {
            assert_eq!(format!("classic{parts}").parse::<Rules>().unwrap().to_string(), format!("{usual}{parts}"));
        }
        assert_eq!("costs=1+2:costs=none:lines=straight:gaps=fixed".parse::<Rules>().unwrap(), Rules::CLASSIC);
        assert!("costs=1+1+2:distances=1+2+3".parse::<Rules>().unwrap().costs().eq([1, 1, 2]));
    }

    #[test]
    fn spelling_is_forgiven_but_nonsense_is_named() {
        assert_eq!(" Any Color ".parse::<Rules>().unwrap(), Rules::ANY_COLOUR);
        for (text, named) in [
            ("chess", "chess"),
            ("distances=0", "1 to 63"),
            ("distances=64", "1 to 63"),
            ("hop=2", "hop"),
            ("costs=1", "do not match"),
            ("costs=0+1", "1 to 1000"),
            ("costs=1.5+2", "whole numbers"),
            ("lines=hex", "knight"),
            ("lines=ring:gaps=anywhere", "straight"),
        ] {
            assert!(text.parse::<Rules>().unwrap_err().to_string().contains(named), "{text}");
        }
    }
}
