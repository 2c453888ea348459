//! HDU 1732: Push Box
//!
//! Breadth-first search over a whole Sokoban position. README.md has the lesson.
//!
//! State: the cells of the player and of the three boxes. The boxes are alike, so they are kept
//! sorted, and their six orders become one state.

use std::collections::VecDeque;

use gridkit::prelude::*;

const SIDE: usize = 8;

/// There can be millions of states, so a cell is one byte: its `number`.
#[derive(Clone, Copy)]
struct State {
    player: u8,
    boxes: [u8; 3],
}

fn number(at: Point) -> u8 {
    (at.row * 8 + at.column) as u8
}

fn point(number: u8) -> Point {
    Point::new(i32::from(number / 8), i32::from(number % 8))
}

/// Whether a box here is lost. A push needs two opposite neighbours, and a corner has no such pair.
fn is_dead_corner(map: &Grid<u8>, at: Point) -> bool {
    let [north, east, south, west] = at.neighbours().map(|side| map[side] == b'#');
    map[at] != b'@' && (north || south) && (east || west)
}

/// The state after a step, or `None` if the step is illegal or loses a box.
fn walk(map: &Grid<u8>, state: State, direction: Direction) -> Option<State> {
    let ahead = point(state.player).step(direction);
    if map[ahead] == b'#' {
        return None;
    }
    let (player, mut boxes) = (number(ahead), state.boxes);
    if let Some(pushed) = boxes.iter().position(|&cell| cell == player) {
        let beyond = ahead.step(direction);
        if map[beyond] == b'#' || boxes.contains(&number(beyond)) {
            return None;
        }
        // Pruning: a box that can never move again must be on a hole.
        if is_dead_corner(map, beyond) {
            return None;
        }
        boxes[pushed] = number(beyond);
        boxes.sort_unstable();
    }
    Some(State { player, boxes })
}

fn fewest_steps(map: &Grid<u8>, start: State, holes: [u8; 3]) -> Option<u32> {
    // `visited[box][box][box]` is a bitmask of the player's cells. Booleans would take 16 MB.
    let mut visited = vec![[[0u64; 64]; 64]; 64];
    let mut queue = VecDeque::from([(start, 0)]);
    let [low, middle, high] = start.boxes.map(usize::from);
    visited[low][middle][high] = 1 << start.player;
    while let Some((state, steps)) = queue.pop_front() {
        if state.boxes == holes {
            return Some(steps);
        }
        for direction in Direction::ALL {
            let Some(next) = walk(map, state, direction) else { continue };
            let [low, middle, high] = next.boxes.map(usize::from);
            if visited[low][middle][high] & (1 << next.player) == 0 {
                visited[low][middle][high] |= 1 << next.player;
                queue.push_back((next, steps + 1));
            }
        }
    }
    None
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        let height = input.number("the number of rows", 1..=SIDE)?;
        let width = input.number("the number of columns", 1..=SIDE)?;
        // The border is a wall, so no move needs a bounds test.
        let map = Grid::read(input, height, width, ".#X*@", b'#')?;
        let player = number(map.find_point(b'X', input)?);
        // Cells are found in reading order, so these are sorted already.
        let boxes = map.find_exactly(b'*', input)?.map(|cell| number(map.point(cell)));
        let holes = map.find_exactly(b'@', input)?.map(|cell| number(map.point(cell)));
        output.line_or(fewest_steps(&map, State { player, boxes }, holes), "-1");
        Ok(())
    });
}
