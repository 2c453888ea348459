//! HDU 2821: Pusher
//!
//! A pusher runs in a straight line, over one empty cell at least, into a pile of blocks. One block
//! is destroyed and the rest move on a cell, perhaps off the board. Print a start, and moves that
//! clear the board.
//!
//! State: the pusher's cell and the height of each pile.
//!
//! Exact: three searches take turns. Beam search finds a game that leaves few piles, and local
//! search repairs it. Both may miss a solution, so a DFS that tries every game goes on beside them.
//! Only the DFS can say that there is none.
//!
//! Cost: exponential at worst; some thousands of positions on most boards of 100 pushes.
//! Capacity: 30 x 30 cells.

mod beam;
mod position;
mod repair;

use beam::Weights;
use gridkit::io::{run, Cases, Input, Result};
use position::{Position, Push, CELLS, NOWHERE};
use repair::Repair;

/// Each round has a wider beam and a longer local search than the last, up to these.
const WIDEST: usize = 1024;
const MOST_TRIALS: usize = 16_000;

fn parse<'a>(input: &mut Input, to_edge: &'a mut [u16; CELLS]) -> Result<Position<'a>> {
    let width: usize = input.number("the number of columns", 1..=30)?;
    let height: usize = input.number("the number of rows", 1..=30)?;
    let steps = |at: usize, size: usize| at.min((size + 1).saturating_sub(at)) as u16;
    *to_edge = std::array::from_fn(|cell| steps(cell / 32, height).min(steps(cell % 32, width)));
    let (heights, rows, columns) = ([0; CELLS], [0; 32], [0; 32]);
    let mut start =
        Position { to_edge, end: 32 * (height + 1), pusher: NOWHERE, heights, rows, columns };
    for row in 1..=height {
        for (&mark, column) in input.row(width, ".abcdefghijklmnopqrstuvwxyz")?.iter().zip(1..) {
            start.set(32 * row + column, mark.saturating_sub(b'a' - 1).into());
        }
    }
    Ok(start)
}

/// One step of a DFS that can pause. `untried` has a list of pushes for each depth. The step looks at
/// the game made of the last push of each list, and gives it if it clears the board.
fn try_next_game(start: &Position, untried: &mut Vec<Vec<Push>>) -> Option<Vec<Push>> {
    let (mut position, mut next) = (start.clone(), Vec::new());
    let game = untried.iter().filter_map(|pushes| pushes.last().copied());
    game.clone().for_each(|push| position.push(push));
    if position.rows == [0; 32] {
        return Some(game.collect());
    }
    position.add_legal_pushes(&mut next);
    untried.push(next);
    while untried.last().is_some_and(Vec::is_empty) {
        untried.pop();
        untried.last_mut().map(Vec::pop);
    }
    None
}

fn solve(start: &Position) -> Option<Vec<Push>> {
    let (mut repair, mut untried) =
        (Repair { start, prices: [[0; 2]; CELLS], seed: 1 }, Vec::new());
    let mut width = 4;
    loop {
        // The beam alone solves most boards, so the other two get their time in later rounds.
        let trials = MOST_TRIALS.min(1 + width * width * width / 512);
        for _ in 0..=trials / 8 {
            let game = try_next_game(start, &mut untried);
            if game.is_some() || untried.is_empty() {
                return game;
            }
        }
        // Piles that needed jumps weigh more, so the beam takes them early.
        let extra = repair.prices.map(|[to, from]| 2 * (to + from));
        let weights = Weights::new(extra, |bound| repair.random_below(bound) as i32);
        if let Some(game) = repair.search(beam::beam_search(start, &weights, width), trials) {
            return Some(game);
        }
        width = WIDEST.min(width + width / 2);
    }
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        let game = solve(&parse(input, &mut [0; CELLS])?);
        let game = game.ok_or_else(|| input.error("a board that can be cleared", "no way"))?;
        // On an empty board, start in the corner.
        let from = game.first().map_or(33, |push| push.beyond(-2));
        let letters: Vec<u8> = game.iter().map(|push| b"URDL"[push.way]).collect();
        output.line(from / 32 - 1).line(from % 32 - 1).line(letters);
        Ok(())
    });
}

#[cfg(test)]
#[path = "../search_test.rs"]
mod search_test;
