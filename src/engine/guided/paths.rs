//! Counts solutions, with big integers on the states of solutions only.

use num_bigint::BigUint;
use rayon::prelude::*;

use super::block::Block;
use super::lattice::{Join, Lattice};
use super::outward::Outward;
use super::state::Word;
use crate::Result;
use crate::engine::count_sheet::{self, CountSheet};

/// All solutions, or with the least waste given, the shortest ones.
///
/// A stored state gets the paths to it and to its mirror image together. Then each move from a stored
/// state carries that state's whole count, whichever of the two it leads to.
pub(super) fn count<W: Word>(lattice: &Lattice<W>, least_waste: Option<u32>) -> Result<BigUint> {
    let Outward { layers, spent, highest_rise, rim, resources, .. } = &lattice.outward;
    // The latest first, as far back as a move or the rim's counterparts reach.
    let mut sheets = vec![CountSheet::of_start(resources)?];
    for (layer, blocks) in layers.iter().enumerate().skip(1) {
        resources.check_stop()?;
        sheets.truncate(if layer + highest_rise < *rim { *highest_rise } else { 2 * highest_rise + 1 });
        let first = blocks.first().map_or(0, |block| block.first);
        let sheet = CountSheet::fill(first, blocks, Block::len, &sheets, resources, |block, _, rows| {
            for (offset, (number, sources, costs)) in block.moves_into().enumerate() {
                if !lattice.is_within(number, least_waste) {
                    continue;
                }
                for (&source, &cost) in sources.iter().zip(costs) {
                    if least_waste.is_none() || spent[source as usize] + u32::from(cost) == spent[number] {
                        rows.add(offset, source);
                    }
                }
            }
        })?;
        sheets.insert(0, sheet);
    }

    // Without a turn, the goal's counterpart is the start.
    sheets.push(CountSheet::of_start(resources)?);
    let paths_to = |number| count_sheet::to_big(CountSheet::row(&sheets, number));
    let through = |join: &Join| (paths_to(join.rim) * paths_to(join.counterpart)) >> u8::from(join.is_a_pair);
    Ok(lattice.joins.par_iter().filter(|join| lattice.is_within(join.rim as usize, least_waste)).map(through).sum())
}
