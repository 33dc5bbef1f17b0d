//! Counts solutions, with big integers on the states of solutions only.

use std::collections::VecDeque;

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
    let Outward { layers, spent, highest_rise, resources, .. } = &lattice.outward;
    // The latest first. In the end they reach from the rim's last layer back to its counterpart.
    let mut sheets = VecDeque::from([CountSheet::of_start(resources)?]);
    let start = CountSheet::of_start(resources)?;
    for blocks in &layers[1..] {
        resources.check_stop()?;
        sheets.truncate(2 * highest_rise + 1);
        let (first, boards) = (blocks.first().map_or(0, |block| block.first), blocks.iter().map(Block::len).sum());
        let mut sheet = CountSheet::new(first, boards, sheets.iter(), resources)?;
        let (width, earlier) = (sheet.width, &*sheets.make_contiguous());
        let add_up = |(block, rows): (&Block<W>, &mut [u64])| {
            let mut bits = 0;
            for ((number, sources, costs), row) in block.moves_into().zip(rows.chunks_exact_mut(width)) {
                if !lattice.is_within(number, least_waste) {
                    continue;
                }
                for (&source, &cost) in sources.iter().zip(costs) {
                    if least_waste.is_none() || spent[source as usize] + u32::from(cost) == spent[number] {
                        count_sheet::add(row, CountSheet::row(earlier, source));
                    }
                }
                bits = bits.max(count_sheet::bits(row));
            }
            bits
        };
        let mut rest = &mut sheet.limbs[..];
        let shares: Vec<_> = blocks.iter().filter_map(|block| rest.split_off_mut(..block.len() * width)).collect();
        sheet.bits = blocks.par_iter().zip(shares).map(add_up).max().unwrap_or(0);
        sheets.push_front(sheet);
    }

    let paths_to = |number| count_sheet::to_big(CountSheet::row(sheets.iter().chain([&start]), number));
    let through = |join: &Join| (paths_to(join.rim) * paths_to(join.counterpart)) >> u8::from(join.is_a_pair);
    Ok(lattice.joins.par_iter().filter(|join| lattice.is_within(join.rim as usize, least_waste)).map(through).sum())
}
