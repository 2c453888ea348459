//! POJ 1376: Robot
//!
//! Breadth-first search, by one call of `bfs`. README.md has the lesson.
//!
//! State: the robot's point and its heading. The point alone is not enough, because a turn takes
//! time too.

use gridkit::prelude::*;

const MAX_SIDE: usize = 63;
const EMPTY: u8 = 0;
const OBSTACLE: u8 = 1;

/// `Eq` and `Hash` let `bfs` keep these in its visited set.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Robot {
    at: Point,
    heading: Direction,
}

fn parse_squares(input: &mut Input) -> Result<Grid<u8>> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    // A border of obstacles stands for the outer wall, so no move needs a bounds test.
    Grid::read_numbers(input, height, width, "a square", EMPTY..=OBSTACLE, OBSTACLE)
}

fn parse_point(input: &mut Input, squares: &Grid<u8>) -> Result<Point> {
    let row = input.number("a row", 0..=squares.height() as i32)?;
    let column = input.number("a column", 0..=squares.width() as i32)?;
    Ok(Point::new(row, column))
}

fn parse_heading(input: &mut Input) -> Result<Direction> {
    input.token("north, east, south or west", |word| match word {
        b"north" => Some(Direction::North),
        b"east" => Some(Direction::East),
        b"south" => Some(Direction::South),
        b"west" => Some(Direction::West),
        _ => None,
    })
}

/// The robot fits on a point if the four squares that meet there are empty.
fn fits(squares: &Grid<u8>, Point { row, column }: Point) -> bool {
    squares[Point::new(row - 1, column - 1)] == EMPTY
        && squares[Point::new(row - 1, column)] == EMPTY
        && squares[Point::new(row, column - 1)] == EMPTY
        && squares[Point::new(row, column)] == EMPTY
}

/// Pushes the states that are one command away: two turns, and up to three drives.
fn moves(squares: &Grid<u8>, robot: Robot, next: &mut Vec<Robot>) {
    let Robot { mut at, heading } = robot;
    next.push(Robot { at, heading: heading.left() });
    next.push(Robot { at, heading: heading.right() });
    for _ in 0..3 {
        at = at.step(heading);
        // It cannot jump, so a blocked point ends the longer drives too.
        if !fits(squares, at) {
            break;
        }
        next.push(Robot { at, heading });
    }
}

fn fewest_seconds(squares: &Grid<u8>, start: Robot, goal: Point) -> Option<u32> {
    // The problem has no such start. We answer that there is no route.
    if !fits(squares, start.at) {
        return None;
    }
    let path = bfs(start, |&robot, next| moves(squares, robot, next), |robot| robot.at == goal)?;
    Some(path.cost)
}

fn main() {
    run(Cases::Until("0 0"), |input, output| {
        let squares = parse_squares(input)?;
        let (at, goal) = (parse_point(input, &squares)?, parse_point(input, &squares)?);
        let start = Robot { at, heading: parse_heading(input)? };
        output.line_or(fewest_seconds(&squares, start, goal), "-1");
        Ok(())
    });
}
