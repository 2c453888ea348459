//! An admissible heuristic. A colour takes two moves or more, unless it *goes at once*, for which
//! its obstacles must have gone. Of two colours that go at once, the later is whole when the first
//! goes, so it must own none of them. Each colour in the longest such sequence spares a move.

use gridkit::bitboard::Bitboard;

use crate::board::{columns_with, Blocks, CEILING, FLOOR};

/// Families of sets of colours: bit `s` stands for the set whose bitmask is `s`.
const SETS_WITHOUT: [u16; 4] = [0x5555, 0x3333, 0x0f0f, 0x00ff];

#[derive(Clone, Copy)]
pub struct Bound {
    pub moves: u32,
    /// The largest sets of colours that may all go at once.
    at_once: u16,
}

impl Bound {
    pub fn new(blocks: Blocks) -> Self {
        let may_precede = blocks.map(|own| {
            let in_the_way = own | obstacles(own);
            let owners = (0..4).filter(|&other| in_the_way.meets(blocks[other]));
            owners.fold(if own.is_empty() { 0 } else { !0 }, |sets, at| sets & SETS_WITHOUT[at])
        });
        let (mut moves, mut at_once) =
            (blocks.iter().map(|own| 2 * u32::from(own.0 != 0)).sum(), 1);
        loop {
            let led_by = |colour: usize| (at_once & may_precede[colour]) << (1 << colour);
            match (0..4).map(led_by).fold(0, |all, sets| all | sets) {
                0 => return Bound { moves, at_once },
                larger => (moves, at_once) = (moves - 1, larger),
            }
        }
    }

    /// Whether the bound is within `moves` even if `colour` does not go at once.
    pub fn may_split(self, colour: usize, moves: u32) -> bool {
        self.moves < moves || self.at_once & SETS_WITHOUT[colour] != 0
    }
}

/// The cells whose blocks keep a colour from being joined. `two` is the columns with two or more.
fn obstacles(Bitboard(own): Bitboard) -> Bitboard {
    let up_to_lowest = |blocks: u64| ((blocks | CEILING) - FLOOR) ^ blocks;
    let upper = own & !up_to_lowest(own);
    let [one, two, three] = [own, upper, upper & !up_to_lowest(upper)].map(columns_with);
    let under = up_to_lowest(own) & one;
    let up_to_highest = [1, 2, 2].iter().fold(own, |all, by| all | all >> by & (FLOOR * 0x3f));
    // The columns reached from `starts` through `open` ones are those that a carry enters.
    let right = |starts, open: u64| ((open.wrapping_add(starts) ^ open ^ starts) & FLOOR) * 0xff;
    let left = |starts: u64, open: u64| right(starts.swap_bytes(), open.swap_bytes()).swap_bytes();
    // A whole column that lacks the colour, between two that have it.
    let gaps = right(one, !0) & left(one, !0) & !one;
    // A block between two in a column, unless a way round leads through `two` and turns in `three`.
    let between = up_to_highest & !under & !right(three, two | !one) & !left(three, two | !one);
    // A block under the lowest, if the next column has the colour only on the floor. A column with
    // just one block of the colour passes that demand on.
    let flat = one & !columns_with(own & !FLOOR);
    Bitboard(gaps | between | under & (right(flat, !two) | left(flat, !two)))
}
