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
//! prunes by the lower bounds of [`bound`] and [`relaxed`], and by a transposition table.
//!
//! Cost: exponential in the answer; seconds on rare boards. Capacity: 6 x 6 cells, 4 colours.

mod bound;
mod relaxed;

use bound::Bound;
use gridkit::io::{run, Cases};
use gridkit::search::Buckets;
use gridkit::store::{Costs, HashedSet, HashedTable, Visited};
use gridkit::{bitboard::Bitboard, puzzles::tiles::SmallPile};

/// Transposition tables of the most moves that failed. They keep the least, so get `!moves`.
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

/// An upper bound. The beam widens quickly with the groups, as the exact search does.
fn beam_search(start: SmallPile) -> u32 {
    let all_groups = |board| by_colour(board).into_iter().flat_map(|own| groups(own, own));
    let (mut beam, mut moves, size) = (vec![start], 0, all_groups(start).count());
    while beam.iter().all(|board| !board.tiles().is_empty()) {
        moves += 1;
        let (mut queue, mut seen) = (Buckets::default(), HashedSet::new(16 * beam.len()));
        let children = |board| all_groups(board).map(move |group| board.without(group));
        for next in beam.drain(..).flat_map(children).filter(|&next| seen.visit(next, moves)) {
            queue.push(all_groups(next).count() as u32 + 2 * Bound::new(next).moves, next);
        }
        beam.extend(std::iter::from_fn(|| queue.pop()).take(1 << (size * size / 128)));
    }
    moves
}

impl Search {
    fn can_empty(&mut self, board: SmallPile, moves: u32) -> bool {
        let bound = Bound::new(board);
        let has_failed = || self.too_few.get(board).is_some_and(|known| moves <= !known);
        if bound.moves == 0 || bound.moves > moves || has_failed() {
            return bound.moves == 0;
        }
        // The relaxation needs a settled board, and pays for its time only in long games.
        let relax = moves > 7 && board.without(Bitboard::EMPTY) == board;
        let found = (!relax || self.relaxed(board, moves, relaxed::LAST_COLUMN))
            && by_colour(board).into_iter().enumerate().any(|(colour, own)| {
                let allowed = |&group: &Bitboard| group == own || bound.may_split(colour, moves);
                let mut choices = groups(own, own).filter(allowed);
                choices.any(|group| self.can_empty(board.without(group), moves - 1))
            });
        if !found {
            self.too_few.lower(board, !moves);
        }
        found
    }
}

fn main() {
    let [too_few, too_few_relaxed] = [7 << 15; 2].map(HashedTable::capped);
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
