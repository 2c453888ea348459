//! POJ 3279: Fliptile
//!
//! Pressing a tile inverts it and its four neighbours. Print the plan that makes all tiles white in
//! the fewest presses, of several the first as a string, or `IMPOSSIBLE`.
//!
//! State: the presses in the first row. A tile that is still black can then only be flipped from
//! below, so each row forces the next, and the plan works if nothing is left black in the last.
//!
//! Exact: presses commute and two cancel, so what is left black is linear in the first row, over
//! GF(2). Gaussian elimination gives one first row that works, and a basis of the null space: the
//! first rows that, added to another, leave the same tiles black. All that work differ by a vector
//! of the null space, and each is tried. A row is a bitmask, and elimination works on pairs of rows:
//!
//! ```text
//! a row    bit  N - 1 .. 0        a pair   bit  63 .. 32                   | 31 .. 0
//!       column      0 .. N - 1                  left black in the last row | the first row
//! ```
//!
//! Cost: N + 1 passes down the grid, and one for each plan. Capacity: 30 x 30 tiles.

use gridkit::io::{run, Cases, Input, Output, Result};
use gridkit::pack::ones;
use gridkit::xor::Span;

const MAX_SIDE: usize = 30;

/// The first column is the highest bit, so that rows compare as their strings do.
type Row = u32;
type Rows = [Row; MAX_SIDE];

#[derive(Clone, Copy)]
struct Floor {
    height: usize,
    width: usize,
    black: Rows,
}

struct Plan {
    presses: Rows,
    left_black: Row,
}

fn parse(input: &mut Input) -> Result<Floor> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let mut black = [0; MAX_SIDE];
    for row in &mut black[..height] {
        *row = (input.bits("a tile", width)?.reverse_bits() >> (64 - width)) as Row;
    }
    Ok(Floor { height, width, black })
}

impl Floor {
    fn plan(&self, first_row: Row) -> Plan {
        let mut presses = [0; MAX_SIDE];
        let (mut above, mut row) = (0, first_row);
        for (pressed, black) in presses.iter_mut().zip(&self.black[..self.height]) {
            *pressed = row;
            let still_black = black ^ above ^ row ^ row << 1 ^ row >> 1;
            (above, row) = (row, still_black & ((1 << self.width) - 1));
        }
        Plan { presses, left_black: row }
    }

    /// The first row, with what it leaves black in the bits above, where elimination begins.
    fn effect(&self, first_row: Row) -> u64 {
        u64::from(self.plan(first_row).left_black) << Row::BITS | u64::from(first_row)
    }

    fn print(&self, plan: &Plan, output: &mut Output) {
        for row in &plan.presses[..self.height] {
            output.spaced_line((0..self.width).rev().map(|bit| row >> bit & 1));
        }
    }
}

fn solve(floor: &Floor) -> Option<Plan> {
    let white = Floor { black: [0; MAX_SIDE], ..*floor };
    let effects = Span::of((0..floor.width).map(|bit| white.effect(1 << bit)));
    // An effect fits in a row only if it leaves nothing black.
    let working = Row::try_from(effects.reduce(floor.effect(0))).ok()?;
    let null_basis: Vec<Row> =
        effects.basis().filter_map(|effect| effect.try_into().ok()).collect();

    (0..1u32 << null_basis.len())
        .map(|chosen| floor.plan(ones(chosen).fold(working, |row, index| row ^ null_basis[index])))
        .min_by_key(|plan| {
            let count: u32 = plan.presses.iter().map(|row| row.count_ones()).sum();
            (count, plan.presses[0])
        })
}

fn main() {
    run(Cases::Single, |input, output| {
        let floor = parse(input)?;
        match solve(&floor) {
            Some(plan) => floor.print(&plan, output),
            None => _ = output.line("IMPOSSIBLE"),
        }
        Ok(())
    });
}
