//! HDU 2808: Islands
//!
//! Land is joined across sides and corners, and water across sides. An island's level is 0 if it
//! contains no island, and otherwise one more than the highest level that it contains. Print the
//! total area of the islands of each level.
//!
//! State: none. [`Nesting`] joins the runs of land and of water in each row into a tree of regions:
//! the sea, its islands, their lakes, and so on.
//!
//! Exact: a region comes after the one round it, so a pass from the last to the first meets each
//! island after all that it contains.
//!
//! Cost: linear in the map. Capacity: 500 x 500 cells.

use gridkit::bitboard::{Nesting, WideBoard};
use gridkit::io::{run, Cases, Input, Result};

const MAX_SIDE: usize = 500;

fn parse(input: &mut Input) -> Result<WideBoard> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let mut land = WideBoard::new(height, width);
    for row in 0..height {
        land.set_row(row, input.row(width, "x.")?, |mark| mark == b'x');
    }
    Ok(land)
}

fn solve(land: &WideBoard, nesting: &mut Nesting) -> Vec<u32> {
    nesting.survey(land);
    let areas = nesting.filled_areas();
    // For each region, the length of the longest chain of islands inside it.
    let mut levels = vec![0; areas.len()];
    for (index, region) in nesting.regions().iter().enumerate().rev() {
        let chain = levels[index] + usize::from(region.is_filled);
        levels[region.around] = chain.max(levels[region.around]);
    }
    let mut totals = vec![0; levels[0]];
    for (&level, &area) in levels.iter().zip(&areas).filter(|&(_, &area)| area > 0) {
        totals[level] += area;
    }
    totals
}

fn main() {
    let mut nesting = Nesting::default();
    run(Cases::UntilEnd, |input, output| {
        output.spaced_line(solve(&parse(input)?, &mut nesting));
        Ok(())
    });
}
