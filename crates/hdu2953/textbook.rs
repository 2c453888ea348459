//! HDU 2953: Rubiks Cube
//!
//! A table of the cubes near the goal, indexed by Cantor rank, and for each case a BFS that meets
//! it. README.md has the lesson.
//!
//! State: which corner is in each of the 8 slots, and how it is twisted. A slot's number is 1 if it
//! is on the right, plus 2 if it is up, plus 4 if it is in front. Rotating the whole cube is free,
//! so the corner in slot 0 stays there, and only the up, right and front faces turn.

use gridkit::permutation::rank;
use gridkit::prelude::*;
use gridkit::puzzles::cube::Net;

const CUBE_COUNT: usize = 5040 * 729;
const TABLE_DEPTH: u32 = 8;
const SOLVED: Cube = Cube { corners: [0, 1, 2, 3, 4, 5, 6, 7], twists: [0; 8] };
/// The stickers of each slot in the input's order, clockwise from the one that faces up or down.
#[rustfmt::skip]
const STICKERS: [[usize; 3]; 8] = [
    [22, 17, 18], [23, 15, 16], [0, 10, 9], [1, 8, 7],
    [20, 19, 12], [21, 13, 14], [2, 4, 11], [3, 6, 5],
];
/// The slots of the up, right and front faces, clockwise.
const FACES: [[usize; 4]; 3] = [[2, 3, 7, 6], [7, 3, 1, 5], [6, 7, 5, 4]];
/// The twist that a corner gains as a clockwise turn takes it out of each of those slots.
const GAINS: [[u8; 4]; 3] = [[0, 0, 0, 0], [1, 2, 1, 2], [1, 2, 1, 2]];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cube {
    /// For each slot, the slot where its corner belongs.
    corners: [u8; 8],
    /// For each slot, which of its three stickers has the up or down colour.
    twists: [u8; 8],
}

fn parse(input: &mut Input) -> Result<[u8; 24]> {
    let mut stickers = [0; 24];
    for pair in stickers.chunks_mut(2) {
        pair.copy_from_slice(input.row(2, "GROBYW")?);
    }
    // This only checks that the cube can be solved. A `Net` begins its long rows at the left face.
    let mut net = stickers;
    net[4..12].rotate_right(2);
    net[12..20].rotate_right(2);
    Net::new(net).position(input)?;
    Ok(stickers)
}

fn from_stickers(stickers: [u8; 24]) -> Cube {
    let slots = STICKERS.map(|slot| slot.map(|place| stickers[place]));
    let [down, back, left] = slots[0];
    // The four side colours are those that share a corner with the down colour.
    let is_side = |colour: u8| {
        colour != down && slots.iter().any(|slot| slot.contains(&down) && slot.contains(&colour))
    };
    let mut cube = SOLVED;
    for (slot, colours) in slots.into_iter().enumerate() {
        // A corner that lacks the left colour belongs on the right, and so on.
        let lacks = |colour: u8| u8::from(!colours.contains(&colour));
        cube.corners[slot] = lacks(left) + 2 * lacks(down) + 4 * lacks(back);
        cube.twists[slot] = colours.into_iter().take_while(|&colour| is_side(colour)).count() as u8;
    }
    cube
}

/// A different number below `CUBE_COUNT` for each cube.
fn index(cube: &Cube) -> usize {
    // Corner 0 comes first, so the rank is below 7! = 5040.
    let mut index = rank(cube.corners) as usize;
    // The twists add up to a multiple of 3, so the last one follows from the others.
    for slot in 1..7 {
        index = 3 * index + usize::from(cube.twists[slot]);
    }
    index
}

fn clockwise(cube: Cube, face: usize) -> Cube {
    let mut next = cube;
    for step in 0..4 {
        let (from, to) = (FACES[face][step], FACES[face][(step + 1) % 4]);
        next.corners[to] = cube.corners[from];
        next.twists[to] = (cube.twists[from] + GAINS[face][step]) % 3;
    }
    next
}

fn moves(cube: &Cube, next: &mut Vec<Cube>) {
    for face in 0..3 {
        let once = clockwise(*cube, face);
        // Three turns clockwise are one turn anticlockwise.
        next.extend([once, clockwise(clockwise(once, face), face)]);
    }
}

fn main() {
    // Every turn can be undone, so the distance from the goal is also the distance to it.
    let mut table: Vec<Option<u8>> = vec![None; CUBE_COUNT];
    for (cube, turns) in bfs_distances([SOLVED], TABLE_DEPTH, moves).iter() {
        table[index(cube)] = Some(turns as u8);
    }
    run(Cases::Counted, |input, output| {
        let start = from_stickers(parse(input)?);
        let path = bfs(start, moves, |cube| table[index(cube)].is_some()).expect("it is solvable");
        // The first cube in the table that a BFS meets lies on a shortest solution.
        let rest = table[index(&path.states[path.cost as usize])].expect("it is in the table");
        output.line(path.cost + u32::from(rest));
        Ok(())
    });
}
