//! HDU 2691: 2-Dimensional Rubik's Cube
//!
//! Print the fewest quarter turns of any of the six faces that change one 2 x 2 x 2 cube into
//! another, sticker for sticker. Rotating the whole cube is not free.
//!
//! State: the cube, rotated so that one fixed corner is at home, and a bitmask of the orientations,
//! out of 24, that the real cube may have relative to it. Corners are named after their places in
//! the target, so every case has the same goal: a solved cube, with the upright bit set.
//!
//! ```text
//! bit          23 | .. | 1 | 0
//! orientation  23 | .. | 1 | 0 (upright)
//! ```
//!
//! Exact: a turn of a face away from the fixed corner does the same as the matching turn of the
//! opposite face, except that the latter also rotates the whole cube. So a sequence of d of those 6
//! turns stands for 2^d real ones, and the bitmask holds all their outcomes. IDA* tries every such
//! sequence. Its heuristic is a pattern database that ignores the orientation, and so is
//! admissible: the distances up to 6, and beyond them the next number that has the cube's parity.
//!
//! Cost: a table of 11,913 cubes, then up to 6^(d - 6) cubes for a case of d turns, where d is at
//! most 14. Capacity: any number of cases.

use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::ones;
use gridkit::puzzles::cube::{Cube, Net, Turn};
use gridkit::search::{Bfs, GoalTable, IdaStar, Steps, WeightedSteps};
use gridkit::store::{HashedSet, HashedTable, NoStore};

const RADIUS: u32 = 6;
const ORIENTATION_COUNT: usize = 24;
const UPRIGHT: Orientations = 1;

/// A bitmask of orientations, in the order of [`rotations`].
type Orientations = u32;

#[derive(Clone, Copy)]
struct State {
    cube: Cube,
    is_odd: bool,
    orientations: Orientations,
}

fn parse_net(input: &mut Input) -> Result<Net> {
    let mut stickers = [0; 24];
    for sticker in &mut stickers {
        *sticker = input.character("WYROGB")?;
    }
    Ok(Net::new(stickers))
}

fn parse(input: &mut Input) -> Result<Cube> {
    parse_net(input)?.position_towards(&parse_net(input)?, input)
}

/// For each orientation, what it becomes if the whole cube rotates with each of [`Turn::HELD`].
type RotationTable = Vec<[Orientations; 6]>;
type PatternDatabase = GoalTable<HashedTable<Cube>>;

/// All rotations of `cube`. Their order is the same for every cube, and numbers the orientations.
fn rotations(cube: Cube) -> Vec<Cube> {
    let mut bfs = Bfs::new(HashedSet::new(ORIENTATION_COUNT));
    bfs.explore([cube], |cube, next| {
        Turn::HELD.into_iter().for_each(|turn| next.push(cube.rotated(turn)))
    });
    bfs.reached().to_vec()
}

fn rotation_table() -> RotationTable {
    let orientations = rotations(Cube::SOLVED);
    let bit = |to: Cube| orientations.iter().position(|&cube| cube == to).map_or(0, |at| 1 << at);
    orientations.iter().map(|from| Turn::HELD.map(|turn| bit(from.rotated(turn)))).collect()
}

fn turns(state: State, rotated: &RotationTable, next: &mut impl WeightedSteps<State>) {
    let after = ones(state.orientations).fold([state.orientations; 6], |after, orientation| {
        std::array::from_fn(|turn| after[turn] | rotated[orientation][turn])
    });
    for (cube, orientations) in state.cube.neighbours().into_iter().zip(after) {
        next.push(State { cube, is_odd: !state.is_odd, orientations }, 1);
    }
}

/// The state of a cube in any orientation: it is rotated until the fixed corner is at home.
fn state_of(start: Cube) -> Option<State> {
    let (orientation, cube) = (0..).zip(rotations(start)).find(|(_, cube)| cube.is_held())?;
    Some(State { cube, is_odd: cube.is_odd(), orientations: 1 << orientation })
}

fn heuristic(state: State, table: &PatternDatabase) -> u32 {
    table.lower_bound_with_parity(state.cube, state.is_odd)
}

fn solve(start: Cube, rotated: &RotationTable, table: &PatternDatabase) -> Option<u32> {
    IdaStar::new(NoStore, u32::MAX).distance(
        [state_of(start)?],
        |state, next| turns(state, rotated, next),
        |state| Some(heuristic(state, table)),
        |state| state.cube == Cube::SOLVED && state.orientations & UPRIGHT != 0,
    )
}

fn main() {
    let (rotated, table) = (rotation_table(), Cube::goal_table(RADIUS));
    run(Cases::Counted, |input, output| {
        output.line_or(solve(parse(input)?, &rotated, &table), "");
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
