//! HDU 1430: Magic Board
//!
//! Three moves `A`, `B` and `C` rearrange a board of eight tiles. Print the shortest sequence that
//! turns one board into another, and of those the first in the alphabet.
//!
//! State: the Cantor rank of a board. Moves act on places, not on tiles, so naming each tile after
//! its place in the start makes every case start from the same board. The sequence that reaches a
//! board is packed into one word. This one is `BCA`:
//!
//! ```text
//! bit   63 .. 6 | 5 4 | 3 2 | 1 0
//!        0 .. 0 | 0 1 | 1 1 | 1 0
//! move   (none) |  A  |  C  |  B
//! ```
//!
//! Exact: one BFS serves all cases. It takes each layer in alphabetical order and tries `A`, `B`,
//! `C` in turn, so the first sequence to reach a board is the one wanted.
//!
//! Cost: 8! = 40,320 boards once, then one look-up a case. Capacity: any number of cases.

use gridkit::io::{run, Cases, Input, Output, Result};
use gridkit::pack::Dense;
use gridkit::permutation::{factorial, is_permutation, rank};
use gridkit::search::{Bfs, Steps};
use gridkit::store::DenseSet;

const BOARD_COUNT: usize = factorial(8) as usize;
/// For each place, the place from which the move brings its tile.
const A: [usize; 8] = [7, 6, 5, 4, 3, 2, 1, 0];
const B: [usize; 8] = [3, 0, 1, 2, 5, 6, 7, 4];
const C: [usize; 8] = [0, 6, 1, 3, 4, 2, 5, 7];

/// The tiles 0 to 7, clockwise from the top left.
type Board = [u8; 8];

/// Two bits a move, 1 for `A` to 3 for `C`, with the first move lowest. None has more than 22.
#[derive(Clone, Copy, Default)]
struct Sequence(u64);

impl Sequence {
    fn length(self) -> usize {
        (65 - self.0.leading_zeros() as usize) / 2
    }

    fn then(self, letter: u8) -> Self {
        Sequence(self.0 | u64::from(letter - b'A' + 1) << (2 * self.length()))
    }

    fn print(self, output: &mut Output) {
        let mut letters = [0; 24];
        for (four, moves) in letters.chunks_exact_mut(4).zip(self.0.to_le_bytes()) {
            // Each move goes to a byte of its own.
            let moves = u32::from(moves);
            let spread = (moves | moves << 6 | moves << 12 | moves << 18) & 0x0303_0303;
            four.copy_from_slice(&(spread + 0x0101_0101 * u32::from(b'A' - 1)).to_le_bytes());
        }
        output.line(&letters[..self.length()]);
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
    let digits = input.row(8, "12345678")?;
    let board = std::array::from_fn(|place| digits[place] - b'1');
    input.require(is_permutation(board), "the digits 1 to 8 in some order", "a digit twice")?;
    Ok(board)
}

/// For each board's rank, the best way to it from the sorted board.
fn best_sequences() -> Vec<Sequence> {
    let sorted = Reached { board: [0, 1, 2, 3, 4, 5, 6, 7], by: Sequence::default() };
    let mut sequences = vec![Sequence::default(); BOARD_COUNT];
    Bfs::new(DenseSet::new(BOARD_COUNT)).explore([sorted], |reached, next| {
        sequences[reached.index()] = reached.by;
        let Reached { board, by } = reached;
        next.push(Reached { board: A.map(|from| board[from]), by: by.then(b'A') });
        next.push(Reached { board: B.map(|from| board[from]), by: by.then(b'B') });
        next.push(Reached { board: C.map(|from| board[from]), by: by.then(b'C') });
    });
    sequences
}

fn solve(start: Board, target: Board, sequences: &[Sequence]) -> Sequence {
    // Four bits for each tile: its place in the start.
    let places = (0..8).zip(start).fold(0u32, |places, (place, tile)| places | place << (4 * tile));
    sequences[rank(target.map(|tile| (places >> (4 * tile) & 7) as u8)) as usize]
}

fn main() {
    let sequences = best_sequences();
    run(Cases::UntilEnd, |input, output| {
        solve(parse(input)?, parse(input)?, &sequences).print(output);
        Ok(())
    });
}
