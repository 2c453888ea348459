//! HDU 1885: Key Task
//!
//! Breadth-first search with a bitmask in the state. README.md has the lesson.
//!
//! State: the student's cell and a bitmask of his keys. Keys are never used up, so only their
//! colours matter, not how many he has or where he found them.

use std::collections::VecDeque;

use gridkit::prelude::*;

const SIDE: usize = 112;
const KEY_SETS: usize = 1 << 4;

#[derive(Clone, Copy)]
struct State {
    at: Point,
    /// The `colour_bit` of each key that he holds.
    keys: usize,
}

fn parse(input: &mut Input) -> Result<Grid<u8>> {
    let height = input.number("the number of rows", 1..=SIDE)?;
    let width = input.number("the number of columns", 1..=SIDE)?;
    // The border is a wall, so no move needs a bounds test.
    Grid::read(input, height, width, ".#*XbyrgBYRG", b'#')
}

/// The bit that a key and its doors share. Other cells have none.
fn colour_bit(mark: u8) -> usize {
    match mark {
        b'b' | b'B' => 0b0001,
        b'y' | b'Y' => 0b0010,
        b'r' | b'R' => 0b0100,
        b'g' | b'G' => 0b1000,
        _ => 0,
    }
}

/// The state after a step to `at`, or `None` if a wall or a locked door is there.
fn enter(map: &Grid<u8>, at: Point, keys: usize) -> Option<State> {
    match map[at] {
        b'#' => None,
        b'.' | b'*' | b'X' => Some(State { at, keys }),
        key @ b'a'..=b'z' => Some(State { at, keys: keys | colour_bit(key) }),
        door if keys & colour_bit(door) != 0 => Some(State { at, keys }),
        _ => None,
    }
}

fn fewest_steps(map: &Grid<u8>, start: Point) -> Option<u32> {
    // `visited[cell][keys]`: he may come back to a cell with other keys.
    let mut visited = map.map(|_| [false; KEY_SETS]);
    visited[start][0] = true;
    let mut queue = VecDeque::from([(State { at: start, keys: 0 }, 0)]);
    while let Some((state, steps)) = queue.pop_front() {
        if map[state.at] == b'X' {
            return Some(steps);
        }
        for at in state.at.neighbours() {
            let Some(next) = enter(map, at, state.keys) else { continue };
            if !visited[next.at][next.keys] {
                visited[next.at][next.keys] = true;
                queue.push_back((next, steps + 1));
            }
        }
    }
    None
}

fn main() {
    run(Cases::Until("0 0"), |input, output| {
        let map = parse(input)?;
        match fewest_steps(&map, map.find_point(b'*', input)?) {
            Some(steps) => output.put("Escape possible in ").put(steps).line(" steps."),
            None => output.line("The poor student is trapped!"),
        };
        Ok(())
    });
}
