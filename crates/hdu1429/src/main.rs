//! HDU 1429: The Great Escape, Continued
//!
//! A prisoner walks from `@` to `^` through a maze in which a key `a`-`j` opens every door `A`-`J`
//! of its letter. Print the fewest steps, or -1 unless they are fewer than the time limit.
//!
//! State: a cell and a bitmask of keys. Each cell has a bitset with one bit for each of the 1024
//! bitmasks. The bit is set if the prisoner can be there by now with at least those keys.
//!
//! ```text
//! key       j i h g | f e d c b a
//! bitmask   9 8 7 6 | 5 4 3 2 1 0
//! chooses   a word  | a bit of that word
//! ```
//!
//! Exact: BFS over all bitmasks at once. A cell's bitset is the union of its neighbours' bitsets,
//! changed by its key or door. A step changes colour on a chessboard, so a layer never reads a cell
//! that it writes. Pruning: a walk ends at a cell that was reached no later with the same keys or
//! more, as it sets no new bit. That loses nothing, since more keys never close a door.
//!
//! Cost: 16 words for each cell beside one that has just changed; at most 200 cells a minute.
//! Capacity: 30 x 30 cells.

use std::{array::from_fn, mem::replace};

use gridkit::grid::{Cell, Grid};
use gridkit::io::{run, Cases, Input, Result};

const MAX_SIDE: usize = 30;
const KEYS_IN_WORD: usize = 6;
const WORDS: usize = 16;
/// While so many cells change in a layer, it is cheaper to update all cells of a colour, and to
/// look for changes only once in `RECOUNT` minutes. Any values give the same answers.
const WIDE: usize = 32;
const RECOUNT: u32 = 16;

/// For each of the keys `a` to `f`, the bits of a word whose bitmasks lack that key.
const LACKING: [u64; KEYS_IN_WORD] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// The alignment lets vector instructions work straight from memory.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Bitset([u64; WORDS]);

struct Prison {
    map: Grid<u8>,
    start: Cell,
    exit: Cell,
    time_limit: u32,
}

fn parse(input: &mut Input) -> Result<Prison> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let time_limit = input.number("the time limit", 1..=u64::MAX)?.min(u32::MAX.into()) as u32;
    let map = Grid::read(input, height, width, ".*@^abcdefghijABCDEFGHIJ", b'*')?;
    let (start, exit) = (map.find_one(b'@', input)?, map.find_one(b'^', input)?);
    Ok(Prison { map, start, exit, time_limit })
}

/// Changes a bitset for a step onto a key or a door. To hold a bitmask afterwards, he must come
/// with that bitmask less the key, or with that bitmask and the door's key.
fn pass(letter: u8, words: &mut [u64; WORDS]) {
    let key = usize::from(letter.to_ascii_lowercase() - b'a');
    let is_door = usize::from(letter.is_ascii_uppercase());
    if key < KEYS_IN_WORD {
        for word in words {
            let half = *word >> (is_door << key) & LACKING[key];
            *word = half | half << (1 << key);
        }
    } else {
        let place = key - KEYS_IN_WORD;
        *words = from_fn(|word| words[(word & !(1 << place) | is_door << place) % WORDS]);
    }
}

/// Recomputes a cell's bitset from those of its neighbours.
#[inline(always)]
fn update(map: &Grid<u8>, reached: &mut Grid<Bitset>, cell: Cell) {
    let [north, east, south, west] = map.neighbours(cell).map(|cell| &reached[cell].0);
    reached[cell].0 = from_fn(|word| north[word] | east[word] | south[word] | west[word]);
    if map[cell].is_ascii_alphabetic() {
        pass(map[cell], &mut reached[cell].0);
    }
}

fn solve(Prison { map, start, exit, time_limit }: &Prison) -> Option<u32> {
    let mut reached = map.map(|_| Bitset([0; WORDS]));
    reached[*start].0[0] = 1;
    let mut by_colour = [Vec::new(), Vec::new()];
    for cell in map.cells().filter(|&cell| map[cell] != b'*') {
        by_colour[map.point(cell).manhattan(map.point(*start)) as usize % 2].push(cell);
    }
    // The last minute in whose layer a cell was listed.
    let mut listed = map.map(|_| 0);
    let (mut changed, mut layer) = (vec![*start], Vec::new());
    for minute in 1..*time_limit {
        let is_wide = changed.len() >= WIDE;
        layer.clear();
        if is_wide {
            layer.extend_from_slice(&by_colour[minute as usize % 2]);
        } else {
            let mut is_new =
                |&cell: &Cell| map[cell] != b'*' && replace(&mut listed[cell], minute) < minute;
            for &cell in &changed {
                layer.extend(map.neighbours(cell).into_iter().filter(&mut is_new));
            }
        }
        if is_wide && minute % RECOUNT != 0 {
            layer.iter().for_each(|&cell| update(map, &mut reached, cell));
        } else {
            changed.clear();
            changed.extend(layer.iter().filter(|&&cell| {
                let old = reached[cell].0;
                update(map, &mut reached, cell);
                (0..WORDS).fold(0, |added, word| added | reached[cell].0[word] ^ old[word]) != 0
            }));
        }
        if reached[*exit].0[0] != 0 {
            return Some(minute);
        }
        if changed.is_empty() {
            break;
        }
    }
    None
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        output.line_or(solve(&parse(input)?), "-1");
        Ok(())
    });
}
