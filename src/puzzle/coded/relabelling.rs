//! The symmetries of a puzzle. They are found by trying, and each is checked against every move, so none is assumed.

use super::{CODES, CodedMoves, Hop, Word};
use crate::puzzle::{Board, ones};

/// Moves the cells of a board, and renames its pieces.
pub(crate) struct Relabelling<W> {
    /// For each byte of a word and each of its values: what those cells become.
    bytes: Vec<[W; 256]>,
}

impl<W: Word> Relabelling<W> {
    #[inline]
    pub(crate) fn of(&self, board: W) -> W {
        let images =
            self.bytes.iter().enumerate().map(|(byte, images)| images[usize::from((board >> (8 * byte)).as_())]);
        images.fold(W::zero(), |image, cells| image | cells)
    }
}

impl<W: Word> CodedMoves<W> {
    /// The relabellings that keep the origin, the target, and every move with its waste. With the identity, which is
    /// left out, they form a group.
    pub(crate) fn symmetries(&self) -> Vec<Relabelling<W>> {
        let cell_maps = cell_maps(&self.codes.shape);
        cell_maps[1..].iter().filter_map(|cells| self.relabelling_into(self, cells)).collect()
    }

    /// A relabelling that turns this search into the other, if there is one.
    pub(crate) fn likeness_to(&self, other: &Self) -> Option<Relabelling<W>> {
        cell_maps(&self.codes.shape).iter().find_map(|cells| self.relabelling_into(other, cells))
    }

    /// `cells` has the image of each cell. The origins then tell how the pieces must be renamed.
    fn relabelling_into(&self, other: &Self, cells: &[usize]) -> Option<Relabelling<W>> {
        let mut codes = [0; CODES];
        for (cell, &image) in cells.iter().enumerate() {
            codes[self.codes.on(self.origin, cell)] = self.codes.on(other.origin, image);
        }
        let maps = |board: W, image: W| {
            cells.iter().enumerate().all(|(cell, &to)| codes[self.codes.on(board, cell)] == self.codes.on(image, to))
        };
        // Every kind of the other origin is then the image of one, so no two kinds share theirs.
        let fits = codes[0] == 0
            && maps(self.origin, other.origin)
            && maps(self.target, other.target)
            && self.into.iter().flatten().all(|hop| self.has_image(hop, other, cells, &codes));
        fits.then(|| self.tabulate(cells, &codes))
    }

    /// Both searches have as many hops, so none of the other's is left over if each of these has an image.
    fn has_image(&self, hop: &Hop, other: &Self, cells: &[usize], codes: &[usize; CODES]) -> bool {
        let Some(image) = other.into[cells[hop.to]].iter().find(|it| it.from == cells[hop.from]) else { return false };
        let is_alike_for = |code: usize| {
            let passes_alike = |jumped: usize| {
                self.headway.of_passing(code, jumped, hop)
                    == other.headway.of_passing(codes[code], codes[jumped], image)
            };
            let jumpable: u16 = ones(hop.jumpable[code]).map(|jumped| 1 << codes[jumped]).sum();
            jumpable == image.jumpable[codes[code]]
                && self.headway.of_travel(code, hop) == other.headway.of_travel(codes[code], image)
                && ones(hop.jumpable[code]).all(passes_alike)
        };
        hop.jumped.len() == image.jumped.len()
            && hop.jumped.iter().all(|&cell| image.jumped.contains(&cells[cell]))
            && (1..=self.codes.kinds.len()).all(is_alike_for)
    }

    fn tabulate(&self, cells: &[usize], codes: &[usize; CODES]) -> Relabelling<W> {
        let bits_a_cell = self.codes.bits_a_cell;
        let of_byte = |images: &[usize]| {
            std::array::from_fn(|byte| {
                let placed = images.iter().enumerate().map(|(cell, &image)| {
                    let code: W = (codes[self.codes.on(byte as u64, cell)] as u8).into();
                    code << (image * bits_a_cell)
                });
                placed.fold(W::zero(), |word, cell| word | cell)
            })
        };
        Relabelling { bytes: cells.chunks(8 / bits_a_cell).map(of_byte).collect() }
    }
}

/// The turns and reflections of the shape, with the identity first. A row gets those of a ring, which it may be.
fn cell_maps(shape: &Board) -> Vec<Vec<usize>> {
    let (width, height) = (shape.width(), shape.height());
    let flipped = |place: usize, places: usize, flips: bool| if flips { places - 1 - place } else { place };
    let shifts = if height == 1 { width } else { 1 };
    let mut maps = Vec::new();
    for (flips_rows, flips_columns) in [(false, false), (false, true), (true, false), (true, true)] {
        for shift in 0..shifts {
            let image = |cell: usize| {
                let column = (flipped(cell % width, width, flips_columns) + shift) % width;
                flipped(cell / width, height, flips_rows) * width + column
            };
            let map: Vec<_> = (0..width * height).map(image).collect();
            if width == height {
                maps.push(map.iter().map(|image| image % width * width + image / width).collect());
            }
            maps.push(map);
        }
    }
    maps.sort_unstable();
    maps.dedup();
    maps
}
