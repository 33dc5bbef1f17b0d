//! Counts the paths from the start as a pass goes forward, so that no move has to be kept for it.

use num_bigint::BigUint;
use rayon::prelude::*;

use super::block::Block;
use super::state::Word;
use crate::engine::count_sheet::CountSheet;
use crate::{Resources, Result};

/// Where the two halves of some solutions meet: a state at or past the meeting layer, and its time reversal, whose paths
/// from the start continue it to the goal. Both are given by their numbers.
#[derive(Clone, Copy)]
pub(super) struct Junction {
    pub(super) meeting: u32,
    pub(super) time_reversed: u32,
    /// The least waste of any solution through it.
    pub(super) waste: u32,
    /// Whether each of the two states stands for a mirror image as well.
    pub(super) is_a_pair: bool,
}

/// The numbers of paths from the start to the states of the last few layers.
///
/// A stored state gets the paths to it and to its mirror image together. Then each move from a stored
/// state carries that state's whole count, whichever of the two it leads to.
pub(super) struct PathsFromStart {
    /// The latest layer comes first. The start's comes last and always stays, since the start is the goal's time reversal.
    sheets: Vec<CountSheet>,
    /// Whether only the paths of least waste count.
    is_of_shortest: bool,
}

impl PathsFromStart {
    pub(super) fn all(resources: &Resources) -> Result<Self> {
        Ok(Self { sheets: vec![CountSheet::of_start(resources)?], is_of_shortest: false })
    }

    pub(super) fn shortest(resources: &Resources) -> Result<Self> {
        Ok(Self { is_of_shortest: true, ..Self::all(resources)? })
    }

    /// Counts the paths to a new layer, and forgets all but `layers_needed` of the earlier ones. `spent` is the least
    /// waste to each state so far.
    pub(super) fn add_layer<W: Word>(
        &mut self,
        blocks: &[Block<W>],
        spent: &[u32],
        layers_needed: usize,
        resources: &Resources,
    ) -> Result<()> {
        let start_sheet = self.sheets.len() - 1;
        self.sheets.drain(layers_needed.min(start_sheet)..start_sheet);
        let first = blocks.first().map_or(0, |block| block.first);
        let sheet = CountSheet::fill(first, blocks, Block::len, &self.sheets, resources, |block, _, rows| {
            for (offset, moves) in block.moves_by_target().enumerate() {
                for (source, cost) in moves.iter() {
                    if !self.is_of_shortest || spent[source as usize] + cost == spent[moves.target] {
                        rows.add(offset, source);
                    }
                }
            }
        })?;
        self.sheets.insert(0, sheet);
        Ok(())
    }

    /// Counts the solutions of a finished pass, given all of its junctions.
    pub(super) fn solutions(&self, junctions: &[Junction]) -> BigUint {
        let least_waste = junctions.iter().map(|junction| junction.waste).min();
        let paths_to = |number| CountSheet::paths_to(&self.sheets, number);
        let solutions_through = |junction: &Junction| {
            let pairs_of_halves = paths_to(junction.meeting) * paths_to(junction.time_reversed);
            // Each count of a pair covers a board and its image. Only half of the products join a board to itself.
            if junction.is_a_pair { pairs_of_halves >> 1u8 } else { pairs_of_halves }
        };
        let counted =
            junctions.par_iter().filter(|junction| !self.is_of_shortest || Some(junction.waste) == least_waste);
        counted.map(solutions_through).sum()
    }
}
