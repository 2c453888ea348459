//! HDU 1885: Key Task
//!
//! Breadth-first search with a bitmask in the state. README.md has the lesson.
//!
//! State: the student's cell and a bitmask of his keys. Keys are never used up, so only their
//! colours matter, not how many he has or where he found them.

use gridkit::prelude::*;

const SIDE: usize = 112;
const KEY_SETS: usize = 1 << 4;

#[derive(Clone, Copy)]
struct State {
    at: Point,
    /// The `colour_bit` of each key that he holds.
    keys: u8,
}

/// A state's place in the visited set, as in `visited[row][column][keys]`.
impl Dense for State {
    fn index(self) -> usize {
        (self.at.row as usize * SIDE + self.at.column as usize) * KEY_SETS + usize::from(self.keys)
    }
}

fn parse(input: &mut Input) -> Result<Grid<u8>> {
    let height = input.number("the number of rows", 1..=SIDE)?;
    let width = input.number("the number of columns", 1..=SIDE)?;
    // The border is a wall, so no move needs a bounds test.
    Grid::read(input, height, width, ".#*XbyrgBYRG", b'#')
}

/// The bit that a key and its doors share. Other cells have none.
fn colour_bit(mark: u8) -> u8 {
    match mark {
        b'b' | b'B' => 0b0001,
        b'y' | b'Y' => 0b0010,
        b'r' | b'R' => 0b0100,
        b'g' | b'G' => 0b1000,
        _ => 0,
    }
}

fn moves(map: &Grid<u8>, state: State, next: &mut impl Steps<State>) {
    let keys = state.keys;
    for at in state.at.neighbours() {
        match map[at] {
            b'#' => {}
            b'.' | b'*' | b'X' => next.push(State { at, keys }),
            key @ b'a'..=b'z' => next.push(State { at, keys: keys | colour_bit(key) }),
            door => next.push_if(keys & colour_bit(door) != 0, State { at, keys }),
        }
    }
}

fn fewest_steps(map: &Grid<u8>, start: Point) -> Option<u32> {
    let visited = DenseSet::new(SIDE * SIDE * KEY_SETS);
    Bfs::new(visited).distance(
        [State { at: start, keys: 0 }],
        |state, next| moves(map, state, next),
        |state| map[state.at] == b'X',
    )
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
