//! HDU 1667: The Rotation Game
//!
//! Moves `A` to `H` pull the four lines of a `#` of 24 cells, which hold the symbols 1, 2 and 3.
//! Print the shortest sequence that leaves one symbol in the eight middle cells, of those the first
//! in the alphabet, and then that symbol.
//!
//! State: for each symbol, a bitmask of its eight cells. A finished symbol has these bits set:
//!
//! ```text
//! bit  23 .. 18 | 17 16 15 | 14 13 | 12 11 | 10 9 | 8 7 6 | 5 .. 0
//!       0 ..  0 |  1  1  1 |  0  0 |  1  1 |  0 0 | 1 1 1 | 0 .. 0
//! ```
//!
//! Exact: IDA* that tries the moves in alphabetical order. The heuristic is a pattern database: a
//! BFS from the goal gives the distance of one symbol's bitmask. A symbol moves independently of the
//! others, so one table serves all three, and the least of the three distances is admissible.
//! To rotate or mirror a bitmask keeps its distance, so the table has only the least of its images.
//! Pruning: a move never undoes the one before, nor follows a later letter on the parallel line,
//! since those two moves commute and the other order is first in the alphabet.
//!
//! Cost: a table of some 6,000 sets within 7 moves, then about 6^(d - 7) boards for a case of d
//! moves, where d is at most 14. Capacity: any number of cases.

use std::array::from_fn;

use gridkit::io::{run, Cases, Input, Result};
use gridkit::search::{GoalTable, IdaStar, Steps, WeightedSteps};
use gridkit::store::{HashedTable, NoStore};

const CELL_COUNT: usize = 24;
const MOVE_COUNT: usize = 8;
/// For each move, its cells from the end that is pulled.
const LINES: [[usize; 7]; MOVE_COUNT] = [
    [0, 2, 6, 11, 15, 20, 22],
    [1, 3, 8, 12, 17, 21, 23],
    [10, 9, 8, 7, 6, 5, 4],
    [19, 18, 17, 16, 15, 14, 13],
    [23, 21, 17, 12, 8, 3, 1],
    [22, 20, 15, 11, 6, 2, 0],
    [13, 14, 15, 16, 17, 18, 19],
    [4, 5, 6, 7, 8, 9, 10],
];
/// For each move, the letters that need not follow it.
const NEEDLESS_AFTER: [&[u8]; MOVE_COUNT] =
    [b"F", b"AE", b"H", b"CG", b"AB", b"ABE", b"CD", b"CDG"];
const MIDDLE: Cells = 0b111 << 6 | 0b11 << 11 | 0b111 << 15;
const RADIUS: u32 = 7;
const TABLE_SIZE: usize = 7000;

/// A set of cells, with bit `i` for the input's cell `i`.
type Cells = u32;

#[derive(Clone, Copy)]
struct Board {
    symbols: [Cells; 3],
    last_move: Option<u8>,
}

fn parse(input: &mut Input) -> Result<Board> {
    let mut symbols: [Cells; 3] = [0; 3];
    for cell in 0..CELL_COUNT {
        symbols[input.number("a symbol", 1..=3usize)? - 1] |= 1 << cell;
    }
    let is_fair = symbols.iter().all(|cells| cells.count_ones() == 8);
    input.require(is_fair, "eight of each symbol", "more of one")?;
    Ok(Board { symbols, last_move: None })
}

/// Eight permutations of the cells. For each byte of a set and each value of it, where they take it.
struct Permutations(Vec<[[Cells; 8]; 256]>);

impl Permutations {
    fn new(target: impl Fn(usize, usize) -> usize) -> Self {
        let mut bytes = vec![[[0; 8]; 256]; CELL_COUNT / 8];
        for cell in 0..CELL_COUNT {
            let moved: [Cells; 8] = from_fn(|which| 1 << target(which, cell));
            let (values, bit) = (&mut bytes[cell / 8], 1 << (cell % 8));
            for lower in 0..bit {
                values[bit + lower] = from_fn(|which| values[lower][which] | moved[which]);
            }
        }
        Permutations(bytes)
    }

    fn of(&self, cells: Cells) -> [Cells; 8] {
        let part = |byte: usize| &self.0[byte][usize::from(cells.to_le_bytes()[byte])];
        from_fn(|which| part(0)[which] | part(1)[which] | part(2)[which])
    }

    /// The least image of a set. Under the symmetries, it stands for all that look alike.
    fn least(&self, cells: Cells) -> Cells {
        self.of(cells).into_iter().fold(Cells::MAX, Cells::min)
    }
}

fn pulled(pull: usize, cell: usize) -> usize {
    LINES[pull].iter().position(|&on| on == cell).map_or(cell, |place| LINES[pull][(place + 6) % 7])
}

/// The letters go round the board. An even symmetry rotates them, and an odd one mirrors them.
fn image(symmetry: usize, cell: usize) -> usize {
    let at = LINES.iter().flatten().position(|&on| on == cell).unwrap_or(0);
    let line = if symmetry % 2 == 0 { symmetry + at / 7 } else { symmetry + 8 - at / 7 };
    LINES[line % 8][at % 7]
}

struct Solver {
    pulls: Permutations,
    symmetries: Permutations,
    table: GoalTable<HashedTable<Cells>>,
}

impl Solver {
    fn new() -> Self {
        let (pulls, symmetries) = (Permutations::new(pulled), Permutations::new(image));
        let table =
            GoalTable::new(HashedTable::new(TABLE_SIZE), RADIUS, [MIDDLE], |cells, before| {
                pulls.of(cells).into_iter().for_each(|pulled| before.push(symmetries.least(pulled)))
            });
        Solver { pulls, symmetries, table }
    }

    fn moves(&self, board: Board, next: &mut impl WeightedSteps<Board>) {
        let needless = board.last_move.map_or(&[][..], |last| NEEDLESS_AFTER[usize::from(last)]);
        let [ones, twos, threes] = board.symbols.map(|cells| self.pulls.of(cells));
        for pull in 0..MOVE_COUNT {
            if needless.iter().all(|&letter| letter != b'A' + pull as u8) {
                let symbols = [ones[pull], twos[pull], threes[pull]];
                next.push(Board { symbols, last_move: Some(pull as u8) }, 1);
            }
        }
    }

    /// Any symbol may finish, so only the least of the three bounds is safe.
    fn heuristic(&self, symbols: [Cells; 3]) -> Option<u32> {
        symbols.iter().map(|&cells| self.table.lower_bound(self.symmetries.least(cells))).min()
    }

    /// The boards from the start to the finish.
    fn solve(&self, start: Board) -> Vec<Board> {
        let path = IdaStar::new(NoStore, u32::MAX).path(
            [start],
            |board, next| self.moves(board, next),
            |board| self.heuristic(board.symbols),
            |board| board.symbols.contains(&MIDDLE),
        );
        path.map_or(Vec::new(), |path| path.states)
    }
}

fn main() {
    let solver = Solver::new();
    run(Cases::Until("0"), |input, output| {
        let boards = solver.solve(parse(input)?);
        for pull in boards.iter().filter_map(|board| board.last_move) {
            output.put(char::from(b'A' + pull));
        }
        output.line(if boards.len() == 1 { "No moves needed" } else { "" });
        let mut symbols = boards.iter().flat_map(|board| (1..).zip(board.symbols));
        output.line(symbols.find(|&(_, cells)| cells == MIDDLE).map_or(0, |(symbol, _)| symbol));
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
