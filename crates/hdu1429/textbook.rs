//! HDU 1429: The Great Escape, Continued
//!
//! Breadth-first search with a bitmask in the state. README.md has the lesson.
//!
//! State: the prisoner's cell and a bitmask of his keys. Keys are never used up, so the order in
//! which he found them does not matter.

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
    keys: u16,
}

/// A state's place in the visited set, as in `visited[row][column][keys]`.
impl Dense for State {
    fn index(self) -> usize {
        (self.at.row as usize * SIDE + self.at.column as usize) * KEY_SETS + usize::from(self.keys)
    }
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

fn moves(map: &Grid<u8>, state: State, next: &mut impl Steps<State>) {
    let keys = state.keys;
    for at in state.at.neighbours() {
        match map[at] {
            b'*' => {}
            door @ b'A'..=b'J' if keys & (1 << (door - b'A')) == 0 => {}
            key @ b'a'..=b'j' => next.push(State { at, keys: keys | (1 << (key - b'a')) }),
            _ => next.push(State { at, keys }),
        }
    }
}

fn fewest_minutes(prison: &Prison) -> Option<u32> {
    let visited = DenseSet::new(SIDE * SIDE * KEY_SETS);
    let minutes = Bfs::new(visited).distance(
        [State { at: prison.start, keys: 0 }],
        |state, next| moves(&prison.map, state, next),
        |state| state.at == prison.exit,
    )?;
    // To arrive at the limit is too late.
    (minutes < prison.time_limit).then_some(minutes)
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        output.line_or(fewest_minutes(&parse(input)?), "-1");
        Ok(())
    });
}
