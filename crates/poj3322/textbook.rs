//! POJ 3322: Bloxorz I
//!
//! Breadth-first search, with the moves in a table. README.md has the lesson.
//!
//! State: a cell and one of three poses. A lying box is named by its top or left cell, so that each
//! position has just one name.

use std::collections::VecDeque;

use gridkit::prelude::*;

const MAX_SIDE: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
enum Pose {
    Standing,
    /// On its cell and the one to the right.
    Horizontal,
    /// On its cell and the one below.
    Vertical,
}
use Pose::{Horizontal, Standing, Vertical};

/// For each pose, the moves up, down, left and right: what each adds to the row and to the column,
/// and the new pose.
const ROLLS: [[(i32, i32, Pose); 4]; 3] = [
    [(-2, 0, Vertical), (1, 0, Vertical), (0, -2, Horizontal), (0, 1, Horizontal)],
    [(-1, 0, Horizontal), (1, 0, Horizontal), (0, -1, Standing), (0, 2, Standing)],
    [(-1, 0, Standing), (2, 0, Standing), (0, -1, Vertical), (0, 1, Vertical)],
];

#[derive(Clone, Copy, PartialEq)]
struct State {
    at: Point,
    pose: Pose,
}

fn find_start(map: &Grid<u8>, input: &Input) -> Result<State> {
    // They come in reading order, so the first is the top or left one.
    let cells: Vec<Point> = map.points_of(b'X').collect();
    match cells[..] {
        [at] => Ok(State { at, pose: Standing }),
        [at, other] if other == at.step(Direction::East) => Ok(State { at, pose: Horizontal }),
        [at, other] if other == at.step(Direction::South) => Ok(State { at, pose: Vertical }),
        _ => Err(input.error("one \"X\" or two side by side", cells.len())),
    }
}

fn can_rest(map: &Grid<u8>, State { at, pose }: State) -> bool {
    // A move can go two cells, so a border of one cell does not replace the bounds test.
    if !map.contains(at) || map[at] == b'#' {
        return false;
    }
    match pose {
        Standing => map[at] != b'E',
        Horizontal => map[at.step(Direction::East)] != b'#',
        Vertical => map[at.step(Direction::South)] != b'#',
    }
}

fn fewest_moves(map: &Grid<u8>, start: State, goal: State) -> Option<u32> {
    // `visited[cell][pose]`
    let mut visited = map.map(|_| [false; 3]);
    visited[start.at][start.pose as usize] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((state, moves)) = queue.pop_front() {
        if state == goal {
            return Some(moves);
        }
        for (rows, columns, pose) in ROLLS[state.pose as usize] {
            let next = State { at: state.at + Point::new(rows, columns), pose };
            if can_rest(map, next) && !visited[next.at][pose as usize] {
                visited[next.at][pose as usize] = true;
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}

fn main() {
    run(Cases::Until("0 0"), |input, output| {
        let height = input.number("the number of rows", 1..=MAX_SIDE)?;
        let width = input.number("the number of columns", 1..=MAX_SIDE)?;
        let map = Grid::read(input, height, width, ".#EXO", b'#')?;
        let start = find_start(&map, input)?;
        let goal = State { at: map.find_point(b'O', input)?, pose: Standing };
        output.line_or(fewest_moves(&map, start, goal), "Impossible");
        Ok(())
    });
}
