//! HDU 2821: Pusher
//!
//! A pusher runs in a straight line, over one empty cell at least, into a pile of blocks. One block
//! is destroyed and the rest move on a cell, perhaps off the board. Print a start, and moves that
//! clear the board.
//!
//! State: the pusher's cell and the list of piles.
//!
//! Exact: a best-first search that tries every legal push in the end, in the order that `open_list`
//! chooses. A play (a node of the search) is skipped if the 64-bit hash of its position is in the
//! visited set. Since two hashes might collide, a search that finds nothing is repeated without it.
//!
//! Cost: exponential at worst; some hundreds of plays on most boards of 40 piles. Capacity: 30 x 30
//! cells, and a search of three million plays.

mod evaluation;
mod open_list;
mod play;

use gridkit::grid::Direction;
use gridkit::io::{run, Cases, Input, Result};
use gridkit::store::{HashedSet, NoStore, Visited};

use open_list::OpenList;
use play::{Pile, Place, Play, MAX_SIDE};

/// A board without a solution must not take for ever.
const MOST_PLAYS: usize = 3_000_000;
const MOST_HASHES: usize = 7 << 17;
/// About how many piles the waiting plays may hold together.
const MOST_PILES: usize = 7_000_000;

struct Board {
    piles: Vec<Pile>,
    /// The bottom right cell.
    last: Place,
}

fn parse(input: &mut Input) -> Result<Board> {
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let mut piles = Vec::new();
    for row in 1..=height {
        for (&mark, column) in input.row(width, ".abcdefghijklmnopqrstuvwxyz")?.iter().zip(1..) {
            if mark != b'.' {
                piles.push(Pile {
                    place: Place::new(row, column),
                    height: (mark - b'a' + 1).into(),
                });
            }
        }
    }
    Ok(Board { piles, last: Place::new(height, width) })
}

impl Board {
    /// The empty cells two steps from a pile. A longer run-up passes one of them.
    fn starts(&self) -> impl Iterator<Item = Place> + '_ {
        let leap = |from: Place, way| from.step(way, self.last)?.step(way, self.last);
        let around = move |pile: &Pile| Direction::ALL.map(|way| leap(pile.place, way));
        let is_empty =
            |place: &Place| self.piles.binary_search_by_key(place, |pile| pile.place).is_err();
        self.piles.iter().flat_map(around).flatten().filter(is_empty)
    }

    /// Plays on while there is just one push, and tells whether that ends at a choice.
    fn force(&self, play: &mut Play) -> bool {
        loop {
            let mut pushes = play.pushes().into_iter().flatten();
            match (pushes.next(), pushes.next()) {
                (Some(only), None) => play.make(only, self.last),
                (first, _) => return first.is_some(),
            }
        }
    }

    fn search(&self, open_list: &mut OpenList, visited: &mut dyn Visited<u64>) -> Option<Play> {
        open_list.clear();
        visited.clear();
        let (mut starts, most_waiting) = (self.starts(), MOST_PILES / (self.piles.len() + 30));
        let (mut play, mut next) = (Play::default(), Play::default());
        for _ in 0..MOST_PLAYS {
            if let Some(start) = starts.next() {
                play = Play::new(start, &self.piles);
            } else if !open_list.take(&mut play, most_waiting) {
                break;
            }
            for push in play.pushes().into_iter().flatten() {
                next.copy(&play);
                next.make(push, self.last);
                let has_choice = self.force(&mut next);
                if next.piles.is_empty() {
                    return Some(next);
                }
                if has_choice && visited.visit(next.position_hash(), 0) {
                    open_list.add(&mut next);
                }
            }
        }
        None
    }
}

fn solve(board: &Board, open_list: &mut OpenList) -> Option<Play> {
    if board.piles.is_empty() {
        return Some(Play::new(board.last, &[]));
    }
    let play = board.search(open_list, &mut HashedSet::capped(MOST_HASHES));
    play.or_else(|| board.search(open_list, &mut NoStore))
}

fn main() {
    let mut open_list = OpenList::default();
    run(Cases::UntilEnd, |input, output| {
        let Some(Play { start, letters, .. }) = solve(&parse(input)?, &mut open_list) else {
            return Err(input.error("a board that can be cleared", "no way in three million plays"));
        };
        output.line(start.row() - 1).line(start.column() - 1).line(&letters[..]);
        Ok(())
    });
}
