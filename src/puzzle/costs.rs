//! What moves cost.

use super::fault::RulesFault;

/// The cost of a move of each distance that the rules allow, in their rising order. The places left over hold 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Costs([u16; Self::MAX_DISTANCES]);

impl Costs {
    /// Every move counts the same.
    pub(super) const NONE: Self = Self([0; Self::MAX_DISTANCES]);

    /// Rules are copied freely, so they stay small.
    const MAX_DISTANCES: usize = 16;

    /// A search by cost has a layer for every total, so costs stay small.
    const MAX: usize = 1000;

    /// No cost is 0, so the first tells. A stream of moves asks this for each.
    #[inline]
    pub(super) fn are_given(&self) -> bool {
        self.0[0] != 0
    }

    pub(super) fn new(costs: &[usize]) -> Result<Self, RulesFault> {
        if costs.is_empty() || costs.iter().any(|cost| !(1..=Self::MAX).contains(cost)) {
            return Err(RulesFault::CostOutOfRange { costs: costs.to_vec(), limit: Self::MAX });
        }
        if costs.len() > Self::MAX_DISTANCES {
            return Err(RulesFault::TooManyCosts { costs: costs.len(), limit: Self::MAX_DISTANCES });
        }
        Ok(Self(std::array::from_fn(|place| costs.get(place).map_or(0, |&cost| cost as u16))))
    }

    pub(super) fn iter(self) -> impl Iterator<Item = usize> + Clone {
        self.0.into_iter().take_while(|&cost| cost > 0).map(usize::from)
    }
}
