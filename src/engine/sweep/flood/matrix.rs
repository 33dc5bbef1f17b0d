//! A matrix of bits, and the few operations that a flood needs. Each works on whole words.
//!
//! To *add* one row or column to another is to set every bit that the first has. That is quick only for rows, so
//! columns are added in a transposed copy, one *band* of rows at a time. A band is cut into *tiles* of 64 by 64 bits.
//! The tiles that lie one above another are transposed together, each in a *lane* of its own.

use crate::resources::Buffer;
use crate::{Resources, Result, parallel};

/// So many tiles of 64 by 64 bits are transposed side by side, which lets the compiler use vector instructions.
const LANES: usize = 4;
const ROWS_OF_A_BAND: usize = 64 * LANES;

/// A task takes about so many words.
const WORDS_A_TASK: usize = 1 << 16;

/// Adds the bits of one row, or of one column, to another.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) from: u32,
    pub(super) to: u32,
}

/// It is stored row by row, and each row fills whole words. It has at least one row and one column.
pub(super) struct Matrix {
    words_a_row: usize,
    words: Buffer<u64>,
}

/// Some rows and columns of one matrix, each with its place in another. The rows must rise in both.
pub(super) struct Patch<'m> {
    pub(super) source: &'m Matrix,
    pub(super) rows: Buffer<Link>,
    pub(super) columns: Buffer<Run>,
}

/// Neighbouring columns that lie in one word of the source, and go to one word of the target.
#[derive(Clone, Copy)]
pub(super) struct Run {
    source_word: u32,
    target_word: u32,
    /// The bits in the source, and how far they are rotated to the left.
    mask: u64,
    rotation: u32,
}

impl Run {
    /// Joins the columns that move alike.
    pub(super) fn of_columns(columns: &[Link], resources: &Resources) -> Result<Buffer<Self>> {
        let alone = |link: &Link| Self {
            source_word: link.from / 64,
            target_word: link.to / 64,
            mask: 1 << (link.from % 64),
            rotation: link.to.wrapping_sub(link.from) % 64,
        };
        let mut runs: Buffer<Self> = Buffer::new(resources);
        for column in columns.iter().map(alone) {
            match runs.last_mut() {
                Some(run) if run.moves_like(&column) => run.mask |= column.mask,
                _ => runs.push(column)?,
            }
        }
        Ok(runs)
    }

    fn moves_like(&self, other: &Self) -> bool {
        self.source_word == other.source_word
            && self.target_word == other.target_word
            && self.rotation == other.rotation
    }
}

impl Matrix {
    pub(super) fn zeroed(rows: usize, columns: usize, resources: &Resources) -> Result<Self> {
        let words_a_row = columns.div_ceil(64);
        Ok(Self { words_a_row, words: Buffer::zeroed(rows * words_a_row, resources)? })
    }

    /// One row and one column, whose bit is set.
    pub(super) fn unit(resources: &Resources) -> Result<Self> {
        Ok(Self { words_a_row: 1, words: Buffer::collect([1], resources)? })
    }

    pub(super) fn words(&self) -> usize {
        self.words.len()
    }

    pub(super) fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.words_a_row..][..self.words_a_row]
    }

    /// The words in a task's *share* of the matrix, which has a whole multiple of `row_multiple` rows.
    fn words_a_task(&self, row_multiple: usize) -> usize {
        WORDS_A_TASK.next_multiple_of(self.words_a_row * row_multiple)
    }

    pub(super) fn count(&self) -> Result<u64> {
        let count_share = |share: &[u64]| Ok(share.iter().map(|word| u64::from(word.count_ones())).sum::<u64>());
        Ok(parallel::try_map(self.words.chunks(WORDS_A_TASK), count_share)?.into_iter().sum())
    }

    /// Sets the bits that the patches have.
    pub(super) fn paste(&mut self, patches: &[Patch]) -> Result<()> {
        let (words_a_row, words_a_task) = (self.words_a_row, self.words_a_task(1));
        let paste_share = |(task, share): (usize, &mut [u64])| {
            let first_row = task * words_a_task / words_a_row;
            let end_row = first_row + share.len() / words_a_row;
            for Patch { source, rows, columns } in patches {
                let place_of = |row: usize| rows.partition_point(|link| (link.to as usize) < row);
                for link in &rows[place_of(first_row)..place_of(end_row)] {
                    let from = source.row(link.from as usize);
                    let to = &mut share[(link.to as usize - first_row) * words_a_row..][..words_a_row];
                    for run in columns.iter() {
                        let bits = from[run.source_word as usize] & run.mask;
                        to[run.target_word as usize] |= bits.rotate_left(run.rotation);
                    }
                }
            }
            Ok(())
        };
        parallel::try_map(self.words.chunks_mut(words_a_task).enumerate(), paste_share).map(drop)
    }

    /// Clears the bits that a matrix of the same size lacks.
    pub(super) fn intersect(&mut self, other: &Self) {
        for (own, other) in self.words.iter_mut().zip(other.words.iter()) {
            *own &= other;
        }
    }

    /// Follows the links between rows, in their order.
    pub(super) fn spread_rows(&mut self, links: &[Link]) {
        let words_of = |row: u32| row as usize * self.words_a_row..(row as usize + 1) * self.words_a_row;
        for link in links {
            let rows = self.words.get_disjoint_mut([words_of(link.from), words_of(link.to)]);
            let [from, to] = rows.expect("a link joins two different rows");
            add_row(to, from);
        }
    }

    /// Follows the links between columns, in their order.
    pub(super) fn spread_columns(&mut self, links: &[Link], resources: &Resources) -> Result<()> {
        if links.is_empty() {
            return Ok(());
        }
        let (words_a_row, words_a_task) = (self.words_a_row, self.words_a_task(ROWS_OF_A_BAND));
        let spread_share = |share: &mut [u64]| {
            resources.check_stop()?;
            let mut columns = Buffer::zeroed(64 * words_a_row, resources)?;
            for band in share.chunks_mut(ROWS_OF_A_BAND * words_a_row) {
                spread_in_band(band, &mut columns, links);
            }
            Ok(())
        };
        parallel::try_map(self.words.chunks_mut(words_a_task), spread_share).map(drop)
    }
}

pub(super) fn add_row(sum: &mut [u64], term: &[u64]) {
    for (sum, term) in sum.iter_mut().zip(term) {
        *sum |= term;
    }
}

pub(super) fn has_bit(row: &[u64], column: usize) -> bool {
    (row[column / 64] >> (column % 64)) & 1 == 1
}

/// A row with the bits of those columns set that are chosen.
pub(super) fn row_of(chosen: impl ExactSizeIterator<Item = bool>) -> Vec<u64> {
    let mut row = vec![0; chosen.len().div_ceil(64)];
    for (column, is_chosen) in chosen.enumerate() {
        row[column / 64] |= u64::from(is_chosen) << (column % 64);
    }
    row
}

/// Turns a band of rows on its side, so that each column fills whole words, and turns it back when the links are done.
fn spread_in_band(band: &mut [u64], columns: &mut [[u64; LANES]], links: &[Link]) {
    let words_a_row = columns.len() / 64;
    // The last band may be short, and must not inherit the rows of the one before it.
    if band.len() < ROWS_OF_A_BAND * words_a_row {
        columns.fill([0; LANES]);
    }
    for (word, tile) in columns.as_chunks_mut::<64>().0.iter_mut().enumerate() {
        for (row, bits) in band[word..].iter().step_by(words_a_row).enumerate() {
            tile[row % 64][row / 64] = *bits;
        }
        transpose(tile);
    }
    for link in links {
        let from = columns[link.from as usize];
        add_row(&mut columns[link.to as usize], &from);
    }
    for (word, tile) in columns.as_chunks_mut::<64>().0.iter_mut().enumerate() {
        transpose(tile);
        for (row, bits) in band[word..].iter_mut().step_by(words_a_row).enumerate() {
            *bits = tile[row % 64][row / 64];
        }
    }
}

/// Transposes each lane: first its four quarters as wholes, then the quarters of each of those, and so on.
fn transpose(tile: &mut [[u64; LANES]; 64]) {
    exchange_quarters::<32>(tile);
    exchange_quarters::<16>(tile);
    exchange_quarters::<8>(tile);
    exchange_quarters::<4>(tile);
    exchange_quarters::<2>(tile);
    exchange_quarters::<1>(tile);
}

/// In every square of side 2·`SIDE`, exchanges the two quarters that lie off the diagonal.
#[inline]
fn exchange_quarters<const SIDE: usize>(tile: &mut [[u64; LANES]; 64]) {
    // From the lowest bit up, the mask has `SIDE` ones and `SIDE` zeros in turn.
    let low_columns = u64::MAX / ((1 << SIDE) + 1);
    for rows in tile.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = rows.split_at_mut(SIDE);
        for (upper, lower) in upper.as_flattened_mut().iter_mut().zip(lower.as_flattened_mut()) {
            let difference = ((*upper >> SIDE) ^ *lower) & low_columns;
            *upper ^= difference << SIDE;
            *lower ^= difference;
        }
    }
}
