//! Path counts of any size for the last few layers.

use rayon::prelude::*;

use crate::engine::count_sheet::{self, CountSheet};
use crate::engine::counts::{Counts, Solutions};
use crate::engine::layer::{Layer, Page, Wide};
use crate::puzzle::MoveTable;
use crate::resources::Buffer;
use crate::{Limit, Resources, Result};

/// Each list has one item for each layer that a move can come from, the latest first.
pub(super) struct Ledger<'a> {
    all: Vec<CountSheet>,
    /// Where paths differ in length: the shortest ones, and their lengths.
    shortest: Option<(Vec<CountSheet>, Vec<Depths>)>,
    reach: usize,
    next_number: u32,
    resources: &'a Resources,
}

/// The fewest moves to each board of a layer, whose first has this number.
type Depths = (u32, Buffer<u32>);

fn depth_of(layers: &[Depths], number: u32) -> u32 {
    let depth = |(first, depths): &Depths| depths.get(number.wrapping_sub(*first) as usize).copied();
    layers.iter().find_map(depth).expect("moves come from the layers kept")
}

impl<'a> Ledger<'a> {
    /// With the start entered, as board 0.
    pub(super) fn new(table: &MoveTable, resources: &'a Resources) -> Result<Self> {
        let start = || CountSheet::of_start(resources).map(|sheet| vec![sheet]);
        let shortest =
            if table.is_graded() { None } else { Some((start()?, vec![(0, Buffer::zeroed(1, resources)?)])) };
        Ok(Self { all: start()?, shortest, reach: table.highest_rise(), next_number: 0, resources })
    }

    /// Adds up the paths to a layer's boards, and numbers them for the layers to come.
    pub(super) fn enter(&mut self, layer: &mut Layer<Wide>) -> Result<()> {
        if layer.len() + self.all.iter().map(CountSheet::boards).sum::<usize>() > u32::MAX as usize {
            return Err(Limit::BoardsAtOnce { limit: u32::MAX as usize }.into());
        }
        if layer.index > 0 {
            self.add_up(layer)?;
        }
        layer.number_from(self.next_number);
        self.next_number = self.next_number.wrapping_add(layer.len() as u32);
        Ok(())
    }

    fn add_up(&mut self, layer: &Layer<Wide>) -> Result<()> {
        let (first, reach, resources) = (self.next_number, self.reach, self.resources);
        let add_sheet = |sheets: &mut Vec<CountSheet>, counts: &(dyn Fn(usize, u32) -> bool + Sync)| {
            let sheet = CountSheet::fill(first, &layer.pages, Page::len, sheets, resources, |page, before, rows| {
                for (offset, source) in
                    page.arrivals().filter(|&(offset, source)| counts(before + offset as usize, source))
                {
                    rows.add(offset as usize, source);
                }
            })?;
            sheets.insert(0, sheet);
            sheets.truncate(reach);
            Result::<()>::Ok(())
        };
        add_sheet(&mut self.all, &|_, _| true)?;
        let Some((sheets, earlier)) = &mut self.shortest else { return Ok(()) };

        let mut depths = Buffer::collect(std::iter::repeat_n(u32::MAX, layer.len()), resources)?;
        let mut rest = &mut depths[..];
        let shares: Vec<_> = layer.pages.iter().filter_map(|page| rest.split_off_mut(..page.len())).collect();
        layer.pages.par_iter().zip(shares).for_each(|(page, depths)| {
            for (offset, source) in page.arrivals() {
                depths[offset as usize] = depths[offset as usize].min(depth_of(earlier, source) + 1);
            }
        });
        add_sheet(sheets, &|position, source| depth_of(earlier, source) + 1 == depths[position])?;
        earlier.insert(0, (first, depths));
        earlier.truncate(reach);
        Ok(())
    }

    /// The paths to a board of the layer last entered, by its number.
    pub(super) fn paths_to(&self, number: u32, layer: usize) -> Counts {
        let count = |sheets: &[CountSheet]| count_sheet::to_big(CountSheet::row(sheets, number));
        let (depth, shortest) = match &self.shortest {
            Some((sheets, depths)) => (depth_of(depths, number).into(), count(sheets)),
            None => (layer as u64, count(&self.all)),
        };
        Counts::of_paths(depth, shortest, Some(Solutions::Finite(count(&self.all))))
    }
}
