//! HDU 3295: An interesting mobile game
//!
//! A move removes a group of joined blocks of one colour, however small; blocks then fall and
//! empty columns close up. Print the fewest moves that empty the board.
//!
//! State: a bitboard for each of a colour's three bits. Nothing falls before the first move.
//!
//! ```text
//! bits 47..40: column 5 | .. | bits 7..0: column 0        the bottom cell is a byte's lowest bit
//! ```
//!
//! Exact: a beam search finds a solution, and a depth-first search looks for shorter ones. It
//! prunes a board that not even the easier game of [`relaxed`] can empty in time.
//!
//! Cost: exponential in the gap between the answer and [`bound`]. Capacity: 6 x 6 cells, 4 colours.

mod bound;
mod relaxed;

use gridkit::io::{run, Cases};
use gridkit::search::{Buckets, Queue};
use gridkit::store::{Costs, HashedSet, HashedTable, Visited};
use gridkit::{bitboard::Bitboard, puzzles::tiles::SmallPile};

const LAST_COLUMN: u64 = 0xff << 40;

/// Transposition tables of the most moves that failed. A table keeps the least, so it gets `!moves`.
struct Search {
    too_few: HashedTable<SmallPile>,
    too_few_relaxed: HashedTable<SmallPile>,
}

fn by_colour(board: SmallPile) -> [Bitboard; 4] {
    [1, 2, 3, 4].map(|colour| board.of_colour(colour))
}

/// The groups of the blocks `own` that hold any of `seeds`.
fn groups(own: Bitboard, mut seeds: Bitboard) -> impl Iterator<Item = Bitboard> {
    std::iter::from_fn(move || {
        let group = Some((seeds & own).first()).filter(|seed| !seed.is_empty())?.flood(own);
        seeds -= group;
        Some(group)
    })
}

fn all_groups(board: SmallPile) -> impl Iterator<Item = Bitboard> {
    by_colour(board).into_iter().flat_map(|own| groups(own, own))
}

/// An upper bound. Like the exact search, the beam grows exponentially with the groups.
fn beam_search(start: SmallPile) -> u32 {
    let (mut beam, mut moves, width) = (vec![start], 0, 1 << (all_groups(start).count() / 4));
    while beam.iter().all(|board| !board.tiles().is_empty()) {
        moves += 1;
        let (mut queue, mut seen) = (Buckets::default(), HashedSet::new(16 * beam.len()));
        let children = |board| all_groups(board).map(move |group| board.without(group));
        for next in beam.drain(..).flat_map(children).filter(|&next| seen.visit(next, moves)) {
            queue.push(all_groups(next).count() as u32 + 2 * bound::Bound::new(next).moves, next);
        }
        beam.extend(std::iter::from_fn(|| queue.pop()).take(width));
    }
    moves
}

impl Search {
    fn can_empty(&mut self, board: SmallPile, moves: u32) -> bool {
        let is_empty = board.tiles().is_empty();
        if is_empty || moves <= self.too_few.get(board).map_or(0, |known| !known) {
            return is_empty;
        }
        let is_settled = board.without(Bitboard::EMPTY) == board;
        let found = (!is_settled || self.relaxed(board, moves, LAST_COLUMN))
            && all_groups(board).any(|group| self.can_empty(board.without(group), moves - 1));
        if !found {
            self.too_few.lower(board, !moves);
        }
        found
    }
}

fn main() {
    let [too_few, too_few_relaxed] = [7 << 12, 7 << 16].map(HashedTable::capped);
    let mut search = Search { too_few, too_few_relaxed };
    run(Cases::UntilEnd, |input, output| {
        let height = input.number("the number of rows", 1..=6)?;
        let width = input.number("the number of columns", 1..=6)?;
        let board = SmallPile::read(input, height, width, 0..=4)?;
        let too_few = (0..beam_search(board)).rev().find(|&moves| !search.can_empty(board, moves));
        output.line(too_few.map_or(0, |moves| moves + 1));
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
