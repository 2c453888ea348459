//! HDU 3309: Roll The Cube
//!
//! Breadth-first search over two balls at once. README.md has the lesson.
//!
//! State: the cells of both balls. A sunk ball stays on its hole, so the two cells also tell which
//! hole is filled.

use gridkit::prelude::*;

const SIDE: usize = 30;
const CELLS: usize = SIDE * SIDE;
const NO_ANSWER: &str = "Sorry , sir , my poor program fails to get an answer.";

/// If only one ball has sunk, it is `first`.
#[derive(Clone, Copy)]
struct Balls {
    first: Point,
    second: Point,
}

/// A state's place in the visited set, as in `visited[first][second]`.
impl Dense for Balls {
    fn index(self) -> usize {
        let number = |at: Point| at.row as usize * SIDE + at.column as usize;
        number(self.first) * CELLS + number(self.second)
    }
}

fn parse(input: &mut Input) -> Result<(Grid<u8>, Balls)> {
    let height = input.number("the number of rows", 1..=SIDE)?;
    let width = input.number("the number of columns", 1..=SIDE)?;
    let map = Grid::read(input, height, width, ".*BH", b'*')?;
    let [first, second] = map.find_exactly(b'B', input)?.map(|cell| map.point(cell));
    map.find_exactly::<2>(b'H', input)?;
    Ok((map, Balls { first, second }))
}

/// Where a ball would go if it were alone.
fn roll(map: &Grid<u8>, ball: Point, direction: Direction) -> Point {
    match map[ball.step(direction)] {
        b'*' => ball,
        _ => ball.step(direction),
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

fn main() {
    let mut search = Bfs::new(DenseSet::new(CELLS * CELLS));
    run(Cases::Counted, |input, output| {
        let (map, start) = parse(input)?;
        let fewest_presses = search.distance(
            [start],
            |balls, next| {
                for direction in Direction::ALL {
                    next.push(press(&map, balls, direction));
                }
            },
            |balls| have_both_sunk(&map, balls),
        );
        output.line_or(fewest_presses, NO_ANSWER);
        Ok(())
    });
}
