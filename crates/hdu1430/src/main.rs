//! HDU 1430: Magic Board
//!
//! Three moves `A`, `B` and `C` rearrange a board of eight tiles. Print the shortest sequence that
//! turns one board into another, and of those the first in the alphabet.
//!
//! State: the Cantor rank of a board. Moves act on places, not on tiles, so naming each tile after
//! its place in the start makes every case start from the same board.
//!
//! Exact: one breadth-first search serves all cases. It takes each layer in alphabetical order and
//! tries `A`, `B`, `C` in turn, so the first sequence to reach a board is the one wanted.
//!
//! Cost: 8! = 40,320 boards once, then one look-up a case.

use gridkit::io::{run, Cases, Input, Output, Result};
use gridkit::pack::Dense;
use gridkit::permutation::{factorial, rank, Permutation};
use gridkit::search::{Bfs, Steps};
use gridkit::store::DenseSet;

const BOARD_COUNT: usize = factorial(8) as usize;
const MOVES: [Permutation<8>; 3] = [
    Permutation::from_sources([7, 6, 5, 4, 3, 2, 1, 0]),
    Permutation::from_sources([3, 0, 1, 2, 5, 6, 7, 4]),
    Permutation::from_sources([0, 6, 1, 3, 4, 2, 5, 7]),
];

/// The tiles 0 to 7, clockwise from the top left.
type Board = [u8; 8];

/// Two bits a move, 1 for `A` to 3 for `C`, with the last move lowest. None has more than 22.
#[derive(Clone, Copy, Default)]
struct Sequence(u64);

impl Sequence {
    fn then(self, move_index: usize) -> Self {
        Sequence(self.0 << 2 | (move_index as u64 + 1))
    }

    fn print(self, output: &mut Output) {
        let mut letters = [0; 32];
        let length = (65 - self.0.leading_zeros() as usize) / 2;
        for (age, letter) in letters[..length].iter_mut().rev().enumerate() {
            *letter = b'A' - 1 + (self.0 >> (2 * age) & 3) as u8;
        }
        output.line(&letters[..length]);
    }
}

#[derive(Clone, Copy)]
struct Reached {
    board: Board,
    by: Sequence,
}

impl Dense for Reached {
    fn index(self) -> usize {
        rank(self.board) as usize
    }
}

fn parse(input: &mut Input) -> Result<Board> {
    input.token("the digits 1 to 8 in some order", |token| {
        let board = Board::try_from(token).ok()?.map(|digit| digit.wrapping_sub(b'1'));
        let tiles = board.iter().fold(0u32, |tiles, &tile| tiles | 1 << tile.min(8));
        (tiles == 0xff).then_some(board)
    })
}

/// For each board's rank, the best way to it from the sorted board.
fn best_sequences() -> Vec<Sequence> {
    let sorted = Reached { board: [0, 1, 2, 3, 4, 5, 6, 7], by: Sequence::default() };
    let mut sequences = vec![Sequence::default(); BOARD_COUNT];
    Bfs::new(DenseSet::new(BOARD_COUNT)).explore([sorted], |reached, next| {
        sequences[reached.index()] = reached.by;
        for (index, shuffle) in MOVES.into_iter().enumerate() {
            next.push(Reached { board: shuffle.apply(reached.board), by: reached.by.then(index) });
        }
    });
    sequences
}

fn solve(start: Board, target: Board, sequences: &[Sequence]) -> Sequence {
    let mut place_in_start = [0; 8];
    for (place, tile) in (0..).zip(start) {
        place_in_start[usize::from(tile)] = place;
    }
    sequences[rank(target.map(|tile| place_in_start[usize::from(tile)])) as usize]
}

fn main() {
    let sequences = best_sequences();
    run(Cases::UntilEnd, |input, output| {
        solve(parse(input)?, parse(input)?, &sequences).print(output);
        Ok(())
    });
}
