//! HDU 4090: GemAnd Prince
//!
//! Removing a group of three or more gems of one colour, joined across sides or corners, scores
//! its size squared; gems then fall and empty columns close up. Print the highest total.
//!
//! State: the board, as three bitboards: one for each bit of a colour. In each, a byte is a column:
//!
//! ```text
//! bit      63 .. 56 | .. | 15 .. 8 | 7 .. 0
//! column       7    | .. |    1    |    0       a byte's lowest bit is the bottom of its column
//! ```
//!
//! Gems keep their order as they fall, so one word names a board: the set of the gems that are left,
//! by their places at the start. That is its *key*.
//!
//! Exact: dynamic programming over layers of boards with equally many gems, the fullest first. Beam
//! searches run before it, and find a total to beat. Pruning:
//!
//! - A colour scores at most the square of its count, since squares of parts add up to less, and
//!   nothing once it has fewer than three gems. relaxed.rs has a tighter bound.
//! - Two moves with a whole column between them commute, so they are tried only from left to right.
//!   Of the moves that end a best way to a board, the rightmost is never pruned: the move before it
//!   would be further right, and could end such a way too.
//!
//! Cost: exponential; thousands of boards for a random one. Capacity: 8 x 8 gems, 7 colours.

mod relaxed;

use std::cmp::Reverse;

use gridkit::bitboard::Bitboard;
use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::ones;
use gridkit::puzzles::tiles::SmallPile;

use relaxed::Relaxation;

const COLOURS: usize = 7;
const FLOOR: u64 = 0x0101_0101_0101_0101;
const CEILING: u64 = FLOOR << 7;
/// The most boards that each search keeps of a layer.
const WIDTHS: [usize; 4] = [32, 1024, 8192, usize::MAX];
/// The relaxation pays for its time only on large boards, in a wide layer.
const RELAX_FROM_GEMS: usize = 27;
const RELAX_FROM_BOARDS: usize = 500;

/// For each byte, the places of its set bits.
const SET_BITS: [[u8; 8]; 256] = {
    let (mut places, mut at) = ([[0; 8]; 256], 0usize);
    while at < 256 * 8 {
        let (byte, bit) = (at / 8, at % 8);
        places[byte][(byte % (1 << bit)).count_ones() as usize] = bit as u8;
        at += 1;
    }
    places
};

/// A way to a board.
#[derive(Clone, Copy)]
struct Game {
    key: u64,
    score: u16,
    /// An upper bound on its total: the score, and the points for each colour's count.
    bound: u16,
    /// The first column of its last move.
    column: u8,
}

#[derive(Default)]
struct Search {
    best: u16,
    relaxation: Relaxation,
}

fn parse(input: &mut Input) -> Result<SmallPile> {
    let height = input.number("the number of rows", 1..=8)?;
    let width = input.number("the number of columns", 1..=8)?;
    let colours = input.number("the number of colours", 1..=COLOURS as u8)?;
    SmallPile::read(input, height, width, 1..=colours)
}

fn points(gems: u32) -> u16 {
    u16::from(gems >= 3) * (gems * gems) as u16
}

fn by_colour(board: SmallPile) -> [u64; COLOURS] {
    std::array::from_fn(|colour| board.of_colour(colour as u8 + 1).0)
}

/// The gems that touch two of their colour. A group has one just if it is large enough to remove.
fn inner([a, b, c, d, e, f, g]: [u64; COLOURS]) -> u64 {
    let colour_bits = [a | c | e | g, b | c | f | g, d | e | f | g];
    let (mut once, mut twice) = (0, 0);
    for (step, inside) in [(1, !CEILING), (7, !FLOOR), (8, !0), (9, !CEILING)] {
        let pairs = colour_bits.iter().fold(inside, |same, bits| same & !(bits ^ bits >> step));
        for ends in [pairs, pairs << step] {
            twice |= once & ends;
            once |= ends;
        }
    }
    twice & (colour_bits[0] | colour_bits[1] | colour_bits[2])
}

/// The key after a group has gone. The n-th gem of a column is the n-th that is left of it.
fn key_without(key: u64, group: Bitboard) -> u64 {
    let not_empty = (((key & !CEILING) + !CEILING) | key) >> 7 & FLOOR;
    // The product moves the low bits of eight bytes next to each other, at the top.
    let columns = &SET_BITS[(not_empty.wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize];
    ones(group.0).fold(key, |left, place| {
        let shift = 8 * columns[place / 8];
        left ^ 1 << (shift + SET_BITS[usize::from((key >> shift) as u8)][place % 8])
    })
}

/// Leaves only the best game for each board. Of equal ones, a later column prunes more.
fn merge(layer: &mut Vec<Game>) {
    layer.sort_unstable_by_key(|game| game.key);
    layer.dedup_by(|game, kept| {
        let is_repeat = game.key == kept.key;
        if is_repeat && (game.score, game.column) > (kept.score, kept.column) {
            *kept = *game;
        }
        is_repeat
    });
}

impl Search {
    /// Adds the games with one more move to `layers`, which are by the number of gems.
    fn expand(&mut self, start: SmallPile, game: Game, layers: &mut [Vec<Game>]) {
        let gems = by_colour(start.without(start.tiles() - Bitboard(game.key)));
        let allowed = !0 << (8 * game.column.saturating_sub(1));
        // Each gem of a group is an inner one, or touches one.
        let mut seeds = Bitboard(inner(gems) & (allowed | allowed >> 8));
        while !seeds.is_empty() {
            let seed = seeds.first();
            let own: u64 = gems.iter().map(|&own| own * u64::from(own & seed.0 != 0)).sum();
            let group = seed.flood_with_corners(Bitboard(own));
            seeds -= group;
            let (size, count) = (group.count(), own.count_ones());
            let score = game.score + points(size);
            let bound = game.bound - points(count) + points(size) + points(count - size);
            self.best = self.best.max(score);
            if bound > self.best && group.0 & allowed != 0 {
                let (key, column) = (key_without(game.key, group), group.0.trailing_zeros() / 8);
                let next = Game { key, score, bound, column: column as u8 };
                layers[layers.len() - size as usize].push(next);
            }
        }
    }

    /// Raises `best` by a search of this width. True if no layer was wider, so that it is exact.
    fn search(&mut self, start: SmallPile, width: usize) -> bool {
        let (all, mut is_exact) = (by_colour(start), true);
        let bound = all.iter().map(|gems| points(gems.count_ones())).sum();
        let mut layers = vec![Vec::new(); start.tiles().count() as usize];
        layers.push(vec![Game { key: start.tiles().0, score: 0, bound, column: 0 }]);
        while let Some(mut layer) = layers.pop() {
            merge(&mut layer);
            if layer.len() > width {
                layer.select_nth_unstable_by_key(width, |game| Reverse(game.score + game.bound));
                layer.truncate(width);
                is_exact = false;
            }
            let relaxes = layers.len() >= RELAX_FROM_GEMS && layer.len() >= RELAX_FROM_BOARDS;
            for game in layer {
                let (gems, to_beat) = (all.map(|gems| gems & game.key), self.best - game.score);
                if game.bound > self.best && (!relaxes || self.relaxation.can_beat(gems, to_beat)) {
                    self.expand(start, game, &mut layers);
                }
            }
        }
        is_exact
    }

    fn solve(&mut self, board: SmallPile) -> u16 {
        self.best = 0;
        for width in WIDTHS {
            if self.search(board, width) {
                break;
            }
        }
        self.best
    }
}

fn main() {
    let mut search = Search::default();
    run(Cases::UntilEnd, |input, output| {
        output.line(search.solve(parse(input)?));
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
