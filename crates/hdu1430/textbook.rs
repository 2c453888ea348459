//! HDU 1430: Magic Board
//!
//! One BFS into an array of Cantor ranks serves all cases. README.md has the lesson.
//!
//! State: the order of the eight tiles. A move acts on places, whatever tiles stand there. So the
//! tiles of each case can be renamed to make its start the sorted board.

use std::collections::VecDeque;

use gridkit::prelude::*;

const BOARD_COUNT: usize = 40_320;
const SORTED: Board = [0, 1, 2, 3, 4, 5, 6, 7];
/// For each of the moves `A`, `B` and `C`, the place that each new tile comes from.
const MOVES: [[usize; 8]; 3] =
    [[7, 6, 5, 4, 3, 2, 1, 0], [3, 0, 1, 2, 5, 6, 7, 4], [0, 6, 1, 3, 4, 2, 5, 7]];

/// The tiles 0 to 7, clockwise from the top left.
type Board = [usize; 8];

fn parse(input: &mut Input) -> Result<Board> {
    let row = input.row(8, "12345678")?;
    let board: Board = std::array::from_fn(|place| usize::from(row[place] - b'1'));
    let has_all = SORTED.iter().all(|tile| board.contains(tile));
    input.require(has_all, "the digits 1 to 8 in some order", "a digit twice")?;
    Ok(board)
}

/// The Cantor rank: how many boards come before this one in dictionary order.
fn rank(board: Board) -> usize {
    const FACTORIAL: [usize; 8] = [1, 1, 2, 6, 24, 120, 720, 5040];
    let mut rank = 0;
    for place in 0..8 {
        // Each smaller tile could stand here instead, with the other 7 - place in any order.
        let smaller = board[place + 1..].iter().filter(|&&tile| tile < board[place]).count();
        rank += smaller * FACTORIAL[7 - place];
    }
    rank
}

/// For each rank, the letters that lead from the sorted board to that board.
fn best_sequences() -> Vec<Option<String>> {
    // A board is visited once it has a sequence.
    let mut sequences = vec![None; BOARD_COUNT];
    sequences[rank(SORTED)] = Some(String::new());
    let mut queue = VecDeque::from([SORTED]);
    while let Some(board) = queue.pop_front() {
        let so_far = sequences[rank(board)].clone().unwrap_or_default();
        // Alphabetical order, so that the first sequence to reach a board is the one to print.
        for (letter, sources) in ["A", "B", "C"].into_iter().zip(MOVES) {
            let next = sources.map(|place| board[place]);
            let sequence = &mut sequences[rank(next)];
            if sequence.is_none() {
                *sequence = Some(so_far.clone() + letter);
                queue.push_back(next);
            }
        }
    }
    sequences
}

fn main() {
    let sequences = best_sequences();
    run(Cases::UntilEnd, |input, output| {
        let (start, target) = (parse(input)?, parse(input)?);
        // Name each tile after its place in the start.
        let mut new_name = [0; 8];
        for place in 0..8 {
            new_name[start[place]] = place;
        }
        let renamed = target.map(|tile| new_name[tile]);
        output.line(sequences[rank(renamed)].as_ref().expect("the moves reach every board"));
        Ok(())
    });
}
