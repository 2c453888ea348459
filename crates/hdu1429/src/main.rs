//! HDU 1429: The Great Escape, Continued
//!
//! A prisoner walks from `@` to `^` through a maze in which a key `a`-`j` opens every door `A`-`J`
//! of its letter. Print the fewest steps, or -1 unless they are fewer than the time limit.
//!
//! State: the cell and the set of keys held. Keys are never used up, so the order in which they
//! were found does not matter.
//!
//! Exact: breadth-first search over all such states. A key without a door is left out of the set,
//! since it changes no move.
//!
//! Cost: at most 400 x 1024 states with four moves each. Capacity: 60 x 60 cells.

use gridkit::grid::{index_count, Cell, Grid};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::Dense;
use gridkit::search::{Bfs, Steps};
use gridkit::store::DenseSet;

const MAX_SIDE: usize = 60;
const KEY_COUNT: usize = 10;
/// A key that nobody finds. A wall is a door that needs it.
const MISSING_KEY: u16 = 1 << KEY_COUNT;

#[derive(Clone, Copy, Default)]
struct Tile {
    needs: u16,
    gives: u16,
}

struct Prison {
    tiles: Grid<Tile>,
    start: Cell,
    exit: Cell,
    time_limit: u32,
}

#[derive(Clone, Copy)]
struct Prisoner {
    cell: Cell,
    keys: u16,
}

impl Dense for Prisoner {
    fn index(self) -> usize {
        self.cell.index() << KEY_COUNT | usize::from(self.keys)
    }
}

fn parse(input: &mut Input) -> Result<Prison> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let time_limit = input.number("the time limit", 1..=u64::MAX)?.min(u32::MAX.into()) as u32;
    let map = Grid::read(input, height, width, ".*@^abcdefghijABCDEFGHIJ", b'*')?;

    let mut tiles = map.map(|mark| match mark {
        b'*' => Tile { needs: MISSING_KEY, gives: 0 },
        b'A'..=b'J' => Tile { needs: 1 << (mark - b'A'), gives: 0 },
        b'a'..=b'j' => Tile { needs: 0, gives: 1 << (mark - b'a') },
        _ => Tile::default(),
    });
    let doors = tiles.cells().fold(0, |doors, cell| doors | tiles[cell].needs);
    map.cells().for_each(|cell| tiles[cell].gives &= doors);

    let (start, exit) = (map.find_one(b'@', input)?, map.find_one(b'^', input)?);
    Ok(Prison { tiles, start, exit, time_limit })
}

impl Prison {
    fn steps(&self, prisoner: Prisoner, next: &mut impl Steps<Prisoner>) {
        for cell in self.tiles.neighbours(prisoner.cell) {
            let Tile { needs, gives } = self.tiles[cell];
            next.push_if(
                needs & !prisoner.keys == 0,
                Prisoner { cell, keys: prisoner.keys | gives },
            );
        }
    }
}

fn solve(prison: &Prison, bfs: &mut Bfs<Prisoner, DenseSet>) -> Option<u32> {
    bfs.within(prison.time_limit - 1).distance(
        [Prisoner { cell: prison.start, keys: 0 }],
        |prisoner, next| prison.steps(prisoner, next),
        |prisoner| prisoner.cell == prison.exit,
    )
}

fn main() {
    let mut bfs = Bfs::new(DenseSet::new(index_count(MAX_SIDE, MAX_SIDE) << KEY_COUNT));
    run(Cases::UntilEnd, |input, output| {
        output.line_or(solve(&parse(input)?, &mut bfs), "-1");
        Ok(())
    });
}
