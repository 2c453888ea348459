//! HDU 1429: The Great Escape, Continued
//!
//! A prisoner walks from `@` to `^` through a maze in which a key `a`-`j` opens every door `A`-`J`
//! of its letter. Print the fewest steps, or -1 unless they are fewer than the time limit.
//!
//! State: a bitmask of the keys held, and the door or new key at which the prisoner stands. Keys are
//! never used up, so their order does not matter, and one without a door is left out.
//!
//! ```text
//! index  | bits 10 and up: the door or key | bits 9..0: the key bitmask |
//! ```
//!
//! Exact: A* over those states, since a best route takes a shortest walk from each door or new key
//! to the next. The heuristic is the shortest walk, with all doors open, that fetches the vital keys
//! still missing and ends at the exit. A key is vital if there is no escape without it, so every
//! real route is such a walk, and the heuristic is admissible.
//!
//! Cost: a table of 1024 tours, and then often little more than the route itself; at worst 1024
//! states for each key and door. Capacity: 30 x 30 cells.

mod keys;
mod landmarks;

use gridkit::grid::{Cell, Grid, Legs, Tours, UNREACHABLE};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::{ones, Dense};
use gridkit::search::{AStar, WeightedSteps};
use gridkit::store::SparseTable;

use keys::{Keys, KEY_COUNT, MISSING_KEY};
use landmarks::{Landmarks, EXIT, START};

const MAX_SIDE: usize = 30;

pub struct Prison {
    map: Grid<u8>,
    start: Cell,
    exit: Cell,
    time_limit: u32,
}

#[derive(Clone, Copy)]
struct Prisoner {
    landmark: u16,
    keys: u16,
}

impl Dense for Prisoner {
    fn index(self) -> usize {
        usize::from(self.landmark) << KEY_COUNT | usize::from(self.keys)
    }
}

fn parse(input: &mut Input) -> Result<Prison> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let time_limit = input.number("the time limit", 1..=u64::MAX)?.min(u32::MAX.into()) as u32;
    let map = Grid::read(input, height, width, ".*@^abcdefghijABCDEFGHIJ", b'*')?;
    let (start, exit) = (map.find_one(b'@', input)?, map.find_one(b'^', input)?);
    Ok(Prison { map, start, exit, time_limit })
}

type Search = AStar<Prisoner, SparseTable<u16>>;

fn solve(prison: &Prison, tours: &mut Tours, search: &mut Search) -> Option<u32> {
    let keys = Keys::survey(prison)?;
    let landmarks = Landmarks::new(prison, &keys);
    let tiles = &landmarks.tiles;

    // The stops of a tour are the vital keys and then the exit. Any copy of a key will do.
    let exit_stop = keys.vital().len();
    let marks = keys.vital().iter().chain(b"^");
    let stops: Vec<Vec<Cell>> = marks.map(|&mark| prison.map.find_all(mark).collect()).collect();
    let steps_to: Vec<Grid<u32>> = (stops.iter())
        .map(|cells| tiles.distances(cells.iter().copied(), |tile| tile.needs != MISSING_KEY))
        .collect();
    let legs = Legs::from_fn(stops.len(), |from, to| {
        stops[from].iter().map(|&cell| steps_to[to][cell]).fold(UNREACHABLE, u32::min)
    });
    tours.plan(&legs, exit_stop, Some(exit_stop));

    let mut walks = vec![None; landmarks.cells.len()];
    search.within(prison.time_limit - 1).distance(
        [Prisoner { landmark: START, keys: 0 }],
        |Prisoner { landmark, keys }, next| {
            let known = &mut walks[usize::from(landmark)];
            for walk in known.get_or_insert_with(|| landmarks.walks_from(landmark)).iter() {
                if walk.tile.needs & !keys == 0 && walk.tile.gives & keys == 0 {
                    next.push(
                        Prisoner { landmark: walk.to, keys: keys | walk.tile.gives },
                        walk.steps,
                    );
                }
            }
        },
        |Prisoner { landmark, keys }| {
            let cell = landmarks.cells[usize::from(landmark)];
            let missing = !keys & ((1 << exit_stop) - 1);
            let by_way_of =
                |key: usize| Some(steps_to[key][cell] + tours.length(key, missing ^ 1 << key)?);
            match missing {
                0 => Some(steps_to[exit_stop][cell]),
                _ => ones(missing).filter_map(by_way_of).min(),
            }
        },
        |prisoner| prisoner.landmark == EXIT,
    )
}

fn main() {
    let mut tours = Tours::default();
    let mut search = AStar::new(SparseTable::new((MAX_SIDE * MAX_SIDE) << KEY_COUNT));
    run(Cases::UntilEnd, |input, output| {
        output.line_or(solve(&parse(input)?, &mut tours, &mut search), "-1");
        Ok(())
    });
}
