//! HDU 2913: Traveling Cube
//!
//! Breadth-first search over a rolling cube. README.md has the lesson.
//!
//! State: the square, the cube's orientation, and how many coloured squares it has visited. Their
//! order is fixed, so the count tells which ones they are.

use std::collections::VecDeque;

use gridkit::prelude::*;

const SIDE: usize = 32;
/// A face is a place in this list. Opposite faces add up to 5, much as on a die.
const COLOURS: &[u8; 6] = b"rgbymc";

#[derive(Clone, Copy)]
struct Cube {
    at: Point,
    top: usize,
    north: usize,
    east: usize,
    visits: usize,
}

fn parse_map(input: &mut Input) -> Result<Grid<u8>> {
    let width = input.number("the width", 1..=SIDE)?;
    let depth = input.number("the number of rows", 1..=SIDE)?;
    // The border is black, so no move needs a bounds test.
    let map = Grid::read(input, depth, width, "wk#rgbcmy", b'k')?;
    for &colour in COLOURS {
        map.find_point(colour, input)?;
    }
    Ok(map)
}

fn parse_order(input: &mut Input) -> Result<Vec<u8>> {
    input.token("the six letters of \"rgbcmy\" in some order", |word| {
        let is_order = word.len() == 6 && COLOURS.iter().all(|colour| word.contains(colour));
        is_order.then(|| word.to_vec())
    })
}

/// The top face goes to the side that the cube rolls towards, and the opposite side comes on top.
fn roll(cube: Cube, direction: Direction) -> Cube {
    let at = cube.at.step(direction);
    let (bottom, south, west) = (5 - cube.top, 5 - cube.north, 5 - cube.east);
    match direction {
        Direction::North => Cube { at, top: south, north: cube.top, ..cube },
        Direction::South => Cube { at, top: cube.north, north: bottom, ..cube },
        Direction::East => Cube { at, top: west, east: cube.top, ..cube },
        Direction::West => Cube { at, top: cube.east, east: bottom, ..cube },
    }
}

fn fewest_rolls(map: &Grid<u8>, order: &[u8], start: Cube) -> Option<u32> {
    // `visited[square][top][north][visits]`. The top and north faces decide the east one.
    let mut visited = map.map(|_| [[[false; 7]; 6]; 6]);
    visited[start.at][start.top][start.north][start.visits] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cube, rolls)) = queue.pop_front() {
        if cube.visits == order.len() {
            return Some(rolls);
        }
        let wanted = order[cube.visits];
        for direction in Direction::ALL {
            let mut next = roll(cube, direction);
            let square = map[next.at];
            if square == wanted && COLOURS[next.top] == wanted {
                next.visits += 1;
            } else if square != b'w' && square != b'#' {
                continue;
            }
            if !visited[next.at][next.top][next.north][next.visits] {
                visited[next.at][next.top][next.north][next.visits] = true;
                queue.push_back((next, rolls + 1));
            }
        }
    }
    None
}

fn main() {
    run(Cases::Until("0 0"), |input, output| {
        let map = parse_map(input)?;
        let start = Cube { at: map.find_point(b'#', input)?, top: 0, north: 1, east: 2, visits: 0 };
        let order = parse_order(input)?;
        output.line_or(fewest_rolls(&map, &order, start), "unreachable");
        Ok(())
    });
}
