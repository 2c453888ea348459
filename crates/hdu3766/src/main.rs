//! HDU 3766: Knight's Trip
//!
//! Print the fewest moves that take a knight from (0, 0) to (x, y) on a board without edges.
//!
//! State: none. By symmetry only the longer and the shorter distance along the axes matter.
//!
//! Exact: a move covers at most 2 of the longer distance and at most 3 of their sum, and changes
//! the colour of the square. So the answer is at least the smallest count that meets all three
//! conditions. Far from the origin some move always lowers that count by one, so by induction it is
//! the answer wherever it is right near the origin, where only (1, 0) and (2, 2) need two more.
//!
//! Cost: constant for each case. Capacity: coordinates up to 10^18 in size.

use gridkit::io::{run, Cases, Input, Result};

const FARTHEST: i64 = 1_000_000_000_000_000_000;

struct Trip {
    longer: u64,
    shorter: u64,
}

fn parse(input: &mut Input) -> Result<Trip> {
    let x = input.number("x", -FARTHEST..=FARTHEST)?.unsigned_abs();
    let y = input.number("y", -FARTHEST..=FARTHEST)?.unsigned_abs();
    Ok(Trip { longer: x.max(y), shorter: x.min(y) })
}

fn solve(Trip { longer, shorter }: Trip) -> u64 {
    let sum = longer + shorter;
    let far_enough = ((longer + 1) / 2).max((sum + 2) / 3);
    let right_colour = far_enough + (far_enough + sum) % 2;
    match (longer, shorter) {
        (1, 0) | (2, 2) => right_colour + 2,
        _ => right_colour,
    }
}

fn main() {
    run(Cases::Until("END"), |input, output| {
        output.line(solve(parse(input)?));
        Ok(())
    });
}
