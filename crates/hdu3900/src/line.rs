//! The layout of a board in one word, and the tables of what happens in one line.
//!
//! A line is a row or a column. Its five joints lie between its six squares, and a joint's bit is
//! set if both squares belong to one block.
//!
//! ```text
//! square   0   1   2   3   4   5        bits   59..55  ..  34..30  | 29..25 ..  4..0
//! block    a   a   .   b   b   b        line  column 5 .. column 0 | row 5  .. row 0
//! joint      1   0   0   1   1
//! ```

use gridkit::pack::ones;

pub const SIDE: usize = 6;
pub const JOINTS: usize = SIDE - 1;
const LINES: usize = 2 * SIDE;
const PATTERNS: usize = 1 << JOINTS;
const WHOLE_LINE: u64 = PATTERNS as u64 - 1;
pub const ALL: u64 = (1 << (LINES * JOINTS)) - 1;
pub const FIRST_JOINTS: u64 = ALL / WHOLE_LINE;

/// The joints of one line, moved to the lowest bits.
pub fn pattern(joints: u64, line: usize) -> usize {
    (joints >> (line * JOINTS) & WHOLE_LINE) as usize
}

/// The joints of the crossing lines that touch the given squares of `line`.
fn across(line: usize, squares: u64) -> u64 {
    let joints = 0b11 << (line % SIDE) >> 1 & WHOLE_LINE;
    let first = if line < SIDE { SIDE } else { 0 };
    ones(squares).map(|square| joints << ((first + square) * JOINTS)).sum()
}

#[derive(Clone, Copy, Default)]
pub struct Slide {
    /// The joints that it turns on or off.
    pub change: u64,
    /// The slide after it is pruned unless its front crosses one of these joints.
    pub allowed: u64,
}

pub struct Tables {
    /// By line and pattern: the joints of other lines that touch its blocks.
    blocked: [[u64; PATTERNS]; LINES],
    /// By the joint where the block's front stops, the line's pattern, and 1 for east or south.
    pub slides: Vec<[[Slide; 2]; PATTERNS]>,
}

impl Tables {
    pub fn new() -> Self {
        let slides = vec![Default::default(); LINES * JOINTS];
        let mut tables = Tables { blocked: [[0; PATTERNS]; LINES], slides };
        for line in 0..LINES {
            for joints in 0..=WHOLE_LINE {
                tables.blocked[line][joints as usize] = across(line, joints | joints << 1);
                ones(joints & !(joints << 1)).for_each(|from| tables.add(line, joints, from));
            }
        }
        tables
    }

    /// Adds the slides of the block that starts on the square `from`.
    fn add(&mut self, line: usize, joints: u64, from: usize) {
        let length = (joints >> from).trailing_ones() as usize;
        let block = (1 << length) - 1;
        // A block never slides twice in a row, so a line with one block is left out too.
        let later = ALL << ((line + usize::from(joints == block << from)) * JOINTS) & ALL;
        let others = joints ^ block << from;
        for to in (0..=JOINTS - length).filter(|&to| to != from) {
            // The joints of the block on its whole way, and then the squares.
            let way = (1 << (from.max(to) + length)) - (1 << from.min(to));
            let squares = way | way << 1;
            if squares & (others | others << 1) == 0 {
                let swept = squares & !((block << 1 | 1) << to);
                let front = if to > from { to + length - 1 } else { to };
                let change = (block << from ^ block << to) << (line * JOINTS);
                self.slides[line * JOINTS + front][joints as usize][usize::from(to > from)] =
                    Slide { change, allowed: later | across(line, swept) };
            }
        }
    }

    /// The joints that touch a block of a crossing line.
    pub fn blocked(&self, joints: u64) -> u64 {
        (0..LINES).fold(0, |all, line| all | self.blocked[line][pattern(joints, line)])
    }
}
