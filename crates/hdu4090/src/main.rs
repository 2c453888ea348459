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
//! Exact: branch and bound. A colour scores at most the square of its count, since squares of
//! parts add up to less, and nothing once it has fewer than three gems. relaxed.rs has a tighter
//! bound. Searching a board proves a bound too, which a transposition table keeps for other orders
//! of moves.
//!
//! Cost: exponential; thousands of boards for a random one. Capacity: 8 x 8 gems, 7 colours.

mod relaxed;
mod table;

use gridkit::bitboard::Bitboard;
use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::ones;
use gridkit::puzzles::tiles::SmallPile;

use relaxed::Relaxation;
use table::TranspositionTable;

const COLOURS: usize = 7;
const FLOOR: u64 = 0x0101_0101_0101_0101;
const CEILING: u64 = FLOOR << 7;
/// The relaxation pays for its time only on large boards, and in a search that is already long.
const RELAX_FROM_GEMS: u32 = 27;
const RELAX_AFTER_BOARDS: u32 = 2000;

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

#[derive(Clone, Copy)]
struct Move {
    group: Bitboard,
    /// The key of the board after it.
    key: u64,
    points: u32,
    /// An upper bound: its points, and what the next board's colours could score.
    bound: u32,
}

struct Search {
    best: u32,
    /// How many boards of this case have been expanded.
    searched: u32,
    upper_bounds: TranspositionTable,
    relaxation: Relaxation,
    /// The untried moves of each board on the way to the present one.
    moves: Vec<Move>,
}

fn parse(input: &mut Input) -> Result<SmallPile> {
    let height = input.number("the number of rows", 1..=8)?;
    let width = input.number("the number of columns", 1..=8)?;
    let colours = input.number("the number of colours", 1..=COLOURS as u8)?;
    SmallPile::read(input, height, width, 1..=colours)
}

fn points(gems: u32) -> u32 {
    u32::from(gems >= 3) * gems * gems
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

impl Search {
    fn new() -> Self {
        let (upper_bounds, relaxation) = (TranspositionTable::new(), Relaxation::default());
        Search { best: 0, searched: 0, upper_bounds, relaxation, moves: Vec::new() }
    }

    fn solve(&mut self, board: SmallPile) -> u32 {
        (self.best, self.searched) = (0, 0);
        self.upper_bounds.clear();
        let squares = by_colour(board).iter().map(|gems| points(gems.count_ones())).sum();
        self.explore(board, board.tiles().0, squares, 0);
        self.best
    }

    /// Raises `best` to the best total by way of `board`, and gives an upper bound on the board's
    /// score. `squares` is the points for its colours' counts. It recurses at most 21 deep.
    fn explore(&mut self, board: SmallPile, key: u64, squares: u32, score: u32) -> u32 {
        self.best = self.best.max(score);
        let (gems, to_beat) = (by_colour(board), self.best - score);
        if self.searched > RELAX_AFTER_BOARDS && key.count_ones() >= RELAX_FROM_GEMS {
            if let Some(bound) = self.relaxation.bound(gems, to_beat) {
                return bound;
            }
        }
        self.searched = self.searched.saturating_add(1);
        let (first, mut seeds, mut upper_bound) = (self.moves.len(), Bitboard(inner(gems)), 0);
        while !seeds.is_empty() {
            let seed = seeds.first();
            let own = gems.iter().map(|&own| own * u64::from(own & seed.0 != 0)).sum();
            let group = seed.flood_with_corners(Bitboard(own));
            seeds -= group;
            let (size, count) = (group.count(), own.count_ones());
            let bound = squares - points(count) + points(size) + points(count - size);
            if bound > to_beat {
                let key = key_without(key, group);
                self.moves.push(Move { group, key, points: points(size), bound });
            } else {
                upper_bound = upper_bound.max(bound);
            }
        }
        // This loop has no branch to mispredict, so its cache misses overlap.
        let mut kept = first;
        for at in first..self.moves.len() {
            let next = self.moves[at];
            let bound = next.points + self.upper_bounds.get(next.key);
            self.moves[kept] = next;
            kept += usize::from(bound > to_beat);
            upper_bound = upper_bound.max(bound * u32::from(bound <= to_beat));
        }
        self.moves.truncate(kept);
        // The highest bound goes first, which finds a good game early.
        while let Some(at) = (first..self.moves.len()).max_by_key(|&at| self.moves[at].bound) {
            let Move { group, key, points, bound } = self.moves.swap_remove(at);
            if score + bound <= self.best {
                upper_bound = upper_bound.max(bound);
                break;
            }
            let rest = self.explore(board.without(group), key, bound - points, score + points);
            self.upper_bounds.set(key, rest);
            upper_bound = upper_bound.max(points + rest);
        }
        self.moves.truncate(first);
        upper_bound
    }
}

fn main() {
    let mut search = Search::new();
    run(Cases::UntilEnd, |input, output| {
        output.line(search.solve(parse(input)?));
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
