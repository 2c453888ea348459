//! HDU 1429: The Great Escape, Continued
//!
//! Breadth-first search with a bitmask in the state. README.md has the lesson.
//!
//! State: the prisoner's cell and a bitmask of his keys. Keys are never used up, so the order in
//! which he found them does not matter.

use std::collections::VecDeque;

use gridkit::prelude::*;

const SIDE: usize = 20;
const KEY_SETS: usize = 1 << 10;

struct Prison {
    map: Grid<u8>,
    start: Point,
    exit: Point,
    time_limit: u32,
}

#[derive(Clone, Copy)]
struct State {
    at: Point,
    /// Bit 0 is set if he holds the key `a`, bit 1 for `b`, and so on.
    keys: usize,
}

fn parse(input: &mut Input) -> Result<Prison> {
    let height = input.number("the number of rows", 2..=SIDE)?;
    let width = input.number("the number of columns", 2..=SIDE)?;
    let time_limit = input.number("the time limit", 1..=u32::MAX)?;
    // The border is a wall, so no move needs a bounds test.
    let map = Grid::read(input, height, width, ".*@^abcdefghijABCDEFGHIJ", b'*')?;
    let (start, exit) = (map.find_point(b'@', input)?, map.find_point(b'^', input)?);
    Ok(Prison { map, start, exit, time_limit })
}

/// The state after a step to `at`, or `None` if a wall or a locked door is there.
fn enter(map: &Grid<u8>, at: Point, keys: usize) -> Option<State> {
    match map[at] {
        b'*' => None,
        door @ b'A'..=b'J' if keys & (1 << (door - b'A')) == 0 => None,
        key @ b'a'..=b'j' => Some(State { at, keys: keys | (1 << (key - b'a')) }),
        _ => Some(State { at, keys }),
    }
}

fn fewest_minutes(prison: &Prison) -> Option<u32> {
    let map = &prison.map;
    // `visited[cell][keys]`: he may come back to a cell with other keys.
    let mut visited = map.map(|_| [false; KEY_SETS]);
    visited[prison.start][0] = true;
    let mut queue = VecDeque::from([(State { at: prison.start, keys: 0 }, 0)]);
    while let Some((state, minutes)) = queue.pop_front() {
        // To arrive at the limit is too late, and no state in the queue is earlier than this one.
        if minutes >= prison.time_limit {
            return None;
        }
        if state.at == prison.exit {
            return Some(minutes);
        }
        for at in state.at.neighbours() {
            let Some(next) = enter(map, at, state.keys) else { continue };
            if !visited[next.at][next.keys] {
                visited[next.at][next.keys] = true;
                queue.push_back((next, minutes + 1));
            }
        }
    }
    None
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        output.line_or(fewest_minutes(&parse(input)?), "-1");
        Ok(())
    });
}
