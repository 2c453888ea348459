//! HDU 3309: Roll The Cube
//!
//! Each key press moves two balls `B` one cell the same way, unless something stops them. A ball
//! that enters a hole `H` fills it. Print the fewest presses that sink both.
//!
//! State: the two balls' cells, in either order. Once one has sunk, the other takes the shortest
//! way to the other hole, which is looked up in a BFS distance table.
//!
//! Exact: A* over those pairs. Whichever ball takes whichever hole, there must be as many presses
//! as the longer of their two ways has steps, and in each direction as many as either ball has to
//! go that way. The heuristic is the lower of those bounds for the two choices of holes, so it is
//! admissible.
//!
//! Cost: at most 400 x 400 / 2 states, usually a few hundred. Capacity: 30 x 30 cells.

use gridkit::grid::{index_count, Cell, Grid, Point, UNREACHABLE};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::Dense;
use gridkit::search::{AStar, WeightedSteps};
use gridkit::store::DenseTable;

const MAX_SIDE: usize = 30;
const CELL_COUNT: usize = index_count(MAX_SIDE, MAX_SIDE);
const NO_ANSWER: &str = "Sorry , sir , my poor program fails to get an answer.";

/// The default is the goal, with both balls gone: its cells are in the border.
#[derive(Clone, Copy, Default, PartialEq)]
struct Balls([Cell; 2]);

impl Dense for Balls {
    fn index(self) -> usize {
        let [first, second] = self.0.map(Cell::index);
        let higher = first.max(second);
        higher * (higher + 1) / 2 + first.min(second)
    }
}

/// The shortest path from a cell to a hole: its length, and how far south and east it leads.
#[derive(Clone, Copy, Default)]
struct Way {
    steps: u32,
    south: i32,
    east: i32,
}

struct Board {
    map: Grid<u8>,
    balls: Balls,
    /// From each cell to the two holes.
    ways: Grid<[Way; 2]>,
}

fn parse(input: &mut Input) -> Result<Board> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let map = Grid::read(input, height, width, ".*BH", b'*')?;
    let balls = Balls(map.find_exactly(b'B', input)?);
    let mut ways = map.map(|_| [Way::default(); 2]);
    for (index, hole) in map.find_exactly::<2>(b'H', input)?.into_iter().enumerate() {
        let (steps, to) = (map.distances([hole], |mark| mark != b'*'), map.point(hole));
        for cell in map.cells() {
            let Point { row, column } = map.point(cell);
            ways[cell][index] =
                Way { steps: steps[cell], south: to.row - row, east: to.column - column };
        }
    }
    Ok(Board { map, balls, ways })
}

impl Board {
    fn presses(&self, Balls([first, second]): Balls, next: &mut impl WeightedSteps<Balls>) {
        let roll = |ball, ahead| if self.map[ahead] == b'*' { ball } else { ahead };
        for aheads in self.map.neighbours(first).into_iter().zip(self.map.neighbours(second)) {
            let balls = Balls([roll(first, aheads.0), roll(second, aheads.1)]);
            let [first, second] = balls.0;
            if first == second {
                // One is against a wall and the other right behind it, so nothing moves.
            } else if self.map[first] != b'H' && self.map[second] != b'H' {
                next.push(balls, 1);
            } else if let Some(rest) = self.steps_after_sinking(balls) {
                next.push(Balls::default(), 1 + rest);
            }
        }
    }

    fn steps_after_sinking(&self, Balls([first, second]): Balls) -> Option<u32> {
        let (sunk, other) = if self.map[first] == b'H' { (first, second) } else { (second, first) };
        let empty_hole = usize::from(self.ways[sunk][0].steps == 0);
        Some(self.ways[other][empty_hole].steps).filter(|&steps| steps != UNREACHABLE)
    }

    fn heuristic(&self, Balls([first, second]): Balls) -> Option<u32> {
        let both_ways =
            |one: i32, other: i32| one.max(other).max(0).abs_diff(one.min(other).min(0));
        let presses = |one: Way, other: Way| {
            let straight = both_ways(one.south, other.south) + both_ways(one.east, other.east);
            straight.max(one.steps).max(other.steps)
        };
        let (first, second) = (self.ways[first], self.ways[second]);
        let least = presses(first[0], second[1]).min(presses(first[1], second[0]));
        (least != UNREACHABLE).then_some(least)
    }
}

fn solve(board: &Board, search: &mut AStar<Balls, DenseTable<u16>>) -> Option<u32> {
    search.distance(
        [board.balls],
        |balls, next| board.presses(balls, next),
        |balls| board.heuristic(balls),
        |balls| balls == Balls::default(),
    )
}

fn main() {
    let mut search = AStar::new(DenseTable::new(CELL_COUNT * CELL_COUNT / 2));
    run(Cases::Counted, |input, output| {
        output.line_or(solve(&parse(input)?, &mut search), NO_ANSWER);
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
