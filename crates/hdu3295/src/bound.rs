use gridkit::bitboard::Bitboard;
use gridkit::tiles::SmallPile;

use crate::COLOURS;

const FLOOR: u64 = 0x0101_0101_0101_0101;
const CEILING: u64 = FLOOR << 7;
const LEVELS: u64 = FLOOR * 0x3f;
const SETS_WITHOUT: [u16; 4] = [0x5555, 0x3333, 0x0f0f, 0x00ff];

fn columns_with(blocks: u64) -> u64 {
    ((blocks + !CEILING) >> 7 & FLOOR) * 0xff
}

fn without_lowest(blocks: u64) -> u64 {
    blocks & ((blocks | CEILING) - FLOOR)
}

fn obstacles(Bitboard(blocks): Bitboard) -> Bitboard {
    let one = columns_with(blocks);
    let two = columns_with(without_lowest(blocks));
    let three = columns_with(without_lowest(without_lowest(blocks)));
    let (mut on_left, mut on_right) = (three << 8, three >> 8);
    let (mut from_first, mut to_last, mut to_top) = (one, one, blocks);
    for _ in 0..4 {
        on_left |= (on_left & (two | !one)) << 8;
        on_right |= (on_right & (two | !one)) >> 8;
        from_first |= from_first << 8;
        to_last |= to_last >> 8;
        to_top |= to_top >> 1 & LEVELS;
    }
    let from_bottom = !((blocks | CEILING) - FLOOR);
    Bitboard(from_first & to_last & !one | from_bottom & to_top & !(on_left | on_right))
}

pub fn fewest_moves(board: SmallPile) -> u32 {
    let blocks = COLOURS.map(|colour| board.of_colour(colour));
    let may_precede = [0, 1, 2, 3].map(|colour| {
        let in_the_way = obstacles(blocks[colour]) | blocks[colour];
        (0..4).fold(!0, |sets, other| {
            if in_the_way.meets(blocks[other]) {
                sets & SETS_WITHOUT[other]
            } else {
                sets
            }
        }) & if blocks[colour].is_empty() { 0 } else { !0 }
    });
    let mut moves = 2 * blocks.iter().filter(|blocks| !blocks.is_empty()).count() as u32;
    let mut sets = 1u16;
    for _ in 0..4 {
        sets =
            (0..4).fold(0, |larger, colour| larger | (sets & may_precede[colour]) << (1 << colour));
        moves -= u32::from(sets != 0);
    }
    moves
}
