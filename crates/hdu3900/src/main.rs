//! HDU 3900: Unblock Me
//!
//! Rush Hour on a 6 x 6 board: a step slides one block any distance along its own line. Print the
//! fewest steps that take the red block out through the east end of the third row.
//!
//! State: the joints of the blocks in each row and column. The red block needs no mark: it is the
//! last one along its row.
//!
//! Exact: breadth-first search until the red block's way is clear. Two slides that cross no common
//! square can be exchanged, so they are tried only in the order of their lines, rows first. Of the
//! slides that end a shortest way to a board, the one in the last line is never skipped: the slide
//! before it would be in a later line, and could end such a way too.
//!
//! Cost: the boards nearer than the answer, usually thousands, with about three slides tried on each.

mod line;

use std::hash::{Hash, Hasher};

use gridkit::bitboard::{Bitboard, Square};
use gridkit::grid::Direction::{East, West};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::ones;
use gridkit::search::{Bfs, Steps};
use gridkit::store::HashedSet;

use line::{Slides, SIDE};

const EXIT_ROW: usize = 2;
const ROWS: usize = 0;
const COLUMNS: usize = 1;
const ALL_LINES: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct Board {
    /// For the rows, and for the columns as if they were rows.
    joints: [Bitboard; 2],
    /// The rows and the columns in which the next slide may be, a bit for each.
    lines: [u8; 2],
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.joints == other.joints
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.joints.iter().for_each(|joints| joints.hash(hasher));
    }
}

fn parse_square(input: &mut Input) -> Result<Square> {
    let column = input.number("a column", 0..=SIDE - 1)?;
    Ok(Square::new(input.number("a row", 0..=SIDE - 1)?, column))
}

fn parse(input: &mut Input) -> Result<Board> {
    let count = input.number("the number of blocks", 1..=SIDE * SIDE / 2)?;
    let mut board = Board { joints: [Bitboard::EMPTY; 2], lines: [ALL_LINES; 2] };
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
        for (joints, block) in board.joints.iter_mut().zip([block, block.transposed()]) {
            *joints |= block & block.shift(West);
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
    fn covered(&self, axis: usize) -> Bitboard {
        self.joints[axis] | self.joints[axis].shift(East)
    }

    fn is_way_clear(&self) -> bool {
        self.covered(COLUMNS).transposed().row(EXIT_ROW) < self.covered(ROWS).row(EXIT_ROW)
    }

    #[inline(always)]
    fn slides(&self, axis: usize, slides: &Slides, next: &mut impl Steps<Board>) {
        let (own, obstacles) = (self.covered(axis), self.covered(1 - axis).transposed());
        let free = Bitboard::rectangle(SIDE, SIDE) - own - obstacles;
        let with_room = ((own.shift(East) | own.shift(West)) & free).rows();
        for line in ones(self.lines[axis] & with_room) {
            let before = self.joints[axis].row(line);
            // A block never slides twice running.
            let later = ALL_LINES << line << u8::from(line::has_one_block(before));
            for after in ones(slides.of(before, obstacles.row(line))).map(|after| after as u8) {
                let mut board = *self;
                board.joints[axis].0 ^= u64::from(before ^ after) << (8 * line);
                board.lines = match axis {
                    ROWS => [later, ALL_LINES],
                    _ => [line::wake(before, after), later],
                };
                next.push(board);
            }
        }
    }
}

fn solve(start: Board, slides: &Slides, bfs: &mut Bfs<Board, HashedSet<Board>>) -> Option<u32> {
    let steps = bfs.distance(
        [start],
        |board, next| {
            board.slides(ROWS, slides, next);
            board.slides(COLUMNS, slides, next);
        },
        |board| board.is_way_clear(),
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
