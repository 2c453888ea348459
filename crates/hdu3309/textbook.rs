//! HDU 3309: Roll The Cube
//!
//! Breadth-first search over two balls at once. README.md has the lesson.
//!
//! State: the cells of both balls. A sunk ball stays on its hole, so the two cells also tell which
//! hole is filled.

use std::collections::VecDeque;

use gridkit::prelude::*;

const SIDE: usize = 30;
/// With the border that the grid adds.
const CELLS: usize = (SIDE + 2) * (SIDE + 2);
const NO_ANSWER: &str = "Sorry , sir , my poor program fails to get an answer.";

/// A `Cell` is a place in the grid as one index. If only one ball has sunk, it is `first`.
#[derive(Clone, Copy)]
struct Balls {
    first: Cell,
    second: Cell,
}

fn parse(input: &mut Input) -> Result<(Grid<u8>, Balls)> {
    let height = input.number("the number of rows", 1..=SIDE)?;
    let width = input.number("the number of columns", 1..=SIDE)?;
    let map = Grid::read(input, height, width, ".*BH", b'*')?;
    let [first, second] = map.find_exactly(b'B', input)?;
    map.find_exactly::<2>(b'H', input)?;
    Ok((map, Balls { first, second }))
}

/// Where a ball would go if it were alone.
fn roll(map: &Grid<u8>, ball: Cell, direction: Direction) -> Cell {
    match map[map.step(ball, direction)] {
        b'*' => ball,
        _ => map.step(ball, direction),
    }
}

fn press(map: &Grid<u8>, balls: Balls, direction: Direction) -> Balls {
    let second = roll(map, balls.second, direction);
    if map[balls.first] == b'H' {
        // The first ball has sunk. Its hole is floor now, so the second may roll over it.
        return Balls { first: balls.first, second };
    }
    let first = roll(map, balls.first, direction);
    if first == second {
        // One is against a wall and the other is right behind it, so nothing moves.
        balls
    } else if map[second] == b'H' {
        // The balls are alike, so the one that sinks may take the name `first`.
        Balls { first: second, second: first }
    } else {
        Balls { first, second }
    }
}

fn have_both_sunk(map: &Grid<u8>, Balls { first, second }: Balls) -> bool {
    map[first] == b'H' && map[second] == b'H' && first != second
}

fn fewest_presses(map: &Grid<u8>, start: Balls) -> Option<u32> {
    // `visited[first][second]`
    let mut visited = map.map(|_| [false; CELLS]);
    visited[start.first][start.second.index()] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((balls, presses)) = queue.pop_front() {
        if have_both_sunk(map, balls) {
            return Some(presses);
        }
        for direction in Direction::ALL {
            let next = press(map, balls, direction);
            if !visited[next.first][next.second.index()] {
                visited[next.first][next.second.index()] = true;
                queue.push_back((next, presses + 1));
            }
        }
    }
    None
}

fn main() {
    run(Cases::Counted, |input, output| {
        let (map, start) = parse(input)?;
        output.line_or(fewest_presses(&map, start), NO_ANSWER);
        Ok(())
    });
}
