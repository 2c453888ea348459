//! HDU 1430: Magic Board
//!
//! Three moves `A`, `B` and `C` rearrange a board of eight tiles. Print the shortest sequence that
//! turns one board into another, and of those the first in the alphabet.
//!
//! State: the Cantor rank of a board, from a table for its rows. Moves act on places, not on tiles,
//! so naming each tile after its place in the start makes every case start from the same board.
//! The sequence that reaches a board is packed into one word. This one is `BCA`:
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
use gridkit::permutation::factorial;

/// The tiles, clockwise from the top left: an octal digit each, with the first highest. 8 is 0.
type Board = u32;

const SORTED: Board = 0o0123_4567;
const ROWS: usize = 1 << 12;

/// The boards after `A`, `B` and `C`.
fn moves(board: Board) -> [Board; 3] {
    let part = |mask: Board| board & mask;
    // Reversing the tiles is exchanging neighbours, then pairs, and then rows.
    let pairs = part(0o0707_0707) << 3 | part(0o7070_7070) >> 3;
    let rows = (pairs & 0o0077_0077) << 6 | (pairs & 0o7700_7700) >> 6;
    let shifted =
        part(0o7770_0000) >> 3 | part(0o0007_0000) << 9 | part(0o777) << 3 | part(0o7000) >> 9;
    let turned = part(0o0700_0700) >> 3 | part(0o0070_0000) >> 9 | part(0o70) << 15;
    [(rows & 0o7777) << 12 | rows >> 12, shifted, turned | part(0o7007_7007)]
}

/// What four tiles add to a Cantor rank as the top row, and as the bottom row.
fn ranks_of_row(row: usize) -> [u16; 2] {
    let tiles = [9, 6, 3, 0].map(|shift| (row >> shift & 7) as u16);
    (0..4).fold([0, 0], |[top, bottom], at| {
        let smaller = |others: &[u16]| others.iter().filter(|&&it| it < tiles[at]).count() as u16;
        let unused = tiles[at].saturating_sub(smaller(&tiles[..at]));
        let later = smaller(&tiles[at..]);
        [top + unused * factorial(7 - at) as u16, bottom + later * factorial(3 - at) as u16]
    })
}

/// Two bits a move, 1 for `A` to 3 for `C`, with the first move lowest. None has more than 22.
#[derive(Clone, Copy, PartialEq)]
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

const UNSEEN: Sequence = Sequence(u64::MAX);

#[inline(always)]
fn parse(input: &mut Input) -> Result<[usize; 8]> {
    let digits = input.row(8, "12345678")?;
    let tiles = std::array::from_fn(|place| usize::from(digits[place] % 8));
    let seen = tiles.iter().fold(0u8, |seen, tile| seen | 1 << tile);
    input.require(seen == u8::MAX, "the digits 1 to 8 in some order", "a digit twice")?;
    Ok(tiles)
}

/// For each board's rank, the best way to it from the sorted board.
fn best_sequences(rank: impl Fn(Board) -> usize) -> Vec<Sequence> {
    let mut sequences = vec![UNSEEN; factorial(8) as usize];
    let (mut queue, mut length) = (vec![SORTED; sequences.len() + 1], 1);
    sequences[0] = Sequence(0);
    for done in 0..sequences.len() {
        let so_far = sequences[rank(queue[done])];
        for (letter, moved) in (b'A'..).zip(moves(queue[done])) {
            // Whether a board is new is hard to predict, so it is written and then maybe kept.
            let known = &mut sequences[rank(moved)];
            let is_new = usize::from(*known == UNSEEN);
            (queue[length], *known) = (moved, [*known, so_far.then(letter)][is_new]);
            length += is_new;
        }
    }
    sequences
}

fn main() {
    let ranks: [_; ROWS] = std::array::from_fn(ranks_of_row);
    let rank = |board: Board| {
        usize::from(ranks[board as usize / ROWS % ROWS][0] + ranks[board as usize % ROWS][1])
    };
    let sequences = best_sequences(rank);
    run(Cases::UntilEnd, |input, output| {
        let mut names = [0; 8];
        (0..).zip(parse(input)?).for_each(|(place, tile)| names[tile % 8] = place);
        let target = parse(input)?.into_iter().fold(0, |board, tile| board << 3 | names[tile % 8]);
        sequences[rank(target)].print(output);
        Ok(())
    });
}
