//! A puzzle under the goal and the rules that the flags ask for, with a name that is still true of it.

use crate::input::{ListedPuzzle, StatedRules};
use crate::{Board, Puzzle, Result, Rules};

/// A puzzle as it was chosen, before `--rules` and its overrides.
pub(super) struct Chosen {
    puzzle: Puzzle,
    /// Whether the name is the program's, and so stands for one goal and one rule set. Others are left alone.
    is_described: bool,
    /// What its row of a list says, which `--rules` does not change.
    stated_rules: StatedRules,
}

impl Chosen {
    /// A row, a grid or a named puzzle, with the goal of `--goal` if that was given.
    pub(super) fn described(puzzle: Puzzle, goal: Option<Board>) -> Result<Self> {
        let Some(goal) = goal.filter(|goal| goal != puzzle.goal()) else {
            return Ok(Self { puzzle, is_described: true, stated_rules: StatedRules::default() });
        };
        let name = format!("{}-to-{goal}", puzzle.start());
        Ok(Self::as_named(Puzzle::new(puzzle.start().clone(), Some(goal), puzzle.rules())?.named(name)))
    }

    /// A puzzle whose name is the user's own, or says nothing of its rules.
    pub(super) fn as_named(puzzle: Puzzle) -> Self {
        Self { puzzle, is_described: false, stated_rules: StatedRules::default() }
    }

    /// A row of a list, with the goal of `--goal` if that was given.
    pub(super) fn listed(entry: ListedPuzzle, goal: Option<&str>) -> Result<Self> {
        let (description, own) = (&entry.description, entry.puzzle().map(renamed_if_numbered));
        let rules = description.rules.over(description.usual_rules)?;
        let asked = description.puzzle(goal.or(description.goal.as_deref()), rules)?;
        let chosen = match own {
            Ok(own) if is_named_as_a_row(&own) => Self::described(own, Some(asked.goal().clone()))?,
            _ => Self::as_named(asked.named(entry.name)),
        };
        Ok(Self { stated_rules: entry.description.rules, ..chosen })
    }

    /// Its rules under one value of `--rules`, or under none.
    pub(super) fn rules(&self, given: Option<Rules>) -> Result<Rules> {
        self.stated_rules.over(given.unwrap_or(self.puzzle.rules()))
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(super) fn under(&self, rules: Rules) -> Result<Puzzle> {
        let Self { puzzle, is_described, .. } = self;
        if rules == puzzle.rules() {
            return Ok(puzzle.clone());
        }
        let name = match as_row(puzzle, rules) {
            _ if !is_described => puzzle.name().into(),
            Some(row) => return Ok(row),
            None => format!("{}-{}", puzzle.name(), rules.preset_name().unwrap_or("custom")),
        };
        Ok(Puzzle::new(puzzle.start().clone(), Some(puzzle.goal().clone()), rules)?.named(name))
    }
}

/// Whether it has the name that `--n`, or `--a` and `--b`, would give it, as in a list that `count` wrote.
fn is_named_as_a_row(puzzle: &Puzzle) -> bool {
    as_row(puzzle, puzzle.rules()).is_some_and(|row| row.name() == puzzle.name())
}

/// A row that a list calls `classic-3` is no longer that once it has been numbered.
fn renamed_if_numbered(puzzle: Puzzle) -> Puzzle {
    let is_outdated = |row: &Puzzle| row.name().strip_suffix("-numbered") == Some(puzzle.name());
    as_row(&puzzle, puzzle.rules()).filter(is_outdated).unwrap_or(puzzle)
}

/// The same start and goal under these rules and the name of a row, if they are those of a standard row.
fn as_row(puzzle: &Puzzle, rules: Rules) -> Option<Puzzle> {
    let start = Some(puzzle.start()).filter(|start| start.is_row())?;
    let (a, b) = start.sides();
    let plain = Puzzle::row(a, b, start.gaps().count(), rules).ok()?;
    let row = if start.is_numbered() { plain.numbered() } else { plain };
    (row.start() == start && row.goal() == puzzle.goal()).then_some(row)
}
