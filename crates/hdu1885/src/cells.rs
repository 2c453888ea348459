//! Sets of cells, split like a chessboard. A step always changes colour, so a layer of a search is
//! in one half, and 100 cells of a column need only 50 bits.

use gridkit::grid::{Grid, Point};
use gridkit::pack::ones;

pub const MAX_SIDE: usize = 112;
/// Columns are worked on, or left alone, in strips of this width.
pub const STRIP_WIDTH: usize = 8;
const STRIP_PAIRS: usize = STRIP_WIDTH / 2;

/// The cells of one colour, by the parity of the column. A word is a column and a bit is a pair of
/// rows. The first and last words stay empty.
type Half = [[u64; MAX_SIDE / 2 + 2]; 2];

/// Names a word of [`Cells`].
#[derive(Clone, Copy)]
pub struct Place {
    colour: usize,
    column: usize,
}

impl Place {
    /// The word that holds `point`, and its bit there.
    pub fn of(point: Point) -> (Place, u64) {
        let (row, column) = (point.row as usize, point.column as usize);
        (Place { colour: (row + column) % 2, column }, 1 << (row / 2))
    }

    pub fn colour(self) -> usize {
        self.colour
    }

    /// The set of the strip that it is in.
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
                *cells.word(Place { colour: (top + column) % 2, column }) |=
                    u64::from(byte) << (top / 2);
            }
        }
        cells
    }

    #[inline]
    pub fn word(&mut self, Place { colour, column }: Place) -> &mut u64 {
        &mut self.0[colour % 2][column % 2][column / 2 + 1]
    }

    /// Within `strips`, the cells of `colour` become those of `open` that touch one of the set.
    pub fn step(&mut self, colour: usize, open: &Cells, strips: u16) {
        let [black, white] = &mut self.0;
        match colour {
            0 => step(black, white, &open.0[0], strips, |even| even << 1, |odd| odd >> 1),
            _ => step(white, black, &open.0[1], strips, |even| even >> 1, |odd| odd << 1),
        }
    }

    /// As [`step`](Self::step), and gives the strips that have changed.
    pub fn watched_step(&mut self, colour: usize, open: &Cells, strips: u16) -> u16 {
        let before = self.0[colour];
        self.step(colour, open, strips);
        let after = &self.0[colour];
        let has_changed = |&strip: &usize| {
            let change =
                |at: usize| (before[0][at] ^ after[0][at]) | (before[1][at] ^ after[1][at]);
            (0..STRIP_PAIRS).fold(0, |any, pair| any | change(first_word(strip) + pair)) != 0
        };
        ones(strips).filter(has_changed).fold(0, |changed, strip| changed | 1 << strip)
    }
}

/// A strip beyond the last counts as the last, which also spares the loops their bounds tests.
fn first_word(strip: usize) -> usize {
    strip.min(MAX_SIDE / STRIP_WIDTH - 1) * STRIP_PAIRS + 1
}

/// Of a cell's two neighbours in its column, one has the same bit. A shift fetches the other.
#[inline(never)]
fn step(
    to: &mut Half,
    [even, odd]: &Half,
    open: &Half,
    strips: u16,
    shift_even: impl Fn(u64) -> u64,
    shift_odd: impl Fn(u64) -> u64,
) {
    for first in ones(strips).map(first_word) {
        for at in first..first + STRIP_PAIRS {
            let both = even[at] | odd[at];
            to[0][at] = (both | shift_even(even[at]) | odd[at - 1]) & open[0][at];
            to[1][at] = (both | shift_odd(odd[at]) | even[at + 1]) & open[1][at];
        }
    }
}
