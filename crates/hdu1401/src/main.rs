//! HDU 1401: Solitaire
//!
//! Four identical pieces stand on a chessboard. A move takes one to the next square of its row or
//! column, or over one piece to the square behind. Tell whether eight moves can turn one position
//! into another.
//!
//! State: a bitmask of the occupied squares. Its two projections go with it: the rows of the four
//! pieces in any order, and their columns. There are only 330 projections.
//!
//! ```text
//! bit     63 .. 56 | .. | 15 .. 8 | 7 .. 0
//! row         7    | .. |    1    |    0
//! column   7 ..  0 | .. |  7 .. 0 | 7 .. 0
//! ```
//!
//! Exact: a DFS to depth eight, with two pruning rules:
//!
//! - A pattern database. A move changes one projection, where it is a step, or a jump over a line
//!   that has a piece in it. So the fewest such moves between the row projections, plus the fewest
//!   between the column projections, is an admissible heuristic.
//! - A transposition table. A position that has failed fails again with no more moves left.
//!
//! Cost: the 330 x 330 distances are found once. Of the 635,376 positions, the heuristic prunes all
//! but a tiny part. Capacity: any number of cases.

use gridkit::bitboard::{Bitboard, Square};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::prelude::FxHashMap;

const MOST_MOVES: u8 = 8;
const SIDE: usize = 8;
const PROJECTIONS: usize = 330;
/// A projection's key is the sum of its four lines' weights. No two projections have the same sum.
const WEIGHTS: [usize; SIDE] = [0, 1, 5, 21, 55, 153, 368, 856];

#[derive(Clone, Copy, Default)]
struct Position {
    pieces: Bitboard,
    /// The keys of the row projection and the column projection.
    keys: [usize; 2],
}

struct Database {
    /// For each key, the number of its projection.
    numbers: Vec<u16>,
    /// The fewest moves between two projections, capped at `MOST_MOVES + 1`.
    distances: Vec<[u8; PROJECTIONS]>,
}

fn parse(input: &mut Input) -> Result<Position> {
    let (mut pieces, mut keys) = (Bitboard::EMPTY, [0; 2]);
    for _ in 0..4 {
        let row = input.number("a row", 1..=SIDE)? - 1;
        let column = input.number("a column", 1..=SIDE)? - 1;
        let square = Square::new(row, column);
        input.require(!pieces.contains(square), "four squares", "one of them twice")?;
        pieces.insert(square);
        keys = [keys[0] + WEIGHTS[row], keys[1] + WEIGHTS[column]];
    }
    Ok(Position { pieces, keys })
}

impl Database {
    fn new() -> Self {
        let (mut numbers, mut projections) = (vec![0; 4 * WEIGHTS[SIDE - 1] + 1], Vec::new());
        let mut distances = vec![[MOST_MOVES + 1; PROJECTIONS]; PROJECTIONS];
        for digits in 0..SIDE.pow(4) {
            let lines = [digits >> 9, digits >> 6 & 7, digits >> 3 & 7, digits & 7];
            if lines[0] <= lines[1] && lines[1] <= lines[2] && lines[2] <= lines[3] {
                let key: usize = lines.iter().map(|&line| WEIGHTS[line]).sum();
                numbers[key] = projections.len() as u16;
                distances[projections.len()][projections.len()] = 0;
                projections.push((key, lines));
            }
        }
        // A move relaxes a whole row of distances. One sweep for each direction is enough, which
        // `bounds_test.rs` checks for every pair of projections.
        for step in [-1, 1] {
            for index in 0..PROJECTIONS {
                let here = if step < 0 { index } else { PROJECTIONS - 1 - index };
                let ((key, lines), mut row) = (projections[here], distances[here]);
                for from in lines {
                    let next = from.wrapping_add_signed(step);
                    let behind = next.wrapping_add_signed(step);
                    let jump = if lines.contains(&next) { behind } else { SIDE };
                    for to in [next, jump].into_iter().filter(|&to| to < SIDE) {
                        let there = numbers[key - WEIGHTS[from] + WEIGHTS[to]];
                        let pairs = row.iter_mut().zip(&distances[usize::from(there)]);
                        pairs.for_each(|(old, new)| *old = (new + 1).min(*old));
                    }
                }
                distances[here] = row;
            }
        }
        Database { numbers, distances }
    }
}

struct Search<'a> {
    goal: Bitboard,
    numbers: &'a [u16],
    /// The distances to the goal's two projections.
    distances: [&'a [u8; PROJECTIONS]; 2],
    /// For each position that was searched, the most moves that were left.
    searched: &'a mut FxHashMap<u64, u8>,
}

impl Search<'_> {
    fn moves_on_axis(&self, axis: usize, key: usize) -> u8 {
        self.distances[axis][usize::from(self.numbers[key])]
    }

    fn reaches_goal(&mut self, Position { pieces, keys }: Position, left: u8) -> bool {
        let needed = [self.moves_on_axis(0, keys[0]), self.moves_on_axis(1, keys[1])];
        if pieces == self.goal || needed[0] + needed[1] > left {
            return pieces == self.goal;
        }
        let most_left = self.searched.entry(pieces.0).or_insert(0);
        if left <= *most_left {
            return false;
        }
        *most_left = left;
        for square in pieces.squares() {
            let at = 8 * square.row() + square.column();
            for (axis, step) in [(0, -1), (0, 1), (1, -1), (1, 1)] {
                let (line, stride) = [(square.row(), 8), (square.column(), 1)][axis];
                // Off the board this is a wrong bit, but then `to` is off the board too.
                let bit = |steps: isize| 1u64.wrapping_shl((at as isize + steps * stride) as u32);
                let steps = if pieces.0 & bit(step) == 0 { step } else { 2 * step };
                let to = line.wrapping_add_signed(steps);
                if to < SIDE && pieces.0 & bit(steps) == 0 {
                    let pieces = Bitboard(pieces.0 ^ bit(0) ^ bit(steps));
                    let mut moved = Position { pieces, keys };
                    moved.keys[axis] = keys[axis] - WEIGHTS[line] + WEIGHTS[to];
                    let heuristic = self.moves_on_axis(axis, moved.keys[axis]) + needed[1 - axis];
                    if heuristic < left && self.reaches_goal(moved, left - 1) {
                        return true;
                    }
                }
            }
        }
        false
    }
}

fn main() {
    let (Database { numbers, distances }, mut searched) = (Database::new(), FxHashMap::default());
    run(Cases::UntilEnd, |input, output| {
        let (one, other) = (parse(input)?, parse(input)?);
        // Every move can be undone. The search is smaller from where the pieces are further apart.
        let spread = |position: Position| position.pieces.with_neighbours().count();
        let (start, goal) = if spread(one) < spread(other) { (other, one) } else { (one, other) };
        let distances = goal.keys.map(|key| &distances[usize::from(numbers[key])]);
        searched.clear();
        let mut search =
            Search { goal: goal.pieces, numbers: &numbers, distances, searched: &mut searched };
        output.line(if search.reaches_goal(start, MOST_MOVES) { "YES" } else { "NO" });
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
