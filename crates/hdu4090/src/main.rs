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
//! parts add up to less, and nothing once it has fewer than three gems. Searching a board proves
//! a tighter upper bound on its score, which a transposition table keeps for other orders of moves.
//!
//! Cost: exponential; thousands of boards for a random one. Capacity: 8 x 8 gems, 7 colours.

use gridkit::bitboard::Bitboard;
use gridkit::grid::Direction::{East, North, South, West};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::puzzles::tiles::SmallPile;
use gridkit::store::{Costs, HashedTable, Visited};

const MAX_SIDE: usize = 8;
const MAX_COLOURS: u8 = 7;
const FEWEST_GEMS: u32 = 3;
/// A table for each size of board, so that small boards cannot push out the costly ones.
const TABLE_COUNT: usize = MAX_SIDE * MAX_SIDE / FEWEST_GEMS as usize + 1;
const MOST_IN_A_TABLE: usize = 7 << 12;

#[derive(Clone, Copy)]
struct Move {
    group: Bitboard,
    points: u32,
    /// An upper bound: those, and what the next board's colours could score.
    move_bound: u32,
}

struct Search {
    best: u32,
    /// The transposition tables: the most that each searched board can score.
    upper_bounds: [HashedTable<SmallPile>; TABLE_COUNT],
    /// The moves of each board on the way to the present one.
    moves: Vec<Move>,
}

fn parse(input: &mut Input) -> Result<SmallPile> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let colours = input.number("the number of colours", 1..=MAX_COLOURS)?;
    SmallPile::read(input, height, width, 1..=colours)
}

fn points(gems: u32) -> u32 {
    u32::from(gems >= FEWEST_GEMS) * gems * gems
}

/// The gems that touch two others. A group has one just if it is large enough to remove.
fn inner(gems: Bitboard) -> Bitboard {
    let (east, west) = (gems.shift(East), gems.shift(West));
    let (mut once, mut twice) = (east | west, east & west);
    for row in [gems, east, west] {
        for beside in [row.shift(North), row.shift(South)] {
            twice |= once & beside;
            once |= beside;
        }
    }
    gems & twice
}

impl Search {
    /// `colour_bound` is what the board's colours could score. The highest bound goes on top.
    fn stack_moves(&mut self, board: SmallPile, colour_bound: u32) {
        let first = self.moves.len();
        for gems in (1..MAX_COLOURS + 1).map(|colour| board.of_colour(colour)) {
            let mut seeds = inner(gems);
            while !seeds.is_empty() {
                let group = seeds.first().flood_with_corners(gems);
                seeds -= group;
                let (size, count) = (group.count(), gems.count());
                let move_bound = colour_bound - points(count) + points(size) + points(count - size);
                let worse =
                    self.moves[first..].iter().filter(|old| old.move_bound <= move_bound).count();
                self.moves.insert(first + worse, Move { group, points: points(size), move_bound });
            }
        }
    }

    /// Raises `best` to the best total by way of `board`, and gives an upper bound on the board's
    /// score. It recurses at most 21 deep.
    fn explore(&mut self, board: SmallPile, score: u32, colour_bound: u32) -> u32 {
        self.best = self.best.max(score);
        let table = (board.tiles().count() / FEWEST_GEMS) as usize;
        if let Some(known) =
            self.upper_bounds[table].get(board).filter(|known| score + known <= self.best)
        {
            return known;
        }
        let (first, mut upper_bound) = (self.moves.len(), 0);
        self.stack_moves(board, colour_bound);
        for index in (first..self.moves.len()).rev() {
            let Move { group, points, move_bound } = self.moves[index];
            if score + move_bound <= self.best {
                upper_bound = upper_bound.max(move_bound);
                break;
            }
            let rest = self.explore(board.without(group), score + points, move_bound - points);
            upper_bound = upper_bound.max(points + rest);
        }
        self.moves.truncate(first);
        self.upper_bounds[table].lower(board, upper_bound);
        upper_bound
    }
}

fn solve(board: SmallPile, search: &mut Search) -> u32 {
    search.best = 0;
    search.upper_bounds.iter_mut().for_each(Visited::clear);
    let colour_bound =
        (1..MAX_COLOURS + 1).map(|colour| points(board.of_colour(colour).count())).sum();
    search.explore(board, 0, colour_bound);
    search.best
}

fn main() {
    let upper_bounds = std::array::from_fn(|_| HashedTable::capped(MOST_IN_A_TABLE));
    let mut search = Search { best: 0, upper_bounds, moves: Vec::new() };
    run(Cases::UntilEnd, |input, output| {
        output.line(solve(parse(input)?, &mut search));
        Ok(())
    });
}
