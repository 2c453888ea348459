//! HDU 3766: Knight's Trip
//!
//! A closed form, read from a small BFS table. README.md has the lesson.
//!
//! ```text
//!        x = 0  1  2  3  4  5  6  7  8
//! y = 0      0 (3) 2  3  2  3  4  5  4
//! y = 1         2  1  2  3  4  3  4  5
//! y = 2           (4) 3  2  3  4  5  4
//! y = 3               2  3  4  3  4  5
//! y = 4                  4  3  4  5  4
//! ```
//!
//! State: none. By symmetry only the longer and the shorter distance along the axes matter.
//!
//! Exact: a move covers at most 2 of the longer distance and at most 3 of their sum, and changes
//! the colour of the square. So the least count that meets all three conditions is a lower bound.
//! Far from the origin some move always lowers that bound by one, so by induction it is the answer
//! wherever it is right near the origin, where only the two squares in brackets need two more.
//!
//! Cost: constant for each case. Capacity: coordinates up to 10^18 in size.

use gridkit::prelude::*;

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

fn fewest_moves(Trip { longer, shorter }: Trip) -> u64 {
    let sum = longer + shorter;
    // Both divisions round up.
    let far_enough = ((longer + 1) / 2).max((sum + 2) / 3);
    // Each move changes the colour, so the moves and the sum are both even or both odd.
    let lower_bound = far_enough + (far_enough + sum) % 2;
    match (longer, shorter) {
        (1, 0) | (2, 2) => lower_bound + 2,
        _ => lower_bound,
    }
}

fn main() {
    run(Cases::Until("END"), |input, output| {
        output.line(fewest_moves(parse(input)?));
        Ok(())
    });
}
