//! HDU 3295: An interesting mobile game
//!
//! A* over whole boards, which are kept in a hash set. README.md has the lesson.
//!
//! State: the board. Heuristic: the number of colours left. It is admissible, because a move
//! removes blocks of only one colour.

use gridkit::prelude::*;

const SIDE: usize = 6;
const EMPTY: Board = [[0; SIDE]; SIDE];

/// `board[column][level]`, with level 0 at the bottom. An empty cell is 0.
type Board = [[u8; SIDE]; SIDE];

fn parse(input: &mut Input) -> Result<Board> {
    let height = input.number("the number of rows", 1..=SIDE)?;
    let width = input.number("the number of columns", 1..=SIDE)?;
    let mut board = EMPTY;
    for level in (0..height).rev() {
        for column in &mut board[..width] {
            column[level] = input.number("a colour", 0..=4)?;
        }
    }
    Ok(board)
}

/// A flood fill that erases a group from `after`, the next board, and from `untried`, the blocks
/// whose groups are still to be tried.
fn remove(untried: &mut Board, after: &mut Board, column: usize, level: usize, colour: u8) {
    // One less than 0 wraps round to a huge number, so this tests all four edges.
    if column < SIDE && level < SIDE && after[column][level] == colour {
        (untried[column][level], after[column][level]) = (0, 0);
        remove(untried, after, column + 1, level, colour);
        remove(untried, after, column.wrapping_sub(1), level, colour);
        remove(untried, after, column, level + 1, colour);
        remove(untried, after, column, level.wrapping_sub(1), colour);
    }
}

/// The board after blocks have fallen and empty columns have closed up.
fn settled(board: &Board) -> Board {
    let (mut result, mut width) = (EMPTY, 0);
    for column in board {
        let mut height = 0;
        for &colour in column {
            if colour != 0 {
                result[width][height] = colour;
                height += 1;
            }
        }
        if height > 0 {
            width += 1;
        }
    }
    result
}

fn moves(board: &Board, next: &mut Successors<Board>) {
    // All blocks of a group give the same move, so each group is tried once.
    let mut untried = *board;
    for column in 0..SIDE {
        for level in 0..SIDE {
            if untried[column][level] != 0 {
                let mut after = *board;
                remove(&mut untried, &mut after, column, level, board[column][level]);
                next.push(settled(&after), 1);
            }
        }
    }
}

fn colours_left(board: &Board) -> u32 {
    (1..=4).filter(|colour| board.iter().any(|column| column.contains(colour))).count() as u32
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        let path = astar(parse(input)?, moves, colours_left, |board| *board == EMPTY);
        output.line(path.expect("every move removes a block").cost);
        Ok(())
    });
}
