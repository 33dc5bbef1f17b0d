//! What a study varies and what it holds fixed. It is read off the puzzles, so it is the same whether
//! they came from flags, from a list or from stored rows.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::parameter::{Family, Parameter};
use crate::{Row, Rules};

/// A row, and where it stands in its study.
#[derive(Clone, Copy)]
pub(crate) struct Point<'r> {
    pub(crate) row: &'r Row,
    /// Its place among the rows.
    pub(crate) index: usize,
    rule_set: usize,
}

impl Point<'_> {
    pub(crate) fn at(&self, parameter: Parameter) -> usize {
        parameter.of(&self.row.puzzle).unwrap_or(self.rule_set)
    }
}

/// The points that agree in all but some parameters, in rising order of those.
pub(crate) struct Transect<'r> {
    /// The other parameters that the study varies, with their values here.
    pub(crate) held: Vec<(Parameter, usize)>,
    pub(crate) points: Vec<Point<'r>>,
}

/// Every combination of some values of each parameter.
pub(crate) type Combinations = Vec<(Parameter, Vec<usize>)>;

pub(crate) struct Design<'r> {
    pub(crate) family: Family,
    pub(crate) points: Vec<Point<'r>>,
    /// In the order of their first rows.
    pub(crate) rule_sets: Vec<Rules>,
    /// The values that each parameter takes, rising.
    pub(crate) parameters: Combinations,
}

impl<'r> Design<'r> {
    pub(crate) fn of(rows: &'r [Row]) -> Self {
        let (mut rule_sets, mut places) = (Vec::new(), HashMap::new());
        let point = |(index, row): (usize, &'r Row)| {
            let rule_set = *places.entry(row.puzzle.rules()).or_insert_with_key(|&rules| {
                rule_sets.push(rules);
                rule_sets.len() - 1
            });
            Point { row, index, rule_set }
        };
        let points: Vec<_> = rows.iter().enumerate().map(point).collect();
        let values = |parameter| BTreeSet::from_iter(points.iter().map(|point| point.at(parameter)));
        let (family, parameters) = Family::of(&Vec::from_iter(rows.iter().map(|row| &row.puzzle)));
        let parameters =
            parameters.into_iter().map(|parameter| (parameter, Vec::from_iter(values(parameter)))).collect();
        let mut design = Self { family, points, rule_sets, parameters };

        // Puzzles that are scattered over the parameters make no lines, and read better by name.
        if design.axes().first().is_some_and(|&axis| 2 * design.lines(&[axis]).len() > rows.len()) {
            design.family = Family::Mixed;
            design.parameters.retain(|(parameter, _)| *parameter == Parameter::Rules);
        }
        design
    }

    pub(crate) fn values(&self, parameter: Parameter) -> &[usize] {
        self.parameters.iter().find(|(other, _)| *other == parameter).map_or(&[], |(_, values)| values)
    }

    pub(crate) fn varies(&self, parameter: Parameter) -> bool {
        self.values(parameter).len() > 1
    }

    /// The numbers that vary, the one with the most values first.
    pub(crate) fn axes(&self) -> Vec<Parameter> {
        let mut axes: Vec<_> = self.varying().filter(|&parameter| parameter != Parameter::Rules).collect();
        axes.sort_by_key(|&axis| std::cmp::Reverse(self.values(axis).len()));
        axes
    }

    fn varying(&self) -> impl Iterator<Item = Parameter> {
        self.parameters.iter().filter(|(_, values)| values.len() > 1).map(|&(parameter, _)| parameter)
    }

    /// The points, grouped by all that varies but for `axes`. A puzzle that is listed twice comes once.
    pub(crate) fn lines(&self, axes: &[Parameter]) -> Vec<Transect<'r>> {
        let others: Vec<_> = self.varying().filter(|parameter| !axes.contains(parameter)).collect();
        let mut lines = BTreeMap::<_, BTreeMap<_, _>>::new();
        for &point in &self.points {
            let place = |parameters: &[Parameter]| Vec::from_iter(parameters.iter().map(|&one| point.at(one)));
            lines.entry(place(&others)).or_default().entry(place(axes)).or_insert(point);
        }
        let line = |(held, points): (Vec<_>, BTreeMap<_, _>)| Transect {
            held: others.iter().copied().zip(held).collect(),
            points: points.into_values().collect(),
        };
        lines.into_iter().map(line).collect()
    }

    /// Blocks that hold exactly these points, and no other puzzle. `None` for a mixed study.
    pub(crate) fn blocks(&self, points: &[Point]) -> Option<Vec<Combinations>> {
        let parameters: Vec<_> = self.parameters.iter().map(|&(parameter, _)| parameter).collect();
        let named = |values: Vec<Vec<usize>>| parameters.iter().copied().zip(values).collect();
        (self.family != Family::Mixed).then(|| cover(points, &parameters).into_iter().map(named).collect())
    }
}

/// Values of the first parameter share their blocks if they have the same cover in the others.
fn cover(points: &[Point], parameters: &[Parameter]) -> Vec<Vec<Vec<usize>>> {
    let Some((&first, others)) = parameters.split_first() else { return vec![Vec::new()] };
    let mut slices = BTreeMap::<_, Vec<_>>::new();
    points.iter().for_each(|&point| slices.entry(point.at(first)).or_default().push(point));
    let mut sharers = BTreeMap::<_, Vec<_>>::new();
    for (value, slice) in slices {
        cover(&slice, others).into_iter().for_each(|rest| sharers.entry(rest).or_default().push(value));
    }
    let mut blocks: Vec<_> = sharers.into_iter().map(|(rest, values)| [vec![values], rest].concat()).collect();
    blocks.sort();
    blocks
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Puzzle;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn blocks_hold_each_chosen_puzzle_once_and_no_other(chosen in prop::collection::vec(any::<bool>(), 36)) {
            let row = |code: usize| {
                let rules = [Rules::CLASSIC, Rules::REVERSIBLE][code / 18];
                Row::new(&Puzzle::row(code % 3, code / 3 % 3, 1 + code / 9 % 2, rules).unwrap())
            };
            let rows: Vec<_> = (0..36).map(row).collect();
            let design = Design::of(&rows);
            let points: Vec<_> = design.points.iter().copied().filter(|point| chosen[point.index]).collect();
            let blocks = design.blocks(&points).unwrap();
            for point in &design.points {
                let holds = |block: &&Combinations| block.iter().all(|(parameter, values)| values.contains(&point.at(*parameter)));
                prop_assert_eq!(blocks.iter().filter(holds).count(), usize::from(chosen[point.index]));
            }
        }
    }
}
