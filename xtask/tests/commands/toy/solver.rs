//! Double & add
//!
//! Print the fewest moves that turn 1 into n, where a move adds one or doubles.
//!
//! State: the number. Exact: both moves increase it, so a number above n leads nowhere.
//!
//! Cost: n states for each case. Capacity: n up to 1000.

use gridkit::io::{run, Cases};
use gridkit::search::{Bfs, Steps};
use gridkit::store::DenseSet;

const LARGEST: u32 = 1000;

fn solve(target: u32, bfs: &mut Bfs<u32, DenseSet>) -> Option<u32> {
    bfs.distance(
        [1],
        |number, next| {
            next.push_if(number < target, number + 1);
            next.push_if(2 * number <= target, 2 * number);
        },
        |number| number == target,
    )
}

fn main() {
    let mut bfs = Bfs::new(DenseSet::new(2 * LARGEST as usize + 1));
    run(Cases::UntilEnd, |input, output| {
        output.line_or(solve(input.number("n", 0..=LARGEST)?, &mut bfs), "-1");
        Ok(())
    });
}
