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
//! Exact: branch and bound. A colour scores at most the square of its count, since squares of
//! parts add up to less, and nothing once it has fewer than three gems. Nor can it join across a
//! column that never empties: see [`most_points`]. Colours that are in each other's way score less:
//! see [`unavoidable_loss`]. Searching a board proves a tighter upper bound on its score, which a
//! transposition table keeps for other orders of moves.
//!
//! Cost: exponential; thousands of boards for a random one. Capacity: 8 x 8 gems, 7 colours.

use gridkit::bitboard::Bitboard;
use gridkit::io::{run, Cases, Input, Result};
use gridkit::puzzles::tiles::SmallPile;
use gridkit::store::{Costs, HashedTable, Visited};

const COLOURS: usize = 7;
const FLOOR: u64 = 0x0101_0101_0101_0101;
const CEILING: u64 = FLOOR << 7;
const MOST_IN_A_TABLE: usize = 7 << 12;
/// `unavoidable_loss` pays for its time only on large boards whose bound is near the best total.
const LOSS_FROM_GEMS: u8 = 36;
const LOSS_WITHIN_POINTS: u32 = 60;
/// `most_points` pays for its time only on large boards, and in a search that is already long.
const WALLS_FROM_GEMS: u8 = 24;
const WALLS_AFTER_BOARDS: u32 = 10_000;

/// The number of gems of each colour, and then of all colours.
type Counts = [u8; COLOURS + 1];

#[derive(Clone, Copy)]
struct Move {
    group: Bitboard,
    colour: u8,
    size: u8,
    /// An upper bound: its points, and what the next board's colours could score.
    bound: u32,
}

#[derive(Default)]
struct Search {
    best: u32,
    /// How many boards of this case got as far as the test of their walls.
    searched: u32,
    /// The most that each searched board can score. Each size of board has its own transposition
    /// table, so that small boards cannot push out the costly ones.
    upper_bounds: Vec<HashedTable<SmallPile>>,
    /// The untried moves of each board on the way to the present one.
    moves: Vec<Move>,
}

fn parse(input: &mut Input) -> Result<SmallPile> {
    let height = input.number("the number of rows", 1..=8)?;
    let width = input.number("the number of columns", 1..=8)?;
    let colours = input.number("the number of colours", 1..=COLOURS as u8)?;
    SmallPile::read(input, height, width, 1..=colours)
}

fn points(gems: u8) -> u32 {
    u32::from(gems >= 3) * u32::from(gems).pow(2)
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

/// The whole columns that hold any of `gems`.
fn columns_with(gems: u64) -> u64 {
    ((((gems & !CEILING) + !CEILING) | gems) >> 7 & FLOOR) * 0xff
}

/// The gems of `own` that have fewer than three in their run of `open` columns.
fn stranded(own: u64, open: u64) -> u64 {
    // A carry from the start of each run stops at its first gem.
    let without_first = |gems: u64| gems & !(open & !gems).wrapping_add(open & !(open << 1));
    let onwards = |from: u64, open: u64| from | open & !open.wrapping_add(from);
    let right = columns_with(onwards(without_first(without_first(own)), open));
    own & !onwards(right.swap_bytes(), open.swap_bytes()).swap_bytes()
}

/// An upper bound on the score. A *wall* is a column that never empties. Walls that lack a colour
/// cut it into parts that never join, and a part of one or two gems makes its columns walls.
///
/// All columns start as walls, and one is freed when it has no such part. By induction on the
/// order in which a game empties columns, each of them gets freed.
fn most_points(gems: [u64; COLOURS]) -> u32 {
    let (mut open, mut walls, mut total) = (gems.map(columns_with), !0, 0);
    loop {
        let stuck = (0..COLOURS).fold(0, |all, at| all | stranded(gems[at], open[at]));
        if std::mem::replace(&mut walls, columns_with(stuck)) == walls {
            break;
        }
        open = open.map(|columns| columns | !walls);
    }
    for (mut own, open) in gems.into_iter().zip(open) {
        while own != 0 {
            let later = own & open.wrapping_add(Bitboard(own).first().0);
            total += points((own ^ later).count_ones() as u8);
            own = later;
        }
    }
    total
}

/// A lower bound on how far the score must fall short of the squared counts.
///
/// A colour's *gaps* are the columns that lack it, between two that have it. It loses points unless
/// it has just one move, which spans all its gaps, and so comes after they are emptied. Hence of two
/// colours in each other's gaps, one loses.
fn unavoidable_loss(gems: [u64; COLOURS], counts: Counts) -> u32 {
    let (mut gaps, mut losses, mut total) = ([0; COLOURS], [0; COLOURS], 0);
    for colour in (0..COLOURS).filter(|&colour| counts[colour] >= 3) {
        let (own, count) = (gems[colour], counts[colour]);
        let gap = !columns_with(own) & (own | own.wrapping_neg()) & !0 >> own.leading_zeros();
        if gap == 0 {
            continue;
        }
        // It leaves out the gems beyond its first or last gap, or has a second move.
        let (left, right) = (own & (gap - 1) & !gap, own >> gap.ilog2());
        let left_out = left.count_ones().min(right.count_ones()).min(3) as u8;
        let two_moves = if count >= 6 { points(3) + points(count - 3) } else { 0 };
        let mut loss = points(count) - two_moves.max(points(count - left_out));
        // A pair is charged to both its colours, so that no loss counts twice.
        for other in (0..colour).filter(|&at| gap & gems[at] != 0 && gaps[at] & own != 0) {
            let shared = loss.min(losses[other]);
            (total, loss, losses[other]) = (total + shared, loss - shared, losses[other] - shared);
        }
        (gaps[colour], losses[colour]) = (gap, loss);
    }
    total
}

impl Search {
    /// Raises `best` to the best total by way of `board`, and gives an upper bound on the board's
    /// score. `squares` is the points for its `counts`. It recurses at most 21 deep.
    fn explore(&mut self, board: SmallPile, counts: Counts, squares: u32, score: u32) -> u32 {
        self.best = self.best.max(score);
        let (table, to_beat) = (usize::from(counts[COLOURS] / 3), self.best - score);
        if let Some(known) = self.upper_bounds[table].get(board).filter(|&known| known <= to_beat) {
            return known;
        }
        let gems = by_colour(board);
        if counts[COLOURS] >= LOSS_FROM_GEMS && squares <= to_beat + LOSS_WITHIN_POINTS {
            let bound = squares - unavoidable_loss(gems, counts);
            if bound <= to_beat {
                return bound;
            }
        }
        self.searched = self.searched.saturating_add(1);
        if counts[COLOURS] >= WALLS_FROM_GEMS && self.searched > WALLS_AFTER_BOARDS {
            let bound = most_points(gems);
            if bound <= to_beat {
                self.upper_bounds[table].lower(board, bound);
                return bound;
            }
        }
        let (first, mut seeds, mut upper_bound) = (self.moves.len(), Bitboard(inner(gems)), 0);
        for (colour, own) in (0..).zip(gems.map(Bitboard)) {
            while seeds.meets(own) {
                let group = (seeds & own).first().flood_with_corners(own);
                seeds -= group;
                let (size, count) = (group.count() as u8, counts[usize::from(colour)]);
                let bound = squares - points(count) + points(size) + points(count - size);
                self.moves.push(Move { group, colour, size, bound });
            }
        }
        // The highest bound goes first, which finds a good game early.
        while let Some(at) = (first..self.moves.len()).max_by_key(|&at| self.moves[at].bound) {
            let Move { group, colour, size, bound } = self.moves.swap_remove(at);
            if score + bound <= self.best {
                upper_bound = upper_bound.max(bound);
                break;
            }
            let (mut counts, gain) = (counts, points(size));
            counts[usize::from(colour)] -= size;
            counts[COLOURS] -= size;
            let rest = self.explore(board.without(group), counts, bound - gain, score + gain);
            upper_bound = upper_bound.max(gain + rest);
        }
        self.moves.truncate(first);
        self.upper_bounds[table].lower(board, upper_bound);
        upper_bound
    }
}

fn count(board: SmallPile) -> Counts {
    let gems = by_colour(board);
    std::array::from_fn(|at| gems.get(at).unwrap_or(&board.tiles().0).count_ones() as u8)
}

fn main() {
    let mut search = Search::default();
    // Most of a long search is on boards of 30 to 47 gems, so their tables are twice as large.
    let table = |at| HashedTable::capped(MOST_IN_A_TABLE << u8::from(matches!(at, 10..=15)));
    search.upper_bounds = (0..=64 / 3).map(table).collect();
    run(Cases::UntilEnd, |input, output| {
        let board = parse(input)?;
        (search.best, search.searched) = (0, 0);
        search.upper_bounds.iter_mut().for_each(Visited::clear);
        let counts = count(board);
        search.explore(board, counts, counts[..COLOURS].iter().map(|&gems| points(gems)).sum(), 0);
        output.line(search.best);
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
