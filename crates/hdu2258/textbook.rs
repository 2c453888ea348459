//! HDU 2258: Continuous Same Game (1)
//!
//! A simulation that finds its groups by flood fill. README.md has the lesson.
//!
//! State: the board. The strategy fixes every move, so there is only one game to play.

use gridkit::prelude::*;

const MAX_SIDE: usize = 24;
const EMPTY: u8 = b'.';

fn parse(input: &mut Input) -> Result<Grid<u8>> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    // The border is empty, so no step needs a bounds test.
    Grid::read(input, height, width, "1234567", EMPTY)
}

/// Flood fill: erases the group of the block at `start`, and gives its size.
fn erase_group(board: &mut Grid<u8>, start: Cell, stack: &mut Vec<Cell>) -> u32 {
    let (colour, mut size) = (board[start], 0);
    board[start] = EMPTY;
    stack.push(start);
    while let Some(at) = stack.pop() {
        size += 1;
        for next in board.neighbours(at) {
            // Erasing a block as it enters the stack keeps it from entering twice.
            if board[next] == colour {
                board[next] = EMPTY;
                stack.push(next);
            }
        }
    }
    size
}

/// A block of the group that the strategy takes, if there is a move.
fn choose(board: &Grid<u8>, stack: &mut Vec<Cell>) -> Option<Cell> {
    let mut unvisited = board.clone();
    let (mut choice, mut largest) = (None, 1);
    for at in board.cells() {
        if unvisited[at] != EMPTY {
            let size = erase_group(&mut unvisited, at, stack);
            // The cells come in reading order, so a tie must keep the earlier group.
            if size > largest {
                (choice, largest) = (Some(at), size);
            }
        }
    }
    choice
}

/// The board after the blocks have fallen and the empty columns have closed up.
fn settle(board: &Grid<u8>) -> Grid<u8> {
    let mut settled = Grid::new(board.height(), board.width(), EMPTY, EMPTY);
    let (bottom, mut new_column) = (board.height() as i32 - 1, 0);
    for column in 0..board.width() as i32 {
        let mut new_row = bottom;
        for row in (0..bottom + 1).rev() {
            let block = board[Point::new(row, column)];
            if block != EMPTY {
                settled[Point::new(new_row, new_column)] = block;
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

fn main() {
    run(Cases::UntilEnd, |input, output| {
        // One stack serves all the flood fills, since there are thousands in a game.
        let (mut board, mut stack, mut score) = (parse(input)?, Vec::new(), 0);
        while let Some(at) = choose(&board, &mut stack) {
            let size = erase_group(&mut board, at, &mut stack);
            score += size * (size - 1);
            board = settle(&board);
        }
        output.line(score);
        Ok(())
    });
}
