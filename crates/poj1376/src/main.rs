//! POJ 1376: Robot
//!
//! A robot stands on the corners between the squares of a store, clear of all obstacles. In a
//! second it makes a quarter turn or drives one to three points on. Print the least time to its
//! goal, or -1.
//!
//! State: the point, and whether the robot drives along the row or along the column. A set of
//! points is a bitboard with a word for each row, so a whole BFS layer moves at once:
//!
//! ```text
//! column, bit   .. 5 4 3 2 1 0
//! a row         .. 0 0 0 1 0 0     the robot is in column 2
//! << 1          .. 0 0 1 0 0 0     one point to the east
//! ```
//!
//! Exact: BFS. A turn can choose either direction of the new line, and reversing on a line never
//! helps, so the direction only matters at the start. There each of the four first drives joins the
//! search when its turns are done, and the start is blocked: to come back and leave it in another
//! direction is no faster than turning on the spot.
//!
//! Cost: up to 49 rows of a few word operations for each second. Capacity: 63 x 63 squares.

use std::ops::Range;

use gridkit::grid::{Direction, Point};
use gridkit::io::{run, Cases, Input, Result};

const MAX_SIDE: usize = 63;
const LONGEST_DRIVE: usize = 3;
/// Empty rows above and below the points, so that no drive needs a bounds test.
const MARGIN: usize = LONGEST_DRIVE;

/// A set of points, with a bit for each column.
#[derive(Clone, Copy)]
struct Points([u64; MAX_SIDE + 2 * MARGIN]);

impl Points {
    const NONE: Points = Points([0; MAX_SIDE + 2 * MARGIN]);

    fn contains(&self, Point { row, column }: Point) -> bool {
        self.0[row as usize + MARGIN] >> column & 1 == 1
    }

    /// The words of `rows` moved by -3 to 3 rows, from north to south.
    #[inline]
    fn round(&self, rows: &Range<usize>) -> [&[u64]; 2 * MARGIN + 1] {
        std::array::from_fn(|offset| &self.0[rows.start + offset..][..rows.len()])
    }

    fn set(&mut self, Point { row, column }: Point, is_in: bool) {
        let word = &mut self.0[row as usize + MARGIN];
        *word = *word & !(1 << column) | u64::from(is_in) << column;
    }
}

struct Store {
    /// Where the robot fits.
    free: Points,
    start: Point,
    goal: Point,
    heading: Direction,
}

fn parse(input: &mut Input) -> Result<Store> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let (mut free, mut clear_above) = (Points::NONE, 0);
    for points in &mut free.0[MARGIN..][..height] {
        let clear = !input.bits("a square", width)? & u64::MAX >> (64 - width);
        let clear_pairs = clear & std::mem::replace(&mut clear_above, clear);
        *points = clear_pairs & clear_pairs << 1;
    }
    let mut point = || -> Result<Point> {
        let row = input.number("a row", 0..=height as i32)?;
        Ok(Point { row, column: input.number("a column", 0..=width as i32)? })
    };
    let (start, goal) = (point()?, point()?);
    let heading = input.token("north, east, south or west", |word| {
        let place =
            ["north", "east", "south", "west"].iter().position(|name| name.as_bytes() == word);
        Some(Direction::ALL[place?])
    })?;
    Ok(Store { free, start, goal, heading })
}

/// The points that the robot can have reached, by the line on which it faces.
#[derive(Clone, Copy)]
struct Reach {
    along_row: Points,
    along_column: Points,
}

impl Reach {
    /// Lets a second pass, given the rows that changed in the last. Gives those that change now.
    #[inline(never)]
    fn advance(&mut self, free: &Points, changed: Range<usize>) -> Range<usize> {
        let first = changed.start.saturating_sub(LONGEST_DRIVE);
        let rows = first..MAX_SIDE.min(changed.end + LONGEST_DRIVE);
        let before = *self;
        let (free, down) = (free.round(&rows), before.along_column.round(&rows));
        let across = before.along_row.round(&rows)[MARGIN];
        let new_across = &mut self.along_row.0[MARGIN + first..][..rows.len()];
        let new_down = &mut self.along_column.0[MARGIN + first..][..rows.len()];
        for at in 0..rows.len() {
            let (mut driven, mut from_north, mut from_south) = (across[at], 0, 0);
            for far in 0..LONGEST_DRIVE {
                let (north, south) = (far, 2 * MARGIN - far);
                driven |= (driven << 1 | driven >> 1) & free[MARGIN][at];
                from_north = (from_north | down[north][at]) & free[north + 1][at];
                from_south = (from_south | down[south][at]) & free[south - 1][at];
            }
            new_across[at] = driven | down[MARGIN][at];
            new_down[at] = from_north | from_south | down[MARGIN][at] | across[at];
        }
        let is_new = |&at: &usize| new_across[at] != across[at] || new_down[at] != down[MARGIN][at];
        let Some(top) = (0..rows.len()).find(is_new) else { return 0..0 };
        first + top..first + (0..rows.len()).rfind(is_new).unwrap_or(top) + 1
    }

    fn set_out(&mut self, store: &Store, direction: Direction) {
        let is_along_row = matches!(direction, Direction::East | Direction::West);
        let line = if is_along_row { &mut self.along_row } else { &mut self.along_column };
        let ahead = std::iter::successors(Some(store.start), |point| Some(point.step(direction)));
        let fits = |&point: &Point| store.free.contains(point);
        ahead.skip(1).take(LONGEST_DRIVE).take_while(fits).for_each(|point| line.set(point, true));
    }
}

fn solve(mut store: Store) -> Option<u32> {
    let Store { start, goal, heading, .. } = store;
    if !store.free.contains(start) || !store.free.contains(goal) {
        return None;
    }
    if start == goal {
        return Some(0);
    }
    store.free.set(start, false);
    let first_drives: [&[Direction]; 3] =
        [&[heading], &[heading.left(), heading.right()], &[heading.opposite()]];
    let mut reach = Reach { along_row: Points::NONE, along_column: Points::NONE };
    let (mut seconds, mut changed) = (0, 0..0);
    while !reach.along_row.contains(goal) && !reach.along_column.contains(goal) {
        changed = reach.advance(&store.free, changed);
        if let Some(directions) = first_drives.get(seconds as usize) {
            directions.iter().for_each(|&direction| reach.set_out(&store, direction));
            changed = 0..MAX_SIDE;
        } else if changed.is_empty() {
            return None;
        }
        seconds += 1;
    }
    Some(seconds)
}

fn main() {
    run(Cases::Until("0 0"), |input, output| {
        output.line_or(solve(parse(input)?), "-1");
        Ok(())
    });
}
