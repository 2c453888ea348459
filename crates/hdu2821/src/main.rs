//! HDU 2821: Pusher
//!
//! A pusher runs in a straight line, over one empty cell at least, into a pile of blocks. One block
//! is destroyed and the rest move on a cell, perhaps off the board. Print a start, and moves that
//! clear the board.
//!
//! State: the pusher's cell and the list of piles.
//!
//! Exact: every legal push is tried in the end; all starts that give one first push count as one.
//! Depth-first search would spend its time below one early mistake. So there is a queue for each
//! number of pushes, and they take turns to expand the position that looks easiest. When memory is
//! full the longest plays go first, which uses the queues up.
//!
//! Cost: exponential at worst; some thousands of positions on most boards. Capacity: 30 x 30 cells,
//! and a search of 30 million positions.

mod difficulty;
mod position;

use gridkit::grid::Direction;
use gridkit::io::{run, Cases, Input, Result};
use gridkit::search::{Heap, Queue};
use gridkit::store::{HashedSet, Visited};

use difficulty::difficulty;
use position::{Pile, Place, Position, MAX_SIDE};

/// Only a board without a solution should get this far, and it must not take for ever.
const MOST_POSITIONS: usize = 30_000_000;
/// About how many piles the waiting positions may hold together, and how many the remembered ones.
const MOST_PILES: usize = 5_000_000;

struct Board {
    piles: Vec<Pile>,
    /// The bottom right cell.
    last: Place,
}

struct Play {
    start: Place,
    letters: Vec<u8>,
    position: Position,
}

fn parse(input: &mut Input) -> Result<Board> {
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let last =
        Place { row: input.number("the number of rows", 1..=MAX_SIDE)? as u8, column: width as u8 };
    let mut piles = Vec::new();
    for row in 1..=last.row {
        for (&mark, column) in input.row(width, ".abcdefghijklmnopqrstuvwxyz")?.iter().zip(1..) {
            if mark != b'.' {
                piles.push(Pile {
                    place: Place { row, column },
                    height: u16::from(mark - b'a') + 1,
                });
            }
        }
    }
    Ok(Board { piles, last })
}

impl Board {
    /// The empty cells two steps from a pile. A longer run-up passes one of them.
    fn starts(&self) -> Vec<Place> {
        if self.piles.is_empty() {
            return vec![self.last];
        }
        let step = |from: Place, direction| {
            Some(from.step(direction)).filter(|to| to.is_within(self.last))
        };
        let around = |pile: &Pile| {
            Direction::ALL.map(|direction| step(step(pile.place, direction)?, direction))
        };
        let is_empty = |place: &Place| self.piles.iter().all(|pile| pile.place != *place);
        self.piles.iter().flat_map(around).flatten().filter(is_empty).collect()
    }
}

fn solve(board: &Board) -> Option<Play> {
    let most_kept = MOST_PILES / (board.piles.len() + 20);
    let (mut seen, mut room) = (HashedSet::capped(most_kept), Vec::new());
    let (mut queues, mut waiting) = (vec![Heap::default()], 0);
    for start in board.starts() {
        let position = Position { pusher: start, piles: board.piles.as_slice().into() };
        queues[0].push(difficulty(&position), Play { start, letters: Vec::new(), position });
        waiting += 1;
    }
    let (mut depth, mut expanded) = (0, 0);
    while waiting > 0 && expanded < MOST_POSITIONS {
        if let Some(play) = queues[depth].pop() {
            if play.position.piles.is_empty() {
                return Some(play);
            }
            (waiting, expanded) = (waiting - 1, expanded + 1);
            if depth + 1 == queues.len() {
                queues.push(Heap::default());
            }
            for direction in Direction::ALL {
                let pushed = play.position.push(direction, board.last, &mut room);
                if let Some(position) = pushed.filter(|position| seen.visit(position.clone(), 0)) {
                    let letters = [&play.letters[..], &[b"URDL"[direction as usize]]].concat();
                    queues[depth + 1]
                        .push(difficulty(&position), Play { start: play.start, letters, position });
                    waiting += 1;
                }
            }
        } else if waiting > most_kept && depth > 0 {
            depth -= 1;
            continue;
        }
        depth = (depth + 1) % queues.len();
    }
    None
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        let play = solve(&parse(input)?);
        let Play { start, letters, .. } =
            play.ok_or_else(|| input.error("a board that can be cleared", "no way to clear it"))?;
        output.line(u32::from(start.row - 1)).line(u32::from(start.column - 1)).line(&letters[..]);
        Ok(())
    });
}
