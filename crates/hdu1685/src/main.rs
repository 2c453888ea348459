//! HDU 1685: Booksort
//!
//! A move exchanges two neighbouring blocks of books on a shelf. Print the fewest moves that sort
//! the shelf, or `5 or more`.
//!
//! State: the shelf, between a book 0 and a book n + 1 that never move.
//!
//! Exact: IDA* with the cycle bound of Bafna and Pevzner as its heuristic. Link each book to the one
//! that ought to stand left of its right neighbour. The links form cycles, and sorted means n + 1
//! cycles of length 1. A move changes three links, so it adds at most two cycles of odd length: half
//! the number of odd cycles that are missing is admissible.
//! Pruning: a move cuts only at breakpoints, the gaps between books that are not consecutive. Take
//! all but one book of a consecutive run out of any solution, and what is left sorts the rest in no
//! more moves, with the run following that one book. The breakpoints are a bitmask:
//!
//! ```text
//! shelf   0   1   4   5   2   3   6
//! bit       0   1   2   3   4   5
//! value     0   1   0   1   0   1
//! ```
//!
//! Cost: a shelf that the heuristic does not prune has at most 12 breakpoints, so at most 220 moves,
//! and most of those are pruned. Capacity: 30 books.

use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::ones;
use gridkit::search::{IdaStar, WeightedSteps};
use gridkit::store::NoStore;

const MAX_BOOKS: usize = 30;
const MAX_MOVES: u32 = 4;

#[derive(Clone, Copy)]
struct Shelf {
    /// Each book's number is its place when sorted. From n + 1 on, all are in their places.
    books: [u8; MAX_BOOKS + 2],
    /// How many gaps between books there are: n + 1. Gap `i` is right of place `i`.
    gap_count: usize,
}

fn parse(input: &mut Input) -> Result<Shelf> {
    let count = input.number("the number of books", 1..=MAX_BOOKS)?;
    let mut books = std::array::from_fn(|place| place as u8);
    input.numbers("a book", 1..=count as u8, &mut books[1..=count])?;
    let present = books.iter().fold(0u32, |present, book| present | 1 << book);
    input.require(present == u32::MAX, "each book once", "a book twice")?;
    Ok(Shelf { books, gap_count: count + 1 })
}

impl Shelf {
    /// The gaps between books that are not consecutive, as a bitmask.
    fn breakpoints(&self) -> u32 {
        let is_breakpoint = |gap: usize| self.books[gap] + 1 != self.books[gap + 1];
        (0..self.gap_count)
            .fold(0, |breakpoints, gap| breakpoints | u32::from(is_breakpoint(gap)) << gap)
    }

    fn exchanges(&self, next: &mut impl WeightedSteps<Shelf>) {
        let breakpoints = self.breakpoints();
        let breakpoints_after =
            |gap: usize| ones(breakpoints >> gap >> 1).map(move |step| gap + 1 + step);
        for left in ones(breakpoints) {
            for middle in breakpoints_after(left) {
                for right in breakpoints_after(middle) {
                    let mut shelf = *self;
                    shelf.books[left + 1..=right].rotate_left(middle - left);
                    next.push(shelf, 1);
                }
            }
        }
    }

    /// The heuristic: half the number of odd cycles that are still missing.
    fn least_moves(&self) -> u32 {
        let mut links = [0; MAX_BOOKS + 2];
        for pair in self.books[..=self.gap_count].windows(2) {
            links[usize::from(pair[0])] = pair[1] - 1;
        }
        let mut unseen = (1u32 << self.gap_count) - 1;
        let mut odd_cycles = 0;
        while unseen != 0 {
            let (mut book, mut length) = (unseen.trailing_zeros() as usize, 0);
            while unseen & 1 << book != 0 {
                unseen ^= 1 << book;
                (book, length) = (links[book].into(), length + 1);
            }
            odd_cycles += length % 2;
        }
        (self.gap_count as u32 - odd_cycles) / 2
    }
}

fn solve(shelf: Shelf, search: &mut IdaStar<Shelf, NoStore>) -> Option<u32> {
    search.distance(
        [shelf],
        |shelf, next| shelf.exchanges(next),
        |shelf| Some(shelf.least_moves()),
        |shelf| shelf.breakpoints() == 0,
    )
}

fn main() {
    let mut search = IdaStar::new(NoStore, MAX_MOVES);
    run(Cases::Counted, |input, output| {
        output.line_or(solve(parse(input)?, &mut search), "5 or more");
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
