//! HDU 1667: The Rotation Game
//!
//! IDA*, with its depth-first search and rising limit written out. README.md has the lesson.
//!
//! State: the 24 symbols. Heuristic: 8 minus the count of the commonest symbol in the centre. It is
//! admissible, because a move brings only one new symbol into the centre.

use gridkit::prelude::*;

/// For each of the moves `A` to `H`, its cells from the end that is pulled.
const LINES: [[usize; 7]; 8] = [
    [0, 2, 6, 11, 15, 20, 22],
    [1, 3, 8, 12, 17, 21, 23],
    [10, 9, 8, 7, 6, 5, 4],
    [19, 18, 17, 16, 15, 14, 13],
    [23, 21, 17, 12, 8, 3, 1],
    [22, 20, 15, 11, 6, 2, 0],
    [13, 14, 15, 16, 17, 18, 19],
    [4, 5, 6, 7, 8, 9, 10],
];
/// For each move, the one that pulls the same line the other way.
const OPPOSITE: [usize; 8] = [5, 4, 7, 6, 1, 0, 3, 2];
const CENTRE: [usize; 8] = [6, 7, 8, 11, 12, 15, 16, 17];

type Board = [u8; 24];

fn parse(input: &mut Input) -> Result<Board> {
    let mut board = [0; 24];
    input.numbers("a symbol", 1..=3, &mut board)?;
    let is_fair = (1..=3).all(|symbol| board.iter().filter(|&&it| it == symbol).count() == 8);
    input.require(is_fair, "eight of each symbol", "more of one")?;
    Ok(board)
}

fn pull(board: &mut Board, line: usize) {
    for place in 1..7 {
        board.swap(LINES[line][place - 1], LINES[line][place]);
    }
}

fn heuristic(board: &Board) -> usize {
    let mut counts = [0; 4];
    for cell in CENTRE {
        counts[usize::from(board[cell])] += 1;
    }
    8 - counts[1].max(counts[2]).max(counts[3])
}

/// Looks for a finish within `limit` moves in all. On success, `path` and `board` are left at it.
fn search(board: &mut Board, path: &mut Vec<usize>, limit: usize) -> bool {
    let at_least = heuristic(board);
    if at_least == 0 {
        return true;
    }
    if path.len() + at_least > limit {
        return false;
    }
    // Alphabetical order, so that the first path found is the one to print.
    for (line, opposite) in OPPOSITE.into_iter().enumerate() {
        // Pruning: a shortest path never undoes its last move.
        if path.last() == Some(&opposite) {
            continue;
        }
        pull(board, line);
        path.push(line);
        if search(board, path, limit) {
            return true;
        }
        path.pop();
        pull(board, opposite);
    }
    false
}

fn main() {
    run(Cases::Until("0"), |input, output| {
        let (mut board, mut path) = (parse(input)?, Vec::new());
        // Every board can be finished, so this loop ends.
        let mut limit = heuristic(&board);
        while !search(&mut board, &mut path, limit) {
            limit += 1;
        }
        let letters: Vec<u8> = path.iter().map(|&line| b'A' + line as u8).collect();
        output.line_or((!path.is_empty()).then_some(letters), "No moves needed");
        output.line(board[CENTRE[0]]);
        Ok(())
    });
}
