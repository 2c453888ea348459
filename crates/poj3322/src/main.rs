//! POJ 3322: Bloxorz I
//!
//! A 1 x 1 x 2 box tips over its edges on a floor with void cells `#`, and fragile cells `E` on
//! which it may lie but not stand. Print the fewest moves from `X` to standing on `O`.
//!
//! State: a cell and one of three poses; a lying box counts for its top or left cell. The floor is
//! cut into patches of 8 x 8 cells. Three bitboards, one for each pose, hold any set of states in a
//! patch, and a few shifts roll them all at once.
//!
//! ```text
//! column    0  1 ..  7
//! row 0     0  8 .. 56     a step south adds 1 to the bit's number,
//! row 1     1  9 .. 57     and a step east adds 8
//! row 7     7 15 .. 63
//! ```
//!
//! Exact: BFS over all states, with no pruning. The frontier is the list of the patches that it
//! touches, so a thin one in a long corridor pays only for its few patches.
//!
//! Cost: about a dozen visits to each of 4000 patches; at worst one for each of 750,000 states.
//! Capacity: 1000 x 1000 cells.

use std::array::from_fn;

use gridkit::grid::Direction::{self, East, North, South, West};
use gridkit::grid::{Cell, Grid, Point};
use gridkit::io::{run, Cases, Input, Result};

const MAX_SIDE: usize = 1000;
const FIRST_ROW: u64 = 0x0101_0101_0101_0101;

/// The bitboards of the box standing, lying along a row, and lying along a column.
type Poses = [u64; 3];

#[derive(Clone, Copy, Default)]
struct Patch {
    /// The legal states that the search has yet to reach.
    unseen: Poses,
    /// Those that belong to the next layer.
    arrived: Poses,
}

/// Moves cells by one or two steps. Gives those that stay in the patch, and those in the next one.
#[inline(always)]
fn shift(cells: u64, direction: Direction, steps: u32) -> (u64, u64) {
    let first_rows = FIRST_ROW * ((1 << steps) - 1);
    match direction {
        North => ((cells & !first_rows) >> steps, (cells & first_rows) << (8 - steps)),
        East => (cells << (8 * steps), cells >> (64 - 8 * steps)),
        South => (cells << steps & !first_rows, cells >> (8 - steps) & first_rows),
        West => (cells >> (8 * steps), cells << (64 - 8 * steps)),
    }
}

/// The patches, each with the states in which the box can rest there.
fn cut_into_patches(map: &Grid<u8>) -> Grid<Patch> {
    let (height, empty) = (map.height(), Patch::default());
    let mut patches = Grid::new((height + 7) / 8, (map.width() + 7) / 8, empty, empty);
    for top in (0..height).step_by(8) {
        // For each pose: where the box's other end is, and the mark that cannot bear that end.
        for (pose, down, right, weak) in [(0, 0, 0, b'E'), (1, 0, 1, b'#'), (2, 1, 0, b'#')] {
            // A byte for each column of these eight rows, so that eight bytes are a bitboard.
            let mut bytes = [0u8; MAX_SIDE];
            for row in top..(top + 8).min(height - down) {
                let ends = map.row(row).iter().zip(&map.row(row + down)[right..]);
                for (byte, (&one, &other)) in bytes.iter_mut().zip(ends) {
                    let can_rest = (one != b'#') & (other != weak);
                    *byte |= u8::from(can_rest).wrapping_neg() & 1 << (row - top);
                }
            }
            for (patch, bytes) in patches.row_mut(top / 8).iter_mut().zip(bytes.chunks_exact(8)) {
                patch.unseen[pose] = u64::from_le_bytes(from_fn(|column| bytes[column]));
            }
        }
    }
    patches
}

struct Search {
    patches: Grid<Patch>,
    /// The patches in which something has arrived.
    touched: Vec<Cell>,
}

impl Search {
    /// The patch of a point, and the point's bit in it.
    fn locate(&self, Point { row, column }: Point) -> (Cell, u64) {
        (self.patches.cell(Point::new(row / 8, column / 8)), 1 << (column % 8 * 8 + row % 8))
    }

    #[inline(always)]
    fn offer(&mut self, place: Cell, poses: Poses) {
        let is_empty = |poses: Poses| poses[0] | poses[1] | poses[2] == 0;
        let patch = &mut self.patches[place];
        let new = from_fn(|pose| poses[pose] & patch.unseen[pose]);
        if !is_empty(new) {
            if is_empty(patch.arrived) {
                self.touched.push(place);
            }
            patch.unseen = from_fn(|pose| patch.unseen[pose] ^ new[pose]);
            patch.arrived = from_fn(|pose| patch.arrived[pose] | new[pose]);
        }
    }

    /// Offers the states that a roll carries into the next patch, and gives the rest.
    #[inline(always)]
    fn roll(&mut self, place: Cell, poses: Poses, direction: Direction) -> Poses {
        let [standing, along_row, along_column] = poses;
        let (fall, rise) = if matches!(direction, East | South) { (1, 2) } else { (2, 1) };
        let by = |cells, steps| shift(cells, direction, steps);
        let moved = match direction {
            East | West => [by(along_row, rise), by(standing, fall), by(along_column, 1)],
            North | South => [by(along_column, rise), by(along_row, 1), by(standing, fall)],
        };
        self.offer(self.patches.step(place, direction), moved.map(|(_, beyond)| beyond));
        moved.map(|(inside, _)| inside)
    }
}

fn solve(map: &Grid<u8>, (start, pose): (Point, usize), target: Point) -> Option<u32> {
    let mut search = Search { patches: cut_into_patches(map), touched: Vec::new() };
    let ((place, bit), (goal, goal_bit)) = (search.locate(start), search.locate(target));
    search.offer(place, from_fn(|each| if each == pose { bit } else { 0 }));
    // Two arrays are copied faster than one of pairs.
    let (mut layer, mut arrived, mut moves) = (Vec::new(), Vec::new(), 0);
    while search.patches[goal].unseen[0] & goal_bit != 0 {
        layer.clear();
        std::mem::swap(&mut layer, &mut search.touched);
        if layer.is_empty() {
            return None;
        }
        arrived.clear();
        arrived
            .extend(layer.iter().map(|&place| std::mem::take(&mut search.patches[place].arrived)));
        for (&place, &poses) in layer.iter().zip(&arrived) {
            let north = search.roll(place, poses, North);
            let east = search.roll(place, poses, East);
            let south = search.roll(place, poses, South);
            let west = search.roll(place, poses, West);
            search.offer(place, from_fn(|at| north[at] | east[at] | south[at] | west[at]));
        }
        moves += 1;
    }
    Some(moves)
}

/// The box's top or left cell, and its pose.
fn find_start(map: &Grid<u8>, input: &Input) -> Result<(Point, usize)> {
    let under: Vec<Point> = map.find_all(b'X').map(|cell| map.point(cell)).collect();
    match under[..] {
        [at] => Ok((at, 0)),
        [at, other] if other == at.step(East) => Ok((at, 1)),
        [at, other] if other == at.step(South) => Ok((at, 2)),
        _ => Err(input.error("one \"X\" or two side by side", under.len())),
    }
}

fn main() {
    run(Cases::Until("0 0"), |input, output| {
        let height = input.number("the number of rows", 1..=MAX_SIDE)?;
        let width = input.number("the number of columns", 1..=MAX_SIDE)?;
        let map = Grid::read(input, height, width, ".#EXO", b'#')?;
        let (start, target) = (find_start(&map, input)?, map.find_point(b'O', input)?);
        output.line_or(solve(&map, start, target), "Impossible");
        Ok(())
    });
}
