//! POJ 3279: Fliptile
//!
//! Try every first row of presses; each row then forces the next. README.md has the lesson.
//!
//! State: the presses in the first row. There are at most 2^15 = 32,768 ways to choose them.

use gridkit::prelude::*;

const MAX_HEIGHT: usize = 30;
/// The task allows 15. Each further column doubles the time.
const MAX_WIDTH: usize = 20;

/// 1 for a tile that is pressed, and 0 for one that is not.
type Plan = Grid<u8>;

fn parse(input: &mut Input) -> Result<Grid<u8>> {
    let height = input.number("the number of rows", 1..=MAX_HEIGHT)?;
    let width = input.number("the number of columns", 1..=MAX_WIDTH)?;
    Grid::read_numbers(input, height, width, "a tile", 0..=1, 0)
}

/// The only plan that begins with `first_row`, if it makes every tile white.
fn complete(tiles: &Grid<u8>, first_row: u32) -> Option<Plan> {
    // The border is never pressed, so no neighbour needs a bounds test.
    let mut plan = Grid::new(tiles.height(), tiles.width(), 0, 0);
    // The left column is the highest bit, so a smaller number is a smaller string.
    for (bit, press) in plan.row_mut(0).iter_mut().rev().enumerate() {
        *press = ((first_row >> bit) & 1) as u8;
    }
    for at in tiles.points() {
        let mut colour = tiles[at] ^ plan[at];
        for neighbour in at.neighbours() {
            colour ^= plan[neighbour];
        }
        // Only the press below is still undecided. The last row has none, so there the plan fails.
        if colour == 1 {
            let below = at.step(Direction::South);
            if !plan.contains(below) {
                return None;
            }
            plan[below] = 1;
        }
    }
    Some(plan)
}

fn best_plan(tiles: &Grid<u8>) -> Option<Plan> {
    let (mut best, mut fewest) = (None, usize::MAX);
    for first_row in 0..1 << tiles.width() {
        let Some(plan) = complete(tiles, first_row) else { continue };
        let presses = plan.points_of(1).count();
        // Plans come in dictionary order, so on a tie the earlier one stays.
        if presses < fewest {
            (best, fewest) = (Some(plan), presses);
        }
    }
    best
}

fn main() {
    run(Cases::Single, |input, output| {
        if let Some(plan) = best_plan(&parse(input)?) {
            for row in 0..plan.height() {
                output.spaced_line(plan.row(row));
            }
        } else {
            output.line("IMPOSSIBLE");
        }
        Ok(())
    });
}
