//! HDU 2918: Tobo or not Tobo
//!
//! Four dials each turn a 2 x 2 block of a 3 x 3 board by a quarter, either way. Print the fewest
//! turns that put the tiles 1 to 9 in order, or -1 if that is above the case's limit.
//!
//! State: the board packed into one word. To rotate or mirror it, together with the goal, keeps its
//! distance. So the least of its eight images is its key in the distance table.
//!
//! ```text
//! bit   35 .. 32 | .. | 7 .. 4 | 3 .. 0      cells  0 1 2
//! cell      8    | .. |    1   |    0               3 4 5
//!                                                   6 7 8
//! ```
//!
//! Exact: a BFS from the goal gives a table of the distances up to 6. A board that is farther away
//! needs 6 turns more than its shortest way into the table, which iterative deepening finds. Each
//! turn is an odd permutation, so only lengths of the board's parity are tried.
//!
//! Cost: a table of some 8,000 keys, then usually a dozen look-ups a case and at most 8 + 8^3.
//! Capacity: any number of cases.

use std::array::from_fn;

use gridkit::io::{run, Cases};
use gridkit::permutation::{inversions, is_permutation};
use gridkit::search::{GoalTable, Steps};
use gridkit::store::HashedTable;

const RADIUS: u32 = 6;
const TABLE_SIZE: usize = 9000;
const SORTED: Board = Board(0x8_7654_3210);
/// The top left cell of each dial's block.
const DIALS: [u32; 4] = [0, 1, 3, 4];
/// The shifts that move a tile by one cell.
const ACROSS: u32 = 4;
const DOWN: u32 = 3 * ACROSS;

/// The tiles 0 to 8, row by row, four bits each.
#[derive(Clone, Copy)]
struct Board(u64);

/// A board without its last cell, whose tile follows from the others.
type Key = u32;

struct Task {
    limit: u32,
    tiles: [u8; 9],
}

impl Board {
    fn of(key: Key) -> Board {
        // The XOR of 0 to 8 is 8.
        let last = (0..8).fold(8, |all, cell| all ^ key >> (4 * cell)) % 16;
        Board(u64::from(key) | u64::from(last) << 32)
    }

    /// The board after each dial's turn, clockwise and back.
    fn turns(self) -> impl Iterator<Item = Board> {
        let both_ways = |dial: u32| {
            // The block has `a b` above `c d`.
            let [a, b, c, d] = [0, 1, 3, 4].map(|cell| self.0 & 15 << (4 * (dial + cell)));
            let clockwise = a << ACROSS | b << DOWN | d >> ACROSS | c >> DOWN;
            let back = a << DOWN | c << ACROSS | d >> DOWN | b >> ACROSS;
            [clockwise, back].map(|block| Board(self.0 ^ a ^ b ^ c ^ d | block))
        };
        DIALS.map(both_ways).into_iter().flatten()
    }

    /// Whether some way of exactly `turns` ends at a board that `is_near`.
    fn reaches(self, turns: u32, is_near: &impl Fn(Board) -> bool) -> bool {
        self.turns().any(|it| if turns == 1 { is_near(it) } else { it.reaches(turns - 1, is_near) })
    }
}

/// What a tile on a cell adds to each of the eight images.
fn images(cell: usize, tile: usize) -> [Key; 8] {
    let moved = |cell: usize, image: usize| {
        let [row, column] = [[cell / 3, cell % 3], [cell % 3, cell / 3]][image / 4];
        3 * [row, 2 - row][image / 2 % 2] + [column, 2 - column][image % 2]
    };
    from_fn(|image| ((moved(tile, image) as u64) << (4 * moved(cell, image))) as Key)
}

fn parse(token: &[u8]) -> Option<Task> {
    let [limit, tiles @ ..] = <[u8; 10]>::try_from(token).ok()?;
    let tiles = tiles.map(|digit| digit.wrapping_sub(b'1'));
    is_permutation(tiles).then_some(Task { limit: char::from(limit).to_digit(10)?, tiles })
}

fn main() {
    // Any four bits have an entry, which spares a bounds test.
    let parts: [[_; 16]; 9] = from_fn(|cell| from_fn(|tile| images(cell, tile % 9)));
    let key = |Board(tiles)| {
        let parts = (0..9).map(|cell| parts[cell][(tiles >> (4 * cell) & 15) as usize]);
        let images = parts.fold([0; 8], |all, part| from_fn(|image| all[image] | part[image]));
        images.into_iter().fold(Key::MAX, Key::min)
    };
    let table =
        GoalTable::new(HashedTable::new(TABLE_SIZE), RADIUS, [key(SORTED)], |it, before| {
            Board::of(it).turns().for_each(|turned| before.push(key(turned)))
        });
    run(Cases::Until("0000000000"), |input, output| {
        let what = "a digit, and then the digits 1 to 9 in some order";
        let Task { limit, tiles } = input.token(what, parse)?;
        let board = Board(tiles.iter().rfold(0, |board, &tile| board << 4 | u64::from(tile)));
        let least = table.lower_bound_with_parity(key(board), inversions(tiles) % 2 == 1);
        let is_near = |board| table.get(key(board)).is_some();
        let is_enough = |&turns: &u32| turns <= RADIUS || board.reaches(turns - RADIUS, &is_near);
        output.case_number().put(". ").line_or((least..=limit).step_by(2).find(is_enough), "-1");
        Ok(())
    });
}
