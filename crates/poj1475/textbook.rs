//! POJ 1475: Pushing Boxes
//!
//! Dijkstra's algorithm with a pair as its cost. README.md has the lesson.
//!
//! State: the cells of the walker and of the box. There are fewer than 400 x 400 of them.

use gridkit::prelude::*;

/// (pushes, moves). A pair is compared by its first part first, just as the task compares routes.
type Cost = (u32, u32);
const WALK: Cost = (0, 1);
const PUSH: Cost = (1, 1);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    walker: Cell,
    /// The box: `box` is a keyword in Rust.
    load: Cell,
}

struct Maze {
    map: Grid<u8>,
    start: State,
    target: Cell,
}

fn parse(input: &mut Input) -> Result<Maze> {
    let height = input.number("the number of rows", 1..=22)?;
    let width = input.number("the number of columns", 1..=22)?;
    // The border is rock, so no move needs a bounds test.
    let map = Grid::read(input, height, width, ".#SBT", b'#')?;
    let start = State { walker: map.find_one(b'S', input)?, load: map.find_one(b'B', input)? };
    let target = map.find_one(b'T', input)?;
    Ok(Maze { map, start, target })
}

fn moves(map: &Grid<u8>, state: State, next: &mut Successors<State, Cost>) {
    for direction in Direction::ALL {
        let walker = map.step(state.walker, direction);
        if walker == state.load {
            let load = map.step(state.load, direction);
            if map[load] != b'#' {
                next.push(State { walker, load }, PUSH);
            }
        } else if map[walker] != b'#' {
            next.push(State { walker, load: state.load }, WALK);
        }
    }
}

/// The letter of the move between two states. It is a capital if the box has moved.
fn letter(map: &Grid<u8>, from: State, to: State) -> u8 {
    let letters = if from.load == to.load { b"nesw" } else { b"NESW" };
    let direction = map.neighbours(from.walker).iter().position(|&cell| cell == to.walker);
    letters[direction.expect("a move is one step")]
}

fn best_route(maze: &Maze) -> Option<Vec<u8>> {
    let path = dijkstra(
        maze.start,
        |&state, next| moves(&maze.map, state, next),
        |state| state.load == maze.target,
    )?;
    Some(path.states.windows(2).map(|pair| letter(&maze.map, pair[0], pair[1])).collect())
}

fn main() {
    run(Cases::Until("0 0"), |input, output| {
        let route = best_route(&parse(input)?);
        output.put("Maze #").case_number().put('\n');
        output.line_or(route, "Impossible.").put('\n');
        Ok(())
    });
}
