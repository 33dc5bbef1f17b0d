//! The one result of a study: a puzzle, and whatever was counted of it.

use serde::{Serialize, Serializer};

use super::column::{Column, Columns, Counts, Source};
use super::kind::Engine;
use super::quantity::Value;
use super::stop::{Bounds, Stop};
use crate::{Board, Puzzle, Rules};

/// A puzzle's counts. It serialises as a map from the [default columns](Column::defaults_for) to texts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The puzzle that was counted.
    pub puzzle: Puzzle,
    /// At least those asked for, as far as the engines give them.
    pub counts: Counts,
    /// The engines that gave them; never [`Engine::Auto`].
    pub engines: Vec<Engine>,
    /// The limit that it met, if it is not finished.
    pub(crate) stopped: Option<Stop>,
    /// They matter only while the fewest moves are open, so read them through [`Self::bounds()`].
    pub(crate) bounds: Bounds,
    /// A stored row may say that there is a solution, and no more. Read it through [`Self::is_solvable`].
    pub(crate) is_said_to_be_solvable: bool,
}

impl Row {
    /// With nothing counted yet.
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            counts: Counts::default(),
            engines: Vec::new(),
            stopped: None,
            bounds: Bounds::default(),
            is_said_to_be_solvable: false,
        }
    }

    /// Rows with the same key are about the same puzzle, whatever their names.
    pub fn key(&self) -> (&Board, &Board, Rules) {
        (self.puzzle.start(), self.puzzle.goal(), self.puzzle.rules())
    }

    /// `None` if the value is undefined or was not established.
    pub fn get(&self, column: Column) -> Option<Value> {
        match column.source() {
            Source::Text(text) => text(&self.puzzle, &self.engines).map(Value::Text),
            Source::OfThePuzzle(number) => number(&self.puzzle).map(Value::Count),
            Source::Counted | Source::OfASolution | Source::CountedIf(_) => self.counts.get(column),
            Source::Bound(bound) => bound(self.bounds()).map(|moves| Value::Count(moves.into())),
            Source::Solvable => self.is_solvable().map(|is| Value::Text(if is { "yes" } else { "no" }.into())),
            Source::Stop => self.stopped.map(|stop| Value::Text(stop.to_string())),
        }
    }

    /// `None` if that is not known.
    pub(crate) fn is_solvable(&self) -> Option<bool> {
        let Counts { solvable_states, min_moves, shortest_solutions, solutions, min_cost, cheapest_solutions, .. } =
            &self.counts;
        let has_counted_solutions = solvable_states.is_some()
            || shortest_solutions.is_some()
            || solutions.is_some()
            || cheapest_solutions.is_some();
        let has_a_length = min_moves.is_some() || min_cost.is_some() || self.bounds.at_most.is_some();
        if self.counts.is_unsolvable() {
            Some(false)
        } else {
            (has_counted_solutions || has_a_length || self.is_said_to_be_solvable).then_some(true)
        }
    }

    /// Both are the fewest moves where those are known, and there are none without a solution.
    pub(crate) fn bounds(&self) -> Bounds {
        let fewest = self.counts.min_moves;
        if self.has_settled(Column::MinMoves) { Bounds { at_least: fewest, at_most: fewest } } else { self.bounds }
    }

    /// Whether these bounds can be true along with all that the row says.
    pub(crate) fn admits(&self, bounds: Bounds) -> bool {
        let Bounds { at_least, at_most } = self.bounds().and(bounds);
        at_most.is_none() || (at_least <= at_most && !self.counts.is_unsolvable())
    }

    /// Bounds that meet settle the fewest moves.
    pub(crate) fn tighten(&mut self, bounds: Bounds) {
        self.bounds = self.bounds().and(bounds);
        if !self.has_settled(Column::MinMoves) && self.bounds.at_least == self.bounds.at_most {
            self.counts.min_moves = self.bounds.at_most;
        }
    }

    /// Takes from another row about the same puzzle all that this one lacks, and names its engines if that is anything.
    pub(crate) fn absorb(&mut self, other: &Self) {
        let is_news = !self.knows_all_of(other);
        self.counts = std::mem::take(&mut self.counts).or(other.counts.clone());
        self.is_said_to_be_solvable |= other.is_said_to_be_solvable;
        self.tighten(other.bounds());
        if is_news || self.engines.is_empty() {
            let others: Vec<_> = other.engines.iter().filter(|engine| !self.engines.contains(engine)).collect();
            self.engines.extend(others);
        }
    }

    /// Whether another row about the same puzzle, which does not contradict this one, has nothing to add to it.
    pub(crate) fn knows_all_of(&self, other: &Self) -> bool {
        let has_its_counts = self.counts.clone().or(other.counts.clone()) == self.counts;
        let has_its_bounds = self.has_settled(Column::MinMoves) || self.bounds.and(other.bounds()) == self.bounds;
        has_its_counts && has_its_bounds && (self.is_solvable().is_some() || other.is_solvable().is_none())
    }

    /// The value as it is written. A missing one is empty, never 0.
    pub(crate) fn text(&self, column: Column) -> String {
        self.get(column).map(|value| value.to_string()).unwrap_or_default()
    }

    /// The value as a person reads it, in which "no solution" differs from "not known".
    pub(crate) fn text_to_show(&self, column: Column) -> String {
        match self.get(column) {
            Some(value) => value.to_string(),
            None if column.measures_a_solution() && self.counts.is_unsolvable() => "none".into(),
            None if column.settled_by().is_some() && !self.has_settled(column) => "?".into(),
            None => String::new(),
        }
    }

    /// Whether no engine could add to this column.
    pub(crate) fn has_settled(&self, column: Column) -> bool {
        let is_undefined = match column.source() {
            Source::OfASolution | Source::Bound(_) => self.counts.is_unsolvable(),
            Source::CountedIf(is_defined) => !is_defined(&self.puzzle, &self.counts),
            Source::Text(_) | Source::OfThePuzzle(_) | Source::Counted | Source::Solvable | Source::Stop => false,
        };
        is_undefined || self.get(column).is_some()
    }

    /// Those of the columns that it has not settled.
    pub(crate) fn open(&self, wanted: &Columns) -> Columns {
        wanted.iter().copied().filter(|&column| !self.has_settled(column)).collect()
    }

    /// Those of the columns to which more counting could add: the open ones, and bounds that have not met.
    pub(crate) fn improvable(&self, wanted: &Columns) -> Columns {
        let is_loose_bound =
            |column: Column| matches!(column.source(), Source::Bound(_)) && !self.has_settled(Column::MinMoves);
        wanted.iter().copied().filter(|&column| !self.has_settled(column) || is_loose_bound(column)).collect()
    }

    /// Forgets all that these columns do not tell.
    pub(crate) fn narrow_to(&mut self, columns: &Columns) {
        let solvable = self.is_solvable().filter(|_| columns.contains(&Column::Solvable));
        let counted =
            columns.iter().filter(|column| **column != Column::Solvable).filter_map(|column| column.settled_by());
        let kept = counted.filter_map(|column| Counts::read(column, &self.text(column)));
        let unsolvable = (solvable == Some(false)).then(Counts::unsolvable);
        self.counts = kept.chain(unsolvable).fold(Counts::default(), Counts::or);
        self.is_said_to_be_solvable = solvable == Some(true);
        self.bounds.at_least = self.bounds.at_least.filter(|_| columns.contains(&Column::MinMovesAtLeast));
        self.bounds.at_most = self.bounds.at_most.filter(|_| columns.contains(&Column::MinMovesAtMost));
    }

    /// Whether it has a value in any of the columns.
    pub(crate) fn has_any(&self, columns: &Columns) -> bool {
        columns.iter().any(|&column| self.get(column).is_some())
    }

    /// Takes from an engine's counts those that the row lacks. An engine that gives all that was known is named alone.
    pub(super) fn add(&mut self, engine: Engine, counts: Counts) {
        let added = Self { counts, ..Self::new(&self.puzzle) };
        if added.knows_all_of(self) {
            self.engines.clear();
        }
        self.counts = std::mem::take(&mut self.counts).or(added.counts);
        self.name_engine(engine);
    }

    fn name_engine(&mut self, engine: Engine) {
        if !self.engines.contains(&engine) {
            self.engines.push(engine);
        }
    }

    /// Names the engine only if its bounds are news.
    pub(super) fn add_bounds(&mut self, engine: Engine, bounds: Bounds) {
        if self.bounds().and(bounds) != self.bounds() {
            self.tighten(bounds);
            self.name_engine(engine);
        }
    }

    /// Serialises as a map of these columns, in this order.
    pub fn select<'a>(&'a self, columns: &'a [Column]) -> impl Serialize + 'a {
        struct Selection<'a>(&'a Row, &'a [Column]);
        impl Serialize for Selection<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_map(self.1.iter().map(|&column| (column.name(), self.0.get(column))))
            }
        }
        Selection(self, columns)
    }
}

impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.select(&Column::defaults_for(std::slice::from_ref(&self.puzzle))).serialize(serializer)
    }
}
