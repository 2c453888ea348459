//! A bitboard for squares with one parity of row + column. A row has at most 16 of them.
//!
//! ```text
//! column of row 0   0 1 2 3 4 5 ..
//! bit in parity 0   0   1   2   ..
//! bit in parity 1     0   1   2 ..
//! ```

use gridkit::grid::{Grid, Point};

pub const MAX_SIDE: usize = 32;

/// A word for each row, from index 1. The first and last words stay empty.
#[derive(Clone, Copy, PartialEq)]
pub struct Area([u16; MAX_SIDE + 2]);

/// From the index of a parity on, it is full for the rows that have that parity in even columns.
const ALTERNATING: [u16; MAX_SIDE + 2] = {
    let (mut words, mut index) = ([0; MAX_SIDE + 2], 1);
    while index < words.len() {
        (words[index], index) = (!0, index + 2);
    }
    words
};

pub fn parity(point: Point) -> usize {
    (point.row + point.column) as usize % 2
}

impl Area {
    pub const EMPTY: Area = Area([0; MAX_SIDE + 2]);

    /// The squares of one parity whose marks `belongs` picks.
    pub fn of(map: &Grid<u8>, parity: usize, belongs: impl Fn(u8) -> bool) -> Area {
        let mut area = Area::EMPTY;
        for row in 0..map.height() {
            let marks = map.row(row).iter().skip((row + parity) % 2).step_by(2).enumerate();
            area.0[row + 1] = marks.map(|(bit, &mark)| u16::from(belongs(mark)) << bit).sum();
        }
        area
    }

    pub fn insert(&mut self, point: Point) {
        self.0[point.row as usize + 1] |= 1 << (point.column / 2);
    }

    /// The point must have this area's parity. It may lie one step off the board.
    pub fn contains(&self, point: Point) -> bool {
        u32::from(self.0[(point.row + 1) as usize]) << 1 >> ((point.column + 2) / 2) & 1 == 1
    }

    /// Becomes the squares of `open`, whose parity is given, that the `movers` reach in one step.
    /// They step north, east, south and west.
    #[inline(always)]
    pub fn reach(&mut self, movers: [&Area; 4], open: &Area, parity: usize) {
        let [north, east, south, west] = movers.map(|area| &area.0);
        let even = &ALTERNATING[parity..][..MAX_SIDE + 1];
        for row in 1..MAX_SIDE + 1 {
            let into_even = (east[row] << 1 | west[row]) & even[row];
            let into_odd = (east[row] | west[row] >> 1) & !even[row];
            self.0[row] = (north[row + 1] | south[row - 1] | into_even | into_odd) & open.0[row];
        }
    }
}
