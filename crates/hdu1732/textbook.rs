//! HDU 1732: Push Box
//!
//! Breadth-first search over a whole Sokoban position. README.md has the lesson.
//!
//! State: the cells of the player and of the three boxes. The boxes are alike, so they are kept
//! sorted, and their six orders become one state.

use gridkit::prelude::*;

const SIDE: usize = 8;

/// There can be millions of states, so a cell is one byte: its `number`.
#[derive(Clone, Copy)]
struct State {
    player: u8,
    boxes: [u8; 3],
}

/// A state's place in the visited set, as in `visited[box][box][box][player]`.
impl Dense for State {
    fn index(self) -> usize {
        let [low, middle, high] = self.boxes.map(usize::from);
        ((low * 64 + middle) * 64 + high) * 64 + usize::from(self.player)
    }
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

fn moves(map: &Grid<u8>, state: State, next: &mut impl Steps<State>) {
    for direction in Direction::ALL {
        let ahead = point(state.player).step(direction);
        if map[ahead] == b'#' {
            continue;
        }
        let (player, mut boxes) = (number(ahead), state.boxes);
        if let Some(pushed) = boxes.iter().position(|&cell| cell == player) {
            let beyond = ahead.step(direction);
            if map[beyond] == b'#' || boxes.contains(&number(beyond)) {
                continue;
            }
            // Pruning: a box that can never move again must be on a hole.
            if is_dead_corner(map, beyond) {
                continue;
            }
            boxes[pushed] = number(beyond);
            boxes.sort_unstable();
        }
        next.push(State { player, boxes });
    }
}

fn main() {
    let mut search = Bfs::new(DenseSet::new(64 * 64 * 64 * 64));
    run(Cases::UntilEnd, |input, output| {
        let height = input.number("the number of rows", 1..=SIDE)?;
        let width = input.number("the number of columns", 1..=SIDE)?;
        // The border is a wall, so no move needs a bounds test.
        let map = Grid::read(input, height, width, ".#X*@", b'#')?;
        let player = number(map.find_point(b'X', input)?);
        // Cells are found in reading order, so these are sorted already.
        let boxes = map.find_exactly(b'*', input)?.map(|cell| number(map.point(cell)));
        let holes = map.find_exactly(b'@', input)?.map(|cell| number(map.point(cell)));
        let fewest_steps = search.distance(
            [State { player, boxes }],
            |state, next| moves(&map, state, next),
            |state| state.boxes == holes,
        );
        output.line_or(fewest_steps, "-1");
        Ok(())
    });
}
