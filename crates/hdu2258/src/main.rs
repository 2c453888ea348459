//! HDU 2258: Continuous Same Game (1)
//!
//! Removing a group of k joined blocks of one colour, at least two, scores k(k - 1); blocks then
//! fall and empty columns close up. Print the score of the player who always takes the largest
//! group, and of several the one that owns the first block in reading order.
//!
//! State: the board as bitboards: a bitmask for each column and each of a colour's three bits.
//! Two more for each column say which blocks match the block above, and the block to the right.
//!
//! ```text
//! level             3 2 1 0     bit 0 is the bottom of the column
//! colour            . 5 2 2
//! colour's bit 0    0 1 0 0
//! colour's bit 1    0 0 1 1
//! colour's bit 2    0 1 0 0
//! matches above     0 0 0 1
//! ```
//!
//! Exact: a simulation, move by move. [`LargePile`] recognises groups of up to four blocks by
//! counting matches in all columns at once, and flood-fills only the larger ones.
//!
//! Cost: at most 200 moves, each a few passes over 24 words. Capacity: 24 x 24 blocks, 7 colours.

use gridkit::io::{run, Cases, Input, Result};
use gridkit::puzzles::tiles::LargePile;

fn parse(input: &mut Input) -> Result<LargePile> {
    let height = input.number("the number of rows", 1..=LargePile::MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=LargePile::MAX_SIDE)?;
    LargePile::read(input, height, width)
}

fn solve(mut board: LargePile) -> u32 {
    let mut score = 0;
    while let Some(group) = board.largest_group() {
        score += group.size() * (group.size() - 1);
        board.remove(&group);
    }
    score
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        output.line(solve(parse(input)?));
        Ok(())
    });
}
