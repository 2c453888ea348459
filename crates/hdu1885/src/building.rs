//! The map, with its keys, doors and exits sorted out.

use gridkit::grid::{Cell, Grid};
use gridkit::io::{Input, Result};
use gridkit::pack::ones;
use gridkit::search::{Bfs, Steps};
use gridkit::store::DenseSet;

use crate::cells::{Cells, Spots, MAX_SIDE};

const KEYS: [u8; 4] = *b"byrg";
/// The number of sets of keys.
pub const KEY_SETS: usize = 1 << KEYS.len();
/// How far from the exits to look for doors that shut them in. Any value gives the same answers.
const EXIT_SEARCH_DEPTH: u32 = 12;

pub struct Building {
    pub start: Spots,
    pub exits: Cells,
    /// By colour. Keys that open nothing are left out.
    pub keys: [Cells; KEYS.len()],
    doors: [Cells; KEYS.len()],
    floor: Cells,
    /// Keys without which no exit can be reached; not always all of them.
    required: usize,
}

impl Building {
    pub fn parse(input: &mut Input) -> Result<Building> {
        let height = input.number("the number of rows", 1..=MAX_SIDE)?;
        let width = input.number("the number of columns", 1..=MAX_SIDE)?;
        let map = Grid::read(input, height, width, ".#*XbyrgBYRG", b'#')?;
        let doors = KEYS.map(|key| find(&map, key.to_ascii_uppercase()));
        let keys = std::array::from_fn(|colour| match doors[colour].is_empty() {
            true => Cells::NONE,
            false => find(&map, KEYS[colour]),
        });
        let is_door = |mark: u8| mark.is_ascii_uppercase() & (mark != b'X');
        Ok(Building {
            start: Spots::at(map.point(map.find_one(b'*', input)?)),
            exits: find(&map, b'X'),
            keys,
            doors,
            floor: Cells::of(&map, |mark| (mark != b'#') & !is_door(mark)),
            required: required_keys(&map),
        })
    }

    /// The cells that can be entered with the key bitmask `held`.
    pub fn open_to(&self, held: usize) -> Cells {
        let mut open = self.floor.clone();
        ones(held as u32).for_each(|colour| open.add(&self.doors[colour]));
        open
    }

    /// The cells that are worth reaching with the key bitmask `held`.
    pub fn wanted_by(&self, held: usize) -> Cells {
        let mut wanted = if self.required & !held == 0 { self.exits.clone() } else { Cells::NONE };
        ones((KEY_SETS - 1 - held) as u32).for_each(|colour| wanted.add(&self.keys[colour]));
        wanted
    }
}

fn find(map: &Grid<u8>, mark: u8) -> Cells {
    let mut cells = Cells::NONE;
    map.find_all(mark).for_each(|cell| cells.insert(Spots::at(map.point(cell))));
    cells
}

/// The keys whose doors, when shut, make a search from the exits run out short of the start.
fn required_keys(map: &Grid<u8>) -> usize {
    let exits: Vec<Cell> = map.find_all(b'X').collect();
    let mut from_exits = Bfs::new(DenseSet::new(map.index_count()));
    let is_required = |&colour: &usize| {
        let door = KEYS[colour].to_ascii_uppercase();
        let to_start = from_exits.within(EXIT_SEARCH_DEPTH).distance(
            exits.iter().copied(),
            |cell, next| {
                for cell in map.neighbours(cell) {
                    next.push_if(map[cell] != b'#' && map[cell] != door, cell);
                }
            },
            |cell| map[cell] == b'*',
        );
        to_start.is_none() && from_exits.depth() < EXIT_SEARCH_DEPTH
    };
    (0..KEYS.len()).filter(is_required).map(|colour| 1 << colour).sum()
}
