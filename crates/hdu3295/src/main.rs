//! HDU 3295: An interesting mobile game
//!
//! A move removes a group of joined blocks of one colour, however small; blocks then fall and
//! empty columns close up. Print the fewest moves that empty the board.
//!
//! State: the board. Nothing falls before the first move.
//!
//! Exact: IDA*. Each colour needs a move, and a second one unless it can go all at once.
//!
//! Cost: exponential. Capacity: 6 x 6 cells, 4 colours.

mod bound;

use gridkit::io::{run, Cases, Input, Result};
use gridkit::search::{IdaStar, WeightedSteps};
use gridkit::store::HashedTable;
use gridkit::tiles::SmallPile;

const MAX_SIDE: usize = 6;
const COLOURS: [u8; 4] = [1, 2, 3, 4];
const MOST_REMEMBERED: usize = 7 << 15;

fn parse(input: &mut Input) -> Result<SmallPile> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    SmallPile::read(input, height, width, 0..=4)
}

fn moves(board: SmallPile, next: &mut impl WeightedSteps<SmallPile>) {
    for colour in COLOURS {
        let mut blocks = board.of_colour(colour);
        while !blocks.is_empty() {
            let group = blocks.first().flood(blocks);
            blocks -= group;
            next.push(board.without(group), 1);
        }
    }
}

fn solve(start: SmallPile, search: &mut IdaStar<SmallPile, HashedTable<SmallPile>>) -> Option<u32> {
    search.distance(
        [start],
        |board, next| moves(board, next),
        |board| Some(bound::fewest_moves(board)),
        |board| board.tiles().is_empty(),
    )
}

fn main() {
    let mut search = IdaStar::new(HashedTable::capped(MOST_REMEMBERED), u32::MAX);
    run(Cases::UntilEnd, |input, output| {
        output.line_or(solve(parse(input)?, &mut search), "-1");
        Ok(())
    });
}
