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
//! Exact: a beam search finds a solution, and a depth-first search looks for shorter ones. In a
//! short game it prunes by [`bound`]. In a long one it lists the solutions of the easier game of
//! [`relaxed`], pruned by [`halves`], and [`replay`] tries each of them in the real game.
//!
//! Cost: exponential in the answer. Capacity: 6 x 6 cells, 4 colours.

mod board;
mod bound;
mod halves;
mod relaxed;
mod replay;

use std::{cmp::Reverse, collections::BinaryHeap};

use board::{all_groups, by_colour, groups};
use bound::Bound;
use gridkit::io::{run, Cases};
use gridkit::store::{Costs, HashedSet, HashedTable, Visited};
use gridkit::{bitboard::Bitboard, puzzles::tiles::SmallPile};

/// An upper bound: the length of the first solution that a beam of this `width` finds.
fn beam_search(start: SmallPile, width: usize) -> u32 {
    let (mut beam, mut moves) = (vec![start], 0);
    while beam.iter().all(|pile| !pile.tiles().is_empty()) {
        moves += 1;
        let (mut ranking, mut layer) = (BinaryHeap::new(), Vec::new());
        let mut seen = HashedSet::new(16 * beam.len());
        let children = |pile| all_groups(by_colour(pile)).map(move |group| pile.without(group));
        for next in beam.drain(..).flat_map(children).filter(|&next| seen.visit(next, moves)) {
            let blocks = by_colour(next);
            let score = all_groups(blocks).count() as u32 + 2 * Bound::new(blocks).moves;
            ranking.push((Reverse(score), layer.len()));
            layer.push(next);
        }
        beam.extend(std::iter::from_fn(|| ranking.pop()).take(width).map(|(_, at)| layer[at]));
    }
    moves
}

/// `tried` has the most moves with which each pile was tried. It keeps the least, so gets `!moves`.
fn can_empty(pile: SmallPile, moves: u32, tried: &mut HashedTable<SmallPile>) -> bool {
    let bound = Bound::new(by_colour(pile));
    if bound.moves == 0 || bound.moves > moves || !tried.lower(pile, !moves) {
        return bound.moves == 0;
    }
    by_colour(pile).into_iter().enumerate().any(|(colour, own)| {
        let allowed = |&group: &Bitboard| group == own || bound.may_split(colour, moves);
        let mut choices = groups(own, own).filter(allowed);
        choices.any(|group| can_empty(pile.without(group), moves - 1, tried))
    })
}

fn fewest_moves(start: SmallPile) -> u32 {
    let groups = all_groups(by_colour(start)).count() as u32;
    // The beam widens quickly with the groups, as the exact search does.
    let known = beam_search(start, 1 << (groups * groups / 128));
    // A short game with few groups is searched in less time than `halves` takes to fill.
    let shorter = if known + groups / 8 <= 12 {
        let wins = |&moves: &u32| can_empty(start, moves, &mut HashedTable::capped(7 << 15));
        (0..known).rev().take_while(wins).last()
    } else {
        // Upwards, since each spare move makes this search several times as long.
        let mut search = relaxed::Search::new(start);
        (1..known).find(|&moves| search.can_win(moves))
    };
    shorter.unwrap_or(known)
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        let height = input.number("the number of rows", 1..=6)?;
        let width = input.number("the number of columns", 1..=6)?;
        output.line(fewest_moves(SmallPile::read(input, height, width, 0..=4)?));
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
