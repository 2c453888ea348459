//! An admissible heuristic: a lower bound on the moves that empty a board.
//!
//! Each colour takes two moves or more, unless it *goes at once*. For that all its blocks must be
//! joined, so these obstacles must have gone before:
//!
//! - a whole column that lacks the colour, between two that have it;
//! - a block between two of its blocks in a column, unless there is a way round. That leads
//!   sideways through columns with two of its blocks, and turns in one with three;
//! - a block under its lowest in a column, if the next column has the colour only on the floor.
//!   A column with just one of its blocks passes that demand on.
//!
//! Of two colours that go at once, the later is still whole when the earlier goes, and so must own
//! none of its obstacles. The bound spares a move for each in the longest such sequence of colours.

use gridkit::bitboard::Bitboard;

use crate::COLOUR_COUNT;

/// A byte is a column, with its lowest block in bit 0 and nothing in its top two bits.
const FLOOR: u64 = 0x0101_0101_0101_0101;
const LEVELS: u64 = FLOOR * 0x3f;
const CEILING: u64 = FLOOR << 7;

/// Sets of colours: bit `s` stands for the set whose bitmask is `s`.
///
/// ```text
/// bit       15  | .. | 4 |  3   | 2 | 1 |  0
/// colours   all | .. | 3 | 1, 2 | 2 | 1 | none
/// ```
type Sets = u16;

const ONLY_THE_EMPTY_SET: Sets = 1;
const SETS_WITHOUT: [Sets; COLOUR_COUNT] = [0x5555, 0x3333, 0x0f0f, 0x00ff];

pub struct Bound {
    colours: u32,
    /// The sets of one, two, three and four colours that may all go at once.
    at_once: [Sets; COLOUR_COUNT],
}

impl Bound {
    /// The bound for a board that has these blocks of each colour.
    pub fn new(blocks: [Bitboard; COLOUR_COUNT]) -> Self {
        let may_precede = blocks.map(|own| {
            let in_the_way = own | obstacles(own);
            let allowed = |other: usize| {
                if in_the_way.meets(blocks[other]) {
                    SETS_WITHOUT[other]
                } else {
                    !0
                }
            };
            (0..COLOUR_COUNT)
                .fold(if own.is_empty() { 0 } else { !0 }, |sets, other| sets & allowed(other))
        });
        let mut later = ONLY_THE_EMPTY_SET;
        let at_once = std::array::from_fn(|_| {
            let led_by = |colour: usize| (later & may_precede[colour]) << (1 << colour);
            later = (0..COLOUR_COUNT).map(led_by).fold(0, |all, sets| all | sets);
            later
        });
        Bound { colours: blocks.iter().filter(|own| !own.is_empty()).count() as u32, at_once }
    }

    pub fn moves(&self) -> u32 {
        self.moves_among(!0)
    }

    /// The bound if `colour` does not go at once.
    pub fn moves_in_parts(&self, colour: usize) -> u32 {
        self.moves_among(SETS_WITHOUT[colour])
    }

    fn moves_among(&self, allowed: Sets) -> u32 {
        2 * self.colours - self.at_once.iter().filter(|&sets| sets & allowed != 0).count() as u32
    }
}

/// The cells whose blocks keep the blocks of a colour from all being joined.
fn obstacles(Bitboard(own): Bitboard) -> Bitboard {
    let up_to_lowest = |blocks: u64| ((blocks | CEILING) - FLOOR) ^ blocks;
    let upper = own & !up_to_lowest(own);
    let (one, two) = (columns_with(own), columns_with(upper));
    let three = columns_with(upper & !up_to_lowest(upper));
    let under = up_to_lowest(own) & one;
    let up_to_highest = [1, 2, 2].iter().fold(own, |cells, steps| cells | cells >> steps & LEVELS);

    let gaps = rightwards(one, !0) & leftwards(one, !0) & !one;
    let way_round = rightwards(three, two | !one) | leftwards(three, two | !one);
    let flat = one & !columns_with(own & !FLOOR);
    let pulled_down = rightwards(flat, !two) | leftwards(flat, !two);
    Bitboard(gaps | up_to_highest & !under & !way_round | under & pulled_down)
}

/// The whole columns that hold any of `blocks`.
pub fn columns_with(blocks: u64) -> u64 {
    ((blocks + !CEILING) >> 7 & FLOOR) * 0xff
}

/// The columns that steps to the right lead to from `starts`, going on only from those that are
/// `open`, as `starts` must be. They are the columns that a carry enters.
fn rightwards(starts: u64, open: u64) -> u64 {
    ((open.wrapping_add(starts) ^ open ^ starts) & FLOOR) * 0xff
}

fn leftwards(starts: u64, open: u64) -> u64 {
    rightwards(starts.swap_bytes(), open.swap_bytes()).swap_bytes()
}
