//! HDU 3459: Rubik 2x2x2
//!
//! IDA* on the stickers. README.md has the lesson.
//!
//! State: the colours of the 24 stickers. Heuristic: an eighth of the misplaced stickers, rounded
//! up. It is admissible, because a turn takes only 8 stickers to another face.
//!
//! ```text
//!        0  1                     U U
//!        2  3                     U U
//!  4  5  6  7  8  9 10 11     L L F F R R B B
//! 12 13 14 15 16 17 18 19     L L F F R R B B
//!       20 21                     D D
//!       22 23                     D D
//! ```

use gridkit::prelude::*;
use gridkit::puzzles::cube::Net;

/// The moves `X`, `Y` and `Z`. In a cycle, each sticker goes to the next place.
const TURNS: [[[usize; 4]; 3]; 3] = [
    [[8, 16, 17, 9], [1, 7, 21, 18], [3, 15, 23, 10]],
    [[0, 2, 3, 1], [4, 6, 8, 10], [5, 7, 9, 11]],
    [[6, 14, 15, 7], [2, 13, 21, 8], [3, 5, 20, 16]],
];
/// The three stickers of each corner.
#[rustfmt::skip]
const CORNERS: [[usize; 3]; 8] = [
    [0, 4, 11], [1, 9, 10], [2, 5, 6], [3, 7, 8],
    [12, 19, 22], [13, 14, 20], [15, 16, 21], [17, 18, 23],
];

type Cube = [u8; 24];

fn parse(input: &mut Input) -> Result<Cube> {
    let mut stickers = Vec::new();
    for columns in [2..4, 2..4, 0..8, 0..8, 2..4, 2..4] {
        let row = input.row(8, ".RGBYOW")?;
        let is_in_shape = (0..8).all(|column| (row[column] != b'.') == columns.contains(&column));
        stickers.extend_from_slice(&row[columns]);
        input.require(is_in_shape, "a row of a cube's net", "a dot or colour out of place")?;
    }
    Ok(std::array::from_fn(|place| stickers[place]))
}

/// The colour of the opposite face: the one that shares no corner with `colour`.
fn opposite(cube: &Cube, colour: u8) -> u8 {
    let mut candidates = b"RGBYOW".to_vec();
    for corner in CORNERS {
        let colours = corner.map(|place| cube[place]);
        if colours.contains(&colour) {
            candidates.retain(|other| !colours.contains(other));
        }
    }
    candidates[0]
}

/// The down-back-left corner never moves, so it decides the colour of every face.
fn solved(cube: &Cube) -> Cube {
    let [d, b, l] = [cube[22], cube[19], cube[12]];
    let [u, f, r] = [d, b, l].map(|colour| opposite(cube, colour));
    [u, u, u, u, l, l, f, f, r, r, b, b, l, l, f, f, r, r, b, b, d, d, d, d]
}

fn turned(cube: &Cube, turn: usize) -> Cube {
    let mut next = *cube;
    for [a, b, c, d] in TURNS[turn] {
        (next[b], next[c], next[d], next[a]) = (cube[a], cube[b], cube[c], cube[d]);
    }
    next
}

fn heuristic(cube: &Cube, goal: &Cube) -> usize {
    let misplaced = (0..24).filter(|&place| cube[place] != goal[place]).count();
    (misplaced + 7) / 8
}

/// Looks for a solution within `limit` moves in all. On success, `path` holds its letters.
fn search(cube: &Cube, goal: &Cube, path: &mut Vec<u8>, limit: usize) -> bool {
    let at_least = heuristic(cube, goal);
    if at_least == 0 {
        return true;
    }
    if path.len() + at_least > limit {
        return false;
    }
    for (turn, letter) in [b'X', b'Y', b'Z'].into_iter().enumerate() {
        // Pruning: four equal turns change nothing, so a shortest solution never has them.
        if path.ends_with(&[letter; 3]) {
            continue;
        }
        path.push(letter);
        if search(&turned(cube, turn), goal, path, limit) {
            return true;
        }
        path.pop();
    }
    false
}

fn main() {
    run(Cases::Until("........ ........ ........ ........ ........ ........"), |input, output| {
        let cube = parse(input)?;
        // This refuses a cube that cannot be solved, and counts the inversions of its corners.
        let is_odd = Net::new(cube).position(input)?.is_odd();
        // Each turn is an odd permutation of the corners, so all solutions have the same parity.
        let mut limit = if is_odd { 1 } else { 0 };
        let (goal, mut path) = (solved(&cube), Vec::new());
        // No cube needs more than 19 moves, so this loop ends.
        while !search(&cube, &goal, &mut path, limit) {
            limit += 2;
        }
        output.line(path);
        Ok(())
    });
}
