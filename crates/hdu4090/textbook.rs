//! HDU 4090: GemAnd Prince
//!
//! Depth-first search with pruning by an upper bound. README.md has the lesson.
//!
//! State: the board, and the score so far. Upper bound: the sum of the squared colour counts. No
//! game scores more, because a^2 + b^2 <= (a + b)^2: a colour scores most as one group.

use gridkit::prelude::*;

const MAX_SIDE: usize = 8;
const MAX_COLOUR: u8 = 7;
const FEWEST_GEMS: u32 = 3;
const EMPTY: u8 = 0;
/// So many boards fit the memory limit. A forgotten board is only searched again.
const MOST_BOARDS: usize = 100_000;

type Board = Grid<u8>;

fn parse(input: &mut Input) -> Result<Board> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let colours = input.number("the number of colours", 1..=MAX_COLOUR)?;
    // The border is empty, so no step needs a bounds test.
    Grid::read_numbers(input, height, width, "a colour", 1..=colours, EMPTY)
}

/// Flood fill: erases the group of the gem at `start`, and gives its size.
fn erase_group(board: &mut Board, start: Point) -> u32 {
    let (colour, mut size) = (board[start], 0);
    board[start] = EMPTY;
    let mut stack = vec![start];
    while let Some(at) = stack.pop() {
        size += 1;
        for next in at.surrounding() {
            if board[next] == colour {
                board[next] = EMPTY;
                stack.push(next);
            }
        }
    }
    size
}

/// The board after the gems have fallen and the empty columns have closed up.
fn settle(board: &Board) -> Board {
    let mut settled = Grid::new(board.height(), board.width(), EMPTY, EMPTY);
    let (bottom, mut new_column) = (board.height() as i32 - 1, 0);
    for column in 0..board.width() as i32 {
        let mut new_row = bottom;
        for row in (0..bottom + 1).rev() {
            let gem = board[Point::new(row, column)];
            if gem != EMPTY {
                settled[Point::new(new_row, new_column)] = gem;
                new_row -= 1;
            }
        }
        // An empty column takes no room.
        if new_row < bottom {
            new_column += 1;
        }
    }
    settled
}

fn upper_bound(board: &Board) -> u32 {
    let mut counts = [0; MAX_COLOUR as usize + 1];
    for at in board.points() {
        counts[usize::from(board[at])] += 1;
    }
    // `counts[0]` is the empty cells. A colour with too few gems for a move scores nothing.
    counts[1..].iter().filter(|&&count| count >= FEWEST_GEMS).map(|count| count * count).sum()
}

/// Raises `best` to the best total by way of `board`. `visited` has the highest score with which
/// each board was searched.
fn search(board: &Board, score: u32, best: &mut u32, visited: &mut Memo<Board, u32>) {
    *best = score.max(*best);
    // Pruning: even the upper bound does not beat the best game so far.
    if score + upper_bound(board) <= *best {
        return;
    }
    // Pruning: an earlier visit had the same moves ahead of it, and at least as many points.
    if visited.get(board).is_some_and(|earlier| earlier >= score) {
        return;
    }
    visited.insert(board.clone(), score);
    // Groups are erased from this copy as they are found, so each is tried once.
    let mut untried = board.clone();
    for at in board.points() {
        if untried[at] != EMPTY && erase_group(&mut untried, at) >= FEWEST_GEMS {
            let mut next = board.clone();
            let size = erase_group(&mut next, at);
            search(&settle(&next), score + size * size, best, visited);
        }
    }
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        let mut best = 0;
        search(&parse(input)?, 0, &mut best, &mut Memo::capped(MOST_BOARDS));
        output.line(best);
        Ok(())
    });
}
