//! HDU 2234: Untitled I
//!
//! IDA* with a limit of 5 moves. README.md has the lesson.
//!
//! State: the 16 values. Heuristic: the misplaced values in the worst row, or in the worst column
//! if that is less. It is admissible, because a move brings at most one new value into each line.

use gridkit::prelude::*;

const MAX_MOVES: u32 = 5;

/// The cells of a row or a column. Cells are numbered in reading order.
type Line = [usize; 4];
type Board = [u8; 16];

const ROWS: [Line; 4] = [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]];
const COLUMNS: [Line; 4] = [[0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15]];

fn parse(input: &mut Input) -> Result<Board> {
    let mut board = [0; 16];
    input.numbers("a value", 1..=4, &mut board)?;
    let is_fair = (1..=4).all(|value| board.iter().filter(|&&it| it == value).count() == 4);
    input.require(is_fair, "four of each value", "more of one")?;
    Ok(board)
}

fn moves(board: &Board, next: &mut Successors<Board>) {
    for line in ROWS.iter().chain(&COLUMNS) {
        // A shift by 3 cells is a shift by 1 cell the other way.
        for shift in [1, 3] {
            let mut after = *board;
            for place in 0..4 {
                after[line[place]] = board[line[(place + shift) % 4]];
            }
            next.push(after, 1);
        }
    }
}

/// A value is misplaced if it is not its line's commonest. This is the most that any line has.
fn most_misplaced(board: &Board, lines: &[Line; 4]) -> u32 {
    let mut most = 0;
    for line in lines {
        let (mut counts, mut commonest) = ([0; 5], 0);
        for &cell in line {
            let value = usize::from(board[cell]);
            counts[value] += 1;
            commonest = commonest.max(counts[value]);
        }
        most = most.max(4 - commonest);
    }
    most
}

/// Either rows or columns may be finished, so only the smaller bound is safe. 0 means finished.
fn heuristic(board: &Board) -> u32 {
    most_misplaced(board, &ROWS).min(most_misplaced(board, &COLUMNS))
}

fn main() {
    run(Cases::Counted, |input, output| {
        let is_finished = |board: &Board| heuristic(board) == 0;
        let path = ida_star(parse(input)?, MAX_MOVES, moves, heuristic, is_finished);
        output.line_or(path.map(|path| path.cost), "-1");
        Ok(())
    });
}
