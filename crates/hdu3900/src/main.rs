//! HDU 3900: Unblock Me
//!
//! Rush Hour on a 6 x 6 board: a step slides one block any distance along its own line. Print the
//! fewest steps that take the red block out through the east end of the third row.
//!
//! State: two bitboards, with a byte for each row and for each column. A bit is a joint: it is set
//! if a square and the next belong to one block. The red block needs no mark: it is the last one
//! along its row.
//!
//! ```text
//! square, bit   0 1 2 3 4 5
//! blocks        a a . b b b
//! joints        1 0 0 1 1 0
//! ```
//!
//! Exact: BFS until the red block's way is clear. Pruning: two slides that cross no common square
//! commute, so they are tried only in the order of their lines, rows first. Of the slides that end
//! a shortest path to a board, the one in the last line is never pruned: the slide before it would
//! be in a later line, and could end such a path too.
//!
//! Cost: the boards nearer than the answer, usually thousands, with about three slides tried on each.

mod line;

use gridkit::bitboard::{Bitboard, Square};
use gridkit::grid::Direction::{East, West};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::ones;
use gridkit::search::{Bfs, Steps};
use gridkit::store::{HashedSet, WithData};

use line::{Slides, SIDE};

const EXIT_ROW: usize = 2;
const ROWS: usize = 0;
const COLUMNS: usize = 1;
const ALL_LINES: u8 = u8::MAX;

/// The joints of the rows, and of the columns as if they were rows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Board(Bitboard, Bitboard);

/// A board, with bitmasks of the rows and of the columns in which the next slide may be.
type State = WithData<Board, [u8; 2]>;

fn parse_square(input: &mut Input) -> Result<Square> {
    let column = input.number("a column", 0..=SIDE - 1)?;
    Ok(Square::new(input.number("a row", 0..=SIDE - 1)?, column))
}

fn parse(input: &mut Input) -> Result<Board> {
    let count = input.number("the number of blocks", 1..=SIDE * SIDE / 2)?;
    let mut board = Board(Bitboard::EMPTY, Bitboard::EMPTY);
    let (mut filled, mut last_in_exit_row) = (Bitboard::EMPTY, None);
    for index in 0..count {
        input.number("the block's index", index..=index)?;
        let (first, last) = (parse_square(input)?, parse_square(input)?);
        let height = (last.row() + 1).saturating_sub(first.row());
        let width = (last.column() + 1).saturating_sub(first.column());
        let is_bar = height.min(width) == 1 && height.max(width) > 1;
        input.require(is_bar, "a bar from its top left to its bottom right", "another shape")?;
        let block = Bitboard(Bitboard::rectangle(height, width).0 * first.alone().0);
        input.require(!block.meets(filled), "a block on free squares", "an overlap")?;
        filled |= block;
        for (axis, block) in [(ROWS, block), (COLUMNS, block.transposed())] {
            *board.joints_mut(axis) |= block & block.shift(West);
        }
        if height == 1 && last.row() == EXIT_ROW {
            last_in_exit_row = last_in_exit_row.max(Some((last, index)));
        }
    }
    let red = input.number("the red block's index", 0..=count - 1)?;
    let faces_exit = last_in_exit_row.is_some_and(|(_, index)| index == red);
    input.require(faces_exit, "a red block that faces the exit", "another")?;
    Ok(board)
}

impl Board {
    fn joints(&self, axis: usize) -> Bitboard {
        [self.0, self.1][axis]
    }

    fn joints_mut(&mut self, axis: usize) -> &mut Bitboard {
        match axis {
            ROWS => &mut self.0,
            _ => &mut self.1,
        }
    }

    fn covered(&self, axis: usize) -> Bitboard {
        self.joints(axis) | self.joints(axis).shift(East)
    }

    fn is_way_clear(&self) -> bool {
        self.covered(COLUMNS).transposed().row(EXIT_ROW) < self.covered(ROWS).row(EXIT_ROW)
    }

    #[inline(always)]
    fn slides(&self, axis: usize, lines: u8, slides: &Slides, next: &mut impl Steps<State>) {
        let (own, obstacles) = (self.covered(axis), self.covered(1 - axis).transposed());
        let free = Bitboard::rectangle(SIDE, SIDE) - own - obstacles;
        let with_room = ((own.shift(East) | own.shift(West)) & free).rows();
        for line in ones(lines & with_room) {
            let before = self.joints(axis).row(line);
            // A block never slides twice in a row.
            let later = ALL_LINES << line << u8::from(line::has_one_block(before));
            for after in ones(slides.of(before, obstacles.row(line))).map(|after| after as u8) {
                let mut board = *self;
                board.joints_mut(axis).0 ^= u64::from(before ^ after) << (8 * line);
                let lines = match axis {
                    ROWS => [later, ALL_LINES],
                    _ => [line::swept(before, after), later],
                };
                next.push(State { key: board, data: lines });
            }
        }
    }
}

fn solve(start: Board, slides: &Slides, bfs: &mut Bfs<State, HashedSet<State>>) -> Option<u32> {
    let steps = bfs.distance(
        [State { key: start, data: [ALL_LINES; 2] }],
        |State { key: board, data: lines }, next| {
            board.slides(ROWS, lines[ROWS], slides, next);
            board.slides(COLUMNS, lines[COLUMNS], slides, next);
        },
        |state| state.key.is_way_clear(),
    );
    steps.map(|steps| steps + 1)
}

fn main() {
    let (slides, mut bfs) = (Slides::new(), Bfs::new(HashedSet::new(0)));
    run(Cases::UntilEnd, |input, output| {
        let steps = solve(parse(input)?, &slides, &mut bfs);
        output.line(steps.ok_or_else(|| input.error("a board with a solution", "none"))?);
        Ok(())
    });
}
