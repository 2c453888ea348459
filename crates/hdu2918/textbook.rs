//! HDU 2918: Tobo or not Tobo
//!
//! One BFS from the goal, into an array of Cantor ranks, serves all cases. README.md has the
//! lesson.
//!
//! State: the order of the nine tiles. There are 9! = 362,880 of them. The textbook solver of
//! HDU 1430 shows how `rank` works.

use std::collections::VecDeque;

use gridkit::permutation::{is_permutation, rank};
use gridkit::prelude::*;

const BOARD_COUNT: usize = 362_880;
const GOAL: Board = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/// The cells of each dial, clockwise.
const DIALS: [[usize; 4]; 4] = [[0, 1, 4, 3], [1, 2, 5, 4], [3, 4, 7, 6], [4, 5, 8, 7]];
const NOT_VISITED: u8 = u8::MAX;

/// The tiles 0 to 8, row by row.
type Board = [u8; 9];

struct Case {
    limit: u8,
    board: Board,
}

fn parse(input: &mut Input) -> Result<Case> {
    input.token("a digit, and then the digits 1 to 9 in some order", |word| {
        if word.len() != 10 || !word[0].is_ascii_digit() {
            return None;
        }
        let board: Board = std::array::from_fn(|cell| word[1 + cell].wrapping_sub(b'1'));
        is_permutation(board).then_some(Case { limit: word[0] - b'0', board })
    })
}

/// The board after a dial has made this many quarter turns clockwise.
fn turned(board: Board, dial: [usize; 4], quarters: usize) -> Board {
    let mut next = board;
    for place in 0..4 {
        next[dial[(place + quarters) % 4]] = board[dial[place]];
    }
    next
}

/// For each rank, the distance of that board. Every turn can be undone, so the distance from the
/// goal is also the distance to it.
fn distances_from_goal() -> Vec<u8> {
    let mut distance = vec![NOT_VISITED; BOARD_COUNT];
    distance[rank(GOAL) as usize] = 0;
    let mut queue = VecDeque::from([GOAL]);
    while let Some(board) = queue.pop_front() {
        let turns = distance[rank(board) as usize];
        for dial in DIALS {
            // Three quarters clockwise is one quarter anticlockwise.
            for next in [turned(board, dial, 1), turned(board, dial, 3)] {
                let index = rank(next) as usize;
                if distance[index] == NOT_VISITED {
                    distance[index] = turns + 1;
                    queue.push_back(next);
                }
            }
        }
    }
    distance
}

fn main() {
    let distance = distances_from_goal();
    run(Cases::Until("0000000000"), |input, output| {
        let case = parse(input)?;
        let turns = distance[rank(case.board) as usize];
        output.case_number().put(". ").line_or((turns <= case.limit).then_some(turns), "-1");
        Ok(())
    });
}
