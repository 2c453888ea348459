//! Bitboards of cells, split like a chessboard. A step always changes colour, so a BFS layer is in
//! one half, and 100 cells of a column need only 50 bits.
//!
//! ```text
//! row of column 0    0 1 2 3 4 5 ..
//! bit in colour 0    0   1   2   ..
//! bit in colour 1      0   1   2 ..     in an odd column the colours change places
//! ```

use std::ops::BitAnd;

use gridkit::grid::{Grid, Point};
use gridkit::pack::ones;

pub const MAX_SIDE: usize = 112;
/// Columns are worked on, or left alone, in strips of this width.
pub const STRIP_WIDTH: usize = 8;
const STRIP_PAIRS: usize = STRIP_WIDTH / 2;

/// The cells of one colour, by the parity of the column. A word is a column and a bit is a pair of
/// rows. The first and last words stay empty.
pub type Half = [[u64; MAX_SIDE / 2 + 2]; 2];

/// Some cells of one colour in one column.
#[derive(Clone, Copy)]
pub struct Spots {
    pub colour: usize,
    pub column: usize,
    pub bits: u64,
}

impl Spots {
    pub fn at(point: Point) -> Spots {
        let (row, column) = (point.row as usize, point.column as usize);
        Spots { colour: (row + column) % 2, column, bits: 1 << (row / 2) }
    }

    /// The set of the strip that they are in.
    pub fn strip(self) -> u16 {
        1 << (self.column / STRIP_WIDTH)
    }
}

#[derive(Clone)]
pub struct Cells([Half; 2]);

impl Cells {
    pub const NONE: Cells = Cells([[[0; MAX_SIDE / 2 + 2]; 2]; 2]);

    pub fn of(map: &Grid<u8>, belongs: impl Fn(u8) -> bool) -> Cells {
        let mut cells = Cells::NONE;
        // Eight rows of one parity are gathered in bytes first, which goes 16 columns at a time.
        for top in (0..map.height()).filter(|top| top % 16 < 2) {
            let mut bytes = [0u8; MAX_SIDE];
            for (bit, row) in (top..map.height()).step_by(2).take(8).enumerate() {
                for (byte, &mark) in bytes.iter_mut().zip(map.row(row)) {
                    *byte |= if belongs(mark) { 1 << bit } else { 0 };
                }
            }
            for (column, &byte) in bytes.iter().enumerate() {
                let bits = u64::from(byte) << (top / 2);
                cells.insert(Spots { colour: (top + column) % 2, column, bits });
            }
        }
        cells
    }

    pub fn insert(&mut self, Spots { colour, column, bits }: Spots) {
        self.0[colour][column % 2][column / 2 + 1] |= bits;
    }

    pub fn remove(&mut self, Spots { colour, column, bits }: Spots) {
        self.0[colour][column % 2][column / 2 + 1] &= !bits;
    }

    /// Those of `spots` that are in the set, if any are.
    pub fn among(&self, spots: Spots) -> Option<Spots> {
        let bits = self.0[spots.colour][spots.column % 2][spots.column / 2 + 1] & spots.bits;
        (bits != 0).then_some(Spots { bits, ..spots })
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().flatten().all(|words| words.iter().fold(0, |any, word| any | word) == 0)
    }

    pub fn add(&mut self, other: &Cells) {
        for (words, others) in self.0.iter_mut().flatten().zip(other.0.iter().flatten()) {
            words.iter_mut().zip(others).for_each(|(word, other)| *word |= other);
        }
    }

    /// Within `strips`, the cells of `colour` become those of `open` that touch one of the set.
    /// Tells whether any of them is `wanted`.
    pub fn step(&mut self, colour: usize, strips: u16, open: &Cells, wanted: &Cells) -> bool {
        let [black, white] = &mut self.0;
        match colour {
            0 => step::<0>(black, white, strips, open, wanted),
            _ => step::<1>(white, black, strips, open, wanted),
        }
    }

    /// The cells of `colour` within `strips` that are in both sets.
    pub fn shared_with(&self, other: &Cells, colour: usize, strips: u16) -> Vec<Spots> {
        let strips = strips_where([self.half(colour), other.half(colour)], strips, u64::bitand);
        let columns = ones(strips).flat_map(|strip| (strip * STRIP_WIDTH..).take(STRIP_WIDTH));
        let shared = |column| other.among(self.among(Spots { colour, column, bits: u64::MAX })?);
        columns.filter_map(shared).collect()
    }

    pub fn half(&self, colour: usize) -> &Half {
        &self.0[colour]
    }
}

/// Those of `strips` in which `test` gives anything but 0 for some word of two halves.
pub fn strips_where(halves: [&Half; 2], strips: u16, test: impl Fn(u64, u64) -> u64) -> u16 {
    let [one, other] = halves;
    let passes = |&strip: &usize| {
        let in_pair = |at: usize| test(one[0][at], other[0][at]) | test(one[1][at], other[1][at]);
        (0..STRIP_PAIRS).fold(0, |any, pair| any | in_pair(first_word(strip) + pair)) != 0
    };
    ones(strips).filter(passes).fold(0, |found, strip| found | 1 << strip)
}

/// The strips that a frontier can reach in [`STRIP_WIDTH`] steps.
pub fn strips_near(frontier: u16) -> u16 {
    (frontier << 1 | frontier | frontier >> 1) & ((1 << (MAX_SIDE / STRIP_WIDTH)) - 1)
}

/// The minimum changes nothing, but lets the compiler drop the bounds tests.
fn first_word(strip: usize) -> usize {
    strip.min(MAX_SIDE / STRIP_WIDTH - 1) * STRIP_PAIRS + 1
}

/// Of a cell's two neighbours in its column, one has the same bit. A shift fetches the other.
#[inline(never)]
fn step<const COLOUR: usize>(
    to: &mut Half,
    [even, odd]: &Half,
    strips: u16,
    open: &Cells,
    wanted: &Cells,
) -> bool {
    let (open, wanted) = (open.half(COLOUR), wanted.half(COLOUR));
    let mut met = [0; STRIP_PAIRS];
    for first in ones(strips).map(first_word) {
        for (met, at) in met.iter_mut().zip(first..) {
            let (shifted_even, shifted_odd) = match COLOUR {
                0 => (even[at] << 1, odd[at] >> 1),
                _ => (even[at] >> 1, odd[at] << 1),
            };
            let both = even[at] | odd[at];
            to[0][at] = (both | shifted_even | odd[at - 1]) & open[0][at];
            to[1][at] = (both | shifted_odd | even[at + 1]) & open[1][at];
            *met |= to[0][at] & wanted[0][at] | to[1][at] & wanted[1][at];
        }
    }
    met != [0; STRIP_PAIRS]
}
