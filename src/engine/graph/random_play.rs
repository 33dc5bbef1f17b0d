//! The exact chance that a player who picks among the legal moves at random reaches the goal.

use std::collections::{BTreeMap, BTreeSet};

use num_bigint::BigUint;
use num_integer::Integer;

use super::move_graph::MoveGraph;
use crate::engine::Chance;
use crate::resources::Reservation;
use crate::{Resources, Result};

/// The chance of a visit to a board: `weight` over a power of the one base that all boards share.
/// That saves a greatest common divisor for every move.
#[derive(Default)]
struct VisitChance {
    weight: BigUint,
    power: u32,
}

impl VisitChance {
    fn add(&mut self, other: &Self, base: &BigUint) {
        if self.power < other.power {
            self.weight *= base.pow(other.power - self.power);
            self.power = other.power;
        }
        self.weight += &other.weight * base.pow(self.power - other.power);
    }

    /// The bytes include its share of the tree that holds it.
    fn bytes(&self) -> usize {
        96 + self.weight.bits() as usize / 4
    }
}

/// Moves must go forward only, so that each leads to a higher number. It keeps the chances of the
/// solvable boards that have been entered and not yet left.
pub(super) fn chance_to_win(graph: &MoveGraph, resources: &Resources) -> Result<Chance> {
    let choices = |node| graph.successors(node).count().max(1);
    // Collecting would first gather a list as long as the solvable boards.
    let mut all_choices = BTreeSet::new();
    all_choices.extend(graph.solvable_nodes().map(choices));
    let base = all_choices.into_iter().fold(BigUint::from(1u8), |base, choices| base.lcm(&choices.into()));

    let mut waiting = BTreeMap::from([(MoveGraph::START, VisitChance { weight: 1u8.into(), power: 0 })]);
    let mut memory = Reservation::new(resources);
    let mut won = VisitChance::default();
    while let Some((node, visit)) = waiting.pop_first() {
        resources.check_stop()?;
        memory.cover(waiting.len() * visit.bytes())?;
        if graph.is_goal(node) {
            won.add(&visit, &base);
            continue;
        }
        let share = VisitChance { weight: visit.weight * (&base / choices(node)), power: visit.power + 1 };
        for next in graph.successors(node).filter(|&next| graph.moves_left(next).is_some()) {
            waiting.entry(next).or_default().add(&share, &base);
        }
    }
    Ok(Chance::new(won.weight, base.pow(won.power)).expect("the chances of the moves from a board add up to 1"))
}
