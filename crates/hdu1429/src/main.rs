//! HDU 1429: The Great Escape, Continued
//!
//! A prisoner walks from `@` to `^` through a maze in which a key `a`-`j` opens every door `A`-`J`
//! of its letter. Print the fewest steps, or -1 unless they are fewer than the time limit.
//!
//! State: a stop (the start, a key or a door) and a bitmask of keys. Each stop has a bitset with a
//! bit for each of the 1024 bitmasks, set if he can be there by now with at least those keys.
//!
//! ```text
//! key       j i h g | f e d c b a
//! bitmask   9 8 7 6 | 5 4 3 2 1 0
//! chooses   a word  | a bit of that word
//! ```
//!
//! Exact: Dijkstra's algorithm over all bitmasks at once, with a bucket for each minute. Between two
//! stops his keys do not change, so he takes a shortest walk. Pruning: he goes no further from a
//! stop that was reached no later with the same keys or more, as he sets no new bit. That loses
//! nothing, since more keys never close a door.
//!
//! Cost: 16 words for each walk from a stop whose bitset has just grown.
//! Capacity: 30 x 30 cells.

mod stops;

use std::{array::from_fn, mem::take};

use gridkit::grid::Grid;
use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::ones;
use stops::Stops;

const MAX_SIDE: usize = 30;
const KEYS_IN_WORD: usize = 6;
const WORDS: usize = 16;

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
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Bitset([u64; WORDS]);

struct Prison {
    stops: Stops,
    time_limit: usize,
}

fn parse(input: &mut Input) -> Result<Prison> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let time_limit = input.number("the time limit", 1..=u64::MAX)?.min(u32::MAX.into()) as usize;
    let map = Grid::read(input, height, width, ".*@^abcdefghijABCDEFGHIJ", b'*')?;
    let (start, _) = (map.find_one(b'@', input)?, map.find_one(b'^', input)?);
    Ok(Prison { stops: Stops::of(&map, start), time_limit })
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

/// `arriving` is by minute and stop. Its minutes form a ring, as no walk goes far ahead.
fn solve(Prison { stops, time_limit }: &Prison, arriving: &mut Vec<Bitset>) -> Option<usize> {
    let (count, ring) = (stops.marks.len(), (stops.longest_walk + 1).next_power_of_two());
    let mut reached = vec![Bitset::default(); count];
    arriving.clear();
    arriving.resize(ring * count, Bitset::default());
    // By minute, a bitset of the stops at which something arrives.
    let words = (count + 63) / 64;
    let mut due = vec![0u64; ring * words];
    (arriving[0].0[0], due[0]) = (1, 1);
    let mut last_change = 0;
    for minute in 0..*time_limit {
        let now = minute & (ring - 1);
        for word in 0..words {
            for stop in ones(take(&mut due[now * words + word])).map(|bit| 64 * word + bit) {
                let (mut new, old) =
                    (take(&mut arriving[now * count + stop]).0, &mut reached[stop].0);
                match stops.marks[stop] {
                    b'^' => return Some(minute),
                    b'@' | b'.' => {}
                    letter => pass(letter, &mut new),
                }
                if (0..WORDS).fold(0, |added, at| added | new[at] & !old[at]) == 0 {
                    continue;
                }
                (*old, last_change) = (from_fn(|at| old[at] | new[at]), minute);
                for walk in stops.walks.links(stop as u32) {
                    let (then, to) = ((now + walk.length as usize) & (ring - 1), walk.to as usize);
                    let others = &mut arriving[then * count + to].0;
                    (0..WORDS).for_each(|at| others[at] |= new[at]);
                    due[then * words + to / 64] |= 1 << (to % 64);
                }
            }
        }
        if minute > last_change + ring {
            break;
        }
    }
    None
}

fn main() {
    let mut arriving = Vec::new();
    run(Cases::UntilEnd, |input, output| {
        output.line_or(solve(&parse(input)?, &mut arriving), "-1");
        Ok(())
    });
}
