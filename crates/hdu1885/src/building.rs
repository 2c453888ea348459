//! The map, with its keys, doors and exits sorted out.

use gridkit::grid::{Cell, Grid};
use gridkit::io::{Input, Result};
use gridkit::pack::ones;
use gridkit::search::{Bfs, Steps};
use gridkit::store::DenseSet;

use crate::cells::{Cells, Place, MAX_SIDE};

const KEYS: [u8; 4] = *b"byrg";
/// The number of sets of keys.
pub const RINGS: usize = 1 << KEYS.len();
/// How far from the exits to look for doors that shut them in. Any value gives the same answers.
const PORCH_DEPTH: u32 = 12;

/// Some cells of one word.
#[derive(Clone, Copy)]
pub struct Spots {
    pub place: Place,
    pub bits: u64,
}

/// Keys of one colour, or exits.
pub struct Prize {
    pub place: Place,
    /// The key, as a ring of its own. An exit has none.
    pub key: Option<usize>,
    /// For each ring of keys, the cells that are still worth reaching with it.
    pub awaited: [u64; RINGS],
}

pub struct Building {
    map: Grid<u8>,
    pub start: Spots,
    floor: Cells,
    doors: [Vec<Spots>; KEYS.len()],
}

impl Building {
    pub fn parse(input: &mut Input) -> Result<Building> {
        let height = input.number("the number of rows", 1..=MAX_SIDE)?;
        let width = input.number("the number of columns", 1..=MAX_SIDE)?;
        let map = Grid::read(input, height, width, ".#*XbyrgBYRG", b'#')?;
        let start = spot(&map, map.find_one(b'*', input)?);
        let floor =
            Cells::of(&map, |mark| (mark != b'#') & (!mark.is_ascii_uppercase() | (mark == b'X')));
        let doors = KEYS.map(|key| find(&map, key.to_ascii_uppercase()));
        Ok(Building { map, start, floor, doors })
    }

    /// The cells that can be entered with a ring of keys.
    pub fn open_to(&self, ring: usize) -> Cells {
        let mut open = self.floor.clone();
        for colour in ones(ring as u32) {
            self.doors[colour].iter().for_each(|door| *open.word(door.place) |= door.bits);
        }
        open
    }

    /// The exits and the keys that open something. Without an exit, nothing is worth reaching.
    pub fn prizes(&self) -> Vec<Prize> {
        let exits: Vec<Cell> = self.map.find_all(b'X').collect();
        let mut prizes = Vec::new();
        let mut add = |mark, key, is_wanted: &dyn Fn(usize) -> bool| {
            prizes.extend(find(&self.map, mark).iter().map(|&Spots { place, bits }| {
                let awaited = std::array::from_fn(|ring| if is_wanted(ring) { bits } else { 0 });
                Prize { place, key, awaited }
            }));
        };
        let (mut vital, mut porch) = (0, Bfs::new(DenseSet::new(self.map.index_count())));
        for (colour, key) in KEYS.into_iter().enumerate() {
            if !self.doors[colour].is_empty() && !exits.is_empty() {
                add(key, Some(1 << colour), &|ring| ring >> colour & 1 == 0);
                let is_vital = self.shuts_in(key.to_ascii_uppercase(), &exits, &mut porch);
                vital |= usize::from(is_vital) << colour;
            }
        }
        add(b'X', None, &|ring| ring & vital == vital);
        prizes
    }

    /// Whether a short search from the exits proves that every way to them leads through a `door`.
    fn shuts_in(&self, door: u8, exits: &[Cell], porch: &mut Bfs<Cell, DenseSet>) -> bool {
        let to_start = porch.within(PORCH_DEPTH).distance(
            exits.iter().copied(),
            |cell, next| {
                for cell in self.map.neighbours(cell) {
                    next.push_if(self.map[cell] != b'#' && self.map[cell] != door, cell);
                }
            },
            |cell| self.map[cell] == b'*',
        );
        to_start.is_none() && porch.depth() < PORCH_DEPTH
    }
}

fn spot(map: &Grid<u8>, cell: Cell) -> Spots {
    let (place, bits) = Place::of(map.point(cell));
    Spots { place, bits }
}

/// The cells that hold `mark`, with one entry for each word.
fn find(map: &Grid<u8>, mark: u8) -> Vec<Spots> {
    let (mut cells, mut places) = (Cells::NONE, Vec::new());
    for Spots { place, bits } in map.find_all(mark).map(|cell| spot(map, cell)) {
        if *cells.word(place) == 0 {
            places.push(place);
        }
        *cells.word(place) |= bits;
    }
    places.into_iter().map(|place| Spots { place, bits: *cells.word(place) }).collect()
}
