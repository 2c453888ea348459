//! HDU 2918: Tobo or not Tobo
//!
//! Four dials each turn a 2 x 2 block of a 3 x 3 board by a quarter, either way. Print the fewest
//! turns that put the tiles 1 to 9 in order, or -1 if that is above the case's limit.
//!
//! State: the Cantor rank of a board.
//!
//! Exact: a table holds the true distances up to 6. A board that is farther away needs 6 turns more
//! than its shortest way into the table, which is found by trying all ways of rising length. Each
//! turn is an odd permutation, so only lengths of the board's parity are tried.
//!
//! Cost: a table of 65,303 boards, then usually a dozen look-ups a case and at most 8 + 8^3.
//! Capacity: any number of cases.

use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::Dense;
use gridkit::permutation::{factorial, inversions, is_permutation, rank, Permutation};
use gridkit::search::{GoalTable, Steps};
use gridkit::store::DenseTable;

const RADIUS: u32 = 6;
const SORTED: Board = Board([0, 1, 2, 3, 4, 5, 6, 7, 8]);
const TURNS: [Permutation<9>; 8] = [
    Permutation::from_sources([3, 0, 2, 4, 1, 5, 6, 7, 8]),
    Permutation::from_sources([1, 4, 2, 0, 3, 5, 6, 7, 8]),
    Permutation::from_sources([0, 4, 1, 3, 5, 2, 6, 7, 8]),
    Permutation::from_sources([0, 2, 5, 3, 1, 4, 6, 7, 8]),
    Permutation::from_sources([0, 1, 2, 6, 3, 5, 7, 4, 8]),
    Permutation::from_sources([0, 1, 2, 4, 7, 5, 3, 6, 8]),
    Permutation::from_sources([0, 1, 2, 3, 7, 4, 6, 8, 5]),
    Permutation::from_sources([0, 1, 2, 3, 5, 8, 6, 4, 7]),
];

type Table = GoalTable<DenseTable<u8>>;

/// The tiles 0 to 8, row by row.
#[derive(Clone, Copy)]
struct Board([u8; 9]);

impl Dense for Board {
    fn index(self) -> usize {
        rank(self.0) as usize
    }
}

struct Task {
    limit: u32,
    board: Board,
}

fn parse(input: &mut Input) -> Result<Task> {
    input.token("a digit, and then the digits 1 to 9 in some order", |token| {
        let [limit, tiles @ ..] = <[u8; 10]>::try_from(token).ok()?;
        let tiles = tiles.map(|digit| digit.wrapping_sub(b'1'));
        let limit = char::from(limit).to_digit(10)?;
        is_permutation(tiles).then_some(Task { limit, board: Board(tiles) })
    })
}

/// Whether some way of exactly `turns` ends in the table.
fn reaches(table: &Table, board: Board, turns: u32) -> bool {
    TURNS.iter().map(|turn| Board(turn.apply(board.0))).any(|turned| match turns {
        1 => table.get(turned).is_some(),
        _ => reaches(table, turned, turns - 1),
    })
}

fn solve(Task { limit, board }: Task, table: &Table) -> Option<u32> {
    let least = table.estimate_with_parity(board, inversions(board.0) % 2 == 1);
    (least..=limit)
        .step_by(2)
        .find(|&turns| turns <= RADIUS || reaches(table, board, turns - RADIUS))
}

fn main() {
    let store = DenseTable::new(factorial(9) as usize);
    let table = GoalTable::new(store, RADIUS, [SORTED], |board, before| {
        TURNS.iter().for_each(|turn| before.push(Board(turn.apply(board.0))))
    });
    run(Cases::Until("0000000000"), |input, output| {
        let turns = solve(parse(input)?, &table);
        output.case_number().put(". ").line_or(turns, "-1");
        Ok(())
    });
}
